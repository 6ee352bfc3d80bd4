"""Small fights played by hand, with every die given."""

from fractions import Fraction

from foecraft.rules import rulings
from foecraft.rules.events import DiceNeeded, GivenDice
from foecraft.rules.fight import Fight

STATS = ("body", "mind", "dex", "wis", "spd", "cha")
SWORD = {"name": "Sword", "power": 5, "accuracy": 85, "crit": 10}
BOLT = {"name": "Bolt", "power": 4}
AIM = {"name": "Aim", "interrupt": True, "makes_strike": "hit"}
SLIP = {"name": "Slip", "interrupt": True, "makes_strike": "miss"}
COUNTER = {"name": "Counter", "interrupt": True, "target": "attacker", "power": 0}
PATCH = {"name": "Patch", "interrupt": True, "heals": 0}
MISS, HIT, CRIT = 1, 10, 20
"""Faces of a d20, for the Sword."""


def fighter(name, **keys):
    """10 in every stat, 100 HP and the Sword, so a plain hit deals 15. Equals act in file order."""
    stats = {stat: keys.pop(stat, 10) for stat in STATS}
    return {"name": name, "stats": stats, "max_hp": 100, "weapon": SWORD} | keys


def hexing(status, degree, name="Hex", **keys):
    """A free spell that never misses, and only inflicts."""
    return {"name": name, "cost": 0, "inflicts": {"status": status, "degree": degree} | keys}


def duel(ann=None, orc=None, **keys):
    return Scene([fighter("Ann", **ann or {})], [fighter("Orc", **orc or {})], **keys)


class Scene:
    """A step fails if it needs a die that was not given, or leaves one over."""

    def __init__(self, party, enemies, dice=(), ruleset="tension", house=None, **keys):
        sides = {"party": party, "enemies": enemies}
        encounter = {"ruleset": ruleset, "house_rules": house or {}} | sides | keys
        self.fight = Fight(encounter, dice=GivenDice(dice))

    def __getitem__(self, name):
        return next(one for one in self.view.fighters.values() if one.name == name)

    @property
    def view(self):
        return self.fight.view()

    @property
    def actor(self):
        return self.fight.actor.name

    @property
    def order(self):
        return [self.fight.names[who] for who in self.view.order]

    @property
    def menu(self):
        return {action.label: action for action in self.fight.actions()}

    def targets(self, move):
        """Those on whom the actor can use it."""
        return [self.fight.names[a.target] for a in self.fight.actions() if a.name == move]

    def happened(self, kind):
        return [event for event in self.fight.events if event.kind == kind]

    @property
    def rolled(self):
        """The sides of each die of the latest step."""
        return [roll.sides for roll in self.happened("roll")]

    def do(self, label, *dice):
        self.fight.apply(self.menu[label], GivenDice(dice))
        return self

    def wait_for(self, name):
        """Everyone holds or passes, until a later turn of `name` has begun."""
        for _ in range(200):
            self.fight.apply(self.fight.actions()[0], GivenDice())
            if any(self.fight.names[turn.who] == name for turn in self.happened("turn")):
                return self
        raise AssertionError(f"{name} has no turn")

    def change(self, name, *dice, **state):
        self.fight = rulings.change(self.fight, self[name].id, GivenDice(dice), **state)
        return self

    def outcomes(self, label, measure, *given):
        """The exact chance of each value of `measure(view)`, over all dice after those given."""
        chances, action, pending = {}, self.menu[label], [(given, Fraction(1))]
        while pending:
            dice, chance = pending.pop()
            trial = Fight.over(self.fight.setup, self.fight.states.copy())
            try:
                trial.apply(action, GivenDice(dice))
            except DiceNeeded as die:
                pending += [((*dice, face + 1), chance / die.sides) for face in range(die.sides)]
            else:
                value = measure(trial.view())
                chances[value] = chances.get(value, 0) + chance
        return chances
