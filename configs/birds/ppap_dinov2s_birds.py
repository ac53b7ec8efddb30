# PPAP without CLIP.
_base_ = ["clamp_dinov2s_birds.py"]

model = dict(head=dict(type="PPAPHead"))
