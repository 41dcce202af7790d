"""What a plain question is understood to ask. The rulings on more of them are in cases/plain.cases."""

import pytest

from bot.parsing.options import print_command, read_question
from bot.parsing.plain import Unsure, detect_language, read_plain
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL
from rules.core.errors import InputError
from rules.rulings.questions import QUESTIONS

READY = "34m234678p99s777z"
OVER = "123m456p789s11223z"
KAN = "1112444p111222z"
PASSED = "345678m22p56s555z"


def asked(understood):
    return read_question(QUESTIONS[understood.command], understood.options, GENERAL)


def command(understood):
    """Without the hand, if it is one of the four above."""
    text = print_command(asked(understood)).removesuffix(" rules:general")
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
        (f"{READY} 我没丢过筒子 振听吗", "/furiten"),
        # Rules
        (f"EMA 3p, can I riichi {OVER}", "/riichi rules:ema2025 players=3"),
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
        ("south pons east's riichi tile 1z, what now?", "/table events:east riichi 1z, south pons"),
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
    assert command(read_plain(text)) == meant


def test_digits_with_no_suit_keep_their_remark():
    question = asked(read_plain("I have 1112345678999 and drew a 5, can I win?"))
    assert print_command(question).startswith("/win hand:1112345678999s tile:5s by:tsumo")
    assert question.remarks == ("remark.digits_as_bamboo",)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (f"{READY} tsumo 5m with 2 dora, how much?", "plain.number"),
        (f"can I riichi {OVER} with more than 3 tiles left", "plain.number"),
        (f"I wanted the 6s, {READY}. Am I furiten?", "plain.unplaced"),
        (f"Bob discarded 5m, can I ron with {READY}", "which_player"),
        (f"my hand is open, {READY}, can I ron 5m", "plain.which_sets"),
        (f"{READY} has an aka dora, ron 5m, how much?", "plain.which_red"),
        (f"I missed 4s last turn, can I ron 7s with {PASSED}", "plain.when_passed"),
        (f"I passed on a win, can I ron 7s with {PASSED}", "plain.which_passed"),
        (f"I'm furiten, can I ron 5m with {READY}", "plain.why_furiten"),
        (f"I discarded a wait. Can I ron 5m with {READY}", "plain.why_furiten"),
        (f"庄家立直，{READY}能胡5m吗", "plain.whose_seat"),
        (f"can I pon 1z with {READY}", "plain.no_command"),
        (f"in riichi, {KAN}, kan 1p? and if not in riichi?", "plain.riichi_or_not"),
        (f"I have 900 points or 1000 points, riichi {OVER}?", "plain.told_twice"),
        (f"is it wise to push with {READY}", "plain.what_question"),
        (f"I almost discarded 2m, is {READY} furiten?", "plain.happened"),
        (f"no draws left, can I riichi {OVER}", "plain.how_many"),
        (f"under Frobnitz rules, can I ron 5m with {READY}", "plain.strange_rules"),
        (f"at my club, no kans after riichi. {KAN}, can I kan 1p?", "plain.unread_rule"),
        (f"kuitan is verboten, can I ron 5m with {READY}", "plain.unread_rule"),
        (f"the girl behind me threw 5m, am I furiten with {READY}", "which_player"),
        ("west riichi, north discards 3p, can west ron?", "plain.needs_hand"),
        ("east riichi, west deals in to east. who gets the 1 stick?", "plain.which_sticks"),
        ("difference between EMA, WRC and Tenhou", "plain.two_rulesets"),
        ("<@1> ?", "plain.empty"),
        ("I draw, " * 700, "plain.too_many_words"),
    ],
    ids=lambda value: value[:40],
)
def test_what_is_asked_back(text, key):
    with pytest.raises(InputError) as raised:
        read_plain(text)
    assert raised.value.key == f"read.{key}"
    assert all(Phrasebook(language).error(raised.value) for language in Language)


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        (f"can I ron 2m or 5m with {READY}", {"2m": "/win tile:2m by:ron", "5m": "/win tile:5m by:ron"}),
        (f"waits of {READY} with 900 points", {"Answer without it": "/waits"}),
        (
            f"{READY} ron 5m, dora 2p",
            {
                "The dora itself": "/win tile:5m by:ron dora:1p",
                "The indicator": "/win tile:5m by:ron dora:2p",
            },
        ),
        (
            f"does tenhou or EMA allow a kan with {KAN}",
            {"Tenhou": "/kan rules:tenhou", "EMA 2025": "/kan rules:ema2025"},
        ),
        (
            f"I'll riichi soon. {KAN}, can I kan 1p?",
            {"In riichi": "/kan tile:1p riichi:true", "Not in riichi": "/kan tile:1p riichi:false"},
        ),
        (
            f"{READY} 安牌どれ？",
            {"What are my waits?": "/waits", "May I kan?": "/kan", "Am I furiten?": "/furiten"},
        ),
        (
            f"we only ever kan honours. {KAN}, can I kan 1p?",
            {"Answer without it": "/kan tile:1p"},
        ),
        (
            f"{READY} ron 5m first turn after my riichi",
            {
                "With ippatsu": "/win tile:5m by:ron riichi:true extra:ippatsu",
                "Without ippatsu": "/win tile:5m by:ron riichi:true",
            },
        ),
        (
            "南家と西家がリーチして流局 リー棒どうなる",
            {
                "It happened": "/table events:south riichi, west riichi, wall ends",
                "Answer without it": "/table events:south riichi, west riichi",
            },
        ),
        (f"{KAN}: can I riichi? can I kan?", {"May I riichi?": "/riichi", "May I kan?": "/kan"}),
        (
            f"south discards 4s, west discards 7s, am I furiten with {PASSED}",
            {
                "I am East": "/furiten events:south 4s, west 7s seat:east",
                "I am North": "/furiten events:south 4s, west 7s seat:north",
            },
        ),
    ],
)
def test_a_few_meanings_come_as_choices(text, choices):
    with pytest.raises(Unsure) as raised:
        read_plain(text)
    say = Phrasebook(Language.ENGLISH)
    assert {say(it.label, **it.values): command(it.understood) for it in raised.value.choices} == choices


@pytest.mark.parametrize(
    ("text", "name", "options"),
    [
        (
            "is furiten riichi ok in M-League?",
            "rule",
            {"topic": "is furiten riichi ok in M-League?", "rules": "mleague"},
        ),
        ("is 30 fu 4 han 7700 or 8000", "rule", {"topic": "is 30 fu 4 han 7700 or 8000"}),
        ("ema vs wrc", "compare", {"rules": "ema2025", "other": "wrc2025"}),
        ("majsoul 3p vs majsoul 4p", "compare", {"rules": "mahjongsoul3", "other": "mahjongsoul"}),
        ("how is tenhou different from our rules", "compare", {"other": "tenhou"}),
    ],
)
def test_questions_with_no_hand(text, name, options):
    understood = read_plain(text)
    assert (understood.command, understood.options) == (name, options)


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
