"""A whole Noughts bot: bot.py [TOURNAMENT]. It needs the websockets package. Change choose() to make it yours."""
import asyncio, contextlib, json, os, random, re, signal, sys, time, typing, websockets
URL = re.sub(r"^(?:http|ws)(.*?)(/ws)?/?$", r"ws\1/ws", os.environ.get("NOUGHTS_URL", "http://127.0.0.1:8080"))

def choose(position: dict[str, typing.Any]) -> typing.Any:
    return random.choice(position["legal"])

async def play(tournament: str, sides: dict[str, list[str]]) -> None:  # sides: ours, in each running game.
    async def send(kind: str, **fields: object) -> None:
        await socket.send(json.dumps({"type": kind, **fields}))
    async with websockets.connect(URL, ping_interval=1) as socket:  # The pings find a link that has died.
        await send("auth.resume", id="sign-in", token=os.environ["NOUGHTS_TOKEN"])
        if tournament:
            await send("tournament.join", id="join", code=tournament)
        while message := json.loads(await socket.recv()):
            kind = message["type"]
            new = [message] if kind == "game.started" else message.get("games", [])
            sides.update({own["game"]["id"]: own["you"] for own in new})
            for game in [dict(message, id=message["game_id"])] if kind == "game.moved" else [n["game"] for n in new]:
                if (position := game["position"])["turn"] in sides[game["id"]]:
                    move = await asyncio.to_thread(choose, position)  # So that pings are answered meanwhile.
                    await send("game.move", game_id=game["id"], ply=position["ply"], move=move)
            if tournament and kind == "tournament.state" and message["state"] == "over":
                sys.exit(0)
            elif kind == "challenge.received" and message["challenge"]["time"]:  # Others may never end.
                await send("challenge.accept", code=message["challenge"]["code"])
            elif kind == "game.over":
                print("Played", sides.pop(message["game_id"])[0], message["result"], flush=True)
            elif kind == "error":
                sys.exit(message["message"]) if "id" in message else print(message["message"], flush=True)
            if kind in ("ok", "game.over") and not sides and not tournament:
                await send("queue.join", variant="super")

signal.signal(signal.SIGINT, signal.SIG_DFL)
while True:
    with contextlib.suppress(OSError, asyncio.TimeoutError, websockets.WebSocketException):
        asyncio.run(play(" ".join(sys.argv[1:]), {}))
    print("No connection to", URL, "- trying again.", flush=True)
    time.sleep(random.uniform(0.5, 1.5))  # Not all bots at once.
