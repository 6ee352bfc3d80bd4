"""The `foecraft sheet` commands that change a saved sheet."""

import re
from collections.abc import Sequence
from typing import Annotated

import typer

from ...rules.errors import InputError, suggest
from ...rules.files.names import slug
from ...rules.seeds import Chance
from ...rules.shell import command_line
from ...rules.tension.abilities import Item
from ...rules.tension.characters import advancement, creation, recovery
from ...rules.tension.characters.experience import Award, award_of, receive, threat_rank
from ...rules.tension.characters.sheets.derived import as_written, figures_of
from ...rules.tension.characters.sheets.form import NUMBER_LABELS, TITLES, label_key
from ...rules.tension.combatant import TensionCombatant
from ...rules.tension.passives import Proficiency
from ...rules.tension.words import STATS
from ..common import Settings
from ..sheets import Libraries
from .sheet_files import DryRun, FreshSeed, SheetFile, SheetFiles, SheetStore, whole_number, words


def buy(
    sheet: SheetFile,
    wares: Annotated[
        list[str], typer.Argument(metavar="WARE...", help="See `foecraft sheet shop`.")
    ],
    wield: Annotated[
        bool, typer.Option("--wield", help="Take a new weapon in hand; else it is a spare.")
    ] = False,
    dry_run: DryRun = False,
    libraries: Libraries = None,
    settings: Settings = None,
) -> None:
    """Buy weapons, gear and items.

    Example: foecraft sheet buy aria.txt "Chain Mail" "Potion x2"
    """
    store = SheetStore(libraries, settings)
    before = store.read(sheet)
    after, receipt = shopping(before, wares, store, wield)
    store.save({sheet: before}, {sheet: after}, receipt, dry_run)


def shopping(
    buyer: TensionCombatant, names: Sequence[str], store: SheetStore, wield: bool = False
) -> tuple[TensionCombatant, list[str]]:
    """The buyer afterwards, and the lines of a receipt."""
    receipt = []
    for name in names:
        ware, before = creation.find_ware(name, store.library), buyer
        buyer = creation.buy(before, ware, store.house, wield=wield)
        several = f" x{count}" if (count := creation.quantity(ware)) > 1 else ""
        receipt.append(f"Bought {ware.name}{several} for {before.funds - buyer.funds}.")
        doffed = (piece for piece in before.gear if piece not in buyer.gear)
        aside = (*doffed, *buyer.spare_weapons[len(before.spare_weapons) :])
        receipt += (f"{piece.name} is now a spare." for piece in aside)
    load, capacity = buyer.load(), buyer.capacity(store.house)
    slowed = ", which cuts SPD" if load > capacity else ""
    receipt.append(f"{buyer.name} has {buyer.funds} left and carries {load} of {capacity}{slowed}.")
    return buyer, receipt


def award(
    sheets: SheetFiles,
    defeated: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ENEMY",
            help='A defeated enemy: its level, name or sheet, as in 4 or "Goblin x3". '
            "May be repeated.",
        ),
    ] = None,
    ranks: Annotated[
        list[str] | None,
        typer.Option("--rank", metavar="RANK", help="Or its threat rank, F to S. Likewise."),
    ] = None,
    experience: Annotated[
        int, typer.Option(min=0, max=9999, metavar="N", help="Experience besides.")
    ] = 0,
    skill_experience: Annotated[
        int, typer.Option(min=0, max=9999, metavar="N", help="Skill experience besides.")
    ] = 0,
    funds: Annotated[int, typer.Option(min=0, metavar="N", help="Money for each.")] = 0,
    dry_run: DryRun = False,
    libraries: Libraries = None,
    settings: Settings = None,
) -> None:
    """Give experience to each member of a party.

    Name the whole party at once, since threat ranks come from its average level.

    Example: foecraft sheet award aria.txt tamsin.txt --defeated "Goblin x3"
    """
    if not (defeated or ranks or experience or skill_experience or funds):
        raise InputError("say what was earned: --defeated, --rank, --experience or --funds")
    store = SheetStore(libraries, settings)
    house, party = store.house, store.read_all(sheets)
    levels = [member.level for member in party.values()]
    earned, report = [], []
    for written in defeated or ():
        name, count = _counted(written)
        level = whole_number(name, "a level") if name.isdecimal() else store.find(name).level
        earned += [rank := threat_rank(level, levels, house)] * count
        report.append(f"{written}: level {level}, threat rank {rank}.")
    for rank, count in map(_counted, ranks or ()):
        earned += [rank.upper()] * count
    due = award_of(earned, house)
    due = Award(due.experience + experience, due.skill_experience + skill_experience)
    report.append(f"Each gets {due.experience} EXP and {due.skill_experience} skill EXP.")
    after = {
        path: receive(member, due).changed(funds=member.funds + funds)
        for path, member in party.items()
    }
    for path, member in after.items():
        line = f"{member.name}: EXP {member.experience}/{house.level_experience}"
        line += f", skill EXP {member.skill_experience}"
        line += f", funds {member.funds}" if funds else ""
        line += f", points for proficiencies {advancement.proficiency_points(member, house)}."
        hint = f" A level is due: foecraft sheet level-up {command_line(path)}"
        report.append(line + (hint if advancement.levels_due(member, house) else ""))
    store.save(party, after, report, dry_run)


