"""Tells words that only describe from words that may be a rule, among those that were not read.

Neither kind is played, and both are warned of. After a description the rest is played, so any
doubt goes the other way.
"""

from collections.abc import Collection, Sequence
from itertools import pairwise

from ...phrases.grammar import words_of
from ...phrases.tokens import DICE, NUMBER, Token
from .vocabulary import SOFT

_OF_THE_RULES = words_of(
    # The game's own terms.
    "atk def pow pwr mr aoe dot dc ac ranged melee lifesteal regen x "
    "hp health damage~ dmg power accuracy acc crit~ critical armor armour defense defence resist~ "
    "resistance resistant dex wis spd cha speed tgt tgts mp mana charges cooldown cd recharge~ "
    "turn turns round rounds action actions chance odds heal~ cure~ revive~ resurrect~ summon~ "
    "immune immunity evasion evade~ dodge~ buff~ debuff~ status statuses stack~ tension "
    "interrupt~ inflict~ drain~ stun~ poison~ burn~ shock~ charm~ silence~ taunt~ reflect~ "
    "absorb~ regenerate~ dispel~ steal~ invisible invisibility stat stats level levels roll "
    "strengthen~ "
    "save saves bonus penalty cost~ uses miss~ gm dm initiative priority advantage disadvantage "
    "recoil counter~ shields barrier block~ parry~ weakness vulnerable concentration duration "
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
    "second third other final "
    "last next must need~ require~ once each every sometimes occasionally rarely usually often "
    "may might can could else otherwise or but however though although depending depends works "
    "usable useless ineffective effective "
    "underwater indoors outdoors mounted unarmed alone behind near later delayed more less than"
)
_VAGUE = words_of(
    "stronger weaker faster slower harder might but though more less than burning freezing"
)
"""Before any rule, these only hint at the one that follows."""
_MOVES = words_of("lower~ pull~ push~")
_GESTURES = words_of(
    "of prayer word whisper wave flick snap grin smile laugh roar shout cry gesture flourish"
)
_OF_THE_PAST = words_of(
    "was were had learned learnt taught grew trained inherited born named gave came spent picked "
    "years childhood ago"
)
_PLACES = words_of(
    "in on at under beneath with without from for within inside outside among as by to"
)
_AFTER_A_VERB = words_of("to into at forward toward cold black dark")
REASONS = words_of("because since cuz cos coz")
"""What follows one of these explains a rule, and changes none."""
_SENSES = words_of("looks smells tastes sounds feels glows shines hums seems")
FOES = words_of("target enemy foe opponent victim attacker")
FRIENDS = words_of("ally friend teammate companion allies friends teammates companions party team")
CROWDS = words_of(
    "targets enemies foes opponents allies friends teammates companions party team everyone "
    "everybody everything battlefield group area side all"
)
BLOWS = words_of(
    "attack~ strike~ hit~ blow blows slash~ stab~ swing~ cut~ thrust~ smash~ slam~ bash~ punch~ "
    "kick~ bite~ claw~ shoot~ shot cleave~ lunge~ jab~ tackle~ headbutt~ uppercut combo crush~ "
    "sear~"
)
_BEFORE_A_FOE = SOFT | words_of("one single his her my all whole entire")
_AROUND_A_FOE = (
    _PLACES
    | BLOWS
    | words_of(
        "into onto toward towards through over upon around of across up encase~ grab~ wrap~ "
        "surround~ "
        "engulf~ cover~ douse~ coat~ touch~ rush~ study~ shower~ bathe~ envelop~ blanket~ fill~ "
        "mock~ "
        "insult~ pierce~ pelt~ blast~ bless~ inspire~ rally~ embrace~ seize~ catch~ scorch~ zap~"
    )
)


def only_describes(tokens: Sequence[Token], leads: bool, read: Collection[str]) -> bool:
    """What `leads` up to the rules may also repeat the words that were `read` in them."""
    words = [token.key for token in tokens if token.key not in SOFT and token.key.isalnum()]
    if leads:  # skin turns to stone, and a hero can brace himself
        words = [
            word
            for word, after in pairwise([*words, ""])
            if not (word in ("turns", "charges") and after in _AFTER_A_VERB)
        ]
        words = [word for at, word in enumerate(words) if (at, word) != (1, "can")]
        words = [
            word
            for word, after in pairwise([*words, ""])
            if word not in _VAGUE and not (word in _MOVES and after in ("his", "her", "my"))
        ]
    if any(one.kind in (NUMBER, DICE, "%") and (one.key, leads) != ("one", True) for one in tokens):
        return False
    if len(tokens) < 2 or not words or has_rule_word(words, read if leads else ()):
        return False
    if tokens[0].key in _OF_THE_RULES and tokens[0].key.endswith("s"):
        return False
    past = not _OF_THE_PAST.isdisjoint(token.key for token in tokens)
    denies = leads and words[0] not in _LIMITS | {"it", "this"}  # `Grukk doesn't stay cut`
    if not (
        past or _LIMITS.isdisjoint(set(words) - ({"doesnt", "dont", "never"} if denies else set()))
    ):
        return False
    if words[0] in _PLACES and not (words[0] == "with" and any(t.key in _GESTURES for t in tokens)):
        return False
    if leads:
        # A foe may be where something goes, but what happens to it is a rule.
        keys = [token.key for token in tokens]
        named = [
            word
            for word, after in pairwise([*keys, ""])
            if after != "'s" and word not in _BEFORE_A_FOE
        ]
        about = (before for before, word in pairwise(["", *named]) if word in FOES | CROWDS)
        return all(before in _AROUND_A_FOE for before in about)
    first = tokens[0].key
    is_verb = first.endswith(("s", "ing")) and first not in (*_SENSES, "his", "its", "this")
    people = (*FOES, *FRIENDS, *CROWDS, *BLOWS, "they", "them", "their", "user", "caster")
    return (
        (len(tokens) > 2 or first in _SENSES)
        and (past or not is_verb)
        and set(people).isdisjoint(words)
    )


def only_looks(words: Collection[str], read: Collection[str]) -> bool:
    """Whether the words of `a bolt of force` are nothing more."""
    plain = [word for word in words if word not in ("ranged", "melee", "atk", "x", "against")]
    return _LIMITS.isdisjoint(plain) and not has_rule_word(plain, read)


def has_rule_word(words: Collection[str], read: Collection[str]) -> bool:
    stems = {word[:4] for word in read} & _MAY_BE_SEEN
    return any(word in _OF_THE_RULES and word[:4] not in stems for word in words)
