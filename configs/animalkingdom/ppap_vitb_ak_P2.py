# AnimalKingdom's P2: held-out species.
_base_ = ["ppap_vitb_ak_P1.py"]

train_dataloader = dict(dataset=dict(ann_file="annotations/ak_P2/train.json"))
test_dataloader = dict(dataset=dict(ann_file="annotations/ak_P2/test.json"))
