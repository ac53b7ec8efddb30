# The paper's baseline (section 3.2), Setting B, split 1.
_base_ = ["../kdsm_r50_mp78_split1.py"]

model = dict(head=dict(_delete_=True, type="OVKDBaselineHead", in_channels=2048, embed_dim=64, decoder=_base_.codec))
