"""The order in which a lane does its work, and how the room's own chores are sliced."""

import asyncio
import threading
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from felt_cli.runner import lane, machines, right_of_way
from felt_cli.runner.feed import Feed
from felt_cli.runner.lane import Asker, Lane
from felt_cli.runner.lanes import Lanes
from felt_cli.runner.shares import LOOPBACK, Shares, household
from felt_functions import tick
from felt_room.core.store import ABSENT, Key, Put
from felt_room.table.listing import open_tables
from tests.support.players import PATIENCE

PLAYER = Asker(LOOPBACK, "player")


@pytest.fixture
def lanes(world):
    with closing(Lanes(Feed(world.store), world.store)) as made:
        yield made


@pytest.fixture
async def chores(world, lanes):
    made = machines.Machines(lanes, Feed(world.store))
    made._room = replace(world.room, timers=made)
    return made


async def seen_by_moves(lanes, chore, look):
    """What a player who never stops moving finds, while the chore is done."""
    doing, seen = asyncio.ensure_future(chore), set()
    while not doing.done():
        # Only a move has a turn between every two chores.
        seen.add(await lanes._tables.run(look, PLAYER, "move"))
    await doing
    return seen | {look()}


async def test_moves_go_between_the_tables_of_a_sweep(world, lanes, chores, monkeypatch):
    monkeypatch.setattr(Shares, "overdrawn", lambda *_: 0)
    owner = world.person()
    for _ in range(10):
        owner.ask("create", game="holdem", stake=10)
    world.wait(3600, sweep=False)
    left = await seen_by_moves(lanes, chores._sweep(), lambda: len([*open_tables(world.store)]))
    assert left >= set(range(10))


async def test_moves_go_between_timers_that_fall_due_together(world, lanes, chores, monkeypatch):
    monkeypatch.setattr(Shares, "overdrawn", lambda *_: 0)
    ticked = []
    monkeypatch.setattr(tick, "_tick", lambda room, table, *_, **__: ticked.append(table))
    timers = asyncio.gather(*(chores._tick("timer", str(number), 0) for number in range(10)))
    assert await seen_by_moves(lanes, timers, lambda: len(ticked)) >= set(range(1, 11))


async def test_moves_go_between_slices_of_expired_items(world, lanes, chores, monkeypatch):
    monkeypatch.setattr(Shares, "overdrawn", lambda *_: 0)
    monkeypatch.setattr(machines, "_EXPIRED_AT_ONCE", 10)
    world.store.commit([Put(Key("old", str(n)), "1", ABSENT, expires=1) for n in range(35)])

    def count():
        return len(world.store.query("old", "", limit=100).rows)

    assert await seen_by_moves(lanes, chores._checkpoint(), count) >= {25, 15, 5, 0}


async def test_all_who_are_past_their_share_put_one_job_ahead_of_a_move(monkeypatch):
    monkeypatch.setattr(lane, "Shares", lambda *_: Shares(0, clock=lambda: 0))
    greedy = [Asker(LOOPBACK, f"greedy{number}") for number in range(5)]
    order, released = [], threading.Event()
    with closing(Lane("test")) as shared:
        for asker in greedy:
            await shared.run(lambda: sum(range(1000)), asker)

        def job(name):
            return lambda: released.wait(PATIENCE) and order.append(name)

        jobs = [asyncio.create_task(shared.run(job("greedy"), asker)) for asker in greedy]
        jobs.append(asyncio.create_task(shared.run(job("move"), PLAYER)))
        for _ in range(10):
            await asyncio.sleep(0)
        released.set()
        await asyncio.gather(*jobs)
    assert order.index("move") <= 1
    assert order.count("greedy") == 5


async def test_a_read_waits_for_the_move_in_hand(world, lanes, monkeypatch):
    order, reader_stopped = [], threading.Event()
    wait = threading.Event.wait

    def noted(event, timeout=None):
        if threading.current_thread().name.startswith("reads"):
            reader_stopped.set()
        return wait(event, timeout)

    def read():
        world.store.get(Key("nothing"))
        order.append("read")
        reader_stopped.set()

    monkeypatch.setattr(threading.Event, "wait", noted)
    monkeypatch.setattr(right_of_way, "_LONGEST_WAIT", PATIENCE)
    move = lanes.between_moves(lambda: reader_stopped.wait() and order.append("move"), PLAYER)
    await asyncio.gather(move, lanes.beside_moves(read))
    assert order == ["move", "read"]


