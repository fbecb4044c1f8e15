"""A bot's part in a tournament. Its games arrive as any others do."""

from __future__ import annotations

from ._link import Link, Message, Refused, log
from ._settings import BotError, code_in


class Tournament:
    def __init__(self, link: Link, typed: str) -> None:
        self.is_over = False
        self._link = link
        self._code = code_in(typed)
        self._must_join = False

    def hear(self, event: Message) -> None:
        kind = event["type"]
        if kind == "link.up":
            self._must_join = True
        elif kind == "tournament.state" and code_in(event["code"]) == self._code:
            self._must_join |= event["state"] == "over"
        elif kind == "tournament.entry" and code_in(event["code"]) == self._code:
            status = (event.get("entry") or {}).get("status", "withdrawn")
            if status in ("withdrawn", "removed"):
                raise BotError(f"The bot was {status} from the tournament.")
            # An idle bot is not paired until it joins again. One that is out of a knockout has finished.
            self._must_join |= status in ("idle", "out")

    def attend(self) -> bool:
        """Joins, which is harmless for a bot that is in, and learns whether it is over. False if there is no need."""
        if not self._must_join or self.is_over:
            return False
        refusal = None
        try:
            self._link.ask("tournament.join", code=self._code)
        except Refused as error:
            refusal = error
        # A full tournament stays full.
        if refusal and refusal.is_temporary and refusal.code != "too_many":
            raise refusal
        shown = self._link.ask("tournament.get", code=self._code, limit=1)
        tournament, entry = shown["tournament"], shown.get("entry")
        self._must_join = False
        if tournament["state"] == "over" and entry and entry["status"] != "removed":
            self.is_over = True
            merit = "strength" if "strength" in entry else "score"
            place = f"Place {entry['rank']} of {tournament['players']}, with a {merit} of {entry[merit]}"
            log.info("%s is over. %s.", tournament["name"], place)
        elif entry and entry["status"] == "out":
            self.is_over = True
            log.info("The bot is out of %s, which goes on without it.", tournament["name"])
        elif refusal:
            raise BotError(str(refusal))
        else:
            log.info("Joined %s, which is %s.", tournament["name"], tournament["state"])
        return True
