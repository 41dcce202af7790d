import pytest

from bot.discord import flooding


@pytest.fixture(autouse=True)
def few_requests(chat, monkeypatch):
    monkeypatch.setattr(flooding, "MOST_REQUESTS", 3)


async def test_a_flooder_is_told_to_wait_and_nobody_else_is(chat):
    async def ask(**who):
        return await chat.slash("kan", hand="1112444p111222z", tile="1p", riichi=True, **who)

    answers = [await ask() for _ in range(4)]
    assert ["may not kan" in answer.text for answer in answers] == [True, True, True, False]
    assert answers[-1].private and "Please wait" in answers[-1].text
    assert "Please wait" in (await chat.click(answers[0], "Why?")).text
    assert await chat.suggest("kan", "rules", "ten"), "typing has an allowance of its own"
    assert "may not kan" in (await ask(who=chat.admin)).text
    await chat.env.advance_time(flooding.WINDOW_SECONDS)
    assert "may not kan" in (await ask()).text


async def test_a_flood_of_mentions_is_warned_once(chat):
    replies = [await chat.say(f"{chat.bot.user.mention} waits 2223456m234p789s") for _ in range(6)]
    assert "Tenpai" in replies[2].text and "Please wait" in replies[3].text
    assert replies[4:] == [None, None]
