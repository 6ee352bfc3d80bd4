"""What the builder calls Tension's keys and words."""

from typing import Any

from ....rules.tension.mechanics.effects import VERBS
from ....rules.tension.mechanics.verbs import HARMS, HELPS
from ....rules.tension.words import (
    ACTION_WORDS,
    DAMAGE_TYPES,
    GROUPS,
    RECIPIENTS,
    SETTABLE,
    STATS,
    STATUSES,
)
from ....rules.wording import capital
from ..parts import Layout, Wording

SHEET_EXAMPLE = """\
Name: Aria Voss
Race: Human
Class: Fighter
Level: 3
Body: 18
Mind: 11
DEX: 13
WIS: 10
SPD: 15
CHA: 9
--- Equipment -
- Longsword (6/85/10)"""
WORD_EXAMPLES = {
    "spells": "Leech: power 4, 90% to hit, heals the caster for half the damage",
    "skills": "Flurry: power 2, 85% to hit, hits 3 times",
    "passives": "Stone Skin: +3 armor",
    "statuses": "Rot: lasts 3 turns, loses 2 HP at the start of each turn",
    "weapons": "Frost Axe (7/80/10)",
    "gear": "Scale Mail: +9 armor",
    "items": "Troll Draught: heals 30 HP",
}
CAUSES = {
    "no verb": "say what it does",
    "no change": "say which stat changes, and by how much",
    "no aim": "choose whom it is aimed at",
    "harms and helps": "to harm and help at once, make the help an effect on each hit",
    "no grant": "choose the skill or passive that it gives",
}
FLAGS = (
    *("blocking", "evading", "guarded", "hidden", "hazard", "boosted", "afflicted", "winding"),
    "acted",
    *STATUSES,
)
WORDS = {
    **{stat: stat.upper() if len(stat) == 3 else stat.capitalize() for stat in STATS},
    **{"experience": "EXP", "skill_experience": "skill EXP"},
    **{"blocking": "is blocking", "evading": "is evading", "guarded": "is guarded"},
    **{"hidden": "is invisible", "hazard": "is in a hazard", "boosted": "has a boost"},
    **{"afflicted": "has any status", "winding": "is winding up"},
    "acted": "has acted this round",
}


def title(word: str) -> str:
    return WORDS.get(word) or capital(word.replace("_", " "))


HARM, HELP, AIM, LIMITS, SHOP = "Harm", "Help", "Aim", "Cost and limits", "In the shop"
BODY, KIT, POWERS, NOW, SHEET = "Build", "Equipment", "Abilities", "As it is now", "Character"
_ELEMENTS = ("fire", "ice", "water", "lightning", "forest", "grave")
_KINDS = (*_ELEMENTS, *DAMAGE_TYPES, "melee", "ranged", "spell", "all")
_AMOUNTS = ("5", "2d6", "1d4 + 2", "50% of damage", "25% of target.max_hp", "self.wis")
_AMOUNT = "A number, dice, or a share such as 50% of damage"
_STATUS_WORDS = {"examples": (*STATUSES, *GROUPS), "names_from": ("statuses",), "noun": "status"}
_TARGETS = {
    **{"foe": "One foe", "foes": "Every foe", "ally": "One ally", "allies": "Every ally"},
    **{"self": "Its user", "fallen": "A fallen ally", "attacker": "The attacker (interrupts only)"},
}
_RECIPIENTS = {
    **{"target": "The target", "self": "Its user or owner", "source": "Whoever gave the status"},
    **{"foes": "Every foe", "allies": "Every ally, itself too"},
    **{"random_foe": "A random foe", "random_ally": "A random ally"},
    **{"other": "The other one in the event", "everyone": "Everyone"},
    **{"same": "Those whom the effect before reached", "rest": "Those whom it passed over"},
}
_EVENTS = {
    **{"fight_start": "The fight starts", "round_start": "A round starts"},
    **{"turn_start": "Its turn starts", "turn_end": "Its turn ends", "hit": "It hits somebody"},
    **{"struck": "It is hit", "hurt": "It loses HP", "down": "It goes down"},
    **{"kill": "It downs a foe", "targeted": "A strike is aimed at it"},
    **{"would_hurt": "A hit is about to hurt it", "would_heal": "It is about to be healed"},
    **{"round_end": "A round ends", "would_act": "It is about to act", "acts": "It acts"},
    **{"miss": "It misses", "missed": "It is missed", "healed": "It is healed"},
    **{"would_lose_hp": "It is about to lose HP", "arrives": "It enters the fight"},
    **{"would_get_status": "It is about to get a status", "gets_status": "It gets a status"},
    **{"loses_status": "It loses a status", "expires": "A status runs out"},
}
_LISTENERS = {"ally": "An ally", "foe": "A foe", "anyone": "Anyone, itself too"}
_LISTENERS |= {"source": "Whoever gave the status", "target": "Whoever it does this to"}
_LUCK = {"best": "Twice, and the better counts", "worst": "Twice, and the worse counts"}
_BY_POLARITY = {HARMS: HARM, HELPS: HELP}

