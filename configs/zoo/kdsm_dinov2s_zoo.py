# KDSM on the backbone, crops and cached views of ovkd-small. The rest is as in kdsm_r50_zoo.py.
_base_ = ["../shipped/ovkd_small.py"]

_codec = dict(type="UDPHeatmap", input_size=(196, 196), heatmap_size=(28, 28), sigma=1.5, blur_kernel_size=7)
model = dict(
    neck=dict(_delete_=True, type="SumLevels", in_channels=(384, 384, 384), out_channels=128),
    text_encoder=dict(name="sentence-transformers/all-MiniLM-L6-v2"),
    head=dict(
        _delete_=True,
        type="KDSMHead",
        in_channels=128,
        relational=dict(dim=128, num_heads=4, ffn_dim=256, dropout=0.0, self_layers=3, cross_layers=3),
        deconv_channels=(96,),
        adapter_dim=128,
        decoder=_codec,
    ),
)

_prompts = [dict(type="GeneratePrompts"), dict(type="PackPromptInputs")]
train_pipeline = [*_base_.train_pipeline[:3], dict(type="GenerateTarget", encoder=_codec), *_prompts]
test_pipeline = [*_base_.test_pipeline[:2], dict(_base_.test_pipeline[2], use_udp=True), *_prompts]
del _codec, _prompts
train_dataloader = dict(batch_size=16, dataset=dict(pipeline=train_pipeline))
test_dataloader = dict(dataset=dict(pipeline=test_pipeline))

train_cfg = dict(max_epochs=2)
optim_wrapper = dict(_delete_=True, optimizer=dict(type="AdamW", lr=2e-3, weight_decay=0.05, fused=True))
