# Train on one class of P3, and test on another.
_base_ = ["ppap_vitb_ak_P1.py"]

train_dataloader = dict(dataset=dict(ann_file="annotations/ak_P3_mammal/train.json"))
test_dataloader = dict(dataset=dict(ann_file="annotations/ak_P3_amphibian/test.json"))
