"""A GM and three phones in Chromium, and a table behind nginx."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
import trustme
from browsing import PUBLIC_NAME, press
from playwright.sync_api import expect
from seating import KAIN, ROSA, Group, answered, orc

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
PLAYERS = {"Ann": "Kain", "Bob": "Rosa", "Cy": "Edge"}
EDGE = KAIN | {"name": "Edge", "stats": KAIN["stats"] | {"spd": 13}}
FIGHTS = {
    "tension": (
        [one | {"weapon": "Blade 5/85/0"} for one in (KAIN, ROSA, EDGE)],
        [orc(max_hp=110)],
    ),
    "psy": (
        [{"name": name, "physical": 4, "mental": 3} for name in PLAYERS.values()],
        [{"name": "Orc", "physical": 1, "mental": 1}],
    ),
}


@pytest.fixture
def device(new_device):
    def device(link, **kind):
        page = new_device(**kind).new_page()
        page.goto(link)
        return page

    return device


def tap(page, name):
    page.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first.tap()


def turn(page):
    return page.get_by_role("region", name="Turn")


def look_again(page):
    """As when the phone is picked up, which spares the test its next poll."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def answer_to(page, route, act):
    with page.expect_response(f"**/api/seat/{route}") as sent:
        act()
    return sent.value.status


def choose_attack(page):
    page.get_by_role("group", name="Actions").get_by_role("button").first.tap()
    return turn(page).get_by_role("button", name=re.compile("on Orc$"))


def roll(page, result):
    page.get_by_role("button", name=str(result), exact=True).tap()
    assert answer_to(page, "die", lambda: tap(page, f"I rolled {result}")) == 200


def asked_of(group):
    """The character who is waited for and whether for a die, once the monsters have played."""
    for _ in range(6000):
        who, view = group.panel()["waits_for"], group.view()
        if view["outcome"] or (who and who == group.panel()["waits_for"]):
            return not view["outcome"] and (who.capitalize(), view["pending"])
        time.sleep(0.05)
    raise AssertionError("the fight waits for nobody")


def answer_dice(group, phones):
    """Only a d20 is asked for, and an 18 hits or dodges."""
    while (asked := asked_of(group)) and asked[1]:
        look_again(phones[asked[0]])
        roll(phones[asked[0]], 18)
    return asked and asked[0]


def attacks(group):
    return len(re.findall(r"(Kain|Rosa|Edge) attacks", group.told()))


def give_seats(gm):
    links = {}
    for player, character in PLAYERS.items():
        press(gm, "Add a player")
        gm.get_by_label("The player's name").fill(player)
        gm.get_by_label(character, exact=True).check()
        press(gm, "Save")
        links[character] = gm.get_by_role("textbox", name=f"{player}'s link").input_value()
    return links


