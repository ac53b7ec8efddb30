# ovkd-small on AP-10K. Test it as shipped, with `--checkpoint ovkd-small`, or train its neck and head further.
_base_ = ["../shipped/ovkd_small.py"]

# Each of AP-10K's names is asked in the words that the model knows it by.
_prompts = dict(type="GeneratePrompts", template="{keypoint}", skeleton="ap10k")
train_pipeline, test_pipeline = _base_.train_pipeline, _base_.test_pipeline
train_pipeline[2]["num_views"] = 4
train_pipeline[5] = test_pipeline[3] = _prompts
del train_pipeline[3]  # RandomQuestions, whose "left elbow" is not AP-10K's

dataset_type = "AP10KSpeciesDataset"
_dataset = dict(type=dataset_type, data_root="data/ap10k", data_prefix=dict(img="data"))
train_dataloader = dict(
    sampler=dict(repeats=dict(_delete_=True, other=4)),
    dataset=dict(**_dataset, ann_file="annotations/ap10k-train-split1.json", pipeline=train_pipeline),
)
test_dataloader = dict(dataset=dict(**_dataset, ann_file="annotations/ap10k-test-split1.json", pipeline=test_pipeline))
del _dataset, _prompts
test_evaluator = dict(_delete_=True, type="CocoMetric")

load_from = "ovkd-small"
optim_wrapper = dict(optimizer=dict(lr=1e-3))
