# PPAP on CLIP ViT-B/16 and AP-10K. docs/ppap.md says which values are the paper's, and which are ours.
_base_ = ["clamp_vitb_ap10k.py"]

model = dict(
    head=dict(
        type="PPAPHead",
        num_templates=2,
        random_placement=True,
        variance="visual",
        num_samples=8,
        fusion="attention",
        diversity=True,
        prompt_weight=1e-5,
    )
)
