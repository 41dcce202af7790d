from datetime import UTC, datetime

import pytest

from tests.loopback import TOKEN, Server, loopback


@pytest.fixture
async def world(tmp_path):
    """A running bot in six servers. It is past 09:00, so a daily challenge is posted once it is set up."""
    async with loopback(tmp_path, map(Server, range(6))) as world:
        world.set_clock(datetime(2030, 1, 1, 12, tzinfo=UTC))
        await world.start()
        yield world
        log = "\n".join(line for process in world.processes for line in process.log)
        print(log)  # shown if the test failed
        assert TOKEN not in log and "secret-" not in log
        assert not world.api.deprecated
