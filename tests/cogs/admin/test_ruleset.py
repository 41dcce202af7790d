"""Changing the rules by command and panel, in a server and its channels."""

import asyncio
import unicodedata

import pytest

from bot.admin import editing
from bot.admin.editing import Place
from config.messages import Language
from config.presets import GENERAL
from rules.core.ruleset import OPTIONS, Group, spell

MENU_COLUMNS = 31  # what a menu shows on a screen 390 pixels wide
KAN = {"hand": "1112444p111222z", "tile": "1p", "riichi": True}


async def ruleset(chat, command, **options):
    return await chat.slash(f"ruleset {command}", who=chat.admin, **options)


async def page(chat, **options):
    return (await chat.slash("houserules", **options)).text


def marked(panel):
    return [entry["value"] for menu in panel.menus for entry in menu["options"] if entry["default"]]


async def test_rules_outlive_a_restart_and_stay_in_their_server(chat):
    other = chat.another_server()
    assert "Tenhou" in (await ruleset(chat, "use", preset="tenhou")).text
    await ruleset(chat, "set", option="kiriage", value="true")
    await ruleset(chat, "note", text="Bring snacks")
    await chat.restart()
    ours = await page(chat)
    assert all(words in ours for words in ["Tenhou", "round up to mangan", "Bring snacks"])
    assert "**General rules**, with no changes" in await page(other) and "snacks" not in await page(other)
    assert "Nobody has changed" in (await ruleset(other, "history")).text
    assert "no change left" in (await ruleset(other, "undo")).text


async def test_a_change_shows_a_ruling_that_flips_and_takes_effect_at_once(chat):
    assert "may not" in (await chat.slash("kan", **KAN)).text
    changed = await ruleset(chat, "set", option="Kan in riichi", value="Waits")
    assert changed.private and "1112444p111222z" in changed.text
    assert "Was: not allowed. Now: **allowed**" in changed.text
    assert "You may kan" in (await chat.click(changed, "See the ruling", who=chat.admin)).text
    ruling = await chat.slash("kan", **KAN)
    assert "You may kan" in ruling.text and "1 house change" in ruling.text


@pytest.mark.parametrize(
    ("option", "value", "nearest"),
    [("red_fivs", "false", "`red_fives`"), ("chombo", "minus_2", "`minus_20`")],
)
async def test_a_slip_names_the_nearest_spelling_and_changes_nothing(chat, option, value, nearest):
    assert f"Did you mean {nearest}" in (await ruleset(chat, "set", option=option, value=value)).text
    assert "no changes" in await page(chat)


@pytest.mark.parametrize("locale", ["en-US", "ja", "zh-CN", "zh-TW"])
async def test_a_suggestions_label_works_as_well_as_its_value(chat, locale):
    chat.set_locale(locale)
    options = await chat.suggest("ruleset set", "option", "multiple_ron", who=chat.admin)
    label = next(iter(options))
    values = await chat.suggest("ruleset set", "value", "", who=chat.admin, option=label)
    assert list(values.values()) == ["double", "all", "head_bump"]
    await ruleset(chat, "set", option=label, value=list(values)[-1])
    assert (await editing.standing(chat.bot.db, Place(chat.guild.id))).house.changes == {
        "multiple_ron": "head_bump"
    }


async def test_suggestions_find_an_option_by_another_name_or_a_slip(chat):
    for typed in ["kuitan", "open tanyoa"]:
        assert await chat.suggest("ruleset set", "option", typed, who=chat.admin) == {
            "Open tanyao": "open_tanyao"
        }
    assert await chat.suggest("ruleset set", "value", "", who=chat.admin, option="nonsense") == {}


async def test_reset_drops_one_change_or_all(chat):
    for option in ["red_fives", "ippatsu", "ura_dora"]:
        await ruleset(chat, "set", option=option, value="no")
    await ruleset(chat, "reset", option="ippatsu")
    assert "No red fives" in await page(chat) and "ippatsu" not in await page(chat)
    await ruleset(chat, "reset")
    assert "no changes" in await page(chat)


@pytest.mark.parametrize(
    ("button", "preset", "kept"),
    [("Switch", "Tenhou", False), ("Switch, keep my changes", "Tenhou", True), ("Cancel", "General", True)],
)
async def test_use_asks_before_it_drops_changes(chat, button, preset, kept):
    await ruleset(chat, "set", option="ippatsu", value="false")
    asked = await ruleset(chat, "use", preset="tenhou")
    assert "drops these house changes:**\n- No ippatsu" in asked.text and "General" in await page(chat)
    await chat.restart()
    await chat.click(asked, button, who=chat.admin)
    assert preset in await page(chat) and ("No ippatsu" in await page(chat)) == kept


