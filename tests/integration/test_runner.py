"""Training and testing through the stock Runner and the tools around it."""

import errno
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
import torch
from mmengine.runner import Runner
from mmpose.apis import init_model

import toy
from ovkd_mmpose.engine import launch

TOOLS = toy.ROOT / "tools"


def test_kdsm_learns_the_dots(trained):
    assert trained.metrics["PCK@0.1"] > 0.9


def test_the_baseline_learns_the_dots(dots, clip, tmp_path):
    options = {"train_cfg.max_epochs": 30, "default_hooks.checkpoint.interval": 30}
    cfg = toy.toy_config(dots, clip, toy.BASELINE, work_dir=str(tmp_path), **options)
    cfg.optim_wrapper.optimizer.lr = 1e-3
    for loader in (cfg.train_dataloader, cfg.test_dataloader):
        # Under the long template, a random CLIP's embeddings are too alike for so short a run.
        loader.dataset.pipeline[-2].template = "{keypoint}"
    runner = Runner.from_cfg(cfg)
    runner.train()
    assert runner.test()["PCK@0.1"] > 0.9


def test_a_checkpoint_is_plain_data_with_its_config_and_groups(trained):
    program = "import sys, torch; print(torch.load(sys.argv[1], weights_only=True)['meta']['cfg'])"
    assert "type='KDSMHead'" in toy.run(sys.executable, "-c", program, trained.checkpoint).stdout
    stored = bytes(torch.load(trained.checkpoint)["state_dict"]["head._extra_state"].tolist()).decode()
    assert all(f'"{name}"' in stored for name in toy.COLORS)


def test_a_killed_run_resumes(dots, clip, tmp_path):
    toy.toy_config(dots, clip, **{"train_cfg.max_epochs": 6, "default_hooks.checkpoint.max_keep_ckpts": -1}).dump(
        tmp_path / "toy.py"
    )
    arguments = [str(tmp_path / "toy.py"), "--work-dir", str(tmp_path)]
    latest = tmp_path / "last_checkpoint"
    with subprocess.Popen([sys.executable, TOOLS / "train.py", *arguments]) as process:
        while process.poll() is None and not (latest.exists() and latest.read_text()):
            time.sleep(0.01)
        process.kill()
    assert not (tmp_path / "epoch_6.pth").exists()
    last = torch.load(latest.read_text())
    first_written = (tmp_path / "epoch_1.pth").stat().st_mtime

    latest.write_text("")  # as a full disk leaves it
    with pytest.raises(SystemExit, match="Add --resume"):
        launch.train(arguments)
    launch.train([*arguments, "--resume"])
    final = torch.load(tmp_path / "epoch_6.pth")
    assert final["meta"]["iter"] == final["optimizer"]["state"][0]["step"] == 6 * 12
    assert final["optimizer"]["param_groups"][0]["lr"] < 1e-5
    assert final["state_dict"]["head._extra_state"].equal(last["state_dict"]["head._extra_state"])
    assert (tmp_path / "epoch_1.pth").stat().st_mtime == first_written


def test_a_full_disk_leaves_the_earlier_checkpoint_whole_and_resuming_runs_none_of_it(
    dots, clip, tmp_path, monkeypatch
):
    options = {"train_cfg.max_epochs": 2, "train_dataloader.dataset.indices": 8}
    toy.toy_config(dots, clip, **options).dump(tmp_path / "toy.py")
    arguments, write = [str(tmp_path / "toy.py"), "--work-dir", str(tmp_path)], Path.write_bytes

    def write_half(path, content):
        if (tmp_path / "epoch_1.pth").exists():
            write(path, content[:1000])
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, content)

    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="error: No space left"):
        patch.setattr(Path, "write_bytes", write_half)
        launch.train(arguments)
    assert [path.name for path in tmp_path.glob("*.p[at]*")] == ["epoch_1.pth"]
    checkpoint = torch.load(tmp_path / "epoch_1.pth")
    checkpoint["meta"]["config"] = f"x = open({str(tmp_path / 'ran')!r}, 'w').close()"
    torch.save(checkpoint, tmp_path / "epoch_1.pth")
    launch.train([*arguments, "--resume"])
    assert torch.load(tmp_path / "epoch_2.pth")["meta"]["iter"] == 2 and not (tmp_path / "ran").exists()


def test_a_run_without_some_images_says_that_it_is_partial(trained, dots, tmp_path):
    shutil.copytree(dots, tmp_path / "data")
    (tmp_path / "data/images/2000.png").unlink()
    arguments = [trained.config, trained.checkpoint, "--data-root", str(tmp_path / "data"), "--work-dir", str(tmp_path)]
    with pytest.raises(SystemExit, match="by species: cat 1"):
        launch.test(arguments)
    launch.test([*arguments, "--cfg-options", "test_dataloader.dataset.skip_missing=True"])
    report = toy.read(tmp_path / "test.scores.json")
    assert (report["options"]["partial"], report["overall"]["instances"]) == ("1 images are missing", 20)


