# The first stage of ovkd-small, on small crops, which cost half as much. docs/model.md explains the choices.
_base_ = ["../_base_/runtime.py", "../_base_/sources.py", "../_base_/taught.yaml"]

padding = 1.1
codec = dict(type="ProbabilityMap", input_size=(126, 126), heatmap_size=(18, 18), sigma=0.5, radius=0.1 / padding)

model = dict(
    type="OpenVocabPoseEstimator",
    data_preprocessor=dict(
        type="PoseDataPreprocessor", mean=[123.675, 116.28, 103.53], std=[58.395, 57.12, 57.375], bgr_to_rgb=True
    ),
    backbone=dict(
        type="TunedBackbone",
        backbone=dict(type="DINOv2", dim=384, out_blocks=(7, 12)),
        weights="hf://facebook/dinov2-small",
        blocks=(5, 6, 7, 8, 9, 10, 11, 12),
        int8=True,
    ),
    neck=dict(type="TokenNeck", in_channels=2 * 384, out_channels=128, num_layers=3),
    text_encoder=dict(
        type="Glossary",
        name="sentence-transformers/all-MiniLM-L6-v2",
        names=_base_.taught.names,
        synonyms=_base_.taught.synonyms,
    ),
    head=dict(type="PartHead", in_channels=128, kinds=_base_.kinds, precise_finder=False, decoder=codec),
)

# The pipelines' steps have names, so that other configs can take them or replace them.
loading = [dict(type="LoadImage"), dict(type="GetBBoxCenterScale", padding=1.0), dict(type="RandomPromptFlip")]
framing = dict(_base_.framing, input_size=codec["input_size"], padding=padding)
questions = dict(type="RandomQuestions", reword=0)
target = dict(type="GenerateTarget", encoder=codec)
packing = [dict(type="GeneratePrompts", template="{keypoint}"), dict(type="PackPromptInputs")]
train_pipeline = [*loading, _base_.neighbours, framing, _base_.look, questions, target, *packing]
test_loading = [dict(type="LoadImage"), dict(type="GetBBoxCenterScale", padding=padding)]
test_crop = dict(type="StretchedAffine", input_size=codec["input_size"])
test_pipeline = [*test_loading, test_crop, *packing]

dataset_type = "OpenVocabDataset"
train_dataloader = dict(
    batch_size=16,
    sampler=dict(type="SourceSampler", epoch_size=4000),
    dataset=dict(type="MixedSources", data_root="data", sources=_base_.sources, pipeline=train_pipeline),
)
test_dataloader = dict(
    batch_size=16,
    sampler=dict(type="DefaultSampler", shuffle=False),
    dataset=dict(type=dataset_type, data_root="data/wild", ann_file="val.json", test_mode=True, pipeline=test_pipeline),
)
test_evaluator = dict(type="OpenVocabPCK", box="annotated", average="supercategory")

train_cfg = dict(by_epoch=True, max_epochs=14)
test_cfg = dict()
optim_wrapper = dict(
    type="OptimWrapper",
    optimizer=dict(type="MuonAdamW", lr=3e-3, weight_decay=0.1),
    paramwise_cfg=dict(custom_keys={"backbone": dict(lr_mult=0.25)}),
    clip_grad=dict(max_norm=5.0),
)
param_scheduler = [dict(type="LinearLR", start_factor=0.01, end=50, by_epoch=False)]
