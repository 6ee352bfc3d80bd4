"""A campaign in each ruleset, in Chromium, with the server killed in the middle."""

import re
import threading
from pathlib import Path

import pytest
from browsing import allow_trials, card, late_answer, press, turn, type_die
from playwright.sync_api import expect

from foecraft.analysis.balance.measuring import difficulty
from foecraft.table import warm_up

SHEET = (Path(__file__).parents[2] / "sheets" / "aria.txt").read_text()


@pytest.fixture
def page(new_device):
    return new_device().new_page()


def restart(page, server, campaign=None):
    if page.url != "about:blank":
        page.wait_for_function(
            "() => !Object.keys(localStorage).some((key) => key.startsWith('unsent'))"
        )
    server.restart()
    page.goto(f"{server.address}/#token={server.token}")
    if campaign:
        follow(page, campaign)


def follow(page, name):
    page.get_by_role("link", name=re.compile(f"^{re.escape(name)}")).first.click()


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def dialog(page, name):
    return page.get_by_role("dialog", name=name, exact=True)


def choose(page, whose, item):
    press(page, f"More for {whose}")
    press(page.locator(".menu:popover-open"), item)


def begin(page, server, name, ruleset):
    restart(page, server)
    press(page, "New campaign")
    page.get_by_label("Name").fill(name)
    page.get_by_role("radio", name=ruleset).check()
    press(page, "Start the campaign")


def start_with_real_dice(page):
    for side in ("Party's dice", "Enemies' dice"):
        page.get_by_label(side).select_option("real")
    press(page, "Start the fight")


def test_a_line_is_mended_by_a_choice_or_by_an_assistant(page, server):
    sheet = SHEET.replace(
        "- Perfect Aim", "- Flare: 9 damage to the whole party\n- Jab: goes first"
    )
    begin(page, server, "The Mended Crown", "Tension")
    press(page, "Add a character")
    page.get_by_label("Character sheet").fill(sheet)
    page.get_by_role("button", name="Its user's foes").click()
    press(page, "Ask your assistant about 1 line…")
    expect(page.get_by_label("Paste this into")).to_have_value(re.compile("Jab: goes first\n$"))
    page.get_by_label("Paste its whole reply").fill(
        '{"line": 26, "name": "Jab", "kind": "skill", "power": 2}'
    )
    press(page, "Accept")
    expect(page.get_by_text("All understood")).to_be_visible()
    expect(page.get_by_label("Character sheet")).to_have_value(sheet)
    press(page, "Add this character")
    expect(page.get_by_role("dialog")).to_have_count(0)
    restart(page, server, "The Mended Crown")
    press(page, "Add a character")
    page.get_by_label("Character sheet").fill(sheet)
    expect(page.get_by_text("(the game master's reading)")).to_have_count(2)
    press(page.locator(".read-line", has_text="Jab"), "Forget my reading")
    expect(page.get_by_text("1 thing to look at")).to_be_visible()