_ABILITY = {
    "with": Wording(
        "Strikes with",
        "Any power, accuracy and crit here are added to the weapon's",
        HARM,
        options={"weapon": "The weapon in hand"},
        displaces=("power", "accuracy", "crit"),
    ),
    "power": Wording("Power", group=HARM, examples=("3d6", "1d8 + self.level", "self.lost_hp / 2")),
    "save": Wording(
        "Saving throw",
        "Each target rolls this, in place of the roll to hit",
        AIM,
        displaces=("accuracy", "crit"),
    ),
    "Check.stat": Wording("d20 plus"),
    "against": Wording("Must reach", "Or a grade", examples=("26", "15 + self.wis")),
    "halves": Wording("Success still takes half the damage"),
    "recharge": Wording("Recharge", "The chance each turn that it comes back", LIMITS),
    "free": Wording("It takes no action", "Once a turn", LIMITS),
    "per": Wording(
        "Uses come back", group=LIMITS, options={"rest": "At a rest", "fight": "After each fight"}
    ),
    "accuracy": Wording("Accuracy", group=AIM),
    "crit": Wording("Crit", group=HARM),
    "Ability.damage": Wording("Kind of damage", group=HARM),
    "ranged": Wording("Ranged", group=AIM),
    "Ability.target": Wording(
        "Aimed at", group=AIM, options=_TARGETS, unset="Whom its effects suit"
    ),
    "element": Wording("Element", examples=_ELEMENTS),
    "cost": Wording("Charges", "What it costs", LIMITS),
    "uses": Wording("Uses", group=LIMITS),
    "Item.uses": Wording("How many", group=LIMITS),
    "revives": Wording("Revives with", "Of its max HP", HELP),
    "heals": Wording("Heals", "WIS is added, except to an item", HELP),
    "cures": Wording("Cures", group=HELP, **_STATUS_WORDS),
    "restores": Wording("Restores charges", group=HELP),
    "inflicts": Wording("Gives a status", group=HARM, noun="status"),
    "drains": Wording("Drains charges", group=HARM),
    "modifies": Wording("Changes stats", "A number below 0 is a penalty", HELP),
    "reveals": Wording("Reveals invisible foes", group=HELP),
    "hides": Wording("Makes invisible", group=HELP),
    "summons": Wording("Summons", group=HELP),
    "on_hit": Wording("Effects on each hit", group="Special effects", noun="effect"),
    "on_use": Wording("Effects after each use", "Hit or miss", "Special effects", noun="effect"),
    "hits": Wording("Number of hits", group=HARM, examples=("1d4 + 1", "self.tension")),
    "max_targets": Wording("Most targets", group=AIM),
    "requires": Wording("Usable only if", group=LIMITS),
    "cooldown": Wording("Cooldown", "In turns", LIMITS),
    "windup": Wording("Wind-up", "Turns until it happens", LIMITS),
    "Ability.stat": Wording("Stat added to damage", group=HARM),
    "interrupt": Wording("It is an interrupt", group=AIM),
    "answers": Wording(
        "Answers", "For an interrupt", AIM, options={"strike": "A strike", "action": "Any ability"}
    ),
    "makes_strike": Wording("Makes a strike", "For an interrupt", AIM),
    "kind": Wording("Kind of weapon", "What proficiencies call it"),
    "ability": Wording("Casts a spell"),
    "price": Wording("Price", group=SHOP),
    "weight": Wording("Weight", group=SHOP),
}
_VERB_DETAILS: dict[str, dict[str, Any]] = {
    **{verb: {"hint": _AMOUNT, "examples": _AMOUNTS} for verb in ("hurt", "heal", "shield")},
    "change": {
        "hint": "Of a hit or a heal that is about to land. Here “damage” is that number",
        "examples": ("damage / 2", "damage - 3", "min(damage, 10)", "self.hp - 1"),
        "displaces": ("to",),
    },
    "cancel": {"hint": "A strike, a hit or a heal that is about to land", "displaces": ("to",)},
    "revive": {"hint": "Of its max HP"},
    "inflict": {"noun": "status"},
    "cure": _STATUS_WORDS,
    "modify": {"hint": "A number below 0 is a penalty"},
    "tension": {"hint": "A number below 0 takes it"},
    **{
        verb: {
            "hint": "A counter of any name, a status, or one of these",
            "examples": SETTABLE,
            "names_from": ("statuses",),
        }
        for verb in ("set", "add")
    },
    "repeat": {"hint": "What it has copied, or else the last that it used, at this strength"},
    "redirect": {"hint": "A strike or an ability that has just been aimed"},
    "act": {"hint": "So many actions, once this turn is over"},
    "one_of": {"hint": "Each outcome is as likely", "noun": "effect"},
}
_EFFECT = {
    **{
        verb: Wording(
            one.label, group=_BY_POLARITY.get(one.polarity, ""), **_VERB_DETAILS.get(verb, {})
        )
        for verb, one in VERBS.items()
    },
    "to": Wording("Goes to", options=_RECIPIENTS, unset="The target on a hit, else itself"),
    "chance": Wording("Chance"),
    "Infliction.stacks": Wording("Stacks added"),
    "Infliction.status": Wording("Status", options={one: capital(one) for one in STATUSES}),
    "d4": Wording("Degree by a d4", "For a roll of 1, 2, 3 and 4"),
    "degree": Wording("Always of degree"),
    "turns": Wording("Turns it lasts"),
    "when": Wording("When", options=_EVENTS),
    "pick": Wording("Only one of them", options={"random": "At random"}),
    "Effect.by": Wording("Lowest or highest in", examples=("target.hp", "target.spd")),
    "times": Wording("Times it happens"),
    "Transfer.statuses": Wording("Statuses", **_STATUS_WORDS),
    "Prolonging.statuses": Wording("Statuses", **_STATUS_WORDS),
    "from": Wording("From", options={key: _RECIPIENTS[key] for key in RECIPIENTS[:4]}),
    "keep": Wording("It keeps them too"),
    "Prolonging.turns": Wording("Turns added", "A number below 0 takes them off"),
    "Delay.turns": Wording("Turns added", "A number below 0 takes them off"),
    "Delay.of": Wording(
        "Of", "An ability's name or kind", examples=("all", "last", "cast", "skill")
    ),
    "of": Wording("But for", "Somebody else's event", options=_LISTENERS),
    "by": Wording("Only by", "A kind or a name", examples=(*_KINDS[:-1], *ACTION_WORDS)),
    "Trigger.uses": Wording("Most times"),
    "Trigger.per": Wording(
        "In each", options={one: capital(one) for one in ("fight", "round", "turn")}
    ),
    "effects": Wording("Then", noun="effect"),
}
_TRAITS = {
    "bonuses": Wording("Bonuses", "A number below 0 is a penalty"),
    "takes": Wording("Damage taken", "200% is a weakness, 50% a resistance", examples=_KINDS),
    "deals": Wording("Damage dealt", "By kind, or by the target's tag", examples=_KINDS),
    "forbids": Wording("Forbids", noun="kind of action"),
    "reflects": Wording("Reflects", options={"spell": "Spells"}),
    "rolls": Wording("Its strikes roll", options=_LUCK),
    "rolled_against": Wording("Strikes at it roll", options=_LUCK),
    "untargetable": Wording("Foes cannot aim at it"),
    "loses_turn": Wording("Chance to lose a turn"),
    "attackers": Wording("Attackers get"),
    "costs": Wording("Its spells cost", examples=("action.cost - 1", "2 * action.cost", "0")),
    "acts_if": Wording("It can act only if"),
    "targeted_if": Wording("It can be targeted only if"),
    "for_each": Wording(
        "Bonuses count for each", examples=("count ally.down", "self.lost_hp / 10")
    ),
    "versus": Wording("In strikes only if", "The target is the other one in the strike"),
    "fewest": Wording("Fewest stacks", "0 or less"),
    "Traits.grants": Wording("Grants skills", noun="skill"),
    "shake_off": Wording("Shaken off by", "Its holder rolls this at the end of each turn"),
    "triggers": Wording("Triggers", "What happens by itself", noun="trigger"),
    "resists": Wording("Resists", "It lands one degree lower", BODY, **_STATUS_WORDS),
    "immune": Wording("Immune to", "Statuses, and not damage", BODY, **_STATUS_WORDS),
    "recovers": Wording("Recovers from", "The chance after each turn", BODY, **_STATUS_WORDS),
    "applies_to": Wording("Only for", examples=("weapons", "spells", "skills", "melee", "ranged")),
    "feats": Wording("Bonus to feats"),
    "Passive.if": Wording("Only while"),
    "aura": Wording("As an aura on", options={"allies": "Its allies", "foes": "Its foes"}),
    "group": Wording("Group"),
    "CustomStatus.turns": Wording("Turns it lasts", "If blank, until it is cured"),
    "stacks": Wording("Most stacks"),
    "ends_on": Wording(
        "Ends when",
        noun="event",
        options={key: _EVENTS[key] for key in ("hurt", "struck", "hit")}
        | {"reflect": "It reflects a spell", "source_down": "Whoever gave it falls or leaves"},
    ),
    "must_target": Wording("Must attack", options={"source": "Whoever gave it"}),
    "modifiers": Wording("Bonuses for a new character"),
    "favours": Wording("Favoured stats", "For generated characters", noun="stat"),
    "picks": Wording("Favoured picks", "For generated characters"),
    "grants": Wording("What each level gives", noun="level"),
}
_COMBATANT = {
    "level": Wording("Level", group=BODY),
    "race": Wording("Race", group=SHEET),
    "class": Wording("Class", group=SHEET),
    "stats": Wording("Stats", group=BODY),
    "armor": Wording("Armor", group=BODY),
    "magic_resist": Wording("Magic resist", group=BODY),
    "max_hp": Wording("Max HP", "If blank, from Body", BODY, examples=("4d8 + 4",)),
    "TensionCombatant.element": Wording("Element", group=BODY, examples=_ELEMENTS),
    "tags": Wording("Tags", group=BODY, examples=("undead", "flying", "heavy"), noun="tag"),
    "Gear.tags": Wording("Tags", examples=("suit", "shield", "trinket", "heavy"), noun="tag"),
    "weapon": Wording("Weapon", group=KIT),
    "spare_weapons": Wording("Spare weapons", group=KIT),
    "gear": Wording("Gear", group=KIT),
    "spare_gear": Wording("Spare gear", group=KIT),
    "items": Wording("Items", group=KIT),
    "spells": Wording("Spells", group=POWERS),
    "skills": Wording("Skills", group=POWERS),
    "passives": Wording("Passives", group=POWERS),
    "proficiencies": Wording("Proficiencies", group=POWERS),
    "do": Wording(
        "Does",
        "An action, and the name of any spell, skill or item",
        examples=(
            "attack",
            "guard",
            "block",
            "evade",
            "tension",
            "hold",
            "cast ",
            "skill ",
            "item ",
        ),
    ),
    "hp": Wording("HP now", group=NOW),
    "charges": Wording("Charges now", group=NOW),
    "spent": Wording("Uses spent", group=NOW, names_from=("spells", "skills", "items", "weapons")),
    "TensionCombatant.statuses": Wording("Lasting statuses", group=NOW),
    "invisible": Wording("Starts invisible", group="In this encounter"),
    "cover": Wording("Cover", group="In this encounter"),
    "TensionCombatant.hazard": Wording("Starts in the hazard", group="In this encounter"),
    "player": Wording("Played by", group=SHEET),
    "gender": Wording("Gender", group=SHEET),
    "experience": Wording("EXP", group=SHEET),
    "skill_experience": Wording("Skill EXP", group=SHEET),
    "points": Wording("Points to spend", group=SHEET),
    "funds": Wording("Funds", group=SHEET),
    "shortfall": Wording(
        "Penalties from the sheet", "Taken off a total, to make it what the player wrote", SHEET
    ),
}
_SCENE = {
    "field": Wording("Field"),
    "ambush": Wording(
        "Ambush",
        noun="name",
        options={"party": "By the party", "enemies": "By the enemies"},
        otherwise="By only some…",
        names_from=("monsters", "characters"),
    ),
    "TensionEncounter.statuses": Wording("Statuses of this encounter alone"),
    "Field.bonuses": Wording("Bonuses for its element"),
    "terrain": Wording("Terrain", "Bonuses or penalties for everyone", noun="terrain"),
    "tag": Wording("Only for the tag", examples=("heavy", "flying")),
    "discount": Wording("Charges off its spells"),
    "narrow": Wording("Narrow", "How many of a side can fight hand to hand"),
    "hazards": Wording("Hazards", noun="hazard"),
    "Hazard.damage": Wording("Damage each turn", "In dice", examples=("1d6", "2d6", "3d10+10")),
    "kills": Wording("Kills outright"),
    "escape": Wording("The feat to escape"),
    "interactions": Wording("Things to do there", noun="thing to do"),
    "Interaction.hazard": Wording("Puts a foe in the hazard"),
    "minimum": Wording("Needs at least"),
    "amount": Wording("HP gained", "A number below 0 takes HP"),
    "die": Wording("Real die", "If blank, the page rolls"),
}
WORDING = _ABILITY | _EFFECT | _TRAITS | _COMBATANT | _SCENE

