"""CLAMP and PPAP as whole models."""

import numpy as np
import pytest
import torch
from mmengine.dataset import pseudo_collate
from mmengine.runner import Runner
from mmpose.apis import MMPoseInferencer, inference_topdown, init_model
from mmpose.registry import DATASETS, MODELS

import toy
from ovkd_mmpose import InputError, Predictor, set_prompts

BOX = [[14, 8, 74, 64]]


def build(dots, clip, name="ppap_vitb_ap10k"):
    cfg = toy.ppap_config(dots, clip, name)
    torch.manual_seed(0)
    model = MODELS.build(cfg.model)
    dataset = DATASETS.build(cfg.train_dataloader.dataset)
    return model, model.data_preprocessor(pseudo_collate([dataset[0], dataset[40]]))


@pytest.fixture
def photo(dots):
    """A cat's picture, and its points by name."""
    annotation = toy.read(dots / "test.json")["annotations"][0]
    points = np.reshape(annotation["keypoints"], (-1, 3))[:, :2]
    return str(dots / f"images/{annotation['id']}.png"), dict(zip(toy.SKELETONS["cat"], points, strict=True))


@pytest.mark.parametrize(
    "name",
    ["clamp_vitb_ap10k", "ppap_row2_attributes", "ppap_row3_probabilistic", "ppap_variance_text"]
    + [f"ppap_fusion_{fusion}" for fusion in ("heuristic", "ensemble")],
)
def test_the_runner_trains_every_weight_but_the_text_encoders(name, dots, clip, tmp_path):
    cfg = toy.ppap_config(dots, clip, name, work_dir=str(tmp_path), **{"train_dataloader.dataset.indices": 16})
    cfg.optim_wrapper.optimizer.weight_decay = 0
    runner = Runner.from_cfg(cfg)
    reached = set()
    for key, weight in runner.model.named_parameters():
        weight.register_hook(lambda gradient, key=key: reached.add(key) if gradient.any() else None)
    runner.train()
    assert "head.context" in reached and reached == dict(runner.model.named_parameters()).keys()
    assert not any(weight.requires_grad for weight in runner.model.text_encoder.network.parameters())
    assert 0 < runner.test()["NME"] < 2


@pytest.mark.parametrize("method", [toy.toy_config, toy.ppap_config])
def test_a_mixed_precision_step_has_the_losses_of_float32(method, dots, clip, tmp_path):
    losses = []
    for wrapper in ("OptimWrapper", "CpuAmpOptimWrapper"):
        options = {"train_dataloader.dataset.indices": 8, "train_cfg.max_epochs": 1, "optim_wrapper.type": wrapper}
        # Runners of one name that start in the same second share their log of losses.
        name = f"{method.__name__}_{wrapper}"
        runner = Runner.from_cfg(method(dots, clip, work_dir=str(tmp_path / name), experiment_name=name, **options))
        runner.train()
        losses.append(runner.message_hub.get_scalar("train/loss").data[0][0])
    assert losses[0] != losses[1] and losses[1] == pytest.approx(losses[0], rel=0.03)


def test_ppap_without_its_additions_is_clamp(dots, clip):
    (clamp, batch), (ppap, _) = (build(dots, clip, name) for name in ("clamp_vitb_ap10k", "ppap_row1_clamp"))
    losses = []
    for model in (clamp, ppap):
        torch.manual_seed(1)
        losses.append(model(**batch, mode="loss"))
    assert losses[0] == losses[1] and len(losses[0]) == 3
    torch.testing.assert_close(clamp.state_dict(), ppap.state_dict(), atol=0, rtol=0)


def test_targets_go_to_their_names_channels(dots, clip):
    model, batch = build(dots, clip)
    hen = batch["data_samples"][1]
    maps, weights, places = model.head.targets([hen], model.head.channels([hen.prompts]))
    assert weights.tolist() == [[0, 1, 1, 0, 1]]
    assert maps[0, [4, 2, 1]].equal(hen.gt_fields.heatmaps)
    x, y = (places[0, 4] * 64).long()
    assert batch["inputs"][1, :, y, x].gt(0).tolist() == [True, True, False]  # the beak is yellow


def test_samples_follow_their_gaussians_and_names_move_only_in_training(dots, clip):
    model, batch = build(dots, clip)
    head = model.head
    assert set(torch.cat([head.slots() for _ in range(20)]).unique().tolist()) == {0, 1, 2, 3, 4}
    model.eval()
    assert head.slots().tolist() == [[4, 0]] * 5
    with torch.no_grad():
        image = head.select(model.backbone(batch["inputs"][:1]))
        codes = head.encode([batch["data_samples"][0].prompts], model.text_encoder)
        centres = head.prompts(image, codes, None)[0]
        draws = torch.stack([head.prompts(image, codes, draw)[0] for draw in range(100)])
        noise = (draws - centres) / (head.log_variance(image, codes.related) / 2).exp().repeat(1, 1, 4, 1)
    assert noise.mean().abs() < 0.02 and noise.std() == pytest.approx(1, abs=0.02)
    assert centres[:, :, 0].equal(centres[:, :, 2]) and not centres[:, :, 0].equal(centres[:, :, 1])


