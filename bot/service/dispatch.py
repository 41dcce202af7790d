"""From any text, a pasted command or plain words, to its reply. The terminal and Discord both come here."""

import re
from collections.abc import Mapping

from bot.parsing.options import commands_in, read_question, split_command
from bot.parsing.plain import Understood, Unsure, read_plain
from bot.parsing.rulesets import read_rules
from bot.service.compare import compare_rules
from bot.service.examples import example_for
from bot.service.looking_up import look_up_dispute, rule
from bot.service.reply import Reply
from bot.service.rulings import AskingBack, ruling_on
from bot.text.phrasebook import Phrasebook
from bot.text.printing import written
from config.presets import HouseRules
from rules.rulings.questions import QUESTIONS

MOST_QUOTED = 5

_COMMAND = re.compile(r"[\s`]*[/／](\w*)")
_ASK = re.compile(r"[/／]ask\b", re.IGNORECASE)
_EXAMPLES = {"rule": "/rule topic:ippatsu rules:tenhou", "compare": "/compare other:ema2025 rules:tenhou"}


def reply_to(text: str, house: HouseRules, say: Phrasebook) -> Reply:
    """It may raise InputError. It is pure CPU work, so keep it off the event loop."""
    if _COMMAND.match(text):
        return run(*split_command(text), house, say)
    if quoted := commands_in(text):
        return _about_quoted(quoted, text, house, say)
    try:
        understood = read_plain(text)
    except Unsure as unsure:
        choices = {_command(it.understood, house): say(it.label, **it.values) for it in unsure.choices}
        return AskingBack(say.error(unsure), choices)
    return run(understood.command, understood.options, house, say)


def _about_quoted(commands: list[str], text: str, house: HouseRules, say: Phrasebook) -> Reply:
    """Markup around a command changes nothing. Words might, and we do not read the two together."""
    if not any(map(str.isalnum, text.replace(commands[0], ""))):
        return reply_to(commands[0], house, say)
    return AskingBack(say("ask.quoted"), {it: it.split()[0] for it in commands[:MOST_QUOTED]})


def run(command: str, options: Mapping[str, str], house: HouseRules, say: Phrasebook) -> Reply:
    """A command with its options as typed."""
    if command in QUESTIONS:
        asked = read_question(QUESTIONS[command], options, house)
        return ruling_on(asked, say)
    if command == "compare":
        return compare_rules(options, house, say)
    if command == "rule":
        return rule(options, house, say)
    house = read_rules(options.get("rules", ""), house)
    if command == "dispute":
        return look_up_dispute(options.get("what", ""), house, say)
    return reply_to(_ASK.sub("", options.get("question", "")), house, say)


def example_like(text: str, say: Phrasebook) -> str:
    """A question that works, in the form that this text tries to have."""
    command = _COMMAND.match(text)
    if not command or _ASK.search(text):
        return say("ask.example")
    name = command[1].lower()
    return _EXAMPLES.get(name) or example_for(f"/{name}")


def _command(understood: Understood, house: HouseRules) -> str:
    rules = read_rules(understood.options.get("rules", ""), house)
    return written(understood.command, {**understood.options, "rules": rules})
