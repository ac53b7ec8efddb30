import os
import re
import shlex
import shutil
from pathlib import Path

import numpy as np
import pytest

import ovkd_mmpose
import toy
from ovkd_mmpose import cli
from ovkd_mmpose.datasets import OpenVocabDataset
from ovkd_mmpose.inference.exporting import Parity
from ovkd_mmpose.io.images import SAMPLE_PHOTO
from ovkd_mmpose.vocabulary.skeletons import load_skeleton

PAGES = [
    toy.ROOT / "README.md",
    *sorted((toy.ROOT / "docs").glob("*.md")),
    toy.ROOT / "ovkd_mmpose/weights/MODEL_CARD.md",
]


def blocks(language, pages=PAGES):
    return [block for page in pages for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.S)]


@pytest.fixture
def photos(ovkd, exported, adapted, monkeypatch):
    """A folder with the files that the docs name. The two slow commands hand out what other tests have made."""
    shutil.copy(SAMPLE_PHOTO, "cat.jpg")
    Path("videos").mkdir()
    toy.write_clip("videos/mouse.mp4", [image for image, _ in toy.cat_frames(2)])
    toy.write_deeplabcut(Path("my_project"), 3)
    shutil.copytree(exported, "exported", copy_function=os.link)
    monkeypatch.setattr(cli.export, "export", lambda *_, **__: Parity(0, 0))
    monkeypatch.setattr(
        cli.adapt, "adapt", lambda _, out, *__: shutil.copytree(adapted.folder, out) and adapted.accuracy
    )


@pytest.mark.parametrize("snippet", [b for b in blocks("python") if "movement" not in b], ids=lambda _: "snippet")
def test_python_snippets_find_the_nose(snippet, photos):
    names = {}
    exec(snippet.replace('species="mouse"', 'species="cat"'), names)  # the clip that stands in shows a cat
    points = names["poses"].keypoints if "poses" in names else names["points"]
    nose = list(toy.cat_frames(2))[1][1] if "predict_video" in snippet else toy.CAT["nose"]
    np.testing.assert_allclose(np.reshape(points, (-1, 2))[0], nose, atol=toy.NEAR)


@pytest.mark.parametrize("page", [p for p in PAGES if re.search(r"^ovkd ", p.read_text(), re.M)], ids=lambda p: p.name)
def test_the_ovkd_commands_run(page, photos, capsys):
    for line in re.findall(r"^ovkd (.*)", "".join(blocks("bash", [page])), re.M):
        words, _, file = line.partition(" > ")
        cli.main(shlex.split(words, comments=True))
        printed = capsys.readouterr().out
        assert printed
        if file:
            Path(file).write_text(printed)
    if page.name == "prediction.md":
        sizes = {path.parent.name: len(ovkd_mmpose.Poses.load(path).names) for path in Path().glob("*/cat.json")}
        assert sizes == dict(results=25, more=3, mine=12)
    if page.name == "tutorial.md":
        pytest.importorskip("movement")
        names = {}
        exec(*blocks("python", [page]), names)
        nose = names["mouse"].position.loc[:, :, "marker1"].squeeze()
        np.testing.assert_allclose(nose, [nose for _, nose in toy.cat_frames(2)], atol=8)


def test_the_example_skeleton_loads(tmp_path):
    (tmp_path / "mine.yaml").write_text(*blocks("yaml"))
    assert load_skeleton(tmp_path / "mine.yaml").edges == ((0, 1), (1, 2))


def test_the_example_annotation_file_loads(tmp_path):
    (example,) = blocks("json")
    (tmp_path / "cow.jpg").touch()
    (tmp_path / "labels.json").write_text(example)
    sample = OpenVocabDataset("labels.json", data_root=str(tmp_path), test_mode=True)[0]
    assert sample["keypoints_visible"].tolist() == [[1, 0]]


def test_the_hold_out_commands_run(tmp_path, monkeypatch, script):
    monkeypatch.chdir(tmp_path)
    toy.write_dots(tmp_path, "labels.json", toy.SKELETONS, per_species=5, seed=0)
    commands = re.findall(r"mim run ovkd_mmpose hold_out (labels.json.*)", "".join(blocks("bash")))
    for arguments in commands:
        script("tools/hold_out.py", *shlex.split(arguments))
    sizes = {path.stem: len(toy.read(path)["annotations"]) for path in tmp_path.glob("splits/*_test.json")}
    assert sizes == dict(species_test=10, named_test=10, keypoints_test=4, images_test=4)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        headings = re.findall(r"^#+ (.*)", (page.parent / (file or page.name)).read_text(errors="ignore"), re.M)
        assert not anchor or anchor in [h.lower().replace(" ", "-").replace("'", "") for h in headings], (file, anchor)