def test_a_tension_campaign(page, server):
    begin(page, server, "The Sunken Crown", "Tension")
    press(page, "Add a character")
    page.get_by_label("Character sheet").fill(SHEET.replace("- Perfect Aim", "- Zap: it tingles"))
    press(page.locator(".read-line.doubt", has_text="Zap"), "Reword")
    page.get_by_role("textbox", name=re.compile("^Line")).fill("- Zap: power 2, 90% to hit")
    press(page, "Read again")
    expect(page.get_by_text("All understood")).to_be_visible()
    press(page, "Add this character")
    expect(region(page, "The party")).to_contain_text("31/36 HP")

    follow(page, "House rules")
    page.get_by_label("Search the rules").fill("multiplier")
    expect(page.locator(".rule:visible")).to_have_text([re.compile("Multiplies a crit's damage")])
    page.get_by_label("Search the rules").fill("")
    page.get_by_label("Max HP for each point of Body").fill("3")
    page.keyboard.press("Tab")
    expect(page.locator(".rule.changed")).to_contain_text("Usually 2")

    follow(page, "Library")
    follow(page, "Spells")
    press(page, "New spell")
    page.get_by_label("In words").fill("Leech: power 4, 90% to hit")
    press(page, "Start from Leech")
    leech = dialog(page, "Leech")
    for step in ("More…", "Effects on each hit", "Heals"):
        press(leech, step)
    leech.get_by_label("Heals").fill("50% of damage")
    leech.get_by_label("Goes to").select_option(label="Its user or owner")
    expect(leech.get_by_role("complementary")).to_contain_text(re.compile("half the damage"))
    page.keyboard.press("Escape")
    expect(page.get_by_text("Not saved yet")).to_be_visible()

    restart(page, server, "The Sunken Crown")
    follow(page, "Library")
    press(page, "Continue Leech")
    expect(dialog(page, "Leech").get_by_label("Heals")).to_have_value("50% of damage")
    press(dialog(page, "Leech"), "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "New monster")
    press(page, "Make a new one")
    page.get_by_label("Name").fill("Ghoul")
    page.get_by_label("Max HP").fill("20")
    press(page, "Add to spells")
    press(page, "Add Leech")
    press(page.get_by_role("dialog"), "Save")
    expect(region(page, "Your monsters")).to_contain_text("Claws, Leech")

    follow(page, "Encounters")
    follow(page, "New encounter")
    page.get_by_label("Name").fill("Crypt")
    press(page, "Add to the enemies")
    press(page, "Add Ghoul")
    page.get_by_role("button", name="Add Giant Rat").dblclick()
    press(page, "Close")
    expect(region(page, "Enemies").locator(".stepper b")).to_have_text(["1", "2"])
    choose(page, "Giant Rat", "Hide from the players")
    expect(region(page, "Enemies")).to_contain_text("Hidden")
    choose(page, "Giant Rat", "Arrives later")
    page.get_by_label("Number 1").fill("4")
    press(page, "Done")
    expect(region(page, "Enemies")).to_contain_text(re.compile("Arrives.*4"))
    press(page, "Add a goal")
    page.get_by_label("Whose 1").select_option("Ghoul")
    page.get_by_label("What 1").select_option(label="is down")
    page.reload()
    expect(page.get_by_label("What 1")).to_have_value("down")
    expect(region(page, "Party")).to_contain_text("31/54 HP")
    expect(page.get_by_label("Changed rules")).to_contain_text("Max HP for each point of Body: 3")
    press(page, "Save")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    start_with_real_dice(page)

    turn(page, "Aria Voss")
    page.keyboard.type("11")
    type_die(page, "Aria Voss rolls a d20 to hit", 10)  # Body 18 + power 6 is more than 20 HP
    expect(page.get_by_role("heading", name="The party wins.")).to_be_visible()
    page.get_by_label("Extra EXP for everybody").fill("45")
    page.get_by_label("Extra Funds for everybody").fill("25")

    restart(page, server, "The Sunken Crown")
    follow(page, "See the results")
    expect(page.get_by_label("Extra EXP for everybody")).to_have_value("45")
    press(page, "Update the party")
    follow(page, "Back to the party")
    expect(region(page, "The party")).to_contain_text("205/200 EXP")  # 140, and 20 for rank B
    follow(page, "Aria Voss")
    press(page, "Level up with real dice")
    for stat in ("Body", "Mind", "DEX", "WIS", "SPD", "CHA"):
        page.get_by_role("dialog").get_by_label(stat).fill("1")
    page.keyboard.press("Enter")
    press(page, "Raise for 1 point: Body 19")
    expect(page.get_by_role("complementary")).to_contain_text("Level 4 · 31/60 HP")
    press(page, "Shop")
    press(page, "Buy for 19: Potion")  # 5% off for CHA 10
    expect(page.get_by_role("complementary")).to_contain_text("Potion ×3")
    press(page, "Health")
    press(page, "Rest")
    expect(page.get_by_role("complementary")).to_contain_text("Level 4 · 60 HP")
    press(page, "Sheet to post")
    expect(page.get_by_label("The sheet")).to_have_value(
        re.compile(r"^User - quill[\s\S]*Body: 20")
    )
    press(page, "Close")

    follow(page, "Encounters")
    choose(page, "Crypt", "Remove")
    expect(page.get_by_role("link", name="Crypt")).to_have_count(0)
    follow(page, "History")
    press(page, "Bring back Crypt")
    expect(page.get_by_text("Whatever you remove waits here.")).to_be_visible()
    follow(page, "Encounters")
    follow(page, "Crypt")
    expect(region(page, "Party")).to_contain_text("Level 4 · 60 HP")


def test_a_psy_campaign(page, server):
    difficulty("psy-duel")  # compiled here, so that the server finds it in the cache
    allow_trials(page)
    page.route("**/meter", lambda route: route.abort())  # a kill would waste its compiling
    begin(page, server, "Quiet Minds", "Psy")
    press(page, "Add a character")
    press(page, "Make a new one")
    page.get_by_label("Name").fill("Ilsa")
    page.get_by_label("Physical").select_option(label="4: difficult")
    press(page, "Add a power")
    page.get_by_role("group", name="Power 1").get_by_label("Name").fill("Flight")
    page.get_by_label("Not yet discovered").check()
    press(page, "Add it")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Add a character")
    press(page, "Characters")
    press(page, "Add Seer")
    press(page, "Close")
    choose(page, "Seer", "Is absent")
    expect(region(page, "The party")).to_contain_text("Absent")

    follow(page, "Encounters")
    follow(page, "New encounter")
    page.get_by_label("Name").fill("Kennels")
    press(page, "Add to the enemies")
    press(page, "Add Stray Hound")
    press(page, "Close")
    other = page.context.new_page()
    other.goto(page.url.partition("/setup")[0] + "/encounters")
    follow(other, "New encounter")
    other.get_by_label("Name").fill("Another tab")
    expect(region(page, "Party").locator(".entry")).to_have_text([re.compile("^Ilsa")])
    page.get_by_label("Enemies are played").select_option("manual")
    start_with_real_dice(page)
    turn(page, "Ilsa")
    page.keyboard.type("11")
    type_die(page, "Ilsa rolls a d20 to hit", 1)
    turn(page, "Stray Hound")
    page.keyboard.type("11")
    type_die(page, "Stray Hound rolls a d20 to hit", 20)
    type_die(page, "Ilsa rolls a d20 to dodge", 3)  # +2 makes 5
    other.close()

    restart(page, server, "Quiet Minds")
    follow(page, "Fights")
    follow(page, "Kennels")
    expect(card(page, "Ilsa")).to_contain_text("1 injury")
    press(page, "End fight")
    press(page, "The party wins")
    press(page, "Update the party")
    follow(page, "Back to the party")
    choose(page, "Seer", "Is back")
    follow(page, "Ilsa")
    press(page, "Discover: Flight")
    expect(page.get_by_role("complementary")).to_contain_text("Flight 3")
    follow(page, "Encounters")
    expect(page.locator(".drafts b")).to_have_count(2)
    press(page, "Continue Kennels")
    expect(region(page, "Party").locator(".entry")).to_have_text(
        [re.compile("^Ilsa.*1 injury"), re.compile("^Seer")]
    )
    press(page, "Make it 75% winnable")
    press(page, "Find the changes")
    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile("from (9.|>99|100)% to (6[89]|7.|8[0-2])%")
    )
    press(page, "Accept the changes")
    expect(region(page, "Difficulty")).to_contain_text(re.compile("Average playwins [678].%"))


