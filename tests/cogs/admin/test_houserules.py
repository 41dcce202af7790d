"""What members read: the page, its notes and the history; and a user's own rules."""

import asyncio

import discord
import pytest

from bot.storage import house_notes
from bot.text.notes import note_text
from cogs.admin import publishing
from cogs.admin.notes import LONGEST_NOTE, MOST_NOTES
from config.messages import Language
from rules.core.ruleset import OPTIONS

WAITS = {"hand": "2223456p234s777z"}


def page_edits(chat):
    return sum(it.method == "PATCH" and it.path.startswith("/channels") for it in chat.env.http_requests)


async def test_a_member_reads_who_changed_what_and_when(chat):
    await chat.slash("ruleset use", who=chat.admin, preset="tenhou")
    for value in ["true", "false"] * 3:
        await chat.slash("ruleset set", who=chat.admin, option="kiriage", value=value)
    history = await chat.click(await chat.slash("houserules"), "History")
    assert history.private and "No rounding up" in history.text and "Tenhou" not in history.text
    assert f"<t:{int(chat.env.now().timestamp())}:f> · {chat.admin.mention} changed" in history.text
    older = await chat.click(history, "Older")
    assert "From General rules to Tenhou" in older.text and older.buttons == ["Newer"]


async def test_a_forgotten_admin_leaves_the_history_unsigned(chat):
    await chat.slash("ruleset use", who=chat.admin, preset="tenhou")
    async with chat.bot.db.transaction() as tx:
        await tx.run("DELETE FROM users WHERE id = ?", chat.admin.id)
    assert "Somebody changed" in (await chat.slash("ruleset history", who=chat.admin)).text


@pytest.mark.parametrize("language", Language)
async def test_every_rule_is_listed(chat, language):
    await chat.slash("ruleset use", who=chat.admin, preset="ema2016")
    await chat.slash("language", language=language.value)
    page = await chat.slash("houserules")
    rules = await chat.click(page, page.buttons[0])
    assert rules.private and rules.text.count("\n- ") == len(OPTIONS)


async def test_a_published_page_follows_the_rules_even_after_a_restart(chat):
    assert "Pin that" in (await chat.slash("ruleset publish", who=chat.admin)).text
    await chat.restart()
    await chat.slash("ruleset set", who=chat.admin, option="red_fives", value="false")
    await chat.slash("ruleset note", who=chat.admin, text="Bring snacks")
    (page,) = chat.posts()
    assert "No red fives" in page.text and "Bring snacks" in page.text


async def test_a_deleted_page_is_asked_for_once(chat):
    await chat.slash("ruleset publish", who=chat.admin)
    await chat.posts()[0].message.delete()
    for preset in ["tenhou", "jpml"]:
        await chat.slash("ruleset use", who=chat.admin, preset=preset)
    assert page_edits(chat) == 1


async def test_changes_in_quick_succession_share_one_edit_of_the_page(chat):
    await chat.slash("ruleset publish", who=chat.admin)
    await asyncio.gather(*(publishing.refresh(chat.bot, chat.guild.id) for _ in range(9)))
    assert page_edits(chat) == 2  # for the first, and for all that came meanwhile


async def test_publishing_names_what_the_bot_lacks(chat):
    quiet = chat.guild.create_text_channel(
        "quiet", overwrites={chat.bot.user: discord.PermissionOverwrite(send_messages=False)}
    )
    assert "Send Messages" in (await chat.slash("ruleset publish", who=chat.admin, where=quiet)).text
    assert chat.posts(quiet) == []


async def test_notes_are_written_in_a_form_attached_to_topics_and_removed(chat):
    notes = await chat.slash("ruleset note", who=chat.admin)
    form = await chat.click(notes, "Add a note", who=chat.admin)
    await chat.submit(form, {"text": "Bring\nsnacks"}, who=chat.admin)
    notes = await chat.slash("ruleset note", who=chat.admin, text="Say it aloud", topic="Kan in riichi")
    assert "- Bring snacks\n- Say it aloud" in (await chat.slash("houserules")).text
    assert await house_notes.for_topic(chat.bot.db, chat.guild.id, "kan-in-riichi") == ["Say it aloud"]
    first = next(part["custom_id"] for part in notes.components if part.get("label") == "Remove")
    await chat.admin.click(notes.message, custom_id=first)
    assert "snacks" not in (await chat.slash("houserules")).text


async def test_a_notes_topic_is_found_as_the_handbook_finds_it(chat):
    for typed in ["kan in richi", "リーチ後のカン"]:
        notes = await chat.slash("ruleset note", who=chat.admin, text="Hello", topic=typed)
        assert notes.text.count("Also under: Kan in riichi") == notes.text.count("Hello") > 0
    refusal = await chat.slash("ruleset note", who=chat.admin, text="Crisps", topic="snacks")
    assert "`snacks`" in refusal.text and "Crisps" not in (await chat.slash("houserules")).text


async def test_the_notes_that_are_allowed_fit_the_page(chat):
    for _ in range(MOST_NOTES):
        await chat.slash("ruleset note", who=chat.admin, text="a" * LONGEST_NOTE, topic="kan")
    assert "Remove one" in (await chat.slash("ruleset note", who=chat.admin, text="More")).text
    assert (await chat.slash("houserules")).text.count("a" * LONGEST_NOTE) == MOST_NOTES


async def test_no_server_removes_anothers_note(chat):
    await chat.slash("ruleset note", who=chat.admin, text="Ours")
    (note,) = await house_notes.of_server(chat.bot.db, chat.guild.id)
    async with chat.bot.db.transaction() as tx:
        await house_notes.remove(tx, chat.another_server().guild.id, note.id)
    assert "Ours" in (await chat.slash("houserules")).text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Start at 19:00.", r"Start at 19\:00."),
        ("# Big\n- **bold**", r"\# Big - \*\*bold\*\*"),
        ("@everyone <@&1>", r"\@everyone \<\@&1\>"),
        ("[a](https://a.example)", r"\[a\](https\://a.example)"),
        ("1. first", r"1\. first"),
    ],
)
def test_a_note_stays_text(typed, shown):
    assert note_text(typed) == shown


async def test_a_users_own_rules_hold_only_where_no_server_decides(chat):
    chosen = await chat.slash("houserules", mine="天鳳 kiriage=yes")
    assert chosen.private and "Tenhou with 1 house change" in chosen.text
    assert "rules:general" in (await chat.slash("waits", **WAITS)).text
    assert "rules:tenhou kiriage=true" in (await chat.slash("waits", who=chat.member.user, **WAITS)).text
    assert "rules:general" in (await chat.slash("waits", who=chat.admin.user, **WAITS)).text
    assert "Did you mean `tenhou`" in (await chat.slash("houserules", mine="tenhuo")).text
    chat.use_as_user_app()
    page = await chat.slash("houserules")
    assert "Your rules" in page.text and "Tenhou" in page.text
