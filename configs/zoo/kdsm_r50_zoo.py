# A narrow KDSM on a frozen ResNet-50 and MiniLM, which trains on two CPU cores.
_base_ = ["../_base_/zoo.py"]

model = dict(
    type="OpenVocabPoseEstimator",
    data_preprocessor=dict(
        type="PoseDataPreprocessor",
        mean=[123.675, 116.28, 103.53],
        std=[58.395, 57.12, 57.375],
        bgr_to_rgb=True,
    ),
    backbone=dict(
        type="FrozenBackbone",
        backbone=dict(type="ResNet", depth=50, out_indices=(2, 3)),
        weights="hf://timm/resnet50.a1_in1k",
        fold_batch_norm=True,
    ),
    feature_cache="work_dirs/feature_cache",
    neck=dict(type="SumLevels", in_channels=(1024, 2048), out_channels=128),
    text_encoder=dict(type="TextEncoder", name="sentence-transformers/all-MiniLM-L6-v2"),
    head=dict(
        type="KDSMHead",
        in_channels=128,
        relational=dict(dim=128, num_heads=4, ffn_dim=256, dropout=0.0, self_layers=3, cross_layers=3),
        deconv_channels=(96,),
        adapter_dim=128,
        decoder=_base_.codec,
    ),
)
