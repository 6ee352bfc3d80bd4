"""Random encounters over the whole language of home-made mechanics, sensible or not."""

from random_encounters import DEGREES, ELEMENTS, GROUPS, SHELVES, STATUSES, Author, named
from scenes import STATS

from foecraft.rules.language.amounts import TALLIED
from foecraft.rules.tension.words import (
    ACTION_WORDS,
    AT_ONCE_EVENTS,
    CHANGEABLE,
    FORBIDDABLE,
    LISTENERS,
    PICKS,
    QUANTITIES,
    SETTABLE,
    TRIGGER_EVENTS,
)

CUSTOM = ("Rot", "Nap", "Luck", "Hex")
KINDS = (*ELEMENTS, "physical", "magical", "hybrid", "pure", "melee", "ranged", "spell", "all")
NUMBERS = (*QUANTITIES, "max_hp", "lost_hp", "down", "fled", "heavy", "fire", *CUSTOM)
PASSIVE_NUMBERS = ("hp", "burn", "poison", "stun", *CUSTOM)
NAMES = ("party 0", "enemies 0")
RECIPIENTS = ("target", "self", "foes", "allies", "random foe", "random ally")
DAMAGE_TYPES = ("physical", "magical", "hybrid", "pure")


class Inventor(Author):
    """Lists and nesting are long only now and then, so that most fights stay within the limits."""

    depth = 0
    """How many summons, forms and written-out strikes it is inside."""
    places = 0
    """How many more places it may keep for summons and forms."""

    def few(self, make, most=2, limit=8):
        return [make() for _ in range(self.number(1, most, limit))]

    def comparison(self, subject, numbers=NUMBERS):
        quantity, sign = self.choice(numbers), self.pick("<", "<=", "==", "!=", ">=", ">")
        return self.pick(
            f"{subject}.hp {self.pick('<', '>=')} {self.randint(1, 100)}%",
            f"{subject}.{quantity} {sign} {self.number(0, 1, 0)}",
            f"{self.pick('', 'not ', 'not ')}{subject}.{quantity}",
        )

    def condition(self, *subjects, numbers=NUMBERS, totals=("party", "enemies", "round")):
        def one():
            total = f"{self.choice(totals)} {self.pick('<', '>=', '!=')} {self.randint(0, 3)}"
            asked = self.comparison(self.choice(subjects), numbers)
            return self.pick(asked, asked, total, f"every {self.randint(1, 3)} rounds")

        return " and ".join(self.few(one, 1, 4))

    def any_condition(self):
        totals = ("party", "enemies", "round", "allies", "foes", "damage")
        return self.condition("self", "target", "ally", "foe", *NAMES, totals=totals)

    def amount(self):
        def term():
            quantity = f"{self.pick('self', 'target')}.{self.pick('hp', 'lost_hp', *NUMBERS)}"
            share = f"{self.number(5, 60, 0, 9999)}% of {self.pick('damage', quantity)}"
            dice = self.pick("1d4", "2d6", "1d4", "10d100" if self.random() < 0.1 else "1d2")
            return self.pick(str(self.number(0, 12, 9999)), dice, share, "damage")

        first, *rest = self.few(term, 2, 6)
        return first + "".join(f" {self.pick('+', '+', '-')} {one}" for one in rest)

    def bonuses(self):
        evasion, actions = self.pick(25, -25, 9995), self.number(-1, 2, -9999, 9999) or 1
        return super().bonuses() | self.maybe(0.2, evasion=evasion, actions=actions)

    def multipliers(self, *tags):
        kinds = self.sample((*KINDS, *tags), self.randint(1, 2))
        return {kind: self.pick(0, 50, 50, 150, 200, 200, 1000) for kind in kinds}

    def infliction(self):
        custom = {"status": self.choice(CUSTOM)} | self.maybe(turns=self.randint(1, 3))
        stock = {"status": self.choice(STATUSES)} | self.maybe(0.6, degree=self.choice(DEGREES))
        return self.pick(custom, custom, stock)

    def inside(self, make):
        self.depth += 1
        made = make()
        self.depth -= 1
        return made

    def creature(self):
        self.places -= 1
        return self.inside(lambda: self.combatant(summons=False)) | {"name": f"Guest {self.places}"}

    def effect(self, *recipients):
        verbs = {
            **dict.fromkeys(("hurt", "heal", "shield"), self.amount),
            **dict.fromkeys(("hide", "reveal", "dispel", "steal"), lambda: True),
            **dict.fromkeys(("restore", "drain"), lambda: self.number(1, 3, 9999)),
            "revive": lambda: self.pick(5, 50, 100),
            "inflict": self.infliction,
            "cure": lambda: self.pick(*GROUPS, *CUSTOM, "good"),
            "modify": self.modifier,
            "tension": lambda: self.number(-3, 4, -9999, 9999) or 1,
            "say": lambda: "Aha!",
        }
        if self.random() < 0.15:
            verbs["flee"] = lambda: True
        if self.depth < 2:
            verbs["strike"] = lambda: self.inside(lambda: self.strike("foe")) | {"name": "Jab"}
        if self.places > 0 and self.depth < 2:
            verbs |= {"summon": self.creature, "become": self.creature}
        verb = self.choice([*verbs, "hurt", "hurt", "inflict", "inflict", "inflict"])
        keys = self.maybe(0.7, to=self.pick(*RECIPIENTS, *recipients))
        keys |= self.maybe(0.2, chance=self.pick(0, 25, 50, 95), **{"if": self.any_condition()})
        return {verb: verbs[verb]()} | keys

    def trigger(self, *recipients):
        event = self.choice(TRIGGER_EVENTS[:9])  # the rest are an Extender's
        keys = {"of": self.pick("ally", "foe"), "chance": 50, "uses": self.randint(1, 2)}
        keys |= {"by": self.pick(*KINDS, "crit")} if event in ("hit", "struck") else {}
        effects = self.few(lambda: self.effect(*recipients))
        keys = self.maybe(0.2, **keys, **{"if": self.any_condition()})
        return {"when": event, "effects": effects} | keys

    def traits(self, *recipients):
        makers = {
            "bonuses": self.bonuses,
            "takes": self.multipliers,
            "deals": lambda: self.multipliers("heavy"),
            "forbids": lambda: self.sample(FORBIDDABLE, self.randint(1, 2)),
            "reflects": lambda: "spell",
            "triggers": lambda: self.few(lambda: self.trigger(*recipients)),
        }
        chosen = self.choices(list(makers), (3, 2, 2, 1, 1, 8), k=self.randint(1, 2))
        return {key: makers[key]() for key in dict.fromkeys(chosen)}

    def passive(self):
        holds = {"if": self.condition("self", numbers=PASSIVE_NUMBERS)}
        return self.traits() | self.maybe(0.25, aura=self.pick("allies", "foes"), **holds)

    def status(self, name):
        keys = {
            "group": self.pick("physical", "mental", "good"),
            "stacks": self.number(2, 3, 100),
            "ends_on": self.pick("hurt", "struck", "hit"),
            "must_target": "source",
        }
        lasts = self.maybe(0.7, turns=self.number(1, 3, 9999))
        return {"name": name} | self.traits("source") | lasts | self.maybe(**keys)

    def extras(self):
        """The keys that any ability can gain."""
        lists = {key: self.few(self.effect) for key in ("on_hit", "on_use") if self.random() < 0.25}
        requires = self.condition("self", "target", "foe")
        return lists | self.maybe(0.15, cooldown=self.number(1, 2, 9999), requires=requires)

    def strike(self, *targets):
        keys = {
            "hits": self.number(2, 3, 10),
            "stat": self.pick(*STATS, "none"),
            "damage": self.choice(DAMAGE_TYPES),
            "deals": self.multipliers("heavy"),
            "inflicts": self.infliction(),
        }
        ability = super().strike(*targets) | self.maybe(0.15, **keys) | self.extras()
        several = self.maybe(0.15, max_targets=self.number(1, 3, 32))
        return ability | (several if ability["target"] != "attacker" else {})

    def support(self):
        return super().support() | self.extras() | self.maybe(0.2, inflicts=self.choice(CUSTOM))

    def ability(self, summons):
        return super().ability(False) | self.maybe(0.12, windup=self.number(1, 2, 9999))

    def skill(self, summons):
        skill = super().skill(summons)
        return {
            key: value for key, value in skill.items() if key != "windup" or not skill["interrupt"]
        }

    def combatant(self, summons=True):
        sheet = super().combatant(summons)
        for shelf in SHELVES:
            del sheet.get(shelf, [])[4:]
        sheet["passives"] = named("Knack", [self.passive() for _ in range(self.number(0, 2, 4))])
        if self.random() < 0.2:
            sheet["gear"] = [{"name": "Mail", "armor": 3} | self.traits()]
            sheet |= self.maybe(spare_gear=[{"name": "Robe", "armor": 1} | self.traits()])
        words = {"resists": self.choice(CUSTOM), "immune": self.choice(CUSTOM)}
        return sheet | self.maybe(0.1, **words, recovers={self.choice(CUSTOM): 50})

    def field(self):
        field = super().field()
        for hazard in field["hazards"]:
            hazard |= self.traits() if self.random() < 0.5 else {}
        # The ground's bonuses are only those that it had before there were traits.
        return field | {key: Author.bonuses(self) for key in ("bonuses", "terrain") if key in field}

    def psy_character(self):
        character = super().psy_character()
        for power in character["powers"]:
            size = self.number(1, 4, 9999)
            power |= self.pick({}, {"pins": True}, {"heals": size}, {"wards": size})
            power |= self.maybe(uses=self.randint(1, 2))
        return character

    def side(self, ruleset, size):
        make = self.combatant if ruleset == "tension" else self.psy_character
        return [make() for _ in range(min(size, 12))]

    def encounter(self, ruleset):
        self.places = 4
        encounter = super().encounter(ruleset)
        numbers = NUMBERS if ruleset == "tension" else ("harm", "shield", "pinned", "down")
        for late in (*encounter["party"][1:], *encounter["enemies"][1:]):
            arrives = self.maybe(0.25, arrives=self.condition(*NAMES, numbers=numbers))
            late |= arrives
        ends = (f"round > {self.randint(2, 6)}", f"{self.choice(NAMES)}.down")
        ends += (f"round > 1 and {self.comparison(self.choice(NAMES), numbers)}",)
        goals = [{"if": end, "wins": self.pick("party", "enemies")} for end in ends]
        encounter |= self.maybe(0.4, goals=self.sample(goals, self.randint(1, 2)))
        if ruleset == "psy":
            encounter["house_rules"] |= self.maybe(pins=True)
            return encounter
        encounter["party"][0]["tags"] = ["heavy", "fire"]  # so that amounts can ask for these
        encounter |= self.maybe(0.2, ambush=[self.choice(NAMES)])
        if hazards := encounter.get("field", {}).get("hazards"):
            encounter["party"][0] |= self.maybe(0.5, hazard=hazards[0]["name"])
        return encounter | {"statuses": [self.status(name) for name in CUSTOM]}


