# PPAP's ablation, row 1: every addition is off, which is CLAMP.
_base_ = ["../ppap_vitb_ap10k.py"]

model = dict(head=dict(num_templates=1, random_placement=False, variance=None, fusion="mean", diversity=False))