def test_two_processes_train(dots, clip, tmp_path):
    toy.toy_config(dots, clip, **{"model.head.num_groups": 4}).dump(tmp_path / "toy.py")
    toy.run(TOOLS / "dist_train.sh", "toy.py", 2, cwd=tmp_path, PORT=toy.free_port(), CUDA_VISIBLE_DEVICES="")
    checkpoint = torch.load(tmp_path / "work_dirs/toy/epoch_1.pth")
    assert checkpoint["meta"]["iter"] == 96 // (2 * 8)
    assert all(tensor.isfinite().all() for tensor in checkpoint["state_dict"].values())


def test_two_processes_score_the_same_as_one(trained, tmp_path):
    toy.run(
        TOOLS / "dist_test.sh",
        trained.config,
        trained.checkpoint,
        2,
        "--work-dir",
        "two",
        cwd=tmp_path,
        PORT=toy.free_port(),
        CUDA_VISIBLE_DEVICES="",
    )
    launch.test([trained.config, trained.checkpoint, "--work-dir", str(tmp_path / "one")])
    one, two = (toy.read(tmp_path / name / "test.scores.json")["overall"] for name in ("one", "two"))
    assert one["instances"] == two["instances"] == 21
    assert two["scores"] == pytest.approx(one["scores"], abs=1e-4)
    assert one["scores"]["NME"] == pytest.approx(trained.metrics["NME"])
    rows = (toy.read(tmp_path / name / "test.keypoints.json") for name in ("one", "two"))
    for first, second in zip(*rows, strict=True):
        np.testing.assert_allclose(first["keypoints"], second["keypoints"], atol=1e-2)


def test_testing_leaves_trainings_config_and_other_files_results_alone(trained, tmp_path):
    config = Path(shutil.copy(trained.config, tmp_path))
    written = config.read_text()
    for name in ("test.json", "train.json"):
        options = ["--work-dir", str(tmp_path), "--cfg-options", f"test_dataloader.dataset.ann_file={name}"]
        launch.test([str(config), trained.checkpoint, *options])
    assert config.read_text() == written
    assert [len(toy.read(tmp_path / f"{name}.keypoints.json")) for name in ("test", "train")] == [21, 96]


def test_an_ema_checkpoint_keeps_the_groups(dots, clip, tmp_path):
    hooks = [dict(type="EMAHook", update_buffers=True)]
    runner = Runner.from_cfg(toy.toy_config(dots, clip, work_dir=str(tmp_path), custom_hooks=hooks))
    groups = runner.train().head.groups
    assert init_model(runner.cfg, str(tmp_path / "epoch_1.pth"), device="cpu").head.groups == groups != {}


def test_validation_keeps_the_best_checkpoint_and_tests_draw(dots, clip, tmp_path):
    cfg = toy.toy_config(dots, clip, **{"default_hooks.checkpoint.save_best": "PCK@0.2"})
    cfg.update(val_dataloader=cfg.test_dataloader, val_evaluator=cfg.test_evaluator, val_cfg={})
    cfg.dump(tmp_path / "toy.py")
    launch.train([str(tmp_path / "toy.py"), "--work-dir", str(tmp_path)])
    (best,) = tmp_path.glob("best_*.pth")
    launch.test([str(tmp_path / "toy.py"), str(best), "--work-dir", str(tmp_path), "--show-dir", str(tmp_path / "v")])
    assert len(list((tmp_path / "v").glob("*.png"))) == 21


@pytest.mark.parametrize("command", ["train", "test"])
def test_missing_data_stops_a_run_before_any_download(command, trained, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("ovkd_mmpose.models.hub.hf_hub_download", lambda *_, **__: pytest.fail("a download"))
    arguments = [str(toy.ROOT / "configs/kdsm_r50_mp78_split3.py")] + [trained.checkpoint] * (command == "test")
    with pytest.raises(SystemExit, match="prepare_mp78") as stop:
        getattr(launch, command)(arguments)
    assert str(tmp_path / f"data/mp78/annotations/mp78_settingB_split3_{command}.json") in str(stop.value)


@pytest.mark.parametrize(
    ("script", "expected"),
    [("train", ["my config.py", "--work-dir", "last"]), ("test", ["my config.py", "last"])],
)
def test_slurm_scripts_hand_their_arguments_to_srun(tmp_path, script, expected):
    (tmp_path / "srun").write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    (tmp_path / "srun").chmod(0o755)
    command = [TOOLS / f"slurm_{script}.sh", "gpu", "job", "my config.py", "last", "--data-root", "d"]
    words = toy.run(*command, PATH=f"{tmp_path}:/usr/bin:/bin", GPUS="16").stdout.splitlines()
    assert {"--partition=gpu", "--ntasks=16", "--gres=gpu:8"} <= set(words)
    tail = words[words.index(str(TOOLS / f"{script}.py")) + 1 :]
    assert tail == [*expected, "--data-root", "d", "--launcher", "slurm"]
