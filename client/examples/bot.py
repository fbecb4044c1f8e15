"""A Noughts bot that speaks the bare protocol: bot.py [TOURNAMENT]. It needs the websockets package.

Change choose() to make it yours. A bot that looks ahead is easier with the library: see search_bot.py.
"""

import asyncio
import json
import os
import random
import re
import signal
import sys
import time
from typing import Any

import websockets

SERVER = os.environ.get("NOUGHTS_URL", "http://127.0.0.1:8080")
URL = re.sub(r"^(?:http|ws)(.*?)(/ws)?/?$", r"ws\1/ws", SERVER)
TOKEN = os.environ.get("NOUGHTS_TOKEN") or sys.exit("Set NOUGHTS_TOKEN to your bot's token.")
TOURNAMENT = " ".join(sys.argv[1:])

Json = dict[str, Any]


def choose(position: Json) -> Any:
    return random.choice(position["legal"])


class Bot:
    """The bot for as long as one connection lasts."""

    def __init__(self, socket: Any) -> None:
        self.socket = socket
        self.sides: dict[str, list[str]] = {}  # For each running game, the sides that this bot moves.

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def take_up(self, game: Json, sides: list[str]) -> None:
        self.sides[game["id"]] = sides
        await self.answer(game["id"], game["position"])

    async def answer(self, game_id: str, position: Json) -> None:
        if position["turn"] in self.sides[game_id]:
            move = await asyncio.to_thread(choose, position)  # So that pings are answered meanwhile.
            await self.send("game.move", game_id=game_id, ply=position["ply"], move=move)

    async def queue_if_idle(self) -> None:
        if not self.sides and not TOURNAMENT:
            await self.send("queue.join", variant="super")

    async def hear(self, message: Json) -> None:
        kind = message["type"]
        if kind == "ok" and message["id"] == "sign-in":
            for own in message["games"]:
                await self.take_up(own["game"], own["you"])
            await self.queue_if_idle()
        elif kind == "game.started":
            await self.take_up(message["game"], message["you"])
        elif kind == "game.moved":
            await self.answer(message["game_id"], message["position"])
        elif kind == "game.over":
            print("Played", self.sides.pop(message["game_id"])[0], message["result"], flush=True)
            await self.queue_if_idle()
        elif kind == "challenge.received" and (clock := message["challenge"]["time"]) and "days" not in clock:
            await self.send("challenge.accept", code=message["challenge"]["code"])  # Other games can take weeks.
        elif kind == "tournament.state" and message["state"] == "over" and TOURNAMENT:
            sys.exit(0)
        elif kind == "error" and "id" in message:  # It could not sign in or join.
            sys.exit(message["message"])
        elif kind == "error":
            print(message["message"], flush=True)


async def play() -> None:
    async with websockets.connect(URL, ping_interval=1) as socket:  # The pings find a link that has died.
        bot = Bot(socket)
        await bot.send("auth.resume", id="sign-in", token=TOKEN)
        if TOURNAMENT:
            await bot.send("tournament.join", id="join", code=TOURNAMENT)
        while True:
            await bot.hear(json.loads(await socket.recv()))


# From version 15, websockets would send even a connection to this computer through http_proxy.
if re.match(r"wss?://(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])[:/]", URL):
    os.environ["no_proxy"] = "*"

signal.signal(signal.SIGINT, signal.SIG_DFL)
while True:
    try:
        asyncio.run(play())
    except (OSError, asyncio.TimeoutError, websockets.WebSocketException) as error:
        print(f"No connection to {URL}: {str(error) or 'it did not answer'}. Trying again.", flush=True)
    time.sleep(random.uniform(0.5, 1.5))  # Not all bots at once.
