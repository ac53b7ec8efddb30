"""Mending slips in the words for parts. A language model cuts "thraot" into pieces that say nothing of a throat."""

import string
from collections.abc import Callable, Set

from .names import normalize_name

_SIDE_CODES = ("l", "r", "lf", "rf", "lh", "rh", "lb", "rb", "fl", "fr", "hl", "hr")
_SHORTEST_WORD, _LONGEST_WORD = 3, 20
_SHORTEST_WITH_A_WRONG_LETTER = 6  # in a shorter word, another letter too often makes another word


def _one_slip_away(word: str) -> set[str]:
    """The words with one letter less, more or changed, or with two exchanged. People get the first letter right."""
    found = set()
    for cut in range(1, len(word) + 1):
        before, after = word[:cut], word[cut:]
        found.add(before + after[1:])
        found.add(before + after[1:2] + after[:1] + after[2:])
        found.update(before + letter + after for letter in string.ascii_lowercase)
        if len(word) >= _SHORTEST_WITH_A_WRONG_LETTER:
            found.update(before + letter + after[1:] for letter in string.ascii_lowercase)
    return found


def _mended_word(word: str, part_words: Set[str], is_a_word: Callable[[str], bool]) -> str:
    if word in part_words or not _SHORTEST_WORD <= len(word) <= _LONGEST_WORD:
        return word
    for code in _SIDE_CODES:
        for part in (word.removeprefix(code), word.removesuffix(code)):
            if part in part_words:
                return f"{code} {part}"
    meant = set() if is_a_word(word) else _one_slip_away(word) & part_words
    return meant.pop() if len(meant) == 1 else word


def mended(text: str, part_words: Set[str], is_a_word: Callable[[str], bool]) -> str:
    """A normalised text with "thraot" as "throat", and "lelbow" as "left elbow".

    Letters are changed only in what is no word, and only if it is one slip away from just one of `part_words`.
    """
    return normalize_name(" ".join(_mended_word(word, part_words, is_a_word) for word in text.split()))
