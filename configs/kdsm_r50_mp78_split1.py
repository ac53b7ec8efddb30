# KDSM on MP-78, Setting B (new species), split 1. The other MP-78 configs override this one.
_base_ = ["_base_/mp78.py", "_base_/kdsm_r50.py"]

model = dict(head=dict(decoder=_base_.codec))
