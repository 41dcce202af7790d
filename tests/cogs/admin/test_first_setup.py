"""The setup panel, and who may use any admin feature."""

import discord
import pytest

from bot.storage import choices, house_notes, rule_history, settings
from cogs.admin.first_setup import greet

PRESET, LANGUAGE, CHANNELS, ROLE = range(4)
COMMANDS = {
    "setup start": {},
    "ruleset use": {"preset": "tenhou"},
    "ruleset edit": {},
    "ruleset set": {"option": "kiriage", "value": "true"},
    "ruleset reset": {},
    "ruleset undo": {},
    "ruleset history": {},
    "ruleset publish": {},
    "ruleset note": {"text": "Mine"},
    "ruleset export": {},
    "ruleset import": {"file": ("rules.toml", b'preset = "jpml"')},
    "ruleset propose": {"option": "kiriage", "value": "true"},
}


async def start(chat):
    return await chat.slash("setup start", who=chat.admin)


async def stored(chat):
    db, server_id = chat.bot.db, chat.guild.id
    return (
        await choices.load(db, server_id, 0, None),
        await settings.load(db, server_id),
        await house_notes.of_server(db, server_id),
        await rule_history.newest(db, server_id, 9),
        len(chat.posts()),
    )


async def show_commands_to(chat, whom):
    for command in await chat.bot.tree.fetch_commands():
        chat.guild.set_command_permissions(command, {whom: True})


def refused(seen):
    return seen.private and "Only members with Manage Server" in seen.text


async def test_from_the_welcome_to_a_published_page(chat):
    guild = chat.bot.get_guild(chat.guild.id)
    await guild.edit(system_channel=guild.get_channel(chat.channel.id))
    await chat.env.settle()
    await greet(guild)
    (welcome,) = chat.posts()
    assert refused(await chat.click(welcome, "Setup"))
    panel = await chat.click(welcome, "Setup", who=chat.admin)
    panel = await chat.choose(panel, "ema2025", menu=PRESET, who=chat.admin)
    assert panel.private and "**Rules:** EMA 2025" in panel.text and "Was: " in panel.text
    panel = await chat.choose(panel, "ja", menu=LANGUAGE, who=chat.admin)
    await chat.click(panel, "Publish", who=chat.admin)
    assert "ハウスルール" in chat.posts()[-1].text and "EMA 2025" in chat.posts()[-1].text


async def test_the_panel_asks_before_it_drops_changes(chat):
    await chat.slash("ruleset set", who=chat.admin, option="ippatsu", value="false")
    assert "drops" in (await chat.choose(await start(chat), "tenhou", menu=PRESET, who=chat.admin)).text


async def test_answers_are_public_only_in_the_chosen_channels(chat):
    lobby = chat.guild.create_text_channel("lobby")
    panel = await chat.choose(await start(chat), lobby, menu=CHANNELS, who=chat.admin)
    assert (await chat.slash("houserules")).private
    assert not (await chat.slash("houserules", where=lobby)).private
    assert "in every channel" in (await chat.choose(panel, menu=CHANNELS, who=chat.admin)).text
    assert not (await chat.slash("houserules")).private


async def test_two_panels_choosing_channels_lose_neither(chat):
    lobby = chat.guild.create_text_channel("lobby")
    for panel, channel in [(await start(chat), lobby), (await start(chat), chat.channel)]:
        await chat.choose(panel, channel, menu=CHANNELS, who=chat.admin)
    assert set(await settings.public_channels(chat.bot.db, chat.guild.id)) == {lobby.id, chat.channel.id}


async def test_the_panel_names_missing_permissions_and_deleted_channels(chat):
    denied = discord.PermissionOverwrite(attach_files=False, send_polls=False)
    bare = chat.guild.create_text_channel("bare", overwrites={chat.bot.user: denied})
    assert "I lack" not in (await start(chat)).text
    panel = await chat.choose(await start(chat), bare, menu=CHANNELS, who=chat.admin)
    assert f"{bare.mention}:** Attach Files, Create Polls." in panel.text
    chat.env.backend.delete_channel(bare.id)
    assert "were deleted" in (await start(chat)).text


