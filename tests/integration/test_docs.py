import re
import shlex

import numpy as np
import pytest

import toy
from ovkd_mmpose.datasets import OpenVocabDataset

PAGES = [toy.ROOT / "README.md", *sorted((toy.ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [block for page in PAGES for block in re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.S)]


@pytest.mark.parametrize("snippet", blocks("python"), ids=lambda _: "snippet")
def test_python_snippets_find_the_nose(snippet, trained, dots, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cow = toy.read(dots / "test.json")["annotations"][-1]
    names = vars(trained) | dict(photo=str(dots / f"images/{cow['image_id']}.png"), box=[14, 8, 74, 64])
    exec(snippet.replace("tail base", "tail"), names)
    np.testing.assert_allclose(np.reshape(names["points"], (3, 2))[0], cow["keypoints"][9:11], atol=5)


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
        headings = re.findall(r"^#+ (.*)", (page.parent / (file or page.name)).read_text(), re.M)
        assert not anchor or anchor in [h.lower().replace(" ", "-").replace("'", "") for h in headings], (file, anchor)
