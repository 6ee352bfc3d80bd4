"""The numbered vocabularies that every ruleset and agent shares."""

from ..limits import MAX_ABILITIES, MAX_TERRAIN


class Vocabulary(list[str]):
    def __call__(self, word: str) -> int:
        self.append(word)
        return len(self) - 1


class Events(Vocabulary):
    def __init__(self) -> None:
        super().__init__()
        self.sentences: dict[str, str] = {}
        """How each is narrated. Those that have several ways are in `rules/narration.py`."""

    def __call__(self, word: str, sentence: str = "") -> int:
        self.sentences[word] = sentence
        return super().__call__(word)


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
NOT_GRANTED = REFUSALS("What grants it is not in force.")
RECHARGING = REFUSALS("It has not recharged.")
ONCE_FREE = REFUSALS("It is free only once a turn.")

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
TO_SAVE = PURPOSES("to save")
TO_RECHARGE = PURPOSES("to recharge")
TO_LOSE_TURN = PURPOSES("for losing the turn")
FOR_POWER = PURPOSES("for power")
FOR_HITS = PURPOSES("for the number of hits")
FOR_ORDER = PURPOSES("for the order")
FOR_MAX_HP = PURPOSES("for max HP")
FOR_CHOICE = PURPOSES("for which effect it has")
FOR_STATUS = PURPOSES("for which status")
FOR_TIMES = PURPOSES("for how often it happens")

EVENTS = Events()
ROUND = EVENTS("round", "Round {amount}")
TURN = EVENTS("turn")
ROLL = EVENTS("roll", "{who} rolls a d{sides} {what}: {amount}.")
ACTS = EVENTS("acts")
SWAPS = EVENTS("swaps", "{who} changes to {what}.")
INTERRUPTS = EVENTS("interrupts", "{who} interrupts with {what}{on}.")
FAILS = EVENTS("fails", "{who} fails at {what}.")
FIZZLES = EVENTS("fizzles", "{who}'s strike comes to nothing.")
GUARDS = EVENTS("guards", "{who} takes the blow for {whom}.")
MISSES = EVENTS("misses", "It misses {whom}.")
EVADES = EVENTS("evades", "{whom} gets out of the way.")
HITS = EVENTS("hits", "It hits {whom} for {amount}.")
CRITS = EVENTS("crits", "A critical hit on {whom} for {amount}!")
BLOCKS = EVENTS("blocks", "{whom} blocks.")
SCRATCHES = EVENTS("scratches", "{whom} gets away with a scratch.")
INJURES = EVENTS("injures", "{whom} is injured!")
SUFFERS = EVENTS("suffers", "{who} takes {amount} from {What}.")
HAZARD_HURTS = EVENTS("hazard_hurts", "{who} takes {amount} from {what}.")
FALLS = EVENTS("falls", "{who} is down!")
HEALS = EVENTS("heals", "{whom} regains {amount} HP.")
REVIVES = EVENTS("revives", "{whom} is back up with {amount} HP.")
AFFLICTS = EVENTS("afflicts", "{whom} suffers {how} {What}{reduction}.")
RESISTS = EVENTS("resists", "{whom} resists {What}.")
RECOVERS = EVENTS("recovers", "{who} is free of {What}.")
CHARMED = EVENTS("charmed")
MODIFIES = EVENTS("modifies", "{whom} gets {amount:+} {What}.")
WEARS_OFF = EVENTS("wears_off", "{who}'s {What} is back to normal.")
DRAINS = EVENTS("drains", "{whom} loses {charges}.")
RESTORES = EVENTS("restores", "{whom} regains {charges}.")
SUMMONS = EVENTS("summons", "{whom} appears.")
VANISHES = EVENTS("vanishes", "{who} vanishes.")
REVEALS = EVENTS("reveals", "{whom} is revealed.")
HIDES = EVENTS("hides", "{whom} fades from sight.")
COVERED = EVENTS("covered", "{who} is behind cover.")
CAUGHT = EVENTS("caught", "{whom} is caught in {what}.")
ESCAPES = EVENTS("escapes", "{who} gets out of {what}.")
TENSES = EVENTS("tenses", "{who} builds tension to {amount}.")
ENDS = EVENTS("ends")
TRIGGERS = EVENTS("triggers", "{who}'s {what}:")
HURTS = EVENTS("hurts", "{whom} loses {amount} HP.")
SHIELDS = EVENTS("shields", "{whom} has a shield of {amount}.")
ABSORBS = EVENTS("absorbs", "{whom}'s shield takes {amount}.")
TENSION_SHIFTS = EVENTS("tension_shifts", "{whom}'s tension is now {amount}.")
DISPELS = EVENTS("dispels", "The magic that helps {whom} is dispelled.")
STEALS = EVENTS("steals", "{who} steals {what} from {whom}.")
STRIKES = EVENTS("strikes", "{who} strikes {whom} with {what}.")
BECOMES = EVENTS("becomes", "{who} becomes {what}!")
FLEES = EVENTS("flees", "{who} flees!")
SURRENDERS = EVENTS("surrenders", "{who} surrenders.")
SAYS = EVENTS("says", "{what}")
REFLECTS = EVENTS("reflects", "{who} sends {what} back at {whom}.")
WINDS_UP = EVENTS("winds_up", "{who} winds up {what}{on}, due in {turns}.")
UNLEASHES = EVENTS("unleashes", "{who} unleashes {what}{on}.")
LOSES_WINDUP = EVENTS("loses_windup", "{who}'s {what} comes to nothing.")
LOSES_TURN = EVENTS("loses_turn", "{who} loses the turn.")
PINS = EVENTS("pins", "{whom} is pinned!")
ARRIVES = EVENTS("arrives", "{who} arrives!")
GOAL_MET = EVENTS("goal_met")
SAVES = EVENTS("saves", "{whom} makes the save.")
FAILS_SAVE = EVENTS("fails_save", "{whom} fails the save.")
RECHARGES = EVENTS("recharges", "{who}'s {what} is ready again.")
CHANGES = EVENTS("changes", "{It} becomes {amount}.")
CANCELS = EVENTS("cancels", "{It} comes to nothing.")
HASTENS = EVENTS("hastens", "{whom} gains an extra turn.")
ACTS_AGAIN = EVENTS("acts_again", "{who} takes an extra turn.")
NO_EFFECT = EVENTS("no_effect", "It has no effect{on}.")
COUNTS = EVENTS("counts", "{whom}'s {what} is now {amount}.")
PROLONGS = EVENTS("prolongs")
DELAYS = EVENTS("delays", "{who}'s {what} must wait {turns}.")
REORDERS = EVENTS("reorders", "{who}'s next turn comes {what}.")
COPIES = EVENTS("copies", "{who} copies {what}.")
REPEATS = EVENTS("repeats", "{who} repeats {what}{on}.")
REDIRECTS = EVENTS("redirects", "It goes to {whom} instead.")
