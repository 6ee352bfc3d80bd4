"""The words that players use for the game's things. `rules/phrases/grammar.py` has the notation."""

from ...phrases.grammar import words_of

SOFT = words_of(
    "a an the its his her their there thier my your our 's of is are am be been being will shall "
    "really just "
    "basically also simply then "
    'instantly immediately automatically successfully magically temporarily : = " _ `'
)
"""These may stand anywhere in a phrase."""

TERMS = words_of(
    "power accuracy critical damage health charges cooldown enemies allies friend target "
    "poison poisons poisoned shield absorbs immune immunity resistance resistant beginning "
    "battle percent restores removes revives inflicts increases decreases reduces attacks "
    "physical magical ranged melee armor armour speed chance double turns rounds receives "
    "regenerates silence silences opponent opponents against recoil evasion"
)
"""A word that is one slip away from one of these is read as it, with a warning."""

GLUE = words_of(
    "and but with at for to by on in as that which who it this these so has have having get~ gain~ "
    "give~ grant~ deal~ does do cause~ make~ use~ each plus + both spell skill ability attack~ "
    "move passive active effect~ technique itself base total basic standard default notes "
    "description type x can may dot hot explode~ burst~ erupt~ like kinda lol rating value worth "
    "all"
)
"""These join phrases, and mean nothing when they are left over."""

RULE_WORDS = words_of(
    # The game's own terms.
    "hp health damage dmg power accuracy acc crit~ critical armor armour resist~ resistance "
    "dex wis spd cha tgt tgts mp mana charges cooldown cd turn turns round rounds action actions "
    "chance % "
    "heal heals healed cure cures revive~ resurrect~ summon summons immune immunity evasion "
    "dodge dodges buff~ debuff~ status statuses stack~ tension interrupt~ aura inflict~ drain "
    "drains "
    "stun~ poisons poisoned burns burned shocks charms charmed silences taunts reflect~ absorb~ "
    "regenerate~ dispel~ steals invisible invisibility stat stats level levels "
    # Words that limit or multiply what stands beside them.
    "if unless except only whenever until cannot cant per twice thrice double~ triple~ half halve~ "
    "random randomly instead ignore~ extra additional another "
    # What players invent and no key can say.
    "teleport~ knockback knock~ push~ fly pins pulls swaps copies mimics disarms traps roots "
    "slows blinds "
    "freezes paralyzes paralyses petrifies confuses frightens terrifies weakens curses bleed "
    "bleeds "
    "transforms polymorphs banishes immobilizes immobilises restrains entangles grapples trips "
    "dazes staggers cripples negates nullifies prevents cancels redirects pierces bypasses kills "
    "marks exposes shatters destroys breaks lowers raises reduces increases boosts restores "
    "removes "
    "squares tiles meters metres yards range radius adjacent prone airborne flying initiative"
)
"""One of these that no phrase has used is a warning, wherever it stands."""

PEOPLE = words_of(
    "target~ enemy enemies foe foes opponent opponents ally allies victim victims attacker party "
    "caster user them they everyone anyone"
)
"""After the numbers have begun, a sentence about one of these is taken for a rule."""

CONDITIONAL = words_of(
    "if unless except when whenever while during against vs versus after before until provided "
    "not no never dont doesnt without miss misses only per near inside outside underwater "
    "outdoors indoors"
)
"""What stands beside one of these is not simulated unless the whole condition is understood."""

PLACES = words_of("in on at under with without from for")
"""A clause that starts with one of these may be a condition too."""

SUPPORT_NAMES = words_of(
    "shield ward warding barrier aegis bulwark protect protection guard armor armour restore "
    "restoration renew renewal refresh recover recovery bless blessing boon haste quicken empower "
    "enhance fortify strengthen inspire rally buff purify cleanse revive resurrect resurrection "
    "sanctuary soothe rejuvenate rejuvenation revitalize invigorate sleep slow silence weaken "
    "summon teleport invisibility veil prayer stoneskin barkskin"
)
HEALING_NAMES = words_of("heal~ cure cura curaga mend~ regen aid")
ATTACK_NAMES = words_of(
    "bash slam strike throw toss charge breaker break blast bolt ray smash crush piercer drain"
)
"""A power alone does not say what an ability does. Its name may hint at it."""

