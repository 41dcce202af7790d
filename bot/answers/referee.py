"""From a question to its answer, with what other rules would say."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from importlib import import_module
from types import SimpleNamespace
from typing import Any, NamedTuple, Protocol, cast

from bot.answers.answer import Answer
from bot.answers.common import Summary, alike
from bot.answers.sources import cited, preset_name
from bot.parsing.asked import Asked
from bot.pictures.model import Face, Row
from bot.text.phrasebook import Phrasebook
from config.presets import PRESETS, HouseRules, Preset
from rules.core.errors import InputError
from rules.core.reuse import by_options_read, reusing
from rules.core.ruleset import OPTIONS, Ruleset
from rules.rulings.players import possible_players
from rules.rulings.questions import QUESTIONS, hand_in
from rules.story.reuse import penalties_in, with_penalties
from rules.story.undecided import Undecided

Rule = Callable[[HouseRules], Any]


class Answerer(Protocol):
    """A module of `bot.answers`, named after the command that it answers. Its ruling has `options`.

    Of the house, `rule` and `summary` may read only `rules` and `penalties`.
    """

    def rule(self, question: Any, house: HouseRules) -> Any: ...
    def summary(self, ruling: Any, house: HouseRules, say: Phrasebook) -> Summary: ...
    def explain(self, question: Any, ruling: Any, house: HouseRules, say: Phrasebook) -> Answer: ...


class _Judged(NamedTuple):
    ruling: Any
    summary: Summary
    options: tuple[str, ...]


_Judge = Callable[[HouseRules], _Judged]
_UNCHANGED = {preset: HouseRules(preset) for preset in PRESETS.values()}
_ANSWERERS = {command: cast(Answerer, import_module(f"bot.answers.{command}")) for command in QUESTIONS}


@reusing()
def answer(asked: Asked, say: Phrasebook, rule: Rule | None = None) -> Answer:
    """`rule` gives the ruling where more is known than the question tells, as in a log."""
    question, house = asked.question, asked.house
    answerer = _ANSWERERS[question.command]
    judge: _Judge = partial(_judged, answerer, rule or partial(answerer.rule, question), say)
    judge = judge if rule else _shared(judge)
    ruling, ours, decided_by = judge(house)
    reply = answerer.explain(question, ruling, house, say)

    options = [*reply.cited, *decided_by]
    differing = {}
    for preset, theirs, phrase in _other_rulings(house, judge, ours, say):
        # What made another preset differ decided this answer too, even where it raised no obstacle here.
        apart = [
            it for it in theirs + decided_by if OPTIONS[it].of(preset.rules) != OPTIONS[it].of(house.rules)
        ]
        differing[preset_name(say, preset, apart)] = phrase
        options += apart[:1]
    parts = [say("others.part", summary=phrase, presets=names) for phrase, names in alike(differing).items()]
    reply.other_rules = (
        say("others.differ", parts=say("others.separator").join(parts))
        if parts
        else say(f"others.same.{house.rules.players}")
    )

    if not house.rules.red_fives and (plain := [_without_red(row) for row in reply.rows]) != reply.rows:
        reply.rows = plain
        reply.notes.append(say("note.no_red_fives"))
    reply.notes += map(say, asked.remarks)
    reply.sources = cited(say, house, options)
    hand = hand_in(question)
    canonical = hand and str(hand if house.rules.red_fives else hand.plain())
    reply.fields = {"command": question.command, "hand": canonical, "rules": str(house), **reply.fields}
    return reply


def own_answer(asked: Asked, say: Phrasebook) -> Answer:
    """Without the small print, or what other rules would say."""
    answerer = _ANSWERERS[asked.question.command]
    return answerer.explain(asked.question, answerer.rule(asked.question, asked.house), asked.house, say)


def other_presets(asked: Asked) -> list[Preset]:
    """Those under which the same question can be put: three players have no 2m to 8m, no chi and no North."""
    house, players = asked.house, possible_players(asked.question)
    others = (it for it in PRESETS.values() if it is not house.preset or house.changes)
    return [it for it in others if it.rules.players in {*players, house.rules.players}]


def summary(asked: Asked, say: Phrasebook) -> Summary:
    """What the ruling comes to, in a short phrase for each of its aspects."""
    answerer = _ANSWERERS[asked.question.command]
    return answerer.summary(answerer.rule(asked.question, asked.house), asked.house, say)


def _judged(answerer: Answerer, rule: Rule, say: Phrasebook, house: HouseRules) -> _Judged:
    ruling = rule(house)
    return _Judged(ruling, answerer.summary(ruling, house, say), ruling.options)


def _shared(judge: _Judge) -> _Judge:
    """Houses share one ruling unless they differ in an option, or a penalty, that it read."""

    @by_options_read
    def once(_: None, rules: Ruleset) -> _Judged:
        return judge(cast(HouseRules, SimpleNamespace(rules=rules, penalties=penalties_in(rules))))

    return lambda house: once(None, with_penalties(house.rules, house.penalties))


def _other_rulings(
    house: HouseRules, judge: _Judge, ours: Summary, say: Phrasebook
) -> Iterator[tuple[Preset, tuple[str, ...], str]]:
    """The same question put to each preset for as many players: its deciding options, and what differs."""
    for preset, other in _UNCHANGED.items():
        if preset.rules.players != house.rules.players or other == house:
            continue
        try:
            _, theirs, options = judge(other)
        except Undecided:
            yield preset, (), say("summary.depends")
            continue
        except InputError:
            # Under these rules the game could not have come so far.
            yield preset, (), say("summary.cannot_arise")
            continue
        if differences := [phrase for aspect, phrase in theirs.items() if ours.get(aspect, phrase) != phrase]:
            yield preset, options, differences[0]


def _without_red(row: Row) -> Row:
    def plain(face: Face) -> Face:
        return replace(face, tile=face.tile.plain) if face.tile and face.tile.red else face

    return replace(
        row, items=tuple(tuple(map(plain, it)) if isinstance(it, tuple) else it for it in row.items)
    )
