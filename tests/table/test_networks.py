"""The real command on machines of the test's own making: network namespaces with no way out."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

GMS_ADDRESS, PLAYERS_ADDRESS = "192.0.2.1", "192.0.2.2"
FIREFOX = shutil.which("firefox-esr")
SAMPLE = Path(__file__).parents[1] / "formats" / "game-1.foecraft"
FETCH = """
import json, sys
from http.client import HTTPConnection
host, path, token = sys.argv[1:]
try:
    connection = HTTPConnection(host, timeout=120)
    connection.request("GET", path, headers={"Authorization": f"Bearer {token}"})
    answer = connection.getresponse()
    print(json.dumps([answer.status, answer.read().decode()]))
except ConnectionRefusedError:
    print(json.dumps([None, ""]))
"""


class Machine:
    """A network namespace, which lasts as long as the process that holds it."""

    def __init__(self, stack, beside=None):
        self.stack, self.prefix = stack, beside.prefix if beside else []
        unshare = ["unshare", "--net", *([] if beside else ["--map-root-user"])]
        holder = self.start(*unshare, "sh", "-c", "echo ready; exec cat")
        if holder.stdout.readline() != "ready\n":
            pytest.skip("this machine does not allow network namespaces")
        self.pid = holder.pid
        self.prefix = [
            "nsenter",
            f"--target={self.pid}",
            "--user",
            "--net",
            "--preserve-credentials",
        ]
        self.run("ip", "link", "set", "lo", "up")

    def start(self, *command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        process = self.stack.enter_context(subprocess.Popen([*self.prefix, *command], **pipes))
        self.stack.callback(process.kill)
        return process

    def run(self, *command):
        words = [*self.prefix, *command]
        return subprocess.run(
            words, check=True, stdout=subprocess.PIPE, text=True, timeout=300
        ).stdout

    def table(self, folder, *flags):
        """Starts the command on a saved game. Gives its output, to read the links from."""
        folder.mkdir()
        game = shutil.copy(SAMPLE, folder)
        arguments = ["table", game, "--no-browser", "--folder", folder / "data", *flags]
        return self.start(sys.executable, "-u", "-m", "foecraft", *arguments).stdout

    def fetch(self, host, path, token=""):
        return json.loads(self.run(sys.executable, "-I", "-c", FETCH, host, path, token))


def link_to(address, output):
    """The host, the token and the game's id in the link that is printed for that address."""
    links = (
        re.search(rf"http://({address}:\d+)/#token=([\w-]+)&game/(\w+)", one) for one in output
    )
    return next(filter(None, links)).groups()


@pytest.fixture
def laptop():
    if not all(map(shutil.which, ("unshare", "nsenter", "ip"))):
        pytest.skip("it needs Linux with unshare, nsenter and ip")
    with ExitStack() as stack:
        yield Machine(stack)


@pytest.fixture
def phone(laptop):
    """A second machine, joined to the laptop by a cable."""
    phone = Machine(laptop.stack, beside=laptop)
    try:
        laptop.run(
            "ip",
            "link",
            "add",
            "name",
            "cable",
            "type",
            "veth",
            "peer",
            "name",
            "cable",
            "netns",
            str(phone.pid),
        )
    except subprocess.CalledProcessError:
        pytest.skip("this machine cannot join two network namespaces")
    for machine, address in ((laptop, GMS_ADDRESS), (phone, PLAYERS_ADDRESS)):
        machine.run("ip", "address", "add", f"{address}/24", "dev", "cable")
        machine.run("ip", "link", "set", "cable", "up")
    return phone


@pytest.mark.needs_jit
def test_another_machine_gets_in_only_with_share_and_a_link(laptop, phone, tmp_path):
    alone, _, _ = link_to("127.0.0.1", laptop.table(tmp_path / "alone"))
    assert phone.fetch(alone.replace("127.0.0.1", GMS_ADDRESS), "/") == [None, ""]

    host, token, game = link_to(GMS_ADDRESS, laptop.table(tmp_path / "shared", "--share"))
    status, text = phone.fetch(host, f"/api/games/{game}", token)
    assert status == 200 and "Wolf" in text
    key = f"{game}.{json.loads(text)['players_key']}"
    status, text = phone.fetch(host, "/api/watch", key)
    assert status == 200 and "Ogre" in text and "Wolf" not in text
    assert phone.fetch(host, f"/api/games/{game}", key)[0] == 401
    assert phone.fetch(host, "/players")[0] == 200


@pytest.mark.needs_jit
@pytest.mark.skipif(not FIREFOX, reason="Debian's firefox-esr is not installed")
def test_a_fight_in_firefox(laptop, tmp_path):
    """In a namespace, because Firefox calls home when it starts."""
    host, token, game = link_to("127.0.0.1", laptop.table(tmp_path / "table"))
    script = Path(__file__).with_name("in_firefox.py")
    link = f"http://{host}/#token={token}&game/{game}"
    assert (
        laptop.run("env", f"HOME={tmp_path}", sys.executable, script, FIREFOX, tmp_path, link)
        == "The party wins.\n"
    )
