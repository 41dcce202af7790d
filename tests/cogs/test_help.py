import pytest

from bot.service.examples import EXAMPLES


async def test_help_teaches_the_notation_with_a_picture(chat):
    page = await chat.slash("help")
    assert page.private and "`406p`" in page.text
    assert "red 5" in page.alt_texts[0]
    assert chat.files(page)[0].startswith(b"\x89PNG")


async def test_a_button_lists_the_other_commands_of_a_member(chat):
    more = await chat.click(await chat.slash("help"), "Quizzes and other commands")
    assert more.private and "`/daily`" in more.text and "`/language`" in more.text
    assert "/ruleset" not in more.text and "`/kan`" not in more.text


@pytest.mark.parametrize("preset", ["general", "tenhou3"])
@pytest.mark.parametrize("command", EXAMPLES)
async def test_each_example_runs_from_its_button(chat, command, preset):
    await chat.slash("ruleset use", who=chat.admin, preset=preset)
    page = await chat.slash("help")
    assert EXAMPLES[command] in page.text
    answer = await chat.click(page, f"/{command}")
    assert answer.private and answer.text[0] in "✅❌⚠"
