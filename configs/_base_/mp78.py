# MP-78 with the paper's augmentation and schedule (section 4.2), on POMNet's crops and targets.
# There is no flip, and no validation set: the last checkpoint is the one to test.
_base_ = ["runtime.py"]

codec = dict(type="MSRAHeatmap", input_size=(256, 256), heatmap_size=(64, 64), sigma=2)

train_pipeline = [
    dict(type="LoadImage"),
    dict(type="GetBBoxCenterScale", padding=1.25),
    dict(type="RandomBBoxTransform", shift_prob=0.0, scale_factor=(0.85, 1.15), rotate_factor=15),
    dict(type="TopdownAffine", input_size=codec["input_size"]),
    dict(type="GenerateTarget", encoder=codec),
    dict(type="GeneratePrompts"),
    dict(type="PackPromptInputs"),
]
test_pipeline = [
    dict(type="LoadImage"),
    dict(type="GetBBoxCenterScale", padding=1.25),
    dict(type="TopdownAffine", input_size=codec["input_size"]),
    dict(type="GeneratePrompts"),
    dict(type="PackPromptInputs"),
]

dataset_type = "MP78Dataset"
_dataset = dict(type=dataset_type, data_root="data/mp78", data_prefix=dict(img="images"))
train_dataloader = dict(
    batch_size=64,
    num_workers=4,
    sampler=dict(type="CategoryBalancedSampler"),
    dataset=dict(**_dataset, ann_file="annotations/mp78_settingB_split1_train.json", pipeline=train_pipeline),
)
test_dataloader = dict(
    batch_size=32,
    num_workers=4,
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(
        **_dataset,
        ann_file="annotations/mp78_settingB_split1_test.json",
        pipeline=test_pipeline,
        test_mode=True,
    ),
)
del _dataset
test_evaluator = dict(type="OpenVocabPCK", box="clipped", average="category")

train_cfg = dict(by_epoch=True, max_epochs=210)
test_cfg = dict()
optim_wrapper = dict(type="OptimWrapper", optimizer=dict(type="Adam", lr=1e-3))
param_scheduler = [
    dict(type="LinearLR", start_factor=0.001, end=500, by_epoch=False),
    dict(type="MultiStepLR", milestones=[170, 200], gamma=0.1, by_epoch=True),
]
auto_scale_lr = dict(base_batch_size=256)  # 4 GPUs of 64
