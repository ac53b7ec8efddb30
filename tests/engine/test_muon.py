import copy

import pytest
import torch

from ovkd_mmpose.engine.muon import MuonAdamW, orthogonalize


@pytest.mark.parametrize(("bfloat16", "tolerance"), [(False, 1e-3), (True, 3e-2)])
@pytest.mark.parametrize("shape", [(40, 90), (90, 40)])
def test_orthogonalizing_keeps_directions_and_evens_out_their_sizes(shape, bfloat16, tolerance, monkeypatch):
    monkeypatch.setattr("ovkd_mmpose.engine.muon.has_bfloat16", lambda: bfloat16)
    matrix = torch.randn(shape, generator=torch.Generator().manual_seed(0))
    left, _, right = torch.linalg.svd(matrix, full_matrices=False)
    sizes = left.T @ orthogonalize(matrix) @ right.T
    torch.testing.assert_close(sizes, sizes.diag().diag(), atol=tolerance, rtol=0)
    assert 0.65 < sizes.diag().min() < sizes.diag().max() < 1.25


def step(layer, optimizer):
    for weight in layer.parameters():
        weight.grad = weight.detach().sin()
    optimizer.step()


def test_vectors_follow_adamw_and_a_resumed_run_goes_on_alike():
    layer = torch.nn.Linear(40, 40)
    plain, optimizer = copy.deepcopy(layer), MuonAdamW(layer.parameters())
    step(layer, optimizer)
    step(plain, torch.optim.AdamW(plain.parameters()))
    assert torch.equal(layer.bias, plain.bias)
    assert not torch.allclose(layer.weight, plain.weight)

    resumed = copy.deepcopy(layer)
    second = MuonAdamW(resumed.parameters())
    second.load_state_dict(copy.deepcopy(optimizer.state_dict()))
    step(layer, optimizer)
    step(resumed, second)
    assert torch.equal(layer.weight, resumed.weight)
