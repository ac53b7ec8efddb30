"""AP-10K and AnimalKingdom: on made-up files in their layout, and on real annotations."""

import json
from collections import Counter
from pathlib import Path

import mmpose
import numpy as np
import pytest
import torch
from mmengine import Config
from mmengine.evaluator import Evaluator
from mmengine.structures import InstanceData
from PIL import Image

import toy
from ovkd_mmpose import InputError, coco_stand_in
from ovkd_mmpose.datasets import AnimalKingdomSpeciesDataset, AP10KSpeciesDataset
from ovkd_mmpose.engine import launch

CONFIG = toy.ROOT / "configs/ppap_vitb_ap10k.py"
FAMILIES = {"cow": "Bovidae", "sheep": "Bovidae", "dog": "Canidae", "fox": "Canidae"}
BENCHMARKS = toy.SHARED / "data/benchmarks"


@pytest.fixture(scope="module")
def ap10k(tmp_path_factory):
    """Three pictures of each species. Two animals are in each."""
    root, rng = tmp_path_factory.mktemp("ap10k"), np.random.default_rng(0)
    (root / "data").mkdir(), (root / "annotations").mkdir()
    names = Config.fromfile(CONFIG).keypoints
    coco = dict(info={}, images=[], annotations=[], categories=[])
    for number, (species, family) in enumerate(FAMILIES.items(), start=1):
        coco["categories"].append(dict(id=number, name=species, supercategory=family, keypoints=names))
        for image in range(10 * number, 10 * number + 3):
            Image.fromarray(rng.integers(256, size=(150, 300, 3), dtype=np.uint8)).save(root / f"data/{image}.jpg")
            coco["images"].append(dict(id=image, file_name=f"{image}.jpg", width=300, height=150))
            for left in (10, 160):
                points = np.column_stack([rng.integers(120, size=(17, 2)) + np.array([left, 10]), np.full(17, 2)])
                coco["annotations"].append(
                    dict(id=1000 * left + image, image_id=image, category_id=number, bbox=[left, 10, 120, 120])
                    | dict(keypoints=points.ravel().tolist(), num_keypoints=17, area=14400, iscrowd=0)
                )
    for part in ("train", "val", "test"):
        (root / f"annotations/ap10k-{part}-split1.json").write_text(json.dumps(coco))
    return root


def load(root, **options):
    options = dict(ann_file="annotations/ap10k-test-split1.json", data_prefix=dict(img="data")) | options
    return AP10KSpeciesDataset(data_root=str(root), **options)


def score_the_truth(dataset, metric, shift=0):
    evaluator = Evaluator(metric | dict(_scope_="mmpose"))
    evaluator.dataset_meta = dataset.metainfo
    for index in range(len(dataset)):
        sample = dataset[index]["data_samples"]
        points = sample.gt_instances.keypoints + shift
        sample.pred_instances = InstanceData(keypoints=points, keypoint_scores=np.ones(points.shape[:2]))
        evaluator.process([sample])
    return evaluator.evaluate(len(dataset))


def test_families_and_species_are_chosen_by_name(ap10k):
    assert {(s["species"], s["supercategory"]) for s in load(ap10k, supercategories=["canidae"])} == {
        ("dog", "Canidae"),
        ("fox", "Canidae"),
    }
    assert [sample["species"] for sample in load(ap10k, species="Sheep")] == ["sheep"] * 6
    with pytest.raises(InputError, match=r"no instances of \['felidae'\]. It has \['bovidae', 'canidae'\]"):
        load(ap10k, supercategories=["Felidae"])


def test_shots_count_images_and_nest(ap10k):
    one, two = ({(s["species"], s["img_id"], s["id"]) for s in load(ap10k, shots=n)} for n in (1, 2))
    assert Counter(species for species, *_ in two) == dict.fromkeys(FAMILIES, 4) and one < two
    assert len(load(ap10k, shots=20)) == 24
    assert {s["id"] for s in load(ap10k, shots=1, seed=1)} != {id_ for *_, id_ in one}


@pytest.mark.parametrize("options", [{}, {"supercategories": ["Canidae"]}])
def test_the_truth_scores_an_ap_of_1_across_species(ap10k, options):
    dataset = load(ap10k, test_mode=True, pipeline=Config.fromfile(CONFIG).test_pipeline, **options)
    assert score_the_truth(dataset, dict(type="CocoMetric"))["coco/AP"] == pytest.approx(1)
    assert score_the_truth(dataset, dict(type="CocoMetric"), shift=12)["coco/AP"] < 0.5


