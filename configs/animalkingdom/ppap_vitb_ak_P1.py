# PPAP on AnimalKingdom's P1: all species. The other protocols override this one.
_base_ = ["../ppap_vitb_ap10k.py"]

keypoints = [
    *("Head_Mid_Top", "Eye_Left", "Eye_Right", "Mouth_Front_Top", "Mouth_Back_Left", "Mouth_Back_Right"),
    *("Mouth_Front_Bottom", "Shoulder_Left", "Shoulder_Right", "Elbow_Left", "Elbow_Right", "Wrist_Left"),
    *("Wrist_Right", "Torso_Mid_Back", "Hip_Left", "Hip_Right", "Knee_Left", "Knee_Right", "Ankle_Left"),
    *("Ankle_Right", "Tail_Top_Back", "Tail_Mid_Back", "Tail_End_Back"),
]
model = dict(head=dict(keypoints=keypoints))
test_pipeline = _base_.test_pipeline
test_pipeline[3]["skeleton"] = keypoints

dataset_type = "AnimalKingdomSpeciesDataset"
_dataset = dict(type=dataset_type, data_root="data/ak", data_prefix=dict(img="images"))
train_dataloader = dict(dataset=dict(**_dataset, ann_file="annotations/ak_P1/train.json"))
test_dataloader = dict(dataset=dict(**_dataset, ann_file="annotations/ak_P1/test.json", pipeline=test_pipeline))
del _dataset
test_evaluator = dict(type="PCKAccuracy", thr=0.05)
val_cfg = val_dataloader = val_evaluator = None  # it has no validation set
