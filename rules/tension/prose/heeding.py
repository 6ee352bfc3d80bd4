"""What an entry takes from its description: whom it is for and its element, or else a doubt."""

from ...files.library import Entry
from ...files.names import slug
from ..abilities import HOSTILE, Ability, Item, Weapon
from ..passives import Passive
from .damage import NO_POWER, POWERS
from .effects import NO_ELEMENT
from .flavour import BLOWS, CIRCUMSTANCES, CREATURES, CROWDS, FOES, FRIENDS, OF_ITS_USER
from .parts import OF_A_STRIKE, Context, Data, Part, Unclear
from .passage import Passage
from .vocabulary import NAMES, PEOPLES, PLAIN_ELEMENTS

MAX_FLAVOUR = 10_000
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
        """Those of whom it speaks. Anybody can be handed a potion, unless its user drinks it."""
        parts, described, words = self.passage.parts, self.passage.described, self.words
        is_boost = parts.of("turns") and not parts.of("damage", "attack")
        is_food = (words - NAMES["handed over"]) & NAMES["swallowed"]
        is_own = self.kind is Item and (is_food or (is_boost and "gives" not in words))
        is_own = is_own or (is_boost and any(OF_ITS_USER.search(one.text) for one in described))
        return {who for one in described for who in one.people} or ({"self"} if is_own else set())

    def heeded(self, data: Data) -> Data:
        """An entry that its description contradicts is not played."""
        if issubclass(self.kind, Ability) and "use" not in data:
            self._heed_in_ability(data)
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

    def _heed_in_passive(self, data: Data) -> None:
        """`Forest: +2 Armor` and `sword training, +2 damage` may hold only at times."""
        is_shared = "aura" in data or "foes" in str(data) or "allies" in str(data)
        is_of_strikes = data.get("bonuses", {}).keys() & OF_A_STRIKE or "deals" in data
        narrow = CIRCUMSTANCES
        if is_of_strikes and "applies_to" not in data:
            narrow |= (CREATURES - PEOPLES) | NAMES["weapons"]
        for text, words, _ in self.passage.described:
            if words & narrow or (len(words) == 1 and not text.endswith((".", "!"))):
                raise Unclear("this may be a condition", Part("unread", text=text))
            if words & (CROWDS | FRIENDS) and not is_shared:
                raise Unclear(_WHOM, Part("unread", text=text))
