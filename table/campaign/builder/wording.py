"""What the forms call the keys and words that every ruleset shares."""

from ....agents.styles.persona_file import bundled_personas
from ....rules.wording import capital
from ..parts import Layout, Wording, part_for

PLAY, SCENE = "How it fights", "In this encounter"
COMBATANTS = ("monsters", "characters")

_PERSONAS = {name: name.capitalize() for name in bundled_personas()}
_WORDING = {
    "aliases": Wording("Other names", "Sheets may call it by any of these"),
    "count": Wording("How many", group=SCENE),
    "concealed": Wording("Hidden from the players", group=SCENE),
    "arrives": Wording(
        "Arrives when", "Until then it waits outside the fight", SCENE, impersonal=True
    ),
    "persona": Wording("Persona", "Its style of fighting", PLAY, options=_PERSONAS),
    "dial": Wording("Skill", "How well it plays", PLAY),
    "tactics": Wording("Tactics", "It follows the first that applies", PLAY, noun="tactic"),
    "do": Wording("Does", "An action, and the name of any spell, skill or item"),
    "Tactic.target": Wording(
        "At",
        examples=("self", "weakest foe", "strongest foe", "random foe", "weakest ally"),
        names_from=COMBATANTS,
    ),
    "if": Wording("Only if"),
    "goals": Wording("Goals", "The first that is met ends the fight", noun="goal"),
    "Goal.if": Wording("As soon as", impersonal=True),
    "wins": Wording("The winner is"),
    "notes": Wording("Notes", "They are kept on the sheet, and play no part in a fight"),
    "player": Wording("Played by"),
}
_LAYOUTS = {
    "Entry": Layout(("name",)),
    "Tactic": Layout(("do", "target"), {"do": "attack"}),
    "Goal": Layout(("if", "wins"), {"if": "round > 5", "wins": "party"}),
    "Encounter": Layout(("description", "goals")),
}
_WORDS = {
    **{"hp": "HP", "max_hp": "max HP", "lost_hp": "HP lost", "party": "the party"},
    **{"enemies": "the enemies", "self": "itself", "down": "is down", "fled": "has fled"},
}


def wording_of(key: str, ruleset: str, model: type | None = None) -> Wording:
    known = {**_WORDING, **part_for(ruleset).wording}
    names = [f"{base.__name__}.{key}" for base in (model.__mro__ if model else ())]
    found = (known[name] for name in (*names, key) if name in known)
    return next(found, None) or Wording(capital(word_for(key, ruleset)))


def label_of(key: str, ruleset: str) -> str:
    return wording_of(key, ruleset).label


def word_for(word: str, ruleset: str) -> str:
    """One of the words that a key can take, or a quantity of a condition."""
    return part_for(ruleset).words.get(word) or _WORDS.get(word) or word.replace("_", " ")


def layout_of(model: type, ruleset: str) -> Layout:
    known = {**_LAYOUTS, **part_for(ruleset).layouts}
    return next(
        (known[base.__name__] for base in model.__mro__ if base.__name__ in known), Layout()
    )
