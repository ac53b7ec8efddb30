from dataclasses import replace
from itertools import combinations

import numpy as np

from ovkd_mmpose import Poses, draw_heatmaps, draw_poses
from ovkd_mmpose.visualization.labels import LabelPlacer

BLACK = np.zeros((100, 300, 3), np.uint8)  # drawn at three times its size
POINTS = np.array([[[40.0, 20.0], [250.0, 80.0]]])
POSES = Poses("cat", ["nose", "$tail\n{é}"], POINTS, np.array([[0.9, 0.1]]), np.array([[2.0, 2, 297, 97]]), ((0, 1),))


def test_points_are_drawn_in_their_place_unless_they_score_low():
    default, everything = (np.asarray(draw_poses(BLACK, POSES, *limit)) for limit in ((), (0,)))
    assert default.shape == (300, 900, 3)
    assert default[61, 121].max() == everything[241, 751].max() == 255
    assert not default[120:280, 400:880].any()
    assert everything[151, 436].min() > 200  # the middle of the edge
    assert not BLACK.any()


def test_crowded_labels_stay_apart_and_inside():
    points = np.random.default_rng(0).uniform(0, 150, (20, 2))
    placer = LabelPlacer((900, 600), points + 200, 16)
    boxes = [placer.place(point + 200, "left front paw") for point in points]
    assert all((np.minimum(a[2:], b[2:]) <= np.maximum(a[:2], b[:2])).any() for a, b in combinations(boxes, 2))
    assert LabelPlacer((900, 600), points[:1], 16).place(np.zeros(2), "left front paw").min() >= 0


def test_a_heatmap_glows_where_its_peak_is():
    maps = np.zeros((1, 2, 10, 10), np.float32)
    maps[0, 0, 2, 7] = maps[0, 1, 5, 5] = 1
    poses = replace(POSES, heatmaps=maps, heatmap_boxes=np.array([[100.0, 0, 200, 100]]))
    tiles = np.asarray(draw_heatmaps(BLACK, poses))[24:].sum(axis=2)
    np.testing.assert_allclose(np.unravel_index(tiles.argmax(), tiles.shape), (0.25 * 260, 0.75 * 260), atol=2)
    assert tiles[:, 260:].max() < tiles.max() / 3
