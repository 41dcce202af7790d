"""The manual is true: its examples run, its links lead somewhere, and the tables of commands are complete."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.cli.ask import reply
from bot.discord.flooding import MOST_REQUESTS, MOST_SUGGESTIONS, WINDOW_SECONDS
from bot.parsing.events import MOST_EVENTS
from bot.parsing.lexicon import LONGEST_TEXT
from bot.parsing.options import option_fields
from bot.parsing.plain.words import MOST_WORDS
from bot.service.examples import EXAMPLES
from cogs.handbook.checklist import LONGEST_FIELD
from rules.core.reasons import Reason
from rules.round.state import Ending
from rules.rulings.questions import QUESTIONS
from rules.rulings.told_win import MOST_INDICATORS

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
MANUAL = "\n".join(PAGES.values())
PAGE = PAGES[ROOT / "docs" / "commands.md"]
CODES = set(re.findall(r"`([\w/-]+)`", PAGE))


@pytest.mark.parametrize(
    ("line", "shown"), re.findall(r"(?ms)^\$ shinpan (ask [^\n]*)\n(.*?)(?=^\$ |^```)", MANUAL)
)
def test_an_example_gives_what_is_shown(line, shown):
    output = CliRunner().invoke(main, shlex.split(line)).output
    assert doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS), output


@pytest.mark.parametrize("command", re.findall(r"`(/[a-z]+ (?:hand|events):[^`…]+)`", MANUAL))
def test_a_command_in_the_text_gets_a_ruling(command):
    assert "error" not in reply(command)


def test_links_lead_to_files():
    links = ((path, link) for path, text in PAGES.items() for link in re.findall(r"\]\(([\w./-]+)", text))
    assert [
        link for path, link in links if link not in ("http", "https") and not (path.parent / link).exists()
    ] == []


@pytest.mark.parametrize("command", QUESTIONS)
def test_a_commands_options_are_listed(command):
    options = ", ".join(f"`{field.name}`" for field in option_fields(QUESTIONS[command]))
    assert re.search(rf"(?m)^\| `/{command}` \|.*\| {options} \|$", PAGE)


def test_every_field_code_and_topic_is_named():
    questions = [*EXAMPLES.values(), "/waits 147p258s19m12345z", "/rule", "/rule kan", "/compare tenhou"]
    assert {field for question in questions for field in reply(question)} - CODES == set()
    assert {*Reason, *Ending} - CODES == set()


async def test_every_command_for_players_is_named(chat):
    commands = (it for it in chat.bot.tree.walk_commands() if not (it.parent or it.default_permissions))
    assert [it.name for it in commands if f"`/{it.name}" not in PAGE] == []


def test_the_limits():
    limits = [
        f"{LONGEST_TEXT:,} characters",
        f"{MOST_WORDS:,}",
        MOST_EVENTS,
        f"{LONGEST_FIELD} characters",
        MOST_INDICATORS,
        *(f"{it.bounds.high:,}" for kind in QUESTIONS.values() for it in option_fields(kind) if it.bounds),
        f"{MOST_REQUESTS} in {WINDOW_SECONDS} seconds",
        f"{MOST_SUGGESTIONS} in {WINDOW_SECONDS} seconds",
    ]
    assert [limit for limit in limits if f"| {limit} |" not in PAGE] == []
