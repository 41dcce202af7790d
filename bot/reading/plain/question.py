"""A plain question from its text to its command."""

import re
from collections.abc import Sequence
from itertools import groupby

from bot.reading.lexicon import Token
from bot.reading.options import option_names
from bot.reading.plain import verbs
from bot.reading.plain.claims import FuritenDraft, WinDraft
from bot.reading.plain.draft import KanDraft, RiichiDraft, WaitsDraft
from bot.reading.plain.facts import ME, Fact, Sentence
from bot.reading.plain.intent import commands_for, commands_that_fit
from bot.reading.plain.language import language_of
from bot.reading.plain.runs import Run, join_runs, part_runs, take_hand, with_stops
from bot.reading.plain.sentence import read_sentence
from bot.reading.plain.setting import Setting, read_setting
from bot.reading.plain.story import sort_facts
from bot.reading.plain.telling import can_be_told, seat_doubts, shown_at_draw, tell, told_at_table
from bot.reading.plain.understood import Choice, Doubt, Understood, Unsure, choice, unplaced
from bot.reading.plain.words import TILE_KINDS, said, words_of
from bot.reading.rulesets import CHANGE
from bot.reading.tiles import NUMBERS, Scripts, group_tiles
from config.messages import Language
from config.presets import PRESETS
from config.vocabulary import vocabulary
from rules.errors import Ambiguous, Unreadable
from rules.ruleset import OPTIONS

_DRAFTS = {draft.command: draft for draft in (WaitsDraft, RiichiDraft, KanDraft, FuritenDraft, WinDraft)}
_NOTATION = TILE_KINDS | {"open", "close", "plus", "break"}
_MOST_CHOICES = 5
# Digits with no suit are a hand unless they look like points or a year.
_BARE_HAND = re.compile("[1-9]{7}|^(?!20|19)[0-9]{3,13}[1-9]$")


def read_plain(text: str) -> Understood:
    """Raises `Unsure` where the question has a few meanings, and another `InputError` where it has none."""
    text = said(text)
    changes = [change[0] for change in CHANGE.finditer(text) if change[1].lower() in OPTIONS]
    words = CHANGE.sub(lambda change: "" if change[1].lower() in OPTIONS else change[0], text)
    tokens = words_of(words)
    if not any(token.kind in TILE_KINDS or token.text[0].isalnum() for token in tokens):
        raise Unreadable("read.plain.empty")
    if all(token.kind in _NOTATION and token.meaning != "then" for token in tokens):
        return _Question(text, None, Setting(changes=changes)).understood("waits", {"hand": words})
    setting, rest = read_setting(words, tokens)
    setting.changes += changes
    return _Question(text, language_of(words, tokens), setting).read(rest)


def _has_tiles(tokens: Sequence[Token]) -> bool:
    rows = groupby(tokens, lambda token: token.kind in (*NUMBERS, "red"))
    numbers = ("".join(it.meaning for it in row if it.kind != "red") for is_number, row in rows if is_number)
    return any(token.kind in ("suit", "tile", "emoji") for token in tokens) or any(
        map(_BARE_HAND.search, numbers)
    )


