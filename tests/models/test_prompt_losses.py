import math

import pytest
import torch
from torch.distributions import Normal, kl_divergence

from ovkd_mmpose.models.fusions import FUSIONS
from ovkd_mmpose.models.prompt_losses import diversity_loss, feature_loss, kl_loss, weighted_mse

# One row of three pixels, which point along x, along y and against x.
PIXELS = torch.tensor([[2.0, 0, -1], [0, 3, 0]])[None, :, None]
X, Y = [5.0, 0], [0, 5.0]


def test_the_squared_error_is_a_mean_over_all_points():
    predicted = torch.tensor([[1.0, 3], [9, 9], [1, 1]])[None, :, None]
    loss = weighted_mse(predicted, torch.zeros(1, 3, 1, 2), torch.tensor([[1.0, 0, 2]]))
    assert loss == pytest.approx((1 + 9 + 4 + 4) / 6)


@pytest.mark.parametrize(("third", "weight"), [([0.9, 0.5], 0.0), ([1.01, 0.5], 1.0), ([0.5, -0.01], 1.0)])
def test_a_point_that_is_unlabelled_or_outside_is_no_negative(third, weight):
    prompts = torch.tensor([[X, [3.0, 4], X]], requires_grad=True)
    places = torch.tensor([[[0.32, 0.5], [0.34, 0.5], third]])
    loss = feature_loss(PIXELS, prompts, places, torch.tensor([[1, 1, weight]]), torch.tensor(2.0))
    # The logits are [[2, 1.2], [0, 1.6]]; each term is the softplus of the rival's lead.
    terms = [math.log1p(math.exp(lead)) for lead in (1.2 - 2, 0 - 1.6, 0 - 2, 1.2 - 1.6)]
    assert loss.item() == pytest.approx(sum(terms) / 2 / 3)
    loss.backward()
    assert prompts.grad[0, 1].any() and not prompts.grad[0, 2].any()


def test_a_crop_without_labelled_points_has_no_feature_loss():
    assert feature_loss(PIXELS, torch.ones(1, 2, 2), torch.zeros(1, 2, 2), torch.zeros(1, 2), torch.tensor(14.0)) == 0


def test_diversity_is_the_distance_from_orthogonal():
    assert diversity_loss(torch.tensor([[X, Y], [X, [3.0, 4]]])) == pytest.approx((0 + 2 * 0.6**2) / 2)


def test_the_kl_term_is_torchs():
    mean, log_variance = torch.randn(2, 3, 4, 5, generator=torch.Generator().manual_seed(0))
    expected = kl_divergence(Normal(mean, (log_variance / 2).exp()), Normal(0, 1)).mean()
    torch.testing.assert_close(kl_loss(mean, log_variance), expected)


def fuse(name, targets=None, **weights):
    fusion = FUSIONS[name](1, 2, 2)
    fusion.load_state_dict({key: torch.tensor(value) for key, value in weights.items()}, strict=False)
    scores, prompt = fusion(torch.tensor([[[X, Y]]]), PIXELS, targets)
    return scores.ravel().tolist(), prompt.ravel().tolist()


def test_the_mean_fusion():
    scores, prompt = fuse("mean")
    assert scores == pytest.approx([0.5**0.5, 0.5**0.5, -(0.5**0.5)]) and prompt == [2.5, 2.5]


def test_the_heuristic_fusion_follows_the_target_and_otherwise_the_highest_peak():
    middle = torch.tensor([0.0, 0, 1, 1, 0, 0]).expand(1, 1, 2, 6)
    assert fuse("heuristic", middle) == ([0, 1, 0], Y)
    # The first map's peak is 1 above its mean, and the second's 2/3.
    assert fuse("heuristic") == fuse("heuristic", 0 * middle) == ([1, 0, -1], X)


def test_the_ensemble_fusion_is_a_convolution_that_starts_as_the_mean():
    assert fuse("ensemble")[0] == [0.5, 0.5, -0.5]
    assert fuse("ensemble", weight=[[2.0, 3]], bias=[1.0])[0] == [3, 4, -1]


def test_the_attention_fusion_weighs_prompts_by_its_query():
    scores, prompt = fuse("attention", queries=[[[0, math.log(4 / 3) * 2**0.5 / 5]]])
    assert prompt == pytest.approx([15 / 7, 20 / 7]) and scores == pytest.approx([0.6, 0.8, -0.6])
