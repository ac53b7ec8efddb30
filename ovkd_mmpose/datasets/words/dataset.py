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
from .patterns import expand, word_file
from .spelling import glued, mistyped, respelt
from .wordings import can_be_framed, frames, plain_wordings, without_left

Example = tuple[str, tuple[str, ...]]

# The variants of a wording, by its number of words. People mostly type short ones, and a rare term needs repeating.
_VARIANTS = {1: 8.0, 2: 4.0, 3: 2.0}
_VARIANTS_OF_LONGER = 0.8
_VARIANTS_OF_NAMES = 30.0
_VARIANTS_OF_EVERYDAY_WORDS = 100.0
_EITHER_SIDE_SHARE = 0.4  # these repeat the sided wordings
# The shares of variants that are left alone, mistyped, respelt and glued.
_SLIPS_IN_NAMES = (0.55, 0.12, 0.26, 0.07)
_SLIPS_ELSEWHERE = (0.88, 0.015, 0.09, 0.015)
_PLACE_OF_A_PART = re.compile(r"(?!left)(\w+(?: \w+)?) of (?:the|its) (\w+(?: \w+){0,2})")  # "far end of the left ear"
# The "the" of "tip of the tail", where "the dog's" can stand.
_ARTICLE_OF_A_PART = re.compile(
    r"\b(of|on|in|along|between|behind|above|below|under|where) (?:the|its) (?!.*( and |'s)|left$)"
)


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
        self, names: Sequence[str], vocabulary: str, variety: float = 1.0, negatives: float = 0.45, seed: int = 0
    ) -> None:
        self.meanings = meanings(names)
        self.vocabulary, self.variety, self.negatives = vocabulary, variety, negatives
        self._rng = Random(seed)
        self._owners = [expand(pattern) for pattern in word_file("phrases.yaml")["owners"]]
        self._everyday = set(expand(word_file("phrases.yaml")["everyday"]))
        self._either_side = {without_left(name) for name in names if side_of(name) == "left"}

    def _other_words(self) -> list[str]:
        encoder = TextEncoder(self.vocabulary)
        encoder.load()
        used = {word.removesuffix("s") for text in self.meanings for word in text.split()}
        words = (word for word in encoder.tokenizer.get_vocab() if word.isalpha())
        return sorted(word for word in words if word.removesuffix("s") not in used) or ["thing"]

    def _variant(self, text: str) -> str:
        """The wording as someone else might put it. Its side, if it has one, is the left."""
        rng = self._rng
        has_one_side = side_of(text) == "left" and not text.endswith("the left")
        if has_one_side and rng.random() < 0.12:
            text = frames("side_frames").around(without_left(text), rng)
        if _PLACE_OF_A_PART.fullmatch(text) and rng.random() < 0.08:
            return _PLACE_OF_A_PART.sub(rng.choice([r"the \2's \1", r"\2's \1", r"its \2's \1"]), text)
        if _ARTICLE_OF_A_PART.search(text) and rng.random() < 0.3:
            owner = rng.choice(rng.choice(self._owners))
            owned = _ARTICLE_OF_A_PART.sub(rf"\1 {owner} ", text, count=1)
            return f"the {owned}" if can_be_framed(owned) and rng.random() < 0.4 else owned
        if can_be_framed(text) and rng.random() < (0.9 if text in self._everyday else 0.55):
            return frames("unknown_species_frames" if rng.random() < 0.04 else "frames").around(text, rng)
        return text

    def _spelt_freely(self, text: str, is_own_name: bool) -> str:
        """Most slips are made in the names themselves. A mistyped rare term would look like any nonsense."""
        slips = _SLIPS_IN_NAMES if is_own_name else _SLIPS_ELSEWHERE
        [change] = self._rng.choices([None, mistyped, respelt, glued], slips)
        return change(text, self._rng) if change else text

    def _variant_count(self, text: str, name: str, is_own_name: bool) -> int:
        word_count = len(without_left(text).split())
        expected = _VARIANTS_OF_NAMES if is_own_name else _VARIANTS.get(word_count, _VARIANTS_OF_LONGER)
        if text in self._everyday:
            expected = _VARIANTS_OF_EVERYDAY_WORDS
        elif name in self._either_side:
            expected *= _EITHER_SIDE_SHARE
        return int(self.variety * expected + self._rng.random())

    def _variants(self, text: str, meant: tuple[str, ...]) -> Iterator[Example]:
        """A wording as it is written and in other forms, each on a random side if it has one."""
        is_own_name = text in plain_wordings()[meant[0]][0]
        count = self._variant_count(text, meant[0], is_own_name)
        for number in range(count):
            as_written = number == 0 and count > 1
            variant, names = text if as_written else self._variant(text), meant
            if side_of(text) and self._rng.random() < 0.5:
                variant, names = mirror_name(variant), tuple(map(mirror_name, meant))
            if not as_written:
                variant = normalize_name(self._spelt_freely(variant, is_own_name))
            yield variant, self.meanings.get(variant, names)

    def _positives(self) -> Iterator[Example]:
        for text, meant in self.meanings.items():
            if side_of(meant[0]) != "right":  # the left side's variants cover both
                yield from self._variants(text, meant)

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
