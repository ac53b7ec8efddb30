"""A hub on loopback serves tiny models, and then refuses or hangs."""

import hashlib
import json
import re
from types import SimpleNamespace

import pytest
import torch
from huggingface_hub import constants, hf_api

import toy
from ovkd_mmpose.inference.detection import Detector
from ovkd_mmpose.models import CLIPImageEncoder, FrozenBackbone, TextEncoder

COMMIT = "c" * 40


def serve(request, folders):
    """Answer for files and their listings as the hub does."""
    name, rest = re.match(r"(?:/api/models)?/lab/([\w-]+)([^?]*)", request.path).groups()
    files = {path.name: path.read_bytes() for path in folders[name].iterdir()}
    if rest.startswith("/resolve/"):
        content = files.get(rest.split("/", 3)[3])
    elif rest.startswith("/tree/"):
        listing = [dict(type="file", path=path, size=len(data), oid=COMMIT) for path, data in files.items()]
        content = json.dumps(listing).encode() if rest.count("/") == 2 else None
    else:
        content = json.dumps(dict(id=f"lab/{name}", sha=COMMIT, siblings=[dict(rfilename=f) for f in files])).encode()
    request.send_response(404 if content is None else 200)
    request.send_header("X-Repo-Commit", COMMIT)
    request.send_header("Content-Length", str(len(content or b"")))
    if content is None:
        request.send_header("X-Error-Code", "EntryNotFound")
    else:
        request.send_header("ETag", hashlib.sha1(content).hexdigest())
    request.end_headers()
    if request.command == "GET":
        request.wfile.write(content or b"")


@pytest.fixture
def hub(clip, dinov2, tmp_path, monkeypatch):
    """It starts with an empty cache. Its `mood` is "serves", "refuses" or "hangs"."""
    folders = dict(clip=clip, dinov2=dinov2, owl=toy.write_tiny_owl(tmp_path / "owl", clip))
    hub = SimpleNamespace(mood="serves")

    def answer(request):
        if hub.mood == "hangs":
            request.server.closing.wait()
        elif hub.mood == "serves" and "/lab/" in request.path:
            serve(request, folders)
        else:
            request.send_error(403)

    with toy.web_server(answer) as server:
        hub.requests = server.requests
        settings = dict(
            ENDPOINT=server.address,
            HUGGINGFACE_CO_URL_TEMPLATE=server.address + "/{repo_id}/resolve/{revision}/{filename}",
            HF_HUB_CACHE=str(tmp_path / "cache"),
            HF_HUB_OFFLINE=False,
            HF_HUB_ETAG_TIMEOUT=3,
        )
        for key, value in settings.items():
            monkeypatch.setattr(constants, key, value)
        monkeypatch.setattr(hf_api.api, "endpoint", server.address)
        monkeypatch.setattr("transformers.utils.hub._hf_api", None, raising=False)
        yield hub


def use_every_kind_of_network(revision):
    image_encoder = CLIPImageEncoder("lab/clip", input_size=16)
    image_encoder.init_weights()  # leaves CLIP's weights in the cache, and not its tokenizer
    backbone = FrozenBackbone(dict(type="DINOv2", dim=64, out_blocks=[1]), "hf://lab/dinov2", revision)
    return [
        image_encoder.tower.visual_projection.weight,
        TextEncoder("lab/clip", revision)(["a new wording"]),
        backbone(torch.ones(1, 3, 28, 28))[0],
        Detector("lab/owl", torch.device("cpu")).pipeline.tokenizer("a cat")["input_ids"],
    ]


@pytest.mark.parametrize("mood", ["refuses", "hangs"])
def test_the_hub_is_never_asked_for_what_is_cached(hub, mood):
    downloaded = use_every_kind_of_network(None)
    assert any("tokenizer" in path for path in hub.requests)
    hub.mood = mood
    hub.requests.clear()
    for revision in (None, COMMIT):
        torch.testing.assert_close(use_every_kind_of_network(revision), downloaded)
    assert hub.requests == []
