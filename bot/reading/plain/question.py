"""A plain question from its text to its command."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.reading.lexicon import Token
from bot.reading.plain.commands import Doubt, Draft, commands_for, seat_doubts
from bot.reading.plain.facts import WINS, Fact, Sentence, read_sentence
from bot.reading.plain.language import language_of
from bot.reading.plain.runs import join_runs, take_hand
from bot.reading.plain.setting import Setting, SettingReader
from bot.reading.plain.story import sort_facts
from bot.reading.plain.telling import can_be_told, tell
from bot.reading.plain.understood import Choice, Understood, Unsure
from bot.reading.plain.words import TILE_KINDS, said, words_of
from bot.reading.rulesets import CHANGE
from bot.reading.tiles import NUMBERS, Scripts, group_tiles, neighbours
from config.messages import Language
from config.presets import PRESETS
from config.vocabulary import vocabulary
from rules.errors import Ambiguous, InputError, Unreadable
from rules.events import RIICHI_ACTS, Act
from rules.ruleset import OPTIONS

CHECKLIST = "why-cant-i-ron"
_NOTATION = TILE_KINDS | {"open", "close", "plus", "break"}
_MOST_CHOICES = 5
_LIKE_A_HAND = re.compile("[0-9]{7}|(?<![0-9])(?![0-9]*0)(?!20)[0-9]{4}")


def read_plain(text: str) -> Understood:
    text = said(text)
    changes = (
        [change[0] for change in CHANGE.finditer(text) if change[1].lower() in OPTIONS] if "=" in text else []
    )
    words = CHANGE.sub(lambda change: "" if change[0] in changes else change[0], text) if changes else text
    tokens = words_of(words)
    language = language_of(words, tokens)
    kinds = {token.kind for token in tokens}
    if not any(map(str.isalnum, words)) and not kinds & TILE_KINDS:
        raise Unreadable("read.plain.empty")
    reader = SettingReader(words, tokens)
    reader.read_rulesets()
    question = _Question(text, language, reader.setting, changes)
    if kinds <= _NOTATION and not any(token.meaning == "then" for token in tokens):
        return question.understood("waits", {"hand": words})
    try:
        reader.read_rest()
    except InputError:
        if not _has_tiles(tokens):
            return question.without_hand(tokens, [])
        raise
    return question.read(reader.tokens)


def _has_tiles(tokens: Sequence[Token]) -> bool:
    return any(
        token.kind in ("suit", "tile", "emoji")
        or (token.kind == "digits" and _LIKE_A_HAND.search(token.meaning))
        for token in tokens
    )


class _Question:
    def __init__(self, text: str, language: Language | None, setting: Setting, changes: list[str]) -> None:
        self.text, self.language, self.setting, self.changes = text, language, setting, changes
        self.bare_bamboo = False

    def read(self, tokens: list[Token]) -> Understood:
        scripts, has_tiles = Scripts(), _has_tiles(tokens)
        items = group_tiles(_with_stops(tokens, has_tiles), scripts, kans=True)
        hand, parts = take_hand(join_runs(items))
        sentence = read_sentence(parts, verbs_last=self.language is Language.JAPANESE)
        moves = [] if hand else _told_at_table(sentence)
        if not hand and not moves:
            return self.without_hand(tokens, sentence.facts)
        try:
            self.bare_bamboo = bool(scripts.remarks())
        except Ambiguous as error:
            raise Ambiguous("read.plain.number", **error.details) from None
        numbers = ("figure",) if has_tiles else ("figure", "digits")
        if number := next((token for token in tokens if token.kind in numbers), None):
            raise Ambiguous("read.plain.number", spot=number.text)
        if not hand:
            return self._table(moves, sentence)
        story = sort_facts(hand, sentence, self.setting)
        self.changes += story.changes
        drafts = [Draft(command, story).fill() for command in commands_for(story)]
        if len(drafts) == 1:
            return self._settle(drafts[0].command, drafts[0].options, drafts[0].doubts)
        choices = [
            Choice(f"plain.choice.{it.command}", {}, self.understood(it.command, it.options)) for it in drafts
        ]
        raise Unsure("read.plain.which_question", choices)

    def without_hand(self, tokens: Sequence[Token], facts: Sequence[Fact]) -> Understood:
        rulesets, kinds = self.setting.rulesets, {token.kind for token in tokens}
        if len(rulesets) > 2 and "differ" in kinds:
            raise Ambiguous("read.plain.two_rulesets")
        if len(rulesets) == 2 or (rulesets and "differ" in kinds and not facts):
            names = [f"{name} {self.setting.players}".strip() for name in rulesets]
            if len(names) == 1 and self.setting.players:
                names.insert(0, rulesets[0])
            return Understood(
                "compare", dict(zip(("other", "rules"), names[::-1], strict=False)), self.language
            )
        puzzled = "why" in kinds or any(token.meaning in ("cannot", "could_not") for token in tokens)
        only_winning = facts and all(fact.verb in (Act.RON, "wins", "waits") for fact in facts)
        checklist = puzzled and only_winning and any(fact.verb in WINS for fact in facts)
        return self.understood("rule", {"topic": CHECKLIST if checklist else self.text})

    def _table(self, moves: list[Fact], sentence: Sentence) -> Understood:
        given, spots = self.setting.options, self.setting.spots
        options = {name: given[name] for name in ("seat", "round", "sticks", "honba") if name in given}
        # The price of a riichi is no news.
        unused = [
            spots[name] for name in given if name not in options and (name, given[name]) != ("points", "1000")
        ]
        unused += [
            str(run)
            for run in sentence.loose
            if not all(it.token.text.isalpha() and it.token.kind == "wind" for it in run.groups)
        ]
        unused += [fact.spot for fact in sentence.facts if fact.tiles and not can_be_told(fact)]
        doubts = seat_doubts(moves, given) if any(move.who == ("me",) for move in moves) else []
        if unused:
            doubts.append(Doubt("read.plain.unplaced", ", ".join(unused), [("plain.choice.without", {}, {})]))
        return self._settle("table", {"events": tell(moves), **options}, doubts)

    def _settle(self, command: str, options: dict[str, str], doubts: list[Doubt]) -> Understood:
        """Buttons can settle one doubt; of several, the first is only named."""
        if len(self.setting.rulesets) > 1:
            presets = [
                ("plain.choice.rules", {"preset": PRESETS[name]}, {"rules": self._rules(name)})
                for name in self.setting.rulesets
            ]
            doubts = [*doubts, Doubt("read.plain.which_rules", "", presets)]
        if not doubts:
            return self.understood(command, options)
        doubt = doubts[0]
        if len(doubts) > 1 or not 0 < len(doubt.alternatives) <= _MOST_CHOICES:
            raise Ambiguous(doubt.key, spot=doubt.spot)
        choices = [
            Choice(label, values, self.understood(command, {**options, **changed}))
            for label, values, changed in doubt.alternatives
        ]
        raise Unsure(doubt.key, choices, spot=doubt.spot)

    def _rules(self, preset: str) -> str:
        return " ".join(filter(None, (preset, self.setting.players, *self.changes)))

    def understood(self, command: str, options: dict[str, str]) -> Understood:
        options = {name: str(value) for name, value in options.items()}
        if self.bare_bamboo:
            options = {name: _as_bare_bamboo(value) for name, value in options.items()}
        if rules := self._rules(self.setting.rulesets[0] if len(self.setting.rulesets) == 1 else ""):
            options.setdefault("rules", rules)
        return Understood(command, options, self.language)


def _with_stops(tokens: list[Token], has_tiles: bool) -> list[Token]:
    """Punctuation ends a number's wait for its suit, except in a list such as 二、五萬."""
    stopped = []
    for before, token, after in neighbours(tokens):
        lists = (
            before.kind == after.kind and before.kind in NUMBERS and len(before.text) == len(after.text) == 1
        )
        if token.kind in ("break", "and") and lists:
            token = token._replace(kind="break")
        elif token.kind == "break":
            token = token._replace(kind="stop")
        elif token.kind == "digits" and not has_tiles:
            token = token._replace(kind="gap")
        elif token.text == "和" and before.kind == after.kind and before.kind in ("seat", "ruleset"):
            token = token._replace(kind="and")
        stopped.append(token)
    return stopped


