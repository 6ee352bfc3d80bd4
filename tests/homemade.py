"""Short ways to write home-made mechanics in a scene, and to see what came of them.

Ann and Bea face the Orc and the Imp, and act in that order. A plain hit deals 15 of 100 HP.
"""

from scenes import SWORD, Scene, fighter

YES, NO = 20, 1
"""Faces of the d20 for a `chance`."""
SLEEP = {"name": "Sleep", "group": "mental", "turns": 2, "forbids": "all"}
BOLT = {"name": "Bolt", "power": 5, "cost": 0}


def four(ann=None, bea=None, orc=None, imp=None, **keys):
    party = [fighter("Ann", **ann or {}), fighter("Bea", **bea or {})]
    return Scene(party, [fighter("Orc", **orc or {}), fighter("Imp", **imp or {})], **keys)


def when(condition, effect):
    return effect | {"if": condition}


def sword(**keys):
    return {"weapon": SWORD | keys}


def trick(*effects, **keys):
    """The skill Trick, which is aimed at a foe, always hits, and has only these effects."""
    return {"skills": [{"name": "Trick", "target": "foe", "on_hit": list(effects)} | keys]}


def rite(*effects, **keys):
    """The skill Rite, which has no target and rolls nothing."""
    return {"skills": [{"name": "Rite", "on_use": list(effects)} | keys]}


def blow(**keys):
    """The skill Blow, which deals 15 and always hits."""
    return {"skills": [{"name": "Blow", "power": 5} | keys]}


def trigger(event, *effects, only_if=None, **keys):
    return {"when": event, "effects": list(effects)} | keys | ({"if": only_if} if only_if else {})


def traits(*each):
    """One passive for each mapping of keys."""
    return {"passives": [{"name": f"Knack {at}"} | keys for at, keys in enumerate(each)]}


def triggers(*each):
    return traits({"triggers": list(each)})


def on(event, *effects, **keys):
    return triggers(trigger(event, *effects, **keys))


def starts_with(*effects):
    return on("fight_start", *effects)


def say(text):
    return {"say": text}


def said(scene):
    """The lines of `say` in the latest step."""
    return [event.what for event in scene.happened("says")]


def hp(scene, *names):
    """Of those named, or else of Ann, Bea, the Orc and the Imp, as far as they are there."""
    present = {one.name: one.hp for one in scene.view.fighters.values()}
    return [present[name] for name in names or ("Ann", "Bea", "Orc", "Imp") if name in present]


def stacks(scene, name, status):
    held = {key.lower(): value for key, value in scene[name].statuses.items()}
    return held[status.lower()].stacks if status.lower() in held else 0


def hp_of(*names):
    """A measure for `Scene.outcomes`."""

    def measure(view):
        found = tuple(one.hp for one in view.fighters.values() if one.name in names)
        return found if len(names) > 1 else found[0]

    return measure


def hit_chance(scene, label, name):
    """Over every face of the dice, the chance that an action takes HP from that one."""
    before = scene[name].hp
    return 1 - scene.outcomes(label, hp_of(name)).get(before, 0)


def turns(scene, count):
    """Who decides in each of the next turns, while everyone holds."""
    names = []
    for _ in range(count):
        names.append(scene.actor)
        scene.do("Hold")
    return names
