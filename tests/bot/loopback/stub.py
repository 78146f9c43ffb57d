"""Enough of Discord's HTTP interface and gateway, on 127.0.0.1, for discord.py's own client to run the bot."""

import asyncio
import json
import re
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count

from aiohttp import web

from tests.bot.limits import MEBIBYTE, breaches
from tests.bot.loopback import payloads

TOKEN = "the-secret-token"
HELLO, HEARTBEAT, HEARTBEAT_ACK, IDENTIFY, DISPATCH = 10, 1, 11, 2, 0


@dataclass
class Trouble:
    """An error in place of the answer to the next requests that match."""

    request: str
    status: int
    body: dict | str = field(default_factory=dict)
    times: int = 1
    after_acting: bool = False


@dataclass
class Exchange:
    """An interaction, and what has come of it."""

    id: int
    channel_id: int
    sent: float = field(default_factory=time.monotonic)
    acknowledged: float | None = None
    replies: asyncio.Queue = field(default_factory=asyncio.Queue)


class Stub:
    def __init__(self, round_trip=0):
        self.round_trip = round_trip
        self.address = None
        self.shards = 1
        self.gateways = {}
        self.connected = asyncio.Event()
        self.troubles, self.breaches = [], []
        self.requests = []
        """When each came, and its method and path. Those of interactions are left out."""
        self.channels = defaultdict(dict)
        self.commands = []
        self.synced = asyncio.Event()
        self.exchanges = {}
        self.repeats = 0
        self._by_nonce = {}
        self._ids = count(10**6)

    @asynccontextmanager
    async def serving(self):
        application = web.Application(client_max_size=30 * MEBIBYTE)
        application.add_routes([web.get("/", self._gateway), web.route("*", "/api/v10{path:.*}", self._request)])
        runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{runner.addresses[0][1]}"
        try:
            yield self
        finally:
            await runner.cleanup()

    async def interact(self, place, user_id, details):
        exchange = Exchange(next(self._ids), place.channel_id)
        self.exchanges[exchange.id] = exchange
        await self._dispatch(
            self.gateways[0], "INTERACTION_CREATE", payloads.interaction(exchange.id, place, user_id, details)
        )
        return exchange

    def accounts(self, channel_id):
        """The log as a channel shows it: its messages, and the running turn at the foot of its notice."""
        told = (
            message["content"].partition("\n\n")[2] if message["components"] else message["content"]
            for message in self.channels[channel_id].values()
        )
        return list(filter(None, told))

    def texts(self, channel_id):
        return [message["content"] for message in self.channels[channel_id].values()]

    async def _dispatch(self, gateway, event, details):
        await gateway.send_json({"op": DISPATCH, "t": event, "s": next(self._ids), "d": details})

    async def _gateway(self, request):
        gateway = web.WebSocketResponse()
        await gateway.prepare(request)
        await gateway.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})

        async for frame in gateway:
            event = frame.json()
            if event["op"] == HEARTBEAT:
                await gateway.send_json({"op": HEARTBEAT_ACK})
            elif event["op"] == IDENTIFY:
                shard = event["d"]["shard"]
                self.gateways[shard[0]] = gateway
                await self._dispatch(gateway, "READY", payloads.ready(f"ws://{self.address}/", shard))
                self.connected.set()

        return gateway

    async def _request(self, request):
        await asyncio.sleep(self.round_trip / 2)
        response = await self._respond(request)
        await asyncio.sleep(self.round_trip / 2)
        return response

    async def _respond(self, request):
        method, path = request.method, request.match_info["path"]
        try:
            body, sizes = await _read(request)
        except ConnectionError:
            return web.Response(status=400)

        self.breaches += breaches(method, path, body, sizes)
        if not path.startswith(("/interactions", "/webhooks")):
            self.requests.append((time.monotonic(), f"{method} {path}"))
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return _response(401, {"code": 0})

        trouble = next(
            (each for each in self.troubles if each.times and re.match(each.request, f"{method} {path}")), None
        )
        if trouble is None:
            return _response(*self._act(method, path, body))

        trouble.times -= 1
        if trouble.after_acting:
            self._act(method, path, body)
        return _response(trouble.status, trouble.body)

    def _act(self, method, path, body):
        match method, [int(part) if part.isdigit() else part for part in path.split("/")[1:]]:
            case "GET", ["users", "@me"]:
                return 200, payloads.BOT
            case "GET", ["oauth2", "applications", "@me"]:
                return 200, payloads.APPLICATION
            case "GET", ["gateway", "bot"]:
                return 200, {"url": f"ws://{self.address}/", "shards": self.shards, "session_start_limit": {}}
            case "GET", ["applications", _, "commands"]:
                return 200, self.commands
            case "PUT", ["applications", _, "commands"]:
                self.commands = body
                self.synced.set()
                return 200, []
            case "GET", ["channels", channel_id]:
                return 200, {"id": str(channel_id)}
            case "GET", ["guilds", _, "members", user_id]:
                return 200, payloads.member(user_id)
            case "POST", ["users", "@me", "channels"]:
                return 200, payloads.direct_channel(int(body["recipient_id"]))
            case "POST", ["channels", channel_id, "messages"]:
                return 200, self._post(channel_id, body)
            case _, ["channels", channel_id, "messages", message_id]:
                return self._change(method, self.channels[channel_id], message_id, body)
            case "POST", ["interactions", number, _, "callback"]:
                return self._acknowledge(self.exchanges[number], body)
            case _, ["webhooks", _, token, *_]:
                return 200, self._reply(self.exchanges[int(token.removeprefix(payloads.INTERACTION_TOKEN))], body)

        raise NotImplementedError(f"{method} {path}")

    def _post(self, channel_id, body):
        """A nonce never runs out here, so no test may keep the bot down for minutes."""
        if body["enforce_nonce"] and body["nonce"] in self._by_nonce:
            self.repeats += 1
            return self._by_nonce[body["nonce"]]

        number = next(self._ids)
        self.channels[channel_id][number] = self._by_nonce[body["nonce"]] = payloads.message(number, channel_id, body)
        return self.channels[channel_id][number]

    def _change(self, method, messages, number, body):
        if number not in messages:
            return 404, {"code": 10008}

        if method == "DELETE":
            return 200, messages.pop(number)

        messages[number]["content"] = body["content"]
        return 200, messages[number]

    def _acknowledge(self, exchange, body):
        if exchange.acknowledged:
            return 400, {"code": 40060}

        exchange.acknowledged = time.monotonic()
        if {"content", "choices"} & (body.get("data") or {}).keys():
            self._reply(exchange, body["data"])
        return 200, {"interaction": {"id": exchange.id}}

    def _reply(self, exchange, body):
        message = payloads.message(next(self._ids), exchange.channel_id, body | {"flags": payloads.EPHEMERAL})
        exchange.replies.put_nowait(message)
        return message


async def _read(request):
    if request.content_type != "multipart/form-data":
        return await request.json() if request.can_read_body else None, []

    parts = {part.name: await part.read() async for part in await request.multipart()}
    return json.loads(parts.pop("payload_json")), list(map(len, parts.values()))


def _response(status, body):
    """discord.py tells Discord's 429 from Cloudflare's by `Via`, and wants no charset beside the type."""
    if isinstance(body, str):
        return web.Response(status=status, text=body)

    return web.Response(
        status=status, body=json.dumps(body).encode(), content_type="application/json", headers={"Via": "1.1 google"}
    )
