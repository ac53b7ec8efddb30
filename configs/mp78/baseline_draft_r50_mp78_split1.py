# The baseline with the draft's loss, which also trains the filler prompts' maps to zero.
_base_ = ["baseline_r50_mp78_split1.py"]

model = dict(head=dict(draft_loss=True))
