"""The four kinds of generated encounter. The enemies' HP is set to make each about even."""

from collections.abc import Sequence

from ...seeds import Chance
from .combatants import UnfinishedCombatant, combatant, team
from .extras import roll_for_more
from .statuses import Data, Setting, on

TOP_LEVEL = 20
# These correct the estimates. They were fitted to fights on training seeds.
UNEVEN, BOSS = 1.03, 1.04
"""The enemies' share of the party's strength."""
HOLD_OUT, RACE = 1.6, 1.75
"""How many times as long a side lasts as its HP over its foes' damage, as they fall too."""
ESCORT, SLAY = 0.62, 0.62
"""The share of the other side's damage that the one whom the goal names can take."""


def encounter(seed: int, kind: str, chance: Chance, whole_language: bool) -> Data:
    setting = Setting(chance.between(1, TOP_LEVEL), chance, whole_language)
    # Sizes and goals go round with the seed, so that any run of seeds has as many of each.
    if kind == "mirror":
        both = team(setting, 2 + seed % 4, 2 + seed % 4)
        scene = _sides(both, both)
    else:
        goal = (_hold_out, _race, _escort, _slay)[seed % 4]
        scene = {"uneven": _uneven, "boss": _boss, "goal": goal}[kind](setting)
    if chance.percent(15):
        scene["field"] = _field(setting)
    if whole_language:
        scene = roll_for_more(setting, scene)
    # An ability may have been drawn and then dropped, for having the name of another.
    used = [status for name, status in setting.statuses.items() if repr(name) in repr(scene)]
    return scene | {"statuses": used}


def _sides(
    party: Sequence[UnfinishedCombatant], enemies: Sequence[UnfinishedCombatant], **keys: object
) -> Data:
    return {"party": [one.keys for one in party], "enemies": [one.keys for one in enemies]} | keys


def _strength(side: Sequence[UnfinishedCombatant]) -> float:
    """The damage that a side deals before it falls, the frailest first, to foes who deal 1 a round.

    Two sides of equal strength make an even fight, by Lanchester's square law.
    """
    total = lasted = 0.0
    for one in sorted(side, key=lambda one: one.endurance):
        lasted += one.endurance
        total += one.offence * lasted
    return total


def _match(
    party: Sequence[UnfinishedCombatant], enemies: Sequence[UnfinishedCombatant], share: float = 1.0
) -> None:
    """Give the enemies the HP that makes them this share of the party's strength."""
    factor = share * _strength(party) / _strength(enemies)
    for one in enemies:
        one.scale_hp(factor)


def _rounds_to_fall(
    side: Sequence[UnfinishedCombatant], foes: Sequence[UnfinishedCombatant]
) -> float:
    return sum(one.endurance for one in side) / sum(one.offence for one in foes)


