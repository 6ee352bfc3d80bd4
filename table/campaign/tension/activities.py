"""What a Tension character does between fights. The rules themselves are in `rules/tension/`."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from ....rules.errors import InputError
from ....rules.files.model import Bonus, Name, Positive, one_of
from ....rules.files.names import slug
from ....rules.seeds import Chance
from ....rules.tension.abilities import Item
from ....rules.tension.characters import advancement, creation, feats, recovery
from ....rules.tension.combatant import TensionCombatant
from ....rules.tension.passives import Proficiency
from ....rules.tension.words import GRADES, STATS
from ....rules.wording import capital, listed
from ..parts import Activity, PartyContext
from ..wording import wording_for

Stat = Annotated[str, one_of(STATS, "stat")]
Done = tuple[TensionCombatant, str]


def title(word: str) -> str:
    return wording_for("tension").words.get(word) or capital(word.replace("_", " "))


class GiveAward(Activity):
    experience: Bonus = 0
    skill_experience: Bonus = 0
    funds: Annotated[int, Field(ge=-(10**6), le=10**6)] = 0

    def apply(self, character: TensionCombatant, context: PartyContext) -> Done:
        if not (given := self.as_data()):
            raise InputError("type an amount to give; one below 0 takes it away")
        totals = {key: max(0, getattr(character, key) + amount) for key, amount in given.items()}
        gains = [
            f"{total - getattr(character, key):+} {title(key)}" for key, total in totals.items()
        ]
        return character.changed(**totals), f"{character.name}: {listed(gains)}."


class _RealDice(Chance):
    def __init__(self, rolls: Sequence[int]) -> None:
        self._rolls = iter(rolls)

    def roll(self, sides: int) -> int:
        if (rolled := next(self._rolls)) > sides:
            raise InputError(f"{rolled} cannot be rolled on a d{sides}")
        return rolled


class LevelUp(Activity):
    """Takes one level. The fields hold real dice: one for each stat, or none at all."""

    permission = "may_spend"

    body: Positive | None = None
    mind: Positive | None = None
    dex: Positive | None = None
    wis: Positive | None = None
    spd: Positive | None = None
    cha: Positive | None = None

    def apply(self, character: TensionCombatant, context: PartyContext) -> Done:
        cost, rolls = context.house.level_experience, [getattr(self, stat) for stat in STATS]
        if character.experience < cost:
            raise InputError(f"{character.name} needs {cost - character.experience} more EXP")
        if any(rolls) and not all(rolls):
            raise InputError("type a die for each of the six stats")
        dice = _RealDice(rolls) if any(rolls) else Chance()
        grown = advancement.level_up(character.changed(experience=cost), dice, context.house)
        gains = [
            f"{title(stat)} +{new - getattr(character.stats, stat)}" for stat, new in grown.stats
        ]
        said = f"{grown.name} is now level {grown.level}: {', '.join(gains)}."
        return grown.changed(experience=character.experience - cost), said


class RaiseStat(Activity):
    permission = "may_spend"

    stat: Stat

    def apply(self, character: TensionCombatant, context: PartyContext) -> Done:
        raised = advancement.raise_stats(character, {self.stat: 1})
        return raised, f"{raised.name} now has {title(self.stat)} {raised.attribute(self.stat)}."


class Train(Activity):
    permission = "may_spend"

    proficiency: Name

    def apply(self, character: TensionCombatant, context: PartyContext) -> Done:
        chosen = known(character, self.proficiency) or Proficiency.named(
            self.proficiency, context.library
        )
        trained = advancement.advance_proficiency(character, chosen, context.house)
        reached = known(trained, chosen.name) or chosen
        return trained, f"{trained.name} has reached level {reached.level} of {reached.name}."


def known(character: TensionCombatant, name: str) -> Proficiency | None:
    return next((one for one in character.proficiencies if slug(one.name) == slug(name)), None)


class Buy(Activity):
    permission = "may_shop"

    ware: Name
    wield: bool = False

    def apply(self, character: TensionCombatant, context: PartyContext) -> Done:
        ware = creation.find_ware(self.ware, context.library)
        buyer = creation.buy(character, ware, context.house, wield=self.wield)
        said = f"{buyer.name} bought {ware.name} for {character.funds - buyer.funds}."
        if buyer.load() > buyer.capacity(context.house):
            said += " That is more than they can carry, which cuts their SPD."
        return buyer, said


class Rest(Activity):
    def apply(self, character: TensionCombatant, context: PartyContext) -> Done:
        rested = recovery.rest(character, context.house)
        if not rested.statuses:
            return rested, f"{rested.name} has rested."
        lasting = listed(map(title, rested.statuses))
        return rested, f"{rested.name} has rested, but still has {lasting}."


class Heal(Activity):
    amount: Bonus

    def apply(self, character: TensionCombatant, context: PartyContext) -> Done:
        full = character.full_hp(context.house)
        hp = max(0, min(full, (full if character.hp is None else character.hp) + self.amount))
        healed = character.changed(hp=hp if hp < full else None)
        return healed, f"{character.name} has {hp}/{full} HP."


class Cure(Activity):
    status: Name

    def apply(self, character: TensionCombatant, context: PartyContext) -> Done:
        cured = recovery.cure(character, [self.status])
        return cured, f"{cured.name} is cured of {title(self.status)}."


class UseUp(Activity):
    item: Name

    def apply(self, character: TensionCombatant, context: PartyContext) -> Done:
        item = next((one for one in character.items if slug(one.name) == slug(self.item)), None)
        if not isinstance(item, Item) or not (left := character.uses_left(item)):
            raise InputError(f"{character.name} has no {self.item} left")
        spent = {name: n for name, n in character.spent.items() if slug(name) != slug(item.name)}
        user = character.changed(spent=spent | {item.name: (item.uses or 0) - left + 1})
        return user, f"{user.name} used up one {item.name}, and has {left - 1} left."


class TryFeat(Activity):
    stat: Stat
    grade: Annotated[str, one_of(GRADES, "grade")] | None = None
    die: Positive | None = None

    def apply(self, character: TensionCombatant, context: PartyContext) -> Done:
        house = context.house
        die = self.die or Chance().roll(house.feat_die)
        score = feats.feat_score(character, self.stat, house)
        total, reached = feats.feat_result(score, die, house)
        if self.grade:
            outcome = "succeeds" if self.grade in reached else "fails"
            needed = house.feat_total(self.grade)
            verdict = f"which {outcome} against {title(self.grade)} ({needed})"
        else:
            verdict = f"enough for {title(reached[-1])}" if reached else "which reaches no grade"
        rolled = f"{die} + {score} for {title(self.stat)} makes {total}"
        return character, f"{character.name} tries a feat: {rolled}, {verdict}."


ALL = (GiveAward, LevelUp, RaiseStat, Train, Buy, Rest, Heal, Cure, UseUp, TryFeat)
