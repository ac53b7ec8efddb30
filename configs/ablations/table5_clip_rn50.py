# Table 5: the text encoder of CLIP ResNet-50. tools/convert_clip_text.py makes the folder.
_base_ = ["../mp78/kdsm_r50_mp78_settingA_split1.py"]

model = dict(text_encoder=dict(name="./data/clip-rn50-text"))
