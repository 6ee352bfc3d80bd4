"""Sizes checked when a file is read, because compiled code checks no bounds."""

MAX_COMBATANTS = 32  # summons included
MAX_ABILITIES = 16  # for each combatant: weapons, spells, skills, items and gear's abilities
MAX_EFFECTS = 8  # for each ability, besides its damage
MAX_TERRAIN = 4  # interactions, and hazards, in a field
MAX_TACTICS = 16  # rules for each combatant
MAX_NUMBER = 9_999
MAX_NAME = 80
MAX_FILE_BYTES = 1_000_000
MAX_NESTING = 20
MAX_VALUES = 50_000  # in one YAML file, with its aliases written out
MAX_ENTRIES = 20_000  # in an encounter and its libraries, with named ones written out

# Home-made mechanics.
MAX_STATUSES = 16  # home-made ones in an encounter
MAX_TRIGGERS = 16  # on one passive, piece of gear, status or hazard
MAX_HITS = 10
MAX_TERMS = 32  # numbers, names and signs in an amount or a condition
MAX_BRACKETS = 8  # inside each other
MAX_DICE_OF_A_KIND = 40
MAX_DICE_IN_ALL = 60  # in one amount
MAX_CASES = 4_096  # ways that an amount's dice can fall, past which a preview merges neighbours
MAX_TIMES = 10  # that one effect happens
MAX_EXTRA_ACTIONS = 10
MAX_GOALS = 8
MAX_TRAITS = 20  # on one combatant: passives and gear that are more than plain bonuses
MAX_AURAS = 23  # different ones in an encounter
MAX_KINDS_NAMED = 48  # elements and other words in `takes`, `deals`, `by` and `applies_to`
MAX_LIMITED_TRIGGERS = 48  # with `uses`, that one combatant could come to have
MAX_QUEUE = 4_096  # triggers in one step
MAX_LOOT = 256  # pairs of a thief and an item that it could steal
MAX_TABLE_ROWS = 1_024  # of each kind in an encounter: triggers, effects, conditions and so on
