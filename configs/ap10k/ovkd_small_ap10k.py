# ovkd-small on AP-10K. Test it as shipped, with `--checkpoint ovkd-small`, or train it further.
_base_ = ["../shipped/ovkd_small.py"]

# Each of AP-10K's names is asked in the words that the model knows it by.
packing = [dict(type="GeneratePrompts", template="{keypoint}", skeleton="ap10k"), dict(type="PackPromptInputs")]
framing = dict(_base_.framing, far=0, empty=0)
train_pipeline = [*_base_.loading, framing, _base_.look, _base_.target, *packing]
test_pipeline = [*_base_.test_loading, _base_.test_crop, *packing]

dataset_type = "AP10KSpeciesDataset"
_dataset = dict(_delete_=True, type=dataset_type, data_root="data/ap10k", data_prefix=dict(img="data"))
train_dataloader = dict(
    sampler=dict(_delete_=True, type="DefaultSampler", shuffle=True),
    dataset=dict(**_dataset, ann_file="annotations/ap10k-train-split1.json", pipeline=train_pipeline),
)
test_dataloader = dict(
    dataset=dict(**_dataset, ann_file="annotations/ap10k-test-split1.json", test_mode=True, pipeline=test_pipeline)
)
del _dataset
test_evaluator = dict(_delete_=True, type="CocoMetric")

load_from = "ovkd-small"
optim_wrapper = dict(optimizer=dict(lr=1e-3))
