"""Words in reply to a ruling, such as "and if I was dealer?", which change its question."""

from dataclasses import fields

from bot.parsing.options import read_command
from bot.parsing.plain import Understood, read_plain
from bot.service.dispatch import is_command, reply_to
from bot.service.reply import Reply
from bot.service.rulings import reply_on
from bot.text.phrasebook import Phrasebook
from config.presets import GENERAL, HouseRules
from rules.core.errors import InputError
from rules.rulings.questions import hand_in


def _changed(command: str, text: str) -> Understood | None:
    """None if the words ask something of their own, or change nothing."""
    asked = read_command(command, GENERAL)
    question = asked.question
    values = {it.name: getattr(question, it.name) for it in fields(question)}
    known = {name: value for name, value in values.items() if value is not None}
    understood = read_plain(text, asked.house, known, question.command)
    if not understood or (understood.asked.question, understood.asked.house) == (question, asked.house):
        return None
    return understood


def plainly_changes(command: str, text: str) -> bool:
    """Whether every word is understood as a change, as "thanks" or a remark to others is not."""
    try:
        understood = _changed(command, text)
    except InputError:
        return False
    return bool(understood and not understood.unread)


def reply_under(command: str, text: str, house: HouseRules, say: Phrasebook) -> Reply:
    """Words with a hand of their own are a new question."""
    if is_command(text):
        return reply_to(text, house, say)
    understood = _changed(command, text)
    if understood and hand_in(understood.asked.question) == hand_in(read_command(command, GENERAL).question):
        return reply_on(understood, say)
    return reply_to(text, house, say)
