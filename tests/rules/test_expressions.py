"""The grammar of amounts and conditions."""

import random

import pytest

from foecraft.rules import limits
from foecraft.rules.files.model import Fault
from foecraft.rules.files.names import slug
from foecraft.rules.language.amounts import Asked, Operation, Roll, parse_amount
from foecraft.rules.language.conditions import Comparison, Compound, Condition, parse_test
from foecraft.rules.language.quoting import quoted_name

WIS, HP = Asked("self", "wis"), Asked("target", "hp")


def has(subject, quantity):
    return Condition(subject, quantity, ">", 0, False)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("1 + 2 * self.wis", Operation("+", 1, Operation("*", 2, WIS))),
        ("self.wis – 1", Operation("-", WIS, 1)),
        ("(1+2)×SELF.WIS", Operation("*", Operation("+", 1, 2), WIS)),
        ("8 / 2 / 2", Operation("/", Operation("/", 8, 2), 2)),
        ("self.wis-target.hp", Operation("-", WIS, HP)),
        ("self.wis-d6", Operation("-", WIS, Roll(1, 6))),
        ("self.magic-resist", Asked("self", "magic_resist")),
        ("damage-self.wis", Operation("-", Asked(None, "damage"), WIS)),
        ("50% of 2 d 6 * 3", Operation("*", Operation("%", 50, Roll(2, 6)), 3)),
        ("min(self.wis, target.hp, 3)", Operation("min", Operation("min", WIS, HP), 3)),
        ("-1d4", Operation("-", 0, Roll(1, 4))),
        ("2 Headed Ogre.hp / foes", Operation("/", Asked("2 headed ogre", "hp"), (None, "foes"))),
        ("self.Slow (greater)", Asked("self", "slow_(greater)")),
        ("40d6", Roll(40, 6)),
    ],
)
def test_amounts(written, meant):
    assert parse_amount(written) == meant


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("target.hp<self.wis", Comparison(HP, "<", WIS)),
        ("(self.wis) = (target.hp)", Comparison(WIS, "==", HP)),
        ("no foe.Rot", Compound("no", (has("foe", "rot"),))),
        ("not (self.a or self.b)", ("not", (("or", (has("self", "a"), has("self", "b"))),))),
        (
            "self.a or self.b and self.c",
            ("or", (has("self", "a"), ("and", (has("self", "b"), has("self", "c"))))),
        ),
        (
            "(self.a or self.b) and self.c",
            ("and", (("or", (has("self", "a"), has("self", "b"))), has("self", "c"))),
        ),
        ("self.a and Do or Die.down", ("and", (has("self", "a"), has("do or die", "down")))),
        ("Salt and Pepper.down", has("salt and pepper", "down")),
        ("self.Fight or Flight", has("self", "fight_or_flight")),
        ("Mr. Big (elite).hp < 5%", Condition("mr. big (elite)", "hp", "<", 5, True)),
        ("self.Mark-2 != 1", Condition("self", "mark_2", "!=", 1, False)),
        ("self.'Shock and Awe'", has("self", "shock_and_awe")),
    ],
)
def test_conditions(written, meant):
    assert parse_test(written) == meant


@pytest.mark.parametrize(
    "name",
    ["Slow (greater)", "Dazed!", "Shock and Awe", 'The "Eye"', "a.b < 3", "Not Dead", "50%", "D6"],
)
def test_any_name_can_be_quoted(name):
    quoted = quoted_name(name)
    test = parse_test(f"not target.{quoted} and {quoted}.hp * 2 > self.{quoted} or round > 2")
    absent, compared = test.parts[0].parts
    names = absent.quantity, compared.left.left.subject, compared.right.quantity
    assert {*map(slug, names)} == {slug(name)}


@pytest.mark.parametrize(
    ("parse", "written", "cause"),
    [
        (parse_amount, "41d6", "limit of 1 to 40 dice"),
        (parse_amount, "40d6 + 40d6", "limit of 60 dice"),
        (parse_amount, "+".join("1" * 17), "limit of 32"),
        (parse_amount, "1.5 * self.wis", "cannot read"),
        (parse_amount, "min(3)", "cannot read"),
        (parse_amount, "foe.hp", "which foe"),
        (parse_test, "1d6 > self.wis", "cannot roll dice"),
        (parse_test, "self.hp + self.shield < 50%", "cannot read"),
        (parse_test, "foe.hp < ally.hp", "not about both"),
        (parse_test, "target.poison and burn", "whose 'burn'"),
        (parse_test, "1 < round < 3", "cannot read"),
    ],
)
def test_what_is_refused(parse, written, cause):
    with pytest.raises(Fault, match=cause):
        parse(written)


@pytest.mark.parametrize(("parse", "inner"), [(parse_amount, "1"), (parse_test, "round > 1")])
def test_nesting_has_a_limit(parse, inner):
    depth = limits.MAX_BRACKETS
    assert parse("(" * depth + inner + ")" * depth) == parse(inner)
    with pytest.raises(Fault, match=f"limit of {depth} levels"):
        parse("(" * 90 + inner + ")" * 90)


PIECES = [*"()()+-*/%.,<>=!\"'“” ", "and", "or", "not", "no", "every", "of", "min(", "²", "٣"]
PIECES += ["self.hp", "foe.Rot", "ally.", "round", "2d6", "d", "50%", "7", "99999999999", "Ann"]


def test_no_text_does_worse_than_be_refused():
    chance, read = random.Random(1), 0
    for _ in range(8_000):
        text = chance.choice(("", " ")).join(chance.choices(PIECES, k=chance.randint(1, 9)))
        for parse in (parse_amount, parse_test):
            try:
                parse(text)
                read += 1
            except Fault:
                pass
    assert read > 100
