"""Random encounters that use every kind of content, up to the limits.

Hypothesis draws only a seed for each. Drawing every key is far slower, and gives near repeats.
"""

from random import Random

from hypothesis import Phase, settings
from hypothesis import strategies as st
from scenes import STATS

from foecraft.rules.engine.kernel import JIT

SEEDS = st.integers(0, 2**63 - 1)
STATUSES = ("stun", "shock", "burn", "poison", "dim", "illusion", "charm")
GROUPS = ("all", "physical", "mental", *STATUSES)
DEGREES = ("light", "normal", "severe")
ELEMENTS = ("fire", "water")
DICE = ("1d4", "1d4", "2d6+1", "1d6-4", "3", "10d100+10d100+9999")
SHELVES = ("skills", "spells", "items")


def options(values, *names):
    return dict.fromkeys(names, values)


TENSION_RULES = {
    **options([True, False], "inherit_actions", "crit_pierces", "status_needs_damage"),
    **options([1, 3, 10], "max_actions", "extra_action_ratio", "defend_within", "max_tension"),
    **options([1, 3, 100], "block_divisor", "crit_multiplier", "crit_die", "spell_cap_per_mind"),
    **options([1, 3, 100], "evade_die", "evade_on", "interrupt_die", "interrupt_on", "feat_die"),
    **options([1, 9999], "mind_per_charge", "base_charges", "tension_armor", "illusion_wis"),
    **options([1, 9999], "ranged_weapon_dex", "ranged_magic_dex", "charm_cha", "charm_wis"),
    **options([1, 9999], "tension_magic_resist", "bare_power", "feat_easy", "stun_turns_light"),
    **options([0, 9995], "tension_crit", "bare_accuracy", "bare_crit", "illusion_severe"),
    **{f"{status}_{degree}": DICE for status in STATUSES[:5] for degree in DEGREES},
}
PSY_RULES = {
    **options(["party", "enemies"], "rolls"),
    **options([True], "natural_injury"),
    **options([1, 14, 9999], "hit_on", "scratch_on", "dodge_on", "out_at"),
    **options([2, 0, 9999], "injury_harm", "scratch_harm"),
    **options([9999, -9999], "modifier_easy", "modifier_arduous", "force_medium"),
}


