"""The builder's forms in Chromium: what is clicked together is what the entry says."""

import pytest
from browsing import press
from playwright.sync_api import expect


@pytest.fixture
def make(visit):
    """Opens the form of a new entry, in a new campaign."""

    def make(shelf, noun):
        page = visit()
        press(page, "New campaign")
        page.get_by_label("Name").fill("Forms")
        press(page, "Start the campaign")
        for link in ("Library", shelf):
            page.get_by_role("link", name=link).first.click()
        press(page, f"New {noun}")
        press(page.get_by_role("dialog"), f"New {noun}")
        form = page.locator("dialog.editor")
        form.get_by_label("Name").fill("It")
        return form

    return make


def add(form, *steps):
    form.locator(".offer").last.click()
    for step in steps:
        form.get_by_role("button", name=step, exact=True).last.click()


def reads(form, words):
    expect(form.get_by_role("complementary")).to_contain_text(words, timeout=15_000)


def test_a_weapon_skill_with_dice_a_save_and_a_condition(make):
    form = make("Skills", "skill")
    add(form, "Strikes with")
    reads(form, "Strikes with its weapon")
    expect(form.get_by_role("complementary")).not_to_contain_text("85%")
    add(form, "Power")
    form.get_by_label("Power", exact=True).fill("2d6")
    add(form, "Saving throw")
    form.get_by_label("Must reach").fill("15 + self.wis")
    form.get_by_label("Success still").check()
    reads(form, "+2d6 power; a DEX save against 15 + its user's WIS for half damage")

    add(form, "Usable only if")
    form.get_by_label("Whose 1").select_option(label="No foe")
    form.get_by_label("What 1").select_option(label="has Sleep")
    press(form, "Another test")
    form.get_by_label("Joined by 2").select_option("or")
    form.get_by_label("Whose 2").select_option("target")
    form.get_by_label("What 2").select_option("dex")
    form.get_by_label("Unit 2").select_option(label="its own DEX")
    reads(form, "only if no foe has Sleep or the target's DEX is below its user's DEX")
    press(form, "Type it")
    typed = form.get_by_role("textbox", name="Usable only if")
    expect(typed).to_have_value("no foe.Sleep or target.dex < self.dex")
    typed.fill("self.hp + self.shield < 9")
    expect(form.get_by_role("button", name="Use menus")).to_be_disabled()
    typed.fill('self."Shock and Awe" or every ally.hp < 50%')
    press(form, "Use menus")
    expect(form.get_by_label("What 1")).to_have_value("Shock and Awe")
    expect(form.get_by_label("Whose 2")).to_have_value("every ally")


def test_a_passive_that_answers_a_blow_in_one_of_two_ways(make):
    form = make("Passives", "passive")
    press(form, "Add a trigger")
    form.get_by_label("When").select_option(label="A hit is about to hurt it")
    for step in ("One of these at random", "Cancels it", "Add an outcome", "Changes the number"):
        press(form, step)
    form.get_by_label("Changes the number").fill("damage / 2")
    reads(form, "either (it is cancelled) or (that amount becomes the damage divided by 2)")


def test_a_counter_that_an_action_raises(make):
    form = make("Passives", "passive")
    press(form, "Add a trigger")
    form.get_by_label("When").select_option(label="It acts")
    press(form, "Adds to a number")
    form.get_by_label("Kind 1").fill("Heat")
    form.get_by_label("Value 1").fill("action.cost")
    reads(form, "raises its owner's stacks of Heat by the action's cost")