@pytest.mark.parametrize("ruleset", FIGHTS)
def test_a_gm_and_three_phones_through_a_whole_fight(table, device, ruleset):
    table.start()
    party, enemies = FIGHTS[ruleset]
    group = Group(table.client, *party, ruleset=ruleset)
    gm = device(f"{table.address}/#token={table.state.token}&campaign/{group.key}/players")
    links = give_seats(gm)
    phones = {name: device(link, **PHONE) for name, link in links.items()}
    expect(phones["Kain"].get_by_text("Name: Kain")).to_be_visible()
    rules = {"house_rules": {"out_at": 15, "rolls": "party"}} if ruleset == "psy" else {}
    game = group.start(*enemies, **rules)
    gm.goto(f"{table.address}/#game/{game}")
    press(gm, "Let them play")
    gm.get_by_label("Players may type real dice").check()
    press(gm, "Open the fight to them")
    expect(gm.get_by_text("Waiting for Ann (Kain).")).to_be_visible()

    # A double tap attacks once, and a page that has not heard of it does nothing.
    stale = device(links["Kain"], **PHONE)
    late = choose_attack(stale)
    stale.route("**/fights*", lambda route: route.fulfill(json={"version": "", "now": 0}))
    confirm = choose_attack(phones["Kain"])
    phones["Kain"].get_by_label("A line of your own").fill("For <b>the</b> ford!")
    confirm.dblclick()
    expect(turn(phones["Kain"])).to_contain_text("Kain rolls a d20")
    assert answer_dice(group, phones) == "Rosa"
    assert answer_to(stale, "move", late.tap) == 409
    stale.unroute("**/fights*")
    expect(stale.get_by_role("alert")).to_contain_text("had moved on")
    expect(turn(stale)).to_contain_text("Rosa is up")
    stale.close()
    assert attacks(group) == 1
    expect(phones["Edge"].get_by_role("region", name="Log")).to_contain_text("For <b>the</b> ford!")

    # A move that is made while the table is off lands when it is back.
    confirm = choose_attack(phones["Rosa"])
    table.stop()
    confirm.tap()
    expect(phones["Rosa"].get_by_text("Reconnecting")).to_be_visible()
    table.start()
    expect(turn(phones["Rosa"])).to_contain_text("Rosa rolls a d20")
    assert answer_dice(group, phones) == "Edge" and attacks(group) == 2

    # The old link stops, and the new one takes up the same turn.
    gm.goto(f"{table.address}/#token={table.state.token}&campaign/{group.key}/players")
    press(gm, "More for Cy")
    press(gm.locator(".menu:popover-open"), "Make a new link")
    press(gm.get_by_role("dialog"), "Make a new link")
    expect(phones["Edge"].get_by_role("heading", name="This link does not work")).to_be_visible()
    link = gm.get_by_role("textbox", name="Cy's link")
    expect(link).not_to_have_value(links["Edge"])
    phones["Edge"].goto(link.input_value())

    # One move waits for approval.
    gm.goto(f"{table.address}/#game/{game}")
    group.open(approval=True)
    expect(turn(phones["Edge"])).to_contain_text("Edge's turn")
    choose_attack(phones["Edge"]).tap()
    expect(turn(phones["Edge"])).to_contain_text("It waits for your GM")
    with gm.expect_response("**/verdict"):
        press(gm, "Approve")
    group.open()

    while who := answer_dice(group, phones):
        look_again(phones[who])
        assert answer_to(phones[who], "move", choose_attack(phones[who]).tap) == 200
    # Five hits of 25 fell 110 HP, and five injuries make 15 harm.
    assert (group.view()["outcome"], attacks(group)) == ("party", 5)
    for page in (*phones.values(), gm):
        expect(page.get_by_role("region", name="Log")).to_contain_text(group.view()["ending"])
    for phone in phones.values():
        assert phone.evaluate("document.documentElement.scrollWidth") <= 375


def test_a_fight_ends_with_no_gm_page_open(table, device):
    """Kain's player plays, Rosa's leaves orders and goes, and Edge's never comes."""
    table.start()
    group = Group(table.client, KAIN | {"points": 1}, ROSA | {"skills": ["Perfect Evade"]}, EDGE)
    seats = zip(PLAYERS, group.members, strict=True)
    ann, bob, cy = (group.seat(name, member, may_spend=True) for name, member in seats)
    group.start(orc(max_hp=150))
    group.open()
    rosa = device(f"{table.address}/play#{bob.key}", **PHONE)
    tap(rosa, "Orders")
    tap(rosa, "+ Add an order")
    rosa.get_by_label("When 1").select_option(label="If Kain is")
    rosa.get_by_label("State 1").select_option(label="below ¼")
    rosa.get_by_label("Action 1").select_option(label="Guard")
    tap(rosa, "+ Add an order")
    rosa.get_by_label("Every turn").check()
    assert answer_to(rosa, "orders", lambda: tap(rosa, "Save orders")) == 200
    kain = bob.handle("Kain")
    assert [tuple(one.values())[:3] for one in bob.fight()["characters"][0]["orders"]["rules"]] == [
        (f"{kain}.hp < 25%", "guard", kain),
        (None, "attack", "weakest foe"),
    ]
    rosa.get_by_role("combobox", name="Otherwise", exact=True).select_option(label="Pass")
    assert answer_to(rosa, "answers", lambda: tap(rosa, "Save answers")) == 200
    assert bob.fight()["characters"][0]["answers"]["otherwise"] == "pass"
    rosa.close()
    answered(cy.send("PUT", "/preferences", {"style": "berserker"}))
    phone = device(f"{table.address}/play#{ann.key}", **PHONE)
    assert answer_to(phone, "move", choose_attack(phone).tap) == 200
    group.open(stand_in_after=1)
    expect(turn(phone)).to_contain_text("The party wins")
    assert group.hp()["Orc"] == 0 and "Orc attacks Kain" in group.told()
    for name in ("Character", "Levels", "Raise for 1 point: Body"):
        tap(phone, name)
    tap(phone.get_by_role("dialog"), "Raise")
    expect(phone.get_by_text("Body 21", exact=True)).to_be_visible()


