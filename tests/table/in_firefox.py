"""Plays the sample game to its end. The arguments are Firefox's path, a profile folder and a link.

Playwright drives only its own build of Firefox, so this speaks Marionette, which all builds do.
"""

import json
import socket
import subprocess
import sys
import time

MARIONETTE = ("127.0.0.1", 2828)  # in the network namespace that the test made
PATIENCE = 120


def connect():
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return socket.create_connection(MARIONETTE).makefile("rwb")
        except ConnectionRefusedError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)


def receive():
    length = b"".join(iter(lambda: line.read(1) or sys.exit("Firefox has gone"), b":"))
    return json.loads(line.read(int(length)))


def send(command, **parameters):
    message = json.dumps([0, 1, command, parameters]).encode()
    line.write(b"%d:%s" % (len(message), message))
    line.flush()
    _, _, error, result = receive()
    assert not error, error
    return result.get("value") if result else None


def find(xpath):
    return next(iter(send("WebDriver:FindElement", using="xpath", value=xpath).values()))


firefox, profile, link = sys.argv[1:]
quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
with subprocess.Popen(
    [firefox, "--headless", "--marionette", "--profile", profile], **quiet
) as browser:
    try:
        line = connect()
        receive()
        send("WebDriver:NewSession", timeouts={"implicit": 1000 * PATIENCE})
        send("WebDriver:Navigate", url=link)
        send("WebDriver:ElementClick", id=find("//*[@class='faces']/button[.='10']"))
        find("//p[contains(., 'Ogre is down!')]")
        send("WebDriver:ElementClick", id=find("//button[@aria-label='Edit Wolf']"))
        hp = find("//dialog//input")
        send("WebDriver:ElementClear", id=hp)
        send("WebDriver:ElementSendKeys", id=hp, text="-99")
        send("WebDriver:ElementClick", id=find("//button[.='Apply']"))
        print(send("WebDriver:GetElementText", id=find("//p[contains(@class, 'ends')]")))
    finally:
        browser.terminate()
