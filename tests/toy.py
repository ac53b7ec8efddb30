"""A toy world that tiny models learn in seconds: each keypoint is a dot of its own colour."""

import json
import os
import shutil
import socket
import string
import subprocess
import sys
import threading
from contextlib import contextmanager
from fractions import Fraction
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
import torch
from mmengine import Config

from ovkd_mmpose.io.images import SAMPLE_PHOTO, read_image
from ovkd_mmpose.io.video import Frame, write_video

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"
BIN = Path(sys.executable).parent
needs_ffmpeg = pytest.mark.skipif(not shutil.which("ffprobe"), reason="needs ffmpeg and ffprobe")
needs_shared = pytest.mark.skipif(not (SHARED / "data").is_dir(), reason="needs the real data in ../shared")

# Model-labelled places in the demo's photo of 451 x 300 pixels. The cat faces us, so its left is our right.
CAT = {"nose": (264, 243), "left eye": (317, 136), "right eye": (171, 115)}
CAT_BOX = [0, 0, 400, 299]
NEAR = 30  # pixels; the nose is 70 wide, and a point is right at PCK@0.1 within 40

COLORS = {  # BGR
    "nose": (0, 0, 255),
    "left eye": (0, 255, 0),
    "right eye": (255, 0, 0),
    "tail": (255, 255, 255),
    "beak": (0, 255, 255),
}
SKELETONS = {
    "cat": ["nose", "left eye", "right eye", "tail"],
    "hen": ["beak", "right eye", "left eye"],
    "dog": ["tail", "nose"],
    "cow": ["left eye", "tail", "right eye", "nose"],
}


def write_dots(folder, name, species, per_species, seed):
    """Pictures and their COCO file. Ids and file names differ between seeds."""
    rng = np.random.default_rng(seed)
    (folder / "images").mkdir(parents=True, exist_ok=True)
    coco = dict(images=[], annotations=[], categories=[])
    cells = np.array([(x, y) for x in (24, 44, 64) for y in (16, 36, 56)])
    for animal in species:
        names, category_id = SKELETONS[animal], list(SKELETONS).index(animal) + 1
        group = "bird" if animal == "hen" else "mammal"
        coco["categories"].append(dict(id=category_id, name=animal, supercategory=group, keypoints=names))
        for _ in range(per_species):
            id_ = 1000 * seed + len(coco["images"])
            points = rng.permutation(cells)[: len(names)] + rng.integers(-4, 5, (len(names), 2))
            picture = np.zeros((72, 96, 3), np.uint8)
            for point, keypoint in zip(points, names, strict=True):
                cv2.circle(picture, point.tolist(), 4, COLORS[keypoint], -1)
            cv2.imwrite(str(folder / "images" / f"{id_}.png"), picture)
            keypoints = np.column_stack([points, np.full(len(names), 2)]).ravel().tolist()
            coco["images"].append(dict(id=id_, file_name=f"{id_}.png", width=96, height=72))
            coco["annotations"].append(
                dict(id=id_, image_id=id_, category_id=category_id, bbox=[14, 8, 60, 56], keypoints=keypoints)
            )
    (folder / name).write_text(json.dumps(coco))


def write_tiny_clip(folder, seed=0):
    """A whole CLIP with random weights, whose tokens are single characters."""
    from transformers import CLIPConfig, CLIPModel, CLIPTokenizer

    characters = string.ascii_lowercase + string.digits + ".-"
    tokens = [*characters, *(c + "</w>" for c in characters), "<|startoftext|>", "<|endoftext|>"]
    CLIPTokenizer(vocab={token: i for i, token in enumerate(tokens)}, merges=[]).save_pretrained(folder)
    sizes = dict(hidden_size=32, intermediate_size=32, num_hidden_layers=1, num_attention_heads=2)
    text = dict(sizes, vocab_size=len(tokens), bos_token_id=len(tokens) - 2, eos_token_id=len(tokens) - 1)
    vision = dict(sizes, image_size=16, patch_size=8)
    torch.manual_seed(seed)
    model = CLIPModel(CLIPConfig(text_config=text, vision_config=vision, projection_dim=24))
    # Random CLIP weights say nearly the same for every sentence. These make the end token listen to the others.
    torch.nn.init.normal_(model.text_model.encoder.layers[0].self_attn.out_proj.weight, std=2.0)
    torch.nn.init.normal_(model.text_model.encoder.layers[0].self_attn.v_proj.weight, std=2.0)
    model.save_pretrained(folder)
    return folder


