# The default model. docs/model.md explains the choices.
_base_ = ["../_base_/zoo.py"]

padding = 1.1
codec = dict(type="ProbabilityMap", input_size=(196, 196), heatmap_size=(28, 28), sigma=0.7, radius=0.1 / padding)

model = dict(
    backbone=dict(
        type="FrozenBackbone",
        backbone=dict(type="DINOv2", dim=384, out_blocks=(6, 8, 10)),
        weights="hf://facebook/dinov2-small",
        int8=True,
    ),
    neck=dict(
        type="TokenNeck", in_channels=3 * 384, out_channels=128, num_layers=3, channel_dropout=0.15, token_dropout=0.05
    ),
    text_encoder=dict(type="TextEncoder", name="sentence-transformers/all-mpnet-base-v2"),
    head=dict(type="KernelHead", in_channels=128, find_animal=True, decoder=codec),
)

# Views of each instance, by supercategory or by category id in the zoo's train.json: 51, 52 and 54 are
# Animal-Pose's few dogs, horses and cats, 55 the Roboflow horses, and 57 TechNumber's cats.
views = {
    **{"51": 24, "52": 24, "54": 24, "55": 6, "57": 6},
    **{"bird": 2, "fish": 2, "honey bee": 6, "human": 6, "human face": 8, "mouse": 5},
}
framing = dict(
    type="RandomFraming",
    input_size=codec["input_size"],
    padding=padding,
    turn={"honey bee": 1.0, "mouse": 0.8, "fish": 0.5, "cat face": 0.4, "human": 0.15, "other": 0.08},
    near=0.08,
    far={"cat face": 0, "human face": 0, "bird": 0.25, "other": 0.12},  # a face's box is not the animal's
    empty=0.02,
)
look = dict(
    type="RandomLook",
    grey={"honey bee": 0.5, "fish": 0.5, "other": 0.15},
    blur={"honey bee": 0.4, "mouse": 0.5, "other": 0.1},
    negative={"mouse": 0.6},
)
train_pipeline = [
    dict(type="LoadImage"),
    dict(type="GetBBoxCenterScale", padding=1.0),
    dict(type="FixedViews", num_views=views, transforms=[dict(type="RandomPromptFlip"), framing, look]),
    dict(type="RandomQuestions"),
    dict(type="GenerateTarget", encoder=codec),
    dict(type="GeneratePrompts", template="{keypoint}"),
    dict(type="PackPromptInputs"),
]
test_pipeline = [
    dict(type="LoadImage"),
    dict(type="GetBBoxCenterScale", padding=padding),
    dict(type="StretchedAffine", input_size=codec["input_size"]),
    dict(type="GeneratePrompts", template="{keypoint}"),
    dict(type="PackPromptInputs"),
]
del framing, look

train_dataloader = dict(
    batch_size=32,
    sampler=dict(_delete_=True, type="RepeatSampler", repeats=views),
    dataset=dict(pipeline=train_pipeline),
)
test_dataloader = dict(dataset=dict(pipeline=test_pipeline))

train_cfg = dict(max_epochs=7)
optim_wrapper = dict(
    optimizer=dict(_delete_=True, type="MuonAdamW", lr=3e-3, weight_decay=0.1), clip_grad=dict(max_norm=5.0)
)
