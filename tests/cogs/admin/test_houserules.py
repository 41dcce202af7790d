"""What members read: the page, its notes and the history; and a user's own rules."""

import pytest

from bot.admin.notes import LONGEST_NOTE, MOST_NOTES, MOST_UNDER_A_TOPIC
from bot.storage import house_notes
from bot.text.notes import note_text
from config.messages import Language
from rules.core.ruleset import OPTIONS

WAITS = {"hand": "2223456p234s777z"}


async def test_a_member_reads_who_changed_what_and_when(chat):
    await chat.slash("ruleset use", who=chat.admin, preset="tenhou")
    for value in ["true", "false"] * 3:
        await chat.slash("ruleset set", who=chat.admin, option="kiriage", value=value)
    history = await chat.click(await chat.slash("houserules"), "History")
    assert (
        history.private
        and "No rounding up to mangan (before: 4 han" in history.text
        and "Tenhou" not in history.text
    )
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
        assert notes.text.count("Also under: Can I kan after riichi?") == notes.text.count("Hello") > 0
    refusal = await chat.slash("ruleset note", who=chat.admin, text="Crisps", topic="snacks")
    assert "`snacks`" in refusal.text and "Crisps" not in (await chat.slash("houserules")).text


async def test_every_note_that_is_allowed_can_be_read(chat):
    async with chat.bot.db.transaction() as tx:
        for number in range(MOST_NOTES - 1):
            await house_notes.add(tx, chat.guild.id, None, f"No{number}".ljust(LONGEST_NOTE, "a"))
    assert "The last" in (await chat.slash("ruleset note", who=chat.admin, text="The last")).text
    assert "Remove one" in (await chat.slash("ruleset note", who=chat.admin, text="More")).text
    page = await chat.slash("houserules")
    assert "…" not in page.text
    shown = [await chat.click(page, f"All {MOST_NOTES} notes")]
    while "The last" not in shown[-1].text:
        shown.append(await chat.click(shown[-1], shown[-1].buttons[-1]))
    assert sum(it.text.count("\n- ") for it in shown) == MOST_NOTES


async def test_a_topic_takes_no_more_notes_than_its_entry_can_show(chat):
    for _ in range(MOST_UNDER_A_TOPIC + 1):
        answer = await chat.slash("ruleset note", who=chat.admin, text="Hello", topic="kan")
    assert "under one topic" in answer.text


async def test_notes_are_in_the_history_and_undone_in_their_turn(chat):
    await chat.slash("ruleset set", who=chat.admin, option="red_fives", value="false")
    for text in ("First", "Second"):
        notes = await chat.slash("ruleset note", who=chat.admin, text=text)
    remove = next(part["custom_id"] for part in notes.components if part.get("label") == "Remove")
    await chat.admin.click(notes.message, custom_id=remove)
    assert "Note removed: First" in (await chat.slash("ruleset history", who=chat.admin)).text
    for_members = (await chat.click(await chat.slash("houserules"), "History")).text
    assert "Notes removed: 1" in for_members and "First" not in for_members
    assert "Note added: First" in (await chat.slash("ruleset undo", who=chat.admin)).text
    assert "- First\n- Second" in (await chat.slash("houserules")).text
    assert "Note removed: Second" in (await chat.slash("ruleset undo", who=chat.admin)).text
    page = (await chat.slash("houserules")).text
    assert "No red fives" in page and "First" in page and "Second" not in page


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
