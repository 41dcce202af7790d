"""Logs with planted moves report exactly those moments, and each opens an answer that agrees."""

from collections import Counter
from dataclasses import astuple, replace
from itertools import islice

import pytest

from bot.parsing.rulesets import read_rules
from bot.replay.answers import answer_for
from bot.replay.fields import review_fields
from bot.replay.reviews import review_game
from bot.replay.wording import describe, looked_for, small_print
from bot.text.phrasebook import Phrasebook
from config.messages import Language
from config.presets import GENERAL
from rules.core.tiles import KINDS, Seat, Tile, parse
from rules.core.tiles import ORPHANS as ORPHAN_TILES
from rules.logs.mjai import read_messages
from rules.logs.moments import MomentKind
from tests.agreement import check_answers
from tests.logs import SAY, formats, lines, planted, played, reviewed
from tests.tenhou_json import exported

DRAGON = "34m456p789s11777z"  # waits on 2m and 5m, with a yaku
NO_YAKU = "13m456p789s222s33z"  # waits on 2m
ORPHANS = "119m19p19s123456z"  # waits on 7z
THREE_WAIT = {"south": DRAGON, "west": "34m123p123s22555z", "north": "34m789p456s33666z"}
FOUR_READY = {"east": "11m234567p23466s", **THREE_WAIT}
LAP = "west 8p, north 8p, east 8p"
TO_FOURTH_TILE = f"east 9p, south riichi 9p, {LAP}, south 9s, west 9s, north 9s, east 1s, south +1p"
DISCARDS_2M = f"east 9p, south 2m, {LAP}, south"
WEST_WINS = "west +6m tsumo"
CHANGES_WAITS = {"south": "1112p111222333z", "west": "1236m456s789m555z"}
LOSES_SHAPE = CHANGES_WAITS | {"south": "1112444p111222z"}
KEEPS_ALL = CHANGES_WAITS | {"south": "1115p111222333z"}
BIG_THREE = {"south": "23m99p123s556677z"}
FED_DRAGONS = "east 5z, south pon 555z -1s, west 6z, south pon 666z -2s, west 7z, south pon 777z -3s, west 8p"


def case(expected, moves, rules="tenhou", **table):
    return pytest.param(expected.split(), moves, rules, table, id=f"{expected or 'nothing'}")


