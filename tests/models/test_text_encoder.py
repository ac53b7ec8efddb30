import shutil

import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoTokenizer, BertConfig, BertModel, BertTokenizer, CLIPModel, T5Config, T5Model

import toy
from ovkd_mmpose import InputError
from ovkd_mmpose.models import TextEncoder

TEXTS = ["the nose of a cow", "left eye", "the tail of a cat"]


def assert_same_directions(ours, stock):
    torch.testing.assert_close(ours, stock / stock.square().mean(1, keepdim=True).sqrt(), atol=1e-4, rtol=1e-4)


def test_clip_gives_the_stock_text_embedding(clip):
    tokens = AutoTokenizer.from_pretrained(clip)(TEXTS, padding=True, return_tensors="pt")
    stock = CLIPModel.from_pretrained(clip)(**tokens, pixel_values=torch.zeros(1, 3, 16, 16)).text_embeds
    assert_same_directions(TextEncoder(clip)(TEXTS), stock)


@pytest.mark.parametrize("family", ["bert", "t5"])
def test_other_models_give_their_mean_hidden_state(tmp_path, family):
    words = [
        "[PAD]",
        "[UNK]",
        "[CLS]",
        "[SEP]",
        "[MASK]",
        *sorted({w for text in TEXTS for w in text.split()}),
    ]
    tokenizer = BertTokenizer(vocab={word: index for index, word in enumerate(words)})
    sizes = dict(vocab_size=len(words), hidden_size=8, num_hidden_layers=1, num_attention_heads=2)
    model = (BertModel(BertConfig(**sizes)) if family == "bert" else T5Model(T5Config(**sizes))).eval()
    tokenizer.save_pretrained(tmp_path)
    model.save_pretrained(tmp_path)
    tokens = tokenizer(TEXTS, padding=True, return_tensors="pt", return_token_type_ids=False)
    hidden = (model if family == "bert" else model.encoder)(**tokens).last_hidden_state
    assert_same_directions(TextEncoder(tmp_path)(TEXTS), (hidden * tokens.attention_mask[..., None]).sum(1))


def test_a_sentence_is_encoded_once_and_no_weight_is_exposed(clip):
    encoder, rows = TextEncoder(clip).train(), []
    encoder.network.register_forward_hook(lambda module, _, output: rows.append(len(output.text_embeds)))
    first, again = encoder(TEXTS + TEXTS), encoder(TEXTS[::-1])
    assert sum(rows) == 3
    assert again.equal(first[:3].flip(0))
    assert not encoder.network.training
    assert (list(encoder.parameters()), list(encoder.state_dict())) == ([], ["_extra_state"])


def test_a_long_prompt_is_refused_not_cut(clip):
    with pytest.raises(InputError, match=r"82 tokens.*at most 77"):
        TextEncoder(clip)(["x" * 80])


def test_an_encoder_that_cannot_be_loaded_is_an_error(clip, tmp_path):
    with pytest.raises(InputError, match=r"Can't load the text encoder.*there is no folder"):
        TextEncoder(tmp_path / "absent")

    partial = shutil.copytree(clip, tmp_path / "partial")
    weights = load_file(clip / "model.safetensors")
    del weights["text_projection.weight"]
    save_file(weights, partial / "model.safetensors")
    with pytest.raises(InputError, match="lacks 1 weights, such as text_projection"):
        TextEncoder(partial)(TEXTS)

    wordless = shutil.copytree(clip, tmp_path / "wordless", ignore=shutil.ignore_patterns("tokenizer*"))
    with pytest.raises(InputError, match="tokenizer"):
        TextEncoder(wordless)(TEXTS)


def test_a_checkpoint_accepts_a_moved_encoder_and_refuses_another(clip, tmp_path):
    saved = TextEncoder(clip).state_dict()
    assert not TextEncoder(shutil.copytree(clip, tmp_path / "moved")).load_state_dict(saved).missing_keys
    with pytest.raises(InputError, match="gives other outputs"):
        TextEncoder(toy.write_tiny_clip(tmp_path / "other", seed=1)).load_state_dict(saved)


def test_an_open_clip_text_tower_converts_to_the_same_function(clip, tmp_path, script):
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(clip)
    block = torch.nn.TransformerEncoderLayer(
        128,
        2,
        96,
        dropout=0,
        activation=lambda x: x * torch.sigmoid(1.702 * x),
        batch_first=True,
        norm_first=True,
    )
    names = {
        "self_attn": "attn",
        "linear1": "mlp.c_fc",
        "linear2": "mlp.c_proj",
        "norm1": "ln_1",
        "norm2": "ln_2",
    }
    state = {
        "token_embedding.weight": torch.randn(len(tokenizer), 128),
        "positional_embedding": torch.randn(77, 128),
        "ln_final.weight": torch.randn(128),
        "ln_final.bias": torch.randn(128),
        "text_projection": torch.randn(128, 20),
    }
    for key, value in block.state_dict().items():
        module, rest = key.split(".", 1)
        state[f"transformer.resblocks.0.{names[module]}.{rest}"] = value.normal_(std=0.2)
    save_file(state, tmp_path / "rn.safetensors")
    out = tmp_path / "out"
    script(
        "tools/convert_clip_text.py",
        "--weights",
        tmp_path / "rn.safetensors",
        "--tokenizer",
        clip,
        "--out",
        out,
    )

    ids = tokenizer("left eye").input_ids
    hidden = state["token_embedding.weight"][ids] + state["positional_embedding"][: len(ids)]
    hidden = block(hidden[None], torch.nn.Transformer.generate_square_subsequent_mask(len(ids)))[:, -1]
    hidden = torch.nn.functional.layer_norm(hidden, [128], state["ln_final.weight"], state["ln_final.bias"])
    assert_same_directions(TextEncoder(out)(["left eye"]), hidden @ state["text_projection"])