def seeded(examples):
    return settings(
        max_examples=examples if JIT else max(examples // 12, 2),
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
    )


def named(noun, entries):
    return [entry | {"name": f"{noun} {at}"} for at, entry in enumerate(entries)]


class Author(Random):
    def pick(self, *choices):
        return self.choice(choices)

    def maybe(self, chance=0.3, /, **keys):
        return {key: value for key, value in keys.items() if self.random() < chance}

    def some(self, most, **keys):
        return dict(self.sample(list(keys.items()), self.randint(1, most)))

    def number(self, low, high, *extremes):
        return self.choice(extremes) if self.random() < 0.04 else self.randint(low, high)

    def bonuses(self):
        names = (*STATS, "armor", "magic_resist", "power")
        amounts = {name: self.number(-12, 12, -9999, 9999) or 1 for name in names}
        return self.some(3, **amounts, accuracy=self.pick(20, -20), crit=self.pick(20, -20))

    def modifier(self):
        return self.bonuses() | {"turns": self.randint(1, 3)}

    def limits(self):
        return self.maybe(cost=self.randint(0, 4), uses=self.randint(0, 3), element="fire")

    def strike(self, *targets):
        status = {"status": self.choice(STATUSES)} | self.maybe(0.6, degree=self.choice(DEGREES))
        effects = {"power": self.number(-5, 9, -9999, 9999), "inflicts": status, "drains": 2}
        odds = {name: 5 * self.number(4, 20, 0, 1999) for name in ("accuracy", "crit")}
        return (
            {"target": self.choice(targets)}
            | self.some(3, **effects, modifies=self.modifier())
            | self.maybe(**odds, ranged=True, damage=self.pick("physical", "magical", "hybrid"))
            | self.limits()
        )

    def support(self):
        effects = {"heals": self.number(-12, 9, 9999), "cures": self.choice(GROUPS), "restores": 2}
        effects = self.some(2, **effects, hides=True, modifies=self.modifier())
        return {"target": self.pick("ally", "ally", "self", "allies")} | effects | self.limits()

    def ability(self, summons):
        kind = self.randrange(13)
        if kind == 0 and summons:
            return {"summons": self.combatant(summons=False)} | self.limits()
        if kind == 1:
            return {"revives": self.pick(5, 50, 100)} | self.maybe(heals=0)
        if kind == 2:
            return {"reveals": True, "target": self.pick("foes", "foe")}
        return self.support() if kind < 7 else self.strike("foe", "foe", "foes")

    def skill(self, summons):
        kind = self.randrange(7)
        if kind < 2:
            answer = {"makes_strike": ("hit", "miss")[kind], "target": self.pick("self", "ally")}
            return answer | {"interrupt": True} | self.limits()
        ability = self.strike("attacker") if kind == 2 else self.ability(summons)
        return ability | {"interrupt": kind < 4}

    def weapon(self):
        rune = self.ability(summons=False)
        return self.strike("foe", "foe", "foe", "foes") | self.maybe(ability=rune)

    def combatant(self, summons=True):
        weapons = named("Weapon", [self.weapon() for _ in range(self.pick(0, 1, 1, 2))])
        for weapon in weapons:
            weapon.get("ability", {})["name"] = f"Rune of {weapon['name']}"
        sheet = {"name": "Imp", "max_hp": self.number(15, 70, 1, 9999)}
        sheet["stats"] = {stat: self.number(3, 30, 0, 90, 9999) for stat in STATS}
        sheet |= {"weapon": weapons[0], "spare_weapons": weapons[1:]} if weapons else {}
        room = 16 - max(len(weapons), 1) - sum("ability" in weapon for weapon in weapons)
        for at in range(self.number(1, 7, room)):
            shelf = self.pick("skills", *SHELVES)
            ability = self.skill(summons) if shelf == "skills" else self.ability(summons)
            sheet.setdefault(shelf, []).append(ability | {"name": f"Art {at}"})
        defences = {"resists": self.choice(GROUPS), "immune": self.choice(GROUPS)}
        defences["recovers"] = {self.choice(GROUPS): self.pick(25, 100)}
        lasting = {self.pick("burn", "poison"): self.choice(DEGREES)}
        sheet |= self.maybe(0.6, armor=self.number(0, 20, 9999), magic_resist=self.randint(0, 20))
        sheet |= self.maybe(element=self.choice(ELEMENTS), tags="heavy", charges=0)
        starts = {
            "invisible": True,
            "cover": 25,
            "hp": self.pick(0, 1) if summons else 1,
            "statuses": lasting,
        }
        return sheet | self.maybe(0.12, **defences, **starts)

    def feat(self):
        return {"stat": self.choice(STATS), "grade": self.pick("simple", "easy", "average")}

    def field(self):
        hazards = [
            self.some(2, damage=self.choice(DICE), inflicts=self.choice(STATUSES[:-1]))
            | self.maybe(0.1, kills=True)
            | {"escape": self.feat()}
            for _ in range(self.randint(0, 4))
        ]
        gives = [
            {"cover": 25},
            {"cover": 50},
            *({"hazard": f"Pit {n}"} for n in range(len(hazards))),
        ]
        tricks = [
            self.choice(gives) | self.maybe(0.5, feat=self.feat(), uses=self.randint(1, 2))
            for _ in range(self.randint(0, 4))
        ]
        return {
            "element": "fire",
            "bonuses": self.bonuses() | self.maybe(0.5, discount=2),
            "hazards": named("Pit", hazards),
            "interactions": named("Trick", tricks),
        } | self.maybe(
            0.5, narrow=self.pick(1, 2), terrain=self.bonuses() | self.maybe(tag="heavy")
        )

    def psy_character(self):
        traits = {"mental": True, "targets": "mind", "undiscovered": True}
        count = self.number(0, 3, 15)
        powers = [{"level": self.randint(1, 5)} | self.maybe(**traits) for _ in range(count)]
        levels = {"physical": self.randint(1, 5), "mental": self.randint(1, 5)}
        return levels | {"powers": named("Power", powers)} | self.maybe(injuries=self.randint(1, 3))

    def side(self, ruleset, size):
        """At most half of the 32 places, summons included."""
        sheets, room = [], 16
        while len(sheets) < size and room:
            sheet = self.combatant() if ruleset == "tension" else self.psy_character()
            places = 1 + sum("summons" in it for shelf in SHELVES for it in sheet.get(shelf, ()))
            if places <= room:
                sheets.append(sheet)
                room -= places
        return sheets

    def encounter(self, ruleset):
        known = TENSION_RULES if ruleset == "tension" else PSY_RULES
        rules = self.maybe(0.1, **{name: self.choice(values) for name, values in known.items()})
        crowded = self.random() < 0.08
        rules["max_rounds"] = 2 if crowded else self.randint(3, 10)
        encounter = {"ruleset": ruleset, "house_rules": rules}
        for side in ("party", "enemies"):
            encounter[side] = named(side, self.side(ruleset, 16 if crowded else self.randint(1, 4)))
        if ruleset == "tension":
            encounter |= self.maybe(0.5, ambush=self.pick("party", "enemies"), field=self.field())
        return encounter

    def action(self, fight):
        """Any legal action, but each kind is alike, with more holding and more abilities."""
        actions = fight.actions()
        kinds = sorted({action.kind for action in actions})
        weights = [4 if kind in ("hold", "attack", "cast", "skill") else 1 for kind in kinds]
        kind = self.choices(kinds, weights)[0]
        return self.choice([action for action in actions if action.kind == kind])
