"""A whole Noughts bot. It needs the websockets package. Change choose() to make it yours."""
import asyncio, json, os, random, re, signal, typing, websockets
URL = re.sub(r"^(?:http|ws)(.*?)(/ws)?/?$", r"ws\1/ws", os.environ.get("NOUGHTS_URL", "http://127.0.0.1:8080"))

def choose(position: dict[str, typing.Any]) -> typing.Any:
    return random.choice(position["legal"])

async def main() -> None:
    async def send(kind: str, **fields: object) -> None:
        await socket.send(json.dumps({"type": kind, **fields}))

    async def answer(game_id: str, position: dict[str, typing.Any]) -> None:
        if position["turn"] in sides[game_id]:
            await send("game.move", game_id=game_id, ply=position["ply"], move=choose(position))

    sides: dict[str, list[str]] = {}  # For each running game, the sides that this bot moves.
    async with websockets.connect(URL) as socket:
        await send("auth.resume", id="sign-in", token=os.environ["NOUGHTS_TOKEN"])
        async for text in socket:
            message = json.loads(text)
            kind = message["type"]
            for own in [message] if kind == "game.started" else message.get("games", []):
                sides[own["game"]["id"]] = own["you"]
                await answer(own["game"]["id"], own["game"]["position"])
            if kind == "game.moved":
                await answer(message["game_id"], message["position"])
            elif kind == "challenge.received" and message["challenge"]["time"]:  # Others may never end.
                await send("challenge.accept", code=message["challenge"]["code"])
            elif kind == "game.over":
                print("Played", sides.pop(message["game_id"])[0], message["result"], flush=True)
            elif kind == "error":
                print(message["message"], flush=True)
                if message.get("id") == "sign-in":
                    raise SystemExit(1)
            if kind in ("ok", "game.over") and not sides:
                await send("queue.join", variant="super")

signal.signal(signal.SIGINT, signal.SIG_DFL)
asyncio.run(main())
