"""The numbered vocabularies that every ruleset and agent shares."""

from ..limits import MAX_ABILITIES, MAX_TERRAIN


class Vocabulary(list[str]):
    def __call__(self, word: str) -> int:
        self.append(word)
        return len(self) - 1


PARTY, ENEMIES = 0, 1
OUTCOMES = ("party", "enemies", "draw", "ongoing")
DRAW, ONGOING = 2, 3
PRESENCES = ("standing", "down", "absent", "fled", "surrendered")
STANDING, DOWN, ABSENT, FLED, SURRENDERED = range(len(PRESENCES))

# A move is a place on the menu. Psy uses only the first and the abilities'.
HOLD = 0
FIRST_ABILITY = 1
GUARD, BLOCK, EVADE, TENSION, ESCAPE, FIRST_INTERACTION = range(
    MAX_ABILITIES + 1, MAX_ABILITIES + 7
)
MOVES = FIRST_INTERACTION + MAX_TERRAIN
IMPROVISE = MOVES  # never on the menu: a game master's ruling that takes an action
FLEE, SURRENDER = MOVES + 1, MOVES + 2  # never on the menu: the actor's morale has broken
FIRST_LABEL = 256
"""From here on, an event's `what` is a place in the table writer's `labels`."""

KINDS = (
    *("hold", "attack", "cast", "skill", "equipment", "item"),
    *("guard", "block", "evade", "tension", "escape", "interact"),
)

ATTACK, EQUIPMENT = KINDS.index("attack"), KINDS.index("equipment")
ESCAPING, INTERACT = KINDS.index("escape"), KINDS.index("interact")

REFUSALS = Vocabulary()
ALLOWED = REFUSALS("")
NO_TARGET = REFUSALS("There is no target that it can reach or help.")
NO_CHARGES = REFUSALS("Not enough spell charges.")
USED_UP = REFUSALS("It is used up.")
NOT_WIELDED = REFUSALS("Its weapon is not in hand.")
NO_STRIKE = REFUSALS("It only answers a strike.")
NOT_AN_INTERRUPT = REFUSALS("Only an interrupt skill can be used now.")
ALREADY_TRIED = REFUSALS("It has been tried against this strike, or before this turn.")
TOO_LATE = REFUSALS("Too late in the turn to defend.")
ONCE_A_TURN = REFUSALS("Tension rises only once a turn.")
TENSION_FULL = REFUSALS("Tension is at its highest.")
NOT_CAUGHT = REFUSALS("Not caught in a hazard.")
ONE_SUMMON = REFUSALS("Its summon still stands.")
NO_ACTIONS = REFUSALS("No actions this turn.")
UNDISCOVERED = REFUSALS("The power is undiscovered.")
FORBIDDEN = REFUSALS("It is forbidden in this fight.")
PREVENTED = REFUSALS("A status, a hazard or a passive forbids it.")
COOLING = REFUSALS("Its cooldown is not over.")
UNMET = REFUSALS("What it requires does not hold.")
NOT_WORN = REFUSALS("Its gear is not worn.")
ALREADY_WORN = REFUSALS("It is worn already.")
BELOW_MINIMUM = REFUSALS("A stat is too low to notice or reach it.")

PURPOSES = Vocabulary()
TO_HIT = PURPOSES("to hit")
TO_EVADE = PURPOSES("to evade")
TO_DODGE = PURPOSES("to dodge")
TO_INTERRUPT = PURPOSES("to interrupt")
TO_RECOVER = PURPOSES("to recover")
FOR_CRIT = PURPOSES("for crit damage")
FOR_DEGREE = PURPOSES("for the status's degree")
FOR_STRENGTH = PURPOSES("for the status's strength")
FOR_DAMAGE = PURPOSES("for damage suffered")
FOR_FEAT = PURPOSES("for a feat")
FOR_VICTIM = PURPOSES("for which ally to attack")
FOR_RECIPIENT = PURPOSES("for whom it picks")
FOR_CHANCE = PURPOSES("for an effect's chance")
FOR_AMOUNT = PURPOSES("for an effect's amount")
TO_TAKE_HOLD = PURPOSES("for the status to take hold")

EVENTS = Vocabulary()
ROUND = EVENTS("round")
TURN = EVENTS("turn")
ROLL = EVENTS("roll")
ACTS = EVENTS("acts")
SWAPS = EVENTS("swaps")
INTERRUPTS = EVENTS("interrupts")
FAILS = EVENTS("fails")
FIZZLES = EVENTS("fizzles")
GUARDS = EVENTS("guards")
MISSES = EVENTS("misses")
EVADES = EVENTS("evades")
HITS = EVENTS("hits")
CRITS = EVENTS("crits")
BLOCKS = EVENTS("blocks")
SCRATCHES = EVENTS("scratches")
INJURES = EVENTS("injures")
SUFFERS = EVENTS("suffers")
HAZARD_HURTS = EVENTS("hazard_hurts")
FALLS = EVENTS("falls")
HEALS = EVENTS("heals")
REVIVES = EVENTS("revives")
AFFLICTS = EVENTS("afflicts")
RESISTS = EVENTS("resists")
RECOVERS = EVENTS("recovers")
CHARMED = EVENTS("charmed")
MODIFIES = EVENTS("modifies")
WEARS_OFF = EVENTS("wears_off")
DRAINS = EVENTS("drains")
RESTORES = EVENTS("restores")
SUMMONS = EVENTS("summons")
VANISHES = EVENTS("vanishes")
REVEALS = EVENTS("reveals")
HIDES = EVENTS("hides")
COVERED = EVENTS("covered")
CAUGHT = EVENTS("caught")
ESCAPES = EVENTS("escapes")
TENSES = EVENTS("tenses")
ENDS = EVENTS("ends")
TRIGGERS = EVENTS("triggers")
HURTS = EVENTS("hurts")
SHIELDS = EVENTS("shields")
ABSORBS = EVENTS("absorbs")
TENSION_SHIFTS = EVENTS("tension_shifts")
DISPELS = EVENTS("dispels")
STEALS = EVENTS("steals")
STRIKES = EVENTS("strikes")
BECOMES = EVENTS("becomes")
FLEES = EVENTS("flees")
SURRENDERS = EVENTS("surrenders")
SAYS = EVENTS("says")
REFLECTS = EVENTS("reflects")
WINDS_UP = EVENTS("winds_up")
UNLEASHES = EVENTS("unleashes")
LOSES_WINDUP = EVENTS("loses_windup")
LOSES_TURN = EVENTS("loses_turn")
PINS = EVENTS("pins")
ARRIVES = EVENTS("arrives")
GOAL_MET = EVENTS("goal_met")
