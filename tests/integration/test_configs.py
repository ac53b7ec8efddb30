import re

import pytest
import torch
from mmengine import Config
from mmengine.dataset import pseudo_collate
from mmpose.registry import DATASETS, METRICS, MODELS

import toy
from ovkd_mmpose.datasets.skeletons import training_skeletons
from ovkd_mmpose.models.fusions import FUSIONS
from ovkd_mmpose.vocabulary import normalize_name

CONFIGS = {path.stem: path for path in (toy.ROOT / "configs").rglob("*.py") if "_base_" not in path.parts}
SECOND_PAPER = sorted(name for name in CONFIGS if re.search("ppap|clamp|ap10k|birds", name))


def load(name, clip):
    cfg = Config.fromfile(CONFIGS[name])
    for part in (cfg.model.get("text_encoder"), cfg.model.backbone):
        if part and "name" in part:
            part.name = str(clip)
    return cfg


def test_base_names_are_unique_because_mim_finds_configs_by_them():
    names = [path.name for folder in ("configs", "tools", "ovkd_mmpose") for path in (toy.ROOT / folder).rglob("*.py")]
    assert all(names.count(path.name) == 1 for path in CONFIGS.values())


@pytest.mark.parametrize("name", SECOND_PAPER)
def test_every_config_of_the_second_paper_builds_what_its_name_says(name, clip):
    cfg = load(name, clip)
    with torch.device("meta"):
        head = MODELS.build(cfg.model).head
    heads = dict(ppap="PPAPHead", clamp="CLAMPHead", heatmap="SkeletonHead", kdsm="KDSMHead", ovkd="PartHead")
    assert type(head).__name__ == heads[name.split("_")[0]]
    metric = "OpenVocabPCK" if "birds" in name else "PCKAccuracy" if "_ak_" in name else "CocoMetric"
    assert type(METRICS.build(cfg.test_evaluator)).__name__ == metric
    train, test = (DATASETS.build(cfg[f"{k}_dataloader"].dataset | dict(lazy_init=True)) for k in ("train", "test"))
    if head.keypoints and "birds" not in name:
        assert head.words == [normalize_name(stock) for stock in train.metainfo["keypoint_name2id"]]
    if fusion := re.search(r"fusion_(.*)", name):
        assert type(head.fusion) is FUSIONS[fusion[1]]
    if row := re.search(r"row(\d)", name):
        added = [head.num_templates > 1, bool(head.variance), type(head.fusion) is FUSIONS["attention"], head.diversity]
        assert added == [step < int(row[1]) for step in (1, 2, 3, 4)]
    if pair := re.search(r"([a-z]+)_to_([a-z]+)", name):
        for dataset, group in zip((train, test), pair.groups(), strict=True):
            assert group in f"{dataset.ann_file} {dataset.wanted}".lower()
    if split := re.search(r"split\d|P\d.*", name):
        assert split[0] in train.ann_file and split[0] in test.ann_file
    assert train.ann_file != test.ann_file


@pytest.mark.parametrize("name", sorted(CONFIGS.keys() - {*SECOND_PAPER, "ovkd_words"}))
def test_every_config_builds_what_its_name_says(name, clip):
    cfg = load(name, clip)
    with torch.device("meta"):
        head = MODELS.build(cfg.model).head
    metric = METRICS.build(cfg.test_evaluator)
    shipped, on_zoo = name.startswith("ovkd"), name.startswith("ovkd") or "zoo" in name
    assert type(head).__name__ == ("PartHead" if shipped else "OVKDBaselineHead" if "baseline" in name else "KDSMHead")
    assert (metric.box, metric.average) == (("annotated", "supercategory") if on_zoo else ("clipped", "category"))
    if depths := re.search(r"self(\d)_cross(\d)", name):
        assert [len(head.relational.text_layers), len(head.relational.image_layers)] == list(map(int, depths.groups()))
    if weights := re.search(r"alpha(.*)_beta(.*)", name):
        assert [head.alpha, head.beta] == list(map(float, weights.groups()))
    if not on_zoo:
        setting = "A" if "settingA" in name or "table" in name else "B"
        stem = f"annotations/mp78_setting{setting}_split{name[-1] if 'split' in name else 1}"
        assert cfg.train_dataloader.dataset.ann_file == f"{stem}_train.json"
        assert cfg.test_dataloader.dataset.ann_file == f"{stem}_test.json"
        assert "Flip" not in str(cfg.train_dataloader.dataset.pipeline)
        assert not cfg.model.test_cfg.flip_test


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("kdsm_r50_mp78_split1", {}),
        ("kdsm_r50_mp78_split1", {"model.head.adapt_related": True}),
        ("kdsm_draft_r50_mp78_split1", {}),
        ("kdsm_vitb_mp78_split1", {"model.backbone.arch": "deit-tiny", "model.head.in_channels": 192}),
        ("table3_matching_only", {}),
        ("baseline_draft_r50_mp78_split1", {}),
    ],
)
def test_full_size_models_train_every_weight_and_predict(name, options, dots, clip):
    cfg = load(name, clip)
    cfg.merge_from_dict(options)
    model = MODELS.build(cfg.model)
    dataset = DATASETS.build(cfg.train_dataloader.dataset | dict(data_root=str(dots), ann_file="test.json"))
    if hasattr(model.head, "groups"):
        model.head.fit_groups(training_skeletons(dataset), model.text_encoder)
    batch = pseudo_collate([dataset[0], dataset[7]])
    loss, _ = model.parse_losses(model(**model.data_preprocessor(batch), mode="loss"))
    loss.backward()
    assert 0 < loss < 1
    # DistributedDataParallel stops at a weight without a gradient.
    assert [key for key, p in model.named_parameters() if p.requires_grad and p.grad is None] == []
    assert [r.pred_instances.keypoints.shape for r in model.eval().test_step(batch)] == [(1, 4, 2), (1, 3, 2)]
