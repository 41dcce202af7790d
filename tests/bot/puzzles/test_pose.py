"""What a player sees of a puzzle."""

from dataclasses import replace
from random import Random

import pytest

from bot.parsing.options import read_question, split_command
from bot.pictures.draw import alt_text, draw
from bot.puzzles import dump, load, make_puzzle, name_of, pose, ruling_of, trap_name, traps_of, why
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL, PRESETS, HouseRules
from rules.puzzles import Kind, Level, Puzzle, Topic
from rules.rulings.questions import QUESTIONS

ENGLISH = Phrasebook(Language.ENGLISH)
LONGEST_LABEL = 80  # Discord's limit


@pytest.fixture(scope="module")
def one_of_each_trap():
    rng = Random(1)
    return [
        load(dump(make_puzzle(kind, trap.level, house.rules, rng, trap.name), house))
        for house in (HouseRules(PRESETS["wrc2025"]), HouseRules(PRESETS["tenhou3"]))
        for kind in Kind
        for trap in traps_of(kind, house.rules)
    ]


def asked(kind, command, choices=((),), options=()):
    name, typed = split_command(command)
    it = read_question(QUESTIONS[name], typed, GENERAL)
    return Puzzle(kind, Level.EASY, "", it.question, choices, 0, it.house.rules, options), it.house


def posed(*arguments):
    return pose(asked(*arguments)[0], ENGLISH)


@pytest.mark.parametrize("language", Language)
def test_every_puzzle_can_be_posed(one_of_each_trap, language):
    say = Phrasebook(language)
    for puzzle, house in one_of_each_trap:
        shown = pose(puzzle, say)
        assert len(set(shown.labels)) == len(puzzle.choices) in range(2, 6)
        assert max(map(len, shown.labels)) <= LONGEST_LABEL
        assert len(shown.prompt) < 1000 and not set("✅❌⚠{") & set(shown.prompt)
        assert (alt_text(shown.rows) or puzzle.kind is Kind.MISTAKE) and trap_name(puzzle, say)
        reason = why(puzzle, house, say)
        assert 0 < len(reason) < 300 and not set("✅❌⚠{`") & set(reason)
    for things in (Kind, Topic, Level):
        assert len({name_of(thing, say) for thing in things}) == len(things)


def test_nothing_shown_depends_on_the_answer(one_of_each_trap):
    for puzzle, _ in one_of_each_trap:
        assert pose(puzzle, ENGLISH) == pose(replace(puzzle, right=None, trap=None), ENGLISH)


def test_every_picture_can_be_drawn(one_of_each_trap):
    assert all(draw(pose(it, ENGLISH).rows).startswith(b"\x89PNG") for it, _ in one_of_each_trap[::3])


def test_a_kan_puzzle_tells_the_wall_and_the_rule():
    shown = posed(
        Kind.KAN,
        "/kan hand:23999m11123444p riichi:true from:draw wall:1 rules:tenhou",
        ((), ("1p",), ("1p", "4p")),
        ("kan_in_riichi",),
    )
    assert shown.prompt.splitlines()[1:] == [
        "You are in riichi. One tile is left in the wall.",
        "-# Rules: a kan in riichi must keep the waits.",
    ]
    assert shown.labels == ["No kan", "1p", "1p and 4p"]


def test_a_story_is_shown_as_a_table_and_only_its_calls_are_told():
    shown = posed(
        Kind.RON,
        "/win hand:34m123456789p11s by:ron riichi:true discards:9s1z7z events:west 2z, east pons 2z, east 5m "
        "seat:south round:east",
        ((), ("furiten",)),
    )
    ask, facts, _ = shown.prompt.splitlines()
    assert "East's 5m" in ask
    assert facts == "You sit South in the east round. You are in riichi. East called pon on south wind (2)."
    assert [face.sideways for face in shown.rows[0].table.places[0].pond] == [False, True, False]
    assert "3. East discarded 5m" in alt_text(shown.rows) and "9s, east wind, red dragon" in alt_text(
        shown.rows
    )


