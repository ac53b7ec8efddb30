# PPAP's ablation, row 3: each prompt is a Gaussian.
_base_ = ["../ppap_vitb_ap10k.py"]

model = dict(head=dict(fusion="mean", diversity=False))
