# The zoo benchmark (docs/results.md) on a budget for two CPU cores, where a frozen backbone's
# features are computed once. A config adds its model's parts and its pipelines.
_base_ = ["runtime.py"]

model = dict(
    type="OpenVocabPoseEstimator",
    data_preprocessor=dict(
        type="PoseDataPreprocessor", mean=[123.675, 116.28, 103.53], std=[58.395, 57.12, 57.375], bgr_to_rgb=True
    ),
    feature_cache="work_dirs/feature_cache",
)

dataset_type = "OpenVocabDataset"
_dataset = dict(type=dataset_type, data_root="data/zoo", data_prefix=dict(img="images"))
train_dataloader = dict(
    batch_size=16,
    sampler=dict(type="CategoryBalancedSampler", by="supercategory", epoch_size=4000),
    dataset=dict(**_dataset, ann_file="train.json"),
)
test_dataloader = dict(
    batch_size=16,
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(**_dataset, ann_file="val_unseen.json", test_mode=True),
)
del _dataset
test_evaluator = dict(type="OpenVocabPCK", box="annotated", average="supercategory")

train_cfg = dict(by_epoch=True, max_epochs=8)
test_cfg = dict()
optim_wrapper = dict(type="OptimWrapper", optimizer=dict(type="AdamW", lr=2e-3, weight_decay=0.05, fused=True))
param_scheduler = [
    dict(type="LinearLR", start_factor=0.01, end=50, by_epoch=False),
    dict(type="CosineAnnealingLR", by_epoch=True, convert_to_iter_based=True),
]
