# A narrow KDSM on a frozen ResNet-50 and MiniLM, which trains on two CPU cores.
_base_ = ["../_base_/zoo.py"]

codec = dict(type="UDPHeatmap", input_size=(256, 256), heatmap_size=(32, 32), sigma=1.5, blur_kernel_size=7)

train_pipeline = [
    dict(type="LoadImage"),
    dict(type="GetBBoxCenterScale", padding=1.25),
    dict(
        type="FixedViews",
        # More for the supercategories that have few instances.
        num_views={
            "fish": 2,
            "horse": 3,
            "mouse": 3,
            "human": 6,
            "human face": 6,
            "honey bee": 6,
            "cat": 8,
            "dog": 12,
        },
        transforms=[
            dict(type="RandomPromptFlip"),
            dict(
                type="RandomBBoxTransform",
                shift_factor=0.08,
                shift_prob=0.5,
                scale_factor=(0.85, 1.15),
                rotate_factor=15,
                rotate_prob=1.0,
            ),
        ],
    ),
    dict(type="TopdownAffine", input_size=codec["input_size"], use_udp=True),
    dict(type="GenerateTarget", encoder=codec),
    dict(type="GeneratePrompts"),
    dict(type="PackPromptInputs"),
]
test_pipeline = [
    dict(type="LoadImage"),
    dict(type="GetBBoxCenterScale", padding=1.25),
    dict(type="TopdownAffine", input_size=codec["input_size"], use_udp=True),
    dict(type="GeneratePrompts"),
    dict(type="PackPromptInputs"),
]
train_dataloader = dict(dataset=dict(pipeline=train_pipeline))
test_dataloader = dict(dataset=dict(pipeline=test_pipeline))

model = dict(
    backbone=dict(
        type="FrozenBackbone",
        backbone=dict(type="ResNet", depth=50, out_indices=(2, 3)),
        weights="hf://timm/resnet50.a1_in1k",
        fold_batch_norm=True,
    ),
    neck=dict(type="SumLevels", in_channels=(1024, 2048), out_channels=128),
    text_encoder=dict(type="TextEncoder", name="sentence-transformers/all-MiniLM-L6-v2"),
    head=dict(
        type="KDSMHead",
        in_channels=128,
        relational=dict(dim=128, num_heads=4, ffn_dim=256, dropout=0.0, self_layers=3, cross_layers=3),
        deconv_channels=(96,),
        adapter_dim=128,
        decoder=codec,
    ),
)
