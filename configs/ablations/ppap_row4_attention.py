# PPAP's ablation, row 4: attention fusion.
_base_ = ["../ppap_vitb_ap10k.py"]

model = dict(head=dict(diversity=False))
