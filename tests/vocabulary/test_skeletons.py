import json

import pytest

import toy
from ovkd_mmpose import InputError
from ovkd_mmpose.inference.asking import chosen_skeleton
from ovkd_mmpose.vocabulary.skeletons import listed_skeleton, load_skeleton, named_skeletons, skeleton_file


@pytest.mark.parametrize(
    ("species", "title"),
    [
        *[("Zebra_Finch", "bird"), ("zebras", "quadruped"), ("tiger shark", "fish"), ("spider monkey", "primate")],
        *[("fruit flies", "insect"), ("fly larva", "midline"), ("mice", "rodent"), ("foxes", "quadruped")],
        *[("human face", "face"), ("face", "face"), ("cat's face", "animal_face"), ("person", "human")],
        *[("sea lion", "quadruped"), ("flying foxes", "bat"), ("guinea pig", "rodent"), ("wolf spider", "arachnid")],
        ("zebrafish adult", "fish"),
    ],
)
def test_the_last_listed_word_chooses(species, title):
    assert listed_skeleton(species).title == title


@pytest.mark.parametrize("title", named_skeletons())
def test_a_printed_skeleton_reads_back(title, tmp_path):
    (tmp_path / f"{title}.yaml").write_text(skeleton_file(title))
    assert load_skeleton(tmp_path / f"{title}.yaml") == load_skeleton(title)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "keypoints:\r\n  no: nose\r\n  1: left eye\r\n  é: tail\r\nlines:\r\n- [no, 1, é]\r\n",
        json.dumps(dict(keypoints={"no": "nose", "1": "left eye", "é": "tail"}, lines=[["no", "1", "é"]]), indent="\t"),
    ],
)
def test_files_as_people_save_them(text, encoding, tmp_path):
    (tmp_path / "mine.txt").write_bytes(text.encode(encoding))
    mine = load_skeleton(tmp_path / "mine.txt")
    assert (mine.names, mine.prompts) == (("no", "1", "é"), ("nose", "left eye", "tail"))
    assert mine.edges == ((0, 1), (1, 2))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("nose, tail", "needs `keypoints`"),
        ("keypoints: [nose]\nlines: [[nose, tail]]", "no keypoint 'tail'"),
        ("keypoints: [nose, tail]\nlines: [nose, tail]", "A line is a list"),
        ("keypoints: [nose]\nedges: []", "`edges`"),
        ("keypoints: [nose, '']", "Keypoint 2"),
        ("keypoints: [nose", "expected"),
        ("keypoints:\n  a: nose\n  a: tail", "'a' twice"),
    ],
)
def test_bad_files_name_their_fault(text, message, tmp_path):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        load_skeleton(tmp_path / "bad.yaml")


def test_keypoints_choose_among_a_skeletons_points_and_free_names_borrow_edges():
    some = chosen_skeleton(["Left Elbow", "left_shoulder"], "AP-10K")
    assert (some.names, some.edges) == (("Left Elbow", "left_shoulder"), ((1, 0),))
    assert some.prompts == ("left front wrist", "left front elbow")
    assert chosen_skeleton(["throat", "marker3", "Nose"], None).edges == ((2, 0),)
    with pytest.raises(InputError, match="quadruped"):
        chosen_skeleton(None, "quadrupet")


@toy.needs_shared
def test_ap10k_has_the_data_sets_names_and_edges():
    category = toy.read(toy.SHARED / "data/benchmarks/ap10k_sample/test_ap10k.json")["categories"][0]
    ours = load_skeleton("ap10k")
    assert list(ours.names) == category["keypoints"]
    assert {frozenset(edge) for edge in ours.edges} == {frozenset((a - 1, b - 1)) for a, b in category["skeleton"]}


def test_a_text_file_of_names(tmp_path):
    (tmp_path / "mine.txt").write_bytes('\ufeffnose\r\n\r\n"left eye";épaule,\r\n'.encode())
    assert load_skeleton(tmp_path / "mine.txt").names == ("nose", "left eye", "épaule")


@pytest.mark.parametrize(
    "text",
    [
        'name,description\nsnout,nose\nmarker3,"base of the tail: its root, that is"\nleft eye,\n',
        "Our mice\n\nPoint;Words;Notes\nsnout;nose;easy\nmarker3;base of the tail: its root, that is;\nleft eye\n",
        "id\tPrompt\tBody_Part\n1\tnose\tsnout\n2\tbase of the tail: its root, that is\tmarker3\n3\t\tleft eye\n",
    ],
)
def test_a_table_of_names_and_their_words(text, tmp_path):
    (tmp_path / "mine.csv").write_text(text)
    mine = load_skeleton(tmp_path / "mine.csv")
    assert mine.names == ("snout", "marker3", "left eye")
    assert mine.prompts == ("nose", "base of the tail: its root, that is", "left eye")


@pytest.mark.parametrize(
    "text",
    [
        "Keypoints\njoint\nleft eye\n",
        ",name\n0,joint\n1,left eye\n",
        "sep=;\njoint;\nleft eye;\n",
        "# made: today\njoint\n\nleft eye\n",
        "joint, left eye",
    ],
)
def test_headers_counters_and_comments_are_no_keypoints(text, tmp_path):
    (tmp_path / "mine.csv").write_text(text)
    assert load_skeleton(tmp_path / "mine.csv").prompts == ("joint", "left eye")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "snout,nose\nmarker3,tail base\n", "no header"),
        ("a.txt", "1\tnose\n2\ttail base\n", "no header"),
        ("a.csv", "name,side\neye,left\n", "column 'side' holds 'left'"),
        ("a.csv", "name,description\nsnout,nose, at its tip\n", "no heading holds 'at its tip'"),
        ("a.csv", "name,description\nsnout,nose\nsnout,chin\n", "'snout' twice"),
        ("a.txt", "Our own study\n\nnose\ntail\n", "may be a title"),
        ("a.txt", "snout: nose\nmarker3: tail\n", "more than a name"),
        ("a.json", '{"keypoints": {"snout": null}}', "not null"),
    ],
)
def test_a_file_that_could_mean_two_things_is_refused_by_cause(name, text, message, tmp_path):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        load_skeleton(tmp_path / name)


def test_json_may_escape_any_letter(tmp_path):
    (tmp_path / "mine.json").write_text(json.dumps({"keypoints": ["\U00020bb7 spot"]}))
    assert load_skeleton(tmp_path / "mine.json").names == ("\U00020bb7 spot",)
