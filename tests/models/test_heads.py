import pytest
import torch
from mmengine.structures import InstanceData, PixelData
from mmpose.registry import MODELS
from mmpose.structures import PoseDataSample

import toy
from ovkd_mmpose import InputError
from ovkd_mmpose.models.heads.base import prompt_counts
from ovkd_mmpose.models.layers import Attention

MASK = torch.tensor([[True, True, True], [True, True, False]])
NAMES = [("Tail", "nose", "L_Eye"), ("nose", "tail")]


def build(cfg=toy.KDSM, **options):
    torch.manual_seed(0)
    head = MODELS.build(cfg | dict(text_dim=12) | options).eval()
    torch.nn.init.normal_(head.vision_head[-1].weight)
    head.groups = {"nose": 4, "left eye": 0, "tail": 2}
    return head, torch.randn(2, 32, 8, 8), torch.randn(2, 4, 12)


def sample(heatmaps, weights):
    sample = PoseDataSample()
    sample.gt_fields = PixelData(heatmaps=heatmaps)
    sample.gt_instance_labels = InstanceData(keypoint_weights=torch.tensor([weights]))
    return sample


def test_attention_equals_torchs_on_repeated_keys():
    ours, stock = Attention(8, 2, dropout=0), torch.nn.MultiheadAttention(8, 2, batch_first=True)
    stock.in_proj_weight.data = torch.cat([ours.to_query.weight, ours.to_key_value.weight])
    stock.in_proj_bias.data = torch.cat([ours.to_query.bias, ours.to_key_value.bias])
    stock.out_proj.load_state_dict(ours.out.state_dict())
    queries, keys = torch.randn(1, 2, 8), torch.randn(1, 3, 8)
    repeated = keys[:, [0, 0, 0, 2]]
    torch.testing.assert_close(ours(queries, keys, torch.tensor([[3.0, 0, 1]])), stock(queries, repeated, repeated)[0])


def test_one_weighted_filler_equals_the_papers_100_prompts():
    head, features, text = build()
    module, counts = head.relational, prompt_counts(MASK, 100)
    ours = module(features, module.relate_prompts(text, counts), counts)
    for index, real in enumerate(([1, 2, 3], [1, 2])):
        filled = text[index, real + [0] * (100 - len(real))][None]
        literal = module(features[index, None], module.relate_prompts(filled, None), None)
        torch.testing.assert_close(ours[index], literal[0], atol=1e-5, rtol=1e-4)


def test_the_baselines_heatmap_is_text_times_pixels():
    head, features, text = build(toy.BASELINE)
    heatmaps = head.heatmaps(features, head.encode_prompts(text, MASK, NAMES))
    expected = head.keypoint_adapter(text[1, 2]) @ head.vision_head(features)[1, :, 5, 9]
    torch.testing.assert_close(heatmaps[1, 1, 5, 9], expected)


def test_the_baselines_draft_loss_equals_mse_over_100_filled_prompts():
    head, features, text = build(toy.BASELINE, draft_loss=True)
    targets = torch.rand(2, 100, 16, 16) * (torch.arange(100) < torch.tensor([[3], [2]]))[..., None, None]
    samples = [
        sample(targets[0, :3], [1.0] * 3),
        sample(targets[1, :2], [1.0] * 2),
    ]
    filled = torch.stack([text[0, [0, 1, 2, 3] + [0] * 97], text[1, [0, 1, 2] + [0] * 98]])
    literal = head.heatmaps(features, head.encode_prompts(filled, torch.ones(2, 100, dtype=torch.bool), NAMES))
    loss = head.loss(features, head.encode_prompts(text, MASK, NAMES), samples)["loss_heatmap"]
    torch.testing.assert_close(loss, torch.nn.functional.mse_loss(literal, targets))


def test_kdsms_draft_losses_equal_equations_7_and_8():
    head, features, text = build(draft_loss=True, alpha=0.1, beta=3.0)
    targets = torch.rand(2, 6, 16, 16) * (torch.arange(6) < torch.tensor([[3], [2]]))[..., None, None]
    samples = [
        sample(targets[0, :3], [1.0] * 3),
        sample(targets[1, :2], [1.0] * 2),
    ]
    codes = head.encode_prompts(text, MASK, NAMES)
    maps, logits = head(features, codes)
    reordered = torch.stack([maps[0, [2, 4, 0, 1, 3, 5]], maps[1, [4, 2, 0, 1, 3, 5]]])
    matching = -logits.log_softmax(2)[[0, 0, 0, 1, 1], [0, 1, 2, 0, 1], [2, 4, 0, 4, 2]].sum() / 2

    losses = head.loss(features, codes, samples)
    torch.testing.assert_close(losses["loss_heatmap"], 3 * torch.nn.functional.mse_loss(reordered, targets))
    torch.testing.assert_close(losses["loss_match"], 0.1 * matching)


@pytest.mark.parametrize(
    ("options", "groups", "expected"),
    [
        ({}, [-1, -1, -1], [2, 0, 4]),
        ({}, [-1, -1, 2], [4, 0, 2]),  # a training name has its own channel, whatever P says
        ({}, [2, 2, -1], [2, 0, 4]),  # two names of one group still get two channels
        (dict(look_up_known=False), [-1, -1, 2], [2, 0, 4]),
        (dict(look_up_known=False, one_to_one=False), [-1, -1, 2], [0, 0, 4]),
    ],
)
def test_the_inference_rule_chooses_among_trained_channels(options, groups, expected):
    head, *_ = build(**options)
    logits = torch.tensor([[[5.0, 9, 4, 9, 1, 9], [5, 9, 0, 9, 0, 9], [0, 9, 0, 9, 1, 9]]])
    assert head.choose_channels(logits, torch.tensor([groups]), MASK[:1]).tolist() == [expected]


def test_more_prompts_than_channels_is_an_error():
    with pytest.raises(InputError, match=r"4 keypoints were asked for.*3 trained channels"):
        build()[0].choose_channels(torch.zeros(1, 4, 6), torch.zeros(1, 4), torch.ones(1, 4, dtype=torch.bool))


def test_groups_from_a_checkpoint_stay_unless_new_names_come():
    head, *_ = build()
    head.fit_groups([["nose", "tail"]], embed=None)
    assert head.groups == {"nose": 4, "left eye": 0, "tail": 2}
    head.fit_groups([["beak", "nose", "tail"]], embed=lambda names: torch.eye(3))
    assert (head.groups["nose"], head.groups["tail"], len(set(head.groups.values()))) == (4, 2, 3)


def test_heatmaps_of_another_size_than_the_codecs_are_refused():
    head, features, text = build(toy.BASELINE, deconv_channels=(8, 8))
    with pytest.raises(InputError, match="32 x 32, and the codec's are 16 x 16"):
        head.heatmaps(features, head.encode_prompts(text, MASK, NAMES))
