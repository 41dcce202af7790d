import discord
import pytest

from bot.text.phrasebook import Phrasebook
from config.messages import Language

ODD = "can I kan 1p in riichi with 1112444p111222z flumph?"


async def test_an_unread_word_stops_the_verdict_until_the_asker_confirms(chat):
    screen = await chat.say(f"<@{chat.bot.user.id}> {ODD}")
    assert not set(screen.text) & set("✅❌⚠") and "`flumph`" in screen.text
    assert "- In riichi: Yes" in screen.text and "1112444p111222z" in screen.alt_texts[0]
    assert screen.buttons == ["That's right", "Change…"]
    for label in screen.buttons:
        refusal = await chat.click(screen, label, who=chat.admin)
        assert refusal.private and "Only the person who asked" in refusal.text
    await chat.restart()
    ruling = await chat.click(screen, "That's right")
    assert ruling.id == screen.id and ruling.text.startswith("❌ **You may not kan 1p in riichi")


async def test_a_confirmation_can_be_changed_into_the_ruling(chat):
    screen = await chat.slash("ask", question=ODD)
    form = await chat.click(screen, "Change…")
    ruling = await chat.submit(form, {"options": "hand: 1112444p111222z\ntile: 1p", "riichi": ["false"]})
    assert ruling.id == screen.id and ruling.text.startswith("✅")


@pytest.mark.parametrize("language", Language)
async def test_it_speaks_the_language_of_the_question(chat, language):
    say = Phrasebook(language)
    screen = await chat.slash("ask", question=f"{say('ask.example')} flumph")
    assert say("retold.question.kan") in screen.text
    assert say("app.why") in (await chat.click(screen, say("confirm.right"))).buttons


async def test_every_way_that_a_story_may_have_gone_leads_on(chat):
    events = "west 5m, north pons"
    for label in (await chat.slash("win", hand="34m234678p99s777z", events=events)).buttons[:-1]:
        asking = await chat.slash("win", hand="34m234678p99s777z", events=events)
        answer = await chat.click(asking, label)
        assert answer.id == asking.id and answer.text != asking.text and "Change…" in answer.buttons


async def test_a_reply_changes_the_question_of_the_ruling_above(chat):
    ruling = await chat.slash("win", hand="34m234678p99s777z", tile="5m", by="tsumo")
    as_dealer = await chat.say(f"<@{chat.bot.user.id}> and if I was dealer?", reply_to=ruling.message)
    assert "by:tsumo seat:east" in as_dealer.text and as_dealer.text.startswith("✅")
    guessed = await chat.say(f"<@{chat.bot.user.id}> is it a mangan?", reply_to=ruling.message)
    assert guessed.text.startswith("❌ **It is not mangan. You may tsumo 5m")
    general = await chat.say(f"<@{chat.bot.user.id}> what is pinfu?", reply_to=ruling.message)
    assert general.text.startswith("###")
    other = await chat.say(f"<@{chat.bot.user.id}> waits of 2223456m234p789s", reply_to=ruling.message)
    assert "`/waits hand:2223456m234p789s rules:general`" in other.text


async def test_a_mention_of_the_bots_role_is_told_what_to_do(chat):
    role = chat.bot.get_guild(chat.guild.id).me.top_role
    role.tags = discord.RoleTags({"bot_id": chat.bot.user.id})  # as Discord marks it, and simcord does not
    assert "You mentioned my role" in (await chat.say(f"{role.mention} am I furiten?")).text
