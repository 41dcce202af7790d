"""/points and /final in Discord."""

import pytest

from bot.answers.score_table import score_table
from bot.pictures.lettering import has_letters_for
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from rules.core.ruleset import Ruleset
from rules.rulings.price_list import price_list


async def test_the_score_table_follows_the_servers_rules(chat):
    table = await chat.slash("points")
    assert "30 fu: 1000 (300/500), 2000 (500/1000), 3900 (1000/2000), 7700 (2000/3900)" in table.alt_texts[0]
    assert "11600 (3900)" in (await chat.click(table, "Dealer")).alt_texts[0]
    await chat.slash("ruleset use", who=chat.admin, preset="wrc2025")
    assert "3900 (1000/2000), 8000 (2000/4000)" in (await chat.slash("points")).alt_texts[0]


@pytest.mark.parametrize("language", Language)
def test_the_score_table_can_be_lettered(language):
    grid = score_table(price_list(Ruleset(), dealer=False), Phrasebook(language), dealer=False).grid
    assert has_letters_for("".join(line for row in grid.rows for cell in row for line in cell))


async def test_what_was_left_open_is_one_tap_away(chat):
    either = await chat.slash("points", yaku="honitsu haku")
    assert "closed or open" in either.text
    opened = await chat.click(either, "It is open")
    assert "3 han 30 fu: 3,900" in (await chat.click(opened, "30 fu")).text


async def test_scores_that_do_not_add_up_say_by_how_much(chat):
    refusal = await chat.slash("final", scores="41300 31000 18700 8000")
    assert refusal.private and "1,000 too few" in refusal.text and "`sticks:1`" in refusal.text
    assert "300 too many" in (await chat.slash("final", scores="42600 31000 18700 8000")).text


async def test_a_win_that_would_not_end_the_game_is_marked(chat):
    needs = await chat.slash("final", scores="26000 25500 24500 24000", me="south")
    assert needs.text.startswith("⚠️") and "Nobody would have 30,000 points" in needs.text


@pytest.mark.parametrize(
    ("locale", "points", "final"),
    [("zh-CN", "闲家荣和", "第一名"), ("zh-TW", "閒家榮和", "順位馬"), ("ja", "子のロン", "オカ")],
)
async def test_each_language(chat, locale, points, final):
    chat.set_locale(locale)
    assert points in (await chat.slash("points", han=3, fu=30)).text
    assert final in (await chat.slash("final", scores="42300 31000 18700 8000")).text
