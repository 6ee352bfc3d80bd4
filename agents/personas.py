"""Players that fight in a persona: one for everybody, or each combatant's own."""

from collections.abc import Sequence
from typing import Any

from ..rules.encounter import Encounter, Member
from ..rules.engine.words import FLEE, SURRENDER
from ..rules.errors import InputError
from ..rules.limits import MAX_TACTICS
from ..rules.setup import Setup
from ..rules.tactics import Tactic
from .dial import set_dial
from .moves import PURPOSES, abilities_of, moves_for
from .player import Player
from .records import PERSONA, AgentRecord, Rule
from .script import NEVER, write_rule, write_rules
from .styles.persona_file import Persona, find_persona
from .styles.preferences import write_preferences
from .value.studies import value_for

DEFAULT_PERSONA = "tactician"
_NOVELTY = 1.5
"""A boss takes an ability that it has not shown, unless another is worth this many times more."""
_WITHDRAWALS = {"flee": FLEE, "surrender": SURRENDER}


class InCharacter(Player):
    """Plays everybody in one persona, whatever their files say."""

    def __init__(self, persona: Persona, name: str | None = None) -> None:
        self.persona, self.name = persona, name or persona.persona

    def persona_of(self, setup: Setup, who: int) -> Persona:
        return self.persona

    def write_record(self, agent: AgentRecord, setup: Setup, who: int) -> None:
        agent.method, agent.persona_rule_count = PERSONA, len(self.persona.rules)
        value_for(setup).attach(agent)
        write_preferences(agent.preferences, self.persona.weights, setup, who)
        _write_persona_rules(agent.persona_rules, self.persona.rules, setup, who)
        write_morale(agent, self.persona, setup, who)

    def check(self, setup: Setup, who: int) -> None:
        pass


class Auto(Player):
    """Plays each combatant as its file says: its tactics, then its persona, at its dial."""

    name = "auto"

    def persona_of(self, setup: Setup, who: int) -> Persona:
        return _persona_of(setup.members[who])

    def write_record(self, agent: AgentRecord, setup: Setup, who: int) -> None:
        combatant = setup.members[who].combatant
        InCharacter(self.persona_of(setup, who)).write_record(agent, setup, who)
        write_rules(agent, combatant.tactics, setup, who)
        agent.reserved_moves = _reserved_moves(agent, combatant.tactics)
        if combatant.dial:
            set_dial(agent, combatant.dial)
        kit = abilities_of(setup, who)
        for rule in agent.rules[: agent.rule_count]:
            kit &= ~int(rule.moves)
        agent.unmentioned_moves = kit
        if _is_a_boss(setup, who):
            agent.preferences.matters, agent.preferences.novelty = True, _NOVELTY

    def check(self, setup: Setup, who: int) -> None:
        self.persona_of(setup, who)


def write_morale(agent: AgentRecord, persona: Persona, setup: Setup, who: int) -> None:
    agent.morale_count, agent.heeds_morale = len(persona.morale), setup.encounter.house_rules.morale
    _write_persona_rules(agent.morale, persona.morale, setup, who)


def _is_a_boss(setup: Setup, who: int) -> bool:
    """An enemy with several abilities, and twice the HP of any of the party, in any form."""
    hp = setup.table_array["opening"]["units"]["max_hp"][0]
    is_large = hp[who] >= 2 * max(hp[setup.places("party")], default=0)
    return (
        setup.members[who].side == "enemies"
        and is_large
        and abilities_of(setup, who).bit_count() > 1
    )


def _reserved_moves(agent: AgentRecord, tactics: Sequence[Tactic]) -> int:
    """An ability that the tactics name only under a condition is kept for that condition."""
    kept = free = 0
    for rule, tactic in zip(agent.rules, tactics, strict=False):
        if tactic.ability and (tactic.condition or tactic.chance < 100):
            kept |= rule.moves
        else:
            free |= rule.moves if tactic.ability else 0
    return kept & ~free


def tactician() -> InCharacter:
    return InCharacter(find_persona(DEFAULT_PERSONA), DEFAULT_PERSONA)


def check_personas(encounter: Encounter[Any]) -> None:
    """Raises InputError if a combatant names a persona that cannot be had."""
    for member in encounter.roster():
        _persona_of(member)


def _persona_of(member: Member[Any]) -> Persona:
    try:
        return find_persona(member.combatant.persona or DEFAULT_PERSONA)
    except InputError as error:
        raise InputError(f"{member.name}: {error}") from None


def _write_persona_rules(
    rules: Sequence[Rule], persona_rules: Sequence[Tactic], setup: Setup, who: int
) -> None:
    """A rule that asks about another ruleset's quantity never fires."""
    for at, (rule, persona_rule) in enumerate(zip(rules, persona_rules, strict=False)):
        rule.moves, rule.kind = 0, NEVER
        if _applies_in(persona_rule, setup):
            write_rule(rule, persona_rule, setup, who)
            rule.salt = MAX_TACTICS + at
            if persona_rule.verb in _WITHDRAWALS:
                rule.moves = _WITHDRAWALS[persona_rule.verb]
            elif persona_rule.verb in PURPOSES:
                rule.moves = moves_for(persona_rule.verb, setup, who)


def _applies_in(rule: Tactic, setup: Setup) -> bool:
    known = setup.encounter.quantities
    return all(asked in known for subject, asked in rule.asked if subject)
