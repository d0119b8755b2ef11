"""A club's standings. Each hand and result is added once, in the commit that files its line."""

import json
from collections.abc import Callable, Iterator
from typing import TypeVar

from pydantic import Field

from felt_room.accounts.results import Finish
from felt_room.club.model import Club, club_key
from felt_room.core.store import ABSENT, Item, Key, Put
from felt_room.protocol.clubs import SessionHand
from felt_room.records.archive import Archived
from felt_room.store.stored import Part, Stored

SCORE, SESSION, LINE = "score#", "session#", "line#"
ALL_TIME = 0


class Figures(Part):
    net: int = 0
    hands: int = 0
    sessions: int = 0
    tournaments: int = 0
    wins: int = 0
    points: int = 0
    tournament_net: int = 0


class Score(Stored):
    """One member's, in one season or for all time."""

    name: str = ""
    total: Figures = Field(default_factory=Figures)
    games: dict[str, Figures] = Field(default_factory=dict)

    def parts(self, game: str) -> tuple[Figures, Figures]:
        return self.total, self.games.setdefault(game, Figures())


class Sitter(Part):
    name: str
    games: dict[str, tuple[int, int]] = Field(default_factory=dict)  # Net and hands.
    place: int | None = None
    points: int = 0


class SessionSheet(Stored):
    name: str | None = None
    tournament: str | None = None
    opened_at: int = 0
    ended_at: int = 0
    games: dict[str, int] = Field(default_factory=dict)  # Hands of each.
    players: dict[str, Sitter] = Field(default_factory=dict)


Kept = TypeVar("Kept", Score, SessionSheet)


class Tally:
    """Works on what `read` gives: the store's items, or none, to build them all afresh."""

    def __init__(self, club: Club, read: Callable[[Key], Item | None]) -> None:
        self._club, self._read = club, read
        self._items: dict[Key, Score | SessionSheet] = {}
        self._lines: dict[Key, str] = {}

    def add_hand(self, found: Archived) -> None:
        record, at = found["record"], found["club"]
        season = self._club.season_at(record["ended_at"])
        session = session_id(season, at["opened_at"], at["table"])
        game, hands = "random" if record["wheel"] else record["game"], int(not record["payout"])
        nets = {player["name"]: player["net"] for player in record["players"]}
        line: SessionHand = {
            "id": record["id"],
            "game": game,
            "ended_at": record["ended_at"],
            "nets": nets,
        }
        if record["void"] or not self._file(
            f"{session}#{record['sequence']:012}", json.dumps(line)
        ):
            return
        sheet = self._load(SessionSheet, SESSION + session)
        sheet.opened_at, sheet.games[game] = at["opened_at"], sheet.games.get(game, 0) + hands
        if record["ended_at"] >= sheet.ended_at:  # Hands may be settled out of order.
            sheet.name, sheet.ended_at = at["name"], record["ended_at"]
        seats = {player["seat"]: player for player in record["players"]}
        for person in found["people"]:
            name, net = seats[person["seat"]]["name"], seats[person["seat"]]["net"]
            sitter = sheet.players.setdefault(person["account"], Sitter(name=name))
            sitter.name = min(sitter.name, name)  # If renamed, the same in whatever order.
            for score in self._scores(season, person["account"], name):
                is_new = (not sitter.games, game not in sitter.games)
                for figures, is_first in zip(score.parts(game), is_new, strict=True):
                    figures.net += net
                    figures.hands += hands
                    figures.sessions += is_first
            before = sitter.games.get(game, (0, 0))
            sitter.games[game] = before[0] + net, before[1] + hands

    def add_finish(self, finish: Finish) -> None:
        season = self._club.season_at(finish.started_at)
        session = session_id(season, finish.started_at, finish.tournament)
        if not self._file(f"{session}@{finish.account}", "{}"):
            return
        sheet = self._load(SessionSheet, SESSION + session)
        sheet.name, sheet.tournament, sheet.games = (
            finish.title,
            finish.tournament,
            {finish.game: 0},
        )
        sheet.opened_at = sheet.ended_at = finish.started_at
        sheet.players[finish.account] = Sitter(
            name=finish.name,
            games={finish.game: (finish.net, 0)},
            place=finish.place,
            points=finish.points,
        )
        for score in self._scores(season, finish.account, finish.name):
            for figures in score.parts(finish.game):
                figures.tournaments += 1
                figures.wins += finish.place == 1
                figures.points += finish.points
                figures.tournament_net += finish.net

    def writes(self) -> list[Put]:
        """The lines come first."""
        lines = [Put(key, body, ABSENT) for key, body in self._lines.items()]
        return lines + [Put(key, item.body(), item.read_at) for key, item in self._items.items()]

    def _file(self, name: str, body: str) -> bool:
        key = club_key(self._club.id, LINE + name)
        if is_new := key not in self._lines and self._read(key) is None:
            self._lines[key] = body
        return is_new

    def _scores(self, season: int, account: str, name: str) -> Iterator[Score]:
        for number in (ALL_TIME, season):
            score = self._load(Score, score_prefix(number) + account)
            score.name = min(score.name or name, name)  # The same, in whatever order they come.
            yield score

    def _load(self, kind: type[Kept], sort: str) -> Kept:
        key = club_key(self._club.id, sort)
        if not isinstance(held := self._items.get(key), kind):
            item = self._read(key)
            held = self._items[key] = kind.from_item(item) if item else kind()
        return held


def score_prefix(season: int) -> str:
    return f"{SCORE}{season:04}#"


def session_id(season: int, opened_at: int, name: str) -> str:
    return f"{season:04}-{opened_at:013}-{name}"
