"""What an entry takes from its description: whom it is for and its element, or else a doubt."""

import re

from ...files.library import Entry
from ...files.names import slug
from ..abilities import HOSTILE, Ability, Item, Weapon
from ..passives import Passive
from .aiming import LOOSE_HE, MAYBE_ALL, MAYBE_ALLY, MAYBE_SELF
from .damage import NO_POWER, POWERS
from .effects import NO_ELEMENT
from .flavour import (
    AREAS,
    BLOWS,
    CIRCUMSTANCES,
    CREATURES,
    CROWDS,
    FOES,
    FRIENDS,
    KINDS,
    OF_ITS_USER,
    SEVERAL,
    STRIKES,
)
from .names import in_library
from .parts import OF_A_STRIKE, Context, Data, Part, Unclear
from .passage import Passage
from .vocabulary import NAMES, PEOPLES, PLAIN_ELEMENTS

MAX_FLAVOUR = 10_000
_ITS_USER = {"me", "my", "own"}
_ITS_OWN_TURN = {"my", "his", "her", "your"}
_TO_MANY = re.compile(
    r"(?i)(?:^|\b(?:to|on|at|over|for|across|among|and) )(?:the |my |an? )?"
    r"(?:all(?! th[ia]| my)|whole|entire|each|every|our|many)\b"
)
_TRYING = {"try", "tries", "attempt", "attempts"}
_WHOM = "these words may say whom it is for"


