# Table 3, second row: distribution matching without the relational awareness module.
_base_ = ["../mp78/kdsm_r50_mp78_settingA_split1.py"]

model = dict(head=dict(relational=None))
