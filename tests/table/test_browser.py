"""The pages in Chromium, against a real server. `make browser` installs what this needs."""

import re
from pathlib import Path

from browsing import card, edit, export, press, turn, type_die
from playwright.sync_api import expect

from foecraft.rules.tension.combatant import TensionCombatant

GOBLIN = TensionCombatant.named("Goblin")
SHEET = (Path(__file__).parents[1] / "sheets" / "aria.txt").read_text()


def test_a_whole_tension_fight(visit):
    page = visit(trials=True)
    page.get_by_role("link", name="Build a Tension encounter").click()
    press(page, "Add to the party")
    press(page, "Paste a sheet")
    page.get_by_label("Character sheet").fill(SHEET.replace("- Perfect Aim", "-"))
    press(page, "Add this character")
    expect(page.get_by_role("region", name="Party")).to_contain_text("Aria Voss")
    press(page, "Add to the enemies")
    press(page, "Make a new one")
    page.get_by_role("dialog").get_by_label("Name").fill("Ghoul")
    page.get_by_label("Max HP").fill("30")
    press(page, "Add it")
    expect(page.get_by_role("region", name="Difficulty")).to_contain_text("Threat rank B")
    page.reload()
    for side in ("Party's dice", "Enemies' dice"):
        page.get_by_label(side).select_option("real")
    press(page, "Start the fight")

    # Aria hits for Body 18 + power 6, and the ghoul for Body 10 + power 4 - armor 6.
    turn(page, "Aria Voss")
    expect(page.get_by_text("Party's win chance")).to_be_visible()
    expect(page.get_by_role("button", name=re.compile("^Guard"))).to_contain_text("no target")
    press(page, "Longsword")
    expect(page.get_by_role("group", name="Targets")).to_contain_text("90% to hit")
    press(page, "Ghoul")
    type_die(page, "Aria Voss rolls a d20 to hit", 1)
    expect(page.get_by_role("region", name="Log")).to_contain_text("It misses Ghoul.")
    press(page, "Undo")
    type_die(page, "Aria Voss rolls a d20 to hit", 10)
    expect(card(page, "Ghoul")).to_contain_text("6/30 HP")

    press(page, "Add to the enemies")
    page.get_by_label("Search").fill("giant rat")
    press(page, "Add Giant Rat")
    expect(page.get_by_label("Turn order")).to_contain_text("Giant Rat next round")
    press(page, "Play on")
    type_die(page, "Ghoul rolls a d20 to hit", 10)
    expect(card(page, "Aria Voss")).to_contain_text("23/36 HP")
    turn(page, "Aria Voss")
    page.keyboard.type("11")
    type_die(page, "Aria Voss rolls a d20 to hit", 10)
    turn(page, "Giant Rat")
    page.get_by_label("Giant Rat is played").select_option("suggest")
    expect(page.get_by_role("list", name="Suggestions")).to_contain_text("85% to hit")
    press(page, "Choose for it")
    press(page, "Bite")
    press(page, "Target Aria Voss")
    type_die(page, "Giant Rat rolls a d20 to hit", 2)
    turn(page, "Aria Voss")
    page.keyboard.type("11")
    type_die(page, "Aria Voss rolls a d20 to hit", 20)
    type_die(page, "Aria Voss rolls a d20 for crit damage", 4)

    expect(page.get_by_role("heading", name="The party wins.")).to_be_visible()
    expect(page.get_by_role("row", name="Each party member earns")).to_contain_text("4010")
    line = "[*]Aria Voss attacks Ghoul with Longsword. (d20 to hit: 10) It hits Ghoul for 24."
    expect(export(page, "BBCode", "Round 1")).to_have_value(re.compile(re.escape(line)))
    press(page, "Close")
    press(page, "Keep this party in a new campaign")
    press(page, "Start the campaign")
    expect(page.get_by_role("region", name="The party")).to_contain_text("23/36 HP")


