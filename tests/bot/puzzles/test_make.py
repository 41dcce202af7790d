"""Puzzles are possible, fair and answered by the rulings, under presets and house rules alike."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from bot.puzzles import channel_rules, dump, load, make_puzzle, pose, traps_of
from bot.puzzles.make import MAKERS
from config.presets import GENERAL, PRESETS
from rules.core.errors import InputError
from rules.core.hand import GivenHand, Hand
from rules.core.ruleset import OPTIONS, Ruleset
from rules.puzzles import Kind, Level, Topic, clusters
from rules.puzzles.pool import Misdeal, TilePool
from rules.rulings.questions import WaitsQuestion
from tests.audit_puzzles import MOST_EDGE, MOST_REPEATS, Audit, audit, impossibilities, pattern
from tests.puzzle_reasons import CLAIMS, untruths
from tests.puzzle_truths import ENGLISH, true_choices


def any_house(rng):
    """Any mix of values that a table could play."""
    while True:
        house = GENERAL.changed({name: rng.choice(list(it.values.values())) for name, it in OPTIONS.items()})
        with suppress(InputError):
            return house.checked()


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("kind", Kind)
def test_a_sample_of_the_audit(kind, level):
    sample = audit(kind, level, len(PRESETS))
    assert sample.impossible == sample.wrong == sample.also_true == sample.untrue == []


@pytest.mark.parametrize("kind", Kind)
def test_no_blind_strategy_pays(kind):
    samples = [audit(kind, level, 50, ask=False) for level in Level]
    gains = {name: sum(it.gains[name] for it in samples) / 150 for name in samples[0].gains}
    assert max(gains.values()) < MOST_EDGE + 0.05  # the noise of so small a sample
    assert max(it.repeats for it in samples) < MOST_REPEATS


@pytest.mark.parametrize("kind", Kind)
def test_every_trap_comes_again_under_any_house_rules(kind):
    rng, found = Random(1), Audit()
    for _ in range(2):
        house = any_house(rng)
        for trap in traps_of(kind, house.rules):
            puzzle = make_puzzle(kind, Level.EASY, house.rules, rng, trap.name)
            assert (puzzle.trap, puzzle.level) == (trap.name, trap.level)
            found.add(puzzle, house)
    assert found.impossible == found.wrong == found.also_true == found.untrue == []


@pytest.mark.parametrize("kind", Kind)
def test_no_rule_decides_the_answer_without_being_shown(kind):
    """Ippatsu is not offered where there is none, three players are mentioned, and scores are shown."""
    rng = Random(2)
    for _ in range(5):
        rules = any_house(rng).rules
        for trap in traps_of(kind, rules):
            puzzle = make_puzzle(kind, trap.level, rules, rng, trap.name)
            known = (*puzzle.options, "players", "ippatsu", "starting_points")
            told = Ruleset(**{name: getattr(puzzle.rules, name) for name in known})
            try:
                answer = MAKERS[kind].solve(puzzle.question, told)
            except (InputError, Misdeal):
                answer = None
            assert answer == puzzle.choices[puzzle.right], puzzle


def test_every_level_has_traps_under_the_barest_rules():
    rules = Ruleset(players=3, ippatsu=False, kan_in_riichi="never")
    for kind in set(Kind) - {Kind.FOURTH_TILE}:
        assert {trap.level for trap in traps_of(kind, rules)} == set(Level)
    assert make_puzzle(Kind.FOURTH_TILE, Level.EASY, rules, Random(1)).kind is Kind.KAN


@pytest.mark.parametrize(
    ("kind", "changes", "said"),
    [
        (Kind.POINTS, {"min_han": 4}, "a win needs one yaku"),
        (Kind.FOUL, {}, "irregularities follow EMA 2025"),
        (Kind.MISTAKE, {"penalties": "wrc2025"}, "irregularities follow WRC 2025"),
        (Kind.NEED, {"starting_points": 1000}, "everyone starts with 25,000 points"),
    ],
)
def test_a_puzzle_says_what_it_supposes(kind, changes, said):
    house = GENERAL.changed(changes)
    stored = dump(make_puzzle(kind, Level.EASY, house.rules, Random(1)), house)
    assert said in pose(load(stored)[0], ENGLISH).prompt and channel_rules(stored, load(stored)[1]) == house


@pytest.mark.parametrize("kind", Topic.KAN.kinds)
def test_an_easy_kan_puzzle_has_four_choices(kind):
    rng = Random(1)
    assert {len(make_puzzle(kind, Level.EASY, GENERAL.rules, rng).choices) for _ in range(20)} == {4}


def test_a_closed_kan_is_offered_only_to_a_hand_that_nothing_else_stops():
    rng = Random(1)
    made = [make_puzzle(Kind.RON, Level.HARD, GENERAL.rules, rng, "robbed_kan") for _ in range(30)]
    closed = [it for it in made if it.choices[it.right] == ("closed_kan",)]
    assert closed and all(true_choices(dump(it, GENERAL)) == [it.right] for it in closed)


def test_four_alike_never_pass_for_two_of_seven_pairs():
    rng = Random(1)
    made = [make_puzzle(Kind.YAKU, Level.HARD, GENERAL.rules, rng, "pairs_or_runs") for _ in range(80)]
    assert [fault for puzzle in made for fault in impossibilities(puzzle)] == []


def test_the_audit_notices_a_second_true_choice():
    stored = json.loads(dump(make_puzzle(Kind.RON, Level.HARD, GENERAL.rules, Random(1)), GENERAL)) | {
        "question": "/win hand:13m456p789p111s99s by:ron discards:none events:west ankan 2m seat:south",
        "choices": [[], ["furiten"], ["no_yaku"], ["closed_kan"]],
    }
    assert true_choices(json.dumps(stored)) == [2, 3]


def test_every_claim_that_the_audit_checks_is_still_a_label():
    assert set(CLAIMS) <= {text for key, text in ENGLISH.sentences.items() if ".trap." in key}


def test_the_audit_notices_a_label_or_a_reason_that_does_not_fit():
    puzzle = make_puzzle(Kind.WAITS, Level.EASY, GENERAL.rules, Random(1), "seven_pairs")
    assert untruths(replace(puzzle, trap="two_suits"), GENERAL) == ["Waits in two suits"]
    (reason,) = untruths(replace(puzzle, right=(puzzle.right + 1) % 4), GENERAL)
    assert "waits on" in reason


@pytest.mark.parametrize("level", Level)
def test_each_set_of_choices_on_ippatsu_has_every_answer_about_as_often(level):
    rng, rights = Random(1), {}
    for _ in range(240):
        puzzle = make_puzzle(Kind.BONUS, level, GENERAL.rules, rng)
        rights.setdefault(puzzle.choices, []).append(puzzle.right)
    for choices, found in rights.items():
        assert min(map(found.count, range(len(choices)))) > 0.5 * len(found) / len(choices)


def test_no_last_hand_hangs_on_a_tie():
    rng, split = Random(1), replace(GENERAL.rules, ties="split")
    for level in [*Level] * 15:
        puzzle = make_puzzle(Kind.NEED, level, replace(split, ties="seat_order"), rng)
        assert MAKERS[Kind.NEED].solve(puzzle.question, split) == puzzle.choices[puzzle.right]


@pytest.mark.parametrize("trap", ["kita", "no such trap"])
def test_a_trap_that_cannot_arise_gives_way_to_the_level(trap):
    puzzle = make_puzzle(Kind.BONUS, Level.EASY, GENERAL.rules, Random(3), trap)
    assert puzzle.level is Level.EASY


def test_the_same_seed_gives_the_same_puzzle():
    for kind in Kind:
        first, second = (make_puzzle(kind, Level.HARD, GENERAL.rules, Random(4)) for _ in range(2))
        assert first == second


def test_the_rules_and_not_the_trap_give_the_answer():
    strict, lenient = (
        make_puzzle(Kind.KAN, Level.HARD, PRESETS[name].rules, Random(5), "lost_reading")
        for name in ("ema2025", "tenhou")
    )
    assert len(strict.choices[strict.right]) < len(strict.choices[-1])
    assert lenient.choices[lenient.right]


@pytest.mark.parametrize("preset", ["tenhou", "ema2025"])
def test_a_wait_on_a_kan_of_ones_own_follows_the_rules(preset):
    rng = Random(7)
    puzzles = [
        make_puzzle(Kind.WAITS, Level.HARD, PRESETS[preset].rules, rng, "melded_wait") for _ in range(20)
    ]
    melds = [(it.question.hand.hand.melds[0], it.choices[it.right]) for it in puzzles]
    assert {str(meld.kind) in right for meld, right in melds if meld.is_kan} == {preset == "tenhou"}


def test_every_knot_is_as_likely_as_the_next():
    build = clusters.ready(TilePool(GENERAL.rules, Random(8)), {(5, 8): 1}, two_pairs=True)
    suits = (
        [[tile.number for tile in hand.tiles if tile.suit == it] for it in "mps"]
        for hand in (build() for _ in range(6000))
    )
    seen = Counter(tuple(cluster) for three in suits for cluster in three if len(cluster) == 5)
    assert {(1, 1, 1, 2, 3), (4, 5, 6, 7, 7), (7, 7, 9, 9, 9)} < set(seen)
    assert max(seen.values()) < 2.5 * min(seen.values())


@pytest.mark.parametrize("kind", [Kind.RIICHI, Kind.KAN, Kind.RON, Kind.FURITEN, Kind.BONUS])
def test_most_hands_have_all_three_suits_as_in_play(kind):
    assert mean(audit(kind, Level.MEDIUM, 100, ask=False).three_suits) > 0.6


def test_every_topic_has_a_kind():
    assert all(topic.kinds for topic in Topic)


def waits_puzzle(hand):
    puzzle = make_puzzle(Kind.WAITS, Level.EASY, GENERAL.rules, Random(6))
    return replace(puzzle, question=WaitsQuestion(GivenHand(Hand.parse(hand))))


def test_the_audit_sees_through_suits_and_filler_sets():
    one, same, other = map(waits_puzzle, ["2333m123456p789s", "111678m2333s555z", "2223m123456p789s"])
    assert pattern(one) == pattern(same) != pattern(other)


def test_the_audit_notices_an_impossible_hand():
    assert impossibilities(waits_puzzle("34555567m12399p")) == ["four plain fives"]
