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
