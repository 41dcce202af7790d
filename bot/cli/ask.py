"""shinpan ask: the referee in a terminal."""

import json
import logging
import re
import sys
from functools import partial
from typing import BinaryIO

import click

from bot.cli._options import LANGUAGES
from bot.parsing.language import detect_language
from bot.service.dispatch import example_like, reply_to
from bot.service.seen_questions import reply_on_picture
from bot.text.phrasebook import Phrasebook, code
from bot.vision import MOST_BYTES, read_picture
from config.messages import Language
from config.presets import GENERAL
from rules.core.errors import InputError

log = logging.getLogger(__name__)


def reply(text: str, language: Language | None = None, picture: bytes | None = None) -> dict[str, object]:
    """The JSON object for one question, whatever goes wrong."""
    say = Phrasebook(language or detect_language(text) or Language.ENGLISH)
    try:
        answering = reply_to if picture is None else partial(reply_on_picture, read_picture(picture))
        answer = answering(text, GENERAL, say)
        fields = answer.fields
        return {**fields, "message" if "error" in fields else "text": answer.text}
    except InputError as error:
        hint = say("app.example", command=code(example_like(text, say)))
        return {"error": error.code, "message": f"{say.error(error)}\n{hint}"}
    except Exception:
        log.exception("Unexpected error")
        return {"error": "internal", "message": say("app.failed")}


def for_terminal(markdown: str) -> str:
    """Markdown in the terminal's own styles, which click drops when output is piped."""
    text = re.sub(r"\*\*(.+?)\*\*", lambda match: click.style(match[1], bold=True), markdown)
    text = re.sub(r"(?m)^### (.*)", lambda match: click.style(match[1], bold=True, underline=True), text)
    text = re.sub(r"(?m)^-# (.*)", lambda match: click.style(match[1], dim=True), text)
    text = re.sub(r"\*(\S.*?)\*", lambda match: click.style(match[1], italic=True), text)
    return re.sub(r"\\(\W)", r"\1", text)


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Write one JSON object for each question.")
@click.option("--lang", type=LANGUAGES, help="The language of the answer, if not that of the question.")
@click.option("--picture", type=click.File("rb"), help="A screenshot or photo of the hand to ask about.")
@click.argument("question", nargs=-1)
def ask(as_json: bool, lang: str | None, picture: BinaryIO | None, question: tuple[str, ...]) -> None:
    """Rule on a QUESTION, or on each line of the input.

    \b
    shinpan ask "/kan hand:1112444p111222z tile:1p riichi:true"
    shinpan ask "Does ippatsu combine with robbing a kan?"
    """
    data, just_one = picture.read(MOST_BYTES + 1) if picture else None, bool(question or picture)
    for line in [" ".join(question)] if just_one else sys.stdin:
        if not (as_json or just_one or line.strip()):
            continue
        result = reply(line.strip(), Language(lang) if lang else None, data)
        if as_json:
            click.echo(json.dumps(result, ensure_ascii=False))
        else:
            click.echo(for_terminal(str(result.get("text") or result["message"])), err="error" in result)
        if just_one and "error" in result:
            sys.exit(1)
