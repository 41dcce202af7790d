import csv

import discord
import pytest

from tests.quizzes import DAY, assert_totals_match_answers, play_daily, set_up_daily


@pytest.mark.parametrize("command", ["pause", "resume", "season", "scores"])
async def test_members_are_refused(chat, command):
    for top_level in await chat.bot.tree.fetch_commands():
        chat.guild.set_command_permissions(top_level, {chat.member: True})
    await set_up_daily(chat)
    assert "Only members with Manage Server" in (await chat.slash(f"setup {command}")).text


async def test_bad_input_is_explained_and_changes_nothing(chat):
    await set_up_daily(chat, "9pm", "paris")
    assert "`21:30`" in (await set_up_daily(chat, "25:00")).text
    assert "`Asia/Tokyo`" in (await set_up_daily(chat, timezone="Tokio")).text
    muted = {chat.guild.me: discord.PermissionOverwrite(attach_files=False)}
    quiet = chat.guild.create_text_channel("quiet", overwrites=muted)
    assert "Attach Files" in (await set_up_daily(chat, channel=quiet)).text
    assert "at 21:00, `Europe/Paris`" in (await chat.slash("setup pause", who=chat.admin)).text


async def test_times_and_zones_are_suggested(chat):
    async def suggested(option, typed):
        return await chat.suggest("setup daily", option, typed, who=chat.admin)

    assert await suggested("time", "9:30pm") == {"21:30": "21:30"}
    assert await suggested("timezone", "new y") == {"America/New_York (19:00)": "America/New_York"}
    assert len(await suggested("time", "")) == 24 and len(await suggested("timezone", "")) == 25


async def test_a_new_season_keeps_the_history_and_all_is_exported(chat):
    await set_up_daily(chat)
    await play_daily(chat)
    await play_daily(chat, [True], who=chat.add_member("trickster", nick='=1+1,"雀士"'))
    first, second = [await chat.slash("setup season", who=chat.admin) for _ in range(2)]
    assert "Season 2 has begun" in (await chat.click(first, "Start season 2", who=chat.admin)).text
    assert "out of date" in (await chat.click(second, "Start season 2", who=chat.admin)).text
    assert "No scores" in (await chat.slash("leaderboard")).text
    await chat.env.advance_time(DAY)
    await play_daily(chat, [True])
    assert "**600**" in (await chat.slash("leaderboard", season=1)).text
    assert "**700**" in (await chat.slash("leaderboard", period="all")).text
    assert "only in season 2" in (await chat.slash("leaderboard", season=3)).text
    await assert_totals_match_answers(chat.bot.db)

    export = await chat.slash("setup scores", who=chat.admin)
    rows = csv.DictReader(chat.files(export)[0].decode("utf-8-sig").splitlines())
    assert export.private and [(it["season"], it["place"], it["name"], it["points"]) for it in rows] == [
        ("2", "1", "member", "100"),
        ("1", "1", "member", "600"),
        ("1", "2", '\'=1+1,"雀士"', "100"),
    ]


@pytest.mark.parametrize("separator", ",;\t")
async def test_no_name_is_a_formula_and_no_id_a_number_whatever_parts_the_cells(chat, separator):
    await set_up_daily(chat)
    for name in ("x;=1+1;", 'x;" @SUM(1)', "x\t+1"):
        await play_daily(chat, [True], who=(player := chat.add_member("trickster", nick=name)))
    text = chat.files(await chat.slash("setup scores", who=chat.admin))[0].decode("utf-8-sig")
    cells = [cell for row in csv.reader(text.splitlines(), delimiter=separator) for cell in row]
    assert not [it for it in cells if it.strip('" ').startswith(tuple("=+-@"))]
    assert f",<@{player.id}>," in text


async def test_a_suggested_zone_is_a_true_one_and_its_label_reads_back(chat):
    for typed, zones in {
        "Boston": ["America/New_York"],
        "Washington": ["America/New_York", "America/Los_Angeles"],
        "CST": ["Asia/Shanghai", "Asia/Taipei", "America/Chicago"],
        "Springfield": [],
        "Preston": [],
    }.items():
        offered = await chat.suggest("setup daily", "timezone", typed, who=chat.admin)
        assert [*offered.values()] == zones
        for label, zone in offered.items():
            assert f"`{zone}`" in (await set_up_daily(chat, timezone=label)).text
    assert "`America/Chicago`?" in (await set_up_daily(chat, timezone="CST")).text
    assert "nearest big city" in (await set_up_daily(chat, timezone="Preston")).text


async def test_a_new_time_does_not_end_a_pause(chat):
    await set_up_daily(chat, "9am")
    await chat.slash("setup pause", who=chat.admin)
    assert "Paused" in (await set_up_daily(chat, "10am")).text
    await chat.env.advance_time(DAY)
    assert not chat.posts()
