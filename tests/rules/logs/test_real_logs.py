"""Real Tenhou logs, which may not be published, from the folder that SHINPAN_LOGS names."""

import json
import os
import re
from pathlib import Path

import pytest

from tests.agreement import check_answers
from tests.logs import reviewed

FOLDER = os.environ.get("SHINPAN_LOGS")
FILES = sorted(it for it in Path(FOLDER).iterdir() if it.suffix in (".xml", ".json")) if FOLDER else []

# Other projects' test files: edited to pay no riichi stick, or played for another uma or other points.
WITHOUT_THE_STICK = ("edge-confusing-nakis-1.json", "edge-confusing-nakis-2.json")
OTHER_RULES = ("format-bye.xml", "format-newattr2023.xml", "format-sanma.xml")

pytestmark = pytest.mark.skipif(not FOLDER, reason="SHINPAN_LOGS names no folder of real logs")


def recorded_points(path, players):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".xml":
        return [int(points) for points in re.findall(r'<AGARI[^>]* ten="\d+,(\d+)', text)]
    results = (hand[-1] for hand in json.loads(text)["log"])
    return [_points(*win, players) for it in results for win in zip(it[1::2], it[2::2], strict=False)]


def _points(gains, detail, players):
    if not (paid := re.search(r"(\d+)(?:-(\d+))?点(∀)?", str(detail[3:4]))):
        return max(gains)
    each, dealer, by_all = paid.groups()
    return int(each) * (players - 2) + int(dealer) if dealer else int(each) * (players - 1 if by_all else 1)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_every_move_is_legal_and_every_win_has_its_points(path):
    review = reviewed(path.read_bytes(), "tenhou")
    assert [moment for moment in review.moments if re.match("illegal|foul|other", moment.topic)] == []
    assert [win.points for win in review.wins if win.legal] == recorded_points(path, len(review.names))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_every_answer_agrees_with_its_moment(path):
    check_answers(reviewed(path.read_bytes(), "wrc"))


@pytest.mark.parametrize(
    "path", [it for it in FILES if it.suffix == ".xml" and it.with_suffix(".json") in FILES]
)
def test_both_formats_give_the_same_review(path):
    assert reviewed(path.read_bytes()) == reviewed(path.with_suffix(".json").read_bytes())


def recorded_hands(path, players):
    """Where each hand stands in the game, and what it paid each player."""
    text, hands = path.read_text(encoding="utf-8"), []
    if path.suffix == ".json":
        for hand in json.loads(text)["log"]:
            gains = [sum(it) for it in zip(*hand[-1][1::2], strict=True)] or [0] * players
            hands.append((tuple(hand[0][:2]), gains[:players]))
        return hands
    for tag, values in re.findall(r'<(INIT|AGARI|RYUUKYOKU)[^>]* (?:seed|sc)="([^"]*)', text):
        numbers = [int(it) for it in values.split(",")]
        if tag == "INIT":
            hands.append((tuple(numbers[:2]), [0] * players))
        else:
            for player in range(players):
                hands[-1][1][player] += 100 * numbers[2 * player + 1]
    return hands


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_every_hands_payments_and_the_hand_that_follows(path):
    review = reviewed(path.read_bytes(), "tenhou")
    entries, recorded = review.ledger.entries, recorded_hands(path, len(review.names))
    if path.name not in WITHOUT_THE_STICK:
        assert [list(entry.changes) for entry in entries] == [gains for _, gains in recorded]
    following = [entry.sequel.next for entry in entries[:-1]]
    assert [(4 * it.round + it.hand - 5, it.honba) for it in following] == [at for at, _ in recorded[1:]]
    assert [entry.after for entry in entries[:-1]] == [entry.before for entry in entries[1:]]


@pytest.mark.parametrize("path", [it for it in FILES if it.suffix == ".xml"], ids=lambda path: path.name)
def test_the_game_ends_with_the_logs_results(path):
    """Tenhou rounded results until 2022, and gave first place what that left over."""
    ledger = reviewed(path.read_bytes(), "tenhou").ledger
    assert ledger.is_over
    if path.name in OTHER_RULES:
        assert not (ledger.results and ledger.agrees)
        return
    recorded = re.search(r'owari="([^"]*)', path.read_text(encoding="utf-8"))[1].split(",")[1::2]
    for result, theirs in zip(ledger.results, map(float, recorded), strict=False):
        rounded = all(float(it).is_integer() for it in recorded)
        assert abs(result.total - theirs) <= (1.5 if result.place == 1 else 0.5) * rounded + 1e-9
