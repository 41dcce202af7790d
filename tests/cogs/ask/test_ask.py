import discord
import pytest

from bot.storage import servers, settings
from bot.text.phrasebook import Phrasebook
from config.messages import Language

KAN = "Can I kan 1p in riichi with 1112444p111222z?"
DOUBTFUL = "Can I kan 1p in riichi with 1112444p111222z on Tenhou or EMA?"
ENGLISH, JAPANESE = Phrasebook(Language.ENGLISH), Phrasebook(Language.JAPANESE)


def mention(chat, text):
    return f"<@{chat.bot.user.id}> {text}"


async def by_command(chat, text):
    return await chat.slash("ask", question=text)


async def by_mention(chat, text):
    return await chat.say(mention(chat, text))


async def by_dm(chat, text):
    return await chat.say(text, who=chat.member.user)


async def by_menu(chat, text):
    message = await chat.admin.send(chat.channel, text)
    return chat.seen(await chat.member.context_menu(chat.channel, "Ask the referee", message))


WAYS_IN = [by_command, by_mention, by_dm, by_menu]


@pytest.mark.parametrize("way", WAYS_IN)
async def test_each_way_in_answers_in_each_language_and_its_buttons_keep_to_it(chat, way):
    for say in map(Phrasebook, Language):
        answer = await way(chat, say("ask.example"))
        assert answer.text.startswith("❌") and "`/kan hand:" in answer.text and not answer.private
        assert say("app.why") in answer.buttons
        clicker = chat.member.user if way is by_dm else chat.member
        retried = await chat.choose(answer, "tenhou", who=clicker)
        assert retried.text.startswith("✅") and say("app.why") in retried.buttons
        again = await chat.choose(retried, "ema2025", who=clicker)
        assert again.text.startswith("❌") and say("app.why") in again.buttons


@pytest.mark.parametrize("way", WAYS_IN)
async def test_what_is_no_question_is_refused_in_its_language_with_an_example(chat, way):
    refusal = await way(chat, "今日の晩ご飯はなんですか")
    assert JAPANESE("ask.example") in refusal.text
    assert refusal.private == (way in (by_command, by_menu))


async def test_the_order_of_languages(chat):
    async def title_of(text):
        return (await by_command(chat, text)).text.split("\n")[0]

    wordless = "/rule topic:furiten"
    async with chat.bot.db.transaction() as tx:
        await servers.set_language(tx, chat.guild.id, Language.TRADITIONAL)
    chat.set_locale("fr")
    assert await title_of(wordless) == "### 什麼是振聽？"
    chat.set_locale("zh-CN")
    assert await title_of(wordless) == "### 什么是振听？"
    assert await title_of("フリテンとは") == "### フリテンとは？"
    await chat.slash("language", language="en")
    assert await title_of("フリテンとは") == "### What is furiten?"


async def test_a_word_that_several_languages_share_is_read_as_the_users_own(chat):
    for locale, title in {"ja": "本場", "zh-TW": "什麼是本場", "en-US": "什麼是本場"}.items():
        chat.set_locale(locale)
        assert (await chat.slash("rule", topic="本場")).text.startswith(f"### {title}")


async def test_a_mention_is_answered_with_the_permissions_that_the_bot_has(chat):
    def without(**denied):
        overwrites = {chat.guild.default_role: discord.PermissionOverwrite(**denied)}
        return chat.guild.create_text_channel("limited", overwrites=overwrites)

    answer = await chat.say(mention(chat, KAN), where=without(read_message_history=False))
    assert answer.text.startswith("❌") and answer.message.reference is None


async def test_buttons_keep_the_language_after_a_restart_unless_the_user_chose_one(chat):
    answer = await by_mention(chat, JAPANESE("ask.example"))
    await chat.restart()
    await chat.slash("language", who=chat.admin, language="en")
    assert JAPANESE("app.why") in (await chat.choose(answer, "tenhou")).buttons
    assert "Why?" in (await chat.choose(answer, "tenhou", who=chat.admin)).buttons


async def test_only_a_typed_mention_is_answered(chat):
    answer = await by_mention(chat, KAN)
    assert await chat.say(KAN) is None
    assert await chat.say(KAN, reply_to=answer.message) is None
    assert await chat.say(f"<@{chat.admin.id}> {KAN}") is None
    assert (await chat.say(f"{KAN} <@!{chat.bot.user.id}>", reply_to=answer.message)).text.startswith("❌")


async def test_a_bot_is_never_answered(chat):
    other = chat.guild.add_member(chat.env.create_user("other", bot=True))
    sent = await other.send(chat.channel, mention(chat, KAN))
    assert [post for post in chat.posts() if post.id > sent.id] == []


@pytest.mark.parametrize("text", ["", "help", "?"])
async def test_a_bare_mention_is_told_how_to_ask(chat, text):
    assert KAN in (await by_mention(chat, text)).text


async def test_a_message_with_nothing_to_read_is_told_so(chat):
    message = await chat.admin.send(chat.channel, "", attachments=[("notes.txt", b"text")])
    refusal = chat.seen(await chat.member.context_menu(chat.channel, "Ask the referee", message))
    assert refusal.private and refusal.text == ENGLISH("ask.no_text")


async def test_a_pasted_command_and_the_rules_of_the_place(chat):
    await chat.slash("ruleset use", who=chat.admin, preset="tenhou")
    assert (await by_mention(chat, "/kan hand:1112444p111222z tile:1p riichi:true")).text.startswith("✅")
    assert (await by_dm(chat, KAN)).text.startswith("❌")
    under_ema = await chat.slash("ask", question=KAN, rules="EMA", private=True)
    assert under_ema.private and "rules:ema2025" in under_ema.text


async def test_where_answers_are_private_a_mention_gets_only_a_button(chat):
    elsewhere = chat.guild.create_text_channel("rulings")
    async with chat.bot.db.transaction() as tx:
        await settings.set_public_channels(tx, chat.guild.id, [elsewhere.id])
    assert (await by_command(chat, KAN)).private and (await by_menu(chat, KAN)).private

    question = await chat.member.send(chat.channel, mention(chat, JAPANESE("ask.example")))
    (offer,) = chat.posts()
    assert offer.text == JAPANESE("ask.private_here")
    answer = await chat.click(offer, JAPANESE("ask.show"))
    assert answer.private and answer.text.startswith("❌")

    await chat.member.delete(question)
    assert (await chat.click(offer, JAPANESE("ask.show"))).text == JAPANESE("ask.gone")


async def test_a_doubt_is_settled_by_a_button(chat):
    doubt = await by_command(chat, DOUBTFUL)
    assert doubt.buttons == ["That's right", "Change…", "Rules: EMA 2025"]
    assert (await chat.click(doubt, "Rules: EMA 2025")).text.startswith("❌")


async def test_the_text_of_a_question_is_never_markup(chat):
    refusal = await by_mention(chat, "`**hello** <:wave:1> # all")
    assert "`**hello** <:wave:1> # all`" in refusal.text


async def test_the_help_shows_a_question_that_works(chat):
    page = await chat.slash("help")
    assert KAN in page.text
    assert (await chat.click(page, "Try that question")).text.startswith("❌")
    assert "riichi" in (await chat.click(page, "The handbook")).entries
