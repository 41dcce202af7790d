"""Each format as it is really saved, and what is said of a file that cannot be read."""

import gzip
import json
import re
from contextlib import suppress
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.replay import wording
from rules.core.errors import InputError
from rules.core.tiles import Seat
from rules.logs.files import MOST_BYTES, read_log
from tests.logs import SAY, all_reviewed, formats, lines, link, planted, played, reviewed
from tests.tenhou_json import exported

MJAI = planted("east 9p, south 9p, west 2m, south ron", south="34m456p789s11777z")
# East sets a north aside and West pons South's white dragon; then East wins on 2p.
THREE_PLAYERS = {
    "name": ["Ann", "Bo", "Cy", ""],
    "rule": {"disp": "三般南喰赤", "aka": 1},
    "log": [
        [
            *([4, 1, 0], [35000, 35000, 35000, 0], [19], []),
            *([23, 24, 24, 52, 26, 37, 38, 39, 42, 42, 47, 47, 47], [44, 11], ["f44", 60]),
            *([11, 19, 21, 23, 27, 29, 31, 33, 35, 41, 43, 45, 46], [28], [45]),
            *([11, 19, 22, 23, 27, 29, 31, 33, 35, 41, 43, 45, 45], ["p454545"], [22]),
            *([], [], []),
            ["和了", [8200, 0, -8200, 0], [0, 2, 0, ""]],
        ]
    ],
}
DOCUMENT = json.dumps(THREE_PLAYERS, ensure_ascii=False)


@cache
def short_game():
    game = played(0)
    return formats(replace(game, rounds=game.rounds[:2]))


def refusal(data):
    with pytest.raises(InputError) as refused:
        reviewed(data)
    return SAY.error(refused.value)


def test_three_players_in_tenhous_json():
    review = reviewed(DOCUMENT)
    assert (review.names, str(review.played)) == (("Ann", "Bo", "Cy"), "tenhou3")
    # Red dragon, red five and kita, at 40 fu for the dealer.
    assert [(win.place.wind, win.legal, win.points) for win in review.wins] == [(Seat.SOUTH, True, 7700)]


@pytest.mark.parametrize(
    ("rule", "rules"),
    [
        ({"disp": "三般東", "aka": 0}, "tenhou3 red_fives=false open_tanyao=false length=east"),
        ({"disp": "Gold Room South", "aka51": 1}, "mahjongsoul3"),
        ({"disp": "玉の間南喰", "aka53": 1}, "mahjongsoul3"),
        ({"aka": 1}, "ema2025 players=3 red_fives=true"),
        ({}, "ema2025 players=3"),
    ],
)
def test_the_rules_come_from_the_log_where_it_says(rule, rules):
    assert str(reviewed(json.dumps(THREE_PLAYERS | {"rule": rule}), "ema").played) == rules


def test_an_mjlog_says_whether_there_are_red_fives_and_open_tanyao():
    mjlog = re.sub(rb'<GO type="\d+"', b'<GO type="7"', short_game()["mjlog"])
    assert read_log(mjlog)[0].options == {
        "red_fives": False,
        "open_tanyao": False,
        "length": "east",
        "players": 4,
    }


def test_a_call_on_the_second_of_two_like_discards():
    """South could chi East's first 3m, but that would leave West's pon of it nothing to be called on."""
    junk = [21, 24, 27, 31, 34, 37, 41, 42, 43, 44, 45]
    hand = [
        *([0, 0, 0], [25000] * 4, [19], []),
        *([*junk, 13, 13], [29, 29], [13, 13]),
        *([*junk, 11, 12], ["c131112"], [41]),
        *([*junk, 13, 13], ["13p1313"], [42]),
        *([*junk, 17, 18], [39], [60]),
        ["流局"],
    ]
    (read,) = read_log(json.dumps({"log": [hand]}).encode())[0].hands
    calls = [(event.act, event.seat) for event in read.events if event.meld]
    assert calls == [("pons", Seat.WEST), ("chis", Seat.SOUTH)]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + lines(MJAI).replace("\n", "\r\n\r\n"),
        json.dumps(MJAI, indent=2),
        lines([{"type": "hello"}, *MJAI]),
    ],
)
def test_mjai_however_it_is_laid_out(text):
    assert read_log(text.encode()) == read_log(lines(MJAI).encode())


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(THREE_PLAYERS, indent=2),
        f"```json\n{DOCUMENT}\n```\n",
        link(DOCUMENT),
        f"look: <{link(DOCUMENT)}> why?",
        f"<{link(DOCUMENT)}>",
        f"[my game]({link(DOCUMENT)})",
        f"tenhou.net/6/#json={DOCUMENT}",
    ],
)
def test_tenhous_json_however_it_is_handed_over(text):
    assert read_log(text.encode()) == read_log(DOCUMENT.encode())


def test_a_link_for_each_hand_makes_one_game():
    assert len(read_log(f"{link(DOCUMENT)}\n{link(DOCUMENT)}\n".encode())[0].hands) == 2


def test_names_are_decoded_and_kept_printable():
    mjlog = short_game()["mjlog"].replace(b"<INIT", b'<UN n0="%E9%BA%BB%1B%0A%E9%9B%80"/><INIT', 1)
    assert read_log(mjlog)[0].names[0] == "麻  雀"


