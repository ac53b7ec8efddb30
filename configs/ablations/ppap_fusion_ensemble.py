# PPAP with the ensemble fusion.
_base_ = ["../ppap_vitb_ap10k.py"]

model = dict(head=dict(fusion="ensemble"))
