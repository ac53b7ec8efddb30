# Table 5: the text encoder of CLIP ViT-B/16.
_base_ = ["../mp78/kdsm_r50_mp78_settingA_split1.py"]

model = dict(text_encoder=dict(name="openai/clip-vit-base-patch16"))
