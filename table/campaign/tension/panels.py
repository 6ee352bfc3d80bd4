"""The tabs of a Tension character's page."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ....rules.errors import InputError
from ....rules.registry import RULESETS
from ....rules.tension.abilities import Weapon
from ....rules.tension.characters import advancement, creation, feats
from ....rules.tension.combatant import TensionCombatant
from ....rules.tension.passives import Proficiency
from ....rules.tension.words import STATS
from ....rules.wording import capital, counted
from ..parts import Offer, Panel, PanelRow, PartyContext
from . import activities as do
from .activities import title
from .remedies import UseRemedy, remedies_for

REST = Offer("Rest", do.Rest)
AWARD = Offer("Give an award", do.GiveAward, asks=tuple(do.GiveAward.model_fields))


def _described(entry: object, named: bool = False) -> str:
    return capital(RULESETS["tension"].describe(entry, named))


def levels(one: TensionCombatant, context: PartyContext) -> Panel:
    house = context.house
    due = advancement.levels_due(one, house) > 0
    note = f"A level costs {house.level_experience} EXP. Each stat gains a d{house.level_die},"
    note += f" and {counted(house.level_points, 'point')} go to stats or proficiencies."
    offers = [
        Offer("Level up", do.LevelUp, possible=due),
        Offer("Level up with real dice", do.LevelUp, asks=STATS, possible=due),
        AWARD,
    ]
    rows = []
    for stat in STATS:
        offer = Offer("Raise for 1 point", do.RaiseStat, {"stat": stat}, possible=one.points > 0)
        rows.append(PanelRow(f"{title(stat)} {one.attribute(stat)}", offers=[offer]))
    return Panel("Levels", f"{note} {counted(one.points, 'point')} left.", offers, rows)


def proficiencies(one: TensionCombatant, context: PartyContext) -> Panel:
    house, rows = context.house, []
    points = advancement.proficiency_points(one, house)
    room = len(one.proficiencies) < house.max_proficiencies
    new = (it for it in _shelf(Proficiency, context) if not do.known(one, it.name))
    for known, level in (*((it, it.level) for it in one.proficiencies), *((it, 0) for it in new)):
        name = f"{known.name}, level {level}" if level else known.name
        if known.grants and level >= len(known.grants):
            rows.append(PanelRow(name, "It has no higher level."))
            continue
        cost = advancement.proficiency_cost(level + 1, house)
        grant = known.grants[level : level + 1]
        gives = f"Next: {_described(grant[0].skill or grant[0].passive, True)}" if grant else ""
        label = f"{'Raise' if level else 'Learn'} for {counted(cost, 'point')}"
        possible = cost <= points and (room or level > 0)
        offer = Offer(label, do.Train, {"proficiency": known.name}, possible=possible)
        rows.append(PanelRow(name, gives, [offer]))
    note = f"{counted(points, 'point')} to spend. "
    note += f"{house.point_skill_experience} skill EXP make one."
    return Panel("Proficiencies", note + ("" if room else " No more can be learned."), rows=rows)


def shop(one: TensionCombatant, context: PartyContext) -> Panel:
    house, cha, rows = context.house, one.attribute("cha"), []
    for ware in (ware for kind in creation.WARES for ware in _shelf(kind, context) if ware.price):
        cost = creation.price(ware, cha, house)
        offers = [Offer(f"Buy for {cost}", do.Buy, {"ware": ware.name}, (), cost <= one.funds)]
        if isinstance(ware, Weapon) and one.weapon:
            values = {"ware": ware.name, "wield": True}
            offers.insert(0, Offer("Buy and wield", do.Buy, values, (), cost <= one.funds))
        rows.append(PanelRow(ware.name, f"{capital(ware.noun)} · {_described(ware)}", offers))
    rows.sort(key=lambda row: not row.offers[0].possible)
    note = f"{one.funds} funds, and {creation.discount(cha, house)}% off for CHA."
    return Panel("Shop", f"{note} Carries {one.load()} of {one.capacity(house)}.", (), rows)


def health(one: TensionCombatant, context: PartyContext) -> Panel:
    rows = []
    for key, healer, ability in remedies_for(one, context):
        offer = Offer("Use it", UseRemedy, {"healer": key, "ability": ability.name})
        rows.append(PanelRow(f"{ability.name}, by {healer.name}", _described(ability), [offer]))
    for name, degree in one.statuses.items():
        offer = Offer("Cure", do.Cure, {"status": name})
        rows.append(PanelRow(f"{capital(degree)} {title(name)}", offers=[offer]))
    for item in one.items:
        if left := one.uses_left(item):
            offer = Offer("Use one up", do.UseUp, {"item": item.name})
            rows.append(PanelRow(f"{item.name} ×{left}", _described(item), [offer]))
    note = "A rest brings back HP, charges and uses of abilities."
    note += "" if context.house.rest_cures else " It does not cure Burn or Poison."
    return Panel("Health", note, [REST, Offer("Heal or hurt", do.Heal, asks=("amount",))], rows)


def feat_chances(one: TensionCombatant, context: PartyContext) -> Panel:
    rows = []
    for stat in STATS:
        score = feats.feat_score(one, stat, context.house)
        chances = feats.feat_chances(score, context.house).items()
        odds = [f"{title(grade)} {float(chance):.0%}" for grade, chance in chances if chance]
        offer = Offer("Try a feat", do.TryFeat, {"stat": stat}, ("grade", "die"))
        rows.append(
            PanelRow(f"{title(stat)} +{score}", " · ".join(odds) or "Reaches no grade", [offer])
        )
    note = f"The stat and a d{context.house.feat_die} must reach the grade."
    return Panel("Feats", note, rows=rows)


def _shelf(kind: Any, context: PartyContext) -> Iterator[Any]:
    """A faulty entry is left out. The library's page shows its fault."""
    for name in context.library.names(*kind.shelves):
        with suppress(InputError):
            yield kind.named(name, context.library)


ALL = (levels, proficiencies, shop, health, feat_chances)
