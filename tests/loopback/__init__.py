"""The real bot process, against a small stand-in for Discord on 127.0.0.1, over TLS as Discord is.

async with loopback(folder, [Server(0)]) as world:
    await world.start()
    answer = await world.slash(Server(0), 1, "waits", hand="2223456m234p789s")
    await world.click(answer, 1, "Why?")
"""

import asyncio
import json
import os
import sqlite3
import ssl
import sys
import time
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

import trustme
from aiohttp import web

from tests.loopback import payloads
from tests.loopback.api import EPHEMERAL, TOKEN, Api, Exchange, Fault
from tests.loopback.gateway import Gateway
from tests.loopback.payloads import ADMIN_ID, Server

__all__ = ["ADMIN_ID", "ROOT", "TOKEN", "Fault", "Seen", "Server", "loopback", "until"]

PATIENCE = 60
COMMAND, COMPONENT, AUTOCOMPLETE, FORM = 2, 3, 4, 5
MESSAGE_MENU = 3
ROOT = Path(__file__).parents[2]


async def until(condition, seconds=PATIENCE):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


class Seen:
    """A message as its reader saw it. `exchange` has the times of the interaction that led to it."""

    def __init__(self, message, exchange=None):
        self.message, self.exchange = message, exchange
        self.private = bool(message["flags"] & EPHEMERAL)
        parts = list(payloads.components(message["components"]))
        self.text = "\n".join(part["content"] for part in parts if part["type"] == payloads.TEXT)
        self.controls = [part for part in parts if "custom_id" in part and not part.get("disabled")]

    def named(self, action):
        """The components of one action, such as a puzzle's choices."""
        return [part for part in self.controls if part["custom_id"].split(":")[0] == action]

    def __repr__(self):
        return f"<Seen {self.text!r}>"


class BotProcess:
    """`log` has its lines so far, and `stalls` the two figures of each stall that the launcher reported."""

    def __init__(self, process):
        self.process, self.log, self.stalls, self.ready = process, [], [], False
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for raw in self.process.stdout:
            line = raw.decode(errors="replace").rstrip()
            if line == "ready":
                self.ready = True
            elif line.startswith("stall "):
                self.stalls.append(tuple(map(int, line.split()[1:])))
            else:
                self.log.append(line)

    @property
    def errors(self):
        return [line for line in self.log if " ERROR " in line or line.startswith("Traceback")]

    async def ended(self):
        """The exit status."""
        await asyncio.wait_for(asyncio.shield(self._reading), PATIENCE)
        return await self.process.wait()

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.ended()


