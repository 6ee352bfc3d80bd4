"""`foecraft feat`"""

from collections.abc import Sequence
from typing import Annotated, Any

import typer

from ...rules.errors import InputError, known_word, suggest
from ...rules.seeds import Chance
from ...rules.shell import command_line
from ...rules.tension.characters.feats import feat_chances, feat_result, feat_score
from ...rules.tension.characters.sheets.form import NUMBER_LABELS, TITLES, label_key
from ...rules.tension.words import GRADES, STATS
from ..common import AsJson, Settings, say, say_json, say_table
from ..sheets import Libraries
from .sheet_files import FreshSeed, SheetStore, whole_number


def feat(
    who: Annotated[
        str,
        typer.Argument(metavar="WHO", help="A sheet's file, a monster's name, or a stat's value."),
    ],
    stat: Annotated[
        str | None,
        typer.Argument(
            metavar="[STAT]", help="Body, Mind, DEX, WIS, SPD or CHA.", show_default=False
        ),
    ] = None,
    grade: Annotated[
        str | None,
        typer.Option("--grade", metavar="GRADE", help="Only this grade, from Simple to Godly."),
    ] = None,
    bonus: Annotated[
        int, typer.Option(min=-9999, max=9999, metavar="N", help="Added to the total.")
    ] = 0,
    minimums: Annotated[
        list[str] | None,
        typer.Option(
            "--minimum",
            metavar="STAT=N",
            help="What it takes even to try: wis=14 to notice it, spd=12 to reach it.",
        ),
    ] = None,
    roll: Annotated[bool, typer.Option("--roll", help="Roll the die.")] = False,
    die: Annotated[int | None, typer.Option(metavar="N", help="What your own die showed.")] = None,
    seed: FreshSeed = None,
    as_json: AsJson = False,
    libraries: Libraries = None,
    settings: Settings = None,
) -> None:
    """Show the chance of a Tension feat at each grade, or roll one.

    Example: foecraft feat aria.txt body --grade average --roll
    """
    store = SheetStore(libraries, settings)
    house = store.house
    grades = [known_word(grade, GRADES, "grade")] if grade else GRADES
    terms = _terms(who, stat, store) | ({"bonus": bonus} if bonus else {})
    score = sum(terms.values())
    lacking = _lacking(who, stat, minimums or (), store)
    if lacking:
        die = None
    elif die is None and (roll or seed is not None):
        die = Chance(seed).roll(house.feat_die)
    chances = feat_chances(score, house)
    result = None if die is None else feat_result(score, die, house)
    rows: list[dict[str, Any]] = [
        {
            "grade": name,
            "needs": house.feat_total(name),
            "chance": 0.0 if lacking else float(chances[name]),
        }
        | ({"success": name in result.grades} if result else {})
        for name in grades
    ]
    if as_json:
        rolled = {"die": die, "total": result.total} if result else {}
        unmet = {"unmet": lacking} if minimums else {}
        say_json({"score": score, **rolled, **unmet, "grades": rows})
        return
    if lacking:
        say("\n".join(f"It cannot be tried: {cause}." for cause in lacking))
        return
    added = " + ".join(f"{name} {value}".strip() for name, value in terms.items())
    if result is None:
        say(f"{added} + d{house.feat_die}\n")
        cells = [(r["grade"].capitalize(), r["needs"], f"{100 * r['chance']:.3g}%") for r in rows]
        say_table(["Grade", "Needs", "Chance"], cells)
        return
    say(f"{added} + {die} on the d{house.feat_die} = {result.total}")
    shown = grades[0] if grade or not result.grades else result.grades[-1]
    needs = f"{shown.capitalize()} needs {house.feat_total(shown)}"
    if shown in result.grades:
        say(f"Success: {needs}." if grade else f"The best grade reached: {needs}.")
    else:
        say(f"Failure: {needs}.")


def _lacking(who: str, stat: str | None, minimums: Sequence[str], store: SheetStore) -> list[str]:
    """Each minimum that is not met. It is the stat alone that counts, without bonuses to feats."""
    lacking = []
    for written in minimums:
        name, _, least = written.rpartition("=")
        key = label_key(name.strip() or stat or "", NUMBER_LABELS)
        needed = whole_number(least.strip(), "a minimum")
        if who.isdecimal() and (not name or key == label_key(stat or "", NUMBER_LABELS)):
            has = int(who)
        elif key not in STATS:
            raise InputError(f"unknown stat '{name}'. {suggest(name, STATS)}")
        elif who.isdecimal():
            raise InputError(f"a minimum of {TITLES[key]} needs a sheet or a name, not one number")
        else:
            character = store.find(who)
            has = feat_score(character, key, store.house) - character.feat_bonus(key)
        if has < needed:
            purpose = {"wis": " to notice", "spd": " to reach"}.get(key or "", "")
            lacking.append(
                f"it takes {TITLES.get(key or '', 'a stat of')} {needed}{purpose}, not {has}"
            )
    return lacking


def _terms(who: str, stat: str | None, store: SheetStore) -> dict[str, int]:
    """What is added to the die, by name."""
    if who.isdecimal():
        return {stat or "": whole_number(who, "a stat")}
    character = store.find(who)
    if stat is None:
        raise InputError(f"name the stat as well, as in: foecraft feat {command_line(who)} body")
    key = label_key(stat, NUMBER_LABELS) or stat
    score, passives = feat_score(character, key, store.house), character.feat_bonus(key)
    slowed = "overloaded " if score - passives < character.attribute(key) else ""
    own = {f"{character.name}'s {slowed}{TITLES[key]}": score - passives}
    return own | ({"passives": passives} if passives else {})
