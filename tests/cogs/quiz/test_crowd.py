import asyncio
from types import SimpleNamespace

from cogs.quiz import crowd


async def test_a_crowd_is_acknowledged_first_works_a_few_at_a_time_and_lets_another_server_by(monkeypatch):
    events, working = [], []

    async def click(server):
        async def defer(**_):
            events.append("acknowledged")

        async def work():
            working.append(server)
            assert len(working) <= crowd.WORKING_AT_ONCE
            await asyncio.sleep(0)
            return [working.pop(0)]

        response = SimpleNamespace(is_done=bool, defer=defer)
        await queue.serve(SimpleNamespace(guild_id=server, message=None, response=response), work)

    async def update(interaction, *_):
        events.append(interaction.guild_id)

    monkeypatch.setattr(crowd, "update", update)
    queue = crowd.Crowd()
    clicks = asyncio.gather(*map(click, ["large"] * 200 + ["small"]))
    await asyncio.sleep(0)
    await queue.catch_up()
    assert events.count("large") == 200 and events.count("acknowledged") == 201 - crowd.FEW
    assert "acknowledged" not in events[201:] and "large" in events[-100:] and "small" not in events[-100:]
    await clicks
