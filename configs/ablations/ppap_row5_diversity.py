# PPAP's ablation, row 5: the diversity loss, which completes it.
_base_ = ["../ppap_vitb_ap10k.py"]

model = dict(head=dict(diversity=True))
