from random import Random

import pytest
import yaml

import toy
from ovkd_mmpose import InputError
from ovkd_mmpose.datasets import WordingDataset
from ovkd_mmpose.datasets.words.dataset import meanings
from ovkd_mmpose.datasets.words.negatives import written_negatives
from ovkd_mmpose.datasets.words.patterns import expand
from ovkd_mmpose.datasets.words.spelling import glued, mistyped, respelt
from ovkd_mmpose.datasets.words.wordings import wordings
from ovkd_mmpose.vocabulary import mirror_name, normalize_name, side_of

TAUGHT = yaml.safe_load((toy.ROOT / "configs/_base_/taught.yaml").read_bytes())["taught"]


def texts(name):
    return {text for group in wordings()[name] for text in group}


@pytest.fixture(scope="module")
def meant():
    return meanings(TAUGHT["names"])


def test_patterns_expand():
    assert expand("{left|} ear {tip|{inner|outer} base}") == [
        *("ear inner base", "ear outer base", "ear tip"),
        *("left ear inner base", "left ear outer base", "left ear tip"),
    ]


def test_every_wording_keeps_its_side_and_is_plain_text():
    for name in wordings():
        assert not set("".join(texts(name))) & set('{}|$@"'), name
        if side_of(name):
            assert {side_of(text) for text in texts(name)} == {side_of(name)}, name
            assert texts(mirror_name(name)) == set(map(mirror_name, texts(name)))


def test_the_benchmarks_paraphrases_are_not_trained():
    held = yaml.safe_load((toy.ROOT / "benchmarks/paraphrases.yaml").read_bytes())
    trained = set(wordings()).union(*map(texts, wordings()))
    assert not trained & {normalize_name(text) for group in held.values() for text in group}


def test_wordings_are_keyed_by_exactly_the_taught_names():
    assert set(wordings()) == set(TAUGHT["names"])
    assert min(len(texts(name)) for name in wordings()) >= 15


def test_a_name_or_synonym_means_nothing_else(meant):
    own = {name: name for name in TAUGHT["names"]} | TAUGHT["synonyms"]
    assert {text: meant[text] for text in own} == {text: (name,) for text, name in own.items()}


@pytest.mark.parametrize(
    ("label", "names"),
    [
        ("forepaw_L", {"left front paw"}),
        ("RH paw", {"right back paw"}),
        ("forelegR4", {"right front leg tip"}),
        ("tip of the ear", {"ear tip"}),
        ("tail2", {"front of tail", "middle of tail"}),
        ("mandible", {"lower jaw"}),  # though "left mandible" is an insect's
    ],
)
def test_labels_are_listed_under_their_names(meant, label, names):
    assert set(meant[normalize_name(label)]) == names


def test_no_negative_is_a_wording(meant):
    assert not {normalize_name(text) for text in written_negatives()} & meant.keys()


def test_other_spellings_change_one_word():
    rng = Random(0)
    assert {mistyped("ear tuft", rng) for _ in range(200)} >= {"ear tft", "ear tfut", "ear tufft", "ear toft"}
    assert mistyped("ear tip", rng) == "ear tip"
    assert {respelt("right wrist", rng) for _ in range(100)} >= {"rt wrist", "rwrist"}
    assert glued("snout tip", rng) == "snouttip"


def test_the_dataset_is_the_same_each_time_and_keeps_sides(clip):
    names = ["nose", "ear tip", "left ear tip", "right ear tip"]
    dataset, again = (WordingDataset(names, str(clip), variety=0.5) for _ in range(2))
    assert dataset.examples == again.examples
    assert {tuple(item["names"]) for item in dataset} == {(), *((name,) for name in names)}
    with_left = {meant for text, meant in dataset.examples if side_of(text) == "left"}
    assert with_left == {(), ("left ear tip",)}


def test_a_name_without_wordings_is_refused(clip):
    with pytest.raises(InputError, match=r"wordings\.yaml has no words .* 'left halo'"):
        WordingDataset(["nose", "left halo"], str(clip))
