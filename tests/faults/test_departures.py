"""A server's data goes 30 days after the bot is removed, and never for an outage."""

import os
from datetime import timedelta

from bot.storage.files import safety_copy
from tests.loopback import payloads, until


async def test_only_servers_that_removed_the_bot_are_deleted(world):
    async def restart(days):
        await world.bot.kill()
        world.set_clock(world.api.now() + timedelta(days=days))
        await world.start()

    def gone():
        return {server_id for (server_id,) in world.rows("SELECT id FROM servers WHERE left_at")}

    gateway = world.gateway
    removed, removed_offline, in_outage, returning, staying = servers = gateway.servers[:5]
    for member, server in enumerate(servers, 1):
        await world.set_up_daily(server)
        await until(lambda server=server: world.posts(server))
        puzzle = await world.click(world.posts(server)[0], member, "Play")
        await world.click(puzzle, member, puzzle.controls[0])
    gateway.dispatch(in_outage.id, "GUILD_DELETE", {"id": str(in_outage.id), "unavailable": True})
    for server in (removed, returning):
        gateway.dispatch(server.id, "GUILD_DELETE", {"id": str(server.id)})
    await until(lambda: gone() == {removed.id, returning.id})
    joining = payloads.guild(returning)
    del joining["unavailable"]
    gateway.dispatch(returning.id, "GUILD_CREATE", joining)
    await until(lambda: gone() == {removed.id})

    gateway.servers, gateway.unavailable = [in_outage, returning, staying], {in_outage}
    await restart(days=29)
    await until(lambda: gone() == {removed.id, removed_offline.id})

    old, recent = (safety_copy(world.database, number) for number in ("0002", "0003"))
    own = world.folder / "shinpan.before-tournament.db"
    for file, days in ((old, 30), (recent, 1), (own, 30)):
        file.touch()
        os.utime(file, ((world.api.now() - timedelta(days=days)).timestamp(),) * 2)
    await restart(days=2)
    await until(lambda: not old.exists())
    assert recent.exists() and own.exists()
    assert world.rows("SELECT id FROM servers") == [(server.id,) for server in servers[1:]]
    assert world.rows("SELECT user_id FROM answers") == world.rows("SELECT id FROM users ORDER BY id")
    assert world.rows("SELECT count(*), min(id) FROM users") == [(4, 2)]
    assert world.rows("PRAGMA foreign_key_check") == [] and not world.bot.errors
