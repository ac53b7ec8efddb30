# KDSM's model, as in its paper. A config adds the codec.
model = dict(
    type="OpenVocabPoseEstimator",
    data_preprocessor=dict(
        type="PoseDataPreprocessor",
        mean=[123.675, 116.28, 103.53],
        std=[58.395, 57.12, 57.375],
        bgr_to_rgb=True,
    ),
    # torchvision's ImageNet weights, from timm's copy on the hub.
    backbone=dict(type="ResNet", depth=50, init_cfg=dict(type="Pretrained", checkpoint="hf://timm/resnet50.tv_in1k")),
    text_encoder=dict(type="TextEncoder", name="openai/clip-vit-base-patch32"),
    head=dict(
        type="KDSMHead",
        in_channels=2048,
        relational=dict(dim=512, num_heads=4, ffn_dim=2048, dropout=0.1, self_layers=3, cross_layers=3),
        deconv_channels=(256, 256, 256),
        num_groups=100,
        embed_dim=64,
    ),
    test_cfg=dict(flip_test=False, shift_heatmap=True),
)
