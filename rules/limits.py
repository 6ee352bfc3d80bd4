"""Sizes checked when a file is read, because compiled code checks no bounds."""

MAX_COMBATANTS = 32  # summons included
MAX_ABILITIES = 16  # for each combatant: weapons, spells, skills, items and gear's abilities
MAX_EFFECTS = 8  # for each ability, besides its damage
MAX_TERRAIN = 4  # interactions, and hazards, in a field
MAX_TACTICS = 16  # rules for each combatant
MAX_CONDITIONS = 4  # joined by `and` in one rule
MAX_NUMBER = 9_999
MAX_NAME = 80
MAX_FILE_BYTES = 1_000_000
MAX_NESTING = 20
MAX_VALUES = 50_000  # in one YAML file, with its aliases written out
MAX_ENTRIES = 20_000  # in an encounter and its libraries, with named ones written out
