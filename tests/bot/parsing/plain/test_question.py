"""What a plain question is understood to ask. The rulings on more of them are in tests/cases."""

from dataclasses import fields

import pytest

from bot.parsing.language import detect_language
from bot.parsing.options import print_command, read_command
from bot.parsing.plain import read_plain
from bot.parsing.plain.sentence import rules_compared_in
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL
from rules.core.errors import InputError

READY = "34m234678p99s777z"
OVER = "123m456p789s11223z"
KAN = "1112444p111222z"
PASSED = "345678m22p56s555z"


def command(asked):
    """Without the hand, if it is one of the four above."""
    text = print_command(asked).removesuffix(" rules:general")
    for hand in (READY, OVER, KAN, PASSED):
        text = text.replace(f" hand:{hand}", "")
    return text


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        # Negation
        (f"I have not called riichi yet. {KAN}, can I kan 1p?", "/kan tile:1p riichi:false"),
        (f"is it not allowed to kan 1p in riichi with {KAN}", "/kan tile:1p riichi:true"),
        (f"如果不立直，{KAN}可以杠1p吗", "/kan tile:1p riichi:false"),
        (f"リーチじゃないです。{KAN}で1pカンできる？", "/kan tile:1p riichi:false"),
        (f"I didn't notice I discarded 2m, am I furiten with {READY}", "/furiten discards:2m"),
        (f"不小心打了2m，{READY}振听吗", "/furiten discards:2m"),
        (f"{READY} 我河里没有2m和5m，振听吗", "/furiten discards:none"),
        (f"{READY} 我没打过二万，但是打过五万，振听吗", "/furiten discards:5m"),
        (f"no kuitan: {READY} ron 5m", "/win tile:5m by:ron rules:general open_tanyao=false"),
        (f"the game isn't showing the riichi option with {OVER}", "/riichi"),
        # Whose tile, whose hand
        (f"5m was discarded by the dealer, I have {READY}. ron?", "/win tile:5m by:ron"),
        (f"<@1> <@22> discarded 5m, can I ron with {READY}", "/win tile:5m by:ron"),
        (f"I discarded 2m, 5m came out. {READY}, may I win?", "/win tile:5m by:ron discards:2m"),
        (f"I've got a 2m in my discards, can I ron 5m? {READY}", "/win tile:5m by:ron discards:2m"),
        (f"I drew 5m but I discarded 4m, can I tsumo {READY}", "/win tile:5m by:tsumo discards:4m"),
        (f"{READY}我打过2m和8s，别人打5m能不能胡", "/win tile:5m by:ron discards:2m8s"),
        (f"my opponent riichi'd with {KAN} and kanned 1p. can he?", "/kan tile:1p riichi:true"),
        (f"对家立直，我{KAN}摸1p能杠吗", "/kan tile:1p from:draw"),
        (f"I discarded 2m and west ponned it, am I furiten with {READY}", "/furiten discards:2m"),
        (f"the guy before me threw 5m, can I ron with {READY}", "/win tile:5m by:ron"),
        (f"{READY} 我没丢过筒子 振听吗", "/furiten discards:none"),
        # Rules
        (f"EMA sanma, can I riichi {OVER}", "/riichi rules:ema2025 players=3"),
        (f"on tenhou 4p was discarded, can I kan with {KAN}", "/kan tile:4p from:discard rules:tenhou"),
        # Order
        (
            f"toimen threw 7s after shimocha threw 4s, can I ron? {PASSED}",
            "/win by:ron events:west 4s, north 7s",
        ),
        (
            f"I discarded 2m before riichi, can I ron 5m? {READY}",
            "/win tile:5m by:ron riichi:true discards:2m",
        ),
        (f"{READY} ツモ6m 打3m フリテン？", "/furiten events:me draws 6m, me discards 3m"),
        (
            "south discards 5m and East, West and North all ron",
            "/table events:south 5m, east rons, west rons, north rons",
        ),
        ("北家打6s一炮三响", "/table events:north 6s, east rons, south rons, west rons"),
        ("west riichi 2z, nobody ronned", "/table events:west riichi 2z, pass"),
        ("east throws 6m, west rons, no sorry south rons", "/table events:east 6m, south rons"),
        (f"riichi {OVER} cutting 1m, no wait the west, fine?", "/riichi discard:3z"),
        (f"{READY} 5mツモは平和になりますか", "/win tile:5m by:tsumo yaku:pinfu"),
        (f"riichi {OVER} with under 1000 points?", "/riichi points:900"),
        ("3 han 30 fu, dealer deals in, how much", "/points han:3 fu:30 dealer:false by:ron"),
        ("south discards 5m and north chis it", "/table events:south 5m, north chis 5m"),
        ("三番四十符 喔不對 四番 榮和", "/points han:4 fu:40 by:ron"),
        # Numbers
        (f"牌山摸完了，{OVER}还能立直吗", "/riichi wall:0"),
        (f"剩最後一張牌了，{OVER}能立直嗎", "/riichi wall:1"),
        (f"I cut 2m two turns ago, is {READY} furiten?", "/furiten discards:2m"),
        (f"can I riichi w/ {OVER}, 2 tiles left, 25k points", "/riichi points:25000 wall:2"),
        (f"2万5千点，余牌2枚，{OVER}立直可以吗", "/riichi points:25000 wall:2"),
        (f"点棒不够1000，{OVER}能立直吗", "/riichi points:900"),
        (f"既にカンが4つ。{KAN}で1pカンできますか", "/kan tile:1p kans:4"),
        (f"E3, 2 honba, I'm N, {READY} ron 5m", "/win tile:5m by:ron seat:north round:east honba:2"),
        (f"{READY} 5mロン ドラは東 何点", "/win tile:5m by:ron dora:4z"),
        # The hand
        ("34m 234678p, a pair of 9s and three red dragons. waits?", "/waits"),
        ("34m234678p99s中中中的听牌是什么", "/waits"),
        ("123m456p789s东东西西听什么", "/waits hand:123m456p789s1133z"),
        (f"{READY} 何待ちwww <:pepe:55>", "/waits"),
        ("2355m678p234s234p with the 234p called, waits?", "/waits hand:2355m678p234s (234p)"),
        ("if I cut 8m from 35678899m234789p what's the wait", "/waits hand:3567899m234789p discards:8m"),
    ],
)
def test_what_is_understood(text, meant):
    assert command(read_plain(text, GENERAL).asked) == meant


