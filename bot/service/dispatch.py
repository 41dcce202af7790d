"""From any text, a pasted command or plain words, to its reply. The terminal and Discord both come here."""

import re
from collections.abc import Mapping, Sequence

from bot.parsing.options import commands_in, read_question, split_command
from bot.parsing.plain import Understood, read_plain
from bot.parsing.plain.sentence import rules_compared_in
from bot.parsing.rulesets import read_rules
from bot.service.compare import compare_rules
from bot.service.examples import example_for
from bot.service.looking_up import has_answer, is_heading, look_up, look_up_dispute, rule
from bot.service.reply import Reply
from bot.service.rulings import AskingBack, reply_on, ruling_on
from bot.storage.house_notes import Note
from bot.text.phrasebook import Phrasebook
from config.presets import HouseRules
from rules.rulings.questions import QUESTIONS, HandQuestion, PointsQuestion

MOST_QUOTED = 5

_COMMAND = re.compile(r"[\s`]*[/／](\w*)")
_ASK = re.compile(r"[/／]ask\b", re.IGNORECASE)
_EXAMPLES = {
    "rule": "/rule topic:ippatsu rules:tenhou",
    "compare": "/compare other:ema2025 rules:tenhou",
    "dispute": "/dispute what:I only have 12 tiles rules:ema2025",
}


def is_command(text: str) -> bool:
    return bool(_COMMAND.match(text))


def reply_to(text: str, house: HouseRules, say: Phrasebook, notes: Sequence[Note] = ()) -> Reply:
    """It may raise InputError. It is pure CPU work, so keep it off the event loop."""
    if is_command(text):
        return run(*split_command(text), house, say, notes)
    if quoted := commands_in(text):
        return _about_quoted(quoted, text, house, say)
    understood = read_plain(text, house)
    if understood and not _is_about_rules(understood, text):
        return reply_on(understood, say)
    if compared := rules_compared_in(text):
        return compare_rules(dict(zip(("other", "rules"), reversed(compared), strict=False)), house, say)
    return look_up(text, house, say, notes)


def _is_about_rules(understood: Understood, text: str) -> bool:
    """The handbook's own heading, or a figure among unread words: "do I get 2 fu for tsumo on rinshan?"."""
    question = understood.asked.question
    if not isinstance(question, HandQuestion) and is_heading(text):
        return True
    if not (understood.unread and isinstance(question, PointsQuestion)):
        return False
    how_much = question.han or question.honba or question.dealer is not None
    return (
        len(question.yaku or ()) < 3 and not (how_much and (question.fu or question.by)) and has_answer(text)
    )


def _about_quoted(commands: list[str], text: str, house: HouseRules, say: Phrasebook) -> Reply:
    """Markup around a command changes nothing. Words might, and we do not read the two together."""
    if not any(map(str.isalnum, text.replace(commands[0], ""))):
        return reply_to(commands[0], house, say)
    return AskingBack(say("ask.quoted"), {it: it.split()[0] for it in commands[:MOST_QUOTED]})


def run(
    command: str, options: Mapping[str, str], house: HouseRules, say: Phrasebook, notes: Sequence[Note] = ()
) -> Reply:
    """A command with its options as typed."""
    if command in QUESTIONS:
        asked = read_question(QUESTIONS[command], options, house)
        return ruling_on(asked, say)
    if command == "compare":
        return compare_rules(options, house, say)
    if command == "rule":
        return rule(options, house, say, notes)
    house = read_rules(options.get("rules", ""), house)
    if command == "dispute":
        return look_up_dispute(options.get("what", ""), house, say)
    return reply_to(_ASK.sub("", options.get("question", "")), house, say, notes)


def example_like(text: str, say: Phrasebook) -> str:
    """A question that works, in the form that this text tries to have."""
    command = _COMMAND.match(text)
    if not command or _ASK.search(text):
        return say("ask.example")
    name = command[1].lower()
    return _EXAMPLES.get(name) or example_for(f"/{name}")
