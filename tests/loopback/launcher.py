"""Runs `shinpan run`, or another of its commands, with discord.py pointed at the stand-in.

It is run as a script, so that nothing of the bot is imported before the clock is set, and takes the arguments
of `main` as one JSON object.
Beside the bot's log it prints `ready`, and `stall MS MS` whenever the event loop was held up: for how long,
and how much of that was garbage collection.
"""

import asyncio
import gc
import json
import os
import sys
import time
from datetime import UTC, datetime
from functools import partialmethod

import aiohttp
import discord
import yarl

TICK = 0.005


def point_at(port, gateway_port, authority):
    aiohttp.connector._SSL_CONTEXT_VERIFIED.load_verify_locations(cadata=authority)
    address = f"127.0.0.1:{port:d}"
    discord.http.Route.BASE = f"https://{address}/api"
    discord.Asset.BASE = f"https://{address}/files"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"wss://127.0.0.1:{gateway_port:d}/")


async def report_stalls():
    starts, stops = [], []
    gc.callbacks.append(lambda phase, _: (starts if phase == "start" else stops).append(time.perf_counter()))
    while True:
        began = time.perf_counter()
        del starts[: len(stops)], stops[:]
        await asyncio.sleep(TICK)
        if (late := time.perf_counter() - began - TICK) > 2 * TICK:
            # A collection in another thread may let this one run before it has reported its stop.
            spans = zip(starts, [*stops, time.perf_counter()], strict=False)
            collecting = sum(stop - max(start, began) for start, stop in spans)
            print(f"stall {late * 1000:.0f} {collecting * 1000:.0f}", flush=True)


def watch_the_client():
    connect = discord.AutoShardedClient.connect

    async def report_ready(client):
        await client.wait_until_ready()
        print("ready", flush=True)

    async def watched(client, **options):
        client.watchers = asyncio.create_task(report_stalls()), asyncio.create_task(report_ready(client))
        await connect(client, **options)

    discord.AutoShardedClient.connect = watched


def skip_discords_waits():
    """Five seconds between shards, and two after the last server."""

    async def at_once(*_, **__):
        pass

    discord.Client.before_identify_hook = at_once
    discord.Client.__init__ = partialmethod(discord.Client.__init__, guild_ready_timeout=0.3)


def main(port, gateway_port, authority, clock_offset, quick, bare, command):
    point_at(port, gateway_port, authority)
    watch_the_client()
    discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time() + clock_offset, UTC)
    if quick:
        skip_discords_waits()
    if bare:
        intents = discord.Intents(guilds=True, messages=True)
        discord.AutoShardedClient(intents=intents, max_messages=None).run(os.environ["DISCORD_TOKEN"])
    else:
        from bot.cli import main as shinpan
        from cogs.quiz import scheduler

        if quick:
            for name in ("USUAL_RETRIES", "_LATER_RETRIES"):
                setattr(scheduler, name, getattr(scheduler, name)._replace(first=0.5))
        shinpan(command)


if __name__ == "__main__":
    main(**json.loads(sys.argv[1]))
