"""What goes wrong around a command: Ctrl-C, odd terminals, and users' own agents."""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from foecraft.analysis import matches, simulate

AGENTS = """\
import numpy
class Divides:
    def act(self, view, actions): return 1 / 0
class Logits:
    def act(self, view, actions): return numpy.zeros(3)
class Needy:
    def __init__(self, weights): ...
"""
# The worker stands for one that is compiling, and the finaliser for one that swallows Ctrl-C.
STUCK = """\
import signal, threading, time
from foecraft.cli import common, main
signal.signal(signal.SIGINT, signal.default_int_handler)
class Finaliser:
    def __del__(self): signal.raise_signal(signal.SIGINT)
def load(*_):
    threading.Thread(target=time.sleep, args=[600]).start()
    print("Žofie 龍")
    Finaliser()
    while True: time.sleep(0.01)
common.load_all = load
main.main()
"""


def stalemate(each, rounds):
    stats = dict.fromkeys(("body", "mind", "dex", "wis", "spd", "cha"), 10)
    side = [{"name": "Wall", "count": each, "stats": stats, "armor": 9999}]
    rules = {"max_rounds": rounds}
    return {"ruleset": "tension", "party": side, "enemies": side, "house_rules": rules}


def test_ctrl_c_ends_a_command_whatever_it_is_doing_and_in_any_locale():
    command = [sys.executable, "-c", STUCK, "simulate", "duel"]
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    ended = subprocess.run(command, capture_output=True, env=ascii_only, timeout=120)
    assert ended.returncode == 128 + signal.SIGINT
    assert ended.stdout.decode().strip() == "Žofie 龍"
    assert b"Traceback" not in ended.stderr


def test_a_worker_gives_up_its_fight_when_the_caller_is_interrupted(monkeypatch):
    asked, left, workers = threading.Event(), threading.Event(), []

    class Slow:
        def act(self, view, actions):
            workers.append(threading.current_thread())
            asked.set()
            left.wait()
            return actions[0]

    def interrupt(*_, **__):
        asked.wait()
        raise KeyboardInterrupt

    monkeypatch.setattr(matches, "wait", interrupt)
    with pytest.raises(KeyboardInterrupt):
        simulate(stalemate(1, 50), Slow(), "script", fights=1)
    left.set()
    workers[0].join()
    assert len(workers) == 1


def test_the_first_job_of_the_longest_fight_is_one_fight(monkeypatch):
    def refuse(day, seed, numbers, *_):
        raise RuntimeError(len(numbers))

    monkeypatch.setattr(matches, "play", refuse)
    with pytest.raises(RuntimeError, match=r"^1$"):
        simulate(stalemate(16, 9999), workers=1)


@pytest.mark.parametrize(
    ("agent", "said"),
    [
        ("rough:Divides", ["raised ZeroDivisionError", 'rough.py", line 3, in act']),
        ("rough:Logits", ["returned array([0., 0., 0.]), not one of its actions"]),
        ("rough:Needy", ["cannot make the agent rough:Needy", "'weights'"]),
        ("rougher:Agent", ["NameError", 'rougher.py", line 1']),
    ],
)
def test_a_fault_in_a_users_agent_is_told_with_its_place(foecraft, monkeypatch, agent, said):
    monkeypatch.delitem(sys.modules, "rough", raising=False)
    Path("rough.py").write_text(AGENTS)
    Path("rougher.py").write_text("Agent = missing")
    error = foecraft(f"fight psy-duel --party {agent} --enemies {agent}", 2)
    assert all(part in error for part in said), error
    assert "importlib" not in error