def _told_at_table(sentence: Sentence) -> list[Fact]:
    """The moves, if the words tell of a game between named players rather than ask about a rule."""
    moves: list[Fact] = []
    declared: set[tuple[tuple[str, ...], bool]] = set()
    for fact in filter(can_be_told, sentence.facts):
        if not fact.who and moves and fact.verb not in WINS and not fact.asked:
            fact = replace(fact, who=moves[-1].who)
        once = (fact.who, fact.verb in WINS) if fact.verb in (*RIICHI_ACTS, "in_riichi", *WINS) else None
        if fact.denied and fact.verb in WINS and fact.named:
            moves.append(replace(fact, verb="lets_pass"))
        elif not (
            fact.denied or once in declared or (fact.in_question and not fact.named and not fact.tiles)
        ):
            moves.append(fact)
            declared |= {once} if once else set()
    players = {seat for move in moves for seat in (*move.who, move.other)} - {"me", ""}
    told = [move for move in moves if not move.asked]
    enough = len(moves) > 1 or any(len(move.who) > 1 or move.tiles for move in moves)
    return moves if told and enough and players and players.isdisjoint({"someone", "not_dealer"}) else []


def _as_bare_bamboo(option: str) -> str:
    """Bamboo written with no suit again, so that the command's reader says how it took them."""
    glyphs = vocabulary("tiles")["tile"]
    option = re.sub(r"\(([0-9]{4}s)\)", r"[kan \1]", option).replace("(", "[").replace(")", "]")
    option = re.sub("([1-7]+)z", lambda run: "".join(glyphs[f"{digit}z"][0] for digit in run[1]), option)
    return re.sub("(?<=[0-9])s", "", option)
