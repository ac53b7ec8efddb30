"""Time training steps against their literal float32 forms, and against the loader, on generated photos."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmengine import Config
from mmengine.dataset import pseudo_collate
from mmengine.logging import MMLogger
from mmengine.optim import build_optim_wrapper
from mmengine.registry import init_default_scope
from mmpose.registry import DATASETS, MODELS
from PIL import Image
from timing import CONFIGS, NAMES, Calls, hardware, median_seconds, paper_config, write_random_clip

from ovkd_mmpose.engine.mixed_precision import amp_wrapper
from ovkd_mmpose.files import write_json
from ovkd_mmpose.io.images import SAMPLE_PHOTO
from ovkd_mmpose.models.bfloat16 import has_bfloat16

LITERAL = "literal float32"
PAPER_BATCH = 8


def write_data(folder: Path, count: int) -> Path:
    """Each animal is of another species, as in most of a batch."""
    Image.open(SAMPLE_PHOTO).resize((640, 480)).save(folder / "photo.jpg")
    points = np.column_stack([np.random.default_rng(0).uniform(100, 400, (17, 2)), np.full(17, 2)]).ravel().tolist()
    content = dict(
        images=[dict(id=0, file_name="photo.jpg", width=640, height=480)],
        categories=[dict(id=n, name=f"species {n}", keypoints=NAMES) for n in range(count)],
        annotations=[dict(id=n, image_id=0, category_id=n, keypoints=points) for n in range(count)],
    )
    write_json(folder / "labels.json", content)
    return folder / "labels.json"


def loader(cfg: Config, labels: Path) -> Callable[[], Any]:
    steps = [s for s in cfg.train_dataloader.dataset.pipeline if s["type"] not in ("RandomFlip", "RandomHalfBody")]
    dataset = DATASETS.build(dict(type="OpenVocabDataset", ann_file=str(labels), pipeline=steps))
    return lambda: pseudo_collate([dataset[index] for index in range(len(dataset))])


def step(cfg: Config, batch: Any, device: str, literal: bool = False, amp: bool = False) -> Callable[[], Any]:
    """Literally, sentences are encoded in every step, and CLAMP's text encoder gets weight gradients."""
    model = MODELS.build(cfg.model).to(device).train()
    if hasattr(model.head, "fit_groups"):
        model.head.fit_groups([NAMES], model.text_encoder)
    if literal and model.head.keypoints:
        model.text_encoder.network.requires_grad_(True)
    optimizer = build_optim_wrapper(model, dict(cfg.optim_wrapper, type=amp_wrapper(device) if amp else "OptimWrapper"))

    def run() -> float:
        if literal:
            model.text_encoder._embeddings.clear()
        return float(model.train_step(batch, optimizer)["loss"].detach())

    return run


def mixed(cfg: Config, batch: Any, device: str) -> Calls:
    return {"with --amp": step(cfg, batch, device, amp=True)} if device != "cpu" or has_bfloat16() else {}


def frozen(cfg: Config, folder: Path, device: str) -> tuple[Calls, int]:
    """In the config's own batches."""
    size = cfg.train_dataloader.batch_size
    load = loader(cfg, write_data(folder, size))
    batch, cfg.model.feature_cache = load(), str(folder / "features")
    calls = {"loader": load, "cached": step(cfg, batch, device), **mixed(cfg, batch, device)}
    cfg.model.feature_cache = None
    calls["uncached"] = step(cfg, batch, device)
    cfg.model.backbone.int8 = False
    return calls | {LITERAL: step(cfg, batch, device)}, size


def paper(cfg: Config, folder: Path, device: str) -> tuple[Calls, int]:
    load = loader(cfg, write_data(folder, PAPER_BATCH))
    batch = load()
    calls = {"loader": load, "float32": step(cfg, batch, device), LITERAL: step(cfg, batch, device, literal=True)}
    return {**calls, **mixed(cfg, batch, device)}, PAPER_BATCH


def report(name: str, calls: Calls, size: int) -> None:
    times = median_seconds(calls, 3)
    print(name, *(f"{k} {1000 * t / size:.1f} ({times[LITERAL] / t:.2f}x)" for k, t in times.items()), sep="; ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    device = parser.parse_args().device
    init_default_scope("mmpose")
    MMLogger.get_instance("benchmark", log_level="ERROR")
    print(f"{hardware(device)}; ms a sample, and speed over the literal form")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        report("kdsm_r50_zoo", *frozen(Config.fromfile(CONFIGS / "zoo/kdsm_r50_zoo.py"), folder, device))
        write_random_clip(folder / "clip")
        for name in ("KDSM", "PPAP"):
            report(name, *paper(paper_config(name, folder / "clip"), folder, device))


if __name__ == "__main__":
    main()
