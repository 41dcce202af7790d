"""Discord fails. Starting a process is slow, so each test takes one through several faults."""

import asyncio

from tests.loopback import ADMIN_ID, Fault, Server, payloads, until
from tests.loopback.gateway import IDENTIFY, RESUME

HAND = "2223456m234p789s"
HOME = Server(0)


def stopped(world):
    return dict(world.rows("SELECT server_id, stopped FROM daily_schedules WHERE stopped IS NOT NULL"))


async def test_every_server_gets_one_post_whatever_befalls_the_others(world):
    limited, refused, lost, lost_for_good, deleted, sound = servers = world.gateway.servers
    world.api.faults = [
        Fault(f"POST .*/{limited.channel()}/", 429, times=2),
        Fault(f"POST .*/{refused.channel()}/", 503),
        Fault(f"POST .*/{lost.channel()}/", 502, lost=True),  # which discord.py sends again
        Fault(f"POST .*/{lost_for_good.channel()}/", 503, lost=True),  # which it does not
    ]
    world.gateway.deleted_channels.add(deleted.channel())
    await asyncio.gather(*map(world.set_up_daily, servers))
    await until(lambda: len(world.rows("SELECT 1 FROM dailies WHERE sending_since IS NULL")) == 5)
    await until(lambda: stopped(world))
    assert [len(world.posts(server)) for server in servers] == [1, 1, 1, 1, 0, 1]
    assert stopped(world) == {deleted.id: "no_channel"} and world.api.statuses[404] == 1
    assert not world.rows("SELECT 1 FROM puzzles WHERE server_id = ?", deleted.id)

    world.gateway.dispatch(deleted.id, "CHANNEL_DELETE", payloads.channel(deleted.channel()))
    assert "deleted" in (await world.slash(deleted, ADMIN_ID, "setup start")).text

    world.api.posts[sound.channel()].clear()  # a moderator deletes the post
    assert (await world.slash(sound, 1, "daily")).named("daily.answer")
    await world.slash(sound, ADMIN_ID, "ruleset publish")
    world.api.posts[sound.channel()].clear()
    assert "Tenhou" in (await world.slash(sound, ADMIN_ID, "ruleset use", preset="tenhou")).text
    await until(lambda: not world.rows("SELECT 1 FROM published_pages"))
    assert not world.bot.errors


async def test_answers_get_through_limits_errors_and_a_dropped_gateway(world):
    async def ask():
        return (await world.slash(HOME, 1, "waits", hand=HAND)).text

    world.api.faults = [Fault("/callback", 429), Fault("/callback", 503)]
    assert "Tenpai" in await ask()

    world.gateway.drop()
    assert "Tenpai" in await ask()
    assert world.gateway.greetings == {IDENTIFY: 1, RESUME: 1}
    await world.gateway.invalidate()
    await until(lambda: world.gateway.loaded)
    await world.set_up_daily(HOME)
    await until(lambda: world.posts(HOME))
    assert world.gateway.greetings[IDENTIFY] == 2 and not world.bot.errors

    other = Server(1)
    world.api.faults = [Fault(f"POST .*/{other.channel()}/", 503)]
    failed = await world.slash(other, ADMIN_ID, "ruleset publish")
    assert failed.private and "Discord did not take my message" in failed.text
    assert not world.rows("SELECT 1 FROM published_pages")
    await until(lambda: f"/ruleset publish, reference {failed.text.split('`')[1]}" in str(world.bot.errors))
    assert HAND not in str(world.bot.log)


async def test_a_crowd_on_a_slow_discord_is_served_and_each_answer_counts_once(world):
    await world.set_up_daily(HOME)
    await until(lambda: world.posts(HOME))
    world.api.latency, (post,), members = 0.1, world.posts(HOME), range(1, 151)

    async def play(member):
        puzzle = await world.click(post, member, "Play")
        twice = [world.click(puzzle, member, choice) for choice in puzzle.controls[:2]]
        return {verdict.text for verdict in await asyncio.gather(*twice)}

    for verdicts in await asyncio.gather(*map(play, members)):
        assert len(verdicts) == 1
    assert world.rows("SELECT user_id FROM answers ORDER BY 1") == [(member,) for member in members]
    assert world.rows("SELECT count(*) FROM puzzles") == [(3,)] and not world.bot.errors
