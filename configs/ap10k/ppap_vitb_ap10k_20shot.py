# Few-shot: 20 training images of each species.
_base_ = ["../ppap_vitb_ap10k.py"]

train_dataloader = dict(dataset=dict(shots=20, seed=0))
