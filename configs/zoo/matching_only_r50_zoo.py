# KDSM without the relational awareness module: the second row of the paper's Table 3.
_base_ = ["kdsm_r50_zoo.py"]

model = dict(head=dict(relational=None))
