"""A club's standings, and the public leaderboards."""

import csv
import io
import json
from collections import Counter

import pytest

from felt_engine.games import OFFERS
from felt_room.club.model import Member, club_key, find_club
from felt_room.club.scores import LINE, SCORE, SESSION, Figures, Score, Tally, score_prefix
from felt_room.core.store import MAX_WRITES, Delete, Put
from felt_room.operator import moderating, standings
from felt_room.operator.log import Operator
from felt_room.services import scoring, settling
from tests.support.clubs import Circle
from tests.support.players import PASSWORD
from tests.support.records import all_records, close_table
from tests.support.tournaments import Event
from tests.support.world import Refused, due, finish, next_hand


def cup(club, people):
    event = Event(club.world, club.owner, club=club.id, entrants=len(people))
    for person in people:
        event.register(person)
    event.wait(11)
    for loser in people[:0:-1]:
        event.until_dealt(1)
        event.knock_out(1, [loser], people[0])
    event.play_out()
    return event


def test_all_eleven_games_count_as_their_ledgers_do_and_open_to_their_hands(world):
    club, total = Circle(world, 3, is_vip=True), Counter()
    for game in OFFERS:
        ledger = club.evening(club.people, game, hands=1 if game == "nominations" else 2)
        assert club.standings("net", "sessions", game=game) == {
            n: (net, 1) for n, net in ledger.items()
        }
        total.update(ledger)
    assert club.standings("net", "hands", "sessions") == {
        n: (net, club.dealt[n], 11) for n, net in total.items()
    }
    sessions = club.get("/sessions")["sessions"]
    assert [session["games"] for session in sessions] == [[game] for game in list(OFFERS)[::-1]]
    for session in sessions:
        nets = Counter()
        for hand in club.get(f"/sessions/{session['id']}")["hands"]:
            assert hand["nets"] == {
                p["name"]: p["net"] for p in world.record(hand["id"])["players"]
            }
            nets.update(hand["nets"])
        assert {player["name"]: player["net"] for player in session["players"]} == nets
    assert len(club.get("/sessions", game="big2")["sessions"]) == 1


def test_seasons_tournaments_and_those_who_have_left(world):
    club = Circle(world, 4, names=["Ann", "Bob", "Cat", "Dev"])
    first = club.evening(club.people[:3])
    club.act("new_season", "Spring")
    club.dealt.clear()
    world.sleep(1)
    assert set(club.standings("net", "hands").values()) == {(0, 0)}
    second, event = club.evening(club.people[1:]), cup(club, club.people)
    club.act("leave", by=club.people[2])
    both = {
        name: (first.get(name, 0) + second.get(name, 0),) for name in ("Ann", "Bob", "Cat", "Dev")
    }
    assert club.standings("net", season="all") == both
    assert club.standings("net", season="1") == {n: (first.get(n, 0),) for n in both}
    assert club.standings("points", "wins", "tournament_net", "is_member", "hands") == {
        "Ann": (20, 1, 300, True, 0),
        "Bob": (14, 0, -100, True, club.dealt["Bob"]),
        "Cat": (12, 0, -100, False, club.dealt["Cat"]),
        "Dev": (10, 0, -100, True, club.dealt["Dev"]),
    }
    assert [season["name"] for season in club.get()["seasons"]] == ["Season 1", "Spring"]
    assert [each["tournament"] for each in club.get("/sessions")["sessions"]] == [event.id, None]
    assert club.owner.http("GET", "/api/me/data")["clubs"][0]["points"] == 20
    with pytest.raises(Refused, match="bad_request: season"):
        club.get(season="3")


def test_nothing_counts_twice_and_all_can_be_rebuilt_from_the_records(world):
    club = Circle(world, 3)
    club.evening(club.people)
    event, operator = cup(club, club.people), Operator(world.room, "op")
    before = club.get(), club.get("/sessions")
    for record in all_records(world):
        settling.settle(world.room, record["id"])
    scoring.score_tournament(world.room, event.id)
    assert (club.get(), club.get("/sessions")) == before
    assert list(standings.rebuild(operator).values()) == [0]

    items = [i for i in world.store.scan("club#") if i.key.sort.startswith((LINE, SCORE, SESSION))]
    stray = Put(
        club_key(club.id, score_prefix(1) + "nobody"), '{"name":"X","total":{"net":5}}', None
    )
    world.store.commit(
        [*(Delete(item.key) for item in items[::2]), Put(items[1].key, "{", None), stray]
    )
    assert list(standings.rebuild(operator, "Friday Club").values()) == [len(items[::2]) + 2]
    assert (club.get(), club.get("/sessions")) == before


@pytest.mark.parametrize("new_name", ["Abe", "Zoe"])
def test_a_session_with_a_renamed_player_is_the_same_in_any_order(world, new_name):
    club = Circle(world, 3, names=["Bob", "Ann", "Cat"])
    table, bob, operator = club.sit(club.people), club.people[0], Operator(world.room, "op")
    finish(club.people)
    moderating.rename(operator, bob.id, new_name)
    bob.ask("leave")
    bob.join(table)
    for _ in range(3):
        next_hand(club.people)
        finish(club.people)
    hands = [json.loads(item.body) for item in world.store.scan("hand#")]
    hands.sort(key=lambda found: found["record"]["sequence"])
    names = [{player["name"] for player in found["record"]["players"]} for found in hands]
    assert "Bob" in names[0]
    assert new_name in names[-1]

    def tallied(in_order):
        tally = Tally(find_club(world.store, club.id), lambda _: None)
        for found in in_order:
            tally.add_hand(found)
        return {put.key: json.loads(put.body) for put in tally.writes()}

    assert tallied(hands) == tallied(reversed(hands))
    assert list(standings.rebuild(operator).values()) == [0]


