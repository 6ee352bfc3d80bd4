"""The words that players use for the game's things. `rules/phrases/grammar.py` has the notation."""

from ...phrases.grammar import words_of

SOFT = words_of(
    "a an the its 's of is are am be been being will shall really just basically also simply then "
    'instantly immediately automatically successfully magically quickly : = " _ ` lol'
    " ' ’ completely entirely directly temporarily simultaneously now okay ok wildly both "
    "obviously currently actually therefore basically literally"
)
"""These may stand anywhere in a phrase."""

JOINERS = words_of("and but so yet")
"""These part one clause from the next, as a comma does."""

TERMS = words_of(
    "power accuracy critical damage health charges cooldown enemy enemies allies friend target "
    "poison poisons poisoned shield absorbs immune immunity resistance resistant beginning "
    "battle percent restores removes revives inflicts increases decreases reduces attack attacks "
    "physical magical ranged melee armor armour speed chance double turns rounds receives "
    "regenerates silence silences opponent opponents against recoil evasion weapon defense "
    "defence lightning paralyze paralyzes paralyzed stunned stuns heals deals their whenever "
    "fire everything myself until recovers maximum additional invisible combat lowers raises "
    "costs twice"
)
"""A word that is one slip away from one of these is read as it."""

ELEMENTS = tuple(
    "fire water earth air wind storm lightning thunder electric ice frost cold forest nature light "  # noqa: SIM905
    "dark darkness shadow holy unholy radiant necrotic grave acid arcane psychic void sonic blood "
    "metal stone sand divine death".split()
)
PLAIN_ELEMENTS = {
    **{word: word for word in ("fire", "ice", "frost", "lightning", "thunder", "water", "wind")},
    **{word: word for word in ("holy", "shadow", "acid", "earth", "dark", "necrotic", "radiant")},
    **dict.fromkeys(words_of("flame flames flaming fiery fireball inferno firebolt"), "fire"),
    **dict.fromkeys(words_of("icy icicle icicles"), "ice"),
    **{"electricity": "lightning", "electric": "lightning", "darkness": "dark"},
}
"""The words by which a bolt or a blast plainly has an element."""
TAGS = tuple(
    "undead demon dragon beast giant construct goblin orc spirit ghost plant insect elemental "  # noqa: SIM905
    "human humanoid animal fiend golem vampire slime fey boss troll zombie skeleton machine".split()
)

USUAL_STATUSES = {
    "Sleep": {"group": "mental", "forbids": ["all"], "ends_on": ["hurt"]},
    "Silence": {"group": "mental", "forbids": ["cast"]},
    "Taunted": {"group": "mental", "must_target": "source"},
    "Disarmed": {"forbids": ["attack"]},
    "Frozen": {"forbids": ["all"]},
    "Paralysis": {"forbids": ["all"]},
    "Petrified": {"forbids": ["all"]},
    "Stunned": {"forbids": ["all"]},
}
"""These mean one thing in every game. The player's own words replace any part of it."""
GOOD_STATUSES = ("Regen", "Haste", "Berserk")

