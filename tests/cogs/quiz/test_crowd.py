import asyncio
from types import SimpleNamespace

from bot.discord.requests import Refusal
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


async def test_a_click_that_fails_in_a_crowd_is_told_and_holds_nobody_up(monkeypatch):
    shown, told = [], []

    async def click(number):
        async def defer(**_):
            await asyncio.sleep(0)
            if number % 10 == 9:
                raise OSError

        async def work():
            if number % 10 == 5:
                raise Refusal("app.outdated")
            return [number]

        response = SimpleNamespace(is_done=bool, defer=defer)
        await queue.serve(SimpleNamespace(client=number, guild_id=1, message=None, response=response), work)

    async def update(_, number):
        await asyncio.sleep(0)
        shown.append(number)

    async def report(number, *_):
        told.append(number)

    monkeypatch.setattr(crowd, "update", update)
    monkeypatch.setattr(crowd, "report", report)
    queue = crowd.Crowd()
    await asyncio.gather(*map(click, range(200)))
    await queue.catch_up()
    assert sorted(told) == [it for it in range(200) if it % 10 in (5, 9)]
    assert sorted(shown + told) == list(range(200))
