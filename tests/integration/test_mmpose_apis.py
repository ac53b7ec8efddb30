from pathlib import Path

import cv2
import mmpose
import numpy as np
import pytest
import torch
from mmengine import Config
from mmpose.apis import MMPoseInferencer, inference_topdown, init_model

import toy
from ovkd_mmpose import InputError, set_prompts

CAT = toy.SKELETONS["cat"]
BOX = [14, 8, 74, 64]


@pytest.fixture
def model(trained):
    return init_model(trained.config, trained.checkpoint, device="cpu")


@pytest.fixture
def photo(dots):
    return str(dots / "images/2000.png")


@pytest.fixture
def truth(dots):
    return np.reshape(toy.read(dots / "test.json")["annotations"][0]["keypoints"], (-1, 3))[:, :2]


def find(model, photo, names, boxes=(BOX,)):
    set_prompts(model, species="cat", keypoints=names)
    return np.concatenate([r.pred_instances.keypoints for r in inference_topdown(model, photo, list(boxes))])


def test_points_land_on_their_dots(model, photo, truth):
    np.testing.assert_allclose(find(model, photo, CAT)[0], truth, atol=3)
    np.testing.assert_allclose(find(model, photo, ["tail"])[0], truth[3:], atol=3)


def test_order_spelling_and_repeats_change_nothing(model, photo):
    expected = find(model, photo, CAT)[:, [3, 2, 1, 0, 1]]
    np.testing.assert_equal(find(model, photo, ["Tail", "R_Eye", "lefteye", "nose", "left_eye"]), expected)
    assert model.dataset_meta["keypoint_id2name"][1] == "R_Eye"


def test_boxes_together_equal_boxes_alone(model, photo):
    boxes = [BOX, [0, 0, 96, 72], [10, 4, 80, 66]]
    alone = np.concatenate([find(model, photo, CAT, [box]) for box in boxes])
    np.testing.assert_allclose(find(model, photo, CAT, boxes), alone, atol=1e-3)


def test_the_flip_test_averages_with_the_mirrored_names_heatmaps(model, photo):
    def heatmaps(picture, names, box):
        set_prompts(model, species="cat", keypoints=names)
        return inference_topdown(model, picture, [box])[0].pred_fields.heatmaps

    picture = cv2.imread(photo)
    model.test_cfg["output_heatmaps"] = True
    plain = heatmaps(picture, ["left eye", "nose"], BOX)
    mirrored = heatmaps(picture[:, ::-1].copy(), ["right eye", "nose"], [95 - 74, 8, 95 - 14, 64])
    model.test_cfg["flip_test"] = True
    expected = (plain + mirrored.flip(-1)) / 2
    torch.testing.assert_close(heatmaps(picture, ["left eye", "nose"], BOX), expected, atol=0.02, rtol=0)


def test_the_flip_test_leaves_a_name_of_unknown_side_alone(model, photo):
    plain = find(model, photo, ["marker3", "nose"])
    model.test_cfg["flip_test"] = True
    assert (find(model, photo, ["marker3", "nose"]) == plain).all(axis=-1).tolist() == [[True, False]]


def test_prompts_are_encoded_once_until_the_weights_can_change(model, photo):
    calls = []
    model.head.keypoint_adapter.register_forward_hook(lambda *_: calls.append(1))
    for names in (CAT, CAT[::-1], CAT):
        find(model, photo, names, [BOX, BOX])
    assert len(calls) == 1
    model.load_state_dict(model.state_dict())
    find(model, photo, CAT)
    find(model.train().eval(), photo, CAT)
    assert len(calls) == 3


def test_the_inferencer_predicts_and_draws(trained, photo, truth):
    inferencer = MMPoseInferencer(trained.config, trained.checkpoint, device="cpu", det_model="whole_image")
    set_prompts(inferencer, species="cat", keypoints=CAT, skeleton=[("Nose", "tail")])
    result = next(inferencer(photo, return_vis=True, kpt_thr=0.05, radius=2))
    points = np.array(result["predictions"][0][0]["keypoints"])
    np.testing.assert_allclose(points, truth, atol=5)
    x, y = points[2].round().astype(int)
    assert result["visualization"][0][y, x].tolist() == [255, 128, 0]  # the colour of the right side


def test_mistakes_name_the_fix(model, trained, photo):
    with pytest.raises(InputError, match="set_prompts"):
        inference_topdown(model, photo)
    with pytest.raises(InputError, match=r"list of names, such as \['nose', 'tail'\]"):
        set_prompts(model, species="cat", keypoints="nose, tail")
    with pytest.raises(InputError, match="has no keypoint 0"):
        set_prompts(model, species="cat", keypoints=CAT, skeleton=[(0, 1)])
    with pytest.raises(InputError, match="load a KDSM checkpoint"):
        find(init_model(trained.config, device="cpu"), photo, CAT)


@pytest.mark.parametrize("head", [toy.BASELINE, toy.KDSM | dict(embed_dim=8), toy.KDSM | dict(channel_embedding=False)])
def test_a_checkpoint_of_another_head_is_refused(trained, head):
    cfg = Config.fromfile(trained.config)
    cfg.model.head = head
    with pytest.raises(InputError, match="another model than the config"):
        init_model(cfg, trained.checkpoint, device="cpu")


def test_a_stock_model_runs_in_the_same_process(model, photo):
    before = find(model, photo, CAT)
    configs = Path(mmpose.__file__).parent / ".mim/configs"
    stock = init_model(str(next(configs.rglob("td-hm_res50_8xb64-210e_ap10k-256x256.py"))), device="cpu")
    assert inference_topdown(stock, photo)[0].pred_instances.keypoints.shape == (1, 17, 2)
    with pytest.raises(InputError, match="takes no prompts"):
        set_prompts(stock, species="cat", keypoints=CAT)
    np.testing.assert_equal(find(model, photo, CAT), before)
