"""Texts that mean no taught part, from negatives.yaml and from chance."""

import string
from collections.abc import Sequence
from functools import cache
from random import Random

from .patterns import Frames, expand, word_file
from .wordings import frames

_SYLLABLES = "{b|bl|d|dr|f|fl|g|gr|j|k|kl|m|n|p|pl|qu|s|sn|t|tr|v|w|z|zh}{a|e|i|o|u|oo}{|||b|g|k|m|n|p|rb|x|z}"


def _readings(lists: Sequence[str]) -> list[str]:
    return [text for listed in lists for pattern in listed.split(", ") for text in expand(pattern)]


@cache
def written_negatives() -> tuple[str, ...]:
    """Every noun and every text of the file, without a frame."""
    book = word_file("negatives.yaml")
    return tuple(dict.fromkeys(_readings([*book["nouns"].values(), *book["texts"].values()])))


class RandomNegatives:
    """Draws texts that look like a part's words and are none, such as "tip of the left umbrella".

    Args:
        other_words: words that have nothing to do with animals' bodies.
    """

    def __init__(self, other_words: Sequence[str], rng: Random) -> None:
        book = word_file("negatives.yaml")
        self.rng = rng
        self.other_words = other_words
        self.noun_lists = [_readings([listed]) for listed in book["nouns"].values()]
        self.text_lists = [_readings([listed]) for listed in book["texts"].values()]
        self.owners = _readings(book["owners"])
        self.part_frames, self.owner_frames = Frames(book["frames"]), Frames(book["owner_frames"])
        self.compound_frames = Frames(book["compound_frames"])
        self.compound_ends = _readings([book["nouns"][title] for title in ("objects", "more objects", "ideas")])
        self.syllables = expand(_SYLLABLES)

    def _like_a_part(self, noun: str) -> str:
        if self.rng.random() < 0.7:
            noun = self.part_frames.around(noun, self.rng)
        return frames().around(noun, self.rng) if self.rng.random() < 0.3 else noun

    def _noun(self) -> str:
        return self._like_a_part(self.rng.choice(self.rng.choice(self.noun_lists)))

    def _text(self) -> str:
        return self.rng.choice(self.rng.choice(self.text_lists))

    def _part_of_a_thing(self) -> str:
        return self.owner_frames.around(self.rng.choice(self.owners), self.rng)

    def _compound(self) -> str:
        return self.compound_frames.around(self.rng.choice(self.compound_ends), self.rng)

    def _other_word(self) -> str:
        word = self.rng.choice(self.other_words)
        return self._like_a_part(word) if self.rng.random() < 0.45 else word

    def _other_words(self) -> str:
        return " ".join(self.rng.choices(self.other_words, k=self.rng.randint(2, 4)))

    def _nonsense(self) -> str:
        letters = self.rng.choices(string.ascii_lowercase, k=self.rng.randint(3, 9))
        syllables = self.rng.choices(self.syllables, k=self.rng.randint(2, 3))
        halves = [word[: self.rng.randint(3, 4)] for word in self.rng.choices(self.other_words, k=2)]
        word = "".join(self.rng.choice([letters, syllables, halves]))
        return self._like_a_part(word) if self.rng.random() < 0.5 else word

    def draw(self) -> str:
        shares = {
            self._noun: 0.27,
            self._text: 0.12,
            self._part_of_a_thing: 0.05,
            self._compound: 0.03,
            self._other_word: 0.36,
            self._other_words: 0.04,
            self._nonsense: 0.13,
        }
        [kind] = self.rng.choices(list(shares), list(shares.values()))
        return kind()
