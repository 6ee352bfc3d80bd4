"""A fight's results, and what the party does before the next."""

from pathlib import Path

import pytest

SHEETS = Path(__file__).parents[2] / "sheets"


@pytest.fixture
def won(campaign, duel, sit):
    """Hero has beaten an Ogre of threat rank A, and lost 18 HP. Brann was absent."""
    campaign.change("join", characters=duel["party"])
    campaign.change("absent", member=campaign.join("Brann"), absent=True)
    gm = sit(campaign.fight(campaign.draft(enemies=duel["enemies"])))
    gm.act("Blade", "ogre", 10)
    gm.act("Cudgel", "hero", 10)
    gm.act("Blade", "ogre", 10)
    return gm


def test_experience_goes_by_threat_rank(start, duel):
    duel["enemies"] += ["Goblin", {"use": "Goblin", "name": "Runner"}]
    gm = start(duel)
    for who, presence in (("ogre", "down"), ("goblin", "surrendered"), ("runner", "fled")):
        gm.do("edit", who=who, presence=presence)

    def earned(**awards):
        found = gm.client.post(gm.path + "/aftermath", json=awards).json()
        assert [row["why"][-1] for row in found["enemies"]] == ["A", "B", "B"]
        return list(found["earned"].values())

    assert earned() == [40 + 20, 10 + 5, 0]
    assert earned(defeated=["runner"], extra={"experience": 7, "funds": 3}) == [20 + 7, 5, 3]


def test_results_reach_the_party_once_and_can_be_corrected(campaign, won):
    assert campaign.get()["games"][0]["waiting"]
    campaign.act("hero", "GiveAward", experience=5)
    for _ in range(2):
        campaign.change("results", game=won.key, awards={"extra": {"funds": 30}})
    hero = campaign.member("hero")
    assert (hero["hp"], hero["experience"], hero["funds"]) == (40 - 18, 5 + 40, 30)
    assert not campaign.get()["games"][0]["waiting"]
    campaign.act("hero", "Rest")
    campaign.change("results", game=won.key, awards={"own": {"hero": {"experience": 2}}})
    hero = campaign.member("hero")
    assert (hero.get("hp"), hero["experience"], hero.get("funds")) == (None, 5 + 40 + 2, None)
    assert "experience" not in campaign.member("brann") and campaign.get()["party"][1]["absent"]


def test_a_fine_comes_out_of_what_the_member_has_by_then(campaign, won):
    def funds_after(fine):
        campaign.change("results", game=won.key, awards={"extra": {"funds": -fine}})
        assert won.client.post(won.path + "/aftermath").json()["up_to_date"]
        return int(campaign.member("hero").get("funds", 0))

    campaign.act("hero", "GiveAward", funds=500)
    assert [funds_after(fine) for fine in (300, 900, 100, 0)] == [200, 0, 400, 500]


def test_rulings_last_and_a_guest_can_join(campaign, won, sit):
    won.do("undo")  # the die
    won.do("cancel")
    won.do("edit", who="hero", name="Sir Hero", max_hp=50)
    won.do("add", side="party", combatant="Wolf")
    won.do("end", outcome="party")
    campaign.change("results", game=won.key, awards={"joining": ["wolf"]})
    again = sit(campaign.fight(campaign.draft(enemies=["Giant Rat"])))
    assert (again.card("sir-hero")["hp"], again.card("sir-hero")["max_hp"]) == (22, 50)
    assert again.card("wolf")["side"] == "party"


def test_a_level_its_points_and_a_proficiency(campaign):
    aria = campaign.join("Aria", experience=430, skill_experience=20)
    dice = {"body": 2, "mind": 1, "dex": 1, "wis": 1, "spd": 2, "cha": 1}
    assert "cannot be rolled on a d2" in campaign.refused(
        "act", member=aria, activity="LevelUp", values=dice | {"dex": 3}
    )
    campaign.act(aria, "LevelUp", **dice)
    campaign.act(aria, "RaiseStat", stat="body")
    for _ in range(3):  # 1 + 1 + 2 points, of which skill experience pays one
        campaign.act(aria, "Train", proficiency="Axe")
    grown = campaign.member(aria)
    assert (grown["level"], grown["experience"], grown["points"]) == (2, 230, 5 - 1 - 3)
    assert (grown["stats"]["body"], grown["stats"]["spd"]) == (17 + 2 + 1, 15 + 2)
    assert grown["proficiencies"] == [{"use": "Axe", "level": "3"}]
    assert campaign.get()["party"][0]["waiting"] == ["1 level to take", "1 point to spend"]


def test_the_shop_has_the_gms_own_wares_and_the_campaigns_prices(campaign):
    aria = campaign.join("Aria", funds=100)
    campaign.change("rules", rules={"discount_cha": 1})
    campaign.change("save_entry", shelf="items", data={"name": "Grog", "heals": 5, "price": 50})
    for _ in range(2):
        assert campaign.act(aria, "Buy", ware="Grog") == "Aria bought Grog for 45."
    refusal = campaign.refused("act", member=aria, activity="Buy", values={"ware": "Grog"})
    assert "costs 45, and Aria has 10" in refusal
    shop = next(one for one in campaign.get("/member", id=aria)["panels"] if one["title"] == "Shop")
    offers = {row["title"]: row["offers"][-1] for row in shop["rows"]}
    assert (offers["Grog"]["possible"], offers["Antidote"]["possible"]) == (False, True)
    campaign.act(aria, "UseUp", item="Grog")
    campaign.act(aria, "Rest")
    assert campaign.member(aria)["items"] == ["Grog"]