CODEC = dict(type="UDPHeatmap", input_size=(64, 64), heatmap_size=(16, 16), sigma=1.0, blur_kernel_size=5)
BACKBONE = dict(
    type="ResNet", depth=18, stem_channels=16, base_channels=16, num_stages=2,
    strides=(1, 2), dilations=(1, 1), out_indices=(1,),
)  # fmt: skip
BASELINE = dict(type="OVKDBaselineHead", in_channels=32, deconv_channels=(32,), adapter_dim=32, decoder=CODEC)
KDSM = BASELINE | dict(
    type="KDSMHead",
    relational=dict(dim=16, num_heads=2, ffn_dim=16, dropout=0.1, self_layers=1, cross_layers=1),
    num_groups=6,
    embed_dim=16,
)


def toy_config(data, clip, head=KDSM, **overrides):
    """The paper's config, shrunk to the toy world."""
    cfg = Config.fromfile(ROOT / "configs/kdsm_r50_mp78_split1.py")
    cfg.model.backbone, cfg.model.head, cfg.model.text_encoder.name = BACKBONE, head, str(clip)
    cfg.model.test_cfg.shift_heatmap = False
    for loader, name in ((cfg.train_dataloader, "train.json"), (cfg.test_dataloader, "test.json")):
        loader.update(batch_size=8, num_workers=0)
        loader.dataset.update(type="OpenVocabDataset", data_root=str(data), ann_file=name)
        for step in loader.dataset.pipeline:
            if step["type"] == "TopdownAffine":
                step.update(input_size=(64, 64), use_udp=True)
            elif step["type"] == "GenerateTarget":
                step.update(encoder=CODEC)
    cfg.optim_wrapper.optimizer.lr = 5e-3
    cfg.param_scheduler = [dict(type="CosineAnnealingLR", by_epoch=True, convert_to_iter_based=True)]
    cfg.merge_from_dict({"train_cfg.max_epochs": 1, "log_level": "WARNING"} | overrides)
    return cfg


def ppap_config(data, clip, name="ppap_vitb_ap10k", **overrides):
    """A config of CLAMP or PPAP with the tiny CLIP, whose patches are 8 pixels, in the toy world."""
    cfg = Config.fromfile(next((ROOT / "configs").rglob(f"{name}.py")))
    dots = toy_config(data, clip)
    for key in ("train_dataloader", "test_dataloader", "test_evaluator", "param_scheduler", "train_cfg", "log_level"):
        cfg[key] = dots[key]
    cfg.val_cfg = cfg.val_dataloader = cfg.val_evaluator = None
    cfg.test_dataloader.dataset.pipeline[-2].skeleton = list(COLORS)
    cfg.model.backbone.update(name=str(clip), input_size=64, drop_path_rate=0.0)
    cfg.model.text_encoder.name = str(clip)
    cfg.model.head.update(keypoints=list(COLORS), in_channels=32, deconv_channels=(32,), decoder=CODEC, num_tokens=4)
    cfg.model.head.context_decoder = dict(dim=16, num_heads=2, num_layers=1)
    cfg.model.test_cfg.update(flip_test=False, shift_heatmap=False)
    cfg.optim_wrapper.optimizer.lr = 1e-2
    cfg.merge_from_dict(overrides)
    return cfg


def write_tiny_dinov2(folder, seed=0):
    """Two blocks with random weights, in the hub's layout."""
    from transformers import Dinov2Config, Dinov2Model

    torch.manual_seed(seed)
    model = Dinov2Model(Dinov2Config(hidden_size=64, num_hidden_layers=2, num_attention_heads=1, image_size=518))
    for name, weight in model.named_parameters():
        if "lambda" in name or "norm" in name or "bias" in name:
            weight.data += 0.2 * torch.randn_like(weight)
    model.save_pretrained(folder)
    return folder