WORDS = {
    "MY": "(my | your | his | her | our) [own]",
    "POSSESSIVE": "MY | their | there",
    "HP": "hp | hps | health [points] | hit points | hit point | hitpoints | life [points]",
    "MAX": "max | maximum | full | total",
    "DAMAGE": "[points | HP] (damage | dmg | dam)",
    "POWER": "[base | spell | attack] (power | pow | pwr | pw | bp) [rating | level | value]"
    "| atk | potency | base [DAMAGE]",
    "ACCURACY": "(accuracy | acc | accurate | accy) [rating] | [chance] to (hit | land)"
    "| hit (chance | rate) | success [rate | chance] | chance (success | hitting | landing)"
    "| chance to (work | succeed)",
    "CRIT": "(crit | crits | crt | critical) [hit | strike] [rate | chance]"
    "| [chance] to (crit | critically hit) | chance [for] (crit | critical) [hit]",
    "CHARGES": "[spell | magic] (charge | charges | chg | chgs | slot | slots) | mp | sp"
    "| mana [points] | spell (cap | points | reserve) | magic points",
    "TURNS": "[full | whole | consecutive] [POSSESSIVE | own] (turn | turns | round | rounds"
    "| rd | rds | rnd | rnds | t | trn | trns)",
    "FIGHT": "battle | fight | combat | encounter | battles | fights | enc",
    "REST": "day | [long | short | short or long] rest",
    "EACH": "each | every | per | '/'",
    "COOLDOWN": "cooldown | cool down | cd | recharge [time] | recast | reuse",
    "WINDUP": "windup | wind up | charge (up | time) | (cast | casting | charging | prep) time"
    "| channel [time] | preparation | warm up | warmup",
    "PREPARE": "(charge~ | wind~ | power~) [it] [up] | channel~ | prepare~ | cast~ | chant~ | aim~"
    "| focus~ | concentrate~ | gather~ [power | energy | strength] | build~ up | ready~ | set~ up",
    "STRIKE": "attack | attacks | strike | strikes | hit | hits | blow | blows | swing | swings"
    "| shot | shots",
    "BLOW": "STRIKE | slash | slashes | stab | stabs | cut | cuts | thrust | thrusts | chop"
    "| cleave | sweep | lunge | swipe | swipes | arrow | arrows | slice | slices",
    "WEAPON": "[equipped | current | main | main hand] (weapon | weapons | wpn | wep) | sword"
    "| swords | blade"
    "| blades | axe | greataxe | greatsword | longsword | bow | crossbow | dagger | daggers | knife"
    "| spear | hammer | warhammer | mace | rapier | katana | scythe | halberd | club | lance",
    "ARMS": "weapon | wpn | wep | weap",
    "NORMAL": "normal | basic | regular | standard | ordinary | usual | full | base | auto",
    "SWING": "attack~ | strike~ | slash~ | stab~ | shoot~ | swing~ | cut~ | cleave~ | thrust~"
    "| lunge~ | slice~ | chop~ | hack~ | sweep~ | swipe~ | fires",
    "BATTER": "damage~ | blast~ | pelt~ | smash~ | slam~ | zap~ | jab~ | punch~ | kick~ | bite~"
    "| claw~ | lash~ | batter~ | pummel~ | engulf~ | bombard~ | hurt~ | smite~ | rake~ | hammer~"
    "| whip~ | whack~ | smack~ | bonk~ | bash~ | sear~ | scorch~ | crush~ | impale~ | gore~"
    "| maul~ | tackle~ | ram~ | headbutt~ | fry~ | roast~ | rain~ [down] on | nuke~ | skewer~",
    "DELIVER": "hurl~ | throw~ | fire~ [off] | shoot~ | launch~ | conjure~ [up] | unleash~ | lob~"
    "| call~ (down | forth | up) | call~ | send~ [out | forth] | breathe~ [out] | spit~ | release~"
    "| fling~ | loose~ | let~ (out | loose | fly) | summon~ | create~ | toss~ | cast~ | emit~"
    "| bring~ down | rain~ [down] | drop~ | exhale~ | spew~ | chuck~ | deliver~ | perform~ | sing~"
    "| blow~ | whip~ | flick~ | channel~",
    "THING": "bolt~ | ball~ | blast~ | beam~ | ray~ | wave~ | burst~ | explosion | orb~ | dart~"
    "| shard~ | spike~ | lance~ | spear~ | gout | jet | cone | cloud | storm | rain | hail | gust"
    "| volley | barrage | flurry | fireball | firebolt | meteor~ | missile~ | icicle~ | spark~"
    "| flame~ | pillar | column | torrent | stream | shockwave | pulse | nova | flash | inferno"
    "| rock~ | boulder~ | knife | knives | dagger~ | bomb | needle~ | breath | roar | shout | cry"
    "| scream | howl | song | hymn | prayer | mist | glow | punch~ | kick~ | bite~ | slam | tackle"
    "| smash | bash | jab~ | uppercut | headbutt | curse | flask | blizzard | whirlwind"
    "| sphere | spray | arc",
    "ADJECTIVE": "big | huge | massive | giant | great | small | little | tiny | quick | swift"
    "| fast | rapid | heavy | mighty | powerful | strong | wide | sweeping | spinning | overhead"
    "| brutal | savage | vicious | devastating | crushing | precise | wild | reckless | sharp"
    "| jagged | searing | crackling | blazing | roaring | raging | glowing | bright | pure | simple"
    "| gentle | warm | soothing | low | careful | aimed | well aimed | furious | deadly | nasty"
    "| burning | freezing | stunning | blinding | poisoned | poison | toxic | venomous | healing"
    "| two handed | energy | force | golden | silver | red | blue | green | black | white"
    "| hot | spell | free"
    "| arcane | divine | light | magic | magical | single | concentrated | raw",
    "FLY": "fly~ | streak~ | race~ | shoot~ | crash~ | erupt~ | burst~ | leap~ | fall~ | wash~",
    "DEAL": "deal~ | dealt | do | does | doing | inflict~ | cause~ | dish~ out",
    "TAKE": "take~ | suffer~ | receive~ | sustain~",
    "GAIN": "gain~ | get~ | receive~ | has | have | having | enjoy~ | earn~ | born with",
    "GIVE": "give~ | grant~ | bestow~ | provide~ | add~ | confer~ | lend~",
    "RAISE": "raise~ | increase~ | boost~ | improve~ | buff~ | enhance~ | bolster~ | strengthen~"
    "| ups | heighten~ | sharpen~ | harden~",
    "LOWER": "lower~ | reduce~ | decrease~ | drop~ | cut~ | weaken~ | debuff~ | sap~ | shred~"
    "| lessen~ | dull~ | slow~ | sunder~ | corrode~ | break~ | strip~",
    "HEAL": "heal~ [up] | patch~ | fix~ | restore~ | mend~ | patch~ up | replenish~ | cure~",
    "REGAIN": "regain~ | recover~ | regenerate~ | regen~ | regrow~ | (get~ | gain~ | heal~) back",
    "REMOVE": "remove~ | cure~ | cleanse~ | clear~ | purge~ | purify~ | end~ | lift~ | dispel~"
    "| strip~ [away] | (wash~ | wipe~ | take~) (away | off | out) | get~ rid | neutralize~"
    "| neutralise~ | erase~ | (shake~ | shrug~) off | cancel~ | wipe~ | stop~ | treat~ | heal~",
    "INFLICT": "inflict~ | cause~ | apply~ | induce~ | impose~ | afflict~ | proc~ | GIVE",
    "REVIVE": "revive~ | resurrect~ | raise~ | rez | rezzes | res",
    "CANNOT": "cannot | cant | can not | (unable | not able | not allowed) to | may not | wont"
    "| can no longer",
    "WHEN": "when | whenever | (each | every | any) time | if | upon | on | after | anytime",
    "WHILE": "if | when | while | whenever | whilst | (as | so) long as | provided",
    "AGAINST": "against | vs | versus | v",
    "AND": "',' [and] | and | '/' | + | plus | as well as",
    "OR": "AND | [','] or",
    "DOWNED": "fallen | downed | dead | defeated | unconscious | knocked out | ko [d] | kod | koed"
    "| fainted | slain",
    "BUFFS": "buffs | [stat] boosts | enchantments"
    "| (positive | beneficial | good | helpful) [status] (effects | statuses)",
    "SHIELD": "[ADJECTIVE | protective | shimmering | <:element>] (shield | barrier | ward | bubble"
    "| overshield | shell | force field) [of <:element>]",
    "ABSORB": "absorb~ | block~ | soak~ [up] | stop~ | negate~ | prevent~ | eat~",
    "DEFENCES": "armor | armour | defense | defence | defenses | defences | def"
    "| magic (resist | resistance | defense | defence) | mr",
    "IGNORE": "ignore~ | bypass~ | pierce~ | penetrate~ | (go~ | cut~) [straight | right] through"
    "| regardless | (not reduced | unaffected) by",
    "FOE": "enemy | foe | opponent | monster | hostile | adversary | baddie | [bad] guy | dude"
    "| (hostile | enemy) (creature | target | unit)",
    "FOES": "enemies | enemys | foes | opponents | monsters | hostiles | adversaries | baddies"
    "| bad guys | (hostile | enemy) (creatures | targets | units)",
    "ALLY": "ally | friend | teammate | companion | comrade | buddy"
    "| (party | team) (member | mate) | (friendly | allied | willing) (target | unit | character"
    "| creature)",
    "ALLIES": "allies | allys | friends | teammates | companions | comrades | friendlies"
    "| (party | team) members",
    "ONE": "one | 1 | single | any [one] | chosen | target | targeted | that | selected | same"
    "| one single",
    "CHOSEN": "[that] (you | i | he | she) (can see | choose~ | touch~ | pick~) | POSSESSIVE choice"
    "| of choice | (in | within) (range | sight | reach)",
    "ALL": "all | every | each",
    "MYSELF": "self | myself | himself | herself | itself | yourself | themselves | themself | me"
    "| user | caster | you",
}

