"""Hypothesis strategies for encounters that use every kind of content, up to the limits."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from scenes import STATS

STATUSES = ("stun", "shock", "burn", "poison", "dim", "illusion", "charm")
DEGREES = ("light", "normal", "severe")


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def pick(*choices):
    return st.sampled_from(choices)


def keys(always=None, **sometimes):
    always = {k: v if isinstance(v, st.SearchStrategy) else st.just(v) for k, v in (always or {}).items()}
    return st.fixed_dictionaries(always, optional=sometimes)


def some(options, most):
    """A few of the keys."""
    names = st.lists(st.sampled_from(list(options)), min_size=1, max_size=most, unique=True)
    return names.flatmap(lambda chosen: keys({name: options[name] for name in chosen}))


STAT = pick(10, 12, 7, 15, 21, 4, 30, 44, 90, 1, 0, 9999)
PERCENT = pick(85, 100, 60, 25, 0, 9995)
DICE = pick("1d4", "2d6+1", "1d6-4", "3", "10d100+10d100+9999")
ELEMENT = pick("fire", "water")
GROUP = pick("all", "physical", "mental", *STATUSES)
FEAT = keys({"stat": pick(*STATS), "grade": pick("simple", "easy", "godly")})
BONUS = dict.fromkeys((*STATS, "armor", "magic_resist", "power"), pick(6, -6, 20, -9999, 9999))
BONUSES = some(BONUS | dict.fromkeys(("accuracy", "crit"), pick(20, -20)), 2)
MODIFIER = st.builds(lambda bonuses, turns: bonuses | {"turns": turns}, BONUSES, pick(2, 1))
INFLICTION = keys({"status": pick(*STATUSES[::-1])}, degree=pick(*DEGREES[::-1]))
HARM = {"power": pick(2, -6, 9, 9999), "inflicts": INFLICTION, "drains": 2, "modifies": MODIFIER}
HELP = {"heals": pick(0, -9999, 9999), "cures": GROUP, "restores": 2, "hides": True}
LIMITS = keys(cost=pick(1, 0, 3), uses=pick(2, 1, 0), element=ELEMENT)
AIM = keys(accuracy=PERCENT, crit=PERCENT, ranged=st.just(True), damage=pick("hybrid", "magical"))


def merged(*parts):
    return st.tuples(*parts).map(lambda all: {k: v for part in all for k, v in part.items()})


def strikes(*targets):
    return merged(keys({"target": pick(*targets)}), some(HARM, 3), AIM, LIMITS)


def abilities(summons):
    kinds = [
        keys({"target": pick("ally", "self", "allies")}).flatmap(
            lambda aim: merged(st.just(aim), some(HELP | {"modifies": MODIFIER}, 2), LIMITS)
        ),
        strikes("foe", "foes"),
        keys({"target": "fallen", "revives": pick(50, 5)}, heals=st.just(0)),
        keys({"target": pick("foes", "foe"), "reveals": True}),
    ]
    if summons:
        kinds.append(keys({"target": "self", "summons": combatants(False)}, element=ELEMENT))
    return st.one_of(kinds)


def interrupts(summons):
    answers = keys({"makes_strike": pick("miss", "hit"), "target": pick("self", "ally")})
    return merged(answers | strikes("attacker") | abilities(summons), st.just({"interrupt": True}))


@st.composite
def combatants(draw, summons=True):
    staff = keys({"power": pick(4, 0)}, ability=abilities(False).map(lambda it: it | {"name": "Rune"}))
    weapon = merged(strikes("foe", "foe", "foes"), staff)
    shelves = {
        "skills": st.lists(interrupts(summons) | abilities(summons), min_size=1, max_size=4),
        "spells": st.lists(abilities(summons), max_size=3),
        "items": st.lists(abilities(summons), max_size=1),
        "spare_weapons": st.lists(weapon, max_size=1),
    }
    sheet = {"name": "Imp", "max_hp": draw(pick(40, 15, 120, 1, 9999))}
    sheet["stats"] = {stat: draw(STAT) for stat in STATS}
    for shelf, entries in shelves.items():
        sheet[shelf] = [it | {"name": f"{shelf} {at}"} for at, it in enumerate(draw(entries))]
    states = keys(
        weapon=weapon,
        armor=STAT,
        element=ELEMENT,
        tags=st.just("heavy"),
        invisible=pick(False, False, True),
        cover=pick(0, 25),
        hp=pick(1, 1, 0),
        statuses=keys(burn=pick(*DEGREES), poison=pick(*DEGREES)),
        resists=GROUP,
        immune=GROUP,
        recovers=st.dictionaries(GROUP, pick(50, 100), max_size=1),
    )
    return sheet | draw(states)


@st.composite
def fields(draw):
    danger = some({"damage": DICE, "inflicts": pick(*STATUSES[:-1]), "kills": True}, 2)
    hazards = draw(st.lists(merged(danger, keys({"escape": FEAT})), max_size=4))
    hazards = [hazard | {"name": f"Pit {at}"} for at, hazard in enumerate(hazards)]
    gives = pick(*({"hazard": pit["name"]} for pit in hazards), {"cover": 25}, {"cover": 50})
    uses = draw(st.lists(merged(gives, keys(feat=FEAT, uses=pick(1, 2))), max_size=4))
    field = {"element": "fire", "hazards": hazards}
    field["interactions"] = [use | {"name": f"Trick {at}"} for at, use in enumerate(uses)]
    terrain = st.lists(merged(BONUSES, keys(tag=st.just("heavy"))), max_size=2)
    bonuses = merged(BONUSES, keys(discount=pick(1, 5)))
    return field | draw(keys(narrow=pick(1, 2), terrain=terrain, bonuses=bonuses))


def options(values, *names):
    return dict.fromkeys(names, pick(*values))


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
    **options(["party", "enemies", "both"], "rolls"),
    **options([True, False], "natural_injury"),
    **options([1, 14, 9999], "hit_on", "scratch_on", "dodge_on", "out_at"),
    **options([2, 0, 9999], "injury_harm", "scratch_harm"),
    **options([9999, -9999], "modifier_easy", "modifier_arduous", "force_medium"),
}
LEVEL = st.integers(1, 5)
POWER = keys({"level": LEVEL}, mental=st.booleans(), targets=pick("mind"), undiscovered=pick(True))
POWERS = st.lists(POWER, max_size=15).map(
    lambda powers: [power | {"name": f"Power {at}"} for at, power in enumerate(powers)]
)
PSY_CHARACTERS = keys({"physical": LEVEL, "mental": LEVEL, "powers": POWERS}, injuries=pick(1, 3))


def places(sheet):
    owned = [it for shelf in ("skills", "spells", "items") for it in sheet.get(shelf, ())]
    return 1 + sum("summons" in ability for ability in owned)


@st.composite
def encounters(draw, ruleset):
    tension = ruleset == "tension"
    rules = draw(st.just({}) | some(TENSION_RULES if tension else PSY_RULES, 5))
    encounter = {"ruleset": ruleset, "house_rules": rules | {"max_rounds": draw(pick(6, 3, 12))}}
    sheets = draw(st.lists(combatants() if tension else PSY_CHARACTERS, min_size=2, max_size=4))
    for at, side in enumerate(("party", "enemies")):
        encounter[side], room = [], 16
        for sheet in sheets[at::2]:
            if count := min(draw(pick(2, 1, 1, 3, 2, 16)), room // places(sheet)):
                encounter[side].append(sheet | {"name": side, "count": count})
                room -= count * places(sheet)
    if tension:
        encounter |= draw(keys(ambush=pick("party", "enemies"), field=fields()))
    return encounter


def choose(fight, random):
    """Any kind of action is as likely as another, and turns are often held, for interrupts."""
    actions = fight.actions()
    if random.random() < 0.25:
        return actions[0]
    kind = random.choice(sorted({action.kind for action in actions}))
    return random.choice([action for action in actions if action.kind == kind])
