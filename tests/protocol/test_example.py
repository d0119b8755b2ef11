import subprocess
import sys
from pathlib import Path

from tests.browser.patient_room import patient
from tests.support.clocks import long_clocks
from tests.support.server import Server


def test_the_example_bot_plays_and_verifies_five_hands(tmp_path):
    bot = Path(__file__).parents[2] / "examples/bot.py"
    settings = long_clocks(20) | {"result_seconds": 10}
    with patient(Server(tmp_path, speed=20, settings=settings)) as server:
        done = subprocess.run([sys.executable, bot, server.url], capture_output=True, text=True)
    assert (done.stderr, done.stdout.count(" is green: ")) == ("", 5)


def test_the_example_entrant_plays_a_sit_and_go_to_its_place(tmp_path):
    entrant = Path(__file__).parents[2] / "examples/tournament.py"
    with Server(tmp_path, speed=20, settings=long_clocks(20)) as server:
        done = subprocess.run([sys.executable, entrant, server.url], capture_output=True, text=True)
    assert (done.stderr, done.stdout[:-2], done.stdout[-2] in "123") == (
        "",
        "finished in place ",
        True,
    )