class World:
    """People act by their user id. ADMIN_ID and those above it have Manage Server everywhere."""

    def __init__(self, folder, servers, shards):
        self.folder, self.database = folder, folder / "shinpan.db"
        self.gateway = Gateway(servers, shards)
        self.api = Api(self.gateway)
        self.processes, self.interactions = [], 0
        self.python, self.token = sys.executable, TOKEN
        self.authority = trustme.CA()
        self.port = self.bot = None

    async def spawn(self, *arguments):
        """Python, with the bot's settings, away from any real .env file."""
        settings = {"DISCORD_TOKEN": self.token, "SHINPAN_DATABASE": str(self.database)}
        process = await asyncio.create_subprocess_exec(
            *(self.python, *arguments),
            cwd=self.folder,
            env=os.environ | settings | {"SHINPAN_LOG_LEVEL": "INFO", "PYTHONUTF8": "1"},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.processes.append(BotProcess(process))
        return self.processes[-1]

    async def launch(self, quick=True, bare=False, command=("run",)):
        options = {"port": self.port, "clock_offset": self.api.clock_offset, "quick": quick, "bare": bare}
        options |= {"gateway_port": self.gateway.port, "command": command}
        options["authority"] = self.authority.cert_pem.bytes().decode()
        return await self.spawn(str(Path(__file__).with_name("launcher.py")), json.dumps(options))

    async def start(self, patience=PATIENCE, **options):
        bot = self.bot = await self.launch(**options)
        await until(
            lambda: bot.process.returncode is not None or (bot.ready and self.gateway.loaded), patience
        )
        assert bot.ready, "\n".join(bot.log)
        return bot

    def set_clock(self, moment):
        """For the stand-in at once, and for the bot from its next start."""
        self.api.clock_offset = moment.timestamp() - time.time()

    def rows(self, query, *values):
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(query, values).fetchall()

    def posts(self, server, channel=0):
        return [Seen(post) for post in self.api.posts[server.channel(channel)]]

    def attachment(self, name, data):
        file_id = str(self.api.new_id())
        self.api.files[file_id] = data
        url = f"https://127.0.0.1:{self.port}/files/{file_id}"
        return {"id": file_id, "filename": name, "size": len(data), "url": url, "proxy_url": url}

    async def _interact(self, channel_id, user_id, kind, data, clicked=None):
        self.interactions += 1
        interaction_id = self.api.new_id()
        token = f"secret-{interaction_id}"
        payload = payloads.interaction(interaction_id, token, kind, data, channel_id, user_id)
        exchange = self.api.exchanges[token] = Exchange(channel_id, clicked)
        payload |= {"message": clicked} if clicked else {}
        self.gateway.dispatch(payloads.server_id_of(channel_id), "INTERACTION_CREATE", payload)
        try:
            async with asyncio.timeout(PATIENCE):
                await exchange.done.wait()
        finally:
            del self.api.exchanges[token]
        return Seen(exchange.shown, exchange)

    async def slash(self, server, user_id, name, /, **options):
        return await self._interact(server.channel(), user_id, COMMAND, payloads.command(name, options))

    async def suggest(self, server, user_id, name, option, typed):
        data = payloads.command(name, {option: typed}, focused=option)
        return await self._interact(server.channel(), user_id, AUTOCOMPLETE, data)

    async def click(self, seen, user_id, control, *values):
        """`control` is one of `seen.controls`, or a button's label. `values` are picks from a menu."""
        if isinstance(control, str):
            (control,) = (part for part in seen.controls if part.get("label") == control)
        data = {"custom_id": control["custom_id"], "component_type": control["type"], "id": control["id"]}
        data |= {"values": list(values)} if "options" in control or values else {}
        return await self._interact(int(seen.message["channel_id"]), user_id, COMPONENT, data, seen.message)

    async def submit(self, form, user_id):
        """Each field is filled with its own placeholder, or left as it is. A menu is left empty."""

        def filled(field):
            text = field.get("placeholder") or field.get("value") or "1m"
            answer = {"values": []} if "options" in field else {"value": text}
            return {"type": field["type"], "custom_id": field["custom_id"], **answer}

        fields = [{"type": 18, "component": filled(it)} for it in form.controls]
        data = {"custom_id": form.message["custom_id"], "components": fields}
        return await self._interact(form.exchange.channel_id, user_id, FORM, data, form.exchange.clicked)

    async def ask_about(self, server, user_id, text):
        """The menu on somebody's message."""
        (menu,) = (command for command in self.api.commands if command["type"] == MESSAGE_MENU)
        message = payloads.message(self.api.new_id(), server.channel(), {"content": text}, user_id)
        data = {"id": "1", "name": menu["name"], "type": MESSAGE_MENU, "target_id": message["id"]}
        data["resolved"] = {"messages": {message["id"]: message}}
        return await self._interact(server.channel(), user_id, COMMAND, data)

    async def set_up_daily(self, server):
        """For 09:00 UTC, in the server's first channel."""
        return await self.slash(
            server, ADMIN_ID, "setup daily", channel=server.channel(), time="9:00", timezone="UTC"
        )

    def mention(self, server, user_id, text):
        sent = {"content": f"<@{payloads.BOT_ID}> {text}"}
        message = payloads.message(self.api.new_id(), server.channel(), sent, user_id)
        message |= {"mentions": [payloads.user(payloads.BOT_ID)], "member": payloads.member(user_id)}
        self.gateway.dispatch(server.id, "MESSAGE_CREATE", message)


@asynccontextmanager
async def loopback(folder, servers, shards=1):
    world = World(Path(folder), servers, shards)
    runner = web.AppRunner(world.api.application(), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    world.authority.issue_cert("127.0.0.1").configure_cert(tls)
    for _ in ("API", "gateway"):  # Discord's are different hosts, and connections are counted by host.
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096, ssl_context=tls).start()
    world.port, world.gateway.port = (port for _, port in runner.addresses)
    try:
        yield world
    finally:
        for process in world.processes:
            await process.kill()
        world.gateway.drop()
        await runner.cleanup()