CASES = [
    case("", "east 2m, south ron", south=DRAGON),
    case(
        "furiten",
        f"{DISCARDS_2M} +3m -9m, west 5m, north 1p, east 1p, south +5m tsumo",
        south="49m456p789s11777z",
    ),
    case(
        "furiten passed_win", "east 9p, south 9p, west 2m, north 5m, east 8p, south +5m tsumo", south=DRAGON
    ),
    case(
        "furiten passed_win",
        "east 9p, south riichi 9p, west 2m, north 1p, east 1p, south 1p, west 8p, north 8p, east 5m, "
        "south +5m tsumo",
        south=DRAGON,
    ),
    case("no_yaku", "east 2m, south +2m tsumo", south=NO_YAKU),
    case("furiten no_yaku", "east 9p, south 9p, west 2m, north 2m, east 8p, south +2m tsumo", south=NO_YAKU),
    case("passed_win", "east 2m, south +5m tsumo", south=DRAGON),
    case("passed_win", f"east 9p, south 2m, {LAP}, south +5m tsumo", south=DRAGON),
    case(
        "furiten_riichi",
        f"{DISCARDS_2M} riichi +3m -9m, west 1p, north 1p, east 1p, south +5m tsumo",
        south="49m456p789s11777z",
    ),
    case("illegal_kan", f"{TO_FOURTH_TILE} ankan 1111p 7z, {WEST_WINS}", **CHANGES_WAITS),
    case("illegal_win illegal_kan", f"{TO_FOURTH_TILE} ankan 1111p +2p tsumo", **CHANGES_WAITS),
    case("kan_not_allowed", f"{TO_FOURTH_TILE} -1p, {WEST_WINS}", **CHANGES_WAITS),
    case("kan_in_riichi", f"{TO_FOURTH_TILE} ankan 1111p +2p tsumo", **LOSES_SHAPE),
    case("illegal_kan", f"{TO_FOURTH_TILE} ankan 1111p 7z, {WEST_WINS}", "ema", **LOSES_SHAPE),
    case("kan_declined", f"{TO_FOURTH_TILE} -1p, {WEST_WINS}", **KEEPS_ALL),
    case(
        "ippatsu_lost",
        "east 9p, south riichi 6z, west pon 666z -1m, north 2m, south ron",
        south=DRAGON,
        west="19m19p19s2345667z",
    ),
    case(
        "ippatsu_lost",
        "east 9p, south riichi 9p, west +6z ankan 6666z 2m, south ron",
        south=DRAGON,
        west="19m19p19s2346667z",
    ),
    case(
        "",
        "east 9p, south riichi 6z, west pon 666z -1m, north 2m, south ron",
        "jpml",
        south=DRAGON,
        west="19m19p19s2345667z",
    ),
    case(
        "robbed_kan",
        "east 2m, west pon 222m -1p, north 9p, east 9p, south riichi +3m -6z, west +2m kakan 2m, south ron",
        south="4m456p789s116777z",
        west="22m19p19s2345567z",
    ),
    case("barred_win", "east +7z ankan 7777z +6m tsumo", east="1236m456s789m777z", south=ORPHANS),
    case(
        "robbed_kan game_end",
        "east +7z ankan 7777z, south ron",
        "majsoul",
        east="1236m456s789m777z",
        south=ORPHANS,
    ),
    case("barred_win multiple_ron", "east 2m, south ron, west ron", sticks=2, **THREE_WAIT),
    case("barred_win barred_win", "east 2m, south ron", "wrc", **THREE_WAIT),
    case("triple_ron", "east 2m", **THREE_WAIT),
    case("four_riichi", "east riichi 9p, south riichi 9p, west riichi 9p, north riichi 8m", **FOUR_READY),
    case(
        "",
        "east riichi 9p, south riichi 9p, west riichi 9p, north riichi 8m, east +1m tsumo",
        "general",
        **FOUR_READY,
    ),
    case(
        "four_kans",
        "east +1m ankan 1111m +2m ankan 2222m 9p, south +3m ankan 3333m +4m ankan 4444m 9p",
        east="111222m147p147s1z",
        south="333444m147p147s1z",
    ),
    case("four_winds", "east 4z, south 4z, west 4z, north 4z"),
    case("nine_terminals", "east +5p", east="1259m19p159s1234z"),
    case("liability", f"{FED_DRAGONS}, north 4m, south ron", points=50000, **BIG_THREE),
    case("other_abort", "east 5p, south 6p"),
    case("illegal_win", "east 3m, south ron", south=DRAGON),
    case("illegal_riichi", "east riichi 2m, south ron", south=DRAGON),
    case("illegal_riichi game_end", "east 9p, south riichi 9p, west 2m, south ron", points=900, south=DRAGON),
    case("foul", "east 6z, west pon 666z -6z, north 2m, south ron", south=DRAGON, west="19m19p19s2346667z"),
    case("", "east +4z kita +2p tsumo", players=3, east="34p456p789s11777z"),
]


def found(moves, rules="tenhou", **table):
    return reviewed(lines(planted(moves, **table)), rules)


@pytest.mark.parametrize(("expected", "moves", "rules", "table"), CASES)
def test_exactly_the_planted_moments(expected, moves, rules, table):
    review = found(moves, rules, **table)
    assert [moment.topic for moment in review.moments] == expected
    check_answers(review)
    for language in Language:
        assert not any("None" in describe(review, moment, Phrasebook(language)) for moment in review.moments)


@pytest.mark.parametrize(("expected", "moves", "rules", "table"), CASES)
def test_the_same_moments_from_an_exporters_json(expected, moves, rules, table):
    from_json, from_mjai = (
        reviewed(exported(planted(moves, **table), ""), rules),
        found(moves, rules, **table),
    )
    assert [moment.topic for moment in from_json.moments] == expected
    assert from_json.wins == from_mjai.wins


@pytest.mark.parametrize(
    ("room", "moves", "hands", "points"),
    [
        (
            "3-Player Gold Room South",
            "east 9m, south +4z kita, east ron",
            {"east": "123456p789s777z4z"},
            3900,
        ),
        (
            "3-Player Tounament East",
            "east 9m, south +7z ankan 7777z, east ron",
            {"east": ORPHANS, "south": "2258p258s156777z"},
            48000,
        ),
    ],
)
def test_a_robbed_tile_that_an_exporter_charged_to_the_winner(room, moves, hands, points):
    messages = planted(moves, players=3, dora="1p", **hands)
    review = reviewed(exported(messages, room))
    assert review.played.preset.name == "mahjongsoul3"
    assert [(win.seat, win.legal, win.points) for win in review.wins] == [(Seat.EAST, True, points)]


