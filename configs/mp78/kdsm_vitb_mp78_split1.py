# KDSM on mmpretrain's ViT-B/16, with the MAE weights and optimiser settings that suit a ViT. Not in the paper.
_base_ = ["../kdsm_r50_mp78_split1.py"]

model = dict(
    backbone=dict(
        _delete_=True,
        type="mmpretrain.VisionTransformer",
        arch="base",
        img_size=256,
        patch_size=16,
        with_cls_token=False,
        out_type="featmap",
        drop_path_rate=0.1,
        init_cfg=dict(
            type="Pretrained",
            checkpoint="https://download.openmmlab.com/mmpose/v1/pretrained_models/mae_pretrain_vit_base_20230913.pth",
        ),
    ),
    head=dict(in_channels=768, deconv_channels=(256, 256)),
)
optim_wrapper = dict(paramwise_cfg=dict(custom_keys=dict(backbone=dict(lr_mult=0.1))))
