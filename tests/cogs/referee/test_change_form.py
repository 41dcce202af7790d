WIN = {"hand": "34m234678p99s777z", "tile": "5m", "by": "ron"}
STORY = "east discards 1p, south draws 9m, south discards 9m, west 2m, north 5m, east 1s"


def fields(form):
    return {label["component"]["custom_id"]: label["component"] for label in form.modal["components"]}


def chosen(menu):
    return next(entry["value"] for entry in menu["options"] if entry.get("default"))


async def test_the_form_holds_the_question_and_changes_the_askers_ruling_in_place(chat):
    answer = await chat.slash("win", **WIN)
    await chat.restart()
    form = await chat.click(answer, "Change…")
    shown = fields(form)
    assert "hand: 34m234678p99s777z\ntile: 5m\ndiscards:\n" in shown["options"]["value"]
    assert {name: chosen(it) for name, it in shown.items() if name != "options"} == {
        "by": "ron",
        "riichi": "-",
        "seat": "-",
        "round": "-",
    }
    changed = await chat.submit(
        form, {"options": shown["options"]["value"], "by": ["tsumo"], "seat": ["east"]}
    )
    assert changed.id == answer.id and "by:tsumo seat:east" in changed.text and changed.text.startswith("✅")


async def test_somebody_elses_change_is_private(chat):
    answer = await chat.slash("win", **WIN)
    form = await chat.click(answer, "Change…", who=chat.admin)
    changed = await chat.submit(form, {"options": "hand: 34m234678p99s777z\ntile: 1m"}, who=chat.admin)
    assert changed.private and changed.text.startswith("❌")
    assert [post.text for post in chat.posts()] == [answer.text]


async def test_a_slip_in_the_form_loses_nothing(chat):
    form = await chat.click(await chat.slash("win", **WIN), "Change…")
    for typed in ("hand: 34m234678p99s888z", "hnad: 34m234678p99s777z"):
        refusal = await chat.submit(form, {"options": typed})
        form = await chat.click(refusal, "Change…")
        assert refusal.private and typed in fields(form)["options"]["value"]
    assert (await chat.submit(form, {"options": "hand: 34m234678p99s777z tile: 1m"})).text.startswith("❌")


async def test_a_long_command_is_not_printed_and_its_buttons_work(chat):
    answer = await chat.slash("furiten", hand="34m234678p99s777z", events=STORY)
    assert "/furiten" not in answer.text
    await chat.restart()
    tenhou = next(entry for entry in answer.entries if entry.startswith("tenhou:"))
    again = await chat.choose(answer, tenhou)
    assert again.text.split("\n")[0] == answer.text.split("\n")[0] and "-# Tenhou" in again.text
    assert "north 5m" in fields(await chat.click(again, "Change…"))["options"]["value"]


async def test_three_player_rules_are_offered_only_where_the_hand_could_be_held(chat):
    assert "tenhou3" not in (await chat.slash("waits", hand="34m234678p99s777z")).entries
    assert "tenhou3" not in (await chat.slash("waits", hand="34s678p99s777z (234p)")).entries
    assert "tenhou3" in (await chat.slash("waits", hand="34s234678p99s777z")).entries


async def test_a_win_with_no_tile_offers_the_waits_to_its_asker(chat):
    asking = await chat.slash("win", hand="2355m678p234s (234p)", by="ron")
    assert asking.buttons == ["1m", "4m", "Change…"] and "no yaku" in asking.text
    assert "Only the person who asked" in (await chat.click(asking, "1m", who=chat.admin)).text
    await chat.restart()
    ruling = await chat.click(asking, "1m")
    assert ruling.id == asking.id and ruling.text.startswith("❌") and "no yaku" in ruling.text


async def test_a_win_with_no_tile_and_no_wait_says_that_the_hand_is_not_tenpai(chat):
    assert "Not tenpai" in (await chat.slash("win", hand="159m159p159s1234z")).text
