"""A published page stays current, or somebody is told that it is not."""

import asyncio

import pytest

from bot.admin import editing
from bot.admin.editing import Place
from cogs.admin import publishing

HOUR = 3600


async def publish(chat, **options):
    return await chat.slash("ruleset publish", who=chat.admin, **options)


async def drop_red_fives(chat):
    return await chat.slash("ruleset set", who=chat.admin, option="red_fives", value="false")


async def change_unnoticed(chat):
    """As if the bot had stopped between the change and the page's edit."""
    place = Place(chat.guild.id)
    await editing.amend(chat.bot.db, place, chat.admin.id, lambda house: house.changed({"red_fives": False}))


def page_edits(chat):
    return sum(it.method == "PATCH" and it.path.startswith("/channels") for it in chat.env.http_requests)


async def test_a_page_follows_the_rules_even_after_a_restart(chat):
    assert "Pin that" in (await publish(chat)).text
    await chat.restart()
    await chat.env.advance_time(HOUR)
    assert page_edits(chat) == 0
    await drop_red_fives(chat)
    await chat.slash("ruleset note", who=chat.admin, text="Bring snacks")
    (page,) = chat.posts()
    assert "No red fives" in page.text and "Bring snacks" in page.text


async def test_a_start_catches_up_on_what_a_page_missed(chat):
    await publish(chat)
    await change_unnoticed(chat)
    await chat.restart()
    await chat.env.advance_time(HOUR)
    assert "No red fives" in chat.posts()[0].text


async def test_a_deleted_page_is_asked_for_once(chat):
    await publish(chat)
    await chat.posts()[0].message.delete()
    for preset in ["tenhou", "jpml"]:
        await chat.slash("ruleset use", who=chat.admin, preset=preset)
    assert page_edits(chat) == 1


async def test_changes_in_quick_succession_share_one_edit(chat):
    await publish(chat)
    await change_unnoticed(chat)
    await asyncio.gather(*(publishing.refresh(chat.bot, chat.guild.id) for _ in range(9)))
    assert page_edits(chat) == 1


@pytest.mark.parametrize("status", [403, 503])
async def test_a_failed_edit_is_reported_and_tried_again(chat, status):
    await publish(chat)
    chat.env.inject_error("PATCH", "/channels/*/messages/*", status=status, times=3)
    (warning,) = (await drop_red_fives(chat)).result.followups
    told = str(warning.message.components)
    assert warning.message.flags.ephemeral and "out of date" in told and str(chat.posts()[0].id) in told
    assert "out of date" in (await chat.slash("setup start", who=chat.admin)).text
    await chat.env.advance_time(HOUR)
    assert "No red fives" in chat.posts()[0].text
    assert "out of date" not in (await chat.slash("setup start", who=chat.admin)).text


async def test_an_archived_thread_is_opened_for_the_edit(chat):
    thread = await (await chat.bot.get_channel(chat.channel.id).send("Rules")).create_thread(name="Rules")
    await publish(chat, where=chat.channel.threads[0])
    await thread.edit(archived=True)
    chat.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=publishing.THREAD_IS_ARCHIVED)
    await drop_red_fives(chat)
    assert "No red fives" in chat.posts(chat.channel.threads[0])[-1].text
    assert not (await chat.bot.fetch_channel(thread.id)).archived


async def test_the_oldest_page_says_so_when_it_is_no_longer_kept(chat):
    for _ in range(publishing.MOST_KEPT_CURRENT):
        await publish(chat)
    await chat.posts()[3].message.delete()
    assert "oldest" not in (await publish(chat)).text
    assert str(chat.posts()[0].id) in (await publish(chat)).text
    await drop_red_fives(chat)
    oldest, *others = chat.posts()
    assert "no longer kept current" in oldest.text and "General" not in oldest.text
    assert all("No red fives" in page.text for page in others)


async def test_a_deleted_channel_leaves_the_page(chat):
    tournament = chat.guild.create_text_channel("tournament")
    await chat.slash("ruleset use", who=chat.admin, preset="wrc2025", channel=tournament)
    await publish(chat)
    assert "WRC" in chat.posts()[0].text
    await chat.bot.get_channel(tournament.id).delete()
    await chat.env.settle()
    assert "WRC" not in chat.posts()[0].text


@pytest.mark.parametrize(
    ("kind", "denied", "name"), [("text", "send_messages", "Send Messages"), ("voice", "connect", "Connect")]
)
async def test_publishing_names_what_the_bot_lacks(chat, kind, denied, name):
    closed = getattr(chat.guild, f"create_{kind}_channel")("closed")
    await chat.env.settle()
    channel = chat.bot.get_channel(closed.id)
    await channel.set_permissions(channel.guild.me, **{denied: False})
    assert name in (await publish(chat, where=closed)).text
    assert chat.posts(closed) == []
