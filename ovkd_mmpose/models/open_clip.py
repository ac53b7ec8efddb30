"""The text tower of an OpenAI CLIP that transformers has no copy of, such as CLIP ResNet-50's."""

from collections.abc import Mapping
from typing import Any

from torch import Tensor

_TOP = {
    "token_embedding.weight": "embeddings.token_embedding.weight",
    "positional_embedding": "embeddings.position_embedding.weight",
    "ln_final.weight": "final_layer_norm.weight",
    "ln_final.bias": "final_layer_norm.bias",
}
_BLOCK = {
    "ln_1": "layer_norm1",
    "ln_2": "layer_norm2",
    "attn.out_proj": "self_attn.out_proj",
    "mlp.c_fc": "mlp.fc1",
    "mlp.c_proj": "mlp.fc2",
}
_HEAD_WIDTH = 64


def text_model_from_open_clip(state: Mapping[str, Tensor]) -> Any:
    """A `CLIPTextModelWithProjection` from a state dict in OpenAI's and open_clip's layout."""
    from transformers import CLIPTextConfig, CLIPTextModelWithProjection

    vocabulary, width = state["token_embedding.weight"].shape
    layers = sum(key.startswith("transformer.") and key.endswith("ln_1.weight") for key in state)
    config = CLIPTextConfig(
        vocab_size=vocabulary,
        hidden_size=width,
        intermediate_size=len(state["transformer.resblocks.0.mlp.c_fc.bias"]),
        projection_dim=state["text_projection"].shape[1],
        num_hidden_layers=layers,
        num_attention_heads=width // _HEAD_WIDTH,
        max_position_embeddings=len(state["positional_embedding"]),
        hidden_act="quick_gelu",
        bos_token_id=vocabulary - 2,
        eos_token_id=vocabulary - 1,
    )
    renamed = {new: state[old] for old, new in _TOP.items()}
    for layer in range(layers):
        source, target = f"transformer.resblocks.{layer}", f"encoder.layers.{layer}"
        for kind in ("weight", "bias"):
            renamed |= {f"{target}.{new}.{kind}": state[f"{source}.{old}.{kind}"] for old, new in _BLOCK.items()}
            for part, tensor in zip("qkv", state[f"{source}.attn.in_proj_{kind}"].chunk(3), strict=True):
                renamed[f"{target}.self_attn.{part}_proj.{kind}"] = tensor
    model = CLIPTextModelWithProjection(config)
    model.text_model.load_state_dict(renamed)
    model.text_projection.load_state_dict({"weight": state["text_projection"].T})
    return model
