"""The manual's columns are written from the records. `FOECRAFT_RETELL=1` rewrites them."""

import ast
import inspect
import os
import textwrap
from itertools import pairwise
from pathlib import Path

from foecraft.env.observations import v0, v1
from foecraft.env.observations.columns import Per, own
from foecraft.env.observations.goals import GoalRow
from foecraft.rules.engine.records import Record, Row, fields_of, mark_of, unpack

PAGE = Path(__file__).parents[2] / "docs/observations.md"
MARK = "tests/env/test_reference.py -->\n"
TABLES = ("scene", "combatants", "abilities", "previews", "goals")


def notes_of(record):
    """The docstring under each of its own fields."""
    body = ast.parse(inspect.getsource(record)).body[0].body
    return {
        field.target.id: after.value.value if isinstance(after, ast.Expr) else ""
        for field, after in pairwise([*body, None])
        if isinstance(field, ast.AnnAssign)
    }


def items_of(record, nested):
    """Its own columns, each with any note in brackets."""
    items = []
    for name, note in notes_of(record).items():
        plain, marks = unpack(fields_of(record)[name])
        many, per = mark_of(marks, Row), mark_of(marks, Per)
        if not many and issubclass(plain, Record):
            nested.append(plain)
            text = f"[`{name}_*`](#{title(plain).lower()})"
        else:
            unit = f"/{per.unit}" if per else ""
            names = [f"`{one}`{unit}" for one in (many.entries if many else [name])]
            text = f"{names[0]} to {names[-1]}" if "_0`" in names[0] else ", ".join(names)
        items.append(f"{text} ({note[0].lower()}{note[1:-1]})" if note else text)
    return items


def title(record):
    return record.__name__.removesuffix("Columns") + "s"


def users_of(version):
    """The table and the rulesets of each record that has columns of its own."""
    users, module = {}, (v0, v1)[version]
    for ruleset in ("Tension", "Psy", "Others"):
        rows = module._ROWS if ruleset == "Others" else own(ruleset.lower(), f"V{version}_ROWS", ())
        for table, row in zip(
            TABLES, (*rows, v1._PreviewRow, GoalRow)[: 3 + 2 * version], strict=False
        ):
            for record in reversed(row.__mro__[:-2]):
                users.setdefault((table, record), []).append(ruleset)
    return dict(sorted(users.items(), key=lambda it: TABLES.index(it[0][0])))


def reference():
    lines, told, nested = [], set(), []
    for version in (0, 1):
        for (table, record), rulesets in users_of(version).items():
            if record not in told and record not in nested:
                if (heading := f"### v{version} `{table}`") not in lines:
                    lines += ["", heading, ""]
                whose = "" if len(rulesets) == 3 else f"**{' and '.join(rulesets)}:** "
                inherited = ["The [conditions](#conditions)"] * (record is GoalRow)
                lines.append(listed(inherited + items_of(record, nested), f"- {whose}", "  "))
            told.add(record)
    for record in dict.fromkeys(nested):
        about = [inspect.cleandoc(record.__doc__), ""] if record.__doc__ else []
        lines += ["", f"### {title(record)}", "", *about, listed(items_of(record, []))]
    return "\n".join(lines) + "\n"


def listed(items, start="", indent=""):
    settings = {"break_on_hyphens": False, "break_long_words": False, "subsequent_indent": indent}
    return textwrap.fill(start + ", ".join(items), 100, **settings)


def test_the_manual_lists_the_columns_as_they_are():
    written, mark, columns = PAGE.read_text("utf-8").partition(MARK)
    if os.environ.get("FOECRAFT_RETELL"):
        PAGE.write_text(written + mark + (columns := reference()), "utf-8")
    assert mark and columns == reference()
