"""The longest answers, in each language, fit one Discord message with nothing cut off."""

from functools import cache
from pathlib import Path

import pytest
from discord import ui

from bot.admin.notes import LONGEST_NOTE, MOST_UNDER_A_TOPIC
from bot.client import create_bot
from bot.discord.actions import LONGEST_ID, LONGEST_LABEL
from bot.discord.context import Context
from bot.discord.messages import LONGEST_MESSAGE, layout, pages
from bot.discord.replies import parts_of
from bot.service.dispatch import reply_to, run
from bot.storage import house_notes
from bot.text.phrasebook import Phrasebook
from cogs.handbook.checklist import step_parts
from config.handbook import CHECKS, entries
from config.messages import Language
from config.presets import GENERAL, PRESETS, HouseRules
from rules.core.errors import InputError
from rules.core.ruleset import OPTIONS
from tests.rulesets import playable

SERVER = 1
MOST_COMPONENTS = 40
EVERY_RULE_CHANGED = playable(GENERAL, {name: [*it.values.values()][-1] for name, it in OPTIONS.items()})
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
            assert len(item.label) < LONGEST_LABEL
        if isinstance(item, ui.Select):
            assert len(item.options) <= 25 and all(len(option.label) <= 100 for option in item.options)


@pytest.fixture(params=Language)
def context(request, database):
    create_bot(database)  # whose features say how their replies look
    return Context(Phrasebook(request.param), EMA, public=True, server_id=SERVER, channel_id=None)


@pytest.mark.parametrize("house", [EMA, EVERY_RULE_CHANGED], ids=["preset", "changed"])
async def test_rulings(db, context, house):
    for question in longest_questions():
        try:
            reply = reply_to(question, house, context.say)
        except InputError:
            assert house is EVERY_RULE_CHANGED  # which has three players
            continue
        assert_fits(await parts_of(reply, db, context))
        details = pages(reply.answer.details)
        assert len(details) <= 5 and all(len(page) <= LONGEST_MESSAGE for page in details)


async def test_every_entry_with_every_rule_changed(db, context):
    for topic in ["", *entries()]:
        assert_fits(
            await parts_of(run("rule", {"topic": topic}, EVERY_RULE_CHANGED, context.say), db, context)
        )


async def test_the_longest_entry_with_every_house_note(db, context):
    shown = (run("rule", {"topic": topic}, EMA, context.say) for topic in entries())
    longest = max(shown, key=lambda entry: len(entry.text))
    async with db.transaction() as tx:
        for _ in range(MOST_UNDER_A_TOPIC):
            await house_notes.add(tx, SERVER, longest.entry.id, "x" * LONGEST_NOTE)
    assert_fits(await parts_of(longest, db, context))


async def test_the_checklist(db, context):
    for step in {*CHECKS, *(end for answers in CHECKS.values() for end in answers.values())}:
        assert_fits(await step_parts(db, context, EVERY_RULE_CHANGED, step))


@pytest.mark.parametrize("language", Language)
async def test_every_page_of_the_longest_comparison(chat, language):
    await chat.slash("language", language=language.value)
    page = await chat.slash("compare", other=str(EMA), rules=str(EVERY_RULE_CHANGED))
    back = Phrasebook(language)("app.earlier_rows")
    for _ in OPTIONS:
        assert len(page.text) < LONGEST_MESSAGE and page.text.endswith("`")
        if page.buttons == [back]:
            return
        page = await chat.click(page, page.buttons[-1])
    pytest.fail("there is no last page")


@pytest.mark.parametrize("language", Language)
async def test_the_help(chat, language):
    await chat.slash("language", language=language.value)
    page = await chat.slash("help")
    assert page.text.endswith(Phrasebook(language)("help.admins")) and len(page.text) < LONGEST_MESSAGE - 100
    assert len(page.components) <= MOST_COMPONENTS