def test_a_whole_psy_fight(visit):
    page = visit("setup/new-psy", trials=True)
    press(page, "Add to the party")
    press(page, "Add Brawler")
    press(page, "Close")
    press(page, "Add to the enemies")
    press(page, "Add Stray Hound")
    press(page, "Close")
    expect(page.get_by_role("region", name="Difficulty")).to_contain_text("Average play")
    for side in ("Party's dice", "Enemies' dice"):
        page.get_by_label(side).select_option("real")
    press(page, "Start the fight")

    def injure_the_hound():
        turn(page, "Brawler")
        page.keyboard.type("11")
        type_die(page, "Brawler rolls a d20 to hit", 9)  # +2 makes 11
        type_die(page, "Stray Hound rolls a d20 to dodge", 7)  # -2 makes 5

    def miss(name):
        turn(page, name)
        page.keyboard.press("Space")
        type_die(page, f"{name} rolls a d20 to hit", 1)

    injure_the_hound()
    expect(card(page, "Stray Hound")).to_contain_text("1 injury")
    page.keyboard.press("Control+z")
    expect(card(page, "Stray Hound")).to_contain_text("9/9")
    page.keyboard.press("Control+Shift+z")
    expect(card(page, "Stray Hound")).to_contain_text("6/9")
    press(page, "Add to the enemies")
    press(page, "Add Poltergeist")
    expect(card(page, "Poltergeist")).to_be_visible()
    miss("Stray Hound")
    injure_the_hound()
    miss("Poltergeist")
    miss("Stray Hound")
    injure_the_hound()
    turn(page, "Poltergeist")
    edit(page, "Poltergeist")
    page.get_by_label("State").select_option("fled")
    press(page, "Apply")
    expect(page.get_by_role("heading", name="The party wins.")).to_be_visible()
    post = export(page, "Markdown", "The whole fight")
    expect(post).to_have_value(re.compile(r"\*\*Round 3\*\*[\s\S]*is out!\n\* Poltergeist flees!"))


def test_names_stay_text_on_every_screen(visit, start, duel):
    names = ["<script>x()</script>", "<img src=x>", "[/b]", "=1+1"]
    duel["name"], hero = names[0], duel["party"][0]
    duel["party"] = [hero | {"name": name, "weapon": {"name": name}} for name in names]
    gm = start(duel, real_dice=[])
    for _ in names:
        gm.act("Tension")
    page = visit(f"game/{gm.key}")
    press(page, "Players' view")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Open it").click()
    for screen in (page, opened.value):
        for name in names:
            expect(card(screen, name)).to_be_visible()
            expect(screen.locator(".log")).to_contain_text(f"{name} builds tension")
        expect(screen.locator("body script, img[src=x]")).to_have_count(0)
    expect(card(opened.value, "Ogre")).to_have_text("OgreUnhurt")
    expect(opened.value.get_by_role("button")).to_have_count(0)
    page.goto(page.url.partition("#")[0] + "#")
    expect(page.locator(".tile").get_by_role("heading", name=names[0])).to_be_visible()


def test_a_double_click_a_lost_answer_and_a_second_tab_act_once(visit, start, duel):
    duel["party"][0]["count"] = 4
    gm = start(duel, real_dice=[])
    other, page = visit(f"game/{gm.key}"), visit(f"game/{gm.key}")
    other.route("**/revision", lambda route: route.abort())
    turn(other, "Hero 1")
    page.get_by_role("button", name=re.compile("^Hold")).dblclick(delay=150)
    turn(page, "Hero 2")
    page.route("**/commands*", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "Hold")
    turn(page, "Hero 3")
    press(other, "Hold")
    expect(other.get_by_role("alert")).to_contain_text("another tab")
    turn(other, "Hero 3")
    page.reload()
    turn(page, "Hero 3")
    assert gm.told(gm.get())[1:] == ["Hero 1 holds back.", "Hero 2 holds back."]


def test_an_encounter_file_opens_and_takes_house_rules(visit):
    page = visit()
    text = "\ufeffruleset: tension\r\nname: Café\r\nparty: [Goblin]\r\nenemies: [Wolf]\r\n"
    for encoding in ("utf-16", "utf-8"):
        file = {"name": "cafe.yaml", "mimeType": "text/yaml", "buffer": text.encode(encoding)}
        page.locator("input[type=file]").set_input_files(file)
        if encoding == "utf-16":
            expect(page.get_by_role("alert")).to_contain_text("save the file as UTF-8")
    expect(page.get_by_label("Name")).to_have_value("Café")
    press(page, "House rules")
    page.get_by_label("Max HP for each point of Body").fill("3")
    press(page, "Done")
    expect(page.get_by_role("region", name="Party")).to_contain_text(f"{3 * GOBLIN.stats.body} HP")
    press(page, "Start the fight")
    expect(card(page, "Goblin")).to_contain_text(re.compile(f"/{3 * GOBLIN.stats.body} HP"))


