import pytest
from click.testing import CliRunner

from bot.cli import main

COMMANDS = ["ask", "backup", "check", "read", "recount", "replay", "restore", "run", "sandbox"]


def test_help_lists_the_commands():
    result = CliRunner().invoke(main, ["--help"])
    assert result.exit_code == 0
    assert [line.split()[0] for line in result.stdout.split("Commands:\n")[1].splitlines()] == COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help(command):
    result = CliRunner().invoke(main, [command, "--help"])
    assert result.exit_code == 0 and f"{command} [OPTIONS]" in result.stdout
