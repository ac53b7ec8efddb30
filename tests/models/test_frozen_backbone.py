import pytest
import torch
from mmengine.runner import Runner
from mmpose.registry import MODELS
from safetensors.torch import save_file

import toy
from ovkd_mmpose import InputError
from ovkd_mmpose.models import FrozenBackbone
from ovkd_mmpose.models.feature_cache import cached_features

IMAGES = torch.randn(6, 3, 64, 64, generator=torch.Generator().manual_seed(0))


def pretrained(path, seed=0):
    torch.manual_seed(seed)
    network = MODELS.build(toy.BACKBONE)
    network(IMAGES)  # gives the batch norms statistics of their own
    network.eval()
    torch.save(network.state_dict(), path)
    return network


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A hub whose one model has two commits. `hub["main"]` is its newest."""
    hub = {"main": "old"}
    for seed, commit in enumerate(["old", "new"]):
        (tmp_path / commit).mkdir()
        hub[commit] = pretrained(tmp_path / "w.pth", seed)
        save_file(hub[commit].state_dict(), tmp_path / commit / "model.safetensors")
    monkeypatch.setattr(
        "ovkd_mmpose.models.hub.hf_hub_download",
        lambda _, file, revision: tmp_path / (revision or hub["main"]) / file,
    )
    return hub


@pytest.mark.parametrize("fold", [False, True])
def test_it_equals_the_backbone_in_eval_mode_even_while_training(tmp_path, fold):
    stock = pretrained(tmp_path / "w.pth")
    frozen = FrozenBackbone(toy.BACKBONE, str(tmp_path / "w.pth"), fold_batch_norm=fold).train()
    torch.testing.assert_close(frozen(IMAGES)[0], stock(IMAGES)[0], atol=1e-4, rtol=1e-4)


def test_missing_weights_are_an_error(tmp_path):
    torch.save({}, tmp_path / "w.pth")
    with pytest.raises(InputError, match=r"lacks \d+ of the backbone's weights"):
        FrozenBackbone(toy.BACKBONE, str(tmp_path / "w.pth"))(IMAGES)


def test_a_checkpoint_pins_the_hub_revision(hub):
    saved = FrozenBackbone(toy.BACKBONE, "hf://owner/net").state_dict()
    hub["main"] = "new"
    later = FrozenBackbone(toy.BACKBONE, "hf://owner/net")
    later.load_state_dict(saved)
    torch.testing.assert_close(later(IMAGES)[0], hub["old"](IMAGES)[0], atol=1e-4, rtol=1e-4)


def test_init_cfg_takes_hub_weights(hub):
    network = MODELS.build(toy.BACKBONE | dict(init_cfg=dict(type="Pretrained", checkpoint="hf://owner/net")))
    network.init_weights()
    torch.testing.assert_close(network.state_dict(), hub["old"].state_dict())


def test_the_cache_computes_each_crop_once_and_cannot_go_stale(tmp_path):
    stock = pretrained(tmp_path / "w.pth")
    frozen, seen = FrozenBackbone(toy.BACKBONE, str(tmp_path / "w.pth")), []
    frozen.register_forward_hook(lambda module, inputs, _: seen.append(len(inputs[0])))
    cache = tmp_path / "cache"
    first = cached_features(frozen, IMAGES[[0, 1, 1]], cache)[0]
    with torch.autocast("cpu", torch.bfloat16):
        second = cached_features(frozen, IMAGES[[1, 2, 0]], cache)[0]
    assert seen == [2, 1]
    assert second[[2, 0]].equal(first[:2])
    torch.testing.assert_close(second, stock(IMAGES[[1, 2, 0]])[0], atol=2e-3, rtol=2e-3)

    retrained = pretrained(tmp_path / "w.pth", seed=1)
    changed = cached_features(FrozenBackbone(toy.BACKBONE, str(tmp_path / "w.pth")), IMAGES[:1], cache)[0]
    torch.testing.assert_close(changed, retrained(IMAGES[:1])[0], atol=2e-3, rtol=2e-3)


def test_training_caches_its_views_only_and_saves_no_frozen_weight(dots, clip, tmp_path):
    pretrained(tmp_path / "w.pth")
    cfg = toy.toy_config(dots, clip, work_dir=str(tmp_path), **{"train_cfg.max_epochs": 2})
    cfg.model.backbone = dict(type="FrozenBackbone", backbone=toy.BACKBONE, weights=str(tmp_path / "w.pth"))
    cfg.model.feature_cache = str(tmp_path / "cache")
    pipeline = cfg.train_dataloader.dataset.pipeline
    pipeline[2] = dict(type="FixedViews", transforms=[pipeline[2]])
    runner = Runner.from_cfg(cfg)
    runner.train()
    runner.test()
    assert len(list((tmp_path / "cache").rglob("*.safetensors"))) == 96
    keys = torch.load(tmp_path / "epoch_2.pth")["state_dict"]
    assert [key for key in keys if not key.startswith("head.")] == [
        "_extra_state",
        "backbone._extra_state",
        "text_encoder._extra_state",
    ]