def write_tiny_owl(folder, clip):
    """A zero-shot detector with the tiny CLIP's tokenizer, which finds the four quarters of any picture."""
    from transformers import (
        AutoTokenizer,
        OwlViTConfig,
        OwlViTForObjectDetection,
        OwlViTImageProcessor,
        OwlViTProcessor,
    )

    sizes = dict(hidden_size=16, intermediate_size=16, num_hidden_layers=1, num_attention_heads=2)
    config = OwlViTConfig(text_config=sizes, vision_config=dict(sizes, image_size=32, patch_size=16), projection_dim=16)
    model = OwlViTForObjectDetection(config)
    for layer in (model.box_head.dense2, model.class_head.logit_scale, model.class_head.logit_shift):
        layer.weight.data.zero_()  # so that each patch's own square scores at least sigmoid(-1)
    model.save_pretrained(folder)
    images = OwlViTImageProcessor(size=dict(height=32, width=32))
    OwlViTProcessor(images, AutoTokenizer.from_pretrained(clip)).save_pretrained(folder)
    return folder


def kernel_config(data, clip, dinov2):
    """A `KernelHead` on a frozen DINOv2, with cached views."""
    cfg = Config.fromfile(ROOT / "configs/_base_/zoo.py")
    codec = dict(type="ProbabilityMap", input_size=(84, 84), heatmap_size=(12, 12), sigma=0.7, radius=0.09)
    network = dict(type="DINOv2", dim=64, out_blocks=(1, 2))
    head = dict(in_channels=48, num_layers=1, text_hidden_dim=48, text_dropout=0.0, find_animal=True, decoder=codec)
    cfg.model.update(
        backbone=dict(type="FrozenBackbone", backbone=network, weights=str(dinov2 / "model.safetensors"), int8=True),
        neck=dict(type="TokenNeck", in_channels=128, out_channels=48, num_layers=1),
        text_encoder=dict(type="TextEncoder", name=str(clip)),
        head=dict(type="KernelHead", **head),
    )
    framing = dict(type="RandomFraming", input_size=(84, 84), padding=1.1, turn=0.5, near=0.08, empty=0.02)
    views = dict(type="FixedViews", num_views=4, transforms=[framing])
    packing = [dict(type="GeneratePrompts", template="{keypoint}"), dict(type="PackPromptInputs")]
    boxed = [[dict(type="LoadImage"), dict(type="GetBBoxCenterScale", padding=padding)] for padding in (1.0, 1.1)]
    train, test = cfg.train_dataloader.dataset, cfg.test_dataloader.dataset
    train.pipeline = [*boxed[0], views, dict(type="GenerateTarget", encoder=codec), *packing]
    test.pipeline = [*boxed[1], dict(type="StretchedAffine", input_size=(84, 84)), *packing]
    train.data_root = test.data_root = str(data)
    test.ann_file = "test.json"
    cfg.train_dataloader.batch_size, cfg.train_dataloader.sampler = 8, dict(type="RepeatSampler", repeats={"other": 4})
    cfg.optim_wrapper.optimizer = dict(type="MuonAdamW", lr=3e-3, weight_decay=0.1)
    cfg.merge_from_dict({"train_cfg.max_epochs": 4, "log_level": "WARNING"})
    return cfg


