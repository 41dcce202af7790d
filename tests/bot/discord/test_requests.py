"""Every interaction gets an answer, whatever goes wrong."""

import re

import discord
import pytest
from discord import app_commands, ui

from bot.discord.actions import Action, Form, action
from bot.discord.messages import button_rows, send
from bot.discord.requests import Refusal
from bot.discord.suggestions import suggestions


async def fail(*_):
    raise RuntimeError("a secret detail")


broken = action("test.broken")(fail)


@action("test.echo")
async def echo(interaction, *arguments):
    await send(interaction, repr(arguments))


@action("test.form")
async def open_form(interaction):
    field = ui.Label(text="Note", component=ui.TextInput(custom_id="note"))
    await interaction.response.send_modal(Form("A form", fail, field))


@app_commands.command()
@app_commands.autocomplete(text=suggestions(lambda *_: 1 / 0))
async def trial(interaction, text: str = ""):
    if text:
        await fail()
    buttons = [broken.button("Broken"), Action("gone").button("Gone"), open_form.button("Form")]
    menu = echo.menu("Pick", [discord.SelectOption(label="picked")], "a:b%3A", 7)
    await send(interaction, *button_rows(buttons), menu, private=True)


@pytest.fixture
async def panel(chat):
    chat.bot.tree.add_command(trial)
    await chat.bot.tree.set_translator(None)
    await chat.bot.tree.sync()
    return await chat.slash("trial")


async def test_an_unexpected_error_gives_a_reference_that_the_log_repeats(chat, panel, logged_errors):
    replies = [
        await chat.slash("trial", text="fail"),
        await chat.click(panel, "Broken"),
        await chat.submit(await chat.click(panel, "Form"), {"note": "hello"}),
    ]
    for reply in replies:
        assert reply.private and "secret" not in reply.text
        assert re.search("`(.+)`", reply.text)[1] in logged_errors.pop(0)


async def test_a_failed_autocomplete_offers_nothing(chat, panel, logged_errors):
    assert await chat.suggest("trial", "text", "x") == {}
    assert "ZeroDivisionError" in logged_errors.pop()


async def test_a_broken_database_still_gets_an_answer(chat, logged_errors):
    await chat.bot.db.close()
    chat.set_locale("ja")
    assert "エラー" in (await chat.slash("houserules")).text
    assert logged_errors.pop()


async def test_arguments_come_back_after_a_restart(chat, panel):
    await chat.restart()
    assert (await chat.choose(panel, "picked")).text == "('a:b%3A', '7', 'picked')"


async def test_components_work_long_after_a_private_message(chat, panel):
    await chat.env.advance_time(3600)
    assert "picked" in (await chat.choose(panel, "picked")).text


async def test_a_button_of_another_version_says_so(chat, panel):
    assert "out of date" in (await chat.click(panel, "Gone")).text


async def test_a_gate_stops_commands_clicks_and_forms(chat, panel):
    def closed(source):
        raise Refusal("app.admins_only")

    form = await chat.click(panel, "Form")
    chat.bot.gates.append(closed)
    replies = [
        await chat.slash("help"),
        await chat.click(panel, "Broken"),
        await chat.submit(form, {"note": "x"}),
    ]
    assert all(reply.private and "Manage Server" in reply.text for reply in replies)
    assert await chat.suggest("trial", "text", "x") == {}
