import socket
import threading
import time
from contextlib import ExitStack

import httpx
import pytest
import uvicorn
from seating import KAIN, ROSA, Group

from foecraft.table import launch
from foecraft.table.app_state import AppState
from foecraft.table.campaign.folder import DataFolder
from foecraft.table.server import make_app


@pytest.fixture
def group(client):
    return Group(client, KAIN, ROSA)


@pytest.fixture
def ann(group):
    return group.seat("Ann", group.members[0])


@pytest.fixture
def bob(group):
    return group.seat("Bob", group.members[1])


@pytest.fixture
def play_on(app, client):
    """Does what the table's own thread would, until the fight waits for somebody."""

    def play_on():
        autoplay = app.state.autoplay
        for _ in range(1000):
            if not autoplay.play_each_once():
                assert not any(map(autoplay.failure, app.state.table.seats.fights()))
                return
        raise AssertionError("the fight never stops")

    return play_on


@pytest.fixture
def wait(monkeypatch):
    """Puts the clock forward by so many seconds."""
    now, ahead = time.time, [0]
    monkeypatch.setattr(time, "time", lambda: now() + sum(ahead))
    return ahead.append


class RunningTable:
    """A table on a real socket. After a restart it has only its files and its port."""

    def __init__(self, folder, agents):
        self.folder, self.agents, self.port, self._stack = folder, agents, 0, ExitStack()
        unkept = httpx.Limits(max_keepalive_connections=0)  # the table may be closing a kept one
        self.client = httpx.Client(timeout=300, trust_env=False, limits=unkept)

    def start(self, public_url=None):
        self.state = AppState(DataFolder(self.folder), self.agents, public_url=public_url)
        app = make_app(self.state)
        listener = self._stack.enter_context(launch.listen(launch.LOOPBACK, self.port))
        self.port = listener.getsockname()[1]
        self.address = self.client.base_url = f"http://{launch.LOOPBACK}:{self.port}"
        self.client.headers["Authorization"] = f"Bearer {self.state.token}"
        self._stack.enter_context(app.state.autoplay.running())
        server = uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none"))
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        self._stack.callback(thread.join)
        self._stack.callback(setattr, server, "should_exit", True)

    def stop(self):
        self._stack.close()


@pytest.fixture
def table(tmp_path, agents):
    table = RunningTable(tmp_path / "table", agents)
    yield table
    table.stop()
    table.client.close()


@pytest.fixture
def free_port():
    with socket.create_server((launch.LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]
