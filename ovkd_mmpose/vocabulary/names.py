"""One spelling for each keypoint name, and its mirror image. Left and right are the animal's own."""

import re
import unicodedata
from collections.abc import Container, Iterable
from functools import lru_cache
from itertools import pairwise

from .lexicon import CHAINS, KNOWN, LINKS, MORE_PARTS, OPPOSITE_SIDE, PAIRED

_SEPARATORS = re.compile(r"[\s_\-./,;:()\[\]\ufeff\u200b]+")
_GLUED = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|(?<=\D)(?=\d)|(?<=\d)(?=\D)")
_SIDE_LETTERS = {"l": "left", "r": "right"}
_LIMB_LETTERS = {"f": "front", "b": "back", "h": "hind", "m": "middle"}
_LIMB_CODES = {
    side_letter + limb_letter: (side, limb)
    for side_letter, side in _SIDE_LETTERS.items()
    for limb_letter, limb in _LIMB_LETTERS.items()
} | {"fl": ("left", "front"), "fr": ("right", "front"), "hl": ("left", "hind"), "hr": ("right", "hind")}
_SIDELESS = KNOWN | LINKS | MORE_PARTS
_LONGEST_WORD = max(map(len, KNOWN))


def _tokens(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text)
    return _SEPARATORS.sub(" ", _GLUED.sub(" ", text)).lower().split()


def _unglue(token: str) -> list[str]:
    """Split a token into the fewest known words. One that can't be split so stays whole."""
    splits: dict[int, list[str]] = {0: []}
    for end in range(1, len(token) + 1):
        starts = range(max(0, end - _LONGEST_WORD), end)
        options = [[*splits[i], token[i:end]] for i in starts if i in splits and token[i:end] in KNOWN]
        if options:
            splits[end] = min(options, key=len)
    return splits.get(len(token), [token])


def _code_letters(tokens: list[str]) -> set[int]:
    """The places of any "L" or "R" that starts a code and is no side, as in "vertebra L1" and "wing vein R2"."""
    words = {word for token in tokens for word in _unglue(token)}
    if words & PAIRED and words.isdisjoint(OPPOSITE_SIDE):
        return set()
    pairs = enumerate(pairwise(tokens))
    return {place for place, (token, following) in pairs if token in _SIDE_LETTERS and following.isdigit()}


def _spelled(tokens: list[str], code_letters: Container[int]) -> str:
    words: list[str] = []
    for place, token in enumerate(tokens):
        if place in code_letters:
            words.append(token)
        elif token in _SIDE_LETTERS:
            words.append(_SIDE_LETTERS[token])
        elif token in _LIMB_CODES:
            words += _LIMB_CODES[token]
        elif token in _LIMB_LETTERS and words and words[-1] in OPPOSITE_SIDE:
            words.append(_LIMB_LETTERS[token])
        else:
            words += _unglue(token)
    # A label's side goes first ("ankle left"). A phrase keeps its order ("corner of left eye").
    if LINKS.isdisjoint(words):
        words.sort(key=lambda word: word not in OPPOSITE_SIDE)
    return " ".join(words)


@lru_cache(maxsize=65_536)
def normalize_name(name: str) -> str:
    """Spell a name as lower-case words: `L_F_Paw`, `leftFrontPaw` and `frontpawL` are "left front paw"."""
    tokens = _tokens(name)
    return _spelled(tokens, _code_letters(tokens))


@lru_cache(maxsize=65_536)
def version_1_name(name: str) -> str:
    """The spelling under which models of version 0.1 filed a name. It reads "vertebra L1" as "left vertebra 1"."""
    return _spelled(_tokens(name), code_letters=())


def split_names(text: str) -> list[str]:
    """Names as people list them: between commas, semicolons, tabs or line breaks."""
    names = (name.strip().strip('"\u201c\u201d').strip() for name in re.split(r"[,;\t\n\uff0c]", text))
    return list(filter(None, names))


def normalize_species(species: str) -> str:
    """Spell a species as lower-case words: `Polar_Bear` is "polar bear"."""
    return " ".join(_tokens(species))


def mirror_name(name: str) -> str:
    """The normalised name of the same point in a mirrored picture."""
    return " ".join(OPPOSITE_SIDE.get(word, word) for word in normalize_name(name).split())


def side_of(name: str) -> str | None:
    """The last "left" or "right" in a name, which is the body's side in "left corner of right eye"."""
    return next((word for word in reversed(normalize_name(name).split()) if word in OPPOSITE_SIDE), None)


def _side_is_known(name: str) -> bool:
    if side_of(name):
        return True
    words = normalize_name(name).split()
    if words[-1:] == ["a"]:  # "wing a" is a label, not an article
        return False
    counts_along_a_part = not CHAINS.isdisjoint(words)
    return all(word in _SIDELESS or (word.isdigit() and counts_along_a_part) for word in words)


def can_mirror(names: Iterable[str]) -> bool:
    """Whether `mirror_name` is sure to be right for every name. "marker3" or "paw 2" might hide a side."""
    return all(map(_side_is_known, names))
