import re
from pathlib import Path

import discord

from bot.storage import personal
from config.messages import Language, catalogue
from tests.quizzes import DAY, answer, play_daily, set_up_daily


async def columns(db):
    query = """SELECT tables.name, columns.name FROM sqlite_master AS tables, pragma_table_info(tables.name)
               AS columns WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%'"""
    return [tuple(row) for row in await db.all(query)]


async def holding(db, value):
    """Every table in which the value stands, in whatever column."""
    return {
        table
        for table, column in await columns(db)
        if await db.one(f'SELECT 1 FROM {table} WHERE instr("{column}", ?)', str(value))
    }


async def use_everything(chat, who):
    await chat.slash("language", language="en", who=who)
    await chat.slash("houserules", mine="tenhou", who=who)
    await chat.slash("setup daily", channel=chat.channel, time="0:00", timezone="UTC", who=chat.admin)
    await chat.env.advance_time(1)
    for game, options in (("daily", {}), ("practice", {}), ("practice", {"exam": True})):
        puzzle = await chat.slash(game, who=who, **options)
        await chat.click(puzzle, puzzle.buttons[0], who=who)


async def test_every_column_that_names_a_person_refers_to_users(db):
    others = "server|channel|message|role|application|puzzle|race|exam"
    ids = {(table, it) for table, it in await columns(db) if re.fullmatch(".*_(id|by)", it)}
    assert {it for it in ids if not re.search(f"({others})_id", it[1])} == set(await personal.places(db))


async def test_every_such_table_has_its_sentence_and_every_table_is_in_the_policy(db):
    sentences = {key.split(".")[2] for key in catalogue(Language.ENGLISH) if key.startswith("privacy.kept.")}
    assert sentences == {"users", *dict(await personal.places(db))}
    policy = (Path(__file__).parents[2] / "docs/privacy.md").read_text(encoding="utf-8")
    assert {table for table, _ in await columns(db) if f"`{table}`" not in policy} == set()


async def test_a_newcomer_has_nothing_stored_even_after_asking(chat):
    await chat.slash("waits", hand="2223456m234p789s")
    shown = await chat.slash("privacy")
    assert shown.private and "nothing about you" in shown.text and shown.buttons == ["Privacy policy"]


async def test_all_of_one_users_data_is_shown_and_then_deleted(chat):
    managers = chat.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    db, leaver = chat.bot.db, chat.add_member("Leaver", roles=[managers])
    for who in (leaver, chat.member):
        await use_everything(chat, who)
    await chat.slash("ruleset use", preset="wrc2025", who=leaver)
    assert await holding(db, leaver.id) == {"users", *dict(await personal.places(db))}
    others = await personal.counts(db, chat.member.id)

    shown = await chat.slash("privacy", who=leaver)
    assert shown.private
    for fact in ("English", "Tenhou", "`Leaver`", "times and points: 3", "their times: 1"):
        assert fact in shown.text
    question = await chat.click(shown, "Delete my data", who=leaver)
    kept = await chat.click(question, "Keep it", who=leaver)
    assert kept.text == shown.text
    question = await chat.click(kept, "Delete my data", who=leaver)
    assert "deleted everything" in (await chat.click(question, "Yes, delete it all", who=leaver)).text

    assert not await holding(db, leaver.id) and not await holding(db, "Leaver")
    assert await personal.counts(db, chat.member.id) == others
    assert "WRC" in (await chat.slash("ruleset history", who=chat.admin)).text
    assert "Leaver" not in (await chat.slash("leaderboard")).text
    await db.empty_log()
    assert not [file for file in db.path.parent.iterdir() if b"Leaver" in file.read_bytes()]


async def test_whatever_belongs_to_a_server_goes_with_it(db):
    cascading = await db.all(
        """SELECT name, "from" FROM sqlite_master, pragma_foreign_key_list(name)
           WHERE type = 'table' AND "table" = 'servers' AND on_delete = 'CASCADE'"""
    )
    assert {it for it in await columns(db) if it[1] == "server_id"} == set(map(tuple, cascading))


async def test_deleting_gives_no_second_try_and_its_trace_goes_when_the_challenge_closes(chat):
    await set_up_daily(chat)
    kept_open = await chat.slash("daily")
    await play_daily(chat, [False])
    question = await chat.click(await chat.slash("privacy"), "Delete my data")
    await chat.click(question, "Yes, delete it all")
    await chat.restart()
    for seen in (await chat.slash("daily"), await answer(chat, kept_open)):
        assert "before you deleted your data" in seen.text
    assert not await holding(chat.bot.db, chat.member.id)
    assert "600 points" in (await play_daily(chat, who=chat.admin)).text
    await chat.env.advance_time(DAY)
    assert not await chat.bot.db.all("SELECT * FROM spent_tries")
    assert "600 points" in (await play_daily(chat)).text


async def test_the_policy_and_a_contact_are_reachable_with_or_without_settings(chat, monkeypatch):
    policy = await chat.click(await chat.slash("privacy"), "Privacy policy")
    assert "read in memory and never stored" in policy.text
    assert f"`@{chat.bot.application.owner.name}`" in policy.text
    monkeypatch.setenv("SHINPAN_CONTACT", "help@example.org")
    monkeypatch.setenv("SHINPAN_PRIVACY_URL", "https://example.org/privacy")
    await chat.restart()
    shown = await chat.slash("privacy")
    assert "help@example.org" in shown.text and "<https://example.org/privacy>" in shown.text