def test_set_up_works_while_the_engine_compiles(visit, app, monkeypatch, tmp_path):
    (tmp_path / "parties").mkdir()
    (tmp_path / "parties/band.yaml").write_text(
        "ruleset: tension\ncharacters: [{use: Wolf, name: Fang, hp: 99}]"
    )
    compiled = threading.Event()
    monkeypatch.setattr(warm_up, "STEPS", (("the rules", lambda *_: compiled.wait(120)),))
    monkeypatch.setattr(warm_up.gc, "freeze", lambda: None)
    thread = app.state.table.engine.start(app.state.table.agents)
    try:
        page = visit("setup/duel")
        expect(region(page, "Difficulty")).to_contain_text("Preparing the rules, step 1 of 1")
        for step in ("Add to the party", "Saved parties", "As they are"):
            press(page, step)
        expect(region(page, "Party").locator(".entry")).to_have_count(2)
        press(page, "Add to the enemies")
        page.get_by_role("button", name="Add Goblin", exact=True).click()
        press(page, "Close")
        press(page, "Start the fight")
    finally:
        compiled.set()
        thread.join()
    expect(card(page, "Goblin")).to_be_visible()
    expect(card(page, "Fang")).to_be_visible()


@pytest.fixture
def den(campaign, visit):
    """Gives a function that opens a tab on a saved encounter's set-up."""
    campaign.join("Aria")
    enemies = [{"use": "Ogre"}, {"use": "Goblin", "count": 3}, {"use": "Goblin", "armor": 5}]
    goals = [{"if": "Ogre.down", "wins": "party"}]
    campaign.save(campaign.draft(name="Den", enemies=enemies, goals=goals))

    return lambda: visit(f"campaign/{campaign.key}/setup/saved/den")


