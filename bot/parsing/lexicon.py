"""Text cut into the words of a vocabulary."""

import re
import string
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from config.vocabulary import Table, vocabulary
from rules.core.errors import TooLong

LONGEST_TEXT = 6000
TO_HIRAGANA = {point: point - 0x60 for point in range(ord("ァ"), ord("ヶ") + 1)}

_VARIANTS = vocabulary("scripts")["variants"]["simplified_traditional_japanese"]
# One character for one, so that a place in the folded text is the same place in what was typed.
_FOLD = str.maketrans(
    {variant: forms[0] for forms in _VARIANTS for variant in forms[1:] if variant != "-"}
    | dict(zip(string.ascii_uppercase, string.ascii_lowercase, strict=True))
    | dict.fromkeys("-_‐–—", " ")
)
# NFKC would turn the circles ①②③ into bamboo.
_NOT_CIRCLES = re.compile("[^①-⑨]+")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\u20e3\ufe0e\ufe0f\ufeff]")
_ANALYSER_LINK = re.compile(r"(?:https?://)?(?:www\.)?tenhou\.net/2/?\?[pq]=([0-9a-z]*)(?:&[!-~]*)?", re.I)
_FACE_DOWN = re.compile(r"🀫(.)\1🀫")
_RED = "|".join(word for words in vocabulary("tiles")["red"].values() for word in words)
_RED_BEHIND = re.compile(rf"([5五⑤🀋🀝🀔][0-9①-⑨]{{0,8}}(?: ?[^\W\d]{{1,6}})?) ?\((?:{_RED}|紅)\)", re.I)
# Struck text, and emoji other than tiles and those that may say yes or no.
_TAKEN_OUT = re.compile("~~[^~]+~~|(?![🙅🙆👍👎🚫])[\U0001f300-\U0001faff]")
_MARKUP = re.compile(r"\*\*+|__+")
_MINUS = re.compile(r"(?<![0-9A-Za-zァ-ヺ])[ー—–‐−](?=[0-9][0-9,.]*(?:00|k))")
_APOSTROPHES = str.maketrans("’‘ʼ", "'''")
# A set with a mark on its called tile: 3'45s, or majiang-core's s34-5 and p555=.
_MARKED_SET = re.compile(
    r"(?<![0-9])(?=[0-9]{1,4}')(?:[0-9]'?){3,4}[mpsz]"
    r"|(?<=[0-9=+-]),[mpsz](?=[0-9]{1,4}[-=+])(?:[0-9][-=+]?){3,4}(?![0-9a-z])"
)
_UNMARKED = re.compile("[0-9A-Za-z ,]*")
_BLANKS = re.compile(r"[^\S\n](?:[^\S\n]+|(?<! ))")  # all but a lone space
_SYMBOLS = re.compile(
    r"""(?P<letters>[a-z]+)
    |(?P<space>[ `|*~/\\"'“”‘「」『』・·]+)
    |(?P<digits>[0-9]+)
    |(?P<emoji><a?:[a-z0-9 ]{1,32}:[0-9]+>|:[a-z0-9]{1,32}(?:\ [a-z0-9]{1,32}){0,2}:(?![0-9]))
    |(?P<break>[,;.!?、。\n>→⇒➡][,;.!?、。\n>→⇒➡ ]*)
    |(?P<colon>[:=<])
    |(?P<unknown>.)""",
    re.VERBOSE,
)
_PARTING = ("space", "colon")
_LETTERS = re.compile("[a-z]+")
_LATIN = frozenset(string.ascii_lowercase)

_Found = list[tuple[tuple[str, str], int]]  # each word's kind and meaning, and its length


class Token(NamedTuple):
    """`kind` and `meaning` come from the vocabulary. `spaced` says that something parts it from the last."""

    kind: str
    meaning: str
    text: str
    start: int
    spaced: bool

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def means(self, kind: str, meaning: str) -> bool:
        return self.kind == kind and self.meaning == meaning


# What stands before the first token and after the last.
EDGE = Token("break", "", "", 0, True)


