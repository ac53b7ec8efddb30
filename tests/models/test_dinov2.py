import pytest
import torch
from transformers import Dinov2Model

from ovkd_mmpose.models import FrozenBackbone
from ovkd_mmpose.models.feature_cache import cached_features
from ovkd_mmpose.models.int8 import has_int8

needs_int8 = pytest.mark.skipif(not has_int8(), reason="needs PyTorch's x86 kernels")


def backbone(folder, **options):
    return FrozenBackbone(dict(type="DINOv2", dim=64, out_blocks=(1, 2)), str(folder / "model.safetensors"), **options)


@pytest.mark.parametrize("size", [(56, 56), (42, 70)])
def test_features_equal_those_of_transformers(dinov2, size):
    images = torch.randn(2, 3, *size)
    theirs = Dinov2Model.from_pretrained(dinov2)(images, output_hidden_states=True).hidden_states[1:]
    for ours, tokens in zip(backbone(dinov2)(images), theirs, strict=True):
        expected = torch.nn.functional.layer_norm(tokens[:, 1:], (64,), eps=1e-6)
        assert ours.shape[2:] == (size[0] // 14, size[1] // 14)
        torch.testing.assert_close(ours.flatten(2).mT, expected, atol=1e-4, rtol=0)


@needs_int8
def test_int8_is_close_to_float32_and_no_crop_affects_another(dinov2):
    images = torch.randn(3, 3, 56, 56) * torch.tensor([1.0, 30, 1])[:, None, None, None]
    fast = backbone(dinov2, int8=True)
    together = fast(images)[-1]
    assert 0 < (together - backbone(dinov2)(images)[-1]).std() < 0.02
    assert torch.equal(together[:1], fast(images[:1])[-1])


@needs_int8
def test_the_cache_keeps_precisions_apart(dinov2, tmp_path):
    images = torch.randn(1, 3, 56, 56)
    for int8 in (True, False):
        network = backbone(dinov2, int8=int8)
        assert torch.equal(cached_features(network, images, tmp_path)[-1], network(images)[-1].half().float())
    assert len(list(tmp_path.rglob("*.safetensors"))) == 2
