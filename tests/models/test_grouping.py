import numpy as np
import pytest

from ovkd_mmpose import InputError
from ovkd_mmpose.models.grouping import cluster, conflicts, pick_channels, renumber_like

NAMES = ["left eye", "right eye", "nose", "snout", "tail"]
SKELETONS = [["left eye", "right eye", "nose", "tail"], ["snout", "tail"]]
EMBEDDINGS = np.array([[0.0], [0.1], [5.0], [6.0], [20.0]])


def test_plain_kmeans_merges_the_eyes_and_ours_merges_the_synonyms():
    left, right, nose, snout, _ = cluster(EMBEDDINGS, 4)
    assert left == right
    assert nose != snout
    left, right, nose, snout, tail = cluster(EMBEDDINGS, 4, conflicts(NAMES, SKELETONS))
    assert nose == snout
    assert {left, right, nose, tail} == {0, 1, 2, 3}


def test_opposite_sides_clash_across_species():
    clash = conflicts(["left paw", "right foot", "left foot"], [["left paw"], ["right foot"], ["left foot"]])
    assert clash.tolist() == [[False, True, False], [True, False, True], [False, True, False]]


@pytest.mark.parametrize("seed", range(5))
def test_no_skeleton_ever_shares_a_group(seed):
    rng = np.random.default_rng(seed)
    names = [f"point {index}" for index in range(60)]
    skeletons = [rng.choice(60, size=10, replace=False) for _ in range(8)]
    labels = cluster(rng.normal(size=(60, 8)), 30, conflicts(names, [[names[i] for i in s] for s in skeletons]))
    assert set(labels) == set(range(30))
    assert all(len(set(labels[skeleton])) == 10 for skeleton in skeletons)


def test_too_few_groups_for_a_skeleton_is_an_error():
    with pytest.raises(InputError, match="takes 4 groups"):
        cluster(EMBEDDINGS, 3, conflicts(NAMES, SKELETONS))


def test_new_groups_keep_the_channels_of_known_names():
    groups = renumber_like({"beak": 0, "nose": 1, "tail": 2}, {"nose": 0, "tail": 1, "fin": 2}, num_groups=3)
    assert groups == {"nose": 0, "tail": 1, "beak": 2}


def test_one_to_one_picks_the_best_total_where_argmax_collides():
    logits = np.array([[5.0, 4.0, 0.0], [4.9, 0.0, 1.0]])
    assert pick_channels(logits, one_to_one=False).tolist() == [0, 0]
    assert pick_channels(logits, one_to_one=True).tolist() == [1, 0]
