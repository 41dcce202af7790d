"""The table of mistakes is whole, fits Discord, and words lead to the right case of a topic."""

import re

import pytest

from bot.disputes.facts import case_meant
from bot.disputes.ruling import rule_on
from bot.text.phrasebook import Phrasebook
from config.disputes import BOOKS, MENUS, TOPICS, foul_clauses, question
from config.messages import Language
from config.presets import GENERAL, PRESETS, HouseRules
from rules.round.fouls import Offence

EMA, WRC, TENHOU = (HouseRules(PRESETS[name]) for name in (*BOOKS, "tenhou"))
SAY = Phrasebook(Language.ENGLISH)
CASES = [case for topic in TOPICS.values() for case in topic.cases.values()]


@pytest.mark.parametrize("language", Language)
def test_every_situation_is_worded_under_every_book_and_fits_discord(language):
    say = Phrasebook(language)
    for what in [*TOPICS, *(f"{case.topic}/{case.name}" for case in CASES)]:
        for house in (EMA, WRC, GENERAL, TENHOU):
            dispute = rule_on(what, house, say)
            assert "§" in dispute.body or not dispute.case, dispute.body
            assert len(dispute.body) < 1100, dispute.body
            assert len(dispute.choices) < 5
    assert max(len(question(topic, language)) for topic in TOPICS) <= 80
    assert all(sum(topic.menu == menu for topic in TOPICS.values()) <= 25 for menu in MENUS)


def test_every_section_on_penalties_is_cited():
    ema = "1 1.1 1.3 1.4 2 3 4.1 4.2 4.3 4.4 4.5 5 5.1 5.2 5.3 5.4 5.5 5.6"
    ema += " 6 6.1 6.2 7 7.1 7.2 7.3 7.4 8 9 10 11 12"
    wanted = {
        "ema2025": {*(f"§6.{it}" for it in ema.split()), *(f"§7.{it}" for it in range(1, 6))},
        "wrc2025": {"§12.1", "§12.2", *(f"§12.3.{it}" for it in range(1, 10))},
    }
    for book, sections in wanted.items():
        assert sections <= {case.clauses[book].section for case in CASES if book in case.clauses}


def test_a_foul_of_the_engine_has_one_row():
    offences = [offence for case in CASES for offence in case.offences]
    assert len(offences) == len(set(offences))
    assert foul_clauses("wrc2025")[Offence.SWAP_CALL].section == "§12.3.4"
    assert foul_clauses("referee") == {}


@pytest.mark.parametrize(
    ("topic", "words", "case"),
    [
        ("false-win", "I called ron by mistake but did not show my tiles", "hand_hidden"),
        ("false-win", "said tsumo, HAVEN’T revealed anything", "hand_hidden"),
        ("false-win", "false ron without opening the hand", "hand_hidden"),
        ("false-win", "he wasn't tenpai and showed his whole hand", "hand_shown"),
        ("false-win", "no yaku but revealed my hand", "hand_shown"),
        ("false-win", "I didn't win and showed my hand", "hand_shown"),
        ("false-win", "false ron penalty", None),
        ("false-win", "called ron with an open hand and no yaku", None),
        ("false-win", "誤ロンしたが手牌は倒していない", "hand_hidden"),
        ("false-win", "ロンと言って倒牌したらアガっていなかった", "hand_shown"),
        ("false-win", "误喊荣和但没有倒牌", "hand_hidden"),
        ("false-win", "喊了自摸推倒才發現沒和", "hand_shown"),
        ("ron-changed-to-call", "said ron, then pon, and showed two tiles", "hand_hidden"),
        ("false-set", "wrong chi, noticed before discarding", "before_discard"),
        ("false-set", "noticed the wrong meld after discarding", "after_discard"),
        ("false-set", "wrong pon of his discard", None),
        ("false-set", "打牌後に晒し間違いに気づいた", "after_discard"),
        ("riichi-call", "I ponned in riichi and haven't discarded yet", "before_discard"),
        ("riichi-call", "立直后碰牌并打出了一张", "after_discard"),
        ("draw-out-of-turn", "I drew before the previous player discarded", None),
        ("draw-out-of-turn", "drew out of turn and already discarded", "mixed_in"),
        ("draw-out-of-turn", "drew out of turn but didn't put it in my hand", "kept_apart"),
        ("draw-out-of-turn", "I haven't discarded but it is in my hand", "mixed_in"),
        ("wall-exposed", "knocked over two tiles", "one_or_two"),
        ("wall-exposed", "碰翻三张牌", "three_to_six"),
        ("wall-exposed", "１２枚崩した", "seven_or_more"),
        ("wall-exposed", "knocked down half the wall", "much_of_wall"),
        ("dead-hand-call", "called pon with a dead hand", "known_dead"),
        ("dead-hand-call", "he didn't know his hand was dead", "not_known_dead"),
        ("late", "ten minutes late", "up_to_ten_minutes"),
        ("late", "10 minutes 20 seconds late", "over_ten_minutes"),
        ("late", "迟到十五分钟", "over_ten_minutes"),
        ("late", "late for the first hour's game by 5 min", "up_to_ten_minutes"),
        ("late", "I was late", None),
    ],
)
def test_words_pick_the_case(topic, words, case):
    meant = case_meant(TOPICS[topic], words)
    assert (meant and meant.name) == case


def test_lateness_is_counted_by_the_minute():
    assert "**10,000**" in rule_on("late", EMA, SAY, "9 minutes and 30 seconds late").body
    assert "**7,000**" in rule_on("late", WRC, SAY, "seven minutes late").body


def test_an_untold_fact_gives_each_case_and_no_penalty():
    dispute = rule_on("false-win", EMA, SAY)
    assert dispute.penalty is None and re.search("(?s)dead hand.*chombo", dispute.body)
    assert rule_on("false-win", WRC, SAY).penalty == "chombo"


def test_with_no_book_both_are_shown():
    differing, agreeing = (rule_on(topic, GENERAL, SAY) for topic in ("tile-count", "swap-call"))
    assert (differing.penalty, agreeing.penalty) == ("referee", "dead_hand")
    assert "§6.3" in differing.body and "§12.3.1, known second-hand" in differing.body


def test_a_silent_book_leaves_it_to_the_referee():
    dispute = rule_on("draw-from-hand", WRC, SAY)
    assert dispute.penalty == "referee" and re.search("(?s)lists no penalty.*EMA 2025 §6.4.2", dispute.body)


def test_a_house_rule_overrules_the_books():
    allowed = rule_on("swap-call", EMA.changed({"swap_calling": True}), SAY)
    checked = rule_on("riichi-noten/other_wins", EMA.changed({"riichi_check": "always"}), SAY)
    assert (allowed.penalty, checked.penalty) == ("none", "chombo")
    assert "no penalty here" in allowed.body.splitlines()[1]
