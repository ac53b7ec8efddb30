"""What the speed benchmarks share."""

import os
import platform
import statistics
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from mmengine import Config
from transformers import BertTokenizer, CLIPConfig, CLIPModel

from ovkd_mmpose.vocabulary import normalize_name

CONFIGS = Path(__file__).parents[1] / "configs"
NAMES = [normalize_name(name) for name in Config.fromfile(CONFIGS / "_base_/ap10k.py").keypoints]
PHOTO = np.random.default_rng(0).integers(256, size=(480, 640, 3), dtype=np.uint8)
BOXES = [[100, 80, 500, 400]]
Calls = Mapping[str, Callable[[], Any]]


def hardware(device: str = "cpu") -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    name = next((line.split(": ")[1] for line in lines if line.startswith("model name")), platform.processor())
    name = torch.cuda.get_device_name() if "cuda" in device else name
    return f"{name}, {torch.get_num_threads()} threads of {os.cpu_count()}, torch {torch.__version__}"


def median_seconds(calls: Calls, rounds: int, warm: bool = False) -> dict[str, float]:
    """The calls take turns, after a round to warm up. Each must end with its result on the host.

    With `warm`, each runs once untimed first. Otherwise the threads of the one before would still spin on its cores.
    """
    seconds: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(1 + rounds):
        for name, call in calls.items():
            if warm:
                call()
            start = time.perf_counter()
            call()
            seconds[name].append(time.perf_counter() - start)
    return {name: statistics.median(times[1:]) for name, times in seconds.items()}


def write_random_clip(folder: Path) -> None:
    """CLIP ViT-B/16 at full size, with a token for each word."""
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted({word for name in NAMES for word in name.split()})]
    BertTokenizer(vocab={word: index for index, word in enumerate(words)}).save_pretrained(folder)
    config = CLIPConfig(text_config=dict(bos_token_id=2, eos_token_id=3), vision_config=dict(patch_size=16))
    CLIPModel(config).save_pretrained(folder)


def paper_config(name: str, clip: Path) -> Config:
    """KDSM, CLAMP or PPAP at full size, on that CLIP."""
    cfg = Config.fromfile(CONFIGS / ("kdsm_r50_mp78_split1.py" if name == "KDSM" else f"{name.lower()}_vitb_ap10k.py"))
    cfg.model.text_encoder.name = str(clip)
    cfg.model.backbone.update({"init_cfg": None} if name == "KDSM" else {"name": str(clip)})
    return cfg
