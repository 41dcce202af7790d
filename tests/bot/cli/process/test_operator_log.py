import logging
import sqlite3

from bot.cli.process.operator_log import DiscreetFormatter


def logged(error):
    try:
        raise error
    except Exception as raised:
        trace = type(raised), raised, raised.__traceback__
    return DiscreetFormatter().format(logging.makeLogRecord({"msg": "Failed", "exc_info": trace}))


def test_an_error_is_traced_without_what_the_user_typed():
    error = RuntimeError("my secret hand")
    error.__cause__ = KeyError("my secret hand")
    text = logged(error)
    assert "KeyError" in text and "RuntimeError" in text and "in logged" in text
    assert "secret" not in text


def test_the_systems_own_errors_are_quoted_without_tokens():
    assert "disk is full" in logged(sqlite3.OperationalError("disk is full"))
    for address in ("/api/interactions/12/aW50.Z-_9/callback", "/api/webhooks/12/aW50.Z-_9?wait=1"):
        text = logged(TimeoutError(f"Timeout to {address}"))
        assert "/12/<token>" in text and "aW50" not in text and "_9" not in text
