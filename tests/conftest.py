import logging

import pytest
import simcord

from bot.client import create_bot
from bot.storage.database import Database
from tests import simcord_private
from tests.harness import Chat


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.texts = []

    def emit(self, record):
        self.texts.append(self.format(record))


@pytest.fixture(autouse=True)
def logged_errors():
    """A logged error fails the test. One that expects an error pops it from this list."""
    errors = _Errors()
    logging.root.addHandler(errors)
    yield errors.texts
    logging.root.removeHandler(errors)
    assert not errors.texts, "\n".join(errors.texts)


@pytest.fixture
def database(tmp_path):
    return tmp_path / "shinpan.db"


@pytest.fixture
async def simcord_env(database, monkeypatch):
    """simcord's own fixture takes bad input for a fault and never closes the bot."""
    simcord_private.speed_up(monkeypatch)
    monkeypatch.setattr("bot.discord.flooding.MOST_REQUESTS", 10**6)  # tests click faster than people
    monkeypatch.setattr("bot.discord.flooding.MOST_SUGGESTIONS", 10**6)
    env = simcord.Env(create_bot(database), shard_count=1, check_errors=False, settle_timeout=30)
    try:
        await env.start()
        yield env
    finally:
        await env.shutdown()
        await env.bot.close()


@pytest.fixture
async def chat(simcord_env, database, monkeypatch):
    chat = Chat(simcord_env, database, simcord_private.override_interactions(monkeypatch))
    await simcord_env.settle()
    return chat


@pytest.fixture
async def db(database):
    """The open database alone, with no bot."""
    db = Database(database)
    await db.open()
    yield db
    await db.close()