def test_a_metainfo_with_a_sigma_too_few_is_refused_before_training(ap10k):
    stock = Config.fromfile(Path(mmpose.__file__).parent / ".mim/configs/_base_/datasets/ap10k.py").dataset_info
    with pytest.raises(InputError, match="17 keypoints and 16 sigmas"):
        load(ap10k, metainfo=dict(stock, sigmas=stock.sigmas[1:]))


@pytest.mark.parametrize("use_area", [True, False])
def test_the_stand_in_for_xtcocotools_gives_its_scores(ap10k, monkeypatch, use_area):
    def score():
        dataset = load(ap10k, test_mode=True, pipeline=Config.fromfile(CONFIG).test_pipeline)
        return score_the_truth(dataset, dict(type="CocoMetric", use_area=use_area), shift=4)

    expected = score()
    for name in ("COCO", "COCOeval"):
        monkeypatch.setattr(f"mmpose.evaluation.metrics.coco_metric.{name}", getattr(coco_stand_in, name))
    assert score() == pytest.approx(expected) and 0.1 < expected["coco/AP"] < 0.95


def test_missing_data_says_where_to_get_it(tmp_path):
    with pytest.raises(SystemExit, match="AlexTheBad/AP-10K"):
        launch.train([str(CONFIG), "--data-root", str(tmp_path), "--work-dir", str(tmp_path)])


def test_two_processes_train_and_test_the_papers_config(ap10k, clip, tmp_path):
    options = {f"model.{part}.name": clip for part in ("backbone", "text_encoder")}
    options |= {f"{part}_dataloader.num_workers": 0 for part in ("train", "val", "test")}
    options |= {"model.head.in_channels": 32, "model.head.deconv_channels": "[8]", "train_cfg.max_epochs": 1}
    options |= {"model.head.context_decoder.dim": 16, "train_dataloader.batch_size": 4}
    shared = ["--data-root", ap10k, "--work-dir", tmp_path, "--cfg-options", *(f"{k}={v}" for k, v in options.items())]
    variables = dict(PORT=toy.free_port(), CUDA_VISIBLE_DEVICES="")
    assert "coco/AP" in toy.run(toy.ROOT / "tools/dist_train.sh", CONFIG, 2, *shared, **variables).stdout
    assert torch.load(tmp_path / "epoch_1.pth")["meta"]["iter"] == 24 // (2 * 4)
    log = toy.run(toy.ROOT / "tools/dist_test.sh", CONFIG, tmp_path / "epoch_1.pth", 2, *shared, **variables).stdout
    assert "Epoch(test) [1/1]" in log and "coco/AP" in log


@toy.needs_shared
def test_the_real_ap10k_sample():
    options = dict(ann_file="test_ap10k.json", data_prefix=dict(img=""), test_mode=True)
    dataset = load(BENCHMARKS / "ap10k_sample", pipeline=Config.fromfile(CONFIG).test_pipeline, **options)
    kinds = [(info["species"], info["supercategory"]) for info in map(dataset.get_data_info, range(2))]
    assert sorted(kinds) == [("antelope", "Bovidae"), ("jaguar", "Felidae")]
    assert score_the_truth(dataset, dict(type="CocoMetric"))["coco/AP"] == pytest.approx(1)


@toy.needs_shared
def test_the_real_animalkingdom_file(tmp_path):
    cfg = Config.fromfile(toy.ROOT / "configs/animalkingdom/ppap_vitb_ak_P3_fish.py")
    source = BENCHMARKS / "animalkingdom_P3_fish_test.json"
    for image in toy.read(source)["images"]:
        (tmp_path / image["file_name"]).parent.mkdir(exist_ok=True)
        Image.new("L", (64, 36)).save(tmp_path / image["file_name"])
    options = dict(data_root=str(tmp_path), test_mode=True, pipeline=cfg.test_pipeline)
    dataset = AnimalKingdomSpeciesDataset(str(source), species=["guppy"], **options)
    assert len(dataset) == 80 and dataset.get_data_info(0)["supercategory"] == "Fish"
    assert list(dataset[0]["data_samples"].prompts.names) == cfg.keypoints
    assert score_the_truth(dataset, cfg.test_evaluator)["PCK"] == 1
    assert score_the_truth(dataset, cfg.test_evaluator, shift=40)["PCK"] == 0
