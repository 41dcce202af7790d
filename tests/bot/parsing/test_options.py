"""Commands as people type them, and the commands that they print as."""

import pytest

from bot.parsing.options import option_fields, print_command, read_question, split_command
from bot.parsing.rulesets import preset_names, read_option, read_rules, read_value
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL, PRESETS, HouseRules
from rules.core.errors import InputError
from rules.core.ruleset import OPTIONS
from rules.core.tiles import Tile
from rules.rulings.questions import QUESTIONS, Between, KanQuestion


def read(text, house=GENERAL):
    command, options = split_command(text)
    return read_question(QUESTIONS[command], options, house)


def printed(text):
    return print_command(read(text)).removesuffix(" rules:general")


def refusal(text):
    """The error's kind and key, once its sentence has been made in every language."""
    with pytest.raises(InputError) as raised:
        read(text)
    for language in Language:
        assert Phrasebook(language).error(raised.value)
    return raised.value.code, raised.value.key.removeprefix("read.")


@pytest.mark.parametrize(
    ("typed", "hand"),
    [
        ("123mE456p789sEE11s", "123m456p11789s111z"),
        ("1112pPPPFFFCCC", "1112p555666777z"),
        ("SSS123m456p11z77s", "123m456p77s11222z"),
        ("s123m456p789z1122", "456m789p123s1122z"),
        ("m2355p678s234 (p234)", "2355m678p234s (234p)"),
        ("11 123 444p 23 999m", "23999m11123444p"),
        ("45r6m1z", "406m1z"),
        ("red 5m 46m red red red 1z", "406m1777z"),
        ("赤⑤④⑥東", "406p1z"),
        ("三四(234)(678)99 (中中中)", "34m234678p99s (777z)"),
        ("<a:Man3:1><:mj_r5m:2><:tile_east:3><:pin_1:4>", "30m1p1z"),
        (":mjr5p: :tile5sr: :red_tile_5m: :mjr3p:", "0m30p0s"),
        (":3m::4m: :mj_9s: :9s:", "34m99s"),
        ("1️⃣2️⃣3️⃣m 4️⃣p", "123m4p"),
        ("[123m456p789s1122z]", "123m456p789s1122z"),
        ("234pチー 2355m678p234s", "2355m678p234s (234p)"),
        ("2355m678p234s 234p(チー)", "2355m678p234s (234p)"),
        ("2355m678p234s pon east east east", "2355m678p234s (111z)"),
        ("2355m678p234s kan [3333p]", "2355m678p234s (3333p)"),
        ("2355m678p234s pon 0p", "2355m678p234s (055p)"),
        ("🀫🀛🀛🀫 1m", "1m [3333p]"),
        ("2355m678p234schi234p", "2355m678p234s (234p)"),
        ("0110z 1m", "1m [1111z]"),
        ("123456789p2388s kita x2", "123456789p2388s kita kita"),
        ("123456789p2388s 拔北", "123456789p2388s kita"),
        ("2355m678p234s(234p)4m", "2355m678p234s (234p) +4m"),
        ("2355m678p234s+4m (234p)", "2355m678p234s (234p) +4m"),
        ("111123m456p789s1z4m", "111123m456p789s1z +4m"),
        ("🀇🀈🀉🀙🀚🀛🀐🀑🀒🀀🀀🀁🀁 🀁", "123m123p123s1122z +2z"),
        ("<https://tenhou.net/2/?q=123m456p789s1122z3m>", "123m456p789s1122z +3m"),
        ("1m 2m 3m 4m 4m", "12344m"),
        ("123m456p789s11122z", "123m456p789s11122z"),
    ],
)
def test_hands(typed, hand):
    assert printed(f"/waits hand:{typed}") == f"/waits hand:{hand}"


def test_a_win_is_on_the_tile_typed_last():
    held = read("/win hand:777z99s876432p543m").question.hand
    assert (held.last, held.apart) == (Tile.M3, False)
    assert printed("/win hand:777z99s876432p543m") == "/win hand:234678p99s777z453m"


def test_digits_with_no_suit_are_bamboo_and_the_answer_says_so():
    assert read("/win hand:1112345678999 tile:5").remarks == ("remark.digits_as_bamboo",)
    assert read("/waits hand:1112345678999s").remarks == ()


