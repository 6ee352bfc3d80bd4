"""Working the table's pages as a GM does."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

expect.set_options(timeout=60_000)  # the first request may have to compile the engine
PUBLIC_NAME = "table.example.org"


def allow_trials(page):
    """From its next load on, the page may ask for the meter and the difficulty."""
    page.add_init_script("window.trials = true")


@contextmanager
def late_answer(page, pattern, action):
    """The action makes a request, which is answered only after the block."""
    held = []
    page.route(pattern, lambda route: held.append(route), times=1)
    action()
    for _ in range(6000):
        if held:
            break
        page.wait_for_timeout(10)
    yield
    with page.expect_event("requestfinished", lambda sent: sent == held[0].request):
        held[0].continue_()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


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
