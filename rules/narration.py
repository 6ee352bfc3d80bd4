"""Events and fights as plain sentences."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from .engine.words import EVENTS, FOR_CRIT, FOR_POWER, PURPOSES, TO_EVADE, TO_HIT, TO_SAVE
from .view import Event, Fighter, View
from .wording import counted, title

RESUMES = "resumes"
"""The kind of event that opens the rest of a strike, after something came between."""
_RESULTS = ("hits", "crits", "misses", "evades", "blocks", "absorbs", "saves", "fails_save")
_STRIKE_ROLLS = [PURPOSES[purpose] for purpose in (TO_HIT, TO_EVADE, TO_SAVE, FOR_POWER, FOR_CRIT)]
_RULINGS = {
    "joins": "{who} joins the {what}.",
    "leaves": "{who} is out of the fight.",
    "returns": "{who} is back in the fight.",
    "turns": "{who} goes over to the {what}!",
    "improvises": "{who}: {what}",
    "describes": "{who}: {what}",
    "ruling": "{whose}{what}.",
    "runs_out": "{whose}{what}: the time has come.",
    "remark": "{what}",
}
"""What a game master does. The engine's own events have their sentences in `EVENTS`."""
_ACTS = {
    "attack": "{who} attacks{whom_or_all} with {what}.",
    "cast": "{who} casts {what}{on}.",
    "guard": "{who} guards {whom}.",
    "block": "{who} readies a block.",
    "evade": "{who} gets ready to evade.",
    "escape": "{who} tries to get free.",
    "interact": "{who} tries to use the terrain: {what}{on}.",
    "hold": "{who} holds back.",
}
ENDINGS = {"party": "The party wins.", "enemies": "The enemies win.", "draw": "It is a draw."}
_OPENERS = (
    *("round", "turn", "acts", "swaps", "tenses", "interrupts", "charmed", "ends", "joins"),
    *("flees", "surrenders", "leaves", "returns", "turns", "improvises", "ruling", "remark"),
    *("describes", "notes", "runs_out"),
    *("triggers", "winds_up", "unleashes", "loses_windup", "loses_turn", "arrives", "goal_met"),
)
REDUCED = {"stun": " SPD", "shock": " DEX", "dim": " Mind", "illusion": "% accuracy"}


def tell(event: Event, names: Mapping[str, str], modifiers: bool = True) -> str:
    """One event's sentence, or nothing. Players' logs leave out `modifiers`."""
    whom = names.get(event.whom or "", "")
    reduced = REDUCED.get(event.what) if modifiers else None
    who = names.get(event.who or "", "")
    if event.kind == "goal_met":
        from .phrases.conditions import condition_in_words  # it is slow to import

        return f"That decides the fight: {condition_in_words(event.what)}."
    return _sentence(event, modifiers).format(
        who=who,
        whose=who and f"{who}: ",
        rounds=counted(event.amount, "round"),
        whom=whom,
        on=f" on {whom}" if whom and event.whom != event.who else "",
        whom_or_all=f" {whom or 'all around'}",
        what=event.what,
        What=title(event.what),
        It=f"The {event.what}" if event.what else "It",
        how=event.how,
        amount=event.amount,
        sides=event.sides,
        charges=counted(event.amount, "charge"),
        turns=counted(event.amount, "turn"),
        reduction=f" (-{event.amount}{reduced})" if reduced else "",
    )


