"""Turns a die and its faces, wherever they stand, into a chance or a status's table of degrees."""

import re

from ..words import STATUSES
from .parts import Part, Parts, Unclear

_INTERRUPT = 75
"""The chance that any interrupt has."""


def bind_dice(parts: Parts) -> None:
    faces, dice = parts.of("face"), parts.of("die")
    statuses = [one for one in parts.of("status") if one.value["name"] in STATUSES]
    if faces and not dice:  # as in `on a 3+ (1d4)`
        dice = [one for one in parts.of("damage") if re.fullmatch(r"1?d\d+", " ".join(one.words))]
    sides = {int(re.findall(r"d(\d+)", one.text.lower())[0]) for one in dice}
    is_interrupt = parts.mentions("interrupt")
    if not sides and statuses and any(one.value[1] == 4 for one in faces):
        sides = {4}
    if not faces and sides == {4} and (is_interrupt or _by_the_d4(statuses)):
        parts.discard(dice)
    if not faces or len(sides) != 1:
        return
    (most,) = sides
    rolls = {one: range(one.value[0], (one.value[1] or most) + 1) for one in faces}
    if any(not span or span[0] < 1 or span[-1] > most for span in rolls.values()):
        raise Unclear(f"a d{most} cannot show this", faces[0])
    parts.discard(dice)
    if len(faces) > 1:
        _bind_table(parts, rolls, most)
        return
    face, chance = faces[0], round(100 * len(rolls[faces[0]]) / most)
    face.kind, face.value, face.voice = "chance", chance, "die"
    parts.discard([face] if is_interrupt and (chance, most) == (_INTERRUPT, 4) else [])


def _by_the_d4(statuses: list[Part]) -> bool:
    return len(statuses) == 1 and "degree" not in statuses[0].value


def _bind_table(parts: Parts, rolls: dict[Part, range], most: int) -> None:
    """`2-3 light Poison, 4 normal` is one status."""
    table: dict[int, str] = {}
    statuses = parts.of("status")
    for face, span in rolls.items():
        beside = [one for one in parts.of("status", "degree") if one.clause == face.clause]
        beside = beside or parts.beside(face)[1].of("status", "degree")[:1]  # `on a 3, light Burn`
        degrees = [one.value if one.kind == "degree" else one.value.get("degree") for one in beside]
        if most != 4 or len(degrees) != 1 or not degrees[0] or table.keys() & set(span):
            raise Unclear("only the degrees of a status can go by the faces of a d4", face)
        table |= dict.fromkeys(span, str(degrees[0]))
        parts.discard([face, *(one for one in beside if one is not next(iter(statuses), None))])
    if len({one.value["name"] for one in statuses}) != 1:
        raise Unclear("it is not clear which status this is about", next(iter(rolls)))
    statuses[0].value.pop("degree", None)
    statuses[0].value["d4"] = [table.get(face, "none") for face in range(1, 5)]
    parts.discard([*statuses[1:], *parts.of("or")])