def save(page):
    press(page.locator(".saving"), "Save")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()


def test_edits_in_set_up_keep_to_their_own_row(den, campaign):
    page = den()
    editor, goblins = page.get_by_role("dialog"), page.get_by_role("button", name="Edit Goblin")
    goblins.first.click()
    editor.get_by_label("Level").fill("4")
    page.keyboard.press("Escape")
    for left in ("2", "1"):
        press(page, "One fewer Goblin")
        expect(region(page, "Enemies").locator(".stepper b")).to_have_text(["1", left, "1"])
    goblins.last.click()
    expect(editor.get_by_label("Level")).to_be_empty()
    press(editor, "Keep a copy in the library")
    expect(editor).to_have_count(0)
    goblins.first.click()
    expect(editor.get_by_label("Level")).to_have_value("4")
    press(editor, "Done")

    press(page, "Edit Ogre")
    editor.get_by_label("Name", exact=True).fill("Grug")
    press(editor, "Done")
    expect(page.get_by_label("Whose 1")).to_have_value("Grug")
    choose(page, "Grug", "Second form")
    page.get_by_role("button", name="Add Wolf", exact=True).click()
    expect(region(page, "Enemies")).to_contain_text("Second form")
    press(page, "Edit Grug")
    press(editor, "Second form")
    dialog(page, "Wolf").get_by_label("Name", exact=True).fill("Dire Grug")
    press(dialog(page, "Wolf"), "Done")
    expect(editor).to_have_count(1)
    expect(dialog(page, "Grug").get_by_role("complementary")).to_contain_text("Dire Grug")
    press(editor, "Done")

    press(page, "Edit Aria")
    editor.get_by_label("Armor").fill("2")
    press(editor, "Done")
    expect(region(page, "Party")).to_contain_text("Changed here: Armor")
    choose(page, "Aria", "Follow the party again")
    expect(region(page, "Party")).not_to_contain_text("Changed here")
    save(page)
    draft = campaign.draft("den")
    assert draft["enemies"][1:] == [
        {"use": "Goblin", "count": "1", "level": "4"},
        {"use": "My Goblin", "name": "Goblin"},
    ]
    read = campaign.as_commands_read("den")
    assert (draft["party"], read.goals[0].condition) == ([{"member": "aria"}], "Grug.down")
    assert read.roster()[-1].name == "Dire Grug"


def test_a_stale_tab_saves_only_its_own_changes(den, campaign):
    page = den()
    expect(page.get_by_label("Name").first).to_have_value("Den")
    campaign.save(campaign.draft("den", name="Cave", description="Damp."), "den")
    page.get_by_label("Name").first.fill("Lair")
    press(page.locator(".saving"), "Save")
    expect(dialog(page, "Changed in two places")).to_contain_text("Name")
    press(page, "Keep mine")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    read = campaign.as_commands_read("den")
    assert (read.name, read.description) == ("Lair", "Damp.")


def test_a_members_newer_sheet_updates_them(campaign, visit):
    campaign.change("join", characters=[campaign.ask("read-sheet", text=SHEET)["data"]])
    campaign.edit("party", "aria-voss", persona="coward", points=3)
    page = visit(f"campaign/{campaign.key}/party")
    press(page, "Add a character")
    page.get_by_label("Character sheet").fill(SHEET.replace("31/36", "12/36"))
    press(page, "Add this character")
    press(page, "Update Aria Voss")
    expect(dialog(page, "Keep what was earned?").locator(".chip")).to_have_text(
        ["Unspent points: 3"]
    )
    press(page, "Keep them")
    expect(region(page, "The party").locator(".tile")).to_have_text([re.compile("12/36 HP")])
    assert campaign.member("aria-voss")["persona"] == "coward"
    assert int(campaign.member("aria-voss")["points"]) == 3


def test_a_pasted_sheet_never_meets_a_draft_that_arrives_late(campaign, visit, client):
    kept = {"draft": {"key": "joining/sheet", "data": "Name: Earlier", "listed": False}}
    assert client.put(f"{campaign.path}/draft", json=kept).status_code == 200
    page = visit(f"campaign/{campaign.key}/party")
    box = page.get_by_label("Character sheet")
    with late_answer(page, "**/draft?*", lambda: press(page, "Add a character")):
        assert box.count() == 0
    assert box.input_value() == "Name: Earlier"
    box.fill(SHEET)
    reword = page.get_by_role("button", name="Reword").first
    expect(page.get_by_text("Aria Voss").first).to_be_visible()
    with late_answer(page, "**/read-sheet", lambda: box.fill(SHEET + "\n")):
        reword.click()
        page.get_by_role("textbox", name=re.compile("^Line")).fill("- Zap")
    assert page.get_by_role("textbox", name=re.compile("^Line")).input_value() == "- Zap"


