"""Random commands, sensible or not, in fights with summons, hazards and the unseen."""

import json
import os
import random
import secrets

import pytest

from foecraft.rules.errors import InputError
from foecraft.rules.generators import KINDS, generate_homemade
from foecraft.rules.loading import load_encounter
from foecraft.rules.tension.words import STATUSES
from foecraft.table.games.game import Game
from foecraft.table.games.records import GameSettings
from foecraft.table.live.commands import Envelope
from foecraft.table.live.dispatch import apply_command
from foecraft.table.views.gm_view import gm_view
from foecraft.table.views.players_view import players_view
from foecraft.table.views.posts import post

COMMANDS = 25
BUNDLED = ["haunted-crypt", "toad-marsh", "psy-hunt"]
GENERATED = range(int(os.environ.get("FOECRAFT_GENERATED_GAMES", 2)))
STATS = {"tension": ["body", "spd", "armor"], "psy": ["physical"]}
NEWCOMERS = {"tension": ["Necromancer", "Shade"], "psy": ["Poltergeist"]}


def encounter_of(name):
    if name in BUNDLED:
        return load_encounter(name)
    ruleset = "psy" if name % 7 == 6 else "tension"
    return generate_homemade(name, list(KINDS)[-1 - name % 4], ruleset, whole_language=name > 0)


def gist(view):
    cards = [(one["name"], one["hp"], one["marks"]) for one in view["fighters"]]
    return (
        cards,
        view["order"],
        [line["parts"][0] for line in view["log"] if isinstance(line["parts"][0], str)],
    )


def any_command(view, chance):
    if view["pending"]:
        return {"type": "die", "result": chance.randint(1, view["pending"]["sides"])}
    one, side = chance.choice(view["fighters"]), chance.choice(["party", "enemies"])
    edits = [
        {"hp": chance.randint(0, one["max_hp"])},
        {"hp": f"{chance.randint(-20, 20):+}"},
        {"side": side},
        {"shield": chance.randint(0, 9)},
        {"statuses": {chance.choice(["Sleep", "Bleed", "Taunted"]): {}}},
        {"presence": chance.choice(["standing", "down", "absent", "fled"])},
        {"conceal": chance.random() < 0.7},
        {"stats": {chance.choice(STATS[view["ruleset"]]): chance.randint(1, 5)}},
        {"statuses": {chance.choice(STATUSES): {"degree": chance.choice(["light", "severe"])}}},
    ]
    dice = [part for line in view["log"] for part in line["parts"] if isinstance(part, dict)]
    overrides = [
        {"type": "override", "step": die["step"], "roll": die["roll"], "result": die["sides"]}
        for die in chance.sample(dice, min(len(dice), 2))
    ]
    return chance.choice(
        [{"type": "auto"}] * 10
        + [{"type": "edit", "who": one["id"]} | edit for edit in edits]
        + [{"type": "add", "side": side, "combatant": chance.choice(NEWCOMERS[view["ruleset"]])}]
        + [{"type": "improvise", "who": one["id"], "text": "Sings."}]
        + [{"type": "reorder", "who": one["id"], "before": chance.choice(view["fighters"])["id"]}]
        + [{"type": "adjust", "hp": {one["id"]: chance.randint(-20, 20)}}]
        + [{"type": "note", "who": one["id"], "text": "Wet", "rounds": chance.choice([1, None])}]
        + [{"type": "undo"}, {"type": "redo"}, *overrides]
    )


@pytest.mark.parametrize("name", [*BUNDLED, *GENERATED])
def test_what_is_on_disk_is_what_was_shown_and_secrets_stay_secret(state, name):
    chance = random.Random(name)
    settings = GameSettings(real_dice=["party"] if chance.random() < 0.3 else [])
    game = state.folder.game(state.folder.start(str(name), encounter_of(name), 1, settings))
    with game.open() as table:
        view = gm_view(table, state.agents)
    for _ in range(COMMANDS):
        command = any_command(view, chance)
        envelope = Envelope(id=secrets.token_hex(8), revision=view["revision"], command=command)
        try:
            with game.open(writing=True) as table:
                apply_command(table, envelope, state.agents)
                view = gm_view(table, state.agents)
                public = json.dumps(players_view(table)) + post(table, None, "plain", True)[0]
        except InputError:
            continue
        shown = [one["public_name"] for one in view["fighters"] if not one["concealed"]]
        for one in view["fighters"] * (not view["pending"]):
            if not any(one["name"] in other for other in (*shown, view["title"])):
                assert one["name"] not in public
    assert view["revision"] > 5
    with Game(game.path).open() as table:
        assert gm_view(table, state.agents) == view
        table.fight(table.head).afterwards()
    # Overriding the first die with what it showed plays the whole fight again, and changes nothing.
    dice = [part for line in view["log"] for part in line["parts"] if isinstance(part, dict)]
    if dice and not view["pending"]:
        same = {key: dice[0][key] for key in ("step", "roll", "result")} | {"type": "override"}
        with game.open(writing=True) as table:
            envelope = Envelope(id="the-same-again", revision=view["revision"], command=same)
            assert apply_command(table, envelope, state.agents) is None
            assert gist(gm_view(table, state.agents)) == gist(view)
