import pytest

from bot.storage import house_notes
from config.handbook import entries, subjects

FORM = {"hand": "34m456p789s11777z", "tile": "5m", "discards": "9p 2m"}


async def test_an_entry_has_this_servers_rule_its_notes_and_a_drawn_example(chat):
    await chat.slash("ruleset use", who=chat.admin, preset="jpml")
    async with chat.bot.db.transaction() as tx:
        await house_notes.add(tx, chat.guild.id, "ippatsu", "Pays a *chip*")
        await house_notes.add(tx, chat.guild.id, "kan", "Say it aloud")
    entry = await chat.slash("rule", topic="ippatsu")
    assert "no ippatsu" in entry.text and "2 han" in entry.text and not entry.private
    assert r"Pays a \*chip\*" in entry.text and "aloud" not in entry.text
    assert chat.files(entry)[0].startswith(b"\x89PNG")
    assert "chip" not in (await chat.another_server().slash("rule", topic="ippatsu")).text


async def test_its_controls_keep_the_rules_and_the_language_that_were_asked_in(chat):
    entry = await chat.slash("rule", topic="リーチ後にカンできる？", rules="tenhou")
    example = await chat.click(entry, "例を詳しく見る")
    assert example.private and example.text.startswith("✅")
    further = await chat.choose(entry, "okuri-kan")
    assert further.private and "送りカン" in further.text and "rules:tenhou" in further.text


async def test_a_topic_picked_from_the_list_is_in_the_users_language(chat):
    chat.set_locale("zh-TW")
    offered = await chat.suggest("rule", "topic", "同巡")
    assert (await chat.slash("rule", topic=offered["放過胡牌張會怎樣？"])).text.startswith("### 放過")
    assert len(await chat.suggest("rule", "topic", "")) == 25


async def test_the_contents_reach_every_topic(chat):
    contents = await chat.slash("rule")
    reached = set()
    for subject in subjects():
        reached |= set((await chat.choose(contents, subject)).entries)
    assert reached >= set(entries())
    questions = await chat.choose(contents, "yaku-one-han")
    assert (await chat.choose(questions, "pinfu", menu=1)).text.startswith("### What is pinfu?")


async def test_a_doubtful_question_gets_buttons_that_keep_its_rules(chat):
    offer = await chat.slash("rule", topic="is double ron allowed in MCR?", rules="wrc2025")
    answer = await chat.click(offer, "Can two players ron the same tile?")
    assert answer.text.startswith("### Can two players ron the same tile?\n**No")


async def test_the_rest_of_the_options_wait_behind_a_button(chat):
    entry = await chat.slash("rule", topic="riichi")
    assert "on credit" not in entry.text and "on credit" in (await chat.click(entry, "Other rules")).text


async def test_the_servers_notes_are_searched(chat):
    async with chat.bot.db.transaction() as tx:
        await house_notes.add(tx, chat.guild.id, None, "The loser buys the pizza")
    assert "loser" in (await chat.slash("rule", topic="who buys the pizza?")).text


@pytest.mark.parametrize(
    ("taps", "reason"),
    [
        (["No"], "does not complete"),
        (["Yes", "Yes, I did"], "furiten by your own discard"),
        (["Yes", "No, none of them", "Yes, after my riichi"], "rest of this hand"),
        (["Yes", "No, none of them", "Yes, since my last turn"], "temporarily furiten"),
        (["Yes", "No, none of them", "Neither", "It has none"], "has no yaku"),
        (["Yes", "No, none of them", "Neither", "It has a yaku"], "you could ron"),
    ],
)
async def test_the_checklist_ends_in_the_reason(chat, taps, reason):
    step = await chat.slash("ask", question="Why can't I ron?")
    for label in taps:
        step = await chat.click(step, label)
    assert step.private and reason in step.text
    assert "Example" in (await chat.click(step, "Read the rule")).text


async def test_the_checklists_form_rules_on_the_hand(chat):
    step = await chat.say(f"<@{chat.bot.user.id}> 为什么不能荣和")
    answer = await chat.submit(await chat.click(step, "不确定，帮我看手牌"), FORM)
    assert answer.private and answer.text.startswith("❌") and "振听" in answer.text


@pytest.mark.parametrize("rules", ["general", "tenhou3"])
async def test_the_forms_samples_can_be_ruled_on(chat, rules):
    step = await chat.slash("rule", topic="why-cant-i-ron", rules=rules)
    form = await chat.click(step, "Not sure: check my hand")
    fields = (field["component"] for field in form.modal["components"])
    answer = await chat.submit(form, {field["custom_id"]: field["placeholder"] for field in fields})
    assert answer.text.startswith("❌") and "furiten" in answer.text


async def test_a_slip_in_the_form_loses_nothing(chat):
    step = await chat.slash("rule", topic="why-cant-i-ron")
    form = await chat.click(step, "Not sure: check my hand")
    refusal = await chat.submit(form, FORM | {"tile": "8z"})
    form = await chat.click(refusal, "Correct it")
    assert [field["component"]["value"] for field in form.modal["components"]] == [
        FORM["hand"],
        "8z",
        "9p 2m",
    ]
    assert "furiten" in (await chat.submit(form, FORM)).text
