import numpy as np
import pytest
import torch
from mmpose.apis import inference_topdown, init_model

import toy
from ovkd_mmpose import Predictor, set_prompts

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


def test_a_model_gives_the_same_points_after_moving_to_the_gpu(trained, dots):
    model = init_model(trained.config, trained.checkpoint, device="cpu")
    set_prompts(model, species="cat", keypoints=toy.SKELETONS["cat"])
    on_cpu, on_gpu = (
        inference_topdown(model.to(device), str(dots / "images/2000.png"))[0].pred_instances.keypoints
        for device in ("cpu", "cuda")
    )
    np.testing.assert_allclose(on_gpu, on_cpu, atol=0.1)


def test_mixed_precision_trains_over_nccl(dots, clip, tmp_path):
    toy.toy_config(dots, clip, **{"train_cfg.max_epochs": 30}).dump(tmp_path / "toy.py")
    options = dict(cwd=tmp_path, NCCL_DEBUG="VERSION", PORT=toy.free_port())
    processes = min(2, torch.cuda.device_count())
    training = toy.run(toy.ROOT / "tools/dist_train.sh", "toy.py", processes, "--amp", **options)
    assert "NCCL version" in training.stdout + training.stderr
    toy.run(toy.ROOT / "tools/dist_test.sh", "toy.py", "work_dirs/toy/epoch_30.pth", processes, **options)
    assert toy.read(tmp_path / "work_dirs/toy/test.scores.json")["overall"]["scores"]["PCK@0.1"] > 0.8


def test_the_default_predictor_takes_the_gpu_and_agrees_with_the_cpu(small, cat):
    on_gpu = Predictor()
    assert on_gpu.device.type == "cuda"
    ours, theirs = (model.predict(cat, "cat", list(toy.CAT)).keypoints for model in (on_gpu, small))
    np.testing.assert_allclose(ours, theirs, atol=8)  # int8 against float32
