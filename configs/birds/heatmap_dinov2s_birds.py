# A plain heatmap head on the zoo's birds. CLAMP and PPAP share its backbone, views and budget (docs/results.md).
_base_ = ["../_base_/zoo.py"]

keypoints = [
    *("back", "beak", "belly", "breast", "crown", "forehead", "left eye", "left leg", "left wing", "nape"),
    *("right eye", "right leg", "right wing", "tail", "throat"),
]
codec = dict(type="UDPHeatmap", input_size=(196, 196), heatmap_size=(28, 28), sigma=1.2, blur_kernel_size=7)
model = dict(
    backbone=dict(
        type="FrozenBackbone",
        backbone=dict(type="DINOv2", dim=384, out_blocks=(8, 10)),
        weights="hf://facebook/dinov2-small",
        int8=True,
    ),
    neck=dict(type="SumLevels", in_channels=(384, 384), out_channels=128),
    head=dict(type="SkeletonHead", keypoints=keypoints, in_channels=128, deconv_channels=(64,), decoder=codec),
)

_framing = dict(type="RandomFraming", input_size=codec["input_size"], padding=1.1)
_prompts = [dict(type="GeneratePrompts", skeleton=keypoints), dict(type="PackPromptInputs")]
train_pipeline = [
    dict(type="LoadImage"),
    dict(type="GetBBoxCenterScale", padding=1.0),
    dict(type="FixedViews", num_views=2, transforms=[dict(type="RandomPromptFlip"), _framing]),
    dict(type="GenerateTarget", encoder=codec),
    *_prompts,
]
test_pipeline = [
    dict(type="LoadImage"),
    dict(type="GetBBoxCenterScale", padding=1.1),
    dict(type="StretchedAffine", input_size=codec["input_size"], use_udp=True),
    *_prompts,
]
del _framing, _prompts

train_dataloader = dict(
    batch_size=32,
    sampler=dict(_delete_=True, type="DefaultSampler", shuffle=True),
    dataset=dict(supercategories=["bird"], pipeline=train_pipeline),
)
test_dataloader = dict(dataset=dict(supercategories=["bird"], pipeline=test_pipeline))
train_cfg = dict(max_epochs=4)
optim_wrapper = dict(optimizer=dict(lr=8e-3))