async def test_a_change_that_the_new_preset_plays_too_is_not_called_dropped(chat):
    await ruleset(chat, "set", option="kan_in_riichi", value="waits")
    assert "are now **Tenhou**" in (await ruleset(chat, "use", preset="tenhou")).text
    for option in ["red_fives", "ippatsu"]:
        await ruleset(chat, "set", option=option, value="false")
    asked = await ruleset(chat, "use", preset="ema2025")
    assert "changes:**\n- A kan in riichi must keep the waits\n- No ippatsu\n**" in asked.text


async def test_a_channel_is_asked_before_it_follows_the_server_again(chat):
    await ruleset(chat, "set", option="ippatsu", value="false", channel=chat.channel)
    asked = await ruleset(chat, "use", preset="server", channel=chat.channel)
    assert "follows the server" in (await chat.click(asked, "Switch", who=chat.admin)).text


async def test_a_switch_asks_again_if_the_rules_changed_meanwhile(chat):
    await ruleset(chat, "set", option="ippatsu", value="false")
    asked = await ruleset(chat, "use", preset="tenhou")
    await ruleset(chat, "set", option="ura_dora", value="false")
    again = await chat.click(asked, "Switch", who=chat.admin)
    assert "meanwhile" in again.text and "No ura dora" in again.text and "General" in await page(chat)
    await chat.click(again, "Switch", who=chat.admin)
    assert "**Tenhou**, with no changes" in await page(chat)


@pytest.mark.parametrize("language", Language)
async def test_the_panel_offers_every_option_with_its_value_marked(chat, language):
    await chat.slash("language", who=chat.admin, language=language.value)
    panel = await ruleset(chat, "edit")
    for group in Group:
        options = [option for option in OPTIONS.values() if option.group is group]
        panel = await chat.choose(panel, group.value, who=chat.admin)
        assert marked(panel) == [group, *(spell(option.of(GENERAL.rules)) for option in options)]
        for label in (entry["label"] for menu in panel.menus for entry in menu["options"]):
            assert sum(1 + (unicodedata.east_asian_width(it) in "WF") for it in label) <= MENU_COLUMNS, label
        other = next(spelling for spelling in options[0].values if spelling != marked(panel)[1])
        panel = await chat.choose(panel, other, menu=1, who=chat.admin)
        assert marked(panel)[1] == other and f"{options[0].name}={other}" in panel.text
        await ruleset(chat, "reset")


async def test_numbers_and_uma_of_a_clubs_own(chat):
    await ruleset(chat, "set", option="return points", value="32,000")
    await ruleset(chat, "set", option="starting_points", value="Everyone starts with 27,000 points")
    assert "Uma is 12/4/-4/-12" in (await ruleset(chat, "set", option="uma", value="4-12")).text
    await chat.restart()
    assert "starts with 27,000 points" in await page(chat)
    panel = await chat.choose(await ruleset(chat, "edit"), "game", who=chat.admin)
    assert marked(panel)[2:5] == ["27000", "32000", "12/4/-4/-12"] and "20/0/-20" not in panel.entries
    offered = await chat.suggest("ruleset set", "value", "7-14", who=chat.admin, option="uma")
    assert offered == {"Uma is 14/7/-7/-14": "14/7/-7/-14"}


@pytest.mark.parametrize("command", ["set", "propose"])
@pytest.mark.parametrize(
    ("option", "value", "reason"),
    [
        ("uma", "20/10/-10/-10", "adds up to 10"),
        ("uma", "20/0/-20", "not for 4 players"),
        ("uma", "-20/-10/10/20", "from first place to last"),
        ("starting_points", "35000", "change `return_points` first"),
        ("starting_points", "25050", "whole hundreds"),
    ],
)
async def test_rules_that_cannot_be_played_are_refused(chat, command, option, value, reason):
    assert reason in (await ruleset(chat, command, option=option, value=value)).text
    assert not chat.posts() and "with no changes" in await page(chat)


async def test_three_players_bring_their_own_points_and_uma(chat):
    await ruleset(chat, "set", option="uma", value="10-30")
    changed = await ruleset(chat, "set", option="players", value="3")
    assert "35,000" in changed.text and "Uma is 20/0/-20 (before: uma is 30/10/-10/-30)" in changed.text


async def test_two_admins_with_panels_open_lose_neither_change(chat):
    second = chat.add_member("second", roles=[chat.guild.roles["Admins"]])
    panels = [await chat.slash("ruleset edit", who=who) for who in (chat.admin, second)]
    await chat.choose(panels[0], "3", menu=1, who=chat.admin)
    assert marked(await chat.choose(panels[1], "head_bump", menu=2, who=second))[1:3] == ["3", "head_bump"]


async def test_changes_in_the_same_instant_are_all_kept(db):
    changes = {name: [*option.values.values()][-1] for name, option in OPTIONS.items() if not option.free}
    edits = (lambda house, change=change: house.changed(dict([change])) for change in changes.items())
    await asyncio.gather(*(editing.amend(db, Place(1), 2, edit) for edit in edits))
    assert (await editing.standing(db, Place(1))).house == GENERAL.changed(changes)