def test_a_stick_puzzle_tells_only_the_riichi_and_the_ending():
    events = (
        "east riichi 1z, south 9m, east 2z, south riichi 3p, west pons 3p, west 7s, north rons, east rons"
    )
    facts = posed(Kind.STICKS, f"/table events:{events} sticks:0 honba:0").prompt.splitlines()[1]
    assert facts == (
        "No stick is left from earlier hands. East (1) and South (4) declared riichi. "
        "West called pon on 3p. North and East called ron on West's 7s."
    )


def test_a_verdicts_glance_has_the_called_sets_the_winning_tile_and_the_pond():
    command = "/win hand:34m456p789s11s (777z) by:ron discards:2m events:west 5m seat:south round:east"
    shown = alt_text(posed(Kind.RON, command).glance)
    assert all(tiles in shown for tiles in ("(777z)", "5m", "2m"))


def test_the_tile_on_offer_is_named_and_never_called_the_last(one_of_each_trap):
    for puzzle, house in one_of_each_trap:
        text = pose(puzzle, ENGLISH).prompt + why(puzzle, house, ENGLISH)
        assert "last tile" not in text and "passed yet" not in text


def test_the_same_question_comes_in_several_wordings():
    rng = Random(1)
    puzzles = (make_puzzle(Kind.WAITS, Level.EASY, GENERAL.rules, rng) for _ in range(20))
    assert len({pose(it, ENGLISH).prompt for it in puzzles}) == 3


def test_every_puzzle_has_its_whole_ruling(one_of_each_trap):
    assert all(ruling_of(puzzle, house, ENGLISH).verdict for puzzle, house in one_of_each_trap[::2])


WIN = "by:ron discards:none seat:south round:east"


@pytest.mark.parametrize(
    ("kind", "command", "reason"),
    [
        (
            Kind.WAITS,
            "/waits hand:2333m123456p789s",
            "With the other tiles in finished groups, 23m waits on 1m or 4m; 2m waits on 2m.",
        ),
        (
            Kind.FOURTH_TILE,
            "/kan hand:2333m123456p789s tile:3m riichi:true",
            "A kan of 3m loses the wait on 1m and 4m.",
        ),
        (
            Kind.FU,
            f"/win hand:13m456p789p111s99s tile:2m riichi:true {WIN}",
            "Base 20 + closed ron 10 + concealed terminal or honour triplet 8 + closed wait 2 = 40 fu.",
        ),
        (
            Kind.PAYMENT,
            f"/win hand:23m456p789p123s99s tile:4m riichi:true events:west 4m honba:2 {WIN}",
            "At 2 han 30 fu, a non-dealer's ron pays 2,000, and the discarder adds 600 for the honba.",
        ),
        (
            Kind.DISCARD,
            "/waits hand:344m123456789p99s",
            "Discarding 4m leaves 8 tiles (2m, 5m), and the next best, 3m, leaves 4.",
        ),
        (
            Kind.STICKS,
            "/table events:south riichi 1z, west riichi 2z, north rons sticks:1 honba:1",
            "The winner, North, takes every stick on the table (1 old + 1 new); "
            "West pays none, since that riichi tile was ronned.",
        ),
        (
            Kind.STICKS,
            "/table events:north riichi 2s, east 5m, south 9p, west rons, north rons sticks:3 honba:1 "
            "rules:sticks_go_to=riichi_winner",
            "Here only a winner in riichi takes the sticks.",
        ),
        (
            Kind.FOUL,
            "/table events:west 4m, me rons, me shows 13m456p789s11s777z seat:north round:east rules:ema2025",
            "The hand waits on 2m, so your ron on 4m is false. The penalty under EMA 2025 is a chombo.",
        ),
    ],
)
def test_the_reason_is_about_this_hand(kind, command, reason):
    assert why(*asked(kind, command), ENGLISH) == reason


def test_temporary_furiten_ends_as_the_house_says():
    command = "/furiten hand:34m123456789p11s events:west 2m seat:south rules:temporary_furiten_ends=own_draw"
    assert posed(Kind.FURITEN, command, (("temporary",),)).labels == ["Temporary: until my next draw"]


def test_shares_of_sticks():
    choices = ((), ("east", "east", "west"), ("east", "south", "west"), ("first_place",))
    shown = posed(Kind.STICKS, "/table events:south 1z, east rons sticks:3 honba:1", choices)
    assert shown.labels == [
        "Nobody takes any",
        "East takes 2, West takes 1",
        "East, South and West 1 each",
        "First place takes all",
    ]
