import math

import pytest
import torch

from ovkd_mmpose.models.losses import draft_heatmap_loss, heatmap_loss, matching_loss

# Two samples of two 1 x 2 maps. Their mean squared errors are 0.5, 4; 2.5, and 81 for an unlabelled point.
PREDICTED = torch.tensor([[[[1.0, 0.0]], [[2.0, 2.0]]], [[[1.0, 2.0]], [[9.0, 9.0]]]])
WEIGHTS = torch.tensor([[1.0, 1.0], [1.0, 0.0]])


def test_heatmap_loss_is_a_mean_over_labelled_points():
    assert heatmap_loss(PREDICTED + 1, torch.ones(2, 2, 1, 2), WEIGHTS) == pytest.approx(7 / 3)
    assert heatmap_loss(PREDICTED, torch.zeros(2, 2, 1, 2), 0 * WEIGHTS) == 0


def test_the_drafts_loss_counts_spare_maps_against_zero():
    spare, counts = torch.full((2, 1, 1, 2), 0.5), torch.tensor([[3], [4]])
    loss = draft_heatmap_loss(PREDICTED, torch.zeros(2, 2, 1, 2), WEIGHTS, spare, counts, num_maps=5)
    assert loss == pytest.approx((7 + 7 * 0.25) / 10)


@pytest.mark.parametrize(("per_sample", "divisor"), [(False, 3), (True, 2)])
def test_matching_loss_is_cross_entropy_over_real_prompts(per_sample, divisor):
    logits = torch.tensor([[[0.5, 0.5], [0.2, 0.8]], [[0.9, 0.1], [0.999, 0.001]]]).log() + 7
    loss = matching_loss(logits, torch.tensor([[0, 1], [1, 1]]), WEIGHTS.bool(), per_sample)
    assert loss == pytest.approx(-math.log(0.5 * 0.8 * 0.1) / divisor, rel=1e-5)
