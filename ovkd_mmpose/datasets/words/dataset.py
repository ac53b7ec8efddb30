"""The texts that a `Glossary` learns to read, each with the taught names that it means."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random
from typing import Any

from mmpose.registry import DATASETS
from torch.utils.data import Dataset

from ...errors import InputError
from ...models.text_encoder import TextEncoder
from ...vocabulary import mirror_name, normalize_name, side_of
from .negatives import RandomNegatives, written_negatives
from .patterns import expand
from .spelling import glued, mistyped, respelt
from .wordings import can_be_framed, frames, plain_wordings, without_left

Example = tuple[str, tuple[str, ...]]

# The variants of a wording, by its number of words. People mostly type short ones, and a rare term needs repeating.
_VARIANTS = {1: 8.0, 2: 4.0, 3: 2.0}
_VARIANTS_OF_LONGER = 0.8
_EITHER_SIDE_SHARE = 0.4  # these repeat the sided wordings
_OWN_NAME_FACTOR = 6
_PART_AT_THE_END = re.compile(r"\b(of|on|in|along|between|behind|above|below|under) (the|its) (?!.* (the|and) )")


def meanings(names: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """Each wording of these names, with all of them that it is listed under."""
    if unknown := [name for name in names if name not in plain_wordings()]:
        raise InputError(f"wordings.yaml has no words for {len(unknown)} of the names, such as {unknown[0]!r}.")
    found = defaultdict(list)
    for name in names:
        for text in dict.fromkeys(text for group in plain_wordings()[name] for text in group):
            found[text].append(name)
    return {text: tuple(meant) for text, meant in found.items()}


@DATASETS.register_module()
class WordingDataset(Dataset):
    """Wordings in varied frames and spellings, and negatives. An item has a `text`, and the `names` that it means.

    The texts are drawn once, so that training runs the language model only once on each.

    Args:
        names: the taught names.
        vocabulary: a text encoder's name. The words that it knows and no wording has serve as negatives.
        variety: scales the number of variants of each wording.
        negatives: how many random negatives are drawn for each text that has a meaning.
    """

    def __init__(
        self, names: Sequence[str], vocabulary: str, variety: float = 1.0, negatives: float = 0.35, seed: int = 0
    ) -> None:
        self.meanings = meanings(names)
        self.names = tuple(names)
        self.vocabulary, self.variety, self.negatives = vocabulary, variety, negatives
        self._rng = Random(seed)
        self._owners = [expand("{the|a|} $species's"), expand("{the|} $common's")]

    def _other_words(self) -> list[str]:
        encoder = TextEncoder(self.vocabulary)
        encoder.load()
        used = {word.removesuffix("s") for text in self.meanings for word in text.split()}
        words = (word for word in encoder.tokenizer.get_vocab() if word.isalpha())
        return sorted(word for word in words if word.removesuffix("s") not in used) or ["thing"]

    def _variant(self, text: str) -> str:
        """The wording as someone else might put it. Its side, if it has one, is the left."""
        rng = self._rng
        if rng.random() < 0.12 and " the left" not in text[-9:] and without_left(text) != text:
            text = frames("side_frames").around(without_left(text), rng)
        if rng.random() < 0.25 and _PART_AT_THE_END.search(text):
            owner = rng.choice(rng.choice(self._owners))
            text = _PART_AT_THE_END.sub(rf"\1 {owner} ", text, count=1)
            return f"the {text}" if rng.random() < 0.4 and can_be_framed(text) else text
        if rng.random() < 0.6 and can_be_framed(text):
            return frames().around(text, rng)
        return text

    def _spelt_freely(self, text: str) -> str:
        chance = self._rng.random()
        if chance < 0.1:
            return mistyped(text, self._rng)
        if chance < 0.18:
            return respelt(text, self._rng)
        if chance < 0.22 and len(text.split()) <= 3:
            return glued(text, self._rng)
        return text

    def _variant_count(self, text: str, name: str) -> int:
        expected = self.variety * _VARIANTS.get(len(without_left(text).split()), _VARIANTS_OF_LONGER)
        if text in plain_wordings()[name][0]:
            expected = self.variety * _OWN_NAME_FACTOR * _VARIANTS[2]
        if name in self._either_side:
            expected *= _EITHER_SIDE_SHARE
        return int(expected + self._rng.random())

    @cached_property
    def _either_side(self) -> set[str]:
        return {without_left(name) for name in self.names if side_of(name) == "left"}

    def _positives(self) -> Iterator[Example]:
        for text, meant in self.meanings.items():
            if side_of(text) == "right":  # each variant of its mirror image takes a random side
                continue
            count = self._variant_count(text, meant[0])
            for number in range(count):
                is_plain = number == 0 and count > 1
                variant, names = text if is_plain else self._variant(text), meant
                if side_of(text) and self._rng.random() < 0.5:
                    variant, names = mirror_name(variant), tuple(map(mirror_name, meant))
                variant = normalize_name(variant if is_plain else self._spelt_freely(variant))
                yield variant, self.meanings.get(variant, names)

    def _negatives(self, count: int) -> Iterator[Example]:
        source = RandomNegatives(self._other_words(), self._rng)
        for text in [*written_negatives(), *(source.draw() for _ in range(count))]:
            spelt = mirror_name(text) if self._rng.random() < 0.5 else normalize_name(text)
            if spelt and spelt not in self.meanings:
                yield spelt, ()

    @cached_property
    def examples(self) -> list[Example]:
        positives = list(self._positives())
        return positives + list(self._negatives(round(self.negatives * len(positives))))

    def __len__(self) -> int:
        return len(self.examples)

    def __getitem__(self, index: int) -> dict[str, Any]:
        text, names = self.examples[index]
        return {"text": text, "names": names}
