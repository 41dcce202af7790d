import asyncio
import gzip
from dataclasses import replace

import pytest

from bot.discord.messages import PATIENCE_SECONDS
from tests.logs import formats, lines, planted, played

DRAGON = "34m456p789s11777z"
FURITEN = "east 9p, south 9p, west 2m, north 5m, east 8p, south +5m tsumo"


def upload(moves=FURITEN, **table):
    return ("game.json.gz", gzip.compress(lines(planted(moves, south=DRAGON, **table)).encode()))


async def test_a_moment_opens_the_usual_answer_with_working_buttons(chat):
    listing = await chat.slash("replay", file=upload())
    assert not listing.private
    assert "`Bo` (South) could not ron on North's 5m" in listing.text
    assert "had just let West's 2m pass, on turn 1" in listing.text

    ruling = await chat.choose(listing, "1", who=chat.admin)
    assert ruling.private
    assert "❌" in ruling.text
    assert "Temporary furiten:**" in ruling.text
    assert "9p" in ruling.alt_texts[0]
    assert "West discarded 2m" in (await chat.click(ruling, "Why?", who=chat.admin)).text
    assert "EMA 2025" in (await chat.choose(ruling, "ema2025", who=chat.admin)).text


async def test_a_game_with_nothing_to_report_says_so(chat):
    answer = await chat.slash("replay", file=upload("east 2m, south ron"), private=True)
    assert answer.private
    assert "Nothing to report in one hand" in answer.text
    assert not answer.menus


async def test_an_abort_is_ruled_on_under_any_rules(chat):
    listing = await chat.slash("replay", file=upload("east 4z, south 4z, west 4z, north 4z"))
    answer = await chat.choose(listing, "1")
    assert "the dealer stays" in answer.text.lower() and answer.alt_texts[0].count("north wind") >= 2
    assert "Play goes on" in (await chat.choose(answer, "ema2025")).text


async def test_a_whole_game_has_its_chart_payments_and_results(chat):
    listing = await chat.slash("replay", file=("game.mjlog", formats(played(0))["mjlog"]))
    assert "points over the game" in listing.alt_texts[0]
    scores = await chat.click(listing, "Payments and results")
    assert (
        scores.private and scores.text.startswith("- 1st: North, 48,000") and "**East 1** · " in scores.text
    )


async def test_a_file_of_two_games_offers_each(chat):
    other = planted("east 2m, south ron", south=DRAGON, names=["W", "X", "Y", "Z"])
    first = await chat.slash(
        "replay", file=("two.json", lines(planted(FURITEN, south=DRAGON) + other).encode())
    )
    assert "Game 1 of 2" in first.text and "`Bo`" in first.text
    second = await chat.choose(first, first.entries[-1], menu=2)
    assert "Game 2 of 2" in second.text and "Nothing to report" in second.text


async def test_one_player_is_chosen_by_option_or_menu(chat):
    west = await chat.slash("replay", file=upload(), seat="west")
    assert "`Cy`: Nothing to report" in west.text
    assert "`Bo`: 2 moments" in (await chat.choose(west, "south")).text


async def test_a_long_list_is_paged(chat):
    first = await chat.slash("replay", file=("game.mjlog", formats(played(0))["mjlog.gz"]))
    second = await chat.click(first, first.buttons[0])
    assert first.entries[:3] == list("123")
    assert second.entries[0] == "4"
    assert (await chat.click(second, "Back")).text == first.text


async def test_a_link_is_read_from_its_text(chat):
    game = played(0)
    link = formats(replace(game, rounds=game.rounds[:1]))["link"].decode()
    assert "in one hand" in (await chat.slash("replay", link=link)).text


async def test_a_slow_review_is_deferred_and_private(chat, monkeypatch):
    async def out_of_patience(tasks, wait=asyncio.wait, **options):
        """simcord's clock stands still while a command runs."""
        return None if options.get("timeout") == PATIENCE_SECONDS else await wait(tasks, **options)

    monkeypatch.setattr(asyncio, "wait", out_of_patience)
    listing = await chat.slash("replay", file=upload())
    assert listing.private
    assert "2 moments" in listing.text
    error = await chat.slash("replay", link="hello")
    assert error.private
    assert "not a game log" in error.text


async def test_the_servers_rules_judge_a_log_that_names_none(chat):
    await chat.slash("ruleset use", preset="ema2025", who=chat.admin)
    assert "so I used: EMA 2025" in (await chat.slash("replay", file=upload())).text
    assert "so I used: WRC 2025" in (await chat.slash("replay", file=upload(), rules="wrc")).text


async def test_names_stay_text(chat):
    listing = await chat.slash("replay", file=upload(names=["a", "` @everyone **b**\n# c", "", "d"]))
    assert "`@everyone **b** # c` (South)" in listing.text


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "Give me a game log"),
        ({"file": upload(), "link": "x"}, "not both"),
        ({"file": ("big.xml", b" " * (2 * 2**20 + 1))}, "over 2 MB"),
        ({"file": ("cut.json", lines(planted(FURITEN, south=DRAGON)[:9]).encode())}, "cut off in East 1"),
        ({"link": "https://tenhou.net/0/?log=2020010100gm-00a9-0000-00000000"}, "I open no links"),
        ({"file": upload(), "rules": "tenhuo"}, "tenhou"),
    ],
)
async def test_bad_input_is_answered_privately(chat, options, words):
    answer = await chat.slash("replay", **options)
    assert answer.private
    assert words in answer.text
    assert not chat.posts()


async def test_a_log_is_forgotten_after_fifteen_minutes(chat):
    listing = await chat.slash("replay", file=upload())
    await chat.env.advance_time(14 * 60)
    assert "❌" in (await chat.choose(listing, "1")).text
    await chat.env.advance_time(61)
    assert "this one is gone" in (await chat.choose(listing, "1")).text


async def test_a_log_does_not_outlive_a_restart(chat):
    listing = await chat.slash("replay", file=upload())
    await chat.restart()
    assert "this one is gone" in (await chat.choose(listing, "1")).text


@pytest.mark.parametrize(
    ("locale", "words"), [("zh-CN", "同巡振听"), ("zh-TW", "同巡振聽"), ("ja", "同巡内フリテン")]
)
async def test_each_language(chat, locale, words):
    chat.set_locale(locale)
    assert words in (await chat.slash("replay", file=upload())).text
