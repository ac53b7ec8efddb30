"""The shipped models' text encoder, which says which taught names some words mean."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from mmpose.registry import MODELS
from torch import Tensor, nn

from ..errors import InputError
from ..vocabulary.lexicon import KNOWN, MORE_PARTS
from ..vocabulary.typos import mended
from .text_encoder import TextEncoder
from .word_reader import WordReader

_TEXTS_AT_ONCE = 64
_SURE = 0.9  # a text whose likeliest name has less is read again, with its typos mended


@MODELS.register_module()
class Glossary(TextEncoder):
    """Turns words into the probability that they mean each taught name. The rest of 1 is "none of these".

    A taught name or a synonym is looked up. Any other text goes through the frozen language model and then through
    a `WordReader`, which `GlossaryTrainer` trains apart from the rest of the model.

    Args:
        name, revision: the language model, as for `TextEncoder`.
        names: the taught names, normalised, in the order of the output's columns.
        synonyms: other names, each with the taught name that it stands for.
        keep: how many of a text's likeliest names keep their probability. The others get 0.
        reader_dim, reader_layers: the size of the reader.
    """

    is_trained: Tensor

    def __init__(
        self,
        name: str,
        names: Sequence[str],
        synonyms: Mapping[str, str],
        revision: str | None = None,
        keep: int = 3,
        reader_dim: int = 192,
        reader_layers: int = 2,
    ) -> None:
        super().__init__(name, revision)
        if untaught := sorted(set(synonyms.values()) - set(names)):
            raise InputError(f"A synonym stands for {untaught[0]!r}, which is not among the glossary's names.")
        self.names = tuple(names)
        self.dim = len(names)
        self.keep = min(keep, len(names))
        self.places = {taught: place for place, taught in enumerate(names)}
        self.places |= {synonym: self.places[taught] for synonym, taught in synonyms.items()}
        self.part_words = KNOWN | MORE_PARTS | {word for text in self.places for word in text.split()}
        self.reader = WordReader(names, self._config().hidden_size, reader_dim, reader_layers).requires_grad_(False)
        self.register_buffer("is_trained", torch.tensor(False))

    def _load_from_state_dict(self, *args: Any, **kwargs: Any) -> None:
        self._embeddings.clear()  # they are another reader's answers
        super()._load_from_state_dict(*args, **kwargs)

    def probe(self, network: nn.Module) -> Tensor:
        """The language model's own answer, as a `TextEncoder` gives it. The reader has no part in it."""
        return super()._encode(network, ["the left eye of a cow"])[0]

    def token_states(self, network: nn.Module, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
        """The last states (N, T, D) that `network` gives for the texts, and a mask (N, T) that is 0 for padding."""
        batch = self.tokenizer(list(texts), padding=True, verbose=False)
        ids, mask = (torch.tensor(batch[key], device=self.device) for key in ("input_ids", "attention_mask"))
        for text, count in zip(texts, mask.sum(dim=1).tolist(), strict=True):
            self._check_length(text, count)
        return network(input_ids=ids, attention_mask=mask).last_hidden_state, mask

    def _chances(self, network: nn.Module, texts: Sequence[str]) -> Tensor:
        """The reader's probability (N, len(names)) of every name."""
        rows = []
        with torch.autocast(self.device.type, enabled=False):
            for start in range(0, len(texts), _TEXTS_AT_ONCE):
                logits = self.reader(*self.token_states(network, texts[start : start + _TEXTS_AT_ONCE]))
                rows.append(logits.softmax(dim=1)[:, :-1])
        return torch.cat(rows)

    def _is_a_word(self, word: str) -> bool:
        return len(self.tokenizer.tokenize(word)) == 1

    def _encode(self, network: nn.Module, texts: Sequence[str]) -> Tensor:
        chances = self._chances(network, texts)
        for row, text in enumerate(texts):
            if chances[row].max() < _SURE and (meant := mended(text, self.part_words, self._is_a_word)) != text:
                chances[row] = max(chances[row], self._chances(network, [meant])[0], key=torch.max)
        likeliest = chances.topk(self.keep, dim=1)
        return torch.zeros_like(chances).scatter(1, likeliest.indices, likeliest.values)

    def _read(self, texts: Sequence[str]) -> Tensor:
        if not self.is_trained:
            raise InputError(
                f"{texts[0]!r} is no taught name, and this model has not learned other words. Train "
                "configs/shipped/ovkd_words.py, and pack its checkpoint in: "
                "python tools/pack_model.py MODEL_CHECKPOINT --words WORDS_CHECKPOINT --out FOLDER"
            )
        return super().forward(texts)

    @torch.no_grad()
    def forward(self, texts: Sequence[str]) -> Tensor:
        """N normalised texts to probabilities (N, len(names)). Each text that is no taught name is read only once."""
        chances = torch.zeros(len(texts), len(self.names), device=self.device)
        taught = [row for row, text in enumerate(texts) if text in self.places]
        chances[taught, [self.places[texts[row]] for row in taught]] = 1
        if others := [row for row, text in enumerate(texts) if text not in self.places]:
            chances[others] = self._read([texts[row] for row in others])
        return chances
