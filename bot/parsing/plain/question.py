"""A plain question from its text to its command."""

import re
from collections.abc import Sequence
from itertools import groupby

from bot.parsing.lexicon import Token
from bot.parsing.plain.doubts import Doubt
from bot.parsing.plain.drafts.claims import FuritenDraft, WinDraft
from bot.parsing.plain.drafts.table import draft_table, shown_at_draw, told_at_table
from bot.parsing.plain.drafts.turn import KanDraft, RiichiDraft, WaitsDraft
from bot.parsing.plain.grammar.facts import Fact, Sentence
from bot.parsing.plain.grammar.hand import part_runs, take_hand
from bot.parsing.plain.grammar.runs import Run, join_runs, with_stops
from bot.parsing.plain.grammar.sentence import read_sentence
from bot.parsing.plain.language import language_of
from bot.parsing.plain.setting.rules import NamedRules
from bot.parsing.plain.setting.setting import Setting, read_setting
from bot.parsing.plain.story.intent import commands_for, commands_that_fit
from bot.parsing.plain.story.sorting import sort_facts
from bot.parsing.plain.understood import Choice, Understood, Unsure
from bot.parsing.plain.words import TILE_KINDS, said, words_of
from bot.parsing.rulesets import CHANGE
from bot.parsing.tiles import NUMBERS, Scripts, group_tiles
from config.messages import Language
from config.vocabulary import vocabulary
from rules.core.errors import Ambiguous, Unreadable
from rules.core.events import Act
from rules.core.ruleset import OPTIONS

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
        return _Question(text, None, Setting(NamedRules(changes=changes))).understood(
            "waits", {"hand": words}
        )
    setting, rest = read_setting(words, tokens)
    setting.rules.changes += changes
    return _Question(text, language_of(words, tokens), setting).read(rest)


def _has_tiles(tokens: Sequence[Token]) -> bool:
    rows = groupby(tokens, lambda token: token.kind in (*NUMBERS, "red"))
    numbers = ("".join(it.meaning for it in row if it.kind != "red") for is_number, row in rows if is_number)
    return any(token.kind in ("suit", "tile", "emoji") for token in tokens) or any(
        map(_BARE_HAND.search, numbers)
    )


class _Question:
    def __init__(self, text: str, language: Language | None, setting: Setting) -> None:
        self.text, self.language, self.setting, self.rules = text, language, setting, setting.rules
        self.scripts = Scripts()

    def read(self, tokens: list[Token]) -> Understood:
        stray = ("figure",) if _has_tiles(tokens) else ("figure", "digits")
        words = [token._replace(kind="gap") if token.kind in stray else token for token in tokens]
        hand, parts = take_hand(join_runs(group_tiles(with_stops(words), self.scripts, kans=True)))
        sentence = read_sentence(part_runs(parts), verbs_last=self.language is Language.JAPANESE)
        moves = shown_at_draw(hand, sentence.facts) if hand else told_at_table(sentence.facts)
        if (hand or not moves) and any(fact.verb == Act.SHOW for fact in sentence.facts):
            # Only at a table is showing a move. Elsewhere the tiles count as if the word were not there.
            return self.read(
                [it._replace(kind="gap", meaning="filler") if it.meaning == Act.SHOW else it for it in tokens]
            )
        if not hand and not moves:
            return self._about_rules(tokens, sentence.facts)
        self._refuse_numbers([token.text for token in tokens if token.kind in stray])
        if hand and not moves:
            return self._about_hand(hand, sentence)
        self.setting.refuse_conflicts()
        return self._settle("table", *draft_table(moves, sentence, self.setting, self.text))

    def _refuse_numbers(self, stray: list[str]) -> None:
        """In a sentence, a number with no suit is a tile only if all the tiles are written so."""
        scripts = self.scripts
        stray += [spot for spot in scripts.bare.values() if scripts.suited and not scripts.circles]
        if stray:
            raise Ambiguous("read.plain.number", spot=stray[0])

    def _about_rules(self, tokens: Sequence[Token], facts: Sequence[Fact]) -> Understood:
        presets, differ = self.rules.presets, any(token.kind == "differ" for token in tokens)
        if len(presets) > 2 and differ:
            raise Ambiguous("read.plain.two_rulesets")
        if len(presets) == 2 or (presets and differ and not facts):
            *first, other = map(self.rules.over, presets)
            first = first or (presets if self.rules.players else [])
            options = {"rules": first[0], "other": other} if first else {"other": other}
            return Understood("compare", options, self.language)
        self.scripts = Scripts()
        return self.understood("rule", {"topic": self.text})

    def _about_hand(self, hand: Run, sentence: Sentence) -> Understood:
        story = sort_facts(hand, sentence, self.setting)
        self.setting.refuse_conflicts()
        commands = commands_for(story)
        drafts = [_DRAFTS[command](story) for command in commands or commands_that_fit(story)]
        if len(commands) == 1:
            return self._settle(drafts[0].command, drafts[0].options, drafts[0].doubts)
        key = "read.plain.which_question" if commands else "read.plain.what_question"
        doubts = [*(doubt for draft in drafts for doubt in draft.doubts), *self.rules.doubts]
        if any(doubt.key != "read.plain.unplaced" for doubt in doubts):
            raise Ambiguous(key)
        choices = [
            Choice(f"plain.choice.{draft.command}", {}, self.understood(draft.command, draft.options))
            for draft in drafts
        ]
        raise Unsure(key, choices)

    def _settle(self, command: str, options: dict[str, str], doubts: list[Doubt]) -> Understood:
        """Buttons can settle one doubt; of several, the first is only named."""
        if not (doubts := doubts + self.rules.doubts):
            return self.understood(command, options)
        doubt = doubts[0]
        if len(doubts) > 1 or not 0 < len(doubt.ways) <= _MOST_CHOICES:
            raise Ambiguous(doubt.key, spot=doubt.spot)
        choices = [
            Choice(it.label, it.values, self.understood(command, {**options, **it.options}))
            for it in doubt.ways
        ]
        raise Unsure(doubt.key, choices, spot=doubt.spot)

    def understood(self, command: str, options: dict[str, str]) -> Understood:
        write = _as_bare_bamboo if self.scripts.remarks() else str
        options = {name: write(value) for name, value in options.items()}
        if self.rules.option:
            options.setdefault("rules", self.rules.option)
        return Understood(command, options, self.language)


def _as_bare_bamboo(option: str) -> str:
    """Bamboo written with no suit again, so that the command's reader says how it took them."""
    glyphs = vocabulary("tiles")["tile"]
    option = re.sub(r"\(([0-9]{4}s)\)", r"[kan \1]", option).replace("(", "[").replace(")", "]")
    option = re.sub("([1-7]+)z", lambda run: "".join(glyphs[f"{digit}z"][0] for digit in run[1]), option)
    return re.sub("(?<=[0-9])s", "", option)
