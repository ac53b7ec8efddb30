# CLAMP without CLIP: DINOv2 and MiniLM meet through learned projections.
_base_ = ["heatmap_dinov2s_birds.py"]

model = dict(
    text_encoder=dict(type="TextEncoder", name="sentence-transformers/all-MiniLM-L6-v2"),
    head=dict(type="CLAMPHead", embed_dim=128, token_std=0.05, context_decoder=dict(dim=64, dropout=0.0)),
)
