# KDSM on a frozen DINOv2-S, with cached views. The rest is as in kdsm_r50_zoo.py.
_base_ = ["../_base_/zoo.py"]

_codec = dict(type="UDPHeatmap", input_size=(196, 196), heatmap_size=(28, 28), sigma=1.5, blur_kernel_size=7)
model = dict(
    backbone=dict(
        type="FrozenBackbone",
        backbone=dict(type="DINOv2", dim=384, out_blocks=(6, 8, 10)),
        weights="hf://facebook/dinov2-small",
        int8=True,
    ),
    neck=dict(type="SumLevels", in_channels=(384, 384, 384), out_channels=128),
    text_encoder=dict(type="TextEncoder", name="sentence-transformers/all-MiniLM-L6-v2"),
    head=dict(
        type="KDSMHead",
        in_channels=128,
        relational=dict(dim=128, num_heads=4, ffn_dim=256, dropout=0.0, self_layers=3, cross_layers=3),
        deconv_channels=(96,),
        adapter_dim=128,
        decoder=_codec,
    ),
)

# Views of each instance, by supercategory: more where it is small and varied.
_views = {
    "dog": 24,
    "cat": 10,
    "horse": 4,
    "bird": 2,
    "fish": 2,
    "honey bee": 6,
    "human": 6,
    "human face": 8,
    "mouse": 5,
}
_framing = dict(
    type="RandomFraming",
    input_size=_codec["input_size"],
    padding=1.1,
    turn={"honey bee": 1.0, "mouse": 0.8, "fish": 0.5, "cat face": 0.4, "human": 0.15, "other": 0.08},
    near=0.08,
)
_look = dict(
    type="RandomLook",
    grey={"honey bee": 0.5, "fish": 0.5, "other": 0.15},
    blur={"honey bee": 0.4, "mouse": 0.5, "other": 0.1},
    negative={"mouse": 0.6},
)
_prompts = [dict(type="GeneratePrompts"), dict(type="PackPromptInputs")]
train_pipeline = [
    dict(type="LoadImage"),
    dict(type="GetBBoxCenterScale", padding=1.0),
    dict(type="FixedViews", num_views=_views, transforms=[dict(type="RandomPromptFlip"), _framing, _look]),
    dict(type="GenerateTarget", encoder=_codec),
    *_prompts,
]
test_pipeline = [
    dict(type="LoadImage"),
    dict(type="GetBBoxCenterScale", padding=1.1),
    dict(type="StretchedAffine", input_size=_codec["input_size"], use_udp=True),
    *_prompts,
]
train_dataloader = dict(
    sampler=dict(_delete_=True, type="RepeatSampler", repeats=_views), dataset=dict(pipeline=train_pipeline)
)
test_dataloader = dict(dataset=dict(pipeline=test_pipeline))
del _codec, _views, _framing, _look, _prompts

train_cfg = dict(max_epochs=2)
