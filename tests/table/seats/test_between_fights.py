"""Sheets, points and the shop."""

import pytest
from seating import KAIN, ROSA, Group, answered, new_id, orc


@pytest.fixture
def group(client):
    return Group(client, KAIN | {"funds": 100, "points": 2}, ROSA)


def offers(phone, member):
    return {
        (row.get("title"), offer["label"].split(" for ")[0]): offer
        for panel in phone.get("/character", id=member)["panels"]
        for row in ({"offers": panel["offers"]}, *panel["rows"])
        for offer in row["offers"]
    }


def spend(phone, member, offer, request=None):
    body = {"id": request or new_id(), "member": member, "offer": offer["id"]}
    return phone.send("POST", "/spend", body)


def test_a_seat_is_offered_only_what_the_gm_allows(group):
    kain = group.members[0]

    def labels(**terms):
        return {label for _, label in offers(group.seat("Ann", kain, **terms), kain)}

    assert labels() == set()
    assert labels(may_shop=True) == {"Buy", "Buy and wield"}
    assert labels(may_spend=True) == {"Level up", "Raise", "Learn"}


def test_a_purchase_is_made_once_and_the_gm_can_undo_it(group):
    kain = group.members[0]
    ann = group.seat("Ann", kain, may_shop=True)
    potion, request = offers(ann, kain)["Potion", "Buy"], new_id()
    left = f"{100 - int(potion['label'].split()[-1])} funds"
    assert [spend(ann, kain, potion, request).status_code for _ in range(2)] == [200, 200]
    assert spend(ann, kain, potion).status_code == 400, "a second tap"
    assert left in ann.get("/character", id=kain)["earned"]
    latest = answered(group.client.get(f"{group.path}/history"))["changes"][0]
    group.change("undo", change=latest["id"])
    assert "100 funds" in ann.get("/character", id=kain)["earned"]


def test_an_offer_is_checked_when_it_is_taken(group):
    kain, rosa = group.members
    ann = group.seat("Ann", kain, may_spend=True)
    own = offers(ann, kain)
    assert spend(ann, kain, own[None, "Level up"]).status_code == 400
    assert spend(ann, rosa, own["Body 20", "Raise"]).status_code == 400
    assert ann.send("GET", f"/character?id={rosa}").status_code == 400
    group.start(orc())
    group.open()
    assert spend(ann, kain, own["Body 20", "Raise"]).status_code == 400
    group.do("end", outcome="draw")
    assert "Body 21" in answered(spend(ann, kain, own["Body 20", "Raise"]))["said"]


def test_a_member_has_one_seat(group, ann):
    group.seat("Eve", group.members[0])
    assert ann.get()["characters"] == []


def test_an_undiscovered_power_is_not_on_the_players_sheet(client):
    powers = [{"name": "Push", "level": 3}, {"name": "Flight", "level": "undiscovered"}]
    mia = {"name": "Mia", "physical": 3, "mental": 3, "powers": powers}
    group = Group(client, mia, ruleset="psy")
    ann = group.seat("Ann", "mia")
    page = str(ann.get("/character", id="mia"))
    assert "Push" in page and "Flight" not in page
    group.change("act", member="mia", activity="Develop", values={"power": "Flight"})
    assert "Flight" in ann.get("/character", id="mia")["sheet"]
