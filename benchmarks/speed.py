"""Time one crop with 17 prompts, from a decoded photo to coordinates, against MMPose's AP-10K models.

The peers and the papers' methods have random full-size weights. The models take turns, and medians are reported.
"""

import argparse
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

import torch
from timing import BOXES, NAMES, PHOTO, Calls, hardware, median_seconds, paper_config, write_random_clip

import ovkd_mmpose  # before MMPose's APIs
from ovkd_mmpose.io.model_files import StoredModel, write_model
from ovkd_mmpose.models.exported import one_torch_thread, onnx_session

# isort: split
import mmpose
from mmpose.apis import inference_topdown, init_model

PEERS = {
    "ResNet-50": "td-hm_res50_8xb64-210e_ap10k-256x256.py",
    "HRNet-W32": "td-hm_hrnet-w32_8xb64-210e_ap10k-256x256.py",
    "RTMPose-m": "rtmpose-m_8xb64-210e_ap10k-256x256.py",
}


def stock(model: Any) -> Any:
    return partial(inference_topdown, model, PHOTO, BOXES)


def ours(model: str | Path, device: str, names: list[str] = NAMES) -> Any:
    return partial(ovkd_mmpose.Predictor(model, device).predict, PHOTO, "cow", names, BOXES)


def peer(name: str, device: str, flip: bool) -> Any:
    config = next((Path(mmpose.__file__).parent / ".mim/configs").rglob(PEERS[name]))
    options = {"model.test_cfg.flip_test": flip, "model.backbone.init_cfg": None, "model.backbone._scope_": "mmpose"}
    return init_model(config, device=device, cfg_options=options)


def on_onnx_runtime(model: Any, path: Path) -> Any:
    """The same calls, with the backbone and head in one graph."""
    if not path.exists():
        network = torch.nn.Sequential(model.backbone, model.head).eval()
        torch.onnx.export(network, (torch.zeros(1, 3, 256, 256),), path, input_names=["x"], verbose=False)
    session = onnx_session(path, torch.get_num_threads())
    model.extract_feat = lambda images: tuple(map(torch.from_numpy, session.run(None, {"x": images.numpy()})))
    model.head.forward = lambda outputs: outputs
    return model


def shipped_and_peers(folder: Path, device: str) -> Calls:
    many = [f"{name} {number}" for number in range(6) for name in NAMES][:100]
    calls = {
        "ovkd-small": ours("ovkd-small", device),
        "ovkd-small, 1 prompt": ours("ovkd-small", device, NAMES[:1]),
        "ovkd-small, 100 prompts": ours("ovkd-small", device, many),
        "ovkd-base": ours("ovkd-base", device),
    }
    flips = {"as shipped": True, "without flip test": False}
    calls |= {f"{name} {kind}": stock(peer(name, device, flip)) for name in PEERS for kind, flip in flips.items()}
    if device == "cpu":
        ovkd_mmpose.export(folder / "small", int8=True)
        calls["ovkd-small, exported in int8"] = ours(folder / "small", device)
        for kind, flip in flips.items():
            model = on_onnx_runtime(peer("RTMPose-m", device, flip), folder / "rtmpose.onnx")
            calls[f"RTMPose-m {kind}, on ONNX Runtime"] = one_torch_thread()(stock(model))
    return calls


def forgetful(model: Any) -> Any:
    """As the papers have it: every pass encodes its prompts."""

    def encode(prompts: Any) -> Any:
        model.text_encoder._embeddings.clear()
        return model.head.encode([prompts], model.text_encoder)

    model._remembered_codes = encode
    return model


def papers(folder: Path, device: str) -> Calls:
    write_random_clip(folder / "clip")
    calls: dict[str, Any] = {}
    for name in ("KDSM", "CLAMP", "PPAP"):
        cfg = paper_config(name, folder / "clip")
        fast, cached, literal = (init_model(cfg.copy(), device=device) for _ in range(3))
        cached.backbone.bfloat16 = literal.backbone.bfloat16 = False
        for model in (fast, cached, literal):
            if name == "KDSM":
                model.head.fit_groups([NAMES], model.text_encoder)
            ovkd_mmpose.set_prompts(model, species="cow", keypoints=NAMES)
        forms = {name: fast, f"{name} in float32": cached, f"{name}, literal": forgetful(literal)}
        calls |= {form: stock(model) for form, model in forms.items()}
    if device == "cpu":
        write_model(folder / "ppap", StoredModel(cfg.to_dict(), cached.state_dict()))
        ovkd_mmpose.export(folder / "ppap8", folder / "ppap", int8=True)
        calls["PPAP, exported in int8"] = ours(folder / "ppap8", device)
    return calls


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--cold", action="store_true", help="make no untimed call before each timed one")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        medians = median_seconds(shipped_and_peers(Path(folder), args.device), args.rounds, warm=not args.cold)
        medians |= median_seconds(papers(Path(folder), args.device), max(3, args.rounds // 4))
    print(hardware(args.device))
    for name, median in medians.items():
        print(f"{name:50}{1000 * median:8.1f} ms{median / medians['ovkd-small']:7.2f} x ovkd-small's time")


if __name__ == "__main__":
    main()
