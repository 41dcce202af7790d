import pytest

from bot.storage import servers
from config.messages import Language


@pytest.mark.parametrize(
    ("locale", "words"),
    [
        ("en-GB", "What to ask"),
        ("zh-CN", "可以问什么"),
        ("zh-TW", "可以問什麼"),
        ("ja", "質問"),
        ("fr", "What to ask"),
    ],
)
async def test_answers_follow_the_discord_locale(chat, locale, words):
    chat.set_locale(locale)
    assert words in (await chat.slash("help")).text


async def test_a_users_choice_beats_their_locale_and_outlives_a_restart(chat):
    chosen = await chat.slash("language", language="ja")
    assert chosen.private and "日本語" in chosen.text
    await chat.restart()
    assert "質問" in (await chat.slash("help")).text
    assert "What to ask" in (await chat.slash("help", who=chat.admin)).text
    await chat.slash("language", language="auto")
    assert "What to ask" in (await chat.slash("help")).text


async def test_the_servers_language_serves_a_locale_that_we_do_not_speak(chat):
    async with chat.bot.db.transaction() as tx:
        await servers.set_language(tx, chat.guild.id, Language.JAPANESE)
    assert "What to ask" in (await chat.slash("help")).text
    chat.set_locale("fr")
    assert "質問" in (await chat.slash("help")).text