def shipped_config(data, text_model, dinov2):
    """The first stage of ovkd-small, shrunk to the toy world."""
    cfg = Config.fromfile(ROOT / "configs/shipped/ovkd_small_coarse.py")
    codec = dict(cfg.codec, input_size=(84, 84), heatmap_size=(12, 12))
    network = dict(dim=64, out_blocks=(1, 2))
    cfg.model.backbone.update(backbone=network, blocks=(2,), rank=4, weights=str(dinov2 / "model.safetensors"))
    cfg.model.neck.update(in_channels=128, out_channels=48, num_layers=1)
    cfg.model.head.update(in_channels=48, num_layers=1, precise_finder=True, decoder=codec)
    cfg.model.text_encoder.name = str(text_model)
    framing = dict(cfg.framing, input_size=(84, 84), far=0, turn=0.5)
    questions = dict(cfg.questions, derived=0, absent=2)
    pipeline = [*cfg.loading[:2], framing, questions, dict(cfg.target, encoder=codec), *cfg.packing]
    sources = dict(dots=dict(ann_file="train.json", weight=1))
    cfg.train_dataloader.dataset = dict(type="MixedSources", data_root=str(data), sources=sources, pipeline=pipeline)
    test_pipeline = [*cfg.test_loading, dict(cfg.test_crop, input_size=(84, 84)), *cfg.packing]
    cfg.test_dataloader.dataset.update(data_root=str(data), ann_file="test.json", pipeline=test_pipeline)
    cfg.train_dataloader.update(batch_size=8, sampler=dict(epoch_size=1600))
    cfg.merge_from_dict({"train_cfg.max_epochs": 1, "log_level": "WARNING"})
    return cfg


def cat_frames(count, absent=()):
    """A small cat that drifts across a grey field, 3 pixels right and 1 down a frame; and its nose in each."""
    cat = cv2.resize(read_image(SAMPLE_PHOTO)[:, :400], (120, 90), interpolation=cv2.INTER_AREA)
    for number in range(count):
        image, (x, y) = np.full((180, 260, 3), 200, np.uint8), (20 + 3 * (number % 40), 30 + number % 40)
        if number not in absent:
            image[y : y + 90, x : x + 120] = cat
        yield image, np.array([x, y]) + 0.3 * np.array(CAT["nose"])


def write_clip(path, images, times=None):
    frames = (Frame(n, times[n] if times else n / 25, image) for n, image in enumerate(images))
    write_video(Path(path), frames, Fraction(25))
    return path


def write_mjpeg(path, images, broken=()):
    """A camera's JPEGs at 25 frames a second, in the container of the path's suffix. The `broken` ones are zeros."""
    with av.open(str(path), "w") as container:
        stream = container.add_stream("mjpeg", 25)
        codec = stream.codec_context
        codec.pix_fmt, (codec.height, codec.width) = "yuvj420p", images[0].shape[:2]
        for number, image in enumerate(images):
            for packet in stream.encode(av.VideoFrame.from_ndarray(image, format="rgb24")):
                if number in broken:
                    packet.update(bytes(packet.size))
                container.mux(packet)
    return path


def write_deeplabcut(folder, count, names=("marker1", "marker2")):
    """A project of the drifting cat, with its nose and the middle of its forehead."""
    (folder / "labeled-data/cat").mkdir(parents=True)
    rows = [["scorer", *["me"] * 4], ["bodyparts", *np.repeat(names, 2)], ["coords", *"xyxy"]]
    for number, (image, nose) in enumerate(cat_frames(count)):
        cv2.imwrite(str(folder / f"labeled-data/cat/img{number}.png"), image[..., ::-1])
        rows.append([f"labeled-data/cat/img{number}.png", *nose.round(1), *(nose - (45, 55)).round(1)])
    (folder / "labeled-data/cat/CollectedData_me.csv").write_text("".join(",".join(map(str, r)) + "\n" for r in rows))
    config = dict(scorer="me", project_path="/gone", bodyparts=list(names), skeleton=[list(names), ["a", "b"]])
    (folder / "config.yaml").write_text(json.dumps(config))
    return folder


def run(*command, cwd=None, check=True, **variables):
    """Run a command with this Python's scripts first on the path, and no access to the hub."""
    env = os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", "HF_HUB_OFFLINE": "1"} | variables
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=env, capture_output=True, text=True, timeout=280)
    assert not check or done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return str(listener.getsockname()[1])


@contextmanager
def web_server(answer=lambda request: request.send_error(403)):
    """A server on loopback, with its `address` and the paths of its `requests`. `closing` is set when it stops."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.requests.append(self.path)
            answer(self)

        def do_HEAD(self):
            self.do_GET()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.address, server.requests = f"http://127.0.0.1:{server.server_port}", []
        server.closing = threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


def read(path):
    return json.loads(Path(path).read_text())