@pytest.mark.parametrize(
    ("moves", "story"),
    [
        ("west +4z kita 1p", "`Bo` (South) lost ippatsu to a kita by `Cy` (West)."),
        ("west 1p, east 1p, south +4z kita 1m", "`Bo` (South) ended their own ippatsu with a kita."),
        (
            "west 1p, east 1p, south +7z ankan 7777z 1m",
            "`Bo` (South) ended their own ippatsu with a closed kan of red dragon.",
        ),
    ],
)
def test_what_ended_ippatsu_is_named(moves, story):
    moves = f"east 9p, south riichi 9p, {moves}"
    review = found(moves, players=3, south="34p456789s11777z")
    (moment,) = (it for it in review.moments if it.topic is MomentKind.IPPATSU_LOST)
    assert describe(review, moment, SAY).endswith(story)


def test_three_players_are_no_house_change():
    messages = planted("east +2p tsumo", players=3, east="34p456789s11777z")
    review = reviewed(exported(messages, "三金の間南喰赤"), "ema")
    assert small_print(review, SAY) == "-# Played by: Mahjong Soul (3 players) · Compared with: EMA 2025"
    assert small_print(reviewed(lines(messages), "ema"), SAY).endswith("so I used: EMA 2025")


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        (CASES[1], ("discard", Tile.M2, Seat.SOUTH, 1)),
        (CASES[2], ("temporary", Tile.M2, Seat.WEST, 1)),
        (CASES[3], ("riichi", Tile.M2, Seat.WEST, 1)),
    ],
)
def test_a_furiten_names_its_kind_tile_and_turn(case, cause):
    _, moves, _, table = case.values
    (moment, *_) = found(moves, **table).moments
    assert (moment.tile, [astuple(it) for it in moment.causes]) == (Tile.M5, [cause])


def test_what_a_passed_win_cost():
    moves = "east 9p, south 9p, west 2m, north 8p, east 8p, south +5m tsumo"
    (moment,) = found(moves, south=DRAGON, dora="8m").moments
    assert (moment.points, moment.cost.furiten, moment.cost.won_later) == (1300, "temporary", 2700)


def test_the_nearest_of_two_winners_takes_the_sticks():
    review = found("east 2m, west ron, south ron", sticks=2, south=DRAGON, west=THREE_WAIT["west"])
    assert review.moments[0].sticks == ((Seat.SOUTH, 2),)
    assert [win.seat for win in review.wins] == [Seat.WEST, Seat.SOUTH]


def test_a_win_is_ruled_on_and_not_believed():
    (win,) = found("east 9p, south 9p, west 2m, north 5m, south ron", south=DRAGON).wins
    assert (win.legal, win.points) == (False, 0)


def test_hidden_hands_are_left_alone():
    messages = planted("east 9p, south 9p, west 2m, north +3p tsumo", south=DRAGON)
    for seat in (0, 2, 3):
        messages[1]["tehais"][seat] = ["?"] * 13
    for message in messages:
        if message["type"] == "tsumo" and message["actor"] != 1:
            message["pai"] = "?"
    review = reviewed(lines(messages))
    assert [moment.topic for moment in review.moments] == ["passed_win"]
    assert [(win.seat, win.legal) for win in review.wins] == [(Seat.NORTH, None)]
    for seat in (None, Seat.WEST):
        said = looked_for(review, seat, SAY)
        assert "hides the tiles of" in said and "did not complete" not in said
    fields = review_fields(review, None, SAY)
    assert fields["hands"][0]["changes"] is None and "next" not in fields["hands"][0]


def test_an_ippatsu_moment_is_about_ippatsu():
    moves = "east 9p, south riichi 6z, west pon 666z -1m, north 2m, south ron"
    review = found(moves, south=DRAGON, west="19m19p19s2345667z")
    assert answer_for(review, review.moments[0], SAY).verdict == "South no longer has ippatsu."


def test_a_furiten_riichi_is_valued_for_its_own_seat_and_dora():
    lap = "south 1p, west 8p, north 9p"
    moves = f"east 2m, {lap}, east riichi +3m -9m, {lap}, east +5m tsumo"
    review = found(moves, east="49m456p789s11777z", dora="6z")
    answer = answer_for(review, review.moments[0], SAY)
    # Riichi, tsumo, red dragon and three dora are the dealer's haneman.
    assert "tsumo: 18,000 with riichi" in answer.text and "south seat" not in answer.text


def test_liability_is_explained_and_paid():
    review = found(f"{FED_DRAGONS}, north 4m, south ron", points=50000, **BIG_THREE)
    assert "`Cy` (West) had fed the third dragon set, and so paid 16,000" in describe(
        review, review.moments[0], SAY
    )
    assert review.ledger.entries[0].changes == (0, 32000, -16000, -16000)