def _sentence(event: Event, modifiers: bool) -> str:
    if event.kind == "acts":
        return _ACTS.get(event.how, "{who} uses {what}{on}.")
    if event.kind == RESUMES:
        return "{who} follows through with {what}."
    if event.kind == "notes":
        return "{whose}{what}" + (" (in {rounds})" if event.amount else "")
    if event.kind == "ends":
        return ENDINGS[event.what]
    if event.kind == "turn":
        return {0: "{who} cannot move.", 1: ""}.get(event.amount, "{who} has {amount} actions.")
    if event.kind == "prolongs":
        change = counted(abs(event.amount), "turn") + (" more" if event.amount > 0 else " less")
        return f"What is on {{who}} lasts {change}."
    if event.kind == "charmed":
        return "{who} is charmed and " + ("turns on a friend." if event.amount else "does nothing.")
    if event.kind in ("heals", "hurts") and not (event.amount or event.how):
        return ""
    if event.kind == "afflicts" and not event.how:
        return "{whom} now has {what}" + (" ({amount} stacks)." if event.amount > 1 else ".")
    if event.kind == "modifies" and not modifiers:
        return "{whom}'s {What} " + ("rises." if event.amount > 0 else "falls.")
    if event.kind in ("heals", "revives") and event.how == "vaguely":
        return "{whom} is healed." if event.kind == "heals" else "{whom} is back up."
    return _RULINGS.get(event.kind) or EVENTS.sentences[event.kind]


def passages(events: Iterable[Event]) -> list[list[Event]]:
    """Each round's start, and each deed with its consequences."""
    groups: list[list[Event]] = []
    for event in events:
        if event.kind in _OPENERS or not groups:
            groups.append([])
        groups[-1].append(event)
    return groups


def by_striker(passage: Sequence[Event]) -> list[tuple[Event | None, slice]]:
    """Its lines, so that "It hits" is always told of the strike that its line names.

    A strike that an interrupt or a trigger came into goes on in a new line, with a lead-in.
    """
    found, under_way = {}, set()
    for at, event in enumerate(passage if passage[0].kind in ("interrupts", "triggers") else ()):
        if event.kind in _RESULTS and (event.who, event.what) not in under_way:
            while passage[at - 1].kind == "roll" and passage[at - 1].what in _STRIKE_ROLLS:
                at -= 1
            found[at] = Event(RESUMES, event.who, what=event.what)
        if event.kind in (*_RESULTS, "interrupts", "strikes", "repeats"):
            under_way.add((event.who, event.what))
    spans = pairwise([0, *found, len(passage)])
    return [(found[start] if start else None, slice(start, stop)) for start, stop in spans]


def narrate(events: Iterable[Event], names: Mapping[str, str], rolls: bool = False) -> list[str]:
    """A line for each passage that has something to tell."""
    told = (
        [tell(one, names) for one in (lead, *whole[span]) if one and (rolls or one.kind != "roll")]
        for whole in passages(events)
        for lead, span in by_striker(whole)
    )
    lines = ([sentence for sentence in sentences if sentence] for sentences in told)
    # A trigger that changed nothing would leave only its heading.
    return [
        " ".join(line) for line in lines if line and not (len(line) == 1 and line[0][-1] == ":")
    ]


def describe(view: View) -> str:
    """Everyone present, a line each, with a mark on the one who must decide."""
    present = [fighter for fighter in view.fighters.values() if fighter.presence != "absent"]
    width = max(len(fighter.name) for fighter in present) if present else 0
    lines = [f"Round {view.round}" + (f". {ENDINGS[view.outcome]}" if view.outcome else "")]
    for fighter in present:
        mark = ">" if fighter.id == view.actor else " "
        health = f"{fighter.hp}/{fighter.max_hp}"
        line = f"{mark} {fighter.side:<7} {fighter.name:<{width}} {health:>7}  {notes(fighter)}"
        lines.append(line.rstrip())
    return "\n".join(lines)


def notes(fighter: Fighter) -> str:
    """All that is unusual about its state, in a few words."""
    if not fighter.standing:
        return fighter.presence
    details = vars(fighter)
    numbers = ("shield", "charges", "tension", "held", "injuries", "scratches")
    found = [f"as {fighter.form}"] if fighter.form else []
    found += [f"{name} {details[name]}" for name in numbers if details.get(name)]
    for name, status in details.get("statuses", {}).items():
        stacks = f" x{status.stacks}" if status.stacks != 1 else ""
        found.append(f"{status.degree} {title(name)}{stacks}".lstrip())
    found += [details[name] for name in ("stance", "hazard") if details.get(name)]
    if winding := details.get("winding"):
        found.append(f"winding up {winding.ability}")
    return ", ".join(found + [name for name in ("pinned", "hidden") if details.get(name)])
