async def test_only_the_differences_from_this_servers_rules(chat):
    await chat.slash("ruleset use", who=chat.admin, preset="tenhou")
    answer = await chat.slash("compare", other="general")
    assert answer.text.split("\n")[1:-1] == [
        "One difference.",
        "**Kan in riichi**",
        "- Tenhou: a kan in riichi must keep the waits",
        "- General rules: a kan in riichi must keep every split of the hand",
    ]
    assert "agree on every rule" in (await chat.slash("compare", other="天鳳")).text


async def test_the_weightiest_come_first_and_the_rest_behind_a_button(chat):
    first = await chat.slash("compare", other="EMA", rules="tenhou")
    assert "Red fives" in first.text and "closed kan" not in first.text
    last = first
    for left in (24, 19, 14, 9, 4):
        last = await chat.click(last, f"Show more ({left})")
    assert last.private and "closed kan" in last.text and last.buttons == ["Back"]


async def test_two_sets_of_changes_to_one_preset_are_told_apart(chat):
    answer = await chat.slash("compare", rules="ippatsu=false", other="ura_dora=false")
    assert "(1): no ippatsu" in answer.text and "(2): no ura dora" in answer.text


async def test_unknown_rules_are_refused_with_the_nearest_name(chat):
    refusal = await chat.slash("compare", other="tenhuo")
    assert refusal.private and "tenhou" in refusal.text and "`/compare other:" in refusal.text