STOCK_STATUSES = {
    "Sleep": {"group": "mental", "forbids": ["all"], "ends_on": ["hurt"]},
    "Silence": {"group": "mental", "forbids": ["cast"]},
    "Taunted": {"group": "mental", "must_target": "source"},
    "Disarmed": {"forbids": ["attack"]},
    "Frozen": {"forbids": ["all"]},
    "Paralysis": {"forbids": ["all"]},
    "Petrified": {"forbids": ["all"]},
    "Regen": {"group": "good"},
    "Haste": {"group": "good"},
    "Fear": {"group": "mental"},
    "Confusion": {"group": "mental"},
}
"""What a status of that name usually is. The player's own words replace any part of it."""
PLAIN_STATUSES = ("Silence", "Taunted", "Disarmed")
"""These mean one thing in every game, so taking the usual meaning is no guess."""

WORDS = {
    "HP": "hp | hps | health [points] | hit points | hitpoints | life [points] | vitality",
    "MAX": "max | maximum | full | total",
    "DAMAGE": "damage | dmg | dam | points damage | HP damage",
    "POWER": "[base | spell | attack | weapon] (power | pow | pwr | pw) [rating | level | value]"
    "| atk | potency | base DAMAGE",
    "ACCURACY": "(accuracy | acc | accurate | accy) [rating] | [chance] to (hit | land)"
    "| hit (chance | rate | %)"
    "| success (rate | chance) | chance (success | hitting | landing) | chance to (work | succeed)",
    "CRIT": "(crit | crits | crt | critical) [hit | strike] [rate | chance]"
    "| [chance] to (crit | critically hit) | chance (crit | critical) [hit]",
    "CHARGES": "[spell | magic] (charge | charges | chg | chgs | slot | slots) | mp | sp"
    "| mana [points] | spell (cap | points | reserve) | magic points",
    "TURNS": "[full | whole | more | consecutive] [their | own] (turn | turns | round | rounds"
    "| rd | rds | rnd | rnds | t)",
    "FIGHT": "battle | fight | combat | encounter | battles | fights | enc",
    "EACH": "each | every | per | '/'",
    "COOLDOWN": "cooldown | cool down | cd | recharge [time] | recast | reuse",
    "WINDUP": "windup | wind up | charge (up | time) | (cast | casting | charging | prep) time"
    "| channel [time] | delay | preparation | warm up | warmup",
    "PREPARE": "(charge~ | wind~ | power~) [up] | channel~ | prepare~ | cast~ | chant~ | aim~"
    "| focus~ | concentrate~ | gather~ [power | energy | strength] | build~ up | ready~"
    "| set~ up | cook~ | load~",
    "STRIKE": "attack | attacks | strike | strikes | hit | hits | blow | blows | swing | swings"
    "| shot | shots",
    "ATTACK": "hit~ | strike~ | struck | attack~ | target~ | affect~ | damage~ | blast~ | slash~"
    "| stab~ | shoot~ | fires | swing~ | pelt~ | sweep~ | smash~ | slam~ | cut~ | zap~ | jab~"
    "| punch~ | kick~ | bite~ | claw~ | lash~ | batter~ | pummel~ | engulf~ | bombard~ | cleave~"
    "| hurt~ | harm~ | smite~ | rake~ | hammer~ | peck~ | whip~ | thrust~ | lunge~"
    "| whack~ | smack~ | bonk~ | bash~ | slice~ | rain~ [down] on | wash~ over | lands on | reach~",
    "DEAL": "deal~ | dealt | do | does | doing | inflict~ | cause~ | (hit~ | strike~) for"
    "| dishes out",
    "TAKE": "take~ | suffer~ | receive~ | sustain~",
    "GAIN": "gain~ | get~ | receive~ | has | have | having | enjoy~ | earn~",
    "GIVE": "give~ | grant~ | bestow~ | provide~ | add~ | confer~ | lend~",
    "RAISE": "raise~ | increase~ | boost~ | improve~ | buff~ | enhance~ | bolster~ | strengthen~"
    "| ups | heighten~ | sharpen~ | harden~",
    "LOWER": "lower~ | reduce~ | decrease~ | drop~ | cut~ | weaken~ | debuff~ | sap~ | shred~"
    "| lessen~ | dull~ | slow~ | sunder~ | corrode~",
    "HEAL": "heal~ | restore~ | mend~ | patch~ up | replenish~ | cure~",
    "REGAIN": "regain~ | recover~ | regenerate~ | regen~ | (get~ | gain~ | heal~) back",
    "REMOVE": "remove~ | cure~ | cleanse~ | clear~ | purge~ | purify~ | end~ | lift~ | dispel~"
    "| strip~ [away] | (wash~ | wipe~ | take~) (away | off | out) | get~ rid | neutralize~"
    "| neutralise~ | erase~ | (shake~ | shrug~) off | cancel~ | wipe~ | treat~",
    "INFLICT": "inflict~ | cause~ | apply~ | induce~ | add~ | impose~ | afflict~ | proc~ | GIVE",
    "REVIVE": "revive~ | resurrect~ | raise~ | rez | rezzes | res | reanimate~",
    "CANNOT": "cannot | cant | can not | (unable | not able | not allowed) to | may not | wont"
    "| can no longer | doesnt | does not",
    "WHEN": "when | whenever | (each | every | any) time | if | upon | on | after | anytime",
    "WHILE": "[only] (if | when | while | whenever | whilst | (as | so) long as | provided)",
    "AGAINST": "against | vs | versus | v | to | on",
    "AND": "',' [and] | and | '/' | + | plus | as well as",
    "OR": "AND | [','] or",
    "DOWNED": "fallen | downed | dead | defeated | unconscious | knocked out | ko [d] | kod | koed"
    "| fainted | slain",
    "BUFFS": "buff | buffs | [stat] (boost | boosts) | enchantments | bonuses"
    "| (positive | beneficial | good | helpful) [status] (effect | effects | statuses)",
    "SHIELD": "shield | barrier | ward | bubble | overshield | absorb shield | shell",
    "ABSORB": "absorb~ | block~ | soak~ [up] | stop~ | negate~ | prevent~ | eat~ | take~",
    "DEFENCES": "armor | armour | defense | defence | defenses | defences | def | resistances"
    "| magic (resist | resistance) | mr",
    "IGNORE": "ignore~ | bypass~ | pierce~ | penetrate~ | (go~ | cut~) [straight | right] through"
    "| regardless | past | (not reduced | unaffected) by",
    "FOE": "enemy | foe | opponent | monster | hostile | adversary | baddie | bad guy",
    "FOES": "enemies | enemys | foes | opponents | monsters | hostiles | adversaries | baddies",
    "ALLY": "ally | friend | teammate | companion | comrade | buddy"
    "| (party | team) (member | mate)"
    "| (friendly | allied) (target | unit | character | creature)",
    "ALLIES": "allies | allys | friends | teammates | companions | comrades"
    "| (party | team) members",
    "ONE": "one | 1 | single | any [one] | chosen | target | that | selected | one single",
}

