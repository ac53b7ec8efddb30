# PPAP with the variance estimated from the text alone.
_base_ = ["../ppap_vitb_ap10k.py"]

model = dict(head=dict(variance="text"))