def test_rulings_overrides_and_pace(visit, start, duel):
    duel["party"][0]["max_hp"] = 999
    # Only a tactic with a condition is sure to be preferred to the Potion.
    duel["enemies"][0] |= {"count": 3, "tactics": [{"if": "round > 0", "do": "attack"}]}
    gm = start(duel, real_dice=[])
    page = visit(f"game/{gm.key}")
    edit(page, "Ogre 1")
    page.keyboard.type("-5")
    page.get_by_label("Add a status").select_option("stun")
    press(page, "Give items")
    page.get_by_role("button", name="Add Potion", exact=True).click()
    expect(page.get_by_role("group", name="What it can do")).to_contain_text("Potion")
    page.get_by_label("SPD lost").fill("3")
    page.keyboard.press("Enter")
    expect(card(page, "Ogre 1")).to_contain_text(re.compile("25/30.*Stun \\(−3 SPD, 2 turns"))
    press(page, "Improvise")
    page.keyboard.type("Bellows.\n")
    press(page, "Play one action")
    turn(page, "Ogre 2")
    press(page, "Override Ogre 1's d20 to hit")
    page.keyboard.type("1\n")
    expect(page.locator(".line", has=page.locator(".overridden"))).to_contain_text(
        "It misses Hero."
    )
    page.get_by_label("Pace").select_option("instant")
    turn(page, "Hero")
    press(page, "Undo")
    turn(page, "Ogre 3")
    press(page, "End fight")
    press(page, "Call it a draw")
    expect(page.get_by_role("heading", name="It is a draw.")).to_be_visible()
    press(page, "How it went")
    expect(page.get_by_role("list", name="win chance").get_by_role("listitem").last).to_have_text(
        "50%End"
    )


def test_a_dialog_left_open_keeps_a_hit_played_elsewhere(visit, gm):
    page = visit(f"game/{gm.key}")
    edit(page, "Ogre")
    page.keyboard.type("-2")
    gm.act("Blade", "ogre", 10)
    expect(card(page, "Ogre")).to_contain_text("10/30")
    press(page, "Apply")
    expect(card(page, "Ogre")).to_contain_text("8/30")


def test_a_page_whose_link_has_run_out_says_that_it_is_behind(visit, gm):
    page = visit(f"game/{gm.key}")
    turn(page, "Hero")
    page.evaluate("localStorage.setItem('token', 'from before a restart')")
    expect(page.get_by_text("This page may be behind. This needs the GM's link")).to_be_visible()


def test_quick_clicks_and_keys_after_a_menu_all_count(visit, gm):
    for number in range(4):
        gm.do("improvise", text=f"Remark {number}")
    page = visit(f"game/{gm.key}")
    page.get_by_role("button", name="Undo").click(click_count=3)
    expect(page.locator(".line.remark")).to_have_text(["Remark 0"])

    edit(page, "Ogre")
    page.get_by_label("Add a status").focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".status-row > b")).to_have_text(["Burn"])
    press(page, "Close")

    page.get_by_label("Hero is played").focus()
    page.keyboard.press("t")
    expect(card(page, "Hero")).to_contain_text("Tension 1")


def test_each_quick_click_plays_an_action_until_a_player_is_up(visit, start, duel):
    duel["party"][0]["max_hp"] = 999
    duel["enemies"][0]["count"] = 5
    gm = start(duel, real_dice=[])
    gm.act("Hold")
    page = visit(f"game/{gm.key}")
    one_action = page.get_by_role("button", name="Play one action")
    one_action.click(click_count=4, delay=30)
    turn(page, "Ogre 5")
    one_action.dblclick()
    turn(page, "Hero")
    assert gm.get()["revision"] == gm.view["revision"] + 5


def test_typing_goes_on_after_a_die_is_corrected(visit, sturdy):
    sturdy.act("Blade", "ogre", 20)
    page = visit(f"game/{sturdy.key}")
    page.locator(".so-far").get_by_role("button").click()
    page.keyboard.type("19\n")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.type("4\n")
    expect(card(page, "Ogre")).to_contain_text(f"{99 - (20 + 4) * 2}/99")


