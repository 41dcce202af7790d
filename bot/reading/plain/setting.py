"""The facts that stand on their own: numbers with their units, the winds and the rules."""

import re
from dataclasses import dataclass, field

from bot.reading.lexicon import Token, fold
from bot.reading.plain.words import TILE_KINDS
from bot.reading.tiles import NUMBERS
from bot.reading.values import number_in
from rules.errors import Ambiguous
from rules.events import Act
from rules.tiles import Seat

ABSOLUTE = frozenset(map(str, Seat))
_END = Token("break", "", "", 0, True)
_HAND_NUMBERS = ("1", "2", "3", "4")
_MOST_POINTS = 200_000
_OWNS = re.compile("['’]s?(?![a-z])|的|の")
_AS_SEAT = re.compile("で|です|だ|なら|番")


@dataclass(slots=True)
class Setting:
    """`options` holds what is given as the commands would take it, and `spots` the words that gave it."""

    options: dict[str, str] = field(default_factory=dict)
    spots: dict[str, str] = field(default_factory=dict)
    rulesets: list[str] = field(default_factory=list)
    players: str = ""

    def give(self, name: str, value: object, spot: str) -> None:
        if self.options.setdefault(name, str(value)) != str(value):
            raise Ambiguous("read.plain.told_twice", one=self.spots[name], other=spot)
        self.spots[name] = spot


