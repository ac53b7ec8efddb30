# PPAP's ablation, row 2: several attribute templates.
_base_ = ["../ppap_vitb_ap10k.py"]

model = dict(head=dict(variance=None, fusion="mean", diversity=False))