def _uneven(setting: Setting) -> Data:
    chance = setting.chance
    few = chance.between(1, 4)
    many = few + chance.between(1, 2)
    stronger, weaker = (
        team(setting, few, many, 100 + 40 * (many - few) // few),
        team(setting, many, few, 85),
    )
    for one in stronger:
        one.scale_hp(many / few)
    party, enemies = chance.shuffled([stronger, weaker])
    if len(enemies) > 2 and chance.percent(40):
        _delay(enemies[-1], f"enemies < {len(enemies) - 1}")
    _match(party, enemies, UNEVEN)
    ambush = chance.pick((None, None, None, [enemies[0].keys["name"]], [party[0].keys["name"]]))
    return _sides(party, enemies, **({"ambush": ambush} if ambush else {}))


def _delay(late: UnfinishedCombatant, condition: str) -> None:
    late.keys["arrives"] = condition
    late.offence *= 0.55
    _miss_the_start(late)


def _miss_the_start(late: UnfinishedCombatant) -> None:
    """What it would have done as the fight starts, it does on its first turn."""
    for passive in late.keys["passives"]:
        for trigger in passive.get("triggers", ()):
            if trigger["when"] == "fight_start":
                trigger |= {"when": "turn_start", "uses": 1}


def _boss(setting: Setting) -> Data:
    chance = setting.chance
    size = chance.between(3, 5)
    party, boss = team(setting, size, 2), _leader(setting, size)
    helpers = team(setting, chance.between(0, 2), size, 70)
    for helper in helpers:
        helper.scale_hp(0.5)
    if helpers and chance.percent(60):
        _delay(helpers[-1], f"{boss.keys['name']}.hp < {setting.percent(40, 70)}%")
    boss.scale_hp(size)
    twist = chance.pick(("second form", "second form", "second life", "summons", "none"))
    form = _leader(setting, size) if twist.startswith("second") else None
    if form:
        boss.offence, boss.toughness = (
            (boss.offence + form.offence) / 2,
            (boss.toughness + form.toughness) / 2,
        )
    _match(party, [boss, *helpers], BOSS)
    if form:
        _transform(boss, form, twist == "second life")
    elif twist == "summons":
        spawn = combatant(setting, size, 60)
        _miss_the_start(spawn)
        call = {"summon": spawn.keys | {"max_hp": setting.blows(90, 150)}}
        boss.keys["passives"].append(
            {"name": "Brood"} | on("round_start", call, only_if="every 3 rounds")
        )
        boss.scale_hp(0.85)
    return _sides(party, [boss, *helpers])


def _leader(setting: Setting, foes: int) -> UnfinishedCombatant:
    leader = combatant(setting, foes, 95, strikes=1)
    leader.keys |= {"name": f"Elder {leader.keys['name']}", "resists": "all"}
    leader.keys["passives"].append({"name": "Relentless", "bonuses": {"actions": 1}})
    leader.offence *= 1.7
    return leader


def _transform(boss: UnfinishedCombatant, form: UnfinishedCombatant, second_life: bool) -> None:
    """The boss takes the form at half HP, or has half its HP in each of two lives."""
    _miss_the_start(form)
    become = {"become": form.keys}
    if second_life:
        boss.scale_hp(0.5)
        trait = on("down", become, {"revive": 100})
        boss.keys["passives"] = [one for one in boss.keys["passives"] if one["name"] != "Rebirth"]
    else:
        trait = on("hurt", {"cure": "all"}, become, only_if="self.hp < 50%")
    form.keys["max_hp"] = boss.keys["max_hp"]
    boss.keys["passives"].append({"name": "True Form"} | trait)


def _two_teams(setting: Setting) -> tuple[list[UnfinishedCombatant], list[UnfinishedCombatant]]:
    ours, theirs = setting.chance.between(2, 4), setting.chance.between(3, 4)
    return team(setting, ours, theirs), team(setting, theirs, ours, 100 * ours // theirs)


def _hold_out(setting: Setting) -> Data:
    """The enemies are too many, and the party need only last."""
    party, enemies = _two_teams(setting)
    _delay(enemies[-1], f"enemies < {len(enemies) - 1}")
    _match(party, enemies, 2.5)
    rounds = _last_round(party, enemies, HOLD_OUT, setting)
    return _sides(party, enemies, goals=[{"if": f"round > {rounds}", "wins": "party"}])


def _race(setting: Setting) -> Data:
    """The party is the stronger, but has little time."""
    party, enemies = _two_teams(setting)
    _match(party, enemies, 0.7)
    rounds = _last_round(enemies, party, RACE, setting)
    return _sides(party, enemies, goals=[{"if": f"round > {rounds}", "wins": "enemies"}])


def _last_round(
    side: Sequence[UnfinishedCombatant],
    foes: Sequence[UnfinishedCombatant],
    slack: float,
    setting: Setting,
) -> int:
    """The round in which `side` should fall. Its HP is adjusted to make that a whole number."""
    expected = slack * _rounds_to_fall(side, foes)
    rounds = max(3, round(expected))
    for one in side:
        one.scale_hp(rounds / expected)
    return rounds


def _escort(setting: Setting) -> Data:
    party, enemies = _two_teams(setting)
    (ward,) = team(setting, 1, len(enemies), 50)
    ward.keys["name"] = "Envoy"
    _match([*party, ward], enemies, 0.75)
    harm = _strength(enemies) / sum(one.offence for one in (*party, ward))
    ward.scale_hp(ESCORT * harm / ward.endurance)
    return _sides([*party, ward], enemies, goals=[{"if": "Envoy.down", "wins": "enemies"}])


def _slay(setting: Setting) -> Data:
    party, enemies = _two_teams(setting)
    _match(party, enemies, 1.1)
    chief = enemies[0]
    chief.keys["name"] = "Chieftain"
    harm = _strength(party) / sum(one.offence for one in enemies)
    chief.scale_hp(SLAY * harm / chief.endurance)
    return _sides(party, enemies, goals=[{"if": "Chieftain.down", "wins": "party"}])


def _field(setting: Setting) -> Data:
    grade = ("easy", "average", "trained", "challenging")[min(3, setting.level // 6)]
    holds: Data = setting.chance.pick(
        (
            {"forbids": ["attack", "defend"], "bonuses": {"evasion": -20}},
            {"takes": {"all": "150%"}, "bonuses": {"accuracy": -20}},
            on("turn_end", {"hurt": "15% of self.max_hp"}),
        )
    )
    snare = {"name": "Snare", "damage": "1d4", "escape": {"stat": "body", "grade": grade}} | holds
    shove = {"name": "Shove", "hazard": "Snare", "uses": 2}
    return {"name": "Trapped ground", "hazards": [snare], "interactions": [shove]}