def test_a_late_redraw_takes_away_no_menu_and_no_click(den):
    page = den()
    counts = region(page, "Enemies").locator(".stepper b")
    expect(counts).to_have_text(["1", "3", "1"])
    with late_answer(page, "**/review", lambda: press(page, "One more Ogre")):
        press(page, "More for Ogre")
    assert page.locator(".menu:popover-open").count() == 1
    press(page.locator(".menu:popover-open"), "Hide from the players")
    expect(region(page, "Enemies")).to_contain_text("Hidden")
    with late_answer(page, "**/review", lambda: press(page, "One more Ogre")):
        page.mouse.down()
    page.mouse.up()
    expect(counts).to_have_text(["4", "3", "1"])


def test_nothing_is_typed_or_started_on_what_is_about_to_change(den):
    page = den()
    press(page, "Edit Ogre")
    page.get_by_role("dialog").get_by_label("Name", exact=True).fill("Grug")
    with late_answer(page, "**/open", lambda: press(page.get_by_role("dialog"), "Done")):
        assert page.get_by_label("Whose 1").is_disabled()
    expect(page.get_by_label("Whose 1")).to_have_value("Grug")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "House rules")
    page.get_by_label("Max HP for each point of Body").fill("3")
    with late_answer(page, "**/review", lambda: press(page, "Done")):
        assert page.get_by_role("dialog").count() == 1
    press(page, "Start the fight")
    expect(card(page, "Aria")).to_contain_text("/51 HP")


def test_changes_arrive_in_the_order_in_which_they_were_made(campaign, visit):
    campaign.join("Aria")
    campaign.join("Bram")
    page = visit(f"campaign/{campaign.key}/party")
    with late_answer(page, "**/changes", lambda: choose(page, "Aria", "Is absent")):
        choose(page, "Bram", "Remove")
        assert campaign.get("/history")["removed"] == []
    follow(page, "History")
    said = [re.compile("^Removed Bram"), re.compile("^Aria sits out")]
    expect(region(page, "Changes").locator(".entry")).to_contain_text(said)


def test_what_is_renamed_in_a_form_is_followed_however_much_else_changes(campaign, visit):
    campaign.join("Aria")
    pit = {"name": "Pit", "damage": "1d6", "escape": {"stat": "body", "grade": "easy"}}
    field = {"name": "Cave", "hazards": [pit], "interactions": [{"name": "Shove", "hazard": "Pit"}]}
    hag = {"name": "Hag", "use": "Goblin", "skills": [{"name": "Jab", "power": 2, "accuracy": 80}]}
    campaign.change("save_entry", shelf="monsters", data=hag)
    tactics = [{"do": "interact Shove"}, {"do": "skill Jab"}]
    row = {"use": "Hag", "hazard": "Pit", "tactics": tactics}
    key = campaign.save(campaign.draft(enemies=[row], field=field))
    page = visit(f"campaign/{campaign.key}/setup/saved/{key}")
    press(page, "Edit Cave")
    for group, name in (("Hazard 1", "Well"), ("Thing to do 1", "Trip")):
        box = page.get_by_role("group", name=group).get_by_label("Name", exact=True)
        box.clear()
        box.press_sequentially(name)
    page.reload()
    press(page, "Edit Cave")
    press(page.get_by_role("dialog"), "Done")
    expect(page.get_by_role("dialog")).to_have_count(0)
    save(page)

    page.goto(page.url.partition("/setup")[0] + "/library")
    press(page, "Edit Hag")
    press(page, "Edit Jab")
    for label, value in (("Name", "Kick"), ("Power", "7"), ("Accuracy", "60")):
        dialog(page, "Jab").get_by_label(re.compile(f"^{label}")).fill(value)
    press(dialog(page, "Jab"), "Done")
    expect(page.get_by_role("dialog")).to_have_count(1)
    press(page.get_by_role("dialog"), "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)
    read = campaign.as_commands_read(key)
    assert [tactic.do for tactic in read.enemies[0].tactics] == ["interact Trip", "skill Kick"]
    assert read.enemies[0].hazard == read.field.interactions[0].hazard == "Well"
