import pytest

from bot.admin.rules_file import LARGEST_FILE, RulesFile, write_file
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL
from rules.core.ruleset import OPTIONS


async def bring(chat, data, **options):
    return await chat.slash("ruleset import", who=chat.admin, file=("rules.toml", data), **options)


async def test_one_servers_export_is_anothers_import(chat):
    await chat.slash("ruleset use", who=chat.admin, preset="tenhou")
    await chat.slash("ruleset set", who=chat.admin, option="red_fives", value="false")
    await chat.slash("ruleset note", who=chat.admin, text="Say it aloud", topic="kan")
    (data,) = chat.files(await chat.slash("ruleset export", who=chat.admin))
    assert "played already" in (await bring(chat, data)).text
    other = chat.another_server()
    asked = await bring(other, data)
    assert asked.private and "No red fives (before: each red five adds a han)" in asked.text
    assert "General rules" in (await other.slash("houserules")).text
    await other.click(asked, "Switch", who=other.admin)
    assert (await other.slash("houserules")).text == (await chat.slash("houserules")).text


async def test_a_file_that_changes_every_option_is_shown_and_applied_whole(chat):
    others = {
        name: max((it for it in option.values.values() if it != option.of(GENERAL.rules)), key=str)
        for name, option in OPTIONS.items()
    } | {"starting_points": 50000, "return_points": 50000}
    asked = await bring(
        chat,
        write_file(RulesFile(GENERAL.changed(others)), Phrasebook(Language.ENGLISH)),
        channel=chat.channel,
    )
    assert asked.text.count("\n- ") == len(OPTIONS)
    await chat.click(asked, "Switch", who=chat.admin)
    assert (
        f"{len(OPTIONS)} house changes"
        in (await chat.click(await chat.slash("houserules"), "Every rule")).text
    )


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (
            b'preset = "jpml"\nred_fivs = false',
            "Line 2: There is no rule option `red_fivs`. Did you mean `red_fives`",
        ),
        (b'preset = "jpml"\nchombo = "minus_2"', "Did you mean `minus_20`"),
        (b'preset = "tenhuo"', "Did you mean `tenhou`"),
        (b'preset = "jpml"\nkiriage = true\nkiriage = false', "Line 3: `kiriage` is given twice"),
        (b'preset = "jpml"\nkiriage =', "Line 2: `kiriage` has no value"),
        (b'preset = ""', "Line 1: `preset` has no value"),
        (b'preset = "jpml"\nno red fives', "`no red fives` is no setting"),
        (b"kiriage = true", "names no preset"),
        (b"", "names no preset"),
        pytest.param(b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "encoding UTF-8", id="picture"),
        ("preset = jpml\nnote = café".encode("cp1252"), "Line 2: I cannot read its characters"),
        (b'preset = "server"', "`server` names no preset"),
        pytest.param(b"preset = 'jpml'".ljust(LARGEST_FILE + 1), "over 256 KB", id="large"),
    ],
)
async def test_a_bad_file_is_explained_and_changes_nothing(chat, data, words):
    answer = await bring(chat, data)
    assert answer.private and words in answer.text and not answer.buttons
    assert "**General rules**, with no changes" in (await chat.slash("houserules")).text


async def test_a_files_notes_replace_the_servers_after_asking_and_can_be_undone(chat):
    await chat.slash("ruleset note", who=chat.admin, text="Old")
    data = 'preset = "general"\r\nnote_1 = "New"\r\n'.encode("utf-16")
    assert "left out" in (await bring(chat, data, channel=chat.channel)).text
    asked = await bring(chat, data)
    assert "- Note removed: Old\n- Note added: New" in asked.text
    await chat.slash("ruleset note", who=chat.admin, text="Meanwhile")
    asked = await chat.click(asked, "Switch", who=chat.admin)
    assert "Note removed: Meanwhile" in asked.text
    await chat.click(asked, "Switch", who=chat.admin)
    assert "notes\n- New\n" in (await chat.slash("houserules")).text
    await chat.slash("ruleset undo", who=chat.admin)
    await chat.click(await bring(chat, b"preset = jpml"), "Switch", who=chat.admin)
    assert "notes\n- Old\n- Meanwhile\n" in (await chat.slash("houserules")).text