class _Question:
    def __init__(self, text: str, language: Language | None, setting: Setting) -> None:
        self.text, self.language, self.setting = text, language, setting
        self.scripts = Scripts()

    def read(self, tokens: list[Token]) -> Understood:
        stray = ("figure",) if _has_tiles(tokens) else ("figure", "digits")
        words = [token._replace(kind="gap") if token.kind in stray else token for token in tokens]
        hand, parts = take_hand(join_runs(group_tiles(with_stops(words), self.scripts, kans=True)))
        sentence = read_sentence(part_runs(parts), verbs_last=self.language is Language.JAPANESE)
        moves = shown_at_draw(hand, sentence.facts) if hand else told_at_table(sentence.facts)
        if not hand and not moves:
            return self._about_rules(tokens, sentence.facts)
        self._refuse_numbers([token.text for token in tokens if token.kind in stray])
        return self._about_hand(hand, sentence) if hand and not moves else self._about_table(moves, sentence)

    def _refuse_numbers(self, stray: list[str]) -> None:
        """In a sentence, a number with no suit is a tile only if all the tiles are written so."""
        scripts = self.scripts
        stray += [spot for kind, spot in scripts.bare.items() if scripts.suited and not scripts.circles]
        if stray:
            raise Ambiguous("read.plain.number", spot=stray[0])

    def _about_rules(self, tokens: Sequence[Token], facts: Sequence[Fact]) -> Understood:
        rulesets, kinds = self.setting.rulesets, {token.kind for token in tokens}
        if len(rulesets) > 2 and "differ" in kinds:
            raise Ambiguous("read.plain.two_rulesets")
        if len(rulesets) == 2 or (rulesets and "differ" in kinds and not facts):
            *first, other = map(self._rules, rulesets)
            first = first or (rulesets if self.setting.players else [])
            options = {"rules": first[0], "other": other} if first else {"other": other}
            return Understood("compare", options, self.language)
        self.scripts = Scripts()
        return self.understood("rule", {"topic": self.text})

    def _about_hand(self, hand: Run, sentence: Sentence) -> Understood:
        story = sort_facts(hand, sentence, self.setting)
        self.setting.refuse_conflicts()
        commands = commands_for(story)
        drafts = [_DRAFTS[command](story) for command in commands or commands_that_fit(story)]
        key = "read.plain.which_question" if commands else "read.plain.what_question"
        if len(commands) == 1:
            return self._settle(drafts[0].command, drafts[0].options, drafts[0].doubts)
        if any(doubt.key != "read.plain.unplaced" for draft in drafts for doubt in draft.doubts):
            raise Ambiguous(key)
        choices = [
            Choice(f"plain.choice.{draft.command}", {}, self.understood(draft.command, draft.options))
            for draft in drafts
        ]
        raise Unsure(key, choices)

    def _about_table(self, moves: list[Fact], sentence: Sentence) -> Understood:
        self.setting.refuse_conflicts()
        given, spots = self.setting.options, self.setting.spots
        options = {name: value for name, value in given.items() if name in option_names("table")}
        # The price of a riichi is no news, and neither is a wind that is only a player's name.
        unused = [spots[name] for name in given if name not in options and given[name] != "1000"]
        unused += [str(run) for run in sentence.loose if any(it.token.kind != "wind" for it in run.groups)]
        unused += [fact.spot for fact in sentence.facts if fact.tiles and not can_be_told(fact)]
        unused += [seat.text for seat in sentence.silent if seat.meaning not in ("me", *given.values())]
        mine = any(move.who == ME or (not move.who and move.verb in verbs.SUBJECTS) for move in moves)
        doubts = seat_doubts(moves, given) if mine else []
        # In "east riichis, … who gets the 1 stick?", that may be East's.
        riichi = next((move for move in moves if move.verb in verbs.RIICHIS), None)
        if riichi and "sticks" in given and self.text.find(spots["sticks"]) > riichi.word.start:
            sticks = [choice("sticks_before"), choice("sticks_told", sticks="0")]
            doubts.append(Doubt("read.plain.which_sticks", spots["sticks"], sticks))
        return self._settle("table", {"events": tell(moves), **options}, doubts + unplaced(unused))

    def _settle(self, command: str, options: dict[str, str], doubts: list[Doubt]) -> Understood:
        """Buttons can settle one doubt; of several, the first is only named."""
        if len(self.setting.rulesets) > 1:
            presets = [
                ("plain.choice.rules", {"preset": PRESETS[name]}, {"rules": self._rules(name)})
                for name in self.setting.rulesets
            ]
            doubts = [*doubts, Doubt("read.plain.which_rules", "", presets)]
        if (spot := self.setting.strange_rules) and not self.setting.rulesets:
            doubts = [*doubts, Doubt("read.plain.strange_rules", spot, [choice("usual_rules")])]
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
        return " ".join(filter(None, (preset, self.setting.players, *self.setting.changes)))

    def understood(self, command: str, options: dict[str, str]) -> Understood:
        write = _as_bare_bamboo if self.scripts.remarks() else str
        options = {name: write(value) for name, value in options.items()}
        if rules := self._rules(self.setting.rulesets[0] if len(self.setting.rulesets) == 1 else ""):
            options.setdefault("rules", rules)
        return Understood(command, options, self.language)


def _as_bare_bamboo(option: str) -> str:
    """Bamboo written with no suit again, so that the command's reader says how it took them."""
    glyphs = vocabulary("tiles")["tile"]
    option = re.sub(r"\(([0-9]{4}s)\)", r"[kan \1]", option).replace("(", "[").replace(")", "]")
    option = re.sub("([1-7]+)z", lambda run: "".join(glyphs[f"{digit}z"][0] for digit in run[1]), option)
    return re.sub("(?<=[0-9])s", "", option)
