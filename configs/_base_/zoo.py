# The zoo benchmark (docs/results.md) on a budget for two CPU cores: a few fixed views of each instance,
# so that a frozen backbone's features are computed once.
_base_ = ["runtime.py"]

codec = dict(type="UDPHeatmap", input_size=(256, 256), heatmap_size=(32, 32), sigma=1.5, blur_kernel_size=7)

train_pipeline = [
    dict(type="LoadImage"),
    dict(type="GetBBoxCenterScale", padding=1.25),
    dict(
        type="FixedViews",
        # More for the supercategories that have few instances.
        num_views={
            "fish": 2,
            "horse": 3,
            "mouse": 3,
            "human": 6,
            "human face": 6,
            "honey bee": 6,
            "cat": 8,
            "dog": 12,
        },
        transforms=[
            dict(type="RandomPromptFlip"),
            dict(
                type="RandomBBoxTransform",
                shift_factor=0.08,
                shift_prob=0.5,
                scale_factor=(0.85, 1.15),
                rotate_factor=15,
                rotate_prob=1.0,
            ),
        ],
    ),
    dict(type="TopdownAffine", input_size=codec["input_size"], use_udp=True),
    dict(type="GenerateTarget", encoder=codec),
    dict(type="GeneratePrompts"),
    dict(type="PackPromptInputs"),
]
test_pipeline = [
    dict(type="LoadImage"),
    dict(type="GetBBoxCenterScale", padding=1.25),
    dict(type="TopdownAffine", input_size=codec["input_size"], use_udp=True),
    dict(type="GeneratePrompts"),
    dict(type="PackPromptInputs"),
]

dataset_type = "OpenVocabDataset"
_dataset = dict(type=dataset_type, data_root="data/zoo", data_prefix=dict(img="images"))
train_dataloader = dict(
    batch_size=16,
    sampler=dict(type="CategoryBalancedSampler", by="supercategory", epoch_size=4000),
    dataset=dict(**_dataset, ann_file="train.json", pipeline=train_pipeline),
)
test_dataloader = dict(
    batch_size=16,
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(**_dataset, ann_file="val_unseen.json", pipeline=test_pipeline, test_mode=True),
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