async def test_the_panel_shows_the_daily_challenge(chat):
    assert "/setup daily" in (await start(chat)).text
    await chat.slash("setup daily", who=chat.admin, channel=chat.channel, time="21:30", timezone="Asia/Tokyo")
    panel = await start(chat)
    assert "21:30" in panel.text and "Pause" in panel.buttons


async def test_the_named_role_manages_but_names_no_other(chat):
    referees = chat.guild.create_role("Referees")
    referee = chat.add_member("referee", roles=[referees])
    assert "Setup" not in (await chat.slash("houserules", who=referee)).buttons
    ours = await chat.choose(await start(chat), referees, menu=ROLE, who=chat.admin)
    assert "Server Settings → Integrations" in ours.text
    theirs = await chat.click(await chat.slash("houserules", who=referee), "Setup", who=referee)
    assert theirs.menus[ROLE]["disabled"]
    assert "Tenhou" in (await chat.choose(theirs, "tenhou", menu=PRESET, who=referee)).text
    await show_commands_to(chat, referees)
    assert "JPML" in (await chat.slash("ruleset use", who=referee, preset="jpml")).text
    await chat.choose(ours, menu=ROLE, who=chat.admin)
    assert refused(await chat.slash("ruleset undo", who=referee))


async def test_an_admin_left_with_the_named_role_alone_cannot_name_another(chat):
    referees, admins = chat.guild.create_role("Referees"), chat.guild.roles["Admins"]
    both = chat.add_member("both", roles=[referees, admins])
    panel = await chat.choose(await chat.slash("setup start", who=both), referees, menu=ROLE, who=both)
    chat.env.backend.remove_member_role(chat.guild.id, both.id, admins.id)
    assert refused(await chat.choose(panel, admins, menu=ROLE, who=both))


async def test_everyone_cannot_be_the_named_role(chat):
    answer = await chat.choose(await start(chat), chat.guild.default_role, menu=ROLE, who=chat.admin)
    assert "every member" in answer.text


async def test_a_member_who_is_shown_the_commands_is_refused_by_each(chat):
    assert {f"ruleset {it.name}" for it in chat.bot.tree.get_command("ruleset").commands} <= COMMANDS.keys()
    assert not any(name in COMMANDS for name in chat.member.available_commands(chat.channel))
    await chat.slash("ruleset set", who=chat.admin, option="ippatsu", value="false")
    await show_commands_to(chat, chat.member)
    before = await stored(chat)
    for command, options in COMMANDS.items():
        assert refused(await chat.slash(command, **options)), command
    assert await stored(chat) == before


@pytest.mark.parametrize(
    "command", ["setup start", "ruleset edit", "ruleset note", "ruleset use", "ruleset import"]
)
async def test_an_admin_who_lost_the_right_is_refused_by_every_open_control(chat, command):
    await chat.slash("ruleset set", who=chat.admin, option="ippatsu", value="false")
    panel = await chat.slash(command, who=chat.admin, **COMMANDS[command])
    chat.env.backend.remove_member_role(chat.guild.id, chat.admin.id, chat.guild.roles["Admins"].id)
    before = await stored(chat)
    for label in panel.buttons:
        assert refused(await chat.click(panel, label, who=chat.admin)), label
    for number, menu in enumerate(panel.menus):
        picks = [entry["value"] for entry in menu.get("options", [])[-1:]]
        assert refused(await chat.choose(panel, *picks, menu=number, who=chat.admin)), menu
    assert await stored(chat) == before


async def test_an_admin_who_lost_the_right_cannot_send_an_open_form(chat):
    form = await chat.click(await chat.slash("ruleset note", who=chat.admin), "Add a note", who=chat.admin)
    chat.env.backend.remove_member_role(chat.guild.id, chat.admin.id, chat.guild.roles["Admins"].id)
    assert refused(await chat.submit(form, {"text": "Mine"}, who=chat.admin))
    assert await house_notes.of_server(chat.bot.db, chat.guild.id) == []
