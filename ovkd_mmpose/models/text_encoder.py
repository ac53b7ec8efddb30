"""Any Hugging Face text model as a frozen sentence encoder."""

from collections import OrderedDict, defaultdict
from collections.abc import Sequence
from typing import Any

import torch
from mmpose.registry import MODELS
from torch import Tensor, nn

from ..errors import InputError
from .frozen import FrozenEncoder
from .hub import is_fetched, loading, pretrained, pretrained_tokenizer, transformers_config

_MAX_REMEMBERED = 20_000
_LARGE_FILES = ("model.safetensors", "tokenizer.json")


@MODELS.register_module()
class TextEncoder(FrozenEncoder):
    """Sentences to vectors of `dim` values with a root mean square of 1. Each sentence is encoded once.

    CLIP gives its projected end token; any other model gives the mean of its last hidden states.

    Args:
        name: a model on the hub, or a folder written by `save_pretrained`.
        revision: the hub commit; by default the checkpoint's, or else the cached one, or else the newest.
    """

    def __init__(self, name: str, revision: str | None = None) -> None:
        super().__init__(str(name), revision)
        self._embeddings: OrderedDict[str, Tensor] = OrderedDict()
        config = self._config()
        self.is_clip = config.model_type == "clip_text_model"
        self.dim: int = config.projection_dim if self.is_clip else config.hidden_size
        self.token_dim: int = getattr(config, "embedding_size", config.hidden_size)

    def _config(self) -> Any:
        with loading(f"the text encoder {self.name!r}"):
            config, self.revision = transformers_config(self.name, self.revision)
        if config.model_type == "clip":  # the text half's own figure is only a default
            config.text_config.projection_dim = config.projection_dim
            return config.text_config
        return config

    def load(self) -> nn.Module:
        from transformers import AutoModel, AutoModelForTextEncoding, CLIPTextModelWithProjection

        config = self._config()
        if self.is_clip:
            model_class = CLIPTextModelWithProjection
        else:
            model_class = AutoModelForTextEncoding if config.is_encoder_decoder else AutoModel
        with loading(f"the text encoder {self.name!r}"):
            self.tokenizer = pretrained_tokenizer(self.name, self.revision)
            network = pretrained(model_class, self.name, self.revision, config=config, dtype=torch.float32)
        self.max_tokens = min(self.tokenizer.model_max_length, getattr(config, "max_position_embeddings", 512))
        return network

    def restore(self, facts: dict[str, Any]) -> None:
        """The very commit needs no check. If it has been fetched, it is loaded only when a new sentence comes."""
        same = self.revision and (facts["name"], facts["revision"]) == (self.name, self.revision)
        if not (same and all(is_fetched(self.name, file, facts["revision"]) for file in _LARGE_FILES)):
            super().restore(facts)

    def unload(self) -> None:
        super().unload()
        self._embeddings.clear()

    def probe(self, network: nn.Module) -> Tensor:
        return self._encode(network, ["the left eye of a cow"])[0]

    def _check_length(self, text: str, count: int) -> None:
        if count > self.max_tokens:
            raise InputError(
                f"The prompt {text[:60]!r}... has {count} tokens, and {self.name!r} reads "
                f"at most {self.max_tokens}. Shorten it."
            )

    def _run(self, network: Any, ids: Sequence[list[int]], vectors: Sequence[Tensor] | None = None) -> Tensor:
        """The model's own output (N, dim) for token ids, or for `vectors` in their embeddings' place.

        Sentences of equal length run together, so none is padded.
        """
        by_length = defaultdict(list)
        for row, sentence in enumerate(ids):
            by_length[len(sentence)].append(row)
        table = network.get_input_embeddings()
        outputs: dict[int, Tensor] = {}
        for rows in by_length.values():
            batch = torch.tensor([ids[row] for row in rows], device=table.weight.device)
            embedded = table(batch) if vectors is None else torch.stack([vectors[row] for row in rows])
            if self.is_clip:  # it takes ids alone, and finds its end token among them
                with table.register_forward_hook(lambda *_, embedded=embedded: embedded):
                    pooled = network(input_ids=batch).text_embeds
            else:
                pooled = network(inputs_embeds=embedded).last_hidden_state.mean(dim=1)
            outputs.update(zip(rows, pooled, strict=True))
        return torch.stack([outputs[row] for row in range(len(ids))])

    def _encode(self, network: nn.Module, texts: Sequence[str]) -> Tensor:
        ids = self.tokenizer(list(texts), verbose=False)["input_ids"]
        for text, sentence in zip(texts, ids, strict=True):
            self._check_length(text, len(sentence))
        with torch.autocast(next(network.parameters()).device.type, enabled=False):
            return nn.functional.normalize(self._run(network, ids), dim=1) * self.dim**0.5

    def with_context(self, names: Sequence[str], context: Tensor, slots: Tensor) -> Tensor:
        """The model's own output (K, T, dim) for K names, each within T templates of learned tokens.

        `context` is (T, L, token_dim), and gets gradients. A name follows the first `slots` (K, T) of the L tokens.
        """
        network: Any = self.network
        words = self.tokenizer(list(names), return_special_tokens_mask=True, verbose=False)
        ids, vectors = [], []
        rows = zip(names, words["input_ids"], words["special_tokens_mask"], slots.tolist(), strict=True)
        for name, sentence, special, places in rows:
            self._check_length(name, len(sentence) + context.shape[1])
            start, end = special.index(0), len(special) - special[::-1].index(0)
            embedded = network.get_input_embeddings()(torch.tensor(sentence, device=self.device))
            for tokens, slot in zip(context, places, strict=True):
                parts = (embedded[:start], tokens[:slot], embedded[start:end], tokens[slot:], embedded[end:])
                vectors.append(torch.cat(parts))
                ids.append(sentence[:start] + [0] * (len(tokens) + end - start) + sentence[end:])
        return self._run(network, ids, vectors).unflatten(0, slots.shape)

    @torch.no_grad()
    def forward(self, texts: Sequence[str]) -> Tensor:
        """N sentences to (N, dim)."""
        known = self._embeddings
        if new := [text for text in dict.fromkeys(texts) if text not in known]:
            known.update(zip(new, self._encode(self.network, new).cpu(), strict=True))
        embeddings = torch.stack([known[text] for text in texts])
        while len(known) > _MAX_REMEMBERED:
            known.popitem(last=False)
        return embeddings.to(self.device)
