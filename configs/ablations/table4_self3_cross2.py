# Table 4: the depths of the relational awareness module.
_base_ = ["../mp78/kdsm_r50_mp78_settingA_split1.py"]

model = dict(head=dict(relational=dict(self_layers=3, cross_layers=2)))
