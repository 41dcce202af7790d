"""The yaku's conditions agree with the `mahjong` package, and name the right fault."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from rules.core.events import Act, By
from rules.core.hand import Hand, Meld
from rules.core.ruleset import Ruleset
from rules.core.tiles import KINDS, ORPHANS, Seat, mpsz, parse
from rules.scoring.adapter import Win, score
from rules.scoring.conditions import YAKU
from rules.scoring.fu import itemised
from rules.scoring.layouts import layouts
from rules.scoring.missed import faults_of, missed, near_misses
from rules.scoring.yaku import HAN

GENERAL = Ruleset()
HOUSE = Ruleset(
    open_tanyao=False,
    renhou=True,
    open_riichi=True,
    tsumo_only_riichi=2,
    super_ippatsu=True,
    tsubame_gaeshi=True,
)
POOLS = [
    *(
        KINDS,
        ORPHANS,
        parse("123456789p"),
        parse("123456789s567z"),
        parse("123m123p123s9s"),
        parse("19m19p19s"),
    ),
    *(parse("23468s6z"), parse("1234567z"), parse("1234z5p"), parse("567z123m"), parse("2m2p234s8p")),
]
RARE = [
    "123456789p23455s",
    "123789m789p11199s",
    "11122233344455z",
    "222m222p222456s99m",
    "123m123p123789s11z",
]


def some_tiles(rng):
    """The concealed tiles and the melds of a complete hand."""
    pool, form = rng.choice(POOLS), rng.random()
    if form < 0.02:
        return [*ORPHANS, rng.choice(ORPHANS)], []
    if form < 0.04:
        return list(parse(f"1112345678999{rng.randint(1, 9)}m")), []
    if form < 0.1:
        return list(parse(rng.choice(RARE))), []
    if form < 0.18 and len(pool) >= 7:
        return rng.sample(pool, 7) * 2, []
    tiles, melds, calls, kans = (
        [rng.choice(pool)] * 2,
        [],
        rng.choice([0, 0, 0.5]),
        rng.choice([0, 0, 0.1, 0.9]),
    )
    for first in rng.choices(pool, k=4):
        run = (first, first.shifted(1), first.shifted(2))
        group = (
            run if set(run) <= set(pool) and rng.random() < 0.8 else (first,) * (3 + (rng.random() < kans))
        )
        called = rng.random() < calls
        if called or len(group) == 4:
            melds.append(Meld(group, closed=not called))
        else:
            tiles += group
    return tiles, melds


def some_win(rng):
    while True:
        tiles, melds = some_tiles(rng)
        if max(Counter(Hand(tuple(tiles), tuple(melds)).tiles).values()) <= 4:
            break
    rng.shuffle(tiles)
    hand, by = Hand(tuple(tiles[1:]), tuple(melds)), rng.choice(list(By))
    win = Win(hand, tiles[0], by, rng.choice(list(Seat)), rng.choice([Seat.EAST, Seat.SOUTH]))
    if rng.random() < 0.15 and not melds:
        return replace(win, first_turn=True)
    moments = ["rinshan"] if by is By.TSUMO else ["chankan", "on_declaration_tile"]
    facts = {rng.choice(["last_tile", *moments]): rng.random() < 0.4}
    if hand.is_closed and rng.random() < 0.4:
        facts["riichi"] = rng.choice([Act.RIICHI, Act.OPEN_RIICHI, Act.TSUMO_ONLY_RIICHI])
        facts |= {fact: rng.random() < 0.4 for fact in ("double_riichi", "ippatsu", "from_riichi_player")}
    return replace(win, from_next_player=by is By.RON and rng.random() < 0.5, **facts)


def test_the_conditions_agree_with_the_scoring():
    rng, seen = random.Random(15), set()
    for _ in range(900):
        win, rules = some_win(rng), rng.choice([GENERAL, HOUSE])
        value, found = score(win, rules), layouts(win, rules)
        scored = set(value.yaku) & set(YAKU) if value else set()
        met = [{yaku for yaku in YAKU if not faults_of(layout, yaku)} for layout in found]
        seen |= scored
        assert any(scored <= it for it in met), (win, scored)
        for yaku in set.union(*met) - scored:
            miss = missed(win, yaku, rules)
            excuses = [
                "replaced",
                "outranked",
                *["other_reading"] * any(yaku not in it and scored <= it for it in met),
            ]
            assert not miss or miss.because in excuses, (win, yaku)
        if value and value.fu_items:
            assert 0 <= value.fu - sum(fu for _, fu in itemised(value)) < 10
    assert YAKU.keys() == HAN.keys()
    assert seen == set(YAKU) - {"yakuhai"}


def win_of(hand, tile, by=By.RON):
    return Win(Hand.parse(hand), parse(tile)[0], by, Seat.SOUTH)


def faults(miss):
    return {name: " ".join(mpsz(it.tiles) for it in fault.groups) for name, fault in miss.faults.items()}


@pytest.mark.parametrize(
    ("hand", "tile", "yaku", "expected"),
    [
        ("123456m789p2455s", "3s", "pinfu", {"two_sided": "234s"}),
        ("123456m789p23s22z", "4s", "pinfu", {"plain_pair": "22z"}),
        ("123456m789p2255s", "2s", "pinfu", {"all_runs": "222s"}),
        ("223344m7888s (567p)", "9s", "iipeikou", {"closed": "567p"}),
        ("223344m7888s (567p)", "9s", "tanyao", {"only_simples": "9s"}),
        ("2244m6688p3333s7z", "7z", "chiitoitsu", {"different_pairs": "3333s"}),
        ("111m333p555s7799s", "7s", "suuankou", {"concealed_triplets": "777s"}),
        ("123456m789p2355s", "4s", "ittsu", {"straight": "789p"}),
        ("123m123p23789s99m", "4s", "sanshoku", {"run_in_each_suit": "234s"}),
        ("1199m1199p1122s3z", "3z", "chanta", {"four_sets": ""}),
        ("123456m789p2455s", "9s", "pinfu", {"complete": ""}),
    ],
)
def test_the_fault_and_its_tiles(hand, tile, yaku, expected):
    assert faults(missed(win_of(hand, tile), yaku, GENERAL)) == expected


@pytest.mark.parametrize(
    ("hand", "tile", "yaku", "because", "instead"),
    [
        ("223344m556677p8s", "8s", "chiitoitsu", "replaced", "ryanpeikou"),
        ("1234567892355m", "4m", "honitsu", "replaced", "chinitsu"),
        ("111m333p555777s9s", "9s", "toitoi", "outranked", "suuankou_tanki"),
        ("111222333m456p9s", "9s", "iipeikou", "other_reading", "sanankou"),
    ],
)
def test_a_yaku_that_gives_way_to_a_higher_one(hand, tile, yaku, because, instead):
    miss = missed(win_of(hand, tile), yaku, GENERAL)
    assert (miss.because, miss.instead) == (because, (instead,))


@pytest.mark.parametrize(
    ("hand", "tile", "near"),
    [
        ("234m567p2355s (333z)", "4s", ["yakuhai", "tanyao"]),
        ("223344m7888s (567p)", "9s", ["tanyao", "iipeikou", "pinfu"]),
        ("123m789p1355s (999m)", "2s", ["chanta"]),
        ("123m456p4699s (888m)", "5s", []),
    ],
)
def test_near_misses(hand, tile, near):
    assert [miss.yaku for miss in near_misses(win_of(hand, tile), GENERAL)] == near


@pytest.mark.parametrize(
    ("hand", "tile", "items"),
    [
        (
            "123m789p2455s777z",
            "3s",
            [("base", 20), ("closed_ron", 10), ("closed_terminal_pon", 8), ("kanchan", 2)],
        ),
        ("2244m6688p3344s7z", "7z", [("seven_pairs", 25)]),
    ],
)
def test_fu_start_from_twenty(hand, tile, items):
    assert itemised(score(win_of(hand, tile), GENERAL)) == items