WHO = {
    "self": "me | i | im | you | youre | he | she | self | myself | himself | herself | itself"
    "| yourself"
    "| themselves | themself | oneself | user | caster | wielder | wearer | owner | holder | bearer"
    "| own | this character",
    "random foe": "[one | 1] random (FOE | target) | FOE at random",
    "random ally": "[one | 1] random ALLY | ALLY at random",
    "others": "(all | every | each) other (ALLIES | ALLY) | other ALLIES | rest (party | team)",
    "party": "(whole | entire | full) (party | team | group | side) | party [wide] | team"
    "| (he | she | i | me | you | self | himself | herself | myself | user"
    "| caster) and [all] ALLIES"
    "| (everyone | everybody) (in | on) (party | team | side) | all (party | team)"
    "| all ALLIES [','] including (self | himself | herself | myself | me | user | caster)",
    "allies": "(all | every | each) [living | standing | single] (ALLIES | ALLY | friendlies)",
    "foes": "(all | every | each) [living | standing | single] (FOES | FOE | targets | bad guys)"
    "[on (field | battlefield) | at once | in sight | present]"
    "| [whole | entire] (enemy | opposing | other) (team | party | side | group | line)"
    "| (everyone | everybody) on (enemy | opposing | other) (team | side)",
    "some allies": "ALLIES",
    "some foes": "FOES",
    "fallen": "[ONE] DOWNED (ALLY | character | target) | [ONE] ALLY (who | that) [has] DOWNED",
    "ally": "[ONE | another | wounded | injured] ALLY [or (self | himself | herself | myself | me)]"
    "| (self | himself | herself | myself | me | yourself | user | caster) or [ONE] ALLY",
    "foe": "[ONE] FOE [target]",
    "attacker": "attacker | attackers | assailant | killer"
    "| whoever (hit | struck | did) [it | him]",
    "source": "source | whoever (gave | inflicted | cast) it",
    "target": "[one | 1 | single | same | that | each] (target | tgt) | targets | victim | victims"
    "| recipient | subject | someone | somebody | one (person | creature | guy | dude)",
    "it": "it | they | theyre | [each | all] them | him | her",
}

