# KDSM on AP-10K, with the model and learning rate of its MP-78 config.
_base_ = ["../_base_/ap10k.py", "../_base_/kdsm_r50.py"]

model = dict(head=dict(decoder=_base_.codec), test_cfg=dict(flip_test=True))
optim_wrapper = dict(optimizer=dict(_delete_=True, type="Adam", lr=1e-3))
auto_scale_lr = dict(base_batch_size=256)
