"""The server's address, the token and a tournament's code, as people type or save them."""

from __future__ import annotations

import codecs
import os
import re
from pathlib import Path
from urllib.parse import urlsplit


class BotError(Exception):
    """The bot cannot go on. The message says why."""


def socket_url(server: str | None) -> str:
    typed = (server or os.environ.get("NOUGHTS_URL") or "http://127.0.0.1:8080").strip()
    try:
        url = urlsplit(typed)
        is_usable = url.scheme in ("http", "https", "ws", "wss") and url.hostname and url.port != 0
    except ValueError:
        is_usable = False
    if not is_usable or "@" in url.netloc:
        raise BotError("Give the server's address in full, such as https://games.example or http://192.168.1.5:8080.")
    path = re.sub(r"(/ws|/index\.html)?/*$", "", url.path)
    return f"{url.scheme.replace('http', 'ws')}://{url.netloc}{path}/ws"


def read_token(file: str | os.PathLike[str] | None) -> str:
    if file is None:
        token = os.environ.get("NOUGHTS_TOKEN", "").strip()
        if not token:
            raise BotError("Set NOUGHTS_TOKEN to your bot's token. The server's Bots page makes one.")
        return token
    try:
        with Path(file).open("rb") as opened:
            saved = opened.read(4096)
    except OSError as error:
        raise BotError(f"Cannot read the token in {file}: {error.strerror}.") from None
    # Windows PowerShell saves text as UTF-16.
    token = saved.decode("utf-16" if saved.startswith(codecs.BOM_UTF16_LE) else "utf-8-sig", "replace").strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise BotError(f"{file} must hold the bot's token and nothing else.")
    return token


def code_in(typed: str) -> str:
    """A tournament's code in one spelling, from a code or a link."""
    code = re.split("[/?#]", typed.rpartition("/tournament/")[2])[0]
    return re.sub("[^A-Z0-9]", "", code.upper())
