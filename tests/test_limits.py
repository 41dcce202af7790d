"""The longest answers, in each language, fit one Discord message with nothing cut off."""

from functools import cache
from pathlib import Path

import pytest
from cogs.ask.choices import DIFFERENCES_A_PAGE, parts_of
from discord import ui

from bot.discord.actions import LONGEST_ID
from bot.discord.context import Context
from bot.discord.messages import LONGEST_MESSAGE, layout, pages
from bot.service.dispatch import reply_to, run
from bot.storage import house_notes
from bot.text.phrasebook import Phrasebook
from cogs.admin.notes import LONGEST_NOTE, MOST_NOTES
from cogs.handbook.checklist import step_parts
from config.handbook import CHECKS, entries
from config.messages import Language
from config.presets import GENERAL, PRESETS, HouseRules
from rules.core.errors import InputError
from rules.core.ruleset import OPTIONS

SERVER = 1
MOST_COMPONENTS = 40
EVERY_RULE_CHANGED = GENERAL.changed({name: [*it.values.values()][-1] for name, it in OPTIONS.items()})
EMA = HouseRules(PRESETS["ema2016"])
CROWDED = [
    "/waits hand:1112345678999p",
    "/waits hand:147p258s19m123456z",
    "/riichi hand:11123455678999p discards:1p2p3p",
    "/kan hand:11112222333344p riichi:true",
    "/furiten hand:19m19p19s1234567z discards:19m19p19s1234567z",
    "/table events:"
    + ", ".join(
        f"{seat} {n}{suit}" for suit in "ps" for n in range(1, 10) for seat in ("east", "south", "west")
    ),
]


@cache
def longest_questions():
    """Of each command, the cases with the longest answers in English."""
    say, lengths = Phrasebook(Language.ENGLISH), {}
    for line in (Path(__file__).with_name("cases") / "edges.cases").read_text(encoding="utf-8").splitlines():
        if line.startswith("/") and '"error"' not in line:
            question = line.rsplit(" => ", 1)[0]
            lengths[question] = len(reply_to(question, GENERAL, say).text)
    return [*sorted(lengths, key=lengths.get)[-8:], *CROWDED]


def assert_fits(parts):
    texts = [part if isinstance(part, str) else getattr(part, "content", "") for part in parts]
    assert sum(map(len, texts)) <= LONGEST_MESSAGE, texts
    items = list(layout(parts)[0].walk_children())
    assert len(items) <= MOST_COMPONENTS
    for item in items:
        assert len(getattr(item, "custom_id", None) or "") <= LONGEST_ID
        if isinstance(item, ui.Button):
            assert not item.label.endswith("…")
        if isinstance(item, ui.Select):
            assert len(item.options) <= 25 and all(len(option.label) <= 100 for option in item.options)


@pytest.fixture(params=Language)
def context(request):
    return Context(Phrasebook(request.param), EMA, public=True, server_id=SERVER, channel_id=None)


@pytest.mark.parametrize("house", [EMA, EVERY_RULE_CHANGED], ids=["preset", "changed"])
async def test_rulings(db, context, house):
    for question in longest_questions():
        try:
            reply = reply_to(question, house, context.say)
        except InputError:
            assert house is EVERY_RULE_CHANGED  # which has three players
            continue
        assert_fits(await parts_of(db, context, reply))
        details = pages(reply.answer.details)
        assert len(details) <= 5 and all(len(page) <= LONGEST_MESSAGE for page in details)


async def test_every_entry_with_every_rule_changed(db, context):
    for topic in ["", *entries()]:
        assert_fits(
            await parts_of(db, context, run("rule", {"topic": topic}, EVERY_RULE_CHANGED, context.say))
        )


async def test_the_longest_entry_with_every_house_note(db, context):
    shown = (run("rule", {"topic": topic}, EMA, context.say) for topic in entries())
    longest = max(shown, key=lambda entry: len(entry.text))
    async with db.transaction() as tx:
        for _ in range(MOST_NOTES):
            await house_notes.add(tx, SERVER, longest.entry.id, "x" * LONGEST_NOTE)
    assert_fits(await parts_of(db, context, longest))


async def test_the_checklist(db, context):
    for step in {*CHECKS, *(end for answers in CHECKS.values() for end in answers.values())}:
        assert_fits(await step_parts(db, context, EVERY_RULE_CHANGED, step))


async def test_every_page_of_the_longest_comparison(db, context):
    comparison = run("compare", {"other": str(EMA)}, EVERY_RULE_CHANGED, context.say)
    for page in range(len(OPTIONS) // DIFFERENCES_A_PAGE + 1):
        assert_fits(await parts_of(db, context, comparison, page))


@pytest.mark.parametrize("language", Language)
async def test_the_help(chat, language):
    await chat.slash("language", language=language.value)
    page = await chat.slash("help")
    assert page.text.endswith(Phrasebook(language)("help.admins")) and len(page.text) < LONGEST_MESSAGE - 100
    assert len(page.components) <= MOST_COMPONENTS
