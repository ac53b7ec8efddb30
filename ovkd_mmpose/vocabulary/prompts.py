"""The sentences that a model reads."""

import re
from dataclasses import dataclass, replace

from ..errors import InputError
from .lexicon import KNOWN
from .names import normalize_name, normalize_species

DEFAULT_TEMPLATE = "The {keypoint} of a {species} in the photo."
MAX_LETTERS = 2000


def _check_length(text: object) -> None:
    if isinstance(text, str) and len(text) > MAX_LETTERS:
        raise InputError(f"{text[:40]!r}... has {len(text):,} letters, and a name may have {MAX_LETTERS:,}.")


def check_name(name: object, number: int) -> None:
    _check_length(name)
    if not isinstance(name, str) or not normalize_name(name):
        raise InputError(f'Keypoint {number} must be words such as "nose", not {name!r}.')


@dataclass(frozen=True)
class Prompts:
    """What is asked of one animal, in the user's spelling and order."""

    species: str
    names: tuple[str, ...]
    template: str = DEFAULT_TEMPLATE

    def __post_init__(self) -> None:
        _check_length(self.species)
        if not isinstance(self.species, str) or not normalize_species(self.species):
            raise InputError(f'The species must be words such as "cow", not {self.species!r}.')
        if not self.names:
            raise InputError(f'Name at least one keypoint of the {self.species}, such as "nose".')
        for number, name in enumerate(self.names, start=1):
            check_name(name, number)
        if "{keypoint}" not in self.template:
            raise InputError(f"The prompt template {self.template!r} has no {{keypoint}} in it.")

    @property
    def texts(self) -> tuple[str, ...]:
        """One sentence a name. Spellings of one name give the same sentence."""
        species = normalize_species(self.species)
        return tuple(self.template.format(keypoint=normalize_name(n), species=species) for n in self.names)

    @property
    def texts_of_any_animal(self) -> tuple[str, ...]:
        """`texts`, with "the okapi" as "the animal", since a rare species' name would read as nonsense."""
        species = normalize_species(self.species)
        if species in KNOWN:  # "face" is also a part
            return self.texts
        return tuple(re.sub(rf"\b(the|an?) {re.escape(species)}(?='s|$)", "the animal", text) for text in self.texts)

    def distinct(self) -> tuple["Prompts", list[int]]:
        """These prompts normalised, sorted and without repeats; and where each of ours is among them."""
        asked = list(map(normalize_name, self.names))
        names = sorted(set(asked))
        return replace(self, names=tuple(names)), list(map(names.index, asked))
