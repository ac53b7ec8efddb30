import pytest

from ovkd_mmpose import InputError
from ovkd_mmpose.vocabulary import Prompts, can_mirror, mirror_name, normalize_name, side_of

SPELLINGS = {
    "left front paw": ["L_F_Paw", "left_front_paw", "leftFrontPaw", "Left front paw ", "LF paw", "frontpawL"],
    "left ear": ["leftear", "LEFT_EAR", "earL", "Ear-Left", "LEar", "left\u00a0ear"],
    "tail base": ["tailbase", "TailBase"],
    "left ankle": ["Ankle_Left "],
    "right back paw": ["R_B_Paw"],
    "left foreleg 1": ["forelegL1"],
    "forehead": ["Forehead"],
    "heart": ["heart"],
    "outer corner of left eye": ["Outer corner of left eye"],
    "marker 3": ["marker3"],
    "œil gauche": ["Œil_gauche"],
}


@pytest.mark.parametrize(("name", "spellings"), SPELLINGS.items())
def test_spellings_are_one_name(name, spellings):
    assert {normalize_name(spelling) for spelling in [name, *spellings]} == {name}
    assert mirror_name(mirror_name(name)) == name


@pytest.mark.parametrize(
    ("name", "mirrored"),
    [
        ("L_Eye", "right eye"),
        ("left corner of right eye", "right corner of left eye"),
        ("nose", "nose"),
        ("bright spot", "bright spot"),
        ("cleft", "cleft"),
    ],
)
def test_mirror_swaps_whole_words(name, mirrored):
    assert mirror_name(name) == mirrored


@pytest.mark.parametrize("name", ["marker3", "paw 2", "wing_A", "near hock", "linkes Auge", "7"])
def test_a_name_of_unknown_side_stops_mirroring(name):
    known = ["nose", "left marker", "spine2", "where the neck", "front of dorsal fin"]
    assert can_mirror(known)
    assert not can_mirror([*known, name])


@pytest.mark.parametrize(
    "name", ["vertebra L1", "wing vein L3", "vein_R2", "L4 spinous process", "lumbarL5", "spine L 2", "L5-S1", "L1"]
)
def test_the_letter_of_a_code_is_no_side(name):
    assert side_of(name) is None and not can_mirror([name])
    assert mirror_name(name) == normalize_name(name) == normalize_name(normalize_name(name))


@pytest.mark.parametrize(
    ("name", "mirrored"),
    [
        ("left wing vein L3", "right wing vein l 3"),
        ("vein L3 R", "left vein l 3"),
        ("hindlegR2", "left hindleg 2"),
        ("L1_tarsus", "right 1 tarsus"),
    ],
)
def test_a_real_side_beside_a_number_is_mirrored(name, mirrored):
    assert mirror_name(name) == mirrored


def test_prompts_follow_the_papers_template_and_keep_the_users_spelling():
    prompts = Prompts("Polar_Bear", ("L_Eye", "{nose}"))
    assert prompts.texts == (
        "The left eye of a polar bear in the photo.",
        "The {nose} of a polar bear in the photo.",
    )
    assert prompts.names == ("L_Eye", "{nose}")


@pytest.mark.parametrize(
    ("species", "names", "message"),
    [(" ", ("nose",), "species"), ("cow", (), "at least one"), ("cow", ("nose", "_"), "Keypoint 2")],
)
def test_empty_prompts_are_refused(species, names, message):
    with pytest.raises(InputError, match=message):
        Prompts(species, names)


def test_the_asked_species_in_a_name_can_be_read_as_any_animal():
    asked = Prompts("Okapi", ("nose of the okapi", "an okapi's tail", "the okapiform spot"), "{keypoint}")
    assert asked.texts_of_any_animal == ("nose of the animal", "the animal's tail", "the okapiform spot")
    assert Prompts("face", ("top of the face",), "{keypoint}").texts_of_any_animal == ("top of the face",)
