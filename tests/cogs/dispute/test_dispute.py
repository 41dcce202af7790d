from config.disputes import TOPICS


async def test_taps_lead_to_a_ruling_under_the_servers_book(chat):
    await chat.slash("ruleset use", who=chat.admin, preset="ema2025")
    topics = await chat.click(await chat.slash("dispute"), "Ron or tsumo")
    which = await chat.choose(topics, "false-win")
    assert which.private and "It depends on what happened" in which.text
    ruling = await chat.click(which, "The hand was not shown")
    assert "**It is a dead hand.**" in ruling.text and "EMA 2025 §6.5.2" in ruling.text
    assert "a chombo under WRC 2025" in ruling.text


async def test_the_menu_reaches_every_topic(chat):
    menu = await chat.slash("dispute")
    offered = [topic for label in menu.buttons for topic in (await chat.click(menu, label)).entries]
    assert sorted(offered) == sorted(TOPICS)


async def test_buttons_keep_the_rules_and_the_language_across_a_restart(chat):
    ruling = await chat.slash("dispute", what="誤ロンしたが手牌は倒していない", rules="ema2025")
    assert "アガリ放棄です" in ruling.text and not ruling.private
    await chat.restart()
    other = await chat.click(ruling, "手牌を開けた")
    assert "チョンボです" in other.text and "§6.8" in other.text and "20,000" in other.text


async def test_a_plain_question_reaches_the_same_ruling(chat):
    ruling = await chat.slash("ask", question="WRC: I only have 12 tiles in my hand, what is the penalty?")
    assert "It is a chombo" in ruling.text and "known second-hand" in ruling.text


async def test_words_that_match_nothing_get_the_menu(chat):
    lost = await chat.slash("dispute", what="@everyone purple submarine")
    assert "could not match" in lost.text and "@everyone" not in lost.text and "Tiles exposed" in lost.buttons


async def test_the_table_command_cites_the_same_clause(chat):
    events = "east discards 4p, south chis 4p with 23p, south discards 1p"
    assert "§12.3.4" in (await chat.slash("table", events=events, rules="wrc2025")).text
    assert "§12.3.4" in (await chat.slash("dispute", what="swap-call", rules="wrc2025")).text