@pytest.mark.parametrize("name", ["mjlog", "mjlog.gz", "mjai", "json", "link"])
def test_a_truncated_log_is_reviewed_as_far_as_its_hands_are_finished(name):
    data = short_game()[name]
    whole, cut = reviewed(data), reviewed(data[: len(data) * 4 // 5])
    assert cut.ledger.entries == whole.ledger.entries[:1]
    turn = "" if name in ("json", "link") else r", turn \d+"
    stops = wording.heading(cut, 0, None, SAY).splitlines()[1]
    assert re.match(rf"The log stops in East \d( \(\d honba\))?{turn}\.", stops)
    assert "cut off" in refusal(data[: len(data) // 5])


@pytest.mark.parametrize("name", ["mjlog", "mjai", "json"])
def test_wherever_a_log_is_cut_its_hands_are_whole_or_left_out(name):
    data = short_game()[name]
    whole = reviewed(data).ledger.entries
    for end in range(len(data) // 2, len(data), 37):
        with suppress(InputError):
            entries = reviewed(data[:end]).ledger.entries
            assert entries == whole[: len(entries)]


def test_a_ron_at_the_very_end_of_a_cut_file_may_have_had_a_second_one():
    double = planted("east 2m, south ron, west ron", south="34m456p789s11777z", west="34m123p123s22555z")
    text = lines([*MJAI[:-1], *double[1:]])
    review = reviewed(text[: text.rindex('"hora"')])
    assert len(review.ledger.entries) == 1 and review.stops.how == "in"


OPEN_TANYAO = planted("east 8s, south pon 888s -1z, west 2m, south ron", south="34m22456p23488s1z")


def test_each_game_in_a_file_keeps_its_own_names_and_rules():
    first = json.loads(exported(OPEN_TANYAO, "般南喰赤"))
    second = json.loads(exported(MJAI, "般南")) | {"name": ["W", "X", "Y", "Z"]}
    for text in (json.dumps([first, second]), "\n".join(link(json.dumps(it)) for it in (first, second))):
        one, other = all_reviewed(text)
        assert (one.names[0], one.played.rules.open_tanyao, one.wins[0].legal) == ("Ann", True, True)
        assert (other.names[0], other.played.rules.open_tanyao) == ("W", False)


@pytest.mark.parametrize("name", ["mjlog", "mjlog.gz", "mjai", "json"])
def test_files_that_were_joined_are_reviewed_game_by_game(name):
    games = [formats(played(0))[name], formats(played(1, 3))[name], formats(played(0))[name]]
    assert all_reviewed(b"".join(games)) == [reviewed(game) for game in games]


BAD = {
    "is empty": b" \n",
    "not a game log": b"name,score\nAnn,25000",
    "not a game log that": b'{"hello": 1}',
    "is not a game log": b"<!DOCTYPE html><html><body>404</body></html>",
    "not UTF-8": b"\x89PNG\r\n\x1a\n",
    "over 2 MB": b" " * (MOST_BYTES + 1),
    "packed or unpacked": gzip.compress(b" " * (MOST_BYTES + 1)),
    "entities": b'<!DOCTYPE mjloggm [<!ENTITY a "aa">]><mjloggm>&a;</mjloggm>',
    "nested": b"[" * 10_000,
    "far deeper": b'{"log": [' + b"[]," * 100_000,
    "nested far": b"<mjloggm>" + b"<a>" * 100_000,
    "no hand of play": b"<mjloggm/>",
    "more than 100 hands": lines(MJAI * 101).encode(),
    "Tenhou's Windows client": b"https://tenhou.net/0/?log=2020010100gm-00a9-0000-00000000&tw=1",
    "log exporter": b"https://mahjongsoul.game.yo-star.com/?paipu=200101-0000",
    "damaged in East 1, turn 1": lines(MJAI).replace('"pai": "2m"', '"pai": "2x"').encode(),
    "cannot be right in East 1, turn 1. It is not the turn of West": lines(MJAI[:4] + MJAI[6:]).encode(),
    "is missing or unreadable": lines(MJAI).replace("hora", "Hora").encode(),
    "cut off in East 1, turn 1": lines(MJAI[:6]).encode(),
}


@pytest.mark.parametrize("cause", BAD)
def test_bad_input_is_told_its_cause(cause):
    assert cause in refusal(BAD[cause])


ODD_VALUES = [
    b"",
    b"0",
    b"1",
    b"3",
    b"-1",
    b"60",
    b"99999",
    b"1.5",
    b"null",
    b"true",
    b"[]",
    b"{}",
    b'"',
    b"?",
]


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.sampled_from(["mjlog", "mjai", "json"]), st.randoms(use_true_random=True))
def test_a_mutated_log_is_reviewed_or_refused_clearly(name, rng):
    pieces = re.findall(rb"\w+|\W", short_game()[name])
    if name != "json" and rng.random() < 0.5:
        pieces = re.findall(rb"[^>\n]*[>\n]", short_game()[name])
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(pieces))
        alike = [piece for piece in pieces if len(piece) == len(pieces[at])]
        pieces[at] = rng.choice(
            [rng.choice(alike), rng.choice(alike), pieces[at] * 2, rng.choice(ODD_VALUES)]
        )
    try:
        reviews = all_reviewed(b"".join(pieces))
    except InputError as error:
        assert "{" not in SAY.error(error)
    else:
        assert all(wording.describe(review, moment, SAY) for review in reviews for moment in review.moments)
