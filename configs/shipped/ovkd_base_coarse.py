# The first stage of ovkd-base. It leaves finding animals to ovkd-small, so it trains on no wide views.
_base_ = ["ovkd_small_coarse.py"]

codec = dict(_base_.codec, input_size=(140, 140), heatmap_size=(20, 20), sigma=0.55)
model = dict(
    backbone=dict(
        backbone=dict(dim=768, out_blocks=(7, 11)), weights="hf://facebook/dinov2-base", blocks=(8, 9, 10, 11)
    ),
    neck=dict(in_channels=2 * 768, out_channels=192),
    head=dict(in_channels=192, kinds=(), decoder=codec),
)

framing = dict(_base_.framing, input_size=codec["input_size"], far=0)
target = dict(_base_.target, encoder=codec)
train_pipeline = [*_base_.loading, _base_.neighbours, framing, _base_.look, _base_.questions, target, *_base_.packing]
test_crop = dict(type="StretchedAffine", input_size=codec["input_size"])
test_pipeline = [*_base_.test_loading, test_crop, *_base_.packing]
train_dataloader = dict(
    dataset=dict(
        sources=dict(wild_photos=dict(weight=0), lab_photos=dict(weight=0), no_animal=dict(weight=0.7)),
        pipeline=train_pipeline,
    )
)
test_dataloader = dict(dataset=dict(pipeline=test_pipeline))
train_cfg = dict(max_epochs=6)
