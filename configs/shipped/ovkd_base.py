# The more accurate model. It leaves finding the animal to ovkd-small, so it trains on no wide views.
_base_ = ["ovkd_small.py"]

codec = dict(_base_.codec, input_size=(224, 224), heatmap_size=(32, 32))
model = dict(
    backbone=dict(backbone=dict(dim=768, out_blocks=(8, 11)), weights="hf://facebook/dinov2-base"),
    neck=dict(in_channels=2 * 768),
    head=dict(find_animal=False, decoder=codec),
)

views = {
    **{"51": 14, "52": 14, "54": 14, "55": 3, "57": 3},
    **{"bird": 1, "fish": 1, "honey bee": 4, "human": 3, "human face": 4, "mouse": 3},
}
train_pipeline, test_pipeline = _base_.train_pipeline, _base_.test_pipeline
train_pipeline[2]["num_views"] = views
train_pipeline[2]["transforms"][1].update(input_size=codec["input_size"], far=0)
train_pipeline[4]["encoder"] = codec
test_pipeline[2]["input_size"] = codec["input_size"]

train_dataloader = dict(sampler=dict(repeats=views), dataset=dict(pipeline=train_pipeline))
test_dataloader = dict(dataset=dict(pipeline=test_pipeline))
train_cfg = dict(max_epochs=6)
