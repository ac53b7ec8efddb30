"""What `--resume` and `--overwrite` do with earlier results, for images and videos alike."""

import json
import shutil
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import numpy as np
import pytest
import sleap_io
from PIL import Image
from safetensors.torch import load_file, save_file

import toy
from ovkd_mmpose import Poses, read_poses
from ovkd_mmpose.inference import predictor as predictor_module
from ovkd_mmpose.vocabulary.skeletons import named_skeletons

V1 = toy.ROOT / "tests/stored/v1"
BOX = [20, 30, 140, 120]
FRAMES = [image for image, _ in toy.cat_frames(3)]
ASK = "--species cat --skeleton points.yaml --boxes boxes.json --out out --no-pictures"


def contents(folder="out"):
    return {path.as_posix(): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@contextmanager
def changed(path, content):
    before = Path(path).read_bytes()
    Path(path).write_bytes(content if isinstance(content, bytes) else content.encode())
    yield
    Path(path).write_bytes(before)


@pytest.fixture
def inputs(ovkd):
    for name, image in zip("ab", FRAMES, strict=False):
        Image.fromarray(image).save(f"{name}.bmp")
    toy.write_clip("clip.mp4", FRAMES)
    Path("points.yaml").write_text("[nose, chin]")
    Path("boxes.json").write_text(json.dumps({name: [BOX] for name in ("a.bmp", "b.bmp", "clip.mp4")}))


@pytest.fixture
def interrupt(ovkd, small, monkeypatch):
    """Run a command that is stopped after a video's first two frames."""

    def stopped(*arguments, **options):
        yield from islice(type(small).predict_video(small, *arguments, **options), 2)
        raise KeyboardInterrupt

    def interrupt(command):
        with monkeypatch.context() as patch, pytest.raises(SystemExit, match="130"):
            patch.setattr(small, "predict_video", stopped)
            ovkd(command)

    return interrupt


@pytest.mark.parametrize(("source", "finished"), [("a.bmp", True), ("clip.mp4", True), ("clip.mp4", False)])
def test_a_result_of_anything_else_is_refused_by_what_differs(ovkd, inputs, interrupt, source, finished):
    (ovkd if finished else interrupt)(f"predict {source} {ASK}")
    before, resume = contents(), f"predict {source} {ASK} --resume --format dlc"
    same_size = bytearray(Path(source).read_bytes())
    same_size[-1] ^= 1
    changes = [
        (source, bytes(same_size), "an input of other content"),
        ("points.yaml", "[chin, nose]", r"other keypoints \(nose, chin; and now chin, nose\)"),
        ("points.yaml", "[nose, chin, neck]", "other keypoints"),
        ("points.yaml", "keypoints: {nose: nose, chin: tail base}", "other words"),
        ("boxes.json", json.dumps({source: [[21, 30, 140, 120]]}), "other boxes"),
    ]
    for path, content, difference in changes:
        with changed(path, content), pytest.raises(SystemExit, match=difference):
            ovkd(resume)
    with pytest.raises(SystemExit, match="other keypoints"):
        ovkd(resume.replace("--skeleton points.yaml", "--overwrite"))
    with pytest.raises(SystemExit, match='the species "cat", not "dog"'):
        ovkd(f"{resume} --species dog")
    assert contents() == before


def test_inputs_may_move_and_files_may_be_laid_out_anew(ovkd, inputs, small, monkeypatch):
    ovkd(f"predict a.bmp clip.mp4 {ASK}")
    Path("moved").mkdir()
    for name in ("a.bmp", "clip.mp4"):
        shutil.move(name, "moved")
    Path("points.yaml").write_text("keypoints:\n - nose\n - chin\n")
    Path("boxes.json").write_text(json.dumps({name: [list(map(float, BOX))] for name in ("clip.mp4", "a.bmp")}))
    monkeypatch.setattr(small.model, "predict", None)
    ovkd(f"predict moved {ASK} --resume --format coco")
    assert toy.read("out/all_images.coco_images.json")["images"][0]["file_name"] == "moved/a.bmp"
    assert len(toy.read("out/clip.coco_images.json")["images"]) == 3


def test_other_weights_at_the_same_path_are_noticed(ovkd, inputs):
    for folder in ("folder", "clip"):
        shutil.copytree(V1 / folder, folder)
    ovkd(f"predict a.bmp {ASK} --model folder")
    Path("folder").rename("renamed")
    Path("renamed/notes.txt").write_text("from Ana")
    ovkd(f"predict a.bmp {ASK} --model renamed --resume")
    weights = {key: tensor.clone() for key, tensor in load_file("renamed/model.safetensors").items()}
    next(tensor for key, tensor in weights.items() if key.endswith(".bias")).add_(1)
    save_file(weights, "renamed/model.safetensors")
    with pytest.raises(SystemExit, match="made with another model"):
        ovkd(f"predict a.bmp {ASK} --model renamed --resume")


def test_later_images_keep_the_skeleton_that_the_first_ones_looks_chose(ovkd, inputs, small, monkeypatch):
    for skeleton, images in (("fish", "a.bmp"), ("bird", "a.bmp b.bmp")):
        monkeypatch.setattr(small, "_usual", {})
        monkeypatch.setattr(predictor_module, "skeleton_by_looks", lambda *_, title=skeleton: named_skeletons()[title])
        ovkd(f"predict {images} --species blorp --boxes boxes.json --out out --no-pictures --resume")
    assert Poses.load("out/b.json").names == list(named_skeletons()["fish"].names)


@pytest.mark.parametrize(("source", "stored"), [("cat.png", "cat.json"), ("clip.mp4", "clip.jsonl")])
def test_a_result_that_does_not_record_what_made_it_is_left_whole(ovkd, inputs, source, stored):
    shutil.copy(V1 / "cat.png", ".")
    Path("out").mkdir()
    shutil.copy(V1 / stored, "out")
    with pytest.raises(SystemExit, match="doesn't record its input and model"):
        ovkd(f"predict {source} --species cat --keypoints nose --out out --resume")
    assert contents() == {f"out/{stored}": (V1 / stored).read_bytes()}


def test_tables_of_one_video_are_all_smoothed_alike(ovkd, inputs, small, monkeypatch):
    ovkd(f"predict clip.mp4 {ASK}")
    predicted = [poses.record() for poses in read_poses("out/clip.jsonl")]
    monkeypatch.setattr(small, "predict_video", None)
    with pytest.raises(SystemExit, match="--smooth 1, not 3"):
        ovkd(f"predict clip.mp4 {ASK} --resume --smooth 3 --format h5")
    ovkd(f"predict clip.mp4 {ASK} --resume --smooth 3 --format h5 --overwrite")
    ovkd(f"predict clip.mp4 {ASK} --resume --smooth 3 --format dlc")
    assert sorted(contents()) == ["out/clip.dlc.csv", "out/clip.jsonl", "out/dlc_h5/clip.h5"]
    assert [poses.record() for poses in read_poses("out/clip.jsonl")] == predicted


def test_a_table_is_not_left_without_an_added_image(ovkd, inputs):
    ovkd(f"predict a.bmp {ASK} --format csv")
    with pytest.raises(SystemExit, match=r"all_images\.csv\. Add --overwrite"):
        ovkd(f"predict a.bmp b.bmp {ASK} --resume")
    ovkd(f"predict a.bmp b.bmp {ASK} --resume --overwrite --format csv")
    assert Path("out/all_images.csv").read_text().count("b.bmp") == 2


def test_a_missing_picture_is_drawn_without_touching_the_points(ovkd, inputs):
    ovkd(f"predict a.bmp {ASK}")
    corrected = json.dumps(toy.read("out/a.json") | {"note": "checked"})
    Path("out/a.json").write_text(corrected)
    ovkd(f"predict a.bmp {ASK} --resume --heatmaps")
    assert Path("out/a.heatmaps.jpg").exists() and Path("out/a.json").read_text() == corrected


def test_damage_is_reported_again_on_resuming(ovkd, inputs):
    noise = np.random.default_rng(0).integers(0, 255, (60, 48, 64, 3), np.uint8)
    whole = Path(toy.write_clip("clip.mp4", noise)).read_bytes()
    Path("clip.mp4").write_bytes(whole[: len(whole) // 2])
    Path("boxes.json").write_text('{"clip.mp4": []}')
    for option in ("", "--resume"):
        with pytest.raises(SystemExit, match=r"clip\.mp4 is .*damaged"):
            ovkd(f"predict clip.mp4 {ASK} {option}")
    assert 0 < len(list(read_poses("out/clip.jsonl"))) < 60 and Path("out/clip.csv").exists()


def test_a_second_run_into_the_same_folder_is_refused(ovkd, inputs, small, monkeypatch):
    def with_an_intruder(*arguments, **options):
        monkeypatch.setattr(small, "predict_video", predict_video)
        for poses in predict_video(*arguments, **options):
            yield poses
            with pytest.raises(SystemExit, match="Another run is writing to"):
                ovkd(f"predict clip.mp4 {ASK} --overwrite --out {Path('out').absolute()}")

    predict_video = small.predict_video
    monkeypatch.setattr(small, "predict_video", with_an_intruder)
    ovkd(f"predict clip.mp4 {ASK}")
    assert [poses.frame for poses in read_poses("out/clip.jsonl")] == [0, 1, 2]


def test_overwriting_leaves_no_file_of_the_old_result(ovkd, inputs):
    ovkd(f"predict a.bmp clip.mp4 {ASK.removesuffix('--no-pictures')} --heatmaps --format csv dlc h5 sleap coco")
    ovkd(f"predict a.bmp clip.mp4 {ASK} --overwrite --format dlc")
    assert sorted(contents()) == ["out/a.json", "out/all_images.dlc.csv", "out/clip.dlc.csv", "out/clip.jsonl"]


def test_overwriting_spares_a_persons_work(ovkd, inputs, capsys):
    ovkd(f"predict clip.mp4 {ASK} --format sleap")
    labels = sleap_io.load_slp("out/clip.slp")
    labels[0].instances.append(sleap_io.Instance.from_numpy(np.ones((2, 2)), labels.skeletons[0]))
    labels.save("out/clip.slp")
    Path("out/clip.csv").write_text("dose,weight\n0.5,21\n")
    before = contents()
    ovkd(f"predict clip.mp4 {ASK} --overwrite --format dlc")
    assert all(contents()[path] == before[path] for path in ("out/clip.slp", "out/clip.csv"))
    assert "your own work: clip.csv, clip.slp" in capsys.readouterr().out


def test_an_interrupted_overwrite_leaves_the_old_result_whole(ovkd, inputs, interrupt):
    ovkd(f"predict clip.mp4 {ASK}")
    before, again = contents(), f"predict clip.mp4 {ASK} --overwrite --keypoints chin --format csv"
    interrupt(again)
    assert contents().items() > before.items()
    ovkd(f"{again} --resume")
    assert sorted(contents()) == ["out/clip.csv", "out/clip.jsonl"] and "nose" not in Path("out/clip.csv").read_text()