class Extender(Inventor):
    """It also has weapon skills, saves, reactions, extra turns and the whole grammar."""

    def plain_amount(self, *subjects):
        asked = f"{self.choice(subjects)}.{self.pick('hp', 'lost_hp', 'tension', 'level')}"
        term = self.pick(asked, "round", str(self.number(0, 9, 9999)))
        joined = self.pick("{} * {}", "({}) / ({})", "min({}, {})", "max({}, 2) - {}", "{} + {}")
        return joined.format(term, self.pick(asked, "2", "foes"))

    def amount(self):
        dice = self.pick("1d4", "2d3 * 1d2", "max(1d6, 1d6)", "40d2")
        mixed = f"{dice} {self.pick('+', '-', '*')} {self.plain_amount('self', 'target')}"
        return self.pick(super().amount(), mixed, dice)

    def any_condition(self):
        compared = (
            f"{self.plain_amount('self', 'target', 'foe', *NAMES)} < self.{self.choice(STATS)}"
        )
        quantified = f"{self.pick('no', 'every')} {self.pick('ally', 'foe')}.{self.choice(NUMBERS)}"
        joined = f"not ({compared}) {self.pick('and', 'or')} (round > 1 or {quantified})"
        return self.pick(super().any_condition(), compared, quantified, joined)

    def check(self):
        return {"stat": self.choice(STATS), "against": self.pick(25, "easy", "1d6 + self.wis")}

    def modifier(self):
        changes = {"dex": "-1d4", "accuracy": 7, "crit": "self.level", "evasion": "1d6"}
        return super().modifier() | self.maybe(0.15, **changes)

    def infliction(self):
        given = super().infliction()
        return given | self.maybe(0.3 * (given["status"] in CUSTOM), stacks=self.pick(2, "1d3 - 1"))

    def effect(self, *recipients):
        to = self.maybe(0.6, to=self.pick(*RECIPIENTS, *recipients)) | self.maybe(0.2, chance=33)
        if self.random() < 0.1 and self.depth < 2:
            lists = self.inside(lambda: [[self.effect(*recipients)] * at for at in range(3)])
            return {"one_of": lists} | to
        if self.random() < 0.15:
            return self.pick({"act": self.randint(1, 2)}, {"break": True}) | to
        return super().effect(*recipients)

    def trigger(self, *recipients):
        trigger = super().trigger(*recipients)
        if self.random() < 0.35:
            trigger["when"] = event = self.choice(TRIGGER_EVENTS[9:12])
            change = {"change": self.amount()} if event != "targeted" else {"say": "Ha!"}
            answer = self.pick(change, change, {"cancel": True, "chance": 50})
            trigger["effects"] = [*trigger["effects"][:7], answer]
        return trigger

    def traits(self, *recipients):
        keys = {key: self.pick("best", "worst") for key in ("rolls", "rolled_against")}
        keys |= {"loses_turn": self.pick(33, 50), "immune": self.choice(GROUPS), "resists": "Rot"}
        lent = {"name": "Lent", "with": "weapon", "uses": 2}
        return (
            super().traits(*recipients)
            | self.maybe(0.12, **keys, grants=[lent])
            | self.maybe(0.04, untargetable=True)
        )

    def status(self, name):
        return super().status(name) | self.maybe(
            0.25, shake_off=self.check(), ends_on="source_down"
        )

    def extras(self):
        return super().extras() | self.maybe(0.12, recharge=self.pick(33, 50))

    def strike(self, *targets):
        keys = {"power": self.amount(), "hits": "1d3", "accuracy": 77, "crit": 12}
        save = self.check() | self.maybe(0.5, halves=True)
        return super().strike(*targets) | self.maybe(0.2, **keys, save=save)

    def support(self):
        support = super().support()
        return support | self.maybe(0.4 * ("heals" in support), heals=self.amount())

    def combatant(self, summons=True):
        sheet = super().combatant(summons)
        skill = self.strike("foe", "foes") | {"name": "Cut", "with": "weapon"}
        skill |= self.maybe(0.4, free=True) | self.pick({}, {"uses": 1, "per": "fight"})
        sheet["skills"] = [*sheet.get("skills", [])[:2], skill]
        return sheet | self.maybe(0.2, max_hp="6d8 + 4")

    def encounter(self, ruleset):
        encounter = super().encounter(ruleset)
        if ruleset == "tension":
            encounter["house_rules"] |= self.maybe(0.3, order="1d20 + self.dex", order_once=True)
        return encounter


