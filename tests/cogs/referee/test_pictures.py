import pytest

from bot.vision import MOST_BYTES
from cogs.referee import pictures
from tests.bot.vision.scenes import screenshot

HAND = "34m234678p99s777z"


def upload(hand=HAND, **table):
    return "hand.png", screenshot(hand, **table)


async def by_command(chat, text, file):
    return await chat.slash("ask", picture=file, **({"question": text} if text else {}))


async def by_mention(chat, text, file):
    return await chat.say(f"<@{chat.bot.user.id}> {text}", attachments=[file])


async def by_dm(chat, text, file):
    return await chat.say(text, who=chat.member.user, attachments=[file])


async def by_menu(chat, text, file):
    message = await chat.admin.send(chat.channel, text, attachments=[file])
    return chat.seen(await chat.member.context_menu(chat.channel, "Ask the referee", message))


@pytest.mark.parametrize("way", [by_command, by_mention, by_dm, by_menu])
async def test_each_way_in_rules_on_the_picture(chat, way):
    alone = await way(chat, "", upload())
    assert (
        alone.text.startswith("✅ **Tenpai, waiting on 2m and 5m")
        and "From your picture" in alone.alt_texts[0]
    )
    asked = await way(chat, "can I ron 1m?", upload())
    assert "From your picture" in asked.alt_texts[0]
    assert asked.text.startswith("❌") and "1m" in asked.text.split("\n")[0]


async def test_a_rules_command_takes_a_picture_for_its_hand(chat):
    ruling = await chat.slash("win", picture=upload(), tile="5m", by="tsumo")
    typed = await chat.slash("win", hand=HAND, tile="5m", by="tsumo")
    assert ruling.text.split("\n")[0] == typed.text.split("\n")[0]
    assert "hand" in (await chat.slash("win", tile="5m")).text


async def test_a_pond_proves_furiten_but_never_its_absence(chat):
    furiten = await chat.slash("furiten", picture=upload(discards="9m1z2m4z"))
    assert furiten.text.startswith("❌")
    unknown = await chat.slash("furiten", picture=upload(discards="9m1z1p4z"))
    assert unknown.text.startswith("⚠") and "discards that were called" in unknown.text


async def test_the_words_do_not_hide_what_the_pond_proves(chat):
    ruling = await by_command(chat, "I discarded 9p, can I ron 5m?", upload(discards="9m1z2m4z"))
    assert ruling.text.startswith("❌") and "furiten" in ruling.text


async def test_a_complete_hand_gets_its_win(chat):
    ruling = await by_command(chat, "", upload(drawn="5m"))
    assert "`/win " in ruling.text and ruling.text[0] in "✅⚠"


async def test_a_doubtful_tile_is_confirmed_or_corrected_with_a_tap(chat):
    screen = await by_command(chat, "", upload(smudged=1))
    assert "I am not sure of the marked tiles" in screen.text and not set(screen.text) & set("✅❌⚠")
    correction = next(label for label in screen.buttons if label.startswith("Not "))
    ruling = await chat.click(screen, correction)
    assert ruling.id == screen.id and ruling.text[0] in "✅❌⚠"
    assert ruling.text.split("\n")[-1] != screen.text.split("\n")[-1]


async def test_what_is_no_picture_of_a_hand_is_refused_privately(chat):
    files = [
        ("hand.png", screenshot(HAND)[:300]),
        ("clip.mp4", b"\0\0\0 ftypmp42"),
        ("big.png", bytes(MOST_BYTES + 1)),
    ]
    refusals = [await by_command(chat, "", file) for file in files]
    assert all(it.private for it in refusals) and len({it.text for it in refusals}) == len(files)
    assert "20 MB" in refusals[-1].text


async def test_several_pictures_are_not_guessed_among(chat):
    refusal = await chat.say(f"<@{chat.bot.user.id}>", attachments=[upload(), upload()])
    assert "several pictures" in refusal.text


async def test_pictures_have_their_own_limits(chat, monkeypatch):
    monkeypatch.setattr(pictures, "MOST_PICTURES", 1)
    await by_command(chat, "", upload())
    assert "Please wait" in (await by_command(chat, "", upload())).text
    assert (await chat.slash("waits", hand=HAND)).text.startswith("✅")
    monkeypatch.setattr(pictures, "LONGEST_QUEUE", 0)
    assert "many pictures" in (await chat.slash("ask", picture=upload(), who=chat.admin)).text
