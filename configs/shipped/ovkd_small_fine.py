# The second stage of ovkd-small, at full size. The learning rate falls to 60%.
_base_ = ["ovkd_small_coarse.py"]

codec = dict(_base_.codec, input_size=(182, 182), heatmap_size=(26, 26), sigma=0.6)
model = dict(head=dict(decoder=codec))

framing = dict(_base_.framing, input_size=codec["input_size"])
target = dict(_base_.target, encoder=codec)
train_pipeline = [*_base_.loading, _base_.neighbours, framing, _base_.look, _base_.questions, target, *_base_.packing]
test_crop = dict(type="StretchedAffine", input_size=codec["input_size"])
test_pipeline = [*_base_.test_loading, test_crop, *_base_.packing]
train_dataloader = dict(dataset=dict(pipeline=train_pipeline))
test_dataloader = dict(dataset=dict(pipeline=test_pipeline))

load_from = "work_dirs/ovkd_small_coarse/epoch_14.pth"
train_cfg = dict(max_epochs=4)
param_scheduler = [
    *_base_.param_scheduler,
    dict(type="LinearLR", start_factor=1.0, end_factor=0.005, end=2500, by_epoch=False),
]
