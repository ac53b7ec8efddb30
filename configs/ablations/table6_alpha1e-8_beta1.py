# Table 6: the loss weights, with the draft's loss and vision adapter, on which their meaning depends.
_base_ = ["../mp78/kdsm_r50_mp78_settingA_split1.py"]

model = dict(head=dict(alpha=1e-8, beta=1, draft_loss=True, channel_embedding=False))
