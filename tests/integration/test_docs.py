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
from ovkd_mmpose.io.images import SAMPLE_PHOTO
from ovkd_mmpose.vocabulary.skeletons import load_skeleton

PAGES = [
    toy.ROOT / "README.md",
    *sorted((toy.ROOT / "docs").glob("*.md")),
    toy.ROOT / "ovkd_mmpose/weights/MODEL_CARD.md",
]


def blocks(language):
    return [block for page in PAGES for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.S)]


@pytest.fixture
def photos(small, tmp_path, monkeypatch):
    """A folder with the photos that the docs name. The default model is loaded only once."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "photos").mkdir()
    for path in ("cat.jpg", "photos/cat.jpg"):
        shutil.copy(SAMPLE_PHOTO, path)
    for module in (ovkd_mmpose, cli.predict):
        monkeypatch.setattr(module, "Predictor", lambda *_: small)


@pytest.mark.parametrize("snippet", blocks("python"), ids=lambda _: "snippet")
def test_python_snippets_find_the_nose(snippet, photos):
    names = {}
    exec(snippet, names)
    points = names["poses"].keypoints if "poses" in names else names["points"]
    np.testing.assert_allclose(np.reshape(points, (-1, 2))[0], toy.CAT["nose"], atol=toy.NEAR)


def test_the_ovkd_commands_run(photos, capsys):
    for line in re.findall(r"^ovkd (.*)", "".join(blocks("bash")), re.M):
        words, _, file = line.partition(" > ")
        cli.main(shlex.split(words, comments=True) + ["--overwrite"] * ("--out" in words))
        printed = capsys.readouterr().out
        if file:
            Path(file).write_text(printed)
    sizes = {path.parent.name: len(ovkd_mmpose.Poses.load(path).names) for path in Path().glob("*/cat.json")}
    assert sizes.items() >= dict(results=20, more=3, mine=11).items()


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