def _counted(written: str) -> tuple[str, int]:
    name, count = Item.split_count(written.strip())
    return name, whole_number(count or "1", "a count")


def level_up(
    sheets: SheetFiles,
    seed: FreshSeed = None,
    dry_run: DryRun = False,
    libraries: Libraries = None,
    settings: Settings = None,
) -> None:
    """Take every level that experience pays for."""
    store = SheetStore(libraries, settings)
    house, party, chance = store.house, store.read_all(sheets), Chance(seed)
    after = {path: advancement.level_up(member, chance, house) for path, member in party.items()}
    report = []
    for path, grown in after.items():
        if grown.level == party[path].level:
            lacking = house.level_experience - grown.experience
            report.append(f"{grown.name} needs {lacking} more EXP for level {grown.level + 1}.")
        else:
            report.append(_changes(party[path], grown, store))
            example = command_line("foecraft", "sheet", "spend", path, "body=2")
            report.append(f"To use the points, for example: {example}")
    store.save(party, after, report, dry_run)


def spend(
    sheet: SheetFile,
    purchases: Annotated[
        list[str],
        typer.Argument(
            metavar="WHAT...",
            help="A stat and the points to add, or a proficiency and the levels to add; "
            "1 unless given. See `foecraft list proficiencies`.",
        ),
    ],
    dry_run: DryRun = False,
    libraries: Libraries = None,
    settings: Settings = None,
) -> None:
    """Spend points on stats and proficiencies.

    Example: foecraft sheet spend aria.txt body=2 spd "L. Sword"
    """
    store = SheetStore(libraries, settings)
    before = after = store.read(sheet)
    held = {slug(known.name): known for known in before.proficiencies}
    for purchase in purchases:
        name, *written = re.split(r"\s*[=+]+\s*", purchase.strip(), maxsplit=1)
        number = whole_number(written[0], f"what is added to {name}") if written else 1
        if (stat := label_key(name, NUMBER_LABELS)) in STATS:
            after = advancement.raise_stats(after, {stat: number})
        elif slug(name) in held or store.library.find(Proficiency.shelves, name):
            proficiency = held.get(slug(name)) or Proficiency.named(name, store.library)
            for _ in range(number):
                after = advancement.advance_proficiency(after, proficiency, store.house)
        else:
            known = [*STATS, *store.library.names(*Proficiency.shelves)]
            raise InputError(f"unknown stat or proficiency '{name}'. {suggest(name, known)}")
    store.save({sheet: before}, {sheet: after}, [_changes(before, after, store)], dry_run)


def rest(
    sheets: SheetFiles,
    dry_run: DryRun = False,
    libraries: Libraries = None,
    settings: Settings = None,
) -> None:
    """Bring back HP, spell charges and uses of abilities."""
    store = SheetStore(libraries, settings)
    party = store.read_all(sheets)
    after = {path: recovery.rest(member, store.house) for path, member in party.items()}
    report = []
    for path, rested in after.items():
        report.append(_changes(party[path], rested, store))
        if rested.statuses:
            lasting = " or ".join(status.capitalize() for status in rested.statuses)
            report.append(
                f"A rest does not cure {lasting}: foecraft sheet cure {command_line(path)}"
            )
    store.save(party, after, report, dry_run)


def cure(
    sheets: SheetFiles,
    status: Annotated[
        str, typer.Option("--status", metavar="STATUS", help="burn, poison or all.")
    ] = "all",
    dry_run: DryRun = False,
    libraries: Libraries = None,
    settings: Settings = None,
) -> None:
    """Remove Burn and Poison."""
    store = SheetStore(libraries, settings)
    party = store.read_all(sheets)
    after = {path: recovery.cure(member, words(status)) for path, member in party.items()}
    report = [_changes(party[path], cured, store) for path, cured in after.items()]
    store.save(party, after, report, dry_run)


def _changes(before: TensionCombatant, after: TensionCombatant, store: SheetStore) -> str:
    old, new = _standing(before, store), _standing(after, store)
    lines = [
        f"  {title}: {old.get(title, 'none')} -> {new.get(title, 'none')}"
        for title in new | old
        if old.get(title) != new.get(title)
    ]
    return "\n".join([after.name, *lines]) if lines else f"{after.name} is as before."


def _standing(who: TensionCombatant, store: SheetStore) -> dict[str, object]:
    figures = figures_of(who, store.house)
    del figures["max_hp"], figures["power_cap"]
    limited = [slot.ability for slot in who.slots() if slot.kind != "item" and slot.ability.uses]
    return {
        **{TITLES[key]: as_written(*figure) for key, figure in figures.items()},
        **{status.capitalize(): degree for status, degree in who.statuses.items()},
        **{known.name: f"level {known.level}" for known in who.proficiencies},
        **{passive.name: "passive" for passive in who.all_passives()},
        **{skill.name: "skill" for skill in who.all_skills()},
        **{one.name: f"{who.uses_left(one)} of {one.uses} uses" for one in limited},
    }
