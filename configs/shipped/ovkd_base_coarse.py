# The first stage of ovkd-base. It leaves finding animals to ovkd-small, so it trains on no wide views.
_base_ = ["ovkd_small_coarse.py"]

model = dict(
    backbone=dict(
        backbone=dict(dim=768, out_blocks=(7, 11)), weights="hf://facebook/dinov2-base", blocks=(7, 8, 9, 10, 11)
    ),
    neck=dict(in_channels=2 * 768, out_channels=192),
    head=dict(in_channels=192, kinds=()),
)

framing = dict(_base_.framing, far=0)
train_pipeline = [*_base_.loading, _base_.neighbours, framing, _base_.look, _base_.questions, _base_.target, *_base_.packing]
train_dataloader = dict(
    dataset=dict(
        sources=dict(wild_photos=dict(weight=0), lab_photos=dict(weight=0), no_animal=dict(weight=0.7)),
        pipeline=train_pipeline,
    )
)
train_cfg = dict(max_epochs=4)
