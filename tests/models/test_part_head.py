import numpy as np
import pytest
import torch
from mmengine.runner import Runner

import toy
from ovkd_mmpose import Predictor
from ovkd_mmpose.datasets.outlines import Scene
from ovkd_mmpose.inference.votes import sightings
from ovkd_mmpose.models import PartHead
from ovkd_mmpose.models.heads.kernel import KernelCodes
from ovkd_mmpose.models.scene_finder import SceneFinder

CODEC = dict(type="ProbabilityMap", input_size=(196, 140), heatmap_size=(28, 20), sigma=0.7, radius=0.1)


def test_a_map_sums_to_the_chance_that_the_part_is_meant_and_seen_and_prompts_do_not_meet():
    head = PartHead(in_channels=32, names=["nose", "left eye", "right eye"], decoder=CODEC).eval()
    features = torch.randn(1, 32, 10, 14)
    queries = head.to_query(torch.tensor([[[1, 0, 0], [0.25, 0, 0], [0, 1, 0], [0, 0, 0]]]))
    maps, visible = head.heatmaps(features, KernelCodes(queries)), head(features, KernelCodes(queries))[1].sigmoid()
    torch.testing.assert_close(maps.sum(dim=(2, 3)), visible * torch.tensor([1, 0.25, 1, 0]))
    torch.testing.assert_close(maps[0, 1], maps[0, 0] / 4)
    torch.testing.assert_close(head.heatmaps(features, KernelCodes(queries[:, 2:3]))[0, 0], maps[0, 2])


def test_the_finder_learns_every_box_with_its_kind_and_none_where_there_is_none():
    torch.manual_seed(0)
    kinds = ("dog", "human", "bird")
    boxes = np.array([[0.05, 0.5, 0.45, 0.9], [0.4, 0.1, 1.0, 0.4], [0.6, 0.6, 0.8, 0.95]], dtype=np.float32)
    scenes = [Scene(boxes, (("dog",), ("bird",), ("human",)), True, True), Scene(boxes[:0], (), True, True)]
    features, finder = torch.randn(2, 64, 8, 8), SceneFinder(64, kinds)
    optimizer = torch.optim.Adam(finder.parameters(), 5e-3)
    for _ in range(300):
        optimizer.zero_grad()
        finder.loss(features, scenes).backward()
        optimizer.step()

    def found(crop, species):
        seen = sightings(finder(features)[crop].detach().numpy(), kinds, species)
        return sorted((animal for animal in seen if animal.score > 0.5), key=lambda animal: animal.box[0])

    np.testing.assert_allclose([animal.box for animal in found(0, "animal")], boxes[:2], atol=0.04)
    assert [animal.plan for animal in found(0, "animal")] == ["mammal", "bird"]
    assert [[animal.plan for animal in found(0, name)] for name in ("wren", "person")] == [["bird"], ["human"]]
    assert found(1, "animal") == []


@pytest.mark.parametrize(
    ("species", "looks", "score"),
    [
        ("sheep", (0.1, 0.9, 0, 0), 0.8),  # a doubtful look doesn't overrule the name
        ("sheep", (0.001, 0.999, 0, 0), 0.08),
        ("sheep", (0.1, 0, 0.9, 0), 0.08),
        ("hyena", (0, 1, 0, 0), 0.8),
        ("hyena", (0, 0, 0, 1), 0),
        ("tadpole", (0, 0, 0, 1), 0.8),
        ("sheep, dog", (1, 0, 0, 0), 0.8),
        ("shark calf", (0, 0, 0, 1), 0.8),
        ("zebra mussel", (0, 0, 0, 1), 0.8),
        ("human face", (0, 0, 1, 0), 0.8),
        ("Maus", (0, 0, 1, 0), 0),
    ],
)
def test_an_animal_is_refused_only_if_it_plainly_is_of_another_kind(species, looks, score):
    votes = np.array([[0, 0, 10, 10, 0.8, *looks], [1, 0, 11, 10, 0.4, *looks]])
    (animal,) = sightings(votes, ("hoofed mammal", "dog", "human", "fish"), species)
    assert animal.score == pytest.approx(score)
    np.testing.assert_allclose(animal.box, [1 / 17, 0, 10 + 1 / 17, 10])


def test_the_shipped_config_trains_every_weight_and_a_packed_folder_predicts(dots, clip, dinov2, tmp_path, script):
    cfg = toy.shipped_config(dots, clip, dinov2)
    cfg.work_dir = str(tmp_path)
    runner = Runner.from_cfg(cfg)
    trained = {key: weight for key, weight in runner.model.named_parameters() if not key.startswith("text_encoder")}
    before = {key: weight.clone() for key, weight in trained.items()}
    runner.train()
    assert [key for key, weight in trained.items() if torch.equal(weight, before[key])] == []
    assert runner.test()["PCK@0.2"] > 0.9

    script("tools/pack_model.py", tmp_path / "epoch_1.pth", "--half", "--out", tmp_path / "packed")
    cow = toy.read(dots / "test.json")["annotations"][-1]
    photo, names = dots / f"images/{cow['image_id']}.png", [*toy.SKELETONS["cow"], "dorsal fin"]
    poses = Predictor(tmp_path / "packed").predict(photo, "cow", names, [[14, 8, 74, 64]])
    np.testing.assert_allclose(poses.keypoints[0, :4], np.reshape(cow["keypoints"], (-1, 3))[:, :2], atol=10)
    assert poses.scores[0, 4] < 0.1 < poses.scores[0, :4].mean()
