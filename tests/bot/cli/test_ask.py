import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from bot.cli import main

KAN = "/kan hand:1112444p111222z tile:1p riichi:true"


def test_a_question_in_a_terminal():
    result = CliRunner().invoke(main, ["ask", *KAN.split()])
    assert result.exit_code == 0
    assert result.stdout.startswith("❌") and "**" not in result.stdout and "-#" not in result.stdout


def test_bad_input_fails_with_an_example():
    result = CliRunner().invoke(main, ["ask", "--lang", "JA", "/kan hand:8z"])
    assert result.exit_code == 1 and f"入力例：`{KAN}`" in result.stderr


@pytest.mark.parametrize(
    ("typed", "example"),
    [
        ("/KAN hand:8z", "/kan hand:"),
        ("／compare other:nowhere", "/compare other:"),
        ("/rule topic:furiten rules:nowhere", "/rule topic:"),
        ("/ask question:hello", "Can I kan"),
    ],
)
def test_the_example_is_of_the_command_that_was_tried(typed, example):
    assert f"For example: `{example}" in CliRunner().invoke(main, ["ask", typed]).stderr


def test_one_utf8_object_for_each_line_whatever_the_platforms_encoding_and_without_discord():
    lines = [
        b"\xef\xbb\xbf" + KAN.encode(),
        b"",
        b"\xff\xfe",
        b"/nothing",
        "/waits hand:三四萬九九條".encode(),
    ]
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "bot.cli", "ask", "--json"],
        input=b"\r\n".join(lines),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        check=True,
    )
    kan, *bad, waits = map(json.loads, run.stdout.splitlines())
    assert (kan["command"], kan["legal"], waits["waits"]) == ("kan", False, ["2m", "5m"])
    assert [answer["error"] for answer in bad] == ["unreadable"] * 3
    assert b"discord" not in run.stderr