def check_length(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise TooLong("read.too_long", limit=LONGEST_TEXT)


def tidy(text: str) -> str:
    """The text in ordinary widths, without markup or what cannot be seen. A Tenhou link becomes its hand."""
    check_length(text)
    if _UNMARKED.fullmatch(text):
        return _BLANKS.sub(" ", text).strip()
    text = _NOT_CIRCLES.sub(lambda run: unicodedata.normalize("NFKC", run[0]), _INVISIBLE.sub("", text))
    check_length(text)
    text = _MINUS.sub("-", _MARKUP.sub("", _TAKEN_OUT.sub(" ", text))).translate(_APOSTROPHES)
    text = _MARKED_SET.sub(lambda it: f" ({re.sub('[^0-9a-z]', '', it[0])})", text)
    text = _FACE_DOWN.sub(r"[\1\1\1\1]", _ANALYSER_LINK.sub(r" \1", text) if "?" in text else text)
    text = _BLANKS.sub(" ", text)
    return (_RED_BEHIND.sub(r"赤\1", text) if "(" in text else text).strip()


def fold(text: str) -> str:
    return text.translate(_FOLD)


def squash(text: str) -> str:
    """A name without case, spacing or punctuation."""
    return "".join(filter(str.isalnum, fold(tidy(text))))


def meanings(table: Table) -> dict[str, str]:
    """Each squashed spelling's meaning."""
    return {squash(word): meaning for meaning, words in table.items() for word in words}


class Lexicon:
    """Cuts text at the longest spellings. Of two tables with one spelling, the later wins.

    Latin words stand alone, except those of the `glued` kinds, which may run together as in 789sEEE.
    """

    def __init__(self, *layers: Mapping[str, Table], glued: tuple[str, ...] = ()) -> None:
        tables = [it for layer in layers for it in layer.items()]
        senses = [((kind, meaning), words) for kind, table in tables for meaning, words in table.items()]
        # The lexicons of the three languages have nearly all their spellings in common.
        entries = [(sys.intern(fold(word)), sense) for sense, words in senses for word in words]
        self.words = dict(entries)
        lengths = defaultdict(set)
        for word in self.words:
            lengths[letters[0] if (letters := _LETTERS.match(word)) else word[:1]].add(len(word))
        # Of the spellings that begin with this Latin word or other character, the longest first.
        self.lengths = {head: tuple(sorted(some, reverse=True)) for head, some in lengths.items()}
        self.pieces = {
            word: entry for word, entry in entries if entry[0] in glued and _LETTERS.fullmatch(word)
        }
        self.piece = re.compile("|".join([*sorted(self.pieces, key=len, reverse=True), "."]))

    def cut(self, text: str, prose: bool = False) -> Iterator[Token]:
        """The tokens of a tidy text. What is in no table has the kind `unknown`.

        In `prose`, "here" is a word: letters are glued ones only if they are capitals or all the same.
        """
        folded, at, spaced, kind = fold(text), 0, False, ""
        while symbol := _SYMBOLS.match(folded, at):
            run, sort = symbol[0], symbol.lastgroup or ""
            lengths = self.lengths.get(run if sort == "letters" else run[0])
            # Straight after digits, 123mE ends in a suit and a wind rather than in the word "me".
            found = self._pieces(run) if kind == "digits" and sort == "letters" else None
            if not found and lengths:
                found = self._longest(folded, at, lengths)
            if not found and sort == "letters":
                glued = not prose or text[at : symbol.end()].isupper() or len(set(run)) == 1
                found = (glued and self._pieces(run)) or [(("unknown", run), len(run))]
            elif not found and sort in _PARTING:
                at, spaced, kind = symbol.end(), True, sort
                continue
            for (kind, meaning), length in found or [((sort, "" if sort == "unknown" else run), len(run))]:
                yield Token(kind, meaning, text[at : at + length], at, spaced)
                at, spaced = at + length, kind == "break"

    def _longest(self, folded: str, at: int, lengths: tuple[int, ...]) -> _Found:
        for length in lengths:
            word, end = folded[at : at + length], at + length
            if word in self.words and not (word[-1] in _LATIN and folded[end : end + 1] in _LATIN):
                return [(self.words[word], len(word))]
        return []

    def _pieces(self, letters: str) -> _Found:
        if letters in self.pieces:
            return [(self.pieces[letters], len(letters))]
        found = self.piece.findall(letters)
        known = all(piece in self.pieces for piece in found)
        return [(self.pieces[piece], len(piece)) for piece in found] if known else []
