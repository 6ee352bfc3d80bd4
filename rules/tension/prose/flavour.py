"""Tells words that only describe from words that may be a rule, among those that were not read.

Neither kind is played, and both are warned of. After a description the rest is played, so any
doubt goes the other way.
"""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from ...phrases.grammar import words_of
from ...phrases.tokens import DICE, NUMBER, Token
from .vocabulary import SOFT

_OF_THE_RULES = words_of(
    # The game's own terms.
    "atk def pow pwr mr aoe dot dc ac ranged melee lifesteal regen x hp health damage~ dmg power "
    "accuracy acc crit~ critical armor armour defense defence resist~ resistance resistant dex "
    "wis spd cha speed tgt tgts mp mana charges cooldown cd recharge~ turn turns round rounds "
    "action actions chance odds heal~ cure~ revive~ resurrect~ summon~ immune immunity evasion "
    "evade~ dodge~ buff~ debuff~ status statuses stack~ tension interrupt~ inflict~ drain~ stun~ "
    "poison~ burn~ shock~ charm~ silence~ taunt~ reflect~ absorb~ regenerate~ dispel~ steal~ "
    "invisible invisibility stat stats level levels roll strengthen~ save saves bonus penalty "
    "cost~ uses miss~ gm dm initiative priority advantage disadvantage recoil counter~ shields "
    "barrier block~ parry~ weakness vulnerable concentration duration "
    # What multiplies, moves or stops, and so is more than a sight.
    "twice thrice double~ triple~ half halve~ random randomly ignore~ bypass~ extra additional "
    "again repeat~ teleport~ knockback knock~ push~ pull~ shove~ pins swap~ copy~ mimic~ disarm~ "
    "trap~ root~ slows slowed slowing blind~ freeze~ frozen paralyze~ paralyse~ petrify~ confuse~ "
    "frighten~ terrify~ weaken~ curse~ bleed~ sleep~ asleep transform~ polymorph~ banish~ "
    "immobilize~ restrain~ entangle~ grapple~ trips tripping daze~ stagger~ cripple~ negate~ "
    "nullify~ prevent~ cancel~ redirect~ piercing penetrate~ unblockable homing kill~ lower~ "
    "reduce~ increase~ boost~ restore~ remove~ lose~ gain~ grant~ sacrifice~ consume~ spreads "
    "chains bounce~ splash~ linger~ lasts flee~ exhaust~ tire~ dies faints backfire~ fail~ "
    "squares tiles hexes meters metres yards ft range radius adjacent nearby prone airborne "
    "flying terrain zone row stronger weaker faster slower harder permanent permanently"
)
_MAY_BE_SEEN = words_of(
    "pois burn shoc stun slee asle blin free froz heal armo shie barr curs powe blee sile slow "
    "char taun drai"
)
"""The stems of those that a description may use too, where the rules go on to say just that."""
_LIMITS = words_of(
    "if unless except only when whenever while whilst during until till against vs versus after "
    "before provided not no never dont doesnt cannot cant wont without per instead always first "
    "second third other final last next must need~ require~ once each every sometimes "
    "occasionally rarely usually often may might can could else otherwise or but however though "
    "although depending depends works usable useless ineffective effective daily nightly weekly "
    "ritual stance triggers activates underwater indoors "
    "outdoors mounted unarmed alone behind near later delayed more less than"
)
_VAGUE = words_of(
    "stronger weaker faster slower harder might but though more less than burning freezing cursed"
)
"""Before any rule, these only hint at the one that follows."""
_IDIOMS = re.compile(
    r"\b(?:(?:turns|charges) (?=to|into|at|forward|cold|black|dark)"
    r"|(?:lower|pull|push)\w* (?=his|her|my))"
)
"""Words of the rules in another sense: skin turns to stone, and a bull lowers his horns."""
_GESTURES = words_of("of prayer word whisper wave flick snap grin smile laugh roar shout flourish")
_OF_THE_PAST = words_of("was were learned learnt taught grew trained inherited born years ago")
_OF_A_STORY = words_of("when after before never always not no every but near can doesnt dont")
_PLACES = words_of(
    "in on at under beneath with without from for within inside outside among as by to"
)
SUBJECTS = words_of("it its he she i his her my this")
_SENSES = words_of("looks smells tastes sounds feels glows shines hums seems")
REASONS = words_of("because since cuz cos coz")
"""What follows one of these explains a rule, and changes none."""
FOES = words_of("target enemy foe opponent victim attacker")
FRIENDS = words_of("ally friend teammate companion allies friends teammates companions party team")
CROWDS = words_of(
    "targets enemies foes opponents allies friends teammates companions party team everyone "
    "everybody everything battlefield group area side all"
)
BLOWS = words_of(
    "attack~ strike~ hit~ blow blows slash~ stab~ swing~ cut~ thrust~ smash~ slam~ bash~ punch~ "
    "kick~ bite~ claw~ shoot~ shot cleave~ lunge~ jab~ tackle~ headbutt~ combo crush~ sear~"
)
_PEOPLE = FOES | FRIENDS | CROWDS | words_of("they them their user caster")
_BEFORE_A_FOE = SOFT | words_of("one single his her my all whole entire")
_REACHING = words_of(
    "into onto toward towards through over upon around of across up encase~ grab~ wrap~ surround~ "
    "engulf~ cover~ douse~ coat~ touch~ rush~ study~ shower~ bathe~ envelop~ blanket~ fill~ mock~ "
    "insult~ pierce~ pelt~ blast~ bless~ inspire~ rally~ embrace~ seize~ catch~ scorch~ zap~"
)


