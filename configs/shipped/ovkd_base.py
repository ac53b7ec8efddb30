# The more accurate model. This is its second stage, at full size, while the learning rate falls to nothing.
_base_ = ["ovkd_base_coarse.py"]

codec = dict(_base_.codec, input_size=(196, 196), heatmap_size=(28, 28), sigma=0.6)
model = dict(head=dict(decoder=codec), test_cfg=dict(flip_test=True))

framing = dict(_base_.framing, input_size=codec["input_size"])
target = dict(_base_.target, encoder=codec)
train_pipeline = [*_base_.loading, _base_.neighbours, framing, _base_.look, _base_.questions, target, *_base_.packing]
test_crop = dict(type="StretchedAffine", input_size=codec["input_size"])
test_pipeline = [*_base_.test_loading, test_crop, *_base_.packing]
train_dataloader = dict(dataset=dict(pipeline=train_pipeline))
test_dataloader = dict(dataset=dict(pipeline=test_pipeline))

load_from = "work_dirs/ovkd_base_coarse/epoch_6.pth"
train_cfg = dict(max_epochs=5)
param_scheduler = [
    *_base_.param_scheduler,
    dict(type="LinearLR", start_factor=1.0, end_factor=0.005, by_epoch=True, convert_to_iter_based=True),
]
