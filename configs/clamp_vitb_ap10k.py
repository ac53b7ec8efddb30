# CLAMP on CLIP ViT-B/16 and AP-10K.
_base_ = ["_base_/ap10k.py"]

model = dict(
    type="OpenVocabPoseEstimator",
    # CLIP's pixel statistics.
    data_preprocessor=dict(
        type="PoseDataPreprocessor", mean=[122.771, 116.746, 104.094], std=[68.501, 66.632, 70.323], bgr_to_rgb=True
    ),
    backbone=dict(type="CLIPImageEncoder", name="openai/clip-vit-base-patch16", input_size=256, drop_path_rate=0.4),
    text_encoder=dict(type="TextEncoder", name="openai/clip-vit-base-patch16"),
    head=dict(
        type="CLAMPHead",
        keypoints=_base_.keypoints,
        in_channels=768,
        deconv_channels=(256, 256),
        num_tokens=8,
        spatial_weight=2.0,
        feature_weight=5e-4,
        decoder=_base_.codec,
    ),
    test_cfg=dict(flip_test=True, shift_heatmap=True),
)
optim_wrapper = dict(
    paramwise_cfg=dict(
        norm_decay_mult=0.0,
        custom_keys={
            "backbone": dict(lr_mult=0.1),
            # A custom key switches norm_decay_mult off, so these name the backbone's norms. The longest key wins.
            **{key: dict(lr_mult=0.1, decay_mult=0.0) for key in ("layer_norm", "pre_layrnorm", "post_layernorm")},
        },
    )
)
