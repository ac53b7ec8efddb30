# The paper's baseline, with the backbone, vision head and schedule of kdsm_r50_zoo.py.
_base_ = ["kdsm_r50_zoo.py"]

model = dict(
    head=dict(
        _delete_=True,
        type="OVKDBaselineHead",
        in_channels=128,
        deconv_channels=(96,),
        adapter_dim=128,
        decoder=_base_.codec,
    )
)
optim_wrapper = dict(optimizer=dict(lr=7e-4))  # its best of three; at KDSM's rate it learns less