def test_nagashi_mangan_is_found_in_the_discards():
    orphans = [tile for tile in ORPHAN_TILES[:6] for _ in range(3)]
    held = {
        "east": "2345678m234567p",
        "south": "2345678s234567p",
        "west": "2345678m234567s",
        "north": "1112223334445z",
    }
    left = Counter(KINDS * 4) - Counter(
        [*orphans, Tile.P8, *(tile for it in held.values() for tile in parse(it))]
    )
    others = iter(sorted(left.elements(), key=lambda tile: tile.is_orphan))
    turns = (f"{seat} {orphans.pop() if seat is Seat.SOUTH else next(others)}" for seat in [*Seat] * 18)
    review = found(", ".join(islice(turns, 70)), dora="8p", **held)
    assert [moment.seats[0] for moment in review.moments if moment.topic == "nagashi"] == [Seat.SOUTH]
    assert review.ledger.entries[0].changes == (-4000, 8000, -2000, -2000)
    check_answers(review)


@pytest.mark.parametrize(
    ("scores", "winner", "kind", "cause", "following"),
    [
        ([25000] * 4, "south", "extra_round", "below_target", {"round": "west", "hand": 1, "honba": 0}),
        ([40000, 20000, 20000, 20000], "south", "game_end", "last_hand", None),
        ([20000, 20000, 20000, 40000], "east", "game_end", "dealer_stops", None),
        ([40000, 500, 39500, 20000], "south", "game_end", "bust", None),
    ],
)
def test_why_the_game_ended_or_went_on(scores, winner, kind, cause, following):
    moves = "east 9p, south 9p, west 2m, south ron" if winner == "south" else "east 9p, south 2m, east ron"
    messages = planted(moves, **{winner: DRAGON})
    messages[1] |= {
        "bakaze": "S",
        "oya": 3,
        "scores": scores,
        "tehais": [*messages[1]["tehais"][1:], messages[1]["tehais"][0]],
    }
    for message in messages[2:]:
        message.update({key: (message[key] + 3) % 4 for key in ("actor", "target") if key in message})
    review = reviewed(lines(messages), "tenhou")
    fields = review_fields(review, None, SAY)
    assert [(it.topic, *it.reasons) for it in review.moments] == [(kind, cause)]
    assert fields["hands"][0]["next"] == following and (fields["results"] is None) == bool(following)
    for language in Language:
        assert answer_for(review, review.moments[0], Phrasebook(language)).reasons


@pytest.mark.parametrize(
    ("expected", "moves", "here", "table"),
    [
        case(
            "kan_not_here kan_in_riichi",
            f"{TO_FOURTH_TILE} ankan 1111p 7z, {WEST_WINS}",
            "ema",
            **LOSES_SHAPE,
        ),
        case(
            "kan_required_here kan_declined",
            f"{TO_FOURTH_TILE} -1p, {WEST_WINS}",
            "kan_in_riichi_required=true",
            **KEEPS_ALL,
        ),
        case(
            "furiten_riichi win_not_here riichi_not_here",
            f"{DISCARDS_2M} riichi +3m -9m, west 1p, north 1p, east 1p, south +5m tsumo",
            "furiten_riichi=forbidden",
            south="49m456p789s11777z",
        ),
        case(
            "passed_win win_not_here pass_not_here",
            "east 9p, south riichi 9p, west 2m, north 8p, east 8p, south +5m tsumo",
            "riichi_skipped_win=forbidden",
            south=DRAGON,
        ),
        case(
            "win_not_here",
            "east 8s, south pon 888s -1z, west 2m, south ron",
            "open_tanyao=false",
            south="34m22456p23488s1z",
        ),
        case(
            "win_not_here multiple_ron",
            "east 2m, south ron, west ron",
            "wrc",
            south=DRAGON,
            west=THREE_WAIT["west"],
        ),
    ],
)
def test_legal_on_tenhou_but_not_here(expected, moves, here, table):
    game = replace(read_messages(planted(moves, **table))[0], preset="tenhou")
    review = review_game(game, read_rules(here, GENERAL))
    assert [moment.topic for moment in review.moments] == expected
    check_answers(review)


@pytest.mark.parametrize(("seed", "players"), [(0, 4), (1, 3)])
def test_a_generated_game_in_every_format(seed, players):
    game = played(seed, players)
    values = [win.value for hand in game.rounds if isinstance(hand.outcome, tuple) for win in hand.outcome]
    first, *others = (reviewed(data, "tenhou") for data in formats(game).values())
    assert values
    assert [win.points for win in first.wins] == values
    assert {MomentKind.FURITEN, MomentKind.PASSED_WIN} <= {moment.topic for moment in first.moments}
    assert all((other.moments, other.wins) == (first.moments, first.wins) for other in others)
    assert sum(result.total for result in first.ledger.results) == 0
    check_answers(first)
