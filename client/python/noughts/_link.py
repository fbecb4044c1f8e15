"""The connection. It lives on a thread of its own, so that it answers pings and reconnects while the bot thinks."""

from __future__ import annotations

import asyncio
import contextlib
import ipaddress
import itertools
import json
import logging
import queue
import random
import socket
import threading
import time
from collections import deque
from typing import Any
from urllib.parse import urlsplit

import websockets
from websockets.exceptions import ConnectionClosed, WebSocketException

from ._settings import BotError

Message = dict[str, Any]

log = logging.getLogger("noughts")

_FIRST_RETRY, _LONGEST_RETRY = 0.25, 1.5
_LONGEST_WAIT = 0.5  # On Windows, Ctrl-C is noticed only between waits.
_ABOUT_A_WRONG_TOKEN = "Copy it again, or get a new one under Your bots on your profile."


class Refused(Exception):
    """The server's error in answer to a request."""

    def __init__(self, error: Message) -> None:
        super().__init__(error["message"])
        self.code: str = error["code"]
        self.key: str = error.get("key", "")
        self.arguments: dict[str, str | int] = error.get("arguments", {})
        self.is_temporary = self.code in ("rate_limited", "too_many", "unavailable")
        self.wait: float = (error.get("retry_after_ms") or 2000) / 1000


class Lost(Exception):
    """The connection ended before the answer came."""


class Link:
    """Gives the server's events, each with the time `at` which it came, and two of its own: `link.up`, which has the
    fields of a sign-in, and `link.down`. Its methods raise BotError once there is no point in connecting again."""

    def __init__(self, url: str, token: str) -> None:
        self._url = url
        self._token = token
        self._ids = itertools.count(1)
        self._inbox: queue.SimpleQueue[Message | Exception] = queue.SimpleQueue()
        self._put_aside: deque[Message] = deque()
        self._socket: Any = None
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._stay_connected())
        self._thread = threading.Thread(target=self._loop.run_forever, name="noughts", daemon=True)
        self._thread.start()

    def close(self) -> None:
        async def end() -> None:
            self._task.cancel()
            await asyncio.wait([self._task])

        asyncio.run_coroutine_threadsafe(end(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def next_event(self, *, wait: bool) -> Message | None:
        """With `wait`, it waits a moment for one."""
        return self._put_aside.popleft() if self._put_aside else self._take(wait)

    def tell(self, kind: str, **fields: object) -> bool:
        """Sends a request if there is a connection. Only an error answers it, as an event."""
        text = json.dumps({"type": kind, **fields})
        # Waiting lets the other thread send at once, which it could not while the next search held the interpreter.
        return asyncio.run_coroutine_threadsafe(self._send(text), self._loop).result()

    def ask(self, kind: str, **fields: object) -> Message:
        """The reply, once any events that the request caused have come too. Raises Refused or Lost."""
        request, ping = next(self._ids), next(self._ids)
        if not (self.tell(kind, id=request, **fields) and self.tell("ping", id=ping)):
            raise Lost
        replies: dict[int, Message] = {}
        while ping not in replies:
            if not (message := self._take(wait=True)):
                continue
            if message.get("id") is not None:
                replies[message["id"]] = message
                continue
            self._put_aside.append(message)
            if message["type"] == "link.down":
                raise Lost
        if request not in replies:
            raise Lost
        if replies[request]["type"] == "error":
            raise Refused(replies[request])
        return replies[request]

    def _take(self, wait: bool) -> Message | None:
        try:
            message = self._inbox.get(wait, _LONGEST_WAIT)
        except queue.Empty:
            return None
        if isinstance(message, Exception):
            raise message
        return message

    # The rest runs on the connection's thread.

    async def _send(self, text: str) -> bool:
        with contextlib.suppress(ConnectionClosed):
            if self._socket:
                await self._socket.send(text)
                return True
        return False

    async def _stay_connected(self) -> None:
        was_reached, retry, last_trouble = False, _FIRST_RETRY, ""
        while True:
            wait = 0.0
            try:
                await self._listen()
            except Refused as refusal:
                if not refusal.is_temporary:
                    advice = _ABOUT_A_WRONG_TOKEN if refusal.code == "bad_credentials" else refusal
                    return self._inbox.put(BotError(f"The server refused the token. {advice}"))
                was_reached, wait, trouble = True, refusal.wait, str(refusal)
            except (OSError, EOFError, ImportError, asyncio.TimeoutError, WebSocketException) as error:
                trouble = f"No connection to {self._url}: {str(error) or 'it did not answer'}."
            except Exception as error:
                return self._inbox.put(error)
            if self._socket:
                self._socket = None
                self._inbox.put({"type": "link.down"})
                was_reached, retry, last_trouble, trouble = True, _FIRST_RETRY, "", "Lost the connection."
            if not was_reached:
                return self._inbox.put(BotError(trouble))
            if trouble != last_trouble:
                log.warning("%s Trying again.", last_trouble := trouble)
            await asyncio.sleep(wait + retry * random.SystemRandom().uniform(0.5, 1))  # Leaves the bot's seed alone.
            retry = min(2 * retry, _LONGEST_RETRY)

    async def _listen(self) -> None:
        """Signs in, and passes messages on until an exception ends the connection."""
        options = {"ping_interval": 2, "ping_timeout": 30, "close_timeout": 1, "max_size": 8 << 20, "compression": None}
        async with websockets.connect(self._url, **options, **_without_proxy(self._url)) as connection:
            await connection.send(json.dumps({"type": "auth.resume", "id": 0, "token": self._token}))
            while True:
                message = json.loads(await connection.recv())
                message["at"] = time.monotonic()
                if message["type"] == "auth.signed_out":
                    raise BotError("The bot was signed out: its token may have been replaced.")
                if message.get("id") == 0:
                    if message["type"] == "error":
                        raise Refused(message)
                    self._socket = connection
                    message.update(type="link.up", id=None)
                self._inbox.put(message)


def _without_proxy(url: str) -> dict[str, object]:
    """From version 15, websockets sends even loopback to `http_proxy`. No version does if it is given a socket."""
    parts = urlsplit(url)
    host, is_secure = parts.hostname or "", parts.scheme == "wss"
    try:
        address = ipaddress.ip_address(host)
        is_local = address.is_loopback or address.is_unspecified
    except ValueError:
        is_local = host == "localhost"
    if not is_local:
        return {}
    opened = socket.create_connection((host, parts.port or (443 if is_secure else 80)), timeout=10)
    return {"sock": opened, "server_hostname": host} if is_secure else {"sock": opened}
