# The default model. This is its last stage: the finder gets precise, and the learning rate falls to nothing.
_base_ = ["ovkd_small_fine.py"]

model = dict(head=dict(precise_finder=True))
train_dataloader = dict(dataset=dict(sources=dict(wild_photos=dict(weight=8), lab_photos=dict(weight=3))))

load_from = "work_dirs/ovkd_small_fine/epoch_4.pth"
train_cfg = dict(max_epochs=6)
optim_wrapper = dict(optimizer=dict(lr=1.8e-3), paramwise_cfg=dict(custom_keys={"finder": dict(lr_mult=3.0)}))
param_scheduler = [
    dict(type="LinearLR", start_factor=0.01, end=20, by_epoch=False),
    dict(type="LinearLR", start_factor=1.0, end_factor=0.005, by_epoch=True, convert_to_iter_based=True),
]
