"""The browser's own checks, the replayer, and the history's chart, exports and disputes."""

import asyncio
import json
import re
from contextlib import closing
from importlib import import_module
from random import Random

import pytest
from playwright.async_api import expect

from felt_cli.runner.folder import DATABASE
from felt_engine import fair
from felt_engine.games import GAMES
from felt_room.records.disputes import queue
from felt_room.store.sqlite import SqliteStore
from tests.browser.line import on_each_message
from tests.browser.patient_room import patient
from tests.browser.receipts import fault_with_receipt
from tests.browser.visitor import PHONE, cards_in
from tests.support.players import play_out
from tests.support.server import Server

pytestmark = pytest.mark.asyncio(loop_scope="session")

CARDS_CHECK = "and those that this browser saw at the table."


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """No clock runs out, and ten times the usual rate of moves is allowed."""
    clocks = ["bet", "result", "big2", "flips_set_up", "flips_pick", "ojack_swap"]
    clocks += ["nominations_bid", "nominations_play"]
    settings = {f"{clock}_seconds": 2500 for clock in clocks}
    with patient(Server(tmp_path_factory.mktemp("room"), speed=10, settings=settings)) as running:
        yield running


async def sign_in_as(visitor, player):
    await visitor.page.evaluate(
        "token => localStorage.setItem('openfelt.token', token)", json.dumps(player.token)
    )
    await visitor.page.reload()


async def sharing_a_seat(crowd, count):
    """The first leaves the promising to the browser that has the same seat."""
    return [await crowd.player(promising=False), *await crowd.players(count - 1)]


async def watched_hand(visitor, players, game, choose):
    """The browser takes the first player's seat and their part in the draw, and they play it."""
    table = await players[0].create(game, 10, seats=len(players))
    await visitor.sit_down(table)
    await players[0].sync(table)
    for player in players[1:]:
        await player.join(table, 1000)
    for player in players:
        hand = (await player.sees(table, lambda view: view["hand"]))["hand"]["id"]
    return table, hand, await play_out(players, table, hand, choose)


def at_random(game):
    chance = Random(1)

    def choose(view):
        family = import_module(f"tests.engine.playouts.{view['hand']['play']['family']}")
        offer = [each for each in view["legal"] if each["type"] not in ("pass", "arrange")]
        offer = offer or view["legal"]
        if game == "ojack":  # Different counts, so that who draws first matters.
            return {"type": "swap", "positions": [0, 3][: view["you"]["seat"] + 1]}
        return chance.choice(list(family.expand(GAMES[game], offer[-1], chance)))

    return choose


@pytest.mark.parametrize("game", ["big2", "flips", "nominations", "ojack"])
async def test_each_family_is_checked_unasked_with_webcrypto_and_replays(visit, crowd, game):
    players = await sharing_a_seat(crowd, GAMES[game].min_seats)
    visitor = await visit(PHONE, players[0], on_a_lan=False, service_workers="allow")
    _, hand, _ = await watched_hand(visitor, players, game, at_random(game))
    await expect(visitor.page.locator(".fair-mark")).to_have_attribute("data-verdict", "passed")

    await visitor.open(f"verify/{hand}")
    checks = visitor.region("Checked by this browser")
    await expect(checks).to_contain_text("with WebCrypto. Signatures by WebCrypto.")
    await expect(checks.get_by_role("img", name="Passed")).to_have_count(9)
    await expect(checks).to_contain_text(CARDS_CHECK)

    record = await players[0].record(hand)
    assert await fault_with_receipt(visitor, players[0], record) is None
    moves = [made["move"] for made in record["moves"]]
    played = [card for move in moves for card in move.get("cards", [move.get("card")]) if card]
    await expect(visitor.page.locator(".moves .card-text")).to_have_count(len(played))

    await visitor.follow("See the record")
    replay = visitor.region("Replay")
    await expect(replay).to_contain_text("The cards are dealt.")
    dealt = (await players[0].filed(hand))["cards"]
    assert sorted(await cards_in(replay.locator('[data-you="true"]'))) == sorted(dealt)
    await replay.get_by_label("Step").press("End")
    await expect(visitor.button("Next")).to_be_disabled()