class SettingReader:
    """Takes those facts out of the tokens, leaving gaps, and tells winds that are players from tiles."""

    def __init__(self, text: str, tokens: list[Token]) -> None:
        self.text, self.tokens, self.setting = text, list(tokens), Setting()

    def __getitem__(self, at: int) -> Token:
        return self.tokens[at] if 0 <= at < len(self.tokens) else _END

    def read_rulesets(self) -> None:
        for token in self.tokens:
            if token.kind == "players" or (token.kind == "ruleset" and _is_only_sanma(token)):
                self.setting.players = token.text
            elif token.kind == "ruleset" and token.meaning not in self.setting.rulesets:
                self.setting.rulesets.append(token.meaning)

    def read_rest(self) -> None:
        for step in (self._read_round, self._read_number, self._read_wind):
            for at in range(len(self.tokens)):
                step(at)

    def _take(self, name: str, value: object, first: int, last: int) -> None:
        self.setting.give(name, value, self.text[self[first].start : self[last].end])
        self._blank(first, last)

    def _blank(self, first: int, last: int) -> None:
        self.tokens[first : last + 1] = [
            token._replace(kind="gap") for token in self.tokens[first : last + 1]
        ]

    def _near(self, at: int, step: int, reach: int = 3) -> int:
        """The place of the next word that way which is no gap."""
        return next(
            (to for to in range(at + step, at + step * reach, step) if self[to].kind != "gap"),
            at + step * reach,
        )

    def _read_round(self, at: int) -> None:
        """East round, 南場, East 3, 東1局, or the wind after "round wind"."""
        if self[at].kind != "wind" and not (self[at].text == "S" and self[at - 1].kind not in TILE_KINDS):
            return
        wind, after = Seat(2 if self[at].text == "S" else int(self[at].meaning[0])), self[at + 1]
        numbered = after.kind in NUMBERS and after.meaning in _HAND_NUMBERS
        alone = self[at + 2].kind not in (*TILE_KINDS, "unit") or self[at + 2].spaced
        if after.kind == "round" or (numbered and self[at + 2].kind == "round"):
            self._take("round", wind, at, at + 1 + numbered)
        elif (
            numbered
            and alone
            and self[at - 1].kind not in TILE_KINDS
            and self[at + 2].kind not in ("suit", "unit")
        ):
            self._take("round", wind, at, at + 1)
        elif (
            self[label := self._near(at, -1)][:2] in (("wind_of", "round"), ("round", "round"))
            and self[label].text != "局"
        ):
            self._take("round", wind, label, at)

    def _read_number(self, at: int) -> None:
        if self[at].kind == "no_wall":
            self._take("wall", 0, at, at)
        if self[at].kind not in (*NUMBERS, "figure", "scale") and self[at].text.lower() != "one":
            return
        last = at
        while last < at + 12 and self._continues_number(last + 1):
            last += 1
        minus = self[at - 1].kind == "minus" or re.search(
            r"(?<![!-~])[-–]$", self.text[: self[at].start][-2:]
        )
        if self[last + 1].kind == "suit" or (
            self[last].kind == "suit" and self[last + 1].meaning != "points"
        ):
            return
        number = number_in(self.text[self[at].start : self[last].end])
        if number is None or number > _MOST_POINTS:
            return
        if name := self._unit_of(at, last, number):
            with_unit = last + (self[last + 1].kind == "unit")
            self._take(name, -number if minus else number, at, with_unit)
            if name == "kans":
                self._blank(*[self._kan_beside(at, with_unit)] * 2)
        elif self[at].kind == "scale" or self._says_nothing(at, last, number):
            self._blank(at, last)

    def _continues_number(self, at: int) -> bool:
        token = self[at]
        if token.spaced and not (self[at - 1].text in ",." and token.start == self[at - 1].end):
            return token.kind == "scale" and token.text.isascii()
        if token.text in (",", "."):
            digits = self[at - 1].kind == self[at + 1].kind == "digits"
            return digits and (token.text == "." or self[at + 1].text.endswith("00"))
        return token.kind in (*NUMBERS, "figure", "scale") or fold(token.text) == "万"

    def _says_nothing(self, first: int, last: int, number: int) -> bool:
        """一 may be "a", and everybody has 13 or 14 tiles and makes a kan of four."""
        before, after = self[first - 1], self[last + 1]
        if after.meaning == "counter":
            return number in (1, 13, 14) or (number == 4 and self[last + 2].kind not in TILE_KINDS)
        article = number == 1 and self[first].kind != "digits"
        return article and before.kind not in TILE_KINDS and after.kind not in (*TILE_KINDS, "break")

    def _unit_of(self, first: int, last: int, number: int) -> str | None:
        after, before = self[last + 1], self[self._near(first, -1, 4)]
        counted = after.meaning == "counter"
        if after.kind == "unit" and not counted and self[first].text.lower() != "left":
            return after.meaning
        following = self[self._near(last + counted, 1, 4)]
        if (counted or after.text.lower() == "kans") and self._kan_beside(first, last + counted) >= 0:
            return "kans"
        if following.text.lower() == "left" and (counted or following is after):
            self._blank(*[self._near(last + counted, 1, 4)] * 2)
            return "wall"
        if counted and following.kind == "unit" and following.meaning in ("wall", "sticks", "honba"):
            return following.meaning
        if counted and before.text == "あと":
            return "wall"
        if self[first].text.lower() == "one" or (
            after.kind in TILE_KINDS and after.kind != "digits" and not after.spaced
        ):
            return None
        written = "".join(token.text for token in self.tokens[first : last + 1])
        if written.endswith(("00", "k", "K", "百", "千")) and not counted:
            return "points"
        if (
            before.kind == "unit"
            and before.meaning != "counter"
            and not (counted and self[last + 2].kind in TILE_KINDS)
        ):
            return before.meaning if before.meaning == "points" or number < 100 else None
        return None

    def _kan_beside(self, first: int, last: int) -> int:
        """Where the kan stands that a number counts, as in "4 kans" or カンが4つ; -1 if there is none."""
        if self[last + 1].meaning == Act.OPEN_KAN:
            return last + 1
        before = self._near(first, -1, 4)
        tiles = self[last].text in ("张", "張", "枚") or self[last + 1].kind in TILE_KINDS
        return before if self[before].meaning == Act.OPEN_KAN and not tiles else -1

    def _read_wind(self, at: int) -> None:
        token = self[at]
        if token.kind == "wind":
            seat = str(Seat(int(token.meaning[0])))
        elif token.kind == "seat" and token.meaning in ABSOLUTE:
            seat = token.meaning
        else:
            return
        label = self._near(at, -1)
        labelled = self[label][:2] == ("wind_of", "me") or (self[label].meaning == "me" and label == at - 1)
        in_run = token.kind == "wind" and self[at + 1].kind == "wind"
        as_seat = token.kind == "seat" and _AS_SEAT.match(self.text, token.end)
        if labelled and not in_run:
            self._take("seat", seat, at, at)
        elif as_seat:
            self._take("seat", seat, at, at)
        elif token.kind == "wind" and self._is_player(at):
            self.tokens[at] = token._replace(kind="seat", meaning=seat)

    def _is_player(self, at: int) -> bool:
        token, before, after = self[at], self[at - 1], self[self._near(at, 1, 4)]
        if not token.text.isascii():
            opens = before.kind == "break" and self[at + 1].kind == "act" and self[at + 2].kind in NUMBERS
            return opens or (
                before.kind not in TILE_KINDS and self[at + 1].text == "が" and after.kind == "act"
            )
        if len(token.text) == 1 or before.meaning == token.meaning or self[at + 1].meaning == token.meaning:
            return False
        if (
            _OWNS.match(self.text, token.end)
            or before.kind == "from"
            or before.text.lower() in ("by", "does")
        ):
            return True
        if self[self._near(at, -1)].meaning == "deals_in":
            return True
        last_word = self[self._near(at, -1)]
        if last_word.kind == "act" and last_word.meaning not in (
            Act.RIICHI,
            "in_riichi",
            Act.WALL_ENDS,
            "furiten",
        ):
            return before.text.lower() == "it"
        while after.kind in ("and", "wind") or (after.text == "," and self[at + 2].kind == "wind"):
            at = self._near(at, 1, 4)
            after = self[self._near(at, 1, 4)]
            if self[at].kind == "and" and after.kind != "wind":
                return False
        return after.kind in ("act", "not") and after.meaning not in (
            "dora",
            "waits",
            "pond",
            "melded",
            "value",
        )


def _is_only_sanma(token: Token) -> bool:
    """Sanma is a preset's alias, but beside another preset it only gives the number of players."""
    return fold(token.text) in ("sanma", "三麻", "サンマ")
