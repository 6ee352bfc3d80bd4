"""Invented abilities. Each joins a shape, some effects and a price, so few come out alike."""

from .statuses import ELEMENTS, TAGS, Data, Setting


def strike(setting: Setting, power: int, spell: bool) -> Data:
    """A strike that is better than a weapon of this `power`, but has a price."""
    chance, blows = setting.chance, setting.blows
    shapes: dict[str, Data] = {
        "Blow": {"power": power + blows(25, 60)},
        "Jab": {"power": power},
        "Flurry": {"power": power - blows(25, 45), "hits": chance.between(2, 3)},
        "Arc": {"power": power - blows(5, 25), "max_targets": chance.between(2, 3)},
        "Storm": {"power": power - blows(25, 45), "target": "foes"},
        "Lance": {"power": blows(100, 140), "stat": "none", "damage": "pure"},
    }
    noun = chance.pick(list(shapes))
    ability = shapes[noun] | {"accuracy": setting.percent(70, 95)}
    ability |= {"element": chance.pick(ELEMENTS)} if chance.percent(60 if spell else 15) else {}
    adjective, effects = rider(setting) if noun == "Jab" or chance.percent(50) else ("Great", {})
    ability |= {"name": f"{adjective} {noun}"} | effects
    return ability | _price_of_strike(setting, ability, spell)


def rider(setting: Setting) -> tuple[str, Data]:
    """Keys that make a strike do more than damage, and a word for them."""
    chance, blows = setting.chance, setting.blows
    if chance.percent(30):
        status = setting.harmful()
        odds = setting.percent(25, 50) if "forbids" in status else setting.percent(50, 100)
        return "Cursed", {"on_hit": [{"inflict": status["name"], "chance": odds}]}
    follow_up = {"name": "Follow-up", "power": blows(40, 60), "stat": "none", "damage": "pure"}
    on_hit: dict[str, Data] = {
        "Leeching": {"heal": f"{setting.percent(30, 75)}% of damage", "to": "self"},
        "Rending": {"hurt": f"{setting.percent(5, 15)}% of target.hp"},
        "Reaping": {"hurt": blows(60, 110), "if": "target.hp < 35%"},
        "Vengeful": {"hurt": f"{setting.percent(15, 30)}% of self.lost_hp"},
        "Purging": {"dispel": True},
        "Sundering": {"modify": {"armor": -blows(25, 45), "turns": chance.between(2, 3)}},
        "Sapping": {"drain": chance.between(1, 3)},
        "Warding": {"shield": f"{setting.percent(40, 70)}% of damage", "to": "self"},
        "Rousing": {"tension": chance.between(1, 3), "to": "self"},
        "Thieving": {"steal": True},
        "Forked": {"hurt": "40% of damage", "to": "random foe"},
        "Twin": {"strike": follow_up, "chance": setting.percent(40, 70)},
    }
    options: dict[str, Data] = {word: {"on_hit": [effect]} for word, effect in on_hit.items()}
    options["Slaying"] = {"deals": {chance.pick(TAGS): setting.times(150, 200)}}
    options["Rallying"] = {"on_use": [{"heal": blows(15, 30), "to": "allies"}]}
    return chance.pick(list(options.items()))


def _price_of_strike(setting: Setting, ability: Data, spell: bool) -> Data:
    chance = setting.chance
    cooldown = {"cooldown": chance.between(1, 3)}
    stronger = ability["power"] + setting.blows(30, 60) // ability.get("hits", 1)
    huge = ability["power"] + setting.blows(110, 170) // ability.get("hits", 1)
    recoil = {"hurt": chance.pick(("30% of damage", "10% of self.max_hp"))}
    condition = chance.pick(("self.hp < 50%", "target.hp < 50%", "round >= 3", "every 2 rounds"))
    prices: list[Data] = [
        *(cooldown, cooldown, cooldown),
        {"uses": chance.between(1, 2)},
        {"power": huge, "windup": 1} | cooldown,
        {"power": stronger, "requires": condition},
        {"power": stronger, "on_use": [*ability.get("on_use", ()), recoil]},
    ]
    if spell and chance.percent(40):
        return {"cost": chance.between(2, 3) + setting.level // 5}
    return chance.pick(prices)


def curse(setting: Setting) -> Data:
    """An ability that only inflicts a status."""
    chance, status = setting.chance, setting.harmful()
    accuracy = setting.percent(60, 80) if "forbids" in status else setting.percent(85, 100)
    ability = {"name": f"Make {status['name']}", "inflicts": status["name"], "accuracy": accuracy}
    if chance.percent(35):
        return ability | {"target": "foes", "accuracy": accuracy - 15, "uses": 1}
    return ability | {"max_targets": chance.between(1, 2), "cooldown": chance.between(1, 3)}


def support(setting: Setting) -> Data:
    """Help for its user or its allies."""
    chance, blows = setting.chance, setting.blows
    target = chance.pick(("ally", "ally", "self", "allies"))
    limit = chance.pick(({"cooldown": chance.between(2, 3)}, {"uses": chance.between(1, 2)}))
    if chance.percent(40):
        name = setting.good()["name"]
        limit = {"uses": 1} if target == "allies" else limit
        return {"name": f"Make {name}", "inflicts": name, "target": target} | limit
    size = blows(40, 70) if target == "allies" else blows(90, 150)
    boost = {"power": size // 3, "evasion": 10, "turns": 3}
    options: dict[str, Data] = {
        "Aegis": {"on_hit": [{"shield": size}]},
        "Salve": {"on_hit": [{"heal": size}]},
        "Relief": {"on_hit": [{"heal": f"{30 if target == 'allies' else 60}% of target.lost_hp"}]},
        "Purify": {"on_hit": [{"cure": "all"}, {"heal": size // 2}]},
        "Inspire": {"on_hit": [{"modify": boost}, {"tension": 2}]},
        "Offering": {"on_hit": [{"heal": 2 * size}], "on_use": [{"hurt": blows(40, 70)}]},
        "Rekindle": {"revives": setting.percent(30, 60), "target": "fallen", "uses": 1},
    }
    name = chance.pick(list(options))
    return {"name": name, "target": target} | limit | options[name]
