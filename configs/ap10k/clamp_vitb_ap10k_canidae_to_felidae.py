# Train on one family and test on another. There is no validation, which would show the new family.
_base_ = ["../clamp_vitb_ap10k.py"]

train_dataloader = dict(dataset=dict(supercategories=["Canidae"]))
test_dataloader = dict(dataset=dict(supercategories=["Felidae"]))
val_cfg = val_dataloader = val_evaluator = None