ATTRIBUTES = {
    "body": "body | bod | strength | str",
    "mind": "mind | mnd",
    "dex": "dex | dexterity",
    "wis": "wis | wisdom",
    "spd": "spd | speed",
    "cha": "cha | charisma | chr",
    "magic_resist": "(magic | magical | mag | m | spell) (resist | resistance | res | def | defense"
    "| defence) | mr | mres | mdef",
    "armor": "armor | armour | [physical] (def | defense | defence) | arm",
    "power": "POWER | attack",
    "accuracy": "ACCURACY | hit | aim",
    "crit": "CRIT",
    "evasion": "(evasion | evade | dodge | eva | avoid | evasiveness) [chance | rate]"
    "| [chance] to (dodge | evade | avoid) [[any | all | every | incoming | enemy] STRIKE]",
    "actions": "action | actions",
}

STATUSES = {
    "stun": "stun | stunned",
    "shock": "shock | shocked",
    "burn": "burn | burned | burnt | burning | on fire | ablaze | alight | aflame",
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
    "Fear": "fear | feared | frightened | terrified",
    "Confusion": "confusion | confused",
    "Bleed": "bleed | bleeding",
    "Blind": "blind | blinded | blindness",
    "Slow": "slow | slowed",
    "Curse": "curse | cursed",
    "Rooted": "root | rooted | entangled | snared",
    "Marked": "mark | marked",
    "Weakened": "weakened",
    "Vulnerable": "exposed",
}
STATUS_VERBS = {
    "stun": "stun | stuns | stunning",
    "shock": "shock | shocks | shocking",
    "burn": "burn | burns | burning | ignite | ignites | igniting",
    "poison": "poison | poisons | poisoning | envenom~",
    "dim": "dim | dims | dimming",
    "charm": "charm | charms | charming",
    "Sleep": "sleeps",
    "Silence": "silence | silences | silencing | mutes",
    "Taunted": "taunt | taunts | taunting | provoke | provokes | goads",
    "Disarmed": "disarm | disarms | disarming",
    "Frozen": "freeze | freezes | freezing",
    "Paralysis": "paralyze | paralyse | paralyzes | paralyses | paralyzing | paralysing",
    "Petrified": "petrify | petrifies",
    "Haste": "hastes | hastens",
    "Fear": "frightens | terrifies",
    "Confusion": "confuse | confuses",
    "Bleed": "bleed | bleeds",
    "Blind": "blind | blinds",
    "Slow": "slow | slows",
    "Curse": "curses | hexes",
    "Rooted": "roots | entangles | snares",
    "Marked": "marks",
    "Weakened": "weakens",
}
DEGREES = {
    "light": "light | lightly | minor | mild | mildly | weak",
    "normal": "normal | moderate | moderately | medium | regular",
    "severe": "severe | severely | heavy | heavily | major | badly | strong",
}
DAMAGE_TYPES = {
    "physical": "physical | phys",
    "magical": "magical | magic",
    "hybrid": "hybrid | mixed",
    "pure": "pure | true",
}
ELEMENTS = [
    "fire",
    "water",
    "earth",
    "air",
    "wind",
    "storm",
    "lightning",
    "thunder",
    "electric",
    "ice",
    "frost",
    "cold",
    "forest",
    "nature",
    "light",
    "dark",
    "darkness",
    "shadow",
    "holy",
    "unholy",
    "radiant",
    "necrotic",
    "grave",
    "acid",
    "arcane",
    "psychic",
    "void",
    "sonic",
    "blood",
    "metal",
    "stone",
    "sand",
    "divine",
    "death",
]
TAGS = [
    "undead",
    "demon",
    "dragon",
    "beast",
    "giant",
    "construct",
    "goblin",
    "orc",
    "spirit",
    "ghost",
    "plant",
    "insect",
    "elemental",
    "human",
    "humanoid",
    "animal",
    "fiend",
    "golem",
    "vampire",
    "slime",
    "fey",
    "boss",
    "troll",
    "zombie",
    "skeleton",
    "machine",
]
ACTIONS = {
    "all": "act [at all] | (take | use) [any] (action | actions | turn | turns) | do anything"
    "| move or act | act or move | acting | actions | (taking | using) [any] actions",
    "cast": "(cast | casting) [any] [spell | spells | magic] | [use | using] [any] (spells | magic)"
    "| spellcasting | spell casting",
    "attack": "attack | attacks | attacking | [use | using | make] (weapon | basic"
    "| normal) attacks"
    "| (use | using) (weapon | weapons)",
    "skill": "[use | using] [any] (skill | skills)",
    "item": "[use | using] [any] (item | items)",
    "equipment": "[use | using | change | changing] equipment",
    "guard": "guard | guarding",
    "defend": "defend | defending | block or (evade | dodge) | (evade | dodge) or block",
    "tension": "(build | building | gain | use) tension",
}
