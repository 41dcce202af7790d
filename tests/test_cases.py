"""Each line of cases/*.cases is a question, then " => " and fields that `shinpan ask --json` must give.

Beside the answer's own fields, a case may have:
  opens    a regular expression that the first 300 characters of `text` must match, in any case
  asks     true: only asking back passes
  or_asks  true: asking back passes too, but a different answer does not
  confirms true: a confirmation passes too, if a command that it offers gives these fields
"""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from rules.rulings.questions import QUESTIONS

ORDERED = {"winners", "places", "results"}
ASKING_BACK = {"ambiguous", "unreadable", "impossible"}
DIRECTIONS = {"opens", "asks", "or_asks", "confirms"}
OPENING = 300


def cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.cases")):
        for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
            if line.strip() and not line.startswith("#"):
                question, fields = line.rsplit(" => ", 1)
                yield pytest.param(question, json.loads(fields), id=f"{path.stem}:{number}")


def ask(question):
    result = CliRunner().invoke(main, ["ask", "--json"], input=f"{question}\n", catch_exceptions=False)
    return json.loads(result.stdout)


def comparable(answer, fields):
    given = {field: answer[field] for field in fields if field in answer and field not in DIRECTIONS}
    return {
        field: sorted(value) if isinstance(value, list) and field not in ORDERED else value
        for field, value in given.items()
    }


@pytest.mark.parametrize(("question", "expected"), list(cases()))
def test_case(question, expected):
    answer = ask(question)
    if expected.get("confirms") and answer.get("choices"):
        offered = [ask(command) for command in answer["choices"]]
        answer = next(
            (it for it in offered if comparable(it, expected) == comparable(expected, expected)), answer
        )
    if answer.get("error") in ASKING_BACK and (expected.get("asks") or expected.get("or_asks")):
        return
    assert not expected.get("asks"), f"{question}\n{answer}"
    if "opens" in expected:
        opening = answer.get("text", "")[:OPENING]
        assert re.search(expected["opens"], opening, re.IGNORECASE | re.DOTALL), f"{question}\n{answer}"
    assert comparable(answer, expected) == comparable(expected, expected), f"{question}\n{answer}"
    if answer.get("command") in QUESTIONS:  # Its buttons ask the printed command again.
        assert ask(answer["understood"]) | {"text": answer["text"]} == answer
    assert "None" not in answer.get("text", "").replace("None of", "")
