import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import toy
from ovkd_mmpose.visualization.poses import color_of


def test_every_problem_is_reported_in_one_pass(ovkd, dots, capsys):
    shutil.copytree(dots / "images", "images")
    coco = toy.read(dots / "test.json")
    for name in ("2000", "2001", "2007"):
        Path(f"images/{name}.png").unlink()
    Path("images/2008.png").write_text("broken")
    coco["images"][9]["width"] = 50
    coco["annotations"][2]["keypoints"] = [1, 2, 2]
    coco["annotations"][3]["keypoints"][0] = 500
    coco["annotations"][4]["image_id"] = 5
    coco["categories"][2]["keypoints"] = ["left eye", "tail", "Tail", "nose"]
    Path("labels.json").write_text(json.dumps(coco))
    with pytest.raises(SystemExit, match="7 of the 9 problems"):
        ovkd("check labels.json")
    printed = capsys.readouterr().out
    expected = ["of cat: 2", "of hen: 1", "Can't read the image", "labelled at 50 x 72", "3 keypoint values"]
    expected += ['"nose" is outside', "image_id 5", '2 keypoints that read as "tail"', 'and no "right eye"']
    assert [text for text in expected if text not in printed] == []
    assert Path("contact_sheet.jpg").exists()


def test_the_sheet_has_each_point_on_its_dot_and_replaces_no_file(ovkd, dots, capsys):
    Path("contact_sheet.jpg").write_text("mine")
    ovkd(f"check {dots / 'test.json'}")
    assert "No problems" in capsys.readouterr().out and Path("contact_sheet.jpg").read_text() == "mine"
    tile = toy.read_image("contact_sheet-2.jpg")[20:276, :256].astype(int)
    left_eye = np.argwhere(np.abs(tile - color_of(1)).max(axis=2) < 40).mean(axis=0)
    green_dot = np.argwhere(np.abs(tile - (0, 255, 0)).max(axis=2) < 30).mean(axis=0)
    np.testing.assert_allclose(left_eye, green_dot, atol=4)


def test_what_a_config_leaves_out_is_a_warning(ovkd, capsys):
    project = toy.write_deeplabcut(Path("project"), 2)
    (project / "config.yaml").write_text("scorer: me\nbodyparts: [marker1]\n")
    ovkd("check project")
    printed = capsys.readouterr().out
    assert "warning: Left out" in printed and "marker2" in printed and "2 animals in 2 images" in printed
