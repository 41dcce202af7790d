"""The stand-in's HTTP API: messages and interactions' answers, Discord's global limit, and faults."""

import asyncio
import json
import re
import time
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count

from aiohttp import web
from discord.utils import time_snowflake

from tests.loopback import payloads

TOKEN = "a-made-up-token"
REQUESTS_A_SECOND = 50
NONCE_SECONDS = 120
EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15
NEW_MESSAGE, THINKING, WAIT, UPDATE = 4, 5, 6, 7
BUCKET = {"X-RateLimit-Limit": "5", "X-RateLimit-Remaining": "4", "X-RateLimit-Reset-After": "1"}


@dataclass
class Exchange:
    """One interaction. The times are seconds since it was sent; `shown` is what the user then saw."""

    channel_id: int
    clicked: dict | None = None
    sent_at: float = field(default_factory=time.perf_counter)
    acknowledged: float | None = None
    answered: float | None = None
    flags: int = 0
    thinking: bool = False
    shown: dict | None = None
    done: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class Fault:
    """With `lost`, the request takes effect and only its answer fails."""

    request: str
    status: int
    times: int = 1
    lost: bool = False


def _json(data, status=200, headers=None):
    # discord.py wants the type without a charset.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"} | (headers or {})
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def _failure(status, **more):
    return _json({"code": 0, "message": f"Status {status}", "retry_after": 0.2} | more, status)


def _numbered(sent):
    """Discord gives every component an id."""
    for number, component in enumerate(payloads.components(sent.get("components") or []), 1):
        component.setdefault("id", number)
    return sent


async def _body(request):
    raw = await request.read()
    if request.content_type.startswith("multipart"):  # the first part is the JSON
        raw = raw.split(b"\r\n\r\n", 1)[1].split(b"\r\n--", 1)[0]
    return json.loads(raw)


