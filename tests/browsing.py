"""Working the table's pages as a GM does."""

import re

from playwright.sync_api import expect

expect.set_options(timeout=60_000)  # the first request may have to compile the engine


def press(page, name):
    page.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first.click()


def card(page, name):
    return page.locator(".card", has=page.get_by_role("heading", name=name, exact=True))


def type_die(page, prompt, result):
    expect(page.get_by_role("heading", name=prompt)).to_be_visible()
    with page.expect_response("**/commands*"):
        page.keyboard.type(f"{result}\n")


def turn(page, name):
    expect(page.get_by_role("heading", name=f"{name}'s turn")).to_be_visible()


def edit(page, name):
    press(page, f"Edit {name}")
    expect(page.get_by_role("dialog", name=name)).to_be_visible()


def export(page, style, which):
    press(page, "Forum post")
    page.get_by_label("Round", exact=True).select_option(label=which)
    press(page, style)
    return page.get_by_label("The post")