async def test_a_read_outlasts_neither_a_busy_room_nor_the_stores_lock(world, lanes):
    world.store.commit([Put(Key("kept"), "1", ABSENT)])
    await lanes.beside_moves(lambda: None)
    locked, was_read = threading.Event(), threading.Event()

    def long_commit():
        with world.store._guarded():
            locked.set()
            return was_read.wait(PATIENCE)

    def read():
        locked.wait(PATIENCE)
        found = world.store.get(Key("kept"))
        was_read.set()
        return found.body

    both = asyncio.gather(lanes.between_moves(long_commit, PLAYER), lanes.beside_moves(read))
    assert await both == [True, "1"]


def test_a_share_is_earned_back_and_idle_clients_are_forgotten():
    now = [0.0]
    shares = Shares(0.5, clock=lambda: now[0])
    shares.charge("a", 0.5)
    assert shares.overdrawn("a") == 0
    shares.charge("a", 0.2)
    assert (shares.overdrawn("a"), shares.overdrawn("b")) == (pytest.approx(2), 0)
    for number in range(5000):
        now[0] += 1
        shares.charge(str(number), 0.01)
    assert shares.overdrawn("a") == 0
    assert len(shares) <= 1024


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("203.0.113.9", "::ffff:203.0.113.9", True),
        ("203.0.113.9", "203.0.113.10", False),
        ("127.0.0.2", "::1", True),
        ("fe80::1%eth0", "fe80::2", True),
        ("not an address", "127.0.0.1", False),
    ],
)
def test_households(one, other, is_same):
    assert (household(one) == household(other)) is is_same


async def test_moves_go_ahead_of_a_rush_for_seats_and_do_not_starve_it():
    order, begun, released = [], threading.Event(), threading.Event()
    with closing(Lane("test")) as shared:
        jobs = [shared.run(lambda: begun.set() or released.wait(PATIENCE))]
        for number, name in enumerate(["other"] * 3 + ["move"] * 10):
            asker = Asker(LOOPBACK, str(number))
            jobs.append(shared.run(partial(order.append, name), asker, name))
        first = asyncio.ensure_future(jobs[0])
        await asyncio.to_thread(begun.wait, PATIENCE)
        rest = asyncio.gather(*jobs[1:])
        await asyncio.sleep(0.01)
        released.set()
        await asyncio.gather(first, rest)
    assert order == [*["move"] * 8, "other", "move", "move", "other", "other"]


async def test_timers_that_pile_up_share_their_waits_for_the_disk():
    held, loop = asyncio.Queue(), asyncio.get_running_loop()
    with closing(Lane("test", gate=partial(loop.call_soon_threadsafe, held.put_nowait))) as shared:
        chores = asyncio.gather(*(shared.run(lambda: None) for _ in range(120)))
        async with asyncio.timeout(PATIENCE):
            for call in [await held.get() for _ in range(5)]:
                call()
            for _ in range(115):
                (await held.get())()
            await chores


async def test_timers_that_pile_up_are_served_in_order():
    served = []
    with closing(Lane("test")) as shared:
        await asyncio.gather(*(shared.run(partial(served.append, n)) for n in range(200)))
    assert served == list(range(200))


async def test_timers_keep_pace_with_a_backlog_of_moves():
    """A hand has about one for every three moves."""
    order, begun, released = [], threading.Event(), threading.Event()
    with closing(Lane("test")) as shared:
        first = shared.run(lambda: begun.set() or released.wait(PATIENCE), PLAYER)
        jobs = [asyncio.ensure_future(first)]
        await asyncio.to_thread(begun.wait, PATIENCE)
        for number in range(100):
            move = shared.run(partial(order.append, "move"), Asker(LOOPBACK, str(number)), "move")
            jobs += map(asyncio.ensure_future, (move, shared.run(partial(order.append, "timer"))))
        for _ in range(50):
            await asyncio.sleep(0)
        released.set()
        await asyncio.gather(*jobs)
    assert order[:22].count("timer") == 6
