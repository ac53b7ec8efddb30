"""Time one crop with 17 prompts, from a decoded photo to coordinates, against MMPose's AP-10K ResNet-50.

KDSM and the peer have random full-size weights. The models take turns, and medians are reported.
"""

import argparse
import platform
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import BertTokenizer, CLIPTextConfig, CLIPTextModelWithProjection

import ovkd_mmpose  # before MMPose's APIs

# isort: split
import mmpose
from mmpose.apis import inference_topdown, init_model

BOXES = [[100, 80, 500, 400]]
KDSM = Path(__file__).parents[1] / "configs/kdsm_r50_mp78_split1.py"
RESNET = next((Path(mmpose.__file__).parent / ".mim/configs").rglob("td-hm_res50_8xb64-210e_ap10k-256x256.py"))


def write_random_clip(folder: str, names: list[str]) -> None:
    """CLIP ViT-B/32's text tower, with a token for each word."""
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted({w for name in names for w in name.split()})]
    BertTokenizer(vocab={word: index for index, word in enumerate(words)}).save_pretrained(folder)
    CLIPTextModelWithProjection(CLIPTextConfig(bos_token_id=2, eos_token_id=3)).save_pretrained(folder)


def contenders(folder: str, device: str) -> dict[str, Callable[[], Any]]:
    resnet = init_model(RESNET, device=device)
    no_flip = init_model(RESNET, device=device, cfg_options={"model.test_cfg.flip_test": False})
    names = [ovkd_mmpose.vocabulary.normalize_name(name) for name in resnet.dataset_meta["keypoint_name2id"]]
    write_random_clip(folder, names)
    kdsm, uncached = (init_model(KDSM, device=device, cfg_options={"model.text_encoder.name": folder}) for _ in "ab")
    for model in (kdsm, uncached):
        model.head.fit_groups([names], model.text_encoder)
        ovkd_mmpose.set_prompts(model, species="cow", keypoints=names)
    photo = np.random.default_rng(0).integers(256, size=(480, 640, 3), dtype=np.uint8)

    def predict(model: Any) -> Any:
        return inference_topdown(model, photo, BOXES)

    def predict_afresh() -> Any:
        uncached.text_encoder._embeddings.clear()
        uncached._codes.clear()
        return predict(uncached)

    small, base = (ovkd_mmpose.Predictor(name, device) for name in ("ovkd-small", "ovkd-base"))
    many = [f"{name} {number}" for number in range(6) for name in names][:100]
    return {
        "ovkd-small": lambda: small.predict(photo, "cow", names, BOXES),
        "ovkd-small, 1 prompt": lambda: small.predict(photo, "cow", names[:1], BOXES),
        "ovkd-small, 100 prompts": lambda: small.predict(photo, "cow", many, BOXES),
        "ovkd-base": lambda: base.predict(photo, "cow", names, BOXES),
        "KDSM": lambda: predict(kdsm),
        "KDSM, encoding its prompts on every call": predict_afresh,
        "ResNet-50 as shipped, with flip test": lambda: predict(resnet),
        "ResNet-50 without flip test": lambda: predict(no_flip),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    parser.add_argument("--rounds", type=int, default=30)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        calls = contenders(folder, args.device)
        seconds: dict[str, list[float]] = {name: [] for name in calls}
        for _ in range(3 + args.rounds):
            for name, call in calls.items():
                start = time.perf_counter()
                call()  # ends with coordinates on the host, so the GPU has finished
                seconds[name].append(time.perf_counter() - start)

    hardware = torch.cuda.get_device_name() if "cuda" in args.device else platform.machine()
    print(f"{hardware}, {torch.get_num_threads()} threads, torch {torch.__version__}")
    medians = {name: statistics.median(times[3:]) for name, times in seconds.items()}
    for name, median in medians.items():
        print(f"{name:45}{1000 * median:7.1f} ms{median / medians['ovkd-small']:6.2f} x ovkd-small's time")


if __name__ == "__main__":
    main()
