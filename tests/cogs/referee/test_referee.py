from itertools import cycle

import pytest

from bot.answers import referee
from bot.answers.answer import Answer, FollowUp, Mark
from bot.parsing.options import split_command
from bot.pictures.model import Face, Row
from bot.service.examples import EXAMPLES
from bot.storage import house_rules, servers
from config.presets import GENERAL, PRESETS
from rules.core.tiles import KINDS
from tests.harness import Seen

KAN = {"hand": "1112444p111222z", "tile": "1p", "riichi": True}


@pytest.fixture
def answer_with(monkeypatch):
    """Makes the referee give an answer of any shape, with the question in its verdict."""

    def patch(**parts):
        monkeypatch.setattr(
            referee, "answer", lambda asked, say: Answer(Mark.YES, repr(asked.question)[:300], **parts)
        )

    return patch


@pytest.mark.parametrize("command", EXAMPLES)
async def test_each_command_answers_and_its_menu_outlives_a_restart(chat, command):
    _, options = split_command(EXAMPLES[command])
    answer = await chat.slash(
        command,
        **{
            name: value == "true" or (int(value) if value.isdigit() else value)
            for name, value in options.items()
        },
    )
    assert not answer.private and answer.text[0] in "✅❌⚠"
    assert f"`/{command} " in answer.text and " rules:" in answer.text
    await chat.restart()
    other = await chat.choose(answer, "mleague", who=chat.admin)
    assert other.private and "rules:mleague`" in other.text
    assert [post.text for post in chat.posts()] == [answer.text]


async def test_a_kan_that_loses_a_reading(chat):
    answer = await chat.slash("kan", **KAN)
    assert answer.text.startswith("❌") and "Tenhou" in answer.text
    assert answer.text.endswith("-# `/kan hand:1112444p111222z tile:1p riichi:true rules:general`")
    assert answer.alt_texts and chat.files(answer)[0].startswith(b"\x89PNG")
    assert "general" not in answer.entries
    on_tenhou = await chat.choose(answer, "tenhou")
    assert on_tenhou.text.startswith("✅")
    back = await chat.choose(on_tenhou, "general")
    assert (back.id, back.text) == (on_tenhou.id, answer.text)
    assert len(chat.files(back)) == 1


async def test_the_servers_rules_govern_only_where_the_bot_is_installed(chat):
    await chat.slash("ruleset use", who=chat.admin, preset="tenhou")
    assert (await chat.slash("kan", **KAN)).text.startswith("✅")
    assert (await chat.slash("kan", **KAN, rules="ema2025")).text.startswith("❌")
    assert (await chat.slash("kan", **KAN, who=chat.member.user)).text.startswith("❌")
    chat.use_as_user_app()
    assert (await chat.slash("kan", **KAN)).text.startswith("❌")


async def test_an_old_answer_keeps_the_rules_that_it_was_given_under(chat, answer_with):
    answer_with(follow_ups=[FollowUp("Last tile", {"wall": "0", "tile": "4p"})])
    async with chat.bot.db.transaction() as tx:
        await house_rules.save(tx, house_rules.Owner(chat.guild.id), GENERAL.changed({"kiriage": True}))
    answer = await chat.slash("kan", **KAN)
    await chat.slash("ruleset use", who=chat.admin, preset="tenhou")
    again = await chat.click(answer, "Last tile")
    assert again.private and "tile:4p riichi:true wall:0 rules:general kiriage=true`" in again.text


async def test_answers_are_private_on_request_and_outside_the_public_channels(chat):
    assert (await chat.slash("kan", **KAN, private=True)).private
    async with chat.bot.db.transaction() as tx:
        await servers.ensure(tx, chat.guild.id)
        await tx.run("INSERT INTO public_channels VALUES (?, ?)", chat.guild.id, chat.channel.id)
    elsewhere = chat.guild.create_text_channel("elsewhere")
    assert (await chat.slash("kan", **KAN, private=False, where=elsewhere)).private
    assert not (await chat.slash("kan", **KAN)).private


async def test_bad_input_is_answered_privately_with_an_example(chat):
    reply = await chat.slash("kan", hand="123m8z")
    assert reply.private and "8z" in reply.text and EXAMPLES["kan"] in reply.text


async def test_every_follow_up_button_leads_to_a_ruling(chat):
    answer = await chat.slash("win", hand="34m456p789s11777z", tile="5m", by="ron")
    assert answer.text.startswith("⚠")
    labels = [label for label in answer.buttons if label not in ("Why?", "Change…")]
    assert {(await chat.click(answer, label)).text[0] for label in labels} == {"✅", "❌"}


async def test_from_is_an_option(chat):
    assert (
        "from:discard" in (await chat.slash("kan", hand="1112444p111222z", tile="1p", from_="discard")).text
    )


async def test_presets_are_suggested_by_any_name(chat):
    assert len(await chat.suggest("kan", "rules", "")) == len(PRESETS)
    assert (await chat.suggest("kan", "rules", "天鳳"))["Tenhou"] == "tenhou"
    assert list((await chat.suggest("kan", "rules", "tenhou kiriage=true")).values()) == [
        "tenhou kiriage=true"
    ]


async def test_why_gives_the_details_privately_and_only_if_there_are_any(chat, answer_with):
    answer_with(details=["first", "second"])
    why = await chat.click(await chat.slash("kan", **KAN), "Why?")
    assert why.private and why.text == "first\nsecond"
    answer_with()
    assert (await chat.slash("kan", **KAN)).buttons == ["Change…"]


async def test_rows_past_four_are_paged(chat, answer_with):
    answer_with(rows=[Row(((Face(tile),),), f"row {tile}") for tile in KINDS[:9]])
    first = await chat.slash("kan", **KAN)
    second = await chat.click(first, "Show more (5)")
    assert second.private and "row 5m" in second.alt_texts[0] and "row 4m" not in second.alt_texts[0]
    third = await chat.click(second, "Show more (1)")
    assert third.id == second.id and third.buttons == ["Change…", "Back"]


async def test_an_overlong_answer_keeps_to_the_limits(chat, answer_with):
    long = ["word " * 30] * 60
    answer_with(
        reasons=long,
        advice=long,
        details=long,
        rows=[Row(((Face(None),),), "alt " * 400)],
        follow_ups=[FollowUp("label " * 30, {"wall": str(number)}) for number in range(40)],
    )
    answer = await chat.slash("kan", **KAN)
    assert answer.text.startswith("✅") and answer.text.endswith("rules:general`")
    why = await chat.click(answer, "Why?")
    shown = "\n".join([why.text, *(Seen(more.message).text for more in why.result.followups)])
    assert [line for line in shown.split("\n") if line] == long + long  # the advice, then the details


async def test_a_command_that_cannot_fit_is_left_out_with_its_components(chat, answer_with):
    answer_with(reasons=["word " * 700], details=["more"])
    turns = zip(cycle(["east", "south", "west", "north"]), KINDS * 4)
    answer = await chat.slash("table", events=", ".join(f"{seat} discards {tile}" for seat, tile in turns))
    assert "/table" not in answer.text and not answer.buttons and not answer.menus
