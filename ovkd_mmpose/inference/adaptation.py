"""Teaching a shipped model a new animal and its keypoints, through the stock Runner."""

import math
import multiprocessing
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import torch
from mmengine.config import ConfigDict
from mmengine.registry import DefaultScope
from mmengine.runner import Runner
from mmpose.registry import MODELS

from ..datasets.open_vocab import coco_samples
from ..datasets.splits import has_group, hold_out_images, yolo_split
from ..engine.hooks import ProgressHook
from ..errors import InputError
from ..io.coco import Coco, Record, with_coco_edges, write_coco
from ..io.model_files import DEFAULT_MODEL, SHIPPED_MODELS, StoredModel, check_new_folder, read_model, write_model
from ..vocabulary import can_mirror, mirror_name, normalize_name

_VIEWS, _MIN_VIEWS = 600, 4  # of all animals together, and of each
_BATCH = 16
_LEARNING_RATE = 2e-3
_PASSES, _LAST_PASSES = 4.0, 1.5  # over the views: without the held-out frames, and then with them
_KEPT_KEYS = ("custom_imports", "default_scope", "data_mode", "dataset_type", "visualizer", "default_hooks", "env_cfg")


class Accuracy(NamedTuple):
    """Scores on frames that the model had not trained on."""

    frames: int
    before: dict[str, float]
    after: dict[str, float]


def _skeletons(labels: Coco) -> list[Record]:
    """Each category's names that are ever labelled, and its edges among them."""
    names = {sample["category_id"]: sample["keypoint_names"] for sample in coco_samples(labels, training=True)}
    skeletons = []
    for category in map(with_coco_edges, labels.categories):
        if taught := names.get(category["id"]):
            known = dict(enumerate(category["keypoints"], start=1))
            lines = [[known[a], known[b]] for a, b in category["skeleton"] if {known.get(a), known.get(b)} <= {*taught}]
            skeletons.append(dict(species=category["name"], keypoints=list(taught), lines=lines))
    return skeletons


def _hold_out(labels: Coco, in_groups: bool) -> tuple[Coco, Coco]:
    """A fifth of the images, and the same fifth wherever their folder lies."""
    alone = {image["file_name"]: {"group": f"image {number}"} for number, image in enumerate(labels.images)}
    images = [image if in_groups and has_group(image) else image | alone[image["file_name"]] for image in labels.images]
    return hold_out_images(Coco(images, labels.categories, labels.annotations, {}), 0.2, seed=0)


def _split(labels: Coco, validation: Coco | None) -> tuple[Coco, Coco | None, bool]:
    """What to train on, what to score, and whether training may take that in afterwards."""
    train = yolo_split(labels, "train")
    if validation is None and len(train.images) < len(labels.images):
        validation = yolo_split(labels, "val")
    if validation and validation.annotations:
        if shared := {Path(i["file_name"]).resolve() for i in train.images} & {
            Path(i["file_name"]).resolve() for i in validation.images
        }:
            raise InputError(f"{min(shared)} is among both the labels to train on and those to score.")
        return train, validation, False
    if len(train.images) < 5:
        return train, None, False
    kept, held = _hold_out(train, in_groups=True)
    if not held.annotations or len(held.images) > len(kept.images):  # too few groups
        kept, held = _hold_out(train, in_groups=False)
    return (kept, held, True) if held.annotations and kept.annotations else (train, None, False)


def _train_pipeline(config: ConfigDict, skeletons: list[Record], views: int) -> list[Record]:
    head, test_steps = config.model.head, {step.type: step for step in config.test_dataloader.dataset.pipeline}
    codec, padding = head.decoder, test_steps["GetBBoxCenterScale"].padding
    paired = all(
        can_mirror(names) and set(map(mirror_name, names)) == set(map(normalize_name, names))
        for names in (skeleton["keypoints"] for skeleton in skeletons)
    )
    wide = dict(far=0.2, empty=0.03) if head.get("find_animal") or head.get("kinds") else {}
    framing = dict(type="RandomFraming", input_size=codec.input_size, padding=padding, turn=0.7, **wide)
    steps = [*[dict(type="RandomPromptFlip")] * paired, framing, dict(type="RandomLook")]
    return [
        dict(type="LoadImage"),
        dict(type="GetBBoxCenterScale", padding=1.0),
        dict(type="FixedViews", num_views=views, transforms=steps),
        dict(type="GenerateTarget", encoder=codec),
        test_steps["GeneratePrompts"],
        test_steps["PackPromptInputs"],
    ]


def _training_set(path: Path, labels: Coco, pipeline: list[Record]) -> Record:
    """The finder learns whatever was labelled as the animal, even if that is only a face."""
    write_coco(path, replace(labels, categories=[entry | {"supercategory": "animal"} for entry in labels.categories]))
    sources = dict(labels=dict(ann_file=str(path), weight=1))
    return dict(type="MixedSources", sources=sources, keep_images=True, pipeline=pipeline)


def _test_set(path: Path, labels: Coco, pipeline: list[Record]) -> Record:
    write_coco(path, labels)
    options = dict(keep_images=True, pipeline=pipeline, test_mode=True, split=None)
    return dict(type="OpenVocabDataset", ann_file=str(path), **options)