class Heeding:
    def __init__(self, passage: Passage, kind: type[Entry], context: Context) -> None:
        self.passage, self.kind, self.context = passage, kind, context
        self.words = passage.words | set(slug(context.name).split("-"))
        sights = [*passage.parts.of("look"), *passage.described]
        self.has_blow = any(BLOWS.intersection(one.words) for one in sights)
        if self.has_blow and issubclass(kind, Ability):
            passage.parts.append(Part("blow", sentence=-1))

    def people(self) -> set[str]:
        """Those of whom it speaks. Food and drink are for their user."""
        parts, described, words = self.passage.parts, self.passage.described, self.words
        is_boost = parts.of("turns") and not parts.of("damage", "attack")
        is_food = (words - NAMES["handed over"]) & NAMES["swallowed"]
        is_own = self.kind is Item and (is_food or (is_boost and "gives" not in words))
        is_own = is_own or (is_boost and any(OF_ITS_USER.search(one.text) for one in described))
        people = {who for one in described for who in one.people} or ({"self"} if is_own else set())
        return people | self._hints()

    def _hints(self) -> set[str]:
        said, described, parts = self.passage.words, self.passage.described, self.passage.parts
        is_own = any(one.words & _ITS_USER or OF_ITS_USER.search(one.text) for one in described)
        # The shop's potions can be handed over, and so can one that `heals`, as sheets have it.
        is_potion = self.kind is Item and self.words & NAMES["handed over"]
        if is_potion and said & {"hp", "health"} and "heals" not in said:
            is_own = is_own or not in_library(self.context.name, (Item,), self.context.library)
        is_own = is_own or any(_ITS_OWN_TURN & set(one.words) for one in parts.of("turns"))
        is_wide = said & AREAS and "element" not in said
        is_wide = is_wide or any(_TO_MANY.search(one.text) for one in described)
        is_wide = is_wide and self.kind is not Weapon
        hints = {MAYBE_ALL: is_wide, MAYBE_SELF: is_own, LOOSE_HE: self.passage.has_loose_he}
        subjects = (one.value[0] for one in parts.of("lead_in") if not one.link)
        hints[MAYBE_ALLY] = not {"the", "a", "an", "one"}.isdisjoint(subjects)  # `the patient`
        return {hint for hint, is_given in hints.items() if is_given}

    def heeded(self, data: Data) -> Data:
        """An entry that its description contradicts is not played."""
        if issubclass(self.kind, Ability) and "use" not in data:
            self._heed_in_ability(data)
        elif "use" in data and self.kind is not Weapon:
            for text, words, _ in self.passage.described:
                if words & (FOES | FRIENDS | CROWDS):
                    cause = f"It would be the library's {data['use']}."
                    self.context.confirm(cause, Part("unread", text=text))
        elif self.kind is Passive:
            self._heed_in_passive(data)
        if described := " ".join(one.text for one in self.passage.described if " " in one.text):
            data.setdefault("description", described[:MAX_FLAVOUR])
        return data

    def _heed_in_ability(self, data: Data) -> None:
        said, is_weapon = self.passage.words, self.kind is Weapon
        strikes = bool(data.keys() & {"power", "with"}) or is_weapon
        aim = data.get("target", data.get("needs_target", "ally"))
        is_harmless = said & NAMES["harmless"] or ("no" in said and said & {"damage", "dmg"})
        if aim in HOSTILE and self.has_blow and not (strikes or is_harmless):
            data |= self.context.ask(NO_POWER, None, POWERS)
        self._heed_in_strike(data, aim, strikes)
        if aim == "self" and said & FRIENDS and not re.search("all(y|ies)|party", str(data)):
            raise Unclear("it speaks of an ally, but it is not clear what happens to that one")
        if self.kind is Item and "casts" in said and isinstance(data.get("power"), int):
            data |= {"damage": "magical", "stat": "wis"} | data  # as a scroll does
        others = CROWDS if aim not in ("foes", "allies") and "max_targets" not in data else set()
        others |= (FRIENDS if aim in ("self", "foe") else set()) | (
            set() if aim in HOSTILE else FOES
        )
        is_own = not is_weapon and "with" not in data
        for text, words, _ in self.passage.described:
            part = Part("unread", text=text)
            if words & others and not is_weapon:
                raise Unclear(_WHOM, part)
            is_a_kind = text.rstrip(".!").split()[-1].lower() in CREATURES - PEOPLES
            if is_a_kind and not is_weapon and words.isdisjoint(("like", "as", "from", "'s")):
                raise Unclear(_WHOM, part)
            elements = sorted({PLAIN_ELEMENTS[word] for word in words if word in PLAIN_ELEMENTS})
            if elements and not strikes and "'hurt':" in str(data):
                self.context.confirm(NO_ELEMENT, part)
            if not (elements and strikes) or "element" in data:
                continue
            if is_own and len(elements) == 1 and words.isdisjoint(("like", "as")):
                data["element"] = elements[0]
            elif is_own or words & NAMES["imbued"]:
                options = {one.title(): {"element": one} for one in elements} | {"None": {}}
                data |= self.context.ask("Which element has it?", part, options)

    def _heed_in_strike(self, data: Data, aim: str, strikes: bool) -> None:
        """How often it strikes, and with what, may be told in words that no key has taken."""
        said, is_counted = self.passage.words, bool(data.keys() & {"hits", "max_targets"})
        is_several = said & SEVERAL or said >= {"both", "weapons"}
        if strikes and is_several and not is_counted and aim == "foe":
            options = {"Once": {}} | {f"{hits} times": {"hits": hits} for hits in (2, 3, 4)}
            data |= self.context.ask("How many times does it strike?", None, options)
        can_fail = strikes or re.search("'(accuracy|chance|save)'", str(data))
        if said & _TRYING and aim in HOSTILE and "'status': {" in str(data) and not can_fail:
            options = {f"{percent}%": {"accuracy": percent} for percent in (25, 50, 75, 100)}
            data |= self.context.ask("How likely is it?", None, options)
        is_a_bash = "shield" in said and "'shield'" not in str(data)
        if "with" in data and (is_a_bash or said & NAMES["unarmed"]):
            self.context.confirm("It would strike with the weapon in hand.", None)
        if "total" in said and (is_counted or aim in ("foes", "allies") or "triggers" in str(data)):
            raise Unclear("a total cannot be shared out; give the amount for each")

    def _heed_in_passive(self, data: Data) -> None:
        """`Forest: +2 Armor` and `sword training, +2 damage` may hold only at times."""
        is_shared = "aura" in data or "foes" in str(data) or "allies" in str(data)
        is_of_strikes = data.get("bonuses", {}).keys() & OF_A_STRIKE or "deals" in data
        narrow = CIRCUMSTANCES
        kinds = (KINDS - CREATURES) | STRIKES | NAMES["weapons"] | PLAIN_ELEMENTS.keys()
        if is_of_strikes and "applies_to" not in data:
            narrow |= (CREATURES - PEOPLES) | kinds
        elif list(data.get("takes", ())) == ["all"] or "evasion" in data.get("bonuses", ()):
            narrow |= kinds
        for text, words, _ in self.passage.described:
            if words & narrow or (len(words) == 1 and not text.endswith((".", "!"))):
                raise Unclear("this may be a condition", Part("unread", text=text))
            if words & (CROWDS | FRIENDS) and not is_shared:
                raise Unclear(_WHOM, Part("unread", text=text))
