_base_ = ["../kdsm_r50_mp78_split1.py"]

train_dataloader = dict(dataset=dict(ann_file="annotations/mp78_settingA_split2_train.json"))
test_dataloader = dict(dataset=dict(ann_file="annotations/mp78_settingA_split2_test.json"))
