# AnimalKingdom's P3: one class.
_base_ = ["ppap_vitb_ak_P1.py"]

train_dataloader = dict(dataset=dict(ann_file="annotations/ak_P3_amphibian/train.json"))
test_dataloader = dict(dataset=dict(ann_file="annotations/ak_P3_amphibian/test.json"))
