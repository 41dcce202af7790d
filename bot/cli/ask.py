"""shinpan ask: the referee in a terminal."""

import json
import logging
import re
import sys

import click

from bot import referee
from bot.examples import example_for
from bot.reading.options import read_question, split_command
from bot.reading.plain import read_plain
from bot.words import Words, code
from config.messages import Language
from config.presets import GENERAL
from rules.errors import InputError, Unreadable
from rules.questions import QUESTIONS

log = logging.getLogger(__name__)

Reply = dict[str, object]


def _answer(text: str, say: Words) -> Reply:
    if text.lstrip("` ").startswith(("/", "／")):
        command, options = split_command(text)
    else:
        understood = read_plain(text)
        command, options = understood.command, understood.options
    if command not in QUESTIONS:
        raise Unreadable("app.no_such_command", text=text, commands=[f"/{name}" for name in QUESTIONS])
    answer = referee.answer(read_question(QUESTIONS[command], options, GENERAL), say)
    return {"command": command, **answer.fields, "text": answer.text}


def reply(text: str, language: Language | None = None) -> Reply:
    """The JSON object for one question, whatever goes wrong."""
    say = Words(language or Language.ENGLISH)
    try:
        return _answer(text, say)
    except InputError as error:
        hint = say("app.example", command=code(example_for(text)))
        return {"error": error.code, "message": f"{say.error(error)}\n{hint}"}
    except Exception:
        log.exception("Unexpected error")
        return {"error": "internal", "message": say("app.failed")}


def for_terminal(markdown: str) -> str:
    """Markdown in the terminal's own styles, which click drops when output is piped."""
    text = re.sub(r"\*\*(.+?)\*\*", lambda match: click.style(match[1], bold=True), markdown)
    text = re.sub(r"(?m)^-# (.*)", lambda match: click.style(match[1], dim=True), text)
    text = re.sub(r"\*(\S.*?)\*", lambda match: click.style(match[1], italic=True), text)
    return re.sub(r"\\(\W)", r"\1", text)


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Write one JSON object for each question.")
@click.option(
    "--lang",
    type=click.Choice([language.value for language in Language], case_sensitive=False),
    help="The language of the answer.",
)
@click.argument("question", nargs=-1)
def ask(as_json: bool, lang: str | None, question: tuple[str, ...]) -> None:
    """Rule on a QUESTION, or on each line of the input.

    \b
    shinpan ask "/kan hand:1112444p111222z tile:1p riichi:true"
    """
    for line in [" ".join(question)] if question else sys.stdin:
        if not (as_json or question or line.strip()):
            continue
        result = reply(line.strip(), Language(lang) if lang else None)
        if as_json:
            click.echo(json.dumps(result, ensure_ascii=False))
        else:
            click.echo(for_terminal(str(result.get("text") or result["message"])), err="error" in result)
        if question and "error" in result:
            sys.exit(1)
