"""`foecraft sheet`: making and reading Tension's character sheets."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ...rules.errors import InputError, suggest
from ...rules.files.names import slug
from ...rules.seeds import Chance
from ...rules.tension.abilities import Spell
from ...rules.tension.characters import generate_character, generate_monster
from ...rules.tension.characters.creation import (
    WARES,
    assign_rolls,
    create_character,
    discount,
    price,
    roll_stats,
)
from ...rules.tension.characters.monsters import ROLES
from ...rules.tension.passives import CharacterClass, Race
from ...rules.tension.prose.describing import describe
from ..common import AsJson, Settings, for_each, say, say_json, say_table
from ..mending import mend
from ..sheets import Libraries, open_sheet, say_reading
from . import sheet_changes
from .sheet_files import FreshSeed, Out, SheetFiles, SheetForm, SheetStore, whole_number, words

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
SheetOrName = Annotated[
    str, typer.Argument(metavar="SHEET", help="A sheet's file, or a monster's or character's name.")
]


@app.callback()
def sheet() -> None:
    """Make, read and update Tension character sheets.

    A command that changes a sheet first copies it to the folder old-sheets beside it.
    """


@app.command()
def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The character's name.")],
    class_name: Annotated[
        str,
        typer.Option("--class", metavar="CLASS", help="Fighter, Marksman, Magus, Healer or Rogue."),
    ],
    race: Annotated[
        str, typer.Option("--race", metavar="RACE", help="See `foecraft list races`.")
    ] = "Human",
    rolls: Annotated[
        str | None, typer.Option(metavar="N,N,N,N,N,N", help="Your own six d20; else we roll.")
    ] = None,
    assign: Annotated[
        str | None,
        typer.Option(
            metavar="STAT,...",
            help="Stats from the best roll down, as in body,spd. The class orders the rest.",
        ),
    ] = None,
    wares: Annotated[
        list[str] | None,
        typer.Option("--buy", metavar="WARE", help="See `foecraft sheet shop`. May be repeated."),
    ] = None,
    spells: Annotated[
        list[str] | None,
        typer.Option("--spell", metavar="SPELL", help="See `foecraft list spells`. Likewise."),
    ] = None,
    player: Annotated[str | None, typer.Option(metavar="NAME", help="Who plays it.")] = None,
    gender: Annotated[str | None, typer.Option(metavar="TEXT", help="Any words.")] = None,
    seed: FreshSeed = None,
    form: SheetForm = None,
    out: Out = None,
    libraries: Libraries = None,
    settings: Settings = None,
) -> None:
    """Create a level 1 character.

    Example: foecraft sheet new Aria --class Fighter --buy Longsword --out aria.txt
    """
    store = SheetStore(libraries, settings)
    house, library = store.house, store.library
    own_race, own_class = Race.named(race, library), CharacterClass.named(class_name, library)
    known = [Spell.named(spell, library) for spell in spells or ()]
    if rolls is None:
        dice = roll_stats(Chance(seed), house)
    else:
        dice = [whole_number(roll, "a roll") for roll in words(rolls)]
    assigned = assign_rolls(dice, [*words(assign or ""), *own_class.favours])
    hero = create_character(name, assigned, own_race, own_class, house)
    # Said before the shopping, so that a purchase that fails does not lose the rolls.
    say(f"Rolls: {','.join(map(str, dice))}", stderr=True)
    hero = hero.changed(player=player, gender=gender, spells=known)
    hero, receipt = sheet_changes.shopping(hero, wares or (), store)
    say("\n".join(receipt), stderr=True)
    store.put_out(hero, form, out)


@app.command()
def generate(
    written: Annotated[
        str | None,
        typer.Argument(
            metavar="[KIND]",
            help="A class; `monster`; or a monster's role: brute, sentinel, skirmisher, archer, "
            "caster, hexer or shaman. A character of any class unless given.",
            show_default=False,
        ),
    ] = None,
    level: Annotated[int, typer.Option(help="From 1 to 100.")] = 1,
    boss_for: Annotated[
        int,
        typer.Option(min=0, max=31, metavar="N", help="Make a monster a match for a party of N."),
    ] = 0,
    seed: FreshSeed = None,
    form: SheetForm = None,
    out: Out = None,
    settings: Settings = None,
) -> None:
    """Make a whole character or monster at random.

    Example: foecraft sheet generate rogue --level 5
    """
    store = SheetStore(None, settings)
    kind = slug(written or ("monster" if boss_for else ""))
    chosen = Chance().roll(999_999) if seed is None else seed
    if kind in ("monster", *ROLES):
        role = kind if kind in ROLES else None
        made = generate_monster(chosen, level, role, boss_for, store.house)
    elif kind and not store.library.find(["classes"], kind):
        kinds = [*store.library.names("classes"), "monster", *ROLES]
        raise InputError(f"unknown class or role '{written}'. {suggest(kind, kinds)}")
    elif boss_for:
        raise InputError("only a monster can be a boss; leave out the class or --boss-for")
    else:
        made = generate_character(chosen, level, kind or None, store.house)
    if seed is None:
        say(f"To get it again, add --seed {chosen}", stderr=True)
    store.put_out(made, form, out)


@app.command()
def show(
    who: SheetOrName,
    form: SheetForm = None,
    out: Out = None,
    libraries: Libraries = None,
    settings: Settings = None,
) -> None:
    """Print a sheet as it was understood, or convert it.

    Example: foecraft sheet show aria.txt --as bbcode
    """
    store = SheetStore(libraries, settings)
    store.put_out(store.find(who), form, out)


@app.command()
def check(
    sheets: SheetFiles,
    ruleset: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="tension or psy. Else the sheet's labels tell."),
    ] = None,
    as_json: AsJson = False,
    libraries: Libraries = None,
    settings: Settings = None,
) -> None:
    """Show each line of a sheet beside what is understood of it, with any warnings."""
    results = []

    def check_one(path: Path) -> None:
        reading = open_sheet(path, settings, libraries, ruleset)
        results.append({"sheet": str(path)} | reading.as_json())
        if not as_json:
            say_reading(path, reading)

    went_well = for_each(sheets, check_one)
    if as_json:
        say_json(results)
    if not went_well:
        raise typer.Exit(2)


@app.command()
def shop(
    who: Annotated[
        str | None,
        typer.Argument(metavar="[SHEET]", help="Show this buyer's prices.", show_default=False),
    ] = None,
    libraries: Libraries = None,
    settings: Settings = None,
) -> None:
    """List what can be bought, with prices and weights."""
    store = SheetStore(libraries, settings)
    house, library = store.house, store.library
    buyer = store.find(who) if who else None
    cha = buyer.attribute("cha") if buyer else 0
    stock = [kind.named(name, library) for kind in WARES for name in library.names(*kind.shelves)]
    rows = [
        (ware.name, price(ware, cha, house), ware.weight, describe(_unpriced(ware), named=False))
        for ware in stock
        if ware.price
    ]
    say_table(["Ware", "Price", "Weight", "What it is"], rows)
    if buyer:
        say(f"\nCHA {cha} has taken {discount(cha, house)}% off.")
        say("\n".join(sheet_changes.shopping(buyer, (), store)[1]))


def _unpriced(ware: Any) -> Any:
    """Without what the shop's other columns say."""
    return ware.model_copy(update={"name": "", "price": 0, "weight": 0})


app.command()(mend)
app.command()(sheet_changes.buy)
app.command()(sheet_changes.award)
app.command("level-up")(sheet_changes.level_up)
app.command()(sheet_changes.spend)
app.command()(sheet_changes.rest)
app.command()(sheet_changes.cure)
