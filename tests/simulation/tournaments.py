"""One seeded run of tournaments through the storm, each of which is then audited."""

from collections import defaultdict
from contextlib import suppress
from unittest import mock

from felt_engine.refusal import Refusal
from felt_room.operator import tournaments as tools
from felt_room.operator.log import Operator
from felt_room.protocol.tournaments import TournamentTerms
from felt_room.records.tournaments import hands, timing
from felt_room.records.tournaments.audit import audit
from felt_room.tournament import log
from felt_room.tournament.model import Tournament, entrants_of
from tests.simulation.broken import require
from tests.simulation.contender import Contender, random_terms
from tests.simulation.run import play, stormy

_PLAYERS = 16


def simulate(folder, seed, count):
    """Plays until so many that started have ended. Gives the storm, for its counts."""
    with stormy(folder, seed, f"--tournaments {count}") as storm:
        steward, operator = storm.witness.steward, Operator(storm.room, "op")

        def is_done():
            if storm.happens("the operator acted", 0.002):
                _operate(storm, operator)
            return steward.played >= count

        play(storm, lambda: Contender(storm), _PLAYERS, is_done, fidgets=0.3)
        come_to_rest(storm)
        audit_each(storm)
    return storm


def _operate(storm, operator):
    chance, known = storm.chance, list(storm.witness.steward.tournaments)
    with suppress(Refusal):
        if known and chance.random() < 0.4:
            tools.cancel(operator, chance.choice(known))
        else:
            terms = random_terms(chance, storm.time) | {"kind": "public", "buy_in": 100}
            terms["starts_at"] = storm.time + 20_000
            made = tools.schedule(operator, TournamentTerms(**terms), chance.choice([None, 5]))
            storm.entering.append(made.id)
    storm.deliver()


def come_to_rest(storm):
    """With nobody asking, every tournament must end. Only a series needs to be told to."""
    storm.clear_up()
    steward = storm.witness.steward
    for each in list(steward.tournaments.values()):
        if each.every_minutes and each.state == "registering" and not each.ending:
            tools.cancel(Operator(storm.room, "op"), each.id)
    storm.deliver()
    # The clock may have stepped back to before one was opened, and its wait counts from then.
    behind = max([0, *(each.opened_at - storm.time for each in steward.tournaments.values())])
    # A pause lasts a day, and a private one waits four weeks.
    for leap in (0, 25 * 3_600_000, 29 * 24 * 3_600_000 + behind):
        storm.step_clock(leap)
        for _ in range(45):
            if any(each.started_at or leap for each in steward.tournaments.values()):
                storm.pass_time(60_000)
    stuck = {name: each.state for name, each in steward.tournaments.items()}
    require(not stuck, f"these tournaments are stuck: {stuck}")


def audit_each(storm):
    store, dealt = storm.store, defaultdict(list)
    for found in storm.archive():
        if "entry" in found and (hand := hands.dealt(found["record"])):
            dealt[found["entry"]["tournament"]].append(hand)
    for item in store.scan("tournament#"):
        if item.key.sort != "-":
            continue
        tournament = Tournament.from_item(item)
        entries = log.read(store, tournament, None)["entries"]
        # A step of the system's clock that is undone before the director looks leaves no note.
        is_stepped = tournament.id in storm.witness.steward.stepped
        with mock.patch.object(timing, "faults", (lambda *_: ()) if is_stepped else timing.faults):
            verdict = audit(tournament.id, entries, dealt[tournament.id], storm.public_keys)
        require(verdict.has_ended, f"tournament {tournament.id} fails its audit: {verdict.fault}")
        proved = {each["name"]: (each["place"], each["prize"]) for each in verdict.results}
        entered = (each for each in entrants_of(store, tournament.id) if each.entries)
        paid = {e.on_record or e.name: (e.place, e.prize) for e in entered}
        require(paid == proved, f"tournament {tournament.id} paid {paid}, and proved {proved}")
        storm.witness.steward.logged.update(each.get("why") or each["what"] for each in entries)
