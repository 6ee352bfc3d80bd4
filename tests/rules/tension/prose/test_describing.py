"""The words that a GM is shown for an entry."""

import pytest
from ruamel.yaml import YAML

from foecraft.rules.files.document import Document
from foecraft.rules.registry import RULESETS

TENSION = RULESETS["tension"]

ABILITIES = {
    "with: weapon, hits: 2, deals: {all: 75%}": (
        "strikes with its weapon, strikes twice, deals 75% damage"
    ),
    "with: weapon, power: 1d6, accuracy: -10, damage: physical": (
        "strikes with its weapon, +1d6 power, -10% accuracy, physical damage"
    ),
    "power: 3, free: true, uses: 2, per: fight": "a free action, power 3; 2 uses per fight",
    "power: 6d6, accuracy: 80, recharge: 33, save: {stat: dex, against: 26, halves: true}": (
        "power 6d6; a DEX save against 26 for half damage; 33% chance to recharge each turn"
    ),
    "save: {stat: wis, against: heroic}, inflicts: {status: Bleed, stacks: 1d3}": (
        "on a foe; a WIS save against Heroic negates; "
        "applies the status Bleed on the target (1d3 stacks)"
    ),
    "power: 50% of target.hp, hits: self.tension": (
        "power equal to half the target's current HP, strikes as many times as its user's tension"
    ),
    "modifies: {spd: -1d4 - 1, armor: -50% of target.armor}": (
        "on a foe; gives -(1d4 + 1) SPD and a penalty to Armor equal to half the target's Armor "
        "for 3 turns"
    ),
    "power: 'min(self.level, 3) * (2 + round) / (2 * foes)'": (
        "power equal to (the lesser of its user's level and 3) times (2 + the round) "
        "divided by (2 times the number of its foes standing)"
    ),
    "power: 3, requires: (target.dex < self.dex or not target.acted) and no foe.Sleep": (
        "power 3; usable only if (the target's DEX is below its user's DEX or the target has not "
        "yet acted this round) and no foe has Sleep"
    ),
    "target: ally, on_hit: {act: 1}": "on an ally; the target takes an extra turn of 1 action",
    "on_use: {one_of: [[{tension: 1}], [{hurt: 3, to: foes}], []]}": (
        "on its user; on use, at random, either (its user gains 1 tension) "
        "or (all foes lose 3 HP) or (nothing)"
    ),
}
STATUSES = {
    "loses_turn: 25, ends_on: source_down, shake_off: {stat: body, against: 10 + target.wis}": (
        "a physical status; has a 25% chance to lose each turn, ends when the source goes down; "
        "a Body save against 10 + the source's WIS at the end of each turn ends it"
    ),
    "rolls: worst, rolled_against: best, immune: stun": (
        "a physical status; rolls twice to hit and keeps the worse, "
        "makes attackers roll twice and keep the better, immune to Stun"
    ),
    "group: good, untargetable: true, grants: {name: Dive, with: weapon, power: 4}": (
        "a good status; cannot be targeted, "
        "can use the skill Dive (strikes with its weapon, +4 power)"
    ),
}
PASSIVES = {
    "triggers: {when: would_heal, if: damage > 9, effects: {change: damage / 2}}": (
        "when it is about to be healed, if the healing is above 9, "
        "that amount becomes the healing divided by 2"
    ),
    "triggers: {when: would_hurt, if: damage >= self.hp, effects: {change: self.hp - 1}}": (
        "when it is about to take damage, if the damage is at least its owner's current HP, "
        "that amount becomes its owner's current HP minus 1"
    ),
    "triggers: {when: targeted, of: ally, by: ranged, chance: 33, effects: {cancel: true}}": (
        "when an ally is targeted by ranged strikes, with a 33% chance, it is cancelled"
    ),
}


@pytest.mark.parametrize(
    ("shelf", "keys", "words"),
    [
        (shelf, *case)
        for shelf, cases in {
            "skills": ABILITIES,
            "statuses": STATUSES,
            "passives": PASSIVES,
        }.items()
        for case in cases.items()
    ],
)
def test_each_key_is_said(shelf, keys, words):
    data = YAML(typ="safe").load(f"{{name: It, {keys}}}")
    entry = TENSION.encounter.kinds[shelf].read(Document(data, ""))
    assert TENSION.describe(entry) == f"It: {words}"