@pytest.mark.parametrize(
    ("typed", "events"),
    [
        ("我摸6万打3万", "me draws 6m, me discards 3m"),
        ("自分が6mをツモって3mを切った", "me draws 6m, me discards 3m"),
        ("6mツモ 3m切りリーチ", "me draws 6m, me riichi 3m"),
        ("me riichi, discards 1z", "me riichi 1z"),
        ("me riichi something, me discards 1z", "me riichi something, me discards 1z"),
        ("west discards 1z and declares riichi", "west riichi 1z"),
        ("west discards west north discards east", "west 3z, north 1z"),
        ("下家が東を切った、東をポン", "south 1z, me pons 1z"),
        ("me chis 345s", "me chis 345s"),
        ("left 4s, me chis 4s with 35s", "north 4s, me chis 4s with 345s"),
        ("上家の4sを35sでチー", "north 4s, me chis 4s with 345s"),
        ("me pons 2p from west", "west 2p, me pons 2p"),
        ("west 4s 見逃し, north 7s", "west 4s, me pass, north 7s"),
        ("南家放枪给西家", "south discards, west rons"),
        ("south 5m, south deals in, west rons", "south 5m, west rons"),
        ("北家和西家荣和", "north rons, west rons"),
        ("west: 4s; N 7s", "west 4s, north 7s"),
        ("1. west riichi 1z\n2. south pons", "west riichi 1z, south pons"),
        ("west ツモ", "west tsumo"),
        ("west ツモ 2p", "west draws 2p"),
        ("我摸4万胡了", "me draws 4m, me tsumo"),
        ("北家打无关牌", "north discards"),
        ("west ankan 0555p", "west ankan 0555p"),
        (
            "west shows 123m, 456p, E E E, 22z pon 7z, south noten",
            "west shows 123m456p11122z (777z), south noten",
        ),
        ("西家が123m456p789s2233zを見せた", "west shows 123m456p789s2233z"),
        ("start\nwest 1z\npass\n流局\ngame over", "start, west 1z, pass, wall ends, game ends"),
    ],
)
def test_events(typed, events):
    assert printed(f"/table events:{typed} seat:east") == f"/table events:{events} seat:east"


def test_places_depend_on_the_number_of_players():
    assert "events:west 1z, south 2z" in printed("/table events:left 1z, right 2z seat:east rules:sanma")


@pytest.mark.parametrize(
    ("command", "typed", "option"),
    [
        *(
            ("riichi", f"points:{it}", "points:25000")
            for it in ("25,000", "25k", "2万5千", "两万五", "2.5万", "２５０００点")
        ),
        ("riichi", "points:-500", "points:-500"),
        ("riichi", "wall:four", "wall:4"),
        ("riichi", "Discard: 3Z private:True", "discard:3z"),
        ("riichi", "discards:一筒、西、二萬 0330p", "discards:1p3z2m0330p"),
        *(("riichi", f"discards:{it}", "discards:none") for it in ("none", "无", "なし", "-")),
        ("kan", "riichi:はい from:捨牌", "riichi:true from:discard"),
        ("win", "by:自摸 seat:dealer round:南2局", "by:tsumo seat:east round:south"),
        ("win", "extra:一発 ハイテイ kita 2", "extra:ippatsu, haitei, kita, kita"),
    ],
)
def test_other_options(command, typed, option):
    assert printed(f"/{command} hand:1m {typed}") == f"/{command} hand:1m {option}"