def test_rest_healing_and_feats(campaign):
    aria = campaign.join("Aria", hp=4, statuses={"poison": "light"})
    away = campaign.join("Brann", hp=4)
    campaign.change("absent", member=away, absent=True)
    assert campaign.act(aria, "Heal", amount=6) == "Aria has 10/34 HP."
    assert campaign.act(None, "Rest") == "Aria has rested, but still has Poison."
    campaign.act(aria, "Cure", status="poison")
    assert [one["summary"] for one in campaign.get()["party"]] == [
        "Level 1 · 34 HP",
        "Level 1 · 4/34 HP",
    ]
    assert "makes 30, which succeeds" in campaign.act(
        aria, "TryFeat", stat="body", grade="average", die=13
    )
    assert "makes 29, enough for Easy" in campaign.act(aria, "TryFeat", stat="body", die=12)


def test_the_party_heals_itself_by_the_rules_of_a_fight(campaign):
    aria = campaign.join("Aria", hp=1, statuses={"poison": "severe"}, items=["Antidote"])
    sera = campaign.join("Sera", spells=[{"name": "Mend", "heals": 3, "cost": 3}])

    def remedies():
        panels = campaign.get("/member", id=aria)["panels"]
        rows = next(one for one in panels if one["title"] == "Health")["rows"]
        return [row["title"] for row in rows if row["offers"][0]["activity"] == "UseRemedy"]

    assert remedies() == ["Antidote, by Aria", "Mend, by Sera"]
    said = campaign.act(aria, "UseRemedy", healer=sera, ability="Mend")
    assert said == f"Sera used Mend. Aria has {1 + 10 + 3}/34 HP."  # WIS 10
    assert campaign.member(sera)["charges"] == 12 // 3 - 3
    assert "cured of Poison" in campaign.act(aria, "UseRemedy", healer=aria, ability="Antidote")
    assert remedies() == []
    refusal = campaign.refused(
        "act", member=aria, activity="UseRemedy", values={"healer": sera, "ability": "Mend"}
    )
    assert "Mend cannot be used" in refusal


def test_an_edit_keeps_what_was_earned_while_its_form_was_open(campaign):
    aria = campaign.join("Aria")
    save = campaign.editing("party", aria, armor=2)
    campaign.act(aria, "GiveAward", experience=9)
    campaign.change(**save)
    assert (campaign.member(aria)["experience"], campaign.member(aria)["armor"]) == (9, 2)


def test_a_pasted_sheet_is_given_back_as_its_player_wrote_it(campaign):
    text = (SHEETS / "aria.txt").read_text()
    read = campaign.ask("read-sheet", text=text)
    assert (read["name"], read["summary"]) == ("Aria Voss", "Level 3 · 31/36 HP")
    aria = campaign.change("join", characters=[read["data"]], posted=text)["subject"]
    assert campaign.get("/sheet", id=aria, style="posted")["text"] == text
    campaign.act(aria, "Heal", amount=-1)
    assert campaign.get("/sheet", id=aria, style="posted")["text"] == text.replace("31/36", "30/36")
    assert "[b]" in campaign.get("/sheet", id=aria, style="bbcode")["text"]


def test_psy_keeps_injuries_and_not_scratches(new_campaign, sit):
    campaign = new_campaign("psy")
    powers = [{"name": "Flight", "level": "undiscovered"}]
    campaign.change(
        "join", characters=[{"name": "Ilsa", "physical": 2, "mental": 4, "powers": powers}]
    )
    key = campaign.save(campaign.draft(enemies=["Soldier"]))
    gm = sit(campaign.fight(campaign.draft(key)))
    gm.do("edit", who="ilsa", injuries=2, scratches=2)
    gm.do("end", outcome="party")
    campaign.change("results", game=gm.key, awards={})
    campaign.act("ilsa", "ChangeInjuries", by=-1)
    for _ in range(2):
        campaign.act("ilsa", "Develop", power="Flight")
    assert sit(campaign.fight(campaign.draft(key))).card("ilsa")["hp"] == 9 - 3
    (flight,) = campaign.as_commands_read(key).party[0].powers
    assert (flight.level, flight.undiscovered) == (2, False)


def test_the_shop_does_not_call_its_own_wares_home_made(campaign):
    panels = campaign.get("/member", id=campaign.join("Aria"))["panels"]
    rows = next(one for one in panels if one["title"] == "Shop")["rows"]
    assert len(rows) > 40 and not [row["title"] for row in rows if "home-made" in row["detail"]]


def test_a_spell_that_heals_by_chance_is_offered(campaign):
    luck = {
        "name": "Luck",
        "target": "ally",
        "on_hit": [{"one_of": [[{"heal": 2}], [{"heal": 3}]]}],
    }
    campaign.join("Aria", hp=3, spells=[luck])
    rows = [row for panel in campaign.get("/member", id="aria")["panels"] for row in panel["rows"]]
    assert "Luck, by Aria" in [row["title"] for row in rows]
