# AP-10K's split 1, with CLAMP's augmentation and schedule. Boxes are the annotated ones.
_base_ = ["runtime.py"]

keypoints = [
    *("left_eye", "right_eye", "nose", "neck", "root_of_tail"),
    *("left_shoulder", "left_elbow", "left_front_paw", "right_shoulder", "right_elbow", "right_front_paw"),
    *("left_hip", "left_knee", "left_back_paw", "right_hip", "right_knee", "right_back_paw"),
]
codec = dict(type="MSRAHeatmap", input_size=(256, 256), heatmap_size=(64, 64), sigma=2)

train_pipeline = [
    dict(type="LoadImage"),
    dict(type="GetBBoxCenterScale", padding=1.25),
    dict(type="RandomFlip", direction="horizontal"),
    dict(type="RandomHalfBody", prob=0.3, min_total_keypoints=9),
    dict(type="RandomBBoxTransform", shift_prob=0.0, scale_factor=(0.5, 1.5), rotate_factor=80),
    dict(type="TopdownAffine", input_size=codec["input_size"]),
    dict(type="GenerateTarget", encoder=codec),
    dict(type="GeneratePrompts"),
    dict(type="PackPromptInputs"),
]
test_pipeline = [
    dict(type="LoadImage"),
    dict(type="GetBBoxCenterScale", padding=1.25),
    dict(type="TopdownAffine", input_size=codec["input_size"]),
    dict(type="GeneratePrompts", skeleton=keypoints),
    dict(type="PackPromptInputs"),
]

dataset_type = "AP10KSpeciesDataset"
_dataset = dict(type=dataset_type, data_root="data/ap10k", data_prefix=dict(img="data"))
train_dataloader = dict(
    batch_size=32,
    num_workers=4,
    sampler=dict(type="DefaultSampler", shuffle=True),
    dataset=dict(**_dataset, ann_file="annotations/ap10k-train-split1.json", pipeline=train_pipeline),
)
_dataset.update(pipeline=test_pipeline, test_mode=True)
_loader = dict(batch_size=32, num_workers=4, sampler=dict(type="DefaultSampler", shuffle=False))
val_dataloader = dict(**_loader, dataset=dict(**_dataset, ann_file="annotations/ap10k-val-split1.json"))
test_dataloader = dict(**_loader, dataset=dict(**_dataset, ann_file="annotations/ap10k-test-split1.json"))
del _dataset, _loader
val_evaluator = dict(type="CocoMetric")
test_evaluator = dict(type="CocoMetric")

train_cfg = dict(by_epoch=True, max_epochs=210, val_interval=10)
val_cfg = dict()
test_cfg = dict()
optim_wrapper = dict(type="OptimWrapper", optimizer=dict(type="AdamW", lr=5e-4, weight_decay=1e-4))
param_scheduler = [
    dict(type="LinearLR", start_factor=0.001, end=500, by_epoch=False),
    dict(type="MultiStepLR", milestones=[170, 200], gamma=0.1, by_epoch=True),
]
auto_scale_lr = dict(base_batch_size=128)  # 4 GPUs of 32