def test_a_half_typed_die_outlasts_a_change_from_another_tab(visit, gm):
    gm.act("Blade", "ogre")
    page = visit(f"game/{gm.key}")
    page.get_by_label("The d20 shows").press_sequentially("1")
    gm.do("prefer", paused=True)
    expect(page.get_by_text("Players' view (paused)")).to_be_visible()
    page.keyboard.type("0\n")
    expect(card(page, "Ogre")).to_contain_text("10/30")


def test_play_on_stops_where_morale_breaks(visit, start, duel):
    duel["party"][0]["max_hp"] = 999
    ogre = duel["enemies"][0]
    duel["enemies"] = [ogre, ogre | {"name": "Runt", "persona": "coward", "hp": 1}]
    gm = start(duel, real_dice=[])
    gm.act("Tension")
    gm.do("prefer", pace="instant")
    page = visit(f"game/{gm.key}")
    press(page, "Play on")
    turn(page, "Runt")
    expect(page.get_by_role("button", name="Play one action")).to_be_visible()
    press(page, "Let it")
    turn(page, "Hero")


def test_a_fudged_roll_a_trap_and_a_warning_of_what_will_go(visit, gm):
    page = visit(f"game/{gm.key}")
    press(page, "Players' view")
    page.get_by_label("Let me look").check()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Open it").click()
    players = opened.value
    press(page, "Close")
    press(page, "Damage or heal")
    page.get_by_label("Amount").fill("9")
    press(page, "All of the party")
    page.get_by_role("group", name="Ogre").get_by_role("button", name="Half").click()
    press(page, "Apply")
    expect(card(page, "Ogre")).to_contain_text("26/30")
    page.keyboard.type("11")
    type_die(page, "Hero rolls a d20 to hit", 20)
    press(page, "Take back the last die")
    type_die(page, "Hero rolls a d20 to hit", 2)
    press(page, "Play one action")
    type_die(page, "Ogre rolls a d20 to hit", 10)
    expect(card(page, "Hero")).to_contain_text("13/40")
    press(page, "Override Ogre's d20")
    page.keyboard.type("1\n")
    expect(card(page, "Hero")).to_contain_text("31/40")
    expect(players.locator(".log")).to_contain_text("It misses Ogre.")
    expect(players.locator(".log")).not_to_contain_text("Cudgel")
    press(page, "Show the players")
    expect(players.locator(".log")).to_contain_text("It misses Hero.")
    press(page, "Override Hero's d20")
    page.keyboard.type("20\n")
    expect(page.get_by_role("dialog")).to_contain_text("will go:Ogre attacks Hero with Cudgel.")


def test_whoever_acts_is_in_sight_in_a_long_order(visit, start, duel):
    duel["enemies"][0] |= {"name": "Ogre of the Northern Marches", "count": 20}
    gm = start(duel, real_dice=[])
    for _ in range(15):
        gm.act("Hold")
    for size in ((820, 1180), (390, 844)):
        page = visit(f"game/{gm.key}", size)
        expect(page.locator(".order .now")).to_be_in_viewport(ratio=0.9)
        assert page.evaluate("document.documentElement.scrollWidth") <= size[0]


def test_pasted_posts_a_countdown_the_order_and_a_post_in_parts(visit, start, duel):
    duel["enemies"][0]["count"] = 3
    page = visit(f"game/{start(duel, real_dice=[]).key}")
    press(page, "Notes")
    page.keyboard.type("The bridge falls")
    page.get_by_label("Runs out").fill("1")
    press(page, "Add it")
    expect(page.locator(".notes")).to_have_text("The bridge falls (in 1 round)")
    press(page, "Change the order")
    page.get_by_label("Who", exact=False).first.select_option(label="Ogre 3")
    page.get_by_label("Has its turn").select_option(label="Just before Ogre 1")
    press(page, "Apply")
    press(page, "Paste posts")
    page.keyboard.insert_text("bob: I stab the <b>second</b> ogre.\nann: I stab Ogre 2")
    press(page, "Read them")
    page.get_by_label("Author", exact=True).last.select_option("hero")
    press(page, "Confirm Blade on Ogre 2")
    turn(page, "Ogre 3")
    expect(page.get_by_role("list", name="Pasted posts")).to_contain_text("<b>second</b>")
    press(page, "Forum post")
    page.get_by_label("Split after").fill("200")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Part 2 of")).to_have_value(re.compile("Ogre 3 is up"))
