# AP-10K's split 2.
_base_ = ["../ppap_vitb_ap10k.py"]

train_dataloader = dict(dataset=dict(ann_file="annotations/ap10k-train-split2.json"))
val_dataloader = dict(dataset=dict(ann_file="annotations/ap10k-val-split2.json"))
test_dataloader = dict(dataset=dict(ann_file="annotations/ap10k-test-split2.json"))