@pytest.fixture
def nginx(tmp_path, free_port):
    """Starts it on loopback with the manual's own settings. Gives a client that trusts it alone."""
    program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if program is None:
        pytest.skip("nginx is not installed")
    authority, trust, running = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), []
    authority.configure_trust(trust)
    certificate = authority.issue_cert(PUBLIC_NAME, "127.0.0.1")
    certificate.cert_chain_pems[0].write_to_path(tmp_path / "table.pem")
    certificate.private_key_pem.write_to_path(tmp_path / "table.key")

    def nginx(table_port):
        manual = (Path(__file__).parents[3] / "docs" / "players.md").read_text()
        site = manual.split("```nginx")[1].split("```")[0].replace("/etc/ssl", str(tmp_path))
        site = site.replace("listen 443", f"listen 127.0.0.1:{free_port}")
        site = site.replace(":8765", f":{table_port}")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        own = "".join(f"{kind}_temp_path {tmp_path / kind};" for kind in kinds)
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {tmp_path}/pid; error_log stderr; events {{}}"
            f"http {{ access_log {tmp_path}/access.log; {own} {site} }}"
        )
        running.append(subprocess.Popen([program, "-e", "stderr", "-c", tmp_path / "nginx.conf"]))
        while running[0].poll() is None:
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", free_port)):
                address, host = f"https://127.0.0.1:{free_port}", {"Host": PUBLIC_NAME}
                return httpx.Client(base_url=address, headers=host, verify=trust, trust_env=False)
            time.sleep(0.02)
        raise AssertionError("nginx did not start")

    yield nginx
    for process in running:
        process.terminate()
        process.wait()


def test_behind_nginx_with_tls(table, device, nginx, free_port, tmp_path):
    public = f"https://{PUBLIC_NAME}:{free_port}"
    table.start()
    with nginx(table.port) as afar:
        assert afar.get("/play").status_code == 403, "until it is given its public address"
        table.stop()
        table.start(public)
        assert afar.get("/api/home").status_code == 401, "the proxy being on loopback earns nothing"
    group = Group(table.client, KAIN)
    key = group.seat("Ann", *group.members).key
    game = group.start(orc(max_hp=25))
    group.open()
    gm = device(f"{public}/#token={table.state.token}&campaign/{group.key}/players")
    expect(gm.get_by_role("textbox", name="Ann's link")).to_have_value(f"{public}/play#{key}")
    gm.goto(f"{public}/#game/{game}")
    press(gm, "Players' view")
    expect(gm.get_by_label("The players' link")).to_have_value(re.compile(f"^{public}/players#"))
    gm.close()
    phone = device(f"{public}/play#{key}", **PHONE)
    confirm = choose_attack(phone)
    table.stop()
    assert answer_to(phone, "move", confirm.tap) == 502
    table.start(public)
    expect(turn(phone)).to_contain_text("The party wins")
    log = (tmp_path / "access.log").read_text()
    assert "POST /api/seat/move" in log and key not in log