WHO = {
    "self": "MYSELF | i | im | ive | hes | shes | youre | he | she | wielder | wearer | owner"
    "| holder | bearer"
    "| this character",
    "random foe": "[one | 1] random (FOE | target) | [one | 1] FOE at random",
    "random ally": "[one | 1] random ALLY | [one | 1] ALLY at random",
    "others": "(everyone | everybody) else (in | on) [MY] (party | team)"
    "| [ALL] [MY] other (ALLIES | ALLY) | rest [MY] (party | team)",
    "us": "(MYSELF | he | she | i) and [all] [MY] ALLIES | all [MY] ALLIES and MYSELF"
    "| [all] [MY] ALLIES [','] (including MYSELF | MYSELF included) | all us"
    "| [whole | entire] party ',' MYSELF included [',']"
    "| [everyone (in | on)] MY [whole | entire] (party | team | group | side)",
    "party": "everyone | everybody | [whole | entire | full | all] (party | team) [wide]"
    "| (whole | entire) group"
    "| (everyone | everybody) (in | on) (party | team)",
    "allies": "ALL [MY] [living | standing | single] (ALLIES | ALLY) [CHOSEN] | [MY] ALLIES",
    "foes": "ALL [MY] [living | standing | single] (FOES | FOE)"
    "[(on | in) (field | battlefield | FIGHT) | at once | present | CHOSEN] | [MY] FOES"
    "| [whole | entire] (enemy | opposing | other) (team | party | side | group)"
    "| (everyone | everybody) on (enemy | opposing | other) (team | side)",
    "area": "all (targets | $)",
    "fallen": "[ONE] DOWNED (ALLY | character | target | creature)"
    "| [ONE] ALLY (who | that) [has] DOWNED",
    "ally": "[ONE | wounded | injured | MY] ALLY [CHOSEN] [or MYSELF] | MYSELF or [ONE] ALLY"
    "| (one | 1) MY ALLIES",
    "foe": "[ONE | MY] FOE [CHOSEN]",
    "attacker": "attacker | attackers | assailant | killer | attacking (FOE | creature)",
    "source": "source | whoever (gave | inflicted | cast) it",
    "target": "[one | 1 | single | same | that | each | MY | marked | cursed"
    "| affected] (target | tgt) [CHOSEN] | targets"
    "| victim | victims | recipient | someone | somebody | whoever (drinks | eats | uses) it"
    "| [ONE] (person | creature) [CHOSEN]"
    "| (anyone | FOES | those) (hit | struck)",
    "it": "it | they | theyre | [each | all] them | each one",
    "his": "him | her",
}

