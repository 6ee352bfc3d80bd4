"""Brawl, a tiny third ruleset: each turn, punch a foe for a die of your size."""

from types import MappingProxyType
from typing import Literal

from foecraft.rules.encounter import Combatant, Encounter, Move
from foecraft.rules.engine.bits import bit
from foecraft.rules.engine.records import fill
from foecraft.rules.files.model import Positive
from foecraft.rules.ruleset import Ruleset
from foecraft.rules.table_writer import TableWriter
from foecraft.rules.view import Fighter

from . import engine


class Brawler(Combatant):
    ruleset = "brawl"

    die: Positive = 6
    grit: Positive = 10

    def names_for(self, verb):
        return ()


class BrawlEncounter(Encounter[Brawler]):
    quantities = ()
    kinds = MappingProxyType(dict.fromkeys(Brawler.shelves, Brawler))

    ruleset: Literal["brawl"] = "brawl"


class BrawlWriter(TableWriter):
    def write(self):
        super().write()
        for who, member in enumerate(self.members):
            brawler, punch = member.combatant, bit(engine.PUNCH)
            fill(
                self.tables.opening.units[who],
                hp=brawler.grit,
                max_hp=brawler.grit,
                die=brawler.die,
            )
            fill(self.tables.sheets[who], forceful_moves=punch, hostile_moves=punch)


class Brawl(Ruleset):
    name = "brawl"
    encounter = BrawlEncounter
    state = engine.BrawlState
    tables = engine.BrawlTables
    writer = BrawlWriter
    engine = engine

    def moves(self, combatant, encounter):
        return dict(enumerate([Move("hold", "Pass"), Move("attack", "Punch", True)]))

    def fighter(self, setup, state, who, **common):
        return Fighter(**common, stats={"die": int(state["units"][who]["die"])})