def test_digits_with_no_suit_keep_their_remark():
    asked = read_plain("I have 1112345678999 and drew a 5, can I win?", GENERAL).asked
    assert print_command(asked).startswith("/win hand:1112345678999s tile:5s by:tsumo")
    assert asked.remarks == ("remark.digits_as_bamboo",)


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        (f"{READY} tsumo 5m with 2 dora, how much?", "2 dora"),
        (f"can I riichi {OVER} with more than 3 tiles left", "more"),
        (f"I wanted the 6s, {READY}. Am I furiten?", "6s"),
        (f"Bob discarded 5m, can I ron with {READY}", "Bob"),
        (f"my hand is open, {READY}, can I ron 5m", "open"),
        (f"{READY} has an aka dora, ron 5m, how much?", "aka dora"),
        (f"I missed 4s last turn, can I ron 7s with {PASSED}", "missed 4s"),
        (f"I passed on a win, can I ron 7s with {PASSED}", "passed"),
        (f"I'm furiten, can I ron 5m with {READY}", "furiten"),
        (f"Can I riichi with {OVER} if I'm furiten?", "furiten"),
        (f"I discarded a wait. Can I ron 5m with {READY}", "discarded"),
        (f"庄家立直，{READY}能胡5m吗", "庄家立直"),
        (f"can I pon 1z with {READY}", "pon"),
        (f"can I riichi {OVER} after a call", "after a call"),
        (f"I have 900 points or 1000 points, riichi {OVER}?", "1000 points"),
        (f"I almost discarded 2m, is {READY} furiten?", "almost"),
        (f"at my club kans are rare. {KAN}, can I kan 1p?", "my club"),
        (f"kuitan is verboten, can I ron 5m with {READY}", "kuitan"),
        (f"waits of {READY} with 900 points", "900 points"),
        (f"I'll riichi soon. {KAN}, can I kan 1p?", "riichi"),
        (f"{READY} ron 5m first turn after my riichi", "first turn"),
        (f"south discards 4s, west discards 7s, am I furiten with {PASSED}", "south"),
        (f"{OVER} 牌山很少了 能立直吗", "牌山"),
        (f"{KAN} 沒有不立直 摸1p能槓嗎", "沒有"),
        (f"{READY} ron 5m, the dealer is in riichi, how much", "dealer is in riichi"),
        (f"can I riichi {OVER} on turn 17", "17"),
        (f"{READY} 2m was discarded, furiten?", "2m was discarded"),
        (f"{READY} 5mロン リーチしようと思った", "リーチしよう"),
        ("scores 40000 30000 20000 10000, north has a chombo", "chombo"),
        ("east rons west, who gets the 1 stick", "rons west"),
        ("40000 30000 20000 10000, I'm north, what do I need for second", "second"),
        ("3 han 30 fu, not ron", "not ron"),
        ("north discards 6s, west pons, ron. what now?", "ron"),
        (f"{OVER} 切1m立直 啊不对切西", "不对"),
    ],
)
def test_what_is_left_unread(text, unread):
    assert unread in " ".join(read_plain(text, GENERAL).unread)


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        (f"can I ron 2m or 5m with {READY}", ["/win tile:2m by:ron", "/win tile:5m by:ron"]),
        (f"does tenhou or EMA allow a kan with {KAN}", ["/kan rules:tenhou", "/kan rules:ema2025"]),
        (f"{KAN}: can I riichi? can I kan?", ["/riichi", "/kan riichi:false"]),
        (
            f"in riichi, {KAN}, kan 1p? and if not in riichi?",
            ["/kan tile:1p riichi:false", "/kan tile:1p riichi:true"],
        ),
    ],
)
def test_rival_meanings_are_offered(text, meanings):
    understood = read_plain(text, GENERAL)
    assert [command(it) for it in (understood.asked, *understood.others)] == meanings


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (f"under Frobnitz rules, can I ron 5m with {READY}", "strange_rules"),
        (f"最高位戦ルールで{OVER}はリーチできる？", "strange_rules"),
        ("I draw, " * 700, "too_many_words"),
    ],
    ids=lambda value: value[:40],
)
def test_what_is_refused(text, key):
    with pytest.raises(InputError) as raised:
        read_plain(text, GENERAL)
    assert raised.value.key == f"read.plain.{key}"
    assert all(Phrasebook(language).error(raised.value) for language in Language)