async def test_a_table_that_shows_other_cards_than_its_seed_deals_fails_the_mark(visit, crowd):
    visitor, players = await visit(), await sharing_a_seat(crowd, 2)

    def with_a_card_not_held(pair):
        held = pair.groups()
        forged = next(card for card in ("As", "Ks", "Qs") if card not in held)
        return pair[0].replace(held[0], forged)

    def swap_cards(route):
        pair = re.compile(r'"cards":\["(..)","(..)"\]')
        on_each_message(
            route.connect_to_server(), lambda sent: route.send(pair.sub(with_a_card_not_held, sent))
        )

    await visitor.page.route_web_socket(re.compile("/ws"), swap_cards)
    await sign_in_as(visitor, players[0])
    _, hand, _ = await watched_hand(visitor, players, "holdem", lambda _: {"type": "fold"})
    await expect(visitor.button("check failed")).to_be_visible()
    await visitor.open(f"verify/{hand}")
    await expect(visitor.text("This hand does not check out.")).to_be_visible()
    await expect(visitor.page.get_by_role("img", name="Failed")).to_have_count(1)
    await expect(visitor.region("Checked by this browser")).to_contain_text(
        "the deck does not put it"
    )


async def test_a_commitment_swapped_at_the_deal_fails_the_mark(visit, crowd):
    visitor, players = await visit(), await sharing_a_seat(crowd, 2)
    shown = fair.commitment("0" * 64)

    def promise_another(route):
        room = route.connect_to_server()

        def to_page(sent):
            view = json.loads(sent).get("view")
            if view and not view["hand"] and not view["draw"]:
                sent = sent.replace(view["next_commitment"], shown)
            route.send(sent)

        on_each_message(room, to_page)

    await visitor.page.route_web_socket(re.compile("/ws"), promise_another)
    await sign_in_as(visitor, players[0])
    await watched_hand(visitor, players, "holdem", lambda _: {"type": "fold"})
    await visitor.press("check failed")
    await expect(visitor.page.get_by_role("dialog")).to_contain_text("and then dropped it")


async def test_history_is_charted_filtered_exported_shared_and_disputed(visit, crowd, server):
    players = await sharing_a_seat(crowd, 2)
    visitor, stranger = await visit(player=players[0]), await visit()
    for game in ("omaha", "holdem"):
        table, hand, (view, _) = await watched_hand(
            visitor, players, game, lambda _: {"type": "fold"}
        )
        await players[0].leave(table)
        await players[0].filed(hand)

    await visitor.open("history")
    await expect(visitor.region("Winnings")).to_contain_text("Winnings −10")
    line = visitor.region("Winnings").get_by_role("img").locator("polyline")
    await expect(line).to_have_attribute("points", "0,0 50,50 100,100")
    await visitor.page.get_by_label("Game").select_option("holdem")
    await expect(visitor.page.get_by_role("list", name="Hands").locator("li")).to_have_count(1)
    await visitor.press("Export")
    async with visitor.page.expect_download() as saving:
        await visitor.press("PHH")
    saved = await saving.value
    piece = await players[0].http("GET", "/api/exports/phh", game="holdem")
    assert saved.suggested_filename == "openfelt-holdem.phhs"
    assert await asyncio.to_thread((await saved.path()).read_text) == piece["text"]

    await visitor.press("Close")
    await visitor.page.get_by_role("link", name="Texas Hold'em").click()
    await stranger.page.goto(await visitor.page.get_by_label("Share this hand").input_value())
    for viewer, cards in ((visitor, view["you"]["cards"]), (stranger, [])):
        await viewer.press("Next")
        await expect(viewer.region("Replay")).to_contain_text(f"{players[0].name} folds.")
        assert await cards_in(viewer.page.locator("main")) == cards

    await visitor.press("This does not add up")
    await visitor.page.get_by_label("What looks wrong?").fill("<b>I never folded</b>")
    await visitor.press("Send")
    await expect(visitor.text("The operator has this hand and your note.")).to_be_visible()
    with closing(SqliteStore(server.data / DATABASE)) as store:
        assert [(sent.hand, sent.note) for sent in queue(store)] == [
            (hand, "<b>I never folded</b>")
        ]
