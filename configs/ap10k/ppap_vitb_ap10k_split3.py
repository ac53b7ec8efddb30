# AP-10K's split 3.
_base_ = ["../ppap_vitb_ap10k.py"]

train_dataloader = dict(dataset=dict(ann_file="annotations/ap10k-train-split3.json"))
val_dataloader = dict(dataset=dict(ann_file="annotations/ap10k-val-split3.json"))
test_dataloader = dict(dataset=dict(ann_file="annotations/ap10k-test-split3.json"))