def only_describes(tokens: Sequence[Token], leads: bool, read: Collection[str]) -> bool:
    """What `leads` up to the rules is given more room, and may repeat words `read` in them."""
    keys = [token.key for token in tokens]
    words = [key for key in keys if key not in SOFT and key.isalnum()]
    if leads and words[:1] not in (["it"], ["this"]):
        words = [word for word in _IDIOMS.sub("", " ".join(words)).split() if word not in _VAGUE]
    numbers = {one.key for one in tokens if one.kind in (NUMBER, DICE, "%")}
    numbers -= {"one"} if leads else set()
    if numbers or not words or has_rule_word(words, read if leads else ()):
        return False
    # One who tells a story says `when` and `never`, but does not begin with them.
    is_story = (leads or _OF_THE_PAST & set(keys)) and words[0] not in _LIMITS | {"it", "this"}
    if _LIMITS & set(words) - (_OF_A_STORY if is_story else set()):
        return False
    is_aside = keys[0] == "as" or (words[0] == "with" and _GESTURES & set(keys))
    if words[0] in _PLACES and not (is_aside and keys[1:2] in (["a"], ["an"])):
        return False
    if leads:
        is_rule = keys[0] in _OF_THE_RULES and keys[0].endswith("s")
        return not is_rule and _only_reaches_people(keys)
    is_verb = keys[0].endswith(("s", "ing")) and keys[0] not in SUBJECTS
    is_sentence = keys[0] in _SENSES or (len(keys) > 2 and (is_story or not is_verb))
    return bool(is_sentence) and (_PEOPLE | BLOWS).isdisjoint(words)


def _only_reaches_people(keys: list[str]) -> bool:
    """A foe may be where something goes, but what happens to it is a rule."""
    said = [
        key for key, after in pairwise([*keys, ""]) if after != "'s" and key not in _BEFORE_A_FOE
    ]
    before = (first for first, key in pairwise(["", *said]) if key in FOES | CROWDS)
    return all(word in _PLACES | BLOWS | _REACHING for word in before)


def only_looks(words: Collection[str], read: Collection[str]) -> bool:
    """Whether the words of `a bolt of force` are nothing more."""
    plain = [word for word in words if word not in ("ranged", "melee", "atk", "x", "against")]
    return _LIMITS.isdisjoint(plain) and not has_rule_word(plain, read)


def has_rule_word(words: Collection[str], read: Collection[str]) -> bool:
    stems = {word[:4] for word in read} & _MAY_BE_SEEN
    return any(word in _OF_THE_RULES and word[:4] not in stems for word in words)
