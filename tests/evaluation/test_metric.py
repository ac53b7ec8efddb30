import json

import numpy as np
import pytest

import toy
from ovkd_mmpose import InputError
from ovkd_mmpose.evaluation import OpenVocabPCK
from ovkd_mmpose.vocabulary import Prompts

NAMES = ("nose", "L_Eye", "tail")


def sample(errors, species="cat", supercategory="body", box=(0, 0, 100, 50), id_=1):
    """An instance whose points are off by `errors` pixels; None is an unlabelled point."""
    predicted = np.array([[(0, 999 if error is None else error) for error in errors]], dtype=float)
    return dict(
        id=id_,
        img_id=id_,
        category_id=len(species),
        supercategory=supercategory,
        prompts=Prompts(species, NAMES[: len(errors)]),
        annotated_box=np.array(box, dtype=float),
        annotated_size=(200, 200),
        gt_instances=dict(keypoints=0 * predicted, keypoints_visible=np.array([[e is not None for e in errors]])),
        pred_instances=dict(keypoints=predicted, keypoint_scores=np.full((1, len(errors)), 0.5)),
    )


def evaluate(samples, **options):
    metric = OpenVocabPCK(**options)
    metric.process(None, samples)
    return metric.evaluate(len(samples))


def test_one_instance_by_hand():
    scores = evaluate([sample([4, 20, None])], box="annotated")
    expected = {
        "PCK@0.05": 0.5,
        "PCK@0.1": 0.5,
        "PCK@0.2": 0.5,
        "NME": 0.12,
        "EPE": 12,
        "AUC": (19 + 15) / 40,
    }
    assert scores == pytest.approx(expected | {f"body/{name}": value for name, value in expected.items()})


@pytest.mark.parametrize(("box", "side"), [((0, 0, 100, 50), 99), ((150, 0, 300, 30), 49), ((-20, 0, 60, 9), 79)])
def test_pomnets_box_is_clipped_and_a_pixel_shorter(box, side):
    assert evaluate([sample([10], box=box)])["NME"] == pytest.approx(10 / side)


@pytest.mark.parametrize(
    ("average", "overall", "body"),
    [
        ("instance", 2.5 / 4, 2 / 3),
        ("category", 1.5 / 3, 1 / 2),
        ("supercategory", (2 / 3 + 1 / 2) / 2, 2 / 3),
    ],
)
def test_averaging_over_mixed_skeletons(average, overall, body):
    samples = [
        sample([0, 0, 0]),
        sample([0, None, 0]),
        sample([50], "horse"),
        sample([0, 50], "cat face", "face"),
    ]
    scores = evaluate(samples, average=average)
    assert [scores[key] for key in ("PCK@0.2", "body/PCK@0.2", "face/PCK@0.2")] == pytest.approx([overall, body, 0.5])


def test_a_subset_of_keypoints_by_name():
    samples = [sample([0, 50, 0]), sample([50, 0, 0]), sample([50], "horse")]
    assert evaluate(samples, keypoints=["left eye", "Tail"])["PCK@0.2"] == 0.75
    with pytest.raises(InputError, match=r"No category has the keypoints \['wing'\]"):
        evaluate(samples, keypoints=["nose", "wing"])


def test_an_unknown_option_value_is_refused():
    with pytest.raises(InputError, match="average is one of"):
        OpenVocabPCK(average="species")


def test_results_are_saved_with_each_category(tmp_path):
    evaluate([sample([3, 50], id_=7), sample([0], "horse", id_=8)], outfile_prefix=str(tmp_path / "new/run"))
    assert toy.read(tmp_path / "new/run.keypoints.json")[0] == dict(
        id=7, image_id=7, category_id=3, keypoints=[0, 3, 0.5, 0, 50, 0.5], score=0.5
    )
    categories = toy.read(tmp_path / "new/run.scores.json")["categories"]
    assert [(row["name"], row["scores"]["PCK@0.1"]) for row in categories] == [("cat", 0.5), ("horse", 1.0)]


def test_splits_gather_into_the_papers_table(tmp_path, script, capsys):
    evaluate([sample([0, 50]), sample([0], "cat face", "face")], outfile_prefix=str(tmp_path / "1"))
    evaluate([sample([50, 50])], outfile_prefix=str(tmp_path / "2"))
    first, second = tmp_path / "1.scores.json", tmp_path / "2.scores.json"
    capsys.readouterr()
    script("tools/gather_splits.py", first, second)
    rows = [line.replace("|", " ").split() for line in capsys.readouterr().out.splitlines()]
    assert rows[0] == ["PCK@0.2", "Split1", "Split2", "Mean"]
    assert rows[2:] == [
        ["body", "50.00", "0.00", "25.00"],
        ["face", "100.00", "-", "100.00"],
        ["overall", "75.00", "0.00", "37.50"],
    ]

    evaluate([sample([0])], box="annotated", outfile_prefix=str(tmp_path / "2"))
    with pytest.raises(SystemExit, match="different options"):
        script("tools/gather_splits.py", first, second)
    second.write_text(json.dumps(toy.read(first) | {"format_version": 2}))
    with pytest.raises(SystemExit, match="format version 2"):
        script("tools/gather_splits.py", first, second)
