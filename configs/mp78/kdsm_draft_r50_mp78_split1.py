# KDSM exactly as the draft describes it, with every departure in docs/kdsm.md that has a switch turned off.
_base_ = ["../kdsm_r50_mp78_split1.py"]

model = dict(
    head=dict(
        alpha=1e-3,
        draft_loss=True,
        separate_groups=False,
        one_to_one=False,
        look_up_known=False,
        channel_embedding=False,
    )
)