class Tinkerer(Extender):
    """It also has counters, picks, and all that hears of actions or changes them."""

    def plain_amount(self, *subjects):
        tally = f"{self.choice(list(TALLIED))}.{self.choice(NUMBERS)}"
        return self.pick(super().plain_amount(*subjects), tally, "self.Heat", "source.id")

    def of_the_action(self):
        word = self.pick(*ACTION_WORDS, *KINDS, "cost", "paid", "roll")
        return self.pick(f"action.{word}", f"not action.{word}", "other.id != source.id")

    def any_condition(self):
        return self.pick(super().any_condition(), self.of_the_action(), "target.Heat < 0")

    def infliction(self):
        given = super().infliction()
        return given | self.maybe(0.3 * (given["status"] != "stun"), turns=2)

    def effect(self, *recipients):
        if self.random() < 0.6:
            return super().effect("other", "everyone", *recipients)
        change = self.pick(1, -1, 3, -9999, 9999, "1d4 - 2", f"1 + {self.amount()}")
        number = {self.pick(*SETTABLE, *CUSTOM, "Heat", "Heat"): change}
        statuses = {"statuses": self.pick(*GROUPS, *CUSTOM, "good")}
        moved = statuses | {
            "from": self.pick("self", "target", "other"),
            "keep": self.random() < 0.5,
        }
        verb = self.pick(
            *({"set": number}, {"add": number}, {"tension": change}, {"drain": "1d4 - 1"}),
            *({"transfer": moved} | self.maybe(only=1), {"prolong": statuses | {"turns": change}}),
            {"cooldown": {"of": self.pick("all", "last", "cast"), "turns": change}},
            *({"order": self.pick("first", "last")}, {"mend": change}),
            *({"copy": True}, {"repeat": self.pick(50, 100, 1000)}, {"repeat": 100}),
        )
        picked = {"to": self.pick("foes", "everyone"), "pick": self.choice(PICKS)}
        to = self.pick({}, {"to": self.pick(*RECIPIENTS, "other")}, picked)
        return verb | to | self.maybe(0.15, times=self.pick(2, "1d3 - 1"))

    def trigger(self, *recipients):
        trigger = super().trigger(*recipients)
        if self.random() < 0.6:
            event = self.pick(*TRIGGER_EVENTS[12:], "acts", "would_act", "targeted")
            effects = self.few(lambda: self.effect(*recipients), 2, 3)
            follower = self.effect(*recipients) | {"to": self.pick("same", "rest")}
            follower.pop("pick", None)
            effects += [follower] * (self.random() < 0.3)
            answers = [{"cancel": True, "chance": 25}] * (event in AT_ONCE_EVENTS)
            answers += [{"change": self.amount()}] * (event in CHANGEABLE)
            redirect = {"redirect": True, "to": self.choice(RECIPIENTS)}
            answers += [redirect] * (event in ("targeted", "would_act"))
            trigger = {
                "when": event,
                "effects": effects + self.sample(answers, min(len(answers), 1)),
            }
        trigger |= self.maybe(0.3, of=self.choice(LISTENERS))
        return trigger | self.pick({}, {}, {"uses": 1, "per": self.pick("round", "turn")})

    def traits(self, *recipients):
        keys = {"attackers": {"accuracy": self.pick(7, -20), "power": 2}}
        keys |= {"rolls": "sure", "costs": self.pick("0", "action.cost + 1", "self.Heat")}
        keys |= {key: self.of_the_action() for key in ("acts_if", "targeted_if")}
        return super().traits(*recipients) | self.maybe(0.08, **keys)

    def varying(self):
        by_strike = {"bonuses": {"power": 2, "crit": 3}, "versus": self.of_the_action()}
        counted = {
            "bonuses": self.bonuses(),
            "for_each": self.pick("self.Heat", "count foe.lost_hp"),
        }
        return self.pick({}, {}, {}, by_strike | {"for_each": "target.level"}, counted)

    def passive(self):
        return super().passive() | self.varying()

    def status(self, name):
        return super().status(name) | self.varying() | self.maybe(0.2, group="counter", fewest=-3)

    def creature(self):
        return super().creature() | self.maybe(count=2)

    def combatant(self, summons=True):
        sheet = super().combatant(summons)
        answer = self.pick({"cancel": True}, {"redirect": True})
        answer = {"name": "Answer", "interrupt": True, "answers": "action", "on_use": [answer]}
        sheet["skills"] += [answer] * (self.random() < 0.3)
        hex_ = {"name": "Hex", "no_roll": True, "target": "foe", "on_hit": [self.effect()]}
        sheet["skills"] += [hex_] * (self.random() < 0.3)
        sheet["skills"] += [{"name": "Stoke", "on_use": [{"add": {"Heat": "1d6 - 3"}}]}]
        return sheet
