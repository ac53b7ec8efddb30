"""The ways in which people shorten and mistype words, which `normalize_name` does not undo."""

from random import Random

from .patterns import word_file


def mistyped(text: str, rng: Random) -> str:
    """The text with one letter dropped, doubled, exchanged with the next, or turned into another vowel.

    Short words are left alone, since a slip makes another word of them.
    """
    words = text.split()
    long_enough = [place for place, word in enumerate(words) if len(word) >= 4 and word.isalpha()]
    if not long_enough:
        return text
    place = rng.choice(long_enough)
    cut = rng.randrange(1, len(words[place]))
    before, letter, after = words[place][:cut], words[place][cut], words[place][cut + 1 :]
    slips = [before + after, before + 2 * letter + after, before + after[:1] + letter + after[1:]]
    if letter in "aeiou":
        slips.append(before + rng.choice("aeiou") + after)
    words[place] = rng.choice(slips)
    return " ".join(words)


def respelt(text: str, rng: Random) -> str:
    """The text with one of the `spellings` of phrases.yaml in it, such as "rt" for "right", if any fits."""
    spellings = word_file("phrases.yaml")["spellings"]
    padded = f" {text} "
    fitting = [words for words in spellings if f" {words} " in padded]
    if not fitting:
        return text
    words = rng.choice(fitting)
    other = rng.choice(spellings[words].split("|"))
    return padded.replace(f" {words} ", f" {other} ", 1).replace("+ ", "").strip()


def glued(text: str, rng: Random) -> str:
    """The text with one space left out, as in "snouttip"."""
    spaces = [place for place, letter in enumerate(text) if letter == " "]
    if not spaces:
        return text
    place = rng.choice(spaces)
    return text[:place] + text[place + 1 :]