def test_the_csv_opens_cleanly_and_a_formula_stays_text(world):
    club = Circle(world, 3, names=["=1+1", 'Zoë, "Z"', "007"])
    ledger = club.evening(club.people)
    text = club.file("/standings")
    titles, *rows = csv.reader(
        io.StringIO(text.removeprefix("\ufeff")), quoting=csv.QUOTE_NONNUMERIC
    )
    assert (text[0], titles[:4]) == ("\ufeff", ["name", "net", "hands", "sessions"])
    named = {"=1+1": "'=1+1", "007": "'007"}
    assert {row[0]: row[1] for row in rows} == {named.get(n, n): net for n, net in ledger.items()}


def test_a_club_of_500_with_100000_hands_opens_with_as_few_reads_as_a_new_one(world, monkeypatch):
    def reads(club):
        calls = []
        with monkeypatch.context() as patch:
            for name in ("get", "query", "listed", "scan"):
                real = getattr(world.store, name)
                patch.setattr(
                    world.store, name, lambda *a, r=real, **k: calls.append(a) or r(*a, **k)
                )
            return len(club.get()["standings"]), len(calls)

    new, large = Circle(world), Circle(world)
    stored = find_club(world.store, large.id)
    stored.members |= {f"{n:020x}": Member(name=f"member {n}") for n in range(499)}
    score = Score(name="m", total=Figures(hands=1200), games=dict.fromkeys(OFFERS, Figures(net=5)))
    writes = [
        Put(club_key(large.id, score_prefix(s) + a), score.body(), None)
        for s in (0, 1)
        for a in stored.members
    ]
    writes += [Put(club_key(large.id, f"{LINE}{n:012}"), "{}", None) for n in range(100_000)]
    writes += [Put(club_key(large.id, f"{SESSION}{n:012}"), "{}", None) for n in range(1000)]
    for first in range(0, len(writes), MAX_WRITES):
        world.store.commit(writes[first : first + MAX_WRITES])
    world.store.commit([stored.put()])
    assert (reads(new), reads(large)) == ((1, 5), (500, 5))


def board(world, name="holdem"):
    leaders = world.http("GET", "/api/leaderboards", board=name)["leaders"]
    return [(each["name"], each["score"]) for each in leaders]


def test_the_weeks_leaders_are_those_ahead_at_public_tables_who_choose_to_be_listed(world):
    close_table(private := world.table_of(2, kind="private"))
    people = world.table_of(2)
    (first := due(people)).act("fold")
    (second,) = [person for person in people if person is not first]
    assert (board(world), board(world, "omaha")) == ([(second.name, 5)], [])
    next_hand(people)
    second.act("raise", to=50)
    first.act("fold")
    assert board(world) == [(second.name, 15)]

    second.http("POST", "/api/me/listed", {"listed": False})
    next_hand(people)
    first.act("fold")
    assert board(world) == []
    assert second.http("GET", "/api/leaderboards")["you"] == {"score": 20, "is_listed": False}
    second.http("POST", "/api/me/listed", {"listed": True})
    assert board(world) == [(second.name, 20)]
    next_hand(people)
    second.act("fold")
    assert board(world) == [(second.name, 15)]
    assert private[0].http("GET", "/api/leaderboards")["you"]["score"] == 0

    close_table(people)
    shown = world.http("GET", "/api/leaderboards")
    assert shown["since"] == 1_799_605_800_000  # Monday 11 January 2027, 00:00 in India.
    world.step_clock(shown["until"] - 1 - world.time)
    assert board(world)
    world.sleep(0.001)
    assert (board(world), second.http("GET", "/api/leaderboards")["you"]["score"]) == ([], 0)


def test_leaders_are_in_order_and_a_closed_account_leaves_the_board(world):
    tables = [world.table_of(2) for _ in range(6)]
    winners = []
    for number, people in enumerate(tables):
        (loser := due(people)).act("raise", to=20 + number)
        (winner := due(people)).act("all_in")
        loser.act("fold")
        winners.insert(0, (winner, 20 + number))
    assert board(world) == [(person.name, won) for person, won in winners]
    winners.pop(0)[0].http("POST", "/api/me/close", {"password": PASSWORD})
    assert board(world) == [(person.name, won) for person, won in winners]


def test_a_public_tournament_gives_points_once_and_no_winnings(world):
    event = Event.started(world, 2)
    event.knock_out(1, event.people[1:])
    event.play_out()
    scoring.score_tournament(world.room, event.id)
    assert board(world, "tournaments") == [(event.people[0].name, 14), (event.people[1].name, 10)]
    assert board(world) == []


def test_hands_from_before_the_clock_stepped_back_stay_in_their_season(world):
    club = Circle(world, 2)
    club.evening(club.people)
    before = club.standings("net", "hands", season="all")
    world.step_clock(-3_600_000)
    club.act("new_season", "Spring")
    for record in all_records(world):
        settling.settle(world.room, record["id"])
    assert club.standings("net", "hands", season="all") == before
    assert not any(standings.differences(world.store, list(standings.clubs(world.store))).values())