ATTRIBUTES = {
    "body": "body | bod",
    "mind": "mind | mnd",
    "dex": "dex | dexterity",
    "wis": "wis | wisdom",
    "spd": "spd | speed",
    "cha": "cha | charisma | chr",
    "magic_resist": "(magic | magical | mag | m | spell) (resist | resistance | res | def | defense"
    "| defence) | mr | mres | mdef",
    "armor": "[natural] (armor | armour) | [physical] (def | defense | defence) | arm | ac",
    "power": "POWER | attack [DAMAGE] | DAMAGE [dealt]",
    "accuracy": "ACCURACY | hit | aim",
    "crit": "CRIT",
    "evasion": "(evasion | evade | dodge | eva | evasiveness) [chance | rate]"
    "| chance to (dodge | evade | avoid) ([any | all | every | incoming | enemy] STRIKE | $)",
    "actions": "action | actions",
}
OTHER_STATS = {
    "STR": "str | strength",
    "CON": "con | constitution | vit | vitality",
    "INT": "int | intelligence",
    "AGI": "agi | agility",
}
"""Other games' stats. Which of Tension's stands for one is the game master's to say."""

STATUSES = {
    "stun": "stun | stunned",
    "shock": "shock | shocked",
    "burn": "burn | burned | burnt | burning | catch~ [on] fire | on fire | ablaze | alight"
    "| aflame",
    "poison": "poison | poisoned",
    "dim": "dim | dimmed",
    "illusion": "illusion | illusions",
    "charm": "charm | charmed",
    "Sleep": "sleep | asleep | slumber | sleeping",
    "Silence": "silence | silenced | mute | muted",
    "Taunted": "taunt | taunted | provoke | provoked",
    "Disarmed": "disarm | disarmed",
    "Frozen": "freeze | frozen [solid]",
    "Paralysis": "paralysis | paralyze | paralyse | paralyzed | paralysed",
    "Petrified": "petrify | petrified | petrification",
    "Regen": "regen | regeneration",
    "Haste": "haste | hasted",
    "Berserk": "berserk | enraged",
    "Fear": "fear | feared | frightened | terrified",
    "Confusion": "confusion | confused",
    "Bleed": "bleed | bleeding",
    "Blind": "blind | blinded | blindness",
    "Slow": "slow | slowed",
    "Curse": "curse | cursed | hexed",
    "Rooted": "root | rooted | entangled | snared",
    "Marked": "mark | marked",
    "Weakened": "weakened | weaken",
    "Dazed": "daze | dazed",
}
STATUS_VERBS = {
    "stun": "stun | stuns | stunning",
    "shock": "shock | shocks | shocking",
    "burn": "burn | burns | burning | ignite | ignites | igniting",
    "poison": "poison | poisons | poisoning | envenoms",
    "dim": "dim | dims | dimming",
    "charm": "charm | charms | charming",
    "Silence": "silence | silences | silencing | mutes",
    "Taunted": "taunt | taunts | taunting | provoke | provokes | goads",
    "Disarmed": "disarm | disarms | disarming",
    "Frozen": "freeze | freezes | freezing",
    "Paralysis": "paralyze | paralyse | paralyzes | paralyses | paralyzing | paralysing",
    "Petrified": "petrify | petrifies | petrifying",
    "Haste": "hastes | hastens",
    "Fear": "frighten | frightens | terrify | terrifies",
    "Confusion": "confuse | confuses | confusing",
    "Bleed": "bleeds",
    "Blind": "blind | blinds | blinding",
    "Slow": "slow | slows | slowing",
    "Curse": "curse | curses | hex | hexes",
    "Rooted": "root | roots | entangle | entangles",
    "Marked": "mark | marks",
    "Weakened": "weaken | weakens | weakening",
    "Dazed": "daze | dazes",
}
DEGREES = {
    "light": "light | lightly | minor | mild | mildly | weak",
    "normal": "normal | moderate | moderately | medium | regular",
    "severe": "severe | severely | heavy | heavily | major | badly | strong",
}
DAMAGE_TYPES = {
    "physical": "physical | phys | slashing | bludgeoning | blunt",
    "magical": "magical | magic",
    "hybrid": "hybrid | mixed",
    "pure": "pure | true",
}
ACTIONS = {
    "all": "act [at all] | (take | use) [any] (action | actions) | do anything | move or act"
    "| act or move | acting | actions | (taking | using) [any] actions",
    "cast": "(cast | casting) [any] [spell | spells | magic] | [use | using] [any] (spells | magic)"
    "| spellcasting | spell casting",
    "attack": "attack | attacks | attacking | [use | using | make] (weapon | NORMAL) attacks"
    "| (use | using) [POSSESSIVE] (weapon | weapons)",
    "skill": "[use | using] [any] (skill | skills)",
    "item": "[use | using] [any] (item | items)",
    "equipment": "[use | using | change | changing] equipment",
    "guard": "guard | guarding",
    "defend": "defend | defending | block or (evade | dodge) | (evade | dodge) or block",
    "tension": "(build | building | gain | use) tension",
}
