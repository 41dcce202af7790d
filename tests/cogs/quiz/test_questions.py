import pytest

from bot.quiz.own import MOST_QUESTIONS
from bot.storage import questions
from bot.storage.questions import OwnQuestion
from tests.quizzes import DAY, answer, choose_topics, play_daily, set_up_daily

WRITTEN = {
    "question": "Who deals **first**, @everyone?\n# Think",
    "right": "East",
    "wrong": "<@1> South\n\nWest",
    "explanation": "See [this](https://example.org).",
    "hand": "123m 456p 789s EE SS",
}
HEADER = "question,right answer,wrong answer 1,wrong answer 2,explanation,hand\n"


async def add(chat, **changes):
    return await chat.submit(
        await chat.slash("questions add", who=chat.admin), WRITTEN | changes, who=chat.admin
    )


async def bring(chat, data, **options):
    data = data.encode() if isinstance(data, str) else data
    return await chat.slash("questions import", who=chat.admin, file=("quiz.csv", data), **options)


async def stored(chat):
    return [*(await questions.of_server(chat.bot.db, chat.guild.id)).values()]


async def test_a_question_is_written_listed_edited_and_deleted(chat):
    admin, saved = chat.admin, await add(chat)
    assert saved.private and "🟩 East" in saved.text and "123m456p789s1122z" in saved.alt_texts[0]
    assert "\\*\\*first\\*\\*, \\@everyone?**\n**\\# Think" in saved.text and "\\<\\@1\\>" in saved.text
    form = await chat.click(saved, "Edit", who=admin)
    await chat.submit(form, WRITTEN | {"question": "Who deals?", "hand": ""}, who=admin)
    listed = await chat.slash("questions list", who=admin)
    assert "1 of at most 500" in listed.text and "Who deals?" in listed.text
    asking = await chat.click(await chat.choose(listed, listed.entries[0], who=admin), "Delete", who=admin)
    assert "is deleted" in (await chat.click(asking, "Yes, delete it", who=admin)).text
    assert not await stored(chat)


@pytest.mark.parametrize(
    ("change", "words"),
    [({"wrong": "a\nb\nc\nd\ne"}, "1 to 4"), ({"wrong": "East"}, "twice"), ({"hand": "11111m"}, "1m")],
)
async def test_a_refused_form_says_why_and_loses_nothing(chat, change, words):
    refused = await add(chat, **change)
    assert "Not saved" in refused.text and words in refused.text and not await stored(chat)
    form = await chat.click(refused, "Correct it", who=chat.admin)
    fields = {it["component"]["custom_id"]: it["component"]["value"] for it in form.modal["components"]}
    assert fields == WRITTEN | change


async def test_the_list_comes_in_pages_that_fit_a_phone(chat):
    added = await bring(chat, HEADER + "".join(f"{n}{'問' * 90},a,b\n" for n in range(9)))
    listed = await chat.click(added, "All questions", who=chat.admin)
    assert listed.text.count("…") == len(listed.entries) == 7 and "問" * 30 not in listed.text
    assert len((await chat.click(listed, "Next", who=chat.admin)).entries) == 2


@pytest.mark.parametrize("command", ["list", "add", "export"])
async def test_members_are_refused(chat, command):
    for top_level in await chat.bot.tree.fetch_commands():
        chat.guild.set_command_permissions(top_level, {chat.member: True})
    assert "Only members with Manage Server" in (await chat.slash(f"questions {command}")).text


@pytest.mark.parametrize("locale", ["en-US", "ja", "zh-CN", "zh-TW"])
async def test_an_export_is_all_text_and_reads_back(chat, locale):
    chat.set_locale(locale)
    await add(chat, question='=1+1;"-2",\n@x', right="1-2", wrong="+1000\n'=a\n007")
    (data,) = chat.files(await chat.slash("questions export", who=chat.admin))
    assert all(it in data.decode() for it in ("'=1+1;'", "'1-2", "'+1000", "'007"))
    other = chat.another_server()
    for _ in range(2):
        await bring(other, data)
    assert await stored(other) == await stored(chat)


