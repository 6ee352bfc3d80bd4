"""Following orders and standing answers.

They are tactics, but read from the players' cards. A script reads the fight itself, so its
"weakest foe" would tell who has the least HP, and could be somebody unseen.
"""

from collections.abc import Sequence

from ...rules.files.names import slug
from ..views.cards import HEALTH, Card
from .records import Answers, Order
from .view import Decision, LegalAction, SeatView, tactic_for

_LEAST_SHARE = {words: least for least, words in HEALTH}


def by_orders(rules: Sequence[Order], decision: Decision, view: SeatView) -> LegalAction | str:
    """The option that they choose, or else why the player must be asked again."""
    for number, rule in enumerate(rules, start=1):
        reading = _RuleCheck(rule, decision, view)
        if reading.names_the_unknown():
            return f"Order {number} names somebody who is not here any more."
        if not reading.is_called_for():
            continue
        if option := reading.choice():
            return option
        # "Fireball, else attack" means to go on. "Heal him if he is low, else attack" does not.
        if rule.condition or number == len(rules):
            return f"Order {number} cannot be carried out now."
    return "None of your orders applies now."


def by_answers(answers: Answers, decision: Decision, view: SeatView) -> LegalAction | None:
    """None asks the player, as does an answer whose ability has been renamed or taken away."""
    known = {slug(move["do"]) for move in view.repertoire(decision.who)}
    for rule in answers.rules:
        if slug(rule.do) not in known:
            return None
        reading = _RuleCheck(rule, decision, view)
        if reading.is_called_for() and (option := reading.choice()):
            return option
    return decision.options[0] if answers.otherwise == "pass" else None


class _RuleCheck:
    """One rule at one decision."""

    def __init__(self, rule: Order, decision: Decision, view: SeatView) -> None:
        self.rule, self.options, self.me = rule, decision.options, decision.who
        self.cards = view.cards
        self.groups = {handle: [who] for who, handle in view.handles.items()} | {
            "self": [self.me],
            "ally": [who for who in self._side("ally") if who != self.me],
            "foe": self._side("foe"),
        }
        self.question = rule.question
        self.narrows = self.question is not None and self.question.subject == "target"

    def names_the_unknown(self) -> bool:
        return self.question is not None and self.question.subject not in (*self.groups, "target")

    def is_called_for(self) -> bool:
        if self.question is None:
            return True
        subject, below = self.question
        group = self._targets() if self.narrows else self.groups.get(subject, [])
        if below is not None and subject in ("ally", "foe", "target"):
            group = [who for who in group if self.cards[who]["standing"]]
        return any(map(self._meets, group))

    def choice(self) -> LegalAction | None:
        wanted = slug(f"{self.rule.verb} {self.rule.ability}")
        legal = {
            option.action.target: option
            for option in self.options
            if slug(tactic_for(option.action.kind, option.action.name)) == wanted
        }
        if None in legal:
            return legal[None]
        chosen = next((legal[who] for who in self._targets() if who in legal), None)
        anybody = self.rule.target is None and not self.narrows
        return chosen or (next(iter(legal.values()), None) if anybody else None)

    def _targets(self) -> list[str]:
        """Those whom it may pick, in the order in which it would."""
        if pick := self.rule.pick:
            how, among = pick[0], self._side(pick[1])
        elif self.rule.target:
            how, among = "first", self.groups.get(self.rule.target.lower(), [])
        else:
            how, among = "first", list(self.cards)
        if how in ("weakest", "strongest"):
            sign = 1 if how == "weakest" else -1
            among = sorted(among, key=lambda who: sign * _health(self.cards[who]))
        else:
            among = sorted(among, key=lambda who: who == self.me)
        return [who for who in among if not self.narrows or self._meets(who)]

    def _side(self, whom: str) -> list[str]:
        side = "party" if whom == "ally" else "enemies"
        return [who for who, card in self.cards.items() if card["side"] == side]

    def _meets(self, who: str) -> bool:
        card, below = self.cards[who], self.question.below if self.question else None
        if below is None:
            return not card["standing"]
        return 100 * _health(card) < below * card.get("max_hp", 1)


def _health(card: Card) -> float:
    """HP, or for an enemy the least share of its health that the words on its card allow."""
    return card.get("hp", _LEAST_SHARE.get(card["health"], 0)) if card["standing"] else 0
