"""Our paths through the encoders against the stock models'."""

import pytest
import torch
from transformers import AutoModel, AutoTokenizer, BertConfig, BertModel, BertTokenizer, CLIPModel

from ovkd_mmpose import InputError
from ovkd_mmpose.models import CLIPImageEncoder, TextEncoder

NAMES = ["nose", "outer corner of the left eye"]
CONTEXT = ["a", "b", "c"]


@pytest.fixture(scope="module")
def bert(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bert")
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *CONTEXT, *" ".join(NAMES).split()]
    BertTokenizer(vocab={word: index for index, word in enumerate(words)}).save_pretrained(folder)
    sizes = dict(hidden_size=16, intermediate_size=16, num_hidden_layers=1, num_attention_heads=2)
    BertModel(BertConfig(vocab_size=len(words), **sizes)).save_pretrained(folder)
    return folder


@pytest.mark.parametrize("kind", ["clip", "bert"])
def test_real_words_as_learned_tokens_give_the_stock_output(kind, request):
    folder = request.getfixturevalue(kind)
    stock, tokenizer = AutoModel.from_pretrained(folder), AutoTokenizer.from_pretrained(folder)
    encoder = TextEncoder(folder)
    ids = torch.tensor(tokenizer(" ".join(CONTEXT), add_special_tokens=False)["input_ids"])
    context = encoder.network.get_input_embeddings()(ids).expand(2, -1, -1).requires_grad_()
    slots = [[3, 0], [1, 2]]
    ours = encoder.with_context(NAMES, context, torch.tensor(slots))
    for name, outputs, places in zip(NAMES, ours, slots, strict=True):
        for output, slot in zip(outputs, places, strict=True):
            words = tokenizer(" ".join([*CONTEXT[:slot], name, *CONTEXT[slot:]]), return_tensors="pt")
            if kind == "clip":
                expected = stock.get_text_features(input_ids=words["input_ids"]).pooler_output
            else:
                expected = stock(**words).last_hidden_state.mean(dim=1)
            torch.testing.assert_close(output, expected[0])
    assert encoder.with_context(NAMES[1:], context[:1], torch.tensor([[1]]))[0, 0].allclose(ours[1, 0], atol=1e-5)
    ours.square().sum().backward()
    assert context.grad.abs().sum(dim=2).all()
    assert all(weight.grad is None for weight in encoder.network.parameters())


def test_a_name_that_leaves_no_room_for_the_learned_tokens_is_refused(clip):
    with pytest.raises(InputError, match="has 78 tokens"):
        TextEncoder(clip).with_context(["x" * 68], torch.zeros(1, 8, 32), torch.tensor([[8]]))


def test_the_image_tower_equals_the_stock_one_with_interpolated_positions(clip):
    stock, ours = CLIPModel.from_pretrained(clip), CLIPImageEncoder(clip, input_size=32, drop_path_rate=0.4)
    ours.init_weights()
    images = torch.randn(2, 3, 32, 32)
    last, whole, pixels = ours.eval()(images)
    output = stock.get_image_features(images, interpolate_pos_encoding=True)
    torch.testing.assert_close(whole[..., 0, 0], output.pooler_output)
    cell = output.last_hidden_state[:, 1 + 4 * 2 + 3]
    torch.testing.assert_close(last[..., 2, 3], cell)
    torch.testing.assert_close(pixels[..., 2, 3], stock.visual_projection(stock.vision_model.post_layernorm(cell)))


@torch.no_grad()
def test_bfloat16_is_close_follows_the_weights_and_keeps_crops_apart(clip, monkeypatch):
    monkeypatch.setattr("ovkd_mmpose.models.clip_image.has_bfloat16", lambda: True)
    ours, exact = (CLIPImageEncoder(clip, input_size=32, bfloat16=rounds).eval() for rounds in (True, False))
    images = torch.randn(3, 3, 32, 32)
    ours(images)
    ours.load_state_dict(exact.state_dict())
    for found, alone, expected in zip(ours(images), ours(images[1:2]), exact(images), strict=True):
        assert 0 < (found - expected).norm() < 0.01 * expected.norm()
        assert found[1].equal(alone[0])
    torch.testing.assert_close(ours.state_dict(), exact.state_dict(), atol=0, rtol=0)
    ours.train().tower.visual_projection.weight.zero_()
    assert not ours.eval()(images)[2].any()


def test_another_model_is_no_image_tower(bert):
    with pytest.raises(InputError, match="bert model, not a CLIP"):
        CLIPImageEncoder(bert)