async def test_a_channel_and_its_threads_play_their_own_rules(chat):
    tournament = chat.guild.create_text_channel("tournament")
    await chat.env.settle()
    await (await chat.bot.get_channel(tournament.id).send("Round 1")).create_thread(name="Table 1")
    await ruleset(chat, "use", preset="tenhou")
    assert "rules of its own" in (await ruleset(chat, "use", preset="wrc2025", channel=tournament)).text
    for where, rules in [
        (chat.channel, "tenhou"),
        (tournament, "wrc2025"),
        (tournament.threads[0], "wrc2025"),
    ]:
        assert f"rules:{rules}" in (await chat.slash("kan", where=where, **KAN)).text
    assert "rules:jpml" in (await chat.slash("kan", where=tournament, rules="jpml", **KAN)).text
    assert f"{tournament.mention}: WRC 2025" in await page(chat)
    assert "The rest of the server: Tenhou" in await page(chat, where=tournament)
    assert "stay as they are" in (await ruleset(chat, "use", preset="jpml", where=tournament)).text
    assert "follows the server" in (await ruleset(chat, "use", preset="server", channel=tournament)).text
    assert "JPML" in await page(chat, where=tournament)
    assert "Add the `channel`" in (await ruleset(chat, "use", preset="server")).text


async def test_a_channels_first_change_starts_from_the_servers_rules(chat):
    await ruleset(chat, "use", preset="ema2025")
    assert (
        "already so" in (await ruleset(chat, "set", option="players", value="4", channel=chat.channel)).text
    )
    panel = await ruleset(chat, "edit", channel=chat.channel)
    assert "follows the server" in panel.text
    await chat.choose(panel, "3", menu=1, who=chat.admin)
    assert "rules:ema2025 players=3" in (await chat.slash("kan", **KAN)).text
    assert "The rest of the server: EMA 2025\n" in await page(chat)


async def test_undo_walks_back_through_the_server_and_its_channels(chat):
    steps = [
        ("set", {"option": "ippatsu", "value": "false"}),
        ("use", {"preset": "wrc2025", "channel": chat.channel}),
        ("set", {"option": "players", "value": "3", "channel": chat.channel}),
    ]
    pages = []
    for command, options in steps:
        pages.append(await page(chat))
        await ruleset(chat, command, **options)
    while pages:
        assert "took back" in (await ruleset(chat, "undo")).text
        assert await page(chat) == pages.pop()
    assert "no change left" in (await ruleset(chat, "undo")).text
    assert (await ruleset(chat, "history")).text.count("undid a change") == 3


@pytest.mark.parametrize("between", [["tenhou"], ["tenhou", "tenhou3", "tenhou"]])
async def test_a_change_is_remembered_while_presets_happen_to_play_it(chat, between):
    await ruleset(chat, "set", option="kan_in_riichi", value="waits")
    for preset in between:
        await ruleset(chat, "use", preset=preset)
    asked = await ruleset(chat, "use", preset="general")
    assert "drops these house changes:**\n- A kan in riichi must keep the waits" in asked.text
    await chat.click(asked, "Switch, keep my changes", who=chat.admin)
    assert "General" in await page(chat) and "must keep the waits" in await page(chat)


@pytest.mark.parametrize("options", [{}, {"option": "ippatsu"}])
async def test_reset_leaves_a_channel_following_the_server(chat, options):
    await ruleset(chat, "set", option="ippatsu", value="false")
    assert "follows the server" in (await ruleset(chat, "reset", channel=chat.channel, **options)).text
    await ruleset(chat, "set", option="ura_dora", value="false")
    assert "No ippatsu" in await page(chat) and "No ura dora" in await page(chat)


@pytest.mark.parametrize("command", ["ruleset edit", "ruleset export", "setup start"])
async def test_the_servers_screens_say_that_they_pass_this_channel_by(chat, command):
    assert "rules of its own" not in (await chat.slash(command, who=chat.admin)).text
    await ruleset(chat, "use", preset="wrc2025", channel=chat.channel)
    screen = await chat.slash(command, who=chat.admin)
    assert f"{chat.channel.mention} has rules of its own" in screen.text
    panel = await chat.click(screen, "Edit this channel's rules", who=chat.admin)
    assert f"In {chat.channel.mention}: **WRC 2025**" in panel.text


async def test_the_panel_fits_with_its_warning_and_an_example(chat):
    await ruleset(chat, "use", preset="wrc2025", channel=chat.channel)
    panel = await ruleset(chat, "edit")
    for group in Group:
        panel = await chat.choose(panel, group.value, who=chat.admin)
        other = next(entry["value"] for entry in panel.menus[1]["options"] if not entry["default"])
        panel = await chat.choose(panel, other, menu=1, who=chat.admin)
        assert marked(panel)[1] == other
        await ruleset(chat, "reset")


@pytest.mark.parametrize("typed", ["wrc2025", "WRC 2025", "wrc 2025"])
async def test_a_pasted_preset_is_read_by_any_name(chat, typed):
    assert "are now **WRC 2025**" in (await ruleset(chat, "use", preset=typed)).text