@pytest.mark.parametrize(
    ("text", "encoding", "row"),
    [
        (
            "Quiz;;\r\n\r\nQuestion;Correct Answer;Wrong 1\r\n{};{};{}\r\n;;\r\n",
            "cp1252",
            ("Où est l'été ?", "1,5", "2"),
        ),
        ("問題,正解,不正解1\r\n{},{},{}\r\n", "cp932", ("親の満貫は何点？", "12000点", "8000点")),
        ("题目,正确答案,错误答案 1\r\n{},{},{}\r\n", "gbk", ("庄家满贯是多少点？", "一万二", "八千")),
        ("題目,正確答案,錯誤答案 1\r\n{},{},{}\r\n", "cp950", ("莊家滿貫是多少點？", "一萬二", "八千")),
        ("question,answer,wrong\n{},{},{}\n", "utf-8", ("Roë Vîlé-Noçtélô?", "Бане", "b")),
        ("question\tanswer\twrong\r\n{}\t{}\t{}\r\n", "utf-16", ("What is 東?", "East", "West")),
    ],
)
async def test_files_as_spreadsheets_save_them(chat, text, encoding, row):
    await bring(chat, text.format(*row).encode(encoding))
    assert await stored(chat) == [OwnQuestion(row[0], row[1:])]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (HEADER + '"A\nB?",a,b\n\nC?,,b\n', "Row 4: The right answer is missing"),
        (HEADER + "A?,a,b\nB, or C?,a,b,c,d,1m\n", "Row 3"),
        (HEADER + "A?,#NAME?,b\n", "apostrophe"),
        (HEADER + 'A?,a,b,,"Open\nB?,a,b\n', "Row 2"),
        (HEADER + "x" * 401 + ",a,b\n", "over 400"),
        (HEADER + "".join(f"{n}?,a,b\n" for n in range(MOST_QUESTIONS + 1)), "500 questions at most"),
        (HEADER, "no questions"),
        (b"PK\x03\x04\x00\xff" * 50, "Save the sheet as CSV"),
    ],
    ids=lambda it: str(it)[-12:],
)
async def test_a_bad_file_is_explained_and_changes_nothing(chat, data, words):
    await add(chat)
    before, seen = await stored(chat), await bring(chat, data, replace=True)
    assert seen.private and words in seen.text and await stored(chat) == before


async def test_replacing_hands_back_what_it_deletes(chat):
    await add(chat)
    before = await stored(chat)
    seen = await bring(chat, HEADER + "New?,a,b\n", replace=True)
    assert await stored(chat) == [OwnQuestion("New?", ("a", "b"))]
    await bring(chat, chat.files(seen)[0], replace=True)
    assert await stored(chat) == before


async def test_they_take_turns_in_the_daily_and_an_edit_changes_no_game(chat):
    await bring(chat, HEADER + "".join(f"Q{n}?,*{n}*,{'long ' * n * 2}no,,Because {n}.\n" for n in range(6)))
    await set_up_daily(chat, "1am")
    await choose_topics(chat, "own")
    asked = set()
    for _ in range(2):
        await chat.env.advance_time(DAY)
        for _ in range(3):
            verdict = await answer(chat, await chat.slash("daily"))
            assert "The answer: **\\*" in verdict.text and "Full ruling" not in verdict.buttons
            asked.add(verdict.text.partition("Because ")[2][0])
    assert len(asked) == 6 and "||\\*" in chat.posts()[-1].text
    await bring(chat, HEADER + "Only?,a,b\n", replace=True)
    assert "Because" in (await chat.click(await chat.slash("daily"), "Answer 1")).text
    assert "This server's questions: 6/6" in (await chat.slash("stats")).text
    await chat.env.advance_time(DAY)
    assert "600 points" in (await play_daily(chat)).text
    assert "no questions of its own" in (await chat.slash("race", topic="own")).text


async def test_a_race_on_them_is_as_long_as_they_last(chat):
    await bring(chat, HEADER + "A?,a,b,,Since a.\nB?,c,d\n")
    assert "2 rounds" in (await chat.slash("race", topic="own", seconds=10)).text
    await chat.env.advance_time(6)
    await answer(chat, chat.posts()[-1])
    await chat.env.advance_time(40)
    text = "\n".join(it.text for it in chat.posts())
    assert all(it in text for it in ("A?", "B?", "Since a.", "🥇 `member` **"))
