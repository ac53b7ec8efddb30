import pytest
import torch

from ovkd_mmpose.models import FrozenBackbone, TunedBackbone

NETWORK = dict(type="DINOv2", dim=64, out_blocks=(2,))
IMAGES = torch.randn(2, 3, 42, 42, generator=torch.Generator().manual_seed(0))


def tuned(dinov2, scale=0.2, **options):
    torch.manual_seed(0)
    backbone = TunedBackbone(NETWORK, str(dinov2 / "model.safetensors"), blocks=(1, 2), rank=4, **options)
    for update in backbone.updates:
        torch.nn.init.normal_(update.up, std=scale)
    return backbone


def test_without_updates_it_is_the_hubs_network_and_with_them_that_stays_untouched(dinov2):
    (plain,) = FrozenBackbone(NETWORK, str(dinov2 / "model.safetensors"))(IMAGES)
    torch.testing.assert_close(tuned(dinov2, scale=0).eval()(IMAGES)[0], plain)
    backbone = tuned(dinov2).eval()
    assert (backbone(IMAGES)[0] - plain).abs().max() > 0.05
    torch.testing.assert_close(backbone.network(IMAGES)[0], plain)
    assert {key.split(".")[0] for key in backbone.state_dict()} == {"updates", "_extra_state"}


def test_training_has_predictions_outputs_and_the_gradients_of_the_merged_weights(dinov2):
    backbone, direction = tuned(dinov2), torch.randn(2, 64, 3, 3)
    (features,) = backbone.train()(IMAGES)
    torch.testing.assert_close(features, backbone.eval()(IMAGES)[0], atol=1e-4, rtol=0)

    merged = {}
    for name, update in zip(backbone.layer_names, backbone.updates, strict=True):
        weight = backbone.network.get_submodule(name).weight
        merged[f"{name}.weight"] = weight + torch.mm(*update.factors(weight))
    (literal,) = torch.func.functional_call(backbone.network, merged, IMAGES)
    ours, theirs = (torch.autograd.grad(maps, list(backbone.parameters()), direction) for maps in (features, literal))
    torch.testing.assert_close(ours, theirs, atol=1e-3, rtol=1e-3)


@pytest.mark.parametrize("int8", [False, True])
def test_predictions_and_the_caches_key_follow_new_weights(dinov2, int8):
    backbone, other = tuned(dinov2, int8=int8).eval(), tuned(dinov2, scale=0.5, int8=int8).eval()
    (before,), key = backbone(IMAGES), backbone.fingerprint
    state = {name: weight.clone() for name, weight in backbone.state_dict().items()}
    backbone.train()
    for ours, theirs in zip(backbone.parameters(), other.parameters(), strict=True):
        ours.data.copy_(theirs)
    torch.testing.assert_close(backbone.eval()(IMAGES), other(IMAGES))
    assert backbone.fingerprint == other.fingerprint != key
    backbone.load_state_dict(state)
    torch.testing.assert_close(backbone(IMAGES)[0], before)