@pytest.mark.parametrize(
    ("typed", "code", "key"),
    [
        ("/waits hand:123m 4p 5", "ambiguous", "no_suit"),
        ("/win hand:123m4p tile:4", "ambiguous", "no_suit"),
        ("/waits hand:一二三萬 四五六 東", "ambiguous", "no_suit"),
        ("/waits hand:11zRR", "ambiguous", "letter_r"),
        ("/waits hand:456b", "ambiguous", "letter_b"),
        ("/waits hand:123w4p", "ambiguous", "letter_w"),
        ("/waits hand:5mr5p", "ambiguous", "which_red"),
        ("/waits hand:2355m678p234s chi 3p", "ambiguous", "which_chi"),
        ("/waits hand:2355m 678p 234s chi 235p", "impossible", "wrong_set"),
        ("/waits hand:2355m678p pon", "unreadable", "set_without_tiles"),
        ("/waits hand:1m (234p", "unreadable", "bracket"),
        ("/waits hand:8z", "unreadable", "no_such_honour"),
        ("/waits hand:赤4m", "unreadable", "red_five"),
        ("/waits hand:東m", "unreadable", "no_number"),
        ("/waits hand:<:pepe:1>", "unreadable", "emoji"),
        ("/waits hand:<:mj15p:1>", "unreadable", "emoji"),
        ("/waits hand:<:color5m:1>", "ambiguous", "emoji_red"),
        ("/waits hand:<:aka_dora_5m:1>", "ambiguous", "emoji_red"),
        ("/waits hand:東家", "unreadable", "hand"),
        ("/waits hand:" + "1m" * 400, "impossible", "too_many_tiles"),
        ("/waits hand:" + "1" * 6000, "too_long", "too_long"),
        ("/waits hand:1m discards:pon 7z", "unreadable", "tiles"),
        ("/waits hand:1m tile:1m", "unreadable", "option"),
        ("/waits hand:1m hand:2m", "ambiguous", "repeated_option"),
        ("/waits discards:1m", "unreadable", "missing_option"),
        ("/wait hand:1m", "unreadable", "command"),
        ("/kan hand:1m tile:12m", "ambiguous", "one_tile"),
        ("/kan hand:1m riichi:maybe", "unreadable", "choice"),
        ("/kan hand:1m wall:1.5", "unreadable", "number"),
        ("/kan hand:1m wall:71", "impossible", "out_of_range"),
        ("/win hand:1m extra:riichi", "unreadable", "extra"),
        ("/win hand:1m seat:north rules:sanma", "impossible", "seat_with_three"),
        ("/table events:across 1z rules:sanma", "impossible", "seat_with_three"),
        ("/table events:west dances", "unreadable", "events"),
        ("/table events:west", "unreadable", "no_move"),
        ("/table events:me 4s", "ambiguous", "drawn_or_discarded"),
        ("/table events:me passes 4s", "ambiguous", "which_player"),
        ("/table events:east rons west", "ambiguous", "seat_or_tile"),
        ("/table events:me toimen 4s", "ambiguous", "two_players"),
        ("/table events:west noten 4s", "unreadable", "takes_no_tile"),
        ("/table events:" + "west 4s, " * 401, "too_long", "too_many_events"),
        ("/waits hand:1m rules:tenhou kiriage=true please", "unreadable", "change"),
        ("/waits hand:1m rules:kiriage=true kiriage=false", "ambiguous", "repeated_option"),
    ],
    ids=lambda value: value[:40],
)
def test_what_is_refused(typed, code, key):
    assert refusal(typed) == (code, key)


def test_four_hundred_events_are_read():
    assert len(read("/table events:" + "下家が4sを切った、" * 400).question.events) == 400


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_a_preset_is_known_by_each_of_its_names(preset):
    names = [form for name in preset_names(preset) for form in (name, name.upper(), f" {name} rules")]
    assert {read_rules(name, GENERAL).preset for name in names} == {preset}


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("雀魂 三人", "mahjongsoul3"),
        ("EMA sanma", "ema2025 players=3"),
        ("Tenhou, red_fives = No, kan-in-riichi=Never", "tenhou red_fives=false kan_in_riichi=never"),
        ("kuitan=なし", "wrc2025 open_tanyao=false ippatsu=false"),
        ("wrc", "wrc2025"),
    ],
)
def test_a_preset_replaces_the_house_rules_and_changes_apply_over_them(typed, rules):
    assert str(read_rules(typed, HouseRules(PRESETS["wrc2025"], {"ippatsu": False}))) == rules


@pytest.mark.parametrize(
    ("attempt", "nearest"),
    [
        (lambda: read_rules("tenhuo", GENERAL), "tenhou"),
        (lambda: read_option("red_fivez"), "red_fives"),
        (lambda: read_value(OPTIONS["multiple_ron"], "headbmp"), "head_bump"),
    ],
)
def test_a_slip_is_told_the_nearest_spelling(attempt, nearest):
    with pytest.raises(InputError) as raised:
        attempt()
    assert f"`{nearest}`" in Phrasebook(Language.ENGLISH).error(raised.value)


@pytest.mark.parametrize(
    ("typed", "split"),
    [
        ("/waits 123m4p", ("waits", {"hand": "123m4p"})),
        ("/waits hand: <:1m:12> private:True", ("waits", {"hand": "<:1m:12>", "private": "True"})),
        ("`/waits hand:1m rules:ema`", ("waits", {"hand": "1m", "rules": "ema"})),
        ("/rule topic:ippatsu rules:EMA", ("rule", {"topic": "ippatsu", "rules": "EMA"})),
        ("/compare rules:ema other:wrc", ("compare", {"rules": "ema", "other": "wrc"})),
        ("/ask question:hand: 1m, waits?", ("ask", {"question": "hand: 1m, waits?"})),
    ],
)
def test_commands_as_discord_copies_them(typed, split):
    assert split_command(typed) == split


def test_options_describe_themselves():
    fields = {field.name: field for field in option_fields(KanQuestion)}
    assert [name for name, field in fields.items() if field.required] == ["hand"]
    assert (fields["from"].attribute, fields["from"].choices) == ("from_", ("draw", "discard"))
    assert (fields["kans"].type, fields["kans"].bounds) == (int, Between(0, 4))