_STRIKE = ("name", "power", "accuracy", "crit")
LAYOUTS = {
    "TensionCombatant": Layout(
        (
            *("name", "level", "max_hp", "armor", "magic_resist", "stats"),
            *("weapon", "spells", "skills", "passives"),
        ),
        {
            "stats": dict.fromkeys(STATS, 10),
            "weapon": {"name": "Claws", "power": 4, "accuracy": 85},
        },
    ),
    "Stats": Layout(STATS),
    "Weapon": Layout((*_STRIKE, "ranged"), {"power": 4, "accuracy": 85, "crit": 5}),
    "Spell": Layout(("name", "power", "accuracy", "cost", "target"), {"power": 4, "accuracy": 90}),
    "Skill": Layout(("name", "power", "accuracy", "uses", "target"), {"power": 4, "accuracy": 85}),
    "Item": Layout(("name", "heals", "uses", "price"), {"heals": 20}),
    "Gear": Layout(("name", "armor", "magic_resist", "price", "weight")),
    "Passive": Layout(("name", "bonuses", "triggers")),
    "CustomStatus": Layout(("name", "group", "turns", "bonuses", "triggers"), {"turns": 3}),
    "Race": Layout(("name", "modifiers", "passives")),
    "CharacterClass": Layout(("name", "passives")),
    "Proficiency": Layout(("name", "grants")),
    "Grant": Layout(one_of=("skill", "passive")),
    "Check": Layout(("stat", "against"), {"stat": "body", "against": "average"}),
    "Save": Layout(("stat", "against", "halves"), {"stat": "dex", "against": "average"}),
    "Transfer": Layout(("statuses", "from")),
    "Prolonging": Layout(("statuses", "turns"), {"turns": 1}),
    "Delay": Layout(("of", "turns"), {"turns": -1}),
    "Modifier": Layout(("turns",)),
    "Effect": Layout(("to",), one_of=tuple(VERBS)),
    "Trigger": Layout(("when", "effects"), {"when": "turn_start", "effects": [{}]}),
    "Field": Layout(("name", "terrain", "hazards", "interactions")),
    "Hazard": Layout(
        ("name", "damage"), {"damage": "1d6", "escape": {"stat": "body", "grade": "easy"}}
    ),
    "Interaction": Layout(("name", "cover")),
    "Feat": Layout(("stat", "grade")),
    "TensionEncounter": Layout(("field", "ambush", "goals")),
}