class Api:
    """`posts` holds each channel's messages, but for answers to interactions.

    `denied` names the permissions that the bot lacks, and `deprecated` the requests that it should not make.
    """

    def __init__(self, gateway):
        self.gateway = gateway
        self.exchanges, self.files, self.faults = {}, {}, []
        self.commands, self.syncs, self.settings = [], 0, payloads.application()
        self.threads, self.denied, self.deprecated = {}, set(), []
        self.posts = defaultdict(list)
        self.statuses = Counter()
        self.clock_offset = 0
        self.latency = 0  # between a request's effect and its answer
        self._recent = deque()
        self._serial = count()

    def now(self):
        return datetime.fromtimestamp(time.time() + self.clock_offset, UTC)

    def new_id(self):
        return time_snowflake(self.now()) + next(self._serial) % 2**22

    def application(self):
        def fixed(data):
            async def handler(request):
                return _json(data(request))

            return handler

        def shards(request):
            return {"url": self.gateway.url, "shards": self.gateway.shards, "session_start_limit": {}}

        app = web.Application(middlewares=[self._unreliable], client_max_size=2**24)
        messages, webhook = "/api/channels/{channel}/messages", "/api/webhooks/{app}/{token}"
        app.add_routes(
            [
                web.get("/", self.gateway.connect),
                web.get("/files/{id}", self._download),
                web.get("/api/gateway/bot", fixed(shards)),
                web.get("/api/users/@me", fixed(lambda _: payloads.user(payloads.BOT_ID))),
                web.get("/api/oauth2/applications/@me", fixed(lambda _: self.settings)),
                web.put("/api/applications/{app}/commands", self._sync),
                web.get("/api/applications/{app}/commands", fixed(lambda _: self.commands)),
                web.get("/api/channels/{channel}", self._channel),
                web.patch("/api/channels/{channel}", self._edit_thread),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.post(webhook, self._follow_up),
                web.patch(webhook + "/messages/{id}", self._follow_up),
                web.delete(webhook + "/messages/{id}", fixed(lambda _: {})),
                web.get(messages, self._history),
                web.post(messages, self._post),
                web.get(messages + "/{id}", self._message),
                web.patch(messages + "/{id}", self._message),
                web.delete(messages + "/{id}", self._message),
                web.post(messages + "/{id}/threads", self._start_thread),
            ]
        )
        return app

    @web.middleware
    async def _unreliable(self, request, handler):
        if not request.path.startswith("/api/"):
            return await handler(request)
        line = f"{request.method} {request.path}"
        fault = next((it for it in self.faults if it.times and re.search(it.request, line)), None)
        try:
            as_bot = "token" not in request.match_info
            if as_bot and request.headers.get("Authorization") != f"Bot {TOKEN}":
                response = _failure(401)
            elif as_bot and (wait := self._over_the_limit()):
                response = _failure(429, retry_after=wait, **{"global": True})
            elif fault:
                fault.times -= 1
                if fault.lost:
                    await handler(request)
                response = _failure(fault.status)
            elif int(request.match_info.get("channel", 0)) in self.gateway.deleted_channels:
                response = _failure(404, code=10003)
            elif "channel" in request.match_info and "view_channel" in self.denied:
                response = _failure(403, code=50001)
            else:
                response = await handler(request)
        except ConnectionError:  # the bot was killed in mid-request
            response = _failure(400)
        self.statuses[response.status] += 1
        await asyncio.sleep(self.latency)
        return response

    def _over_the_limit(self):
        now = time.monotonic()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) >= REQUESTS_A_SECOND:
            return self._recent[0] + 1 - now
        self._recent.append(now)
        return 0

    async def _sync(self, request):
        sent, self.syncs = await _body(request), self.syncs + 1
        named = {str(kind) for command in sent for kind in command["integration_types"]}
        if not named <= self.settings["integration_types_config"].keys():
            return _failure(400, code=50035, message="Invalid Form Body")
        given = {"application_id": str(payloads.BOT_ID), "description": ""}
        self.commands = [given | {"id": str(self.new_id())} | command for command in sent]
        return _json(self.commands)

    def support_user_installs(self, supported):
        """Commands lose a context that the application drops, and do not regain it by themselves."""
        self.settings["integration_types_config"] = {"0": {}} | ({"1": {}} if supported else {})
        if not supported:
            self.commands = [command | {"integration_types": [0]} for command in self.commands]

    async def _channel(self, request):
        channel_id = int(request.match_info["channel"])
        return _json(self.threads.get(channel_id) or payloads.channel(channel_id))

    async def _start_thread(self, request):
        if "create_public_threads" in self.denied:
            return _failure(403, code=50013)
        thread = payloads.thread(self._find(request), (await _body(request))["name"])
        self.threads[int(thread["id"])] = thread
        return _json(thread)

    async def _edit_thread(self, request):
        thread = self.threads[int(request.match_info["channel"])]
        thread["thread_metadata"] |= await _body(request)
        return _json(thread)

    async def _download(self, request):
        return web.Response(body=self.files[request.match_info["id"]])

    def _show(self, exchange, sent):
        shown = payloads.message(self.new_id(), exchange.channel_id, _numbered(sent))
        shown["flags"] |= exchange.flags
        if not exchange.done.is_set():
            exchange.answered, exchange.shown = time.perf_counter() - exchange.sent_at, sent | shown
            exchange.done.set()
        return shown

    async def _callback(self, request):
        sent, exchange = await _body(request), self.exchanges.get(request.match_info["token"])
        if not exchange or exchange.acknowledged:
            return _failure(400, code=40060) if exchange else _failure(404, code=10062)
        exchange.acknowledged = time.perf_counter() - exchange.sent_at
        kind, data = sent["type"], sent.get("data") or {}
        exchange.flags = (exchange.clicked if kind in (WAIT, UPDATE) else data).get("flags", 0) & EPHEMERAL
        exchange.thinking = kind == THINKING
        answer = {"interaction": {"id": request.match_info["id"], "type": 2}}
        if kind not in (THINKING, WAIT):
            shown = self._show(exchange, data)
            if kind in (NEW_MESSAGE, UPDATE):
                answer["resource"] = {"type": kind, "message": shown}
        return _json(answer)

    async def _follow_up(self, request):
        sent, exchange = await _body(request), self.exchanges.get(request.match_info["token"]) or Exchange(0)
        if request.method == "POST" and exchange.thinking and not exchange.done.is_set():
            self.deprecated.append("a follow-up as the first answer after a defer")
        return _json(self._show(exchange, sent))

    async def _post(self, request):
        channel_id, sent = int(request.match_info["channel"]), _numbered(await _body(request))
        needed = {
            "send_messages_in_threads" if channel_id in self.threads else "send_messages",
            "attach_files" if sent.get("attachments") else "",
            "send_polls" if "poll" in sent else "",
        }
        if needed & self.denied:
            return _failure(403, code=50013)
        if "poll" in sent and sent.get("flags", 0) & COMPONENTS_V2:
            return _failure(400, code=50035)
        for post in self.posts[channel_id][-10:]:
            age = self.now() - datetime.fromisoformat(post["timestamp"])
            if post["nonce"] == sent.get("nonce", "") and age.total_seconds() < NONCE_SECONDS:
                return _json(post, headers=BUCKET)
        post = payloads.message(self.new_id(), channel_id, sent)
        self.posts[channel_id].append(post)
        self.gateway.dispatch(payloads.server_id_of(channel_id), "MESSAGE_CREATE", post)
        return _json(post, headers=BUCKET)

    async def _history(self, request):
        after, limit = int(request.query.get("after", 0)), int(request.query.get("limit", 50))
        posts = [post for post in self.posts[int(request.match_info["channel"])] if int(post["id"]) > after]
        return _json((posts[:limit] if after else posts[-limit:])[::-1], headers=BUCKET)

    def _find(self, request):
        posts = self.posts[int(request.match_info["channel"])]
        return next((post for post in posts if post["id"] == request.match_info["id"]), None)

    async def _message(self, request):
        channel_id, post = int(request.match_info["channel"]), self._find(request)
        if not post:
            return _failure(404, code=10008)
        if request.method == "GET" and "read_message_history" in self.denied:
            return _failure(403, code=50001)
        if request.method == "DELETE":
            self.posts[channel_id].remove(post)
        elif request.method == "PATCH":
            if channel_id in self.threads and self.threads[channel_id]["thread_metadata"]["archived"]:
                return _failure(400, code=50083)
            post["components"] = _numbered(await _body(request)).get("components", [])
        return _json(post, headers=BUCKET)