def _start_from(state: dict[str, torch.Tensor], estimator: Any) -> None:
    """Give the encoders the weights that they were trained with, and then the head."""
    for part in ("backbone", "text_encoder"):
        weights = {key.removeprefix(f"{part}."): value for key, value in state.items() if key.startswith(f"{part}.")}
        estimator.get_submodule(part).load_state_dict(weights)
    estimator.head.start_from(state, estimator.text_encoder)


def _runner(model: Any, folder: Path, train: Record, test: Record | None, samples: int, rate: float) -> Runner:
    steps = math.ceil(samples / _BATCH)
    sampler = dict(type="CategoryBalancedSampler", epoch_size=steps * _BATCH)
    test_loop = dict(
        test_dataloader=dict(batch_size=_BATCH, sampler=dict(type="DefaultSampler", shuffle=False), dataset=test),
        test_evaluator=dict(type="OpenVocabPCK", box="annotated", average="instance"),
        test_cfg={},
    )
    return Runner(
        model,
        work_dir=str(folder),
        experiment_name=folder.name,  # Runners of one name that start in the same second share their log files
        train_dataloader=dict(batch_size=_BATCH, sampler=sampler, dataset=train),
        train_cfg=dict(by_epoch=True, max_epochs=1),
        optim_wrapper=dict(optimizer=dict(type="MuonAdamW", lr=rate, weight_decay=0.0), clip_grad=dict(max_norm=5.0)),
        param_scheduler=dict(type="LinearLR", start_factor=1.0, end_factor=0.02, end=steps + 1, by_epoch=False),
        default_hooks=dict(checkpoint=None),
        custom_hooks=[ProgressHook()],
        default_scope="mmpose",
        randomness=dict(seed=0),
        log_level="ERROR",
        env_cfg=dict(mp_cfg=dict(mp_start_method=multiprocessing.get_start_method())),
        **(test_loop if test else {}),
    )


def adapt(
    labels: Coco,
    out: str | Path,
    model: str | Path = DEFAULT_MODEL,
    validation: Coco | None = None,
    effort: float = 1.0,
) -> Accuracy | None:
    """Write a model folder that knows the species and keypoints of `labels`, as `read_labels` gives them.

    Without `validation`, a fifth of the frames is held out and scored, and then trained on too. Under five frames,
    none is. `effort` scales the views and the steps.
    """
    check_new_folder(Path(out))
    if not 0 < effort <= 100:
        raise InputError(f"The effort is a factor such as 0.5 or 3, not {effort}.")
    stored = read_model(model)
    config = ConfigDict(stored.config)
    if config.model.head.type not in ("PartHead", "KernelHead"):
        raise InputError(
            f"Adapt {' or '.join(SHIPPED_MODELS)}, not {model}. To add labels, adapt again with all of them."
        )
    first, held, goes_on = _split(labels.with_keypoints(), validation and validation.with_keypoints())
    everything = yolo_split(labels, "train")
    skeletons, animals = _skeletons(everything), len(everything.with_keypoints().annotations)
    if not skeletons:
        raise InputError("The labels have no animal with a labelled keypoint to train on.")
    views = max(_MIN_VIEWS, round(effort * _VIEWS / animals))
    train_pipeline, test_pipeline = _train_pipeline(config, skeletons, views), config.test_dataloader.dataset.pipeline
    head = dict(type="AdaptedHead", neck=config.model.pop("neck"), head=config.model.head, skeletons=skeletons)
    config.model.update(head=None, feature_cache=None)
    config.model.pop("test_cfg", None)  # a flip test would need every taught name's mirror image to be taught too
    config.model.head = head
    if config.model.backbone.type == "TunedBackbone":
        config.model.backbone.frozen = True

    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        DefaultScope.overwrite_default_scope("mmpose"),
    ):
        folder = Path(scratch)

        with torch.random.fork_rng(devices=[]):
            estimator = MODELS.build(config.model | dict(feature_cache=str(folder / "features")))
        _start_from(stored.state, estimator)
        test = _test_set(folder / "held.json", held, test_pipeline) if held else None
        samples = int(_PASSES * views * len(first.annotations))
        train = _training_set(folder / "first.json", first, train_pipeline)
        runner = _runner(estimator, folder, train, test, samples, _LEARNING_RATE)
        before = runner.test() if held else {}
        runner.train()
        accuracy = Accuracy(len(held.images), before, runner.test()) if held else None
        if goes_on:
            train = _training_set(folder / "all.json", everything, train_pipeline)
            _runner(estimator, folder, train, None, int(_LAST_PASSES * views * animals), _LEARNING_RATE / 2).train()

    kept = {key: config[key] for key in (*_KEPT_KEYS, "model", "test_dataloader", "test_evaluator", "test_cfg")}
    # MMPose's `init_model` reads a model's metainfo from its training set's class.
    kept["train_dataloader"] = dict(dataset=dict(type="OpenVocabDataset", pipeline=train_pipeline))
    write_model(Path(out), StoredModel(ConfigDict(kept).to_dict(), estimator.cpu().state_dict()))
    return accuracy