@pytest.mark.parametrize(
    "text",
    [
        "is furiten riichi ok in M-League?",
        "is 1m safe after his 4m?",
        "Can I chi 4p with 23p and discard 1p?",
        "the indicator is 9 pin so whats the dora",
        "is 123 456 789 in different suits a straight",
        "the dealer was noten at the draw, does the deal pass",
        "清一色副露是几番",
        "<@1> ?",
    ],
)
def test_a_question_about_the_rules_is_not_read_here(text):
    assert read_plain(text, GENERAL) is None


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("ema vs wrc", ["ema2025", "wrc2025"]),
        ("how is tenhou different from our rules", ["tenhou"]),
        ("天凤和雀魂的规则有什么区别", ["tenhou", "mahjongsoul"]),
        ("can I kan in riichi on tenhou?", []),
    ],
)
def test_rulesets_that_are_compared(text, rules):
    assert rules_compared_in(text) == rules


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("", "/win tile:5m by:ron riichi:true"),
        ("thanks lol", "/win tile:5m by:ron riichi:true"),
        ("and if I was dealer?", "/win tile:5m by:ron riichi:true seat:east"),
        ("親なら？", "/win tile:5m by:ron riichi:true seat:east"),
        ("没立直的话呢", "/win tile:5m by:ron riichi:false"),
        ("what if I tsumo?", "/win tile:5m by:tsumo riichi:true"),
        ("what about 2m?", "/win tile:2m riichi:true"),
        ("and on tenhou?", "/win tile:5m by:ron riichi:true rules:tenhou"),
        ("am I furiten?", "/furiten riichi:true"),
        ("what is pinfu?", None),
    ],
)
def test_words_change_what_is_known(text, meant):
    question = read_command(f"/win hand:{READY} tile:5m by:ron riichi:true", GENERAL).question
    known = {it.name: value for it in fields(question) if (value := getattr(question, it.name)) is not None}
    understood = read_plain(text, GENERAL, known, "win")
    assert (understood and command(understood.asked)) == meant
    assert not (understood and understood.unread)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (READY, None),
        ("三四萬、九九條 EEE", None),
        (f"/waits hand:{READY} rules:天鳳", None),
        ("can I kan 東東東 on 雀魂", "en"),
        ("EMA规则下能立直吗", "zh-Hans"),
        ("123萬可以立直不", "zh-Hant"),
        ("振聽", "zh-Hant"),
        ("振聴", "ja"),
        (f"{READY} 何点", "ja"),
        ("フリテン？", "ja"),
    ],
)
def test_the_language_of_the_words(text, language):
    assert detect_language(text) == language
