"""`shinpan run` stops with one clear line. Discord is a local server that rejects every token."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import discord
import filelock
import pytest
from click.testing import CliRunner

from bot.cli import main


class Rejecting(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(401)

    def log_message(self, *_):
        pass


@pytest.fixture
def run(tmp_path, monkeypatch, database):
    def invoke(**environment):
        environment = {"DISCORD_TOKEN": None, "SHINPAN_DATABASE": str(database)} | environment
        result = CliRunner().invoke(main, ["run"], env=environment, catch_exceptions=False)
        assert result.exit_code == 1
        (line,) = result.output.splitlines()
        return line

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(discord.utils, "setup_logging", lambda **_: None)
    monkeypatch.setattr("bot.cli.process.lifetime.STOP_SIGNALS", [])
    with HTTPServer(("127.0.0.1", 0), Rejecting) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield invoke
        server.shutdown()


def test_no_token(run):
    assert "no token" in run(DISCORD_TOKEN="")


def test_a_rejected_token_from_a_file_saved_on_windows(run, tmp_path):
    (tmp_path / ".env").write_bytes(b'\xef\xbb\xbfDISCORD_TOKEN = "made-up"\r\nOTHER=1\r\n')
    line = run()
    assert "rejected the token" in line and "made-up" not in line


def test_a_bad_setting_is_named(run):
    assert "SHINPAN_LOG_LEVEL" in run(SHINPAN_LOG_LEVEL="loud")
    assert "SHINPAN_DATABASE" in run(SHINPAN_DATABASE="~shinpan.db")


def test_a_database_in_use(run, database):
    with filelock.FileLock(f"{database}-lock"):
        assert "already running" in run(DISCORD_TOKEN="made-up")