@pytest.mark.parametrize("fusion", ["heuristic", "ensemble", "attention"])
def test_prediction_repeats_and_never_reads_the_labels(fusion, dots, clip):
    model, batch = build(dots, clip, f"ppap_fusion_{fusion}")
    first = model.eval()(**batch, mode="tensor")
    for sample in batch["data_samples"]:
        del sample.gt_fields, sample.gt_instances, sample.gt_instance_labels
    torch.testing.assert_close(model(**batch, mode="tensor"), first, atol=0, rtol=0)


def test_ppap_learns_the_dots(trained_ppap):
    assert trained_ppap.metrics["PCK@0.1"] > 0.9


def test_predictor_answers_any_subset_and_lists_the_names_for_another(trained_ppap, photo):
    predictor = Predictor(trained_ppap.checkpoint)
    whole = predictor.predict(photo[0], "cat", boxes=BOX)
    assert whole.names == list(toy.COLORS) and whole.spreads is None
    part = predictor.predict(photo[0], "cat", ["Tail", "L_Eye"], BOX)
    np.testing.assert_array_equal(part.keypoints, whole.keypoints[:, [3, 1]])
    np.testing.assert_allclose(part.keypoints[0], [photo[1]["tail"], photo[1]["left eye"]], atol=4)
    with pytest.raises(InputError, match=r"without 'horn'\. It knows: nose, left eye, right eye, tail, beak"):
        predictor.predict(photo[0], "cat", ["nose", "horn"], [])


def test_draws_give_a_spread_in_the_pictures_pixels(trained_ppap, trained, photo):
    predictor = Predictor(trained_ppap.checkpoint, draws=4)
    poses = predictor.predict(photo[0], "cat", ["nose"], BOX * 2)
    np.testing.assert_allclose(poses.keypoints[0, 0], photo[1]["nose"], atol=4)
    assert poses.spreads[0] == pytest.approx(poses.spreads[1], abs=1e-3) and 0 < poses.spreads[0, 0] < 4
    head = predictor.model.head
    peaks = torch.zeros(4, 2, 1, 16, 16)
    peaks[:2, ..., 8, 5] = peaks[2:, ..., 8, 11] = 1
    head.sampled_heatmaps = lambda _features, _codes, draw: peaks[draw]
    crop = 1.25 * 60
    assert predictor.predict(photo[0], "cat", ["nose"], BOX * 2).spreads == pytest.approx(3 * crop / 15, rel=0.02)
    with pytest.raises(InputError, match="Only PPAP"):
        Predictor(trained.checkpoint, draws=4).predict(photo[0], "cat", ["nose"], BOX)


def test_the_stock_functions_run_it_and_encode_its_prompts_once(trained_ppap, photo, tmp_path):
    model = init_model(trained_ppap.config, trained_ppap.checkpoint, device="cpu")
    points = inference_topdown(model, photo[0], BOX)[0].pred_instances.keypoints[0]
    np.testing.assert_allclose(points[:4], list(photo[1].values()), atol=4)
    model.text_encoder.with_context = None
    set_prompts(model, "lynx", list(toy.COLORS)[::-1])
    np.testing.assert_array_equal(inference_topdown(model, photo[0], BOX)[0].pred_instances.keypoints[0], points[::-1])
    with pytest.raises(InputError, match="It knows: nose"):
        set_prompts(model, "cat", ["horn"])

    inferencer = MMPoseInferencer(trained_ppap.config, trained_ppap.checkpoint, device="cpu", det_model="whole_image")
    set_prompts(inferencer, "cat", ["nose"])
    result = next(inferencer(photo[0], vis_out_dir=str(tmp_path)))
    np.testing.assert_allclose(result["predictions"][0][0]["keypoints"][0], photo[1]["nose"], atol=6)


def test_a_config_with_another_skeleton_is_refused(trained_ppap):
    options = {"model.head.keypoints": sorted(toy.COLORS)}
    with pytest.raises(InputError, match="skeleton is not the config's"):
        init_model(trained_ppap.config, trained_ppap.checkpoint, device="cpu", cfg_options=options)


def test_the_backbone_learns_slowly_and_norms_do_not_decay(dots, clip, tmp_path):
    runner = Runner.from_cfg(toy.ppap_config(dots, clip, work_dir=str(tmp_path)))
    groups = runner.build_optim_wrapper(runner.optim_wrapper).optimizer.param_groups
    settings = {id(g["params"][0]): (g["lr"], g["weight_decay"]) for g in groups}
    for name, module in runner.model.named_modules():
        if isinstance(module, torch.nn.LayerNorm | torch.nn.Linear):
            expected = (1e-3 if "backbone" in name else 1e-2, 1e-4 * isinstance(module, torch.nn.Linear))
            assert settings[id(module.weight)] == pytest.approx(expected), name
