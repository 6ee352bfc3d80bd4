"""The home-made statuses of one generated encounter, and the numbers that suit its level."""

from typing import Any

from ...seeds import Chance

Data = dict[str, Any]

ELEMENTS = ("fire", "water", "storm", "earth")
TAGS = ("undead", "beast", "construct")
HOMES = ("Ash", "Moss", "Tide", "Cave", "Dusk", "Frost", "Iron", "Sand", "Thorn", "Gale", "Fen")


class Setting:
    """What the combatants of one encounter share. Only the statuses that they use are listed."""

    def __init__(self, level: int, chance: Chance, whole_language: bool) -> None:
        self.level, self.chance, self.whole_language = level, chance, whole_language
        self.blow = 12 + 4 * level // 3
        """The HP that an ordinary hit takes at this level."""
        self.statuses: dict[str, Data] = {}
        self._names: set[str] = set()
        self._harmful = dict(chance.shuffled(self._harmful_statuses().items())[:5])
        self._good = dict(chance.shuffled(self._good_statuses().items())[:3])

    def blows(self, low: int, high: int) -> int:
        """HP worth between these percentages of an ordinary hit."""
        return max(1, self.blow * self.chance.between(low, high) // 100)

    def percent(self, low: int, high: int) -> int:
        """A multiple of 5."""
        return 5 * self.chance.between(low // 5, high // 5)

    def free_name(self, role: str) -> str:
        names = [f"{home} {role}" for home in HOMES]
        name = self.chance.pick([name for name in names if name not in self._names])
        self._names.add(name)
        return name

    def harmful(self) -> Data:
        return self._listed(self._harmful)

    def good(self) -> Data:
        return self._listed(self._good)

    def _listed(self, options: dict[str, Data]) -> Data:
        name = self.chance.pick(list(options))
        return self.statuses.setdefault(name, {"name": name} | options[name])

    def _harmful_statuses(self) -> dict[str, Data]:
        turns, blows = self.chance.between, self.blows
        mental = {"group": "mental"}
        sap = [{"hurt": blows(20, 35)}, {"heal": blows(15, 30), "to": "source"}]
        return {
            "Asleep": mental | {"turns": turns(2, 3), "forbids": "all", "ends_on": "hurt"},
            "Frozen": {"turns": 1, "forbids": "all", "takes": {"physical": self.times(100, 150)}},
            "Silenced": mental
            | {"turns": turns(2, 3), "forbids": ["cast", "skill"][: turns(1, 2)]},
            "Disarmed": {"turns": turns(1, 2), "forbids": ["attack", "defend"]},
            "Provoked": mental | {"turns": turns(2, 3), "must_target": "source"},
            "Marked": {"turns": turns(2, 3), "takes": {"all": self.times(125, 160)}},
            "Exposed": {"takes": {"all": self.times(175, 250)}, "ends_on": "struck"},
            "Weakened": mental | {"turns": turns(2, 3), "deals": {"all": self.times(40, 70)}},
            "Dazzled": mental | {"turns": 2, "bonuses": {"accuracy": -self.percent(25, 45)}},
            "Brittle": {"stacks": turns(3, 5), "bonuses": {"armor": -blows(15, 25)}},
            "Bleeding": {"stacks": 3, "turns": 3}
            | on("turn_end", {"hurt": f"{blows(15, 25) * 100}% of self.Bleeding"}),
            "Doomed": mental | {"turns": 3} | on("turn_end", {"hurt": "25% of self.lost_hp"}),
            "Seeded": {"turns": turns(3, 4)} | on("turn_start", *sap),
            "Hexed": mental | {"turns": 3} | on("hit", {"hurt": "50% of damage"}),
        }

    def _good_statuses(self) -> dict[str, Data]:
        turns, blows = self.chance.between, self.blows
        fury = {"deals": {"all": self.times(150, 190)}, "takes": {"all": self.times(100, 130)}}
        traits = {
            "Mending": {"turns": turns(3, 4)} | on("turn_start", {"heal": blows(35, 60)}),
            "Quickened": {"turns": turns(2, 3), "bonuses": {"actions": 1}},
            "Blurred": {"bonuses": {"evasion": self.percent(30, 50)}, "ends_on": "struck"},
            "Mirrored": {"turns": turns(2, 3), "reflects": "spell"},
            "Furious": {"turns": turns(3, 4)} | fury,
            "Stoneskin": {"turns": turns(2, 4), "takes": {"physical": self.times(35, 60)}},
            "Focused": {"deals": {"all": self.times(200, 275)}, "ends_on": "hit"},
            "Barbed": {"turns": 3} | on("struck", {"hurt": "60% of damage", "to": "target"}),
            "Undying": {"turns": 3} | on("down", {"revive": self.percent(25, 50)}),
        }
        return {name: {"group": "good"} | keys for name, keys in traits.items()}

    def times(self, low: int, high: int) -> str:
        """A multiplier between these percentages."""
        return f"{self.percent(low, high)}%"


def on(when: str, *effects: Data, **keys: Any) -> Data:
    """The trait of having one trigger. `only_if` stands for the key `if`."""
    named = {key.removeprefix("only_"): value for key, value in keys.items()}
    return {"triggers": [{"when": when, "effects": list(effects)} | named]}
