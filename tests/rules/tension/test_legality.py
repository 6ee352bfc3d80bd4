"""The menu of random fights, against the rules stated again from the files and a saved state."""

from hypothesis import given
from meanings import basic
from random_encounters import SEEDS, Author, seeded

from foecraft.rules.fight import Fight


class Referee:
    def __init__(self, fight):
        self.view, self.state = fight.view(), fight.to_json()["state"]
        self.field, self.house = fight.setup.encounter.field, fight.setup.encounter.house_rules
        self.me, self.sheet, self.members = self.view.me, fight.actor.combatant, fight.setup.members
        self.unit = self.state["units"][self.me.id]
        self.friends = [self.me, *self.view.allies]
        self.struck = self.state["strike"]["targets"] if self.state["phase"] == "striking" else []

    def menu(self):
        """Each legal action as its kind, name and target."""
        if self.view.reacting:
            untried = [s for s in self.sheet.skills if f"skill {s.name}" not in self.unit["tried"]]
            skills = [skill for skill in untried if skill.interrupt]
            return [("hold", "Pass", None), *self.uses("skill", skills)]
        return [("hold", "Hold", None), *(self.deeds() if self.view.actions_left else ())]

    def deeds(self):
        sheet, me = self.sheet, self.me
        for weapon in (slot.ability for slot in sheet.slots(self.house) if slot.kind == "attack"):
            if weapon.name == me.weapon:
                yield from self.uses("attack", [weapon])
                yield from self.uses("equipment", [weapon.ability] if weapon.ability else [])
            else:
                yield "equipment", weapon.name, None
        for kind, shelf in (("cast", sheet.spells), ("skill", sheet.skills), ("item", sheet.items)):
            yield from self.uses(kind, shelf)
        yield from (("guard", "Guard", ally.id) for ally in self.view.allies)
        if self.state["actions_used"] < self.house.defend_within:
            yield from [("block", "Block", None), ("evade", "Evade", None)]
        if not self.state["tensed"] and me.tension < self.house.max_tension:
            yield "tension", "Tension", None
        if me.hazard:
            yield "escape", "Escape", None
        for trick, used in zip(
            self.field.interactions, self.state["interactions_used"], strict=False
        ):
            if used != trick.uses and trick.cover > me.cover:
                yield "interact", trick.name, None
            elif used != trick.uses and trick.hazard:
                foes = [foe for foe in self.reach(melee=True) if foe.hazard != trick.hazard]
                yield from (("interact", trick.name, foe.id) for foe in foes)

    def uses(self, kind, abilities):
        for ability in abilities:
            if self.affords(kind, ability) and (targets := self.targets(kind, ability)):
                chosen = ability.aim not in ("self", "foes", "allies")
                yield from {(kind, ability.name, one.id if chosen else None) for one in targets}

    def affords(self, kind, ability):
        elements = {
            ability.element,
            basic(ability, "summon") and basic(ability, "summon").element,
        } - {None}
        discount = self.field.bonuses.discount if self.field.element in elements else 0
        if kind != "equipment" and ability.cost - discount > self.me.charges:
            return False
        spent = self.unit["spent"]
        key = f"{kind} {ability.name}"
        if ability.uses is not None and spent.get(key, 0) >= ability.uses:
            return False
        mine = [one.id for one in self.members if one.summoner == self.me.id]
        return not basic(ability, "summon") or not any(
            self.view.fighters[one].standing for one in mine
        )

    def targets(self, kind, ability):
        aim, melee = ability.aim, kind in ("attack", "skill") and not ability.ranged
        friends = [self.me] if aim == "self" else self.friends
        if answer := getattr(ability, "makes_strike", None):
            involved = [self.view.turn] if answer == "hit" and self.struck else self.struck
            return [one for one in friends if one.id in involved]
        if aim == "attacker":
            foes = self.reach(melee) if self.me.id in self.struck else []
            return [foe for foe in foes if foe.id == self.view.turn]
        if basic(ability, "reveal"):
            foes = self.reach(melee=False, area=True)
            return [foe for foe in foes if self.state["units"][foe.id]["invisible"]]
        if aim in ("foe", "foes"):
            return self.reach(melee, area=aim == "foes")
        if aim == "fallen":
            everyone = self.view.fighters.values()
            return [one for one in everyone if (one.side, one.presence) == (self.me.side, "down")]
        return [one for one in friends if self.helps(ability, one)]

    def reach(self, melee, area=False):
        foes, narrow = [foe for foe in self.view.foes if area or not foe.hidden], self.field.narrow
        if melee and narrow:
            everyone = self.view.fighters.values()
            line = [
                one
                for one in everyone
                if one in self.friends and (one == self.me or not one.hidden)
            ]
            foes = [foe for foe in foes if not foe.hidden][:narrow] * (self.me in line[:narrow])
        return [foe for foe in foes if foe.id != self.unit["charmer"]]

    def helps(self, ability, one):
        physical = {"stun", "shock", "burn", "poison"}
        words = {
            word
            for s in one.statuses
            for word in (s, "all", "physical" if s in physical else "mental")
        }
        reserve = one.stats["mind"] // self.house.mind_per_charge + self.house.base_charges
        return (
            (basic(ability, "mend") is not None and one.hp < one.max_hp)
            or words & set(basic(ability, "cure") or ())
            or (basic(ability, "restore") and one.charges < reserve)
            or (basic(ability, "hide") and not one.hidden)
            or basic(ability, "modify")
            or basic(ability, "summon")
        )


def check_actor(view):
    charm = view.me.statuses.get("charm")
    if view.reacting or view.actions_left:
        assert charm is None or charm.degree == "light"
    if view.reacting:
        assert (view.me.held and view.me.stats["spd"]) or (
            view.actor == view.turn and view.actions_left
        )
    else:
        assert view.actor == view.turn


def check_ranges(view, house):
    for one in view.fighters.values():
        assert 0 <= one.tension <= house.max_tension
        assert 0 <= one.held <= house.max_actions
        assert one.charges >= 0
        assert min(list(one.stats.values())[:8]) >= 0
        if not one.standing:
            assert not any([one.tension, one.held, one.stance, one.guarding, one.statuses])


def check_charges(before, after, events):
    """They rise only by a restore."""
    for key, one in after.fighters.items():
        mine = [event for event in events if event.whom == key]
        if not any(event.kind == "summons" for event in mine):
            restored = sum(event.amount for event in mine if event.kind == "restores")
            assert one.charges <= before.fighters[key].charges + restored


@seeded(40)
@given(SEEDS)
def test_the_menu_is_exact_and_numbers_stay_in_range(seed):
    author = Author(seed)
    fight = Fight(author.encounter("tension"), seed)
    for _ in range(60):
        if fight.outcome:
            break
        referee = Referee(fight)
        menu = [(action.kind, action.name, action.target) for action in fight.actions()]
        assert sorted(menu, key=str) == sorted(referee.menu(), key=str)
        assert len(menu) > 1 or not referee.view.reacting
        check_actor(referee.view)
        events = fight.apply(author.action(fight))
        check_ranges(fight.view(), referee.house)
        check_charges(referee.view, fight.view(), events)
