# The words that players use for the game's things. Lists are parted by spaces, and `heal~` stands
# for all forms of that word. Patterns have the notation of rules/phrases/grammar.py.

# These may stand anywhere in a phrase, and change nothing.
soft: >-
  a an the its 's of is are am be been being will shall really just basically also simply then
  instantly immediately automatically successfully magically quickly : = " _ ` lol ' ’ completely
  entirely directly temporarily simultaneously now okay ok wildly both obviously currently actually
  therefore literally lmao haha obv obvs obvi ofc tbh btw imo yeah very pretty totally essentially
  effectively naturally gently swiftly violently brutally suddenly promptly rapidly innately
  inherently ideally honestly straight whopping measly hefty solid tidy unlucky hapless unfortunate
  nearby though please pls plz points point pts own amount upfront direct initial immediate
  score rating still already
# These part one clause from the next, as a comma does.
joiners: >-
  and but so yet
# What follows one of these explains a rule, and changes none.
reasons: >-
  because since
# Each word, and its other spellings.
spellings:
  and: n nd
  you: u ya youll
  your: ur yr thy
  they: theyll
  them: em
  it: itll
  until: till til untill
  whenever: everytime whenevr
  though: tho
  through: thru
  because: cuz cos coz bc
  with: wit wth
  separately: seperately independently individually
  doesnt: dosent doesn
  chance: chanse
  is: iz
  less: fewer
  but: downside drawback however although
  poisoned: poisend posioned poisened
  instead: insted
  damage: damages dmgs dmge
  enemies: mobs
  enemy: mob
# A word that is one slip of the keyboard away from one of these is read as it.
terms: >-
  power accuracy critical damage health charges cooldown enemy enemies allies friend target poison
  poisons poisoned shield absorbs immune immunity resistance resistant beginning battle percent
  restores removes revives inflicts increases decreases reduces attack attacks physical magical
  ranged melee armor armour speed chance double turns rounds receives regenerates silence silences
  opponent opponents against recoil evasion weapon defense defence lightning paralyze paralyzes
  paralyzed stunned stuns heals deals their whenever fire everything myself until recovers maximum
  additional invisible combat lowers raises costs twice tension illusion interrupt receive normal
  severe encounter permanently
# These are as near to one of those, but are words of their own.
no_slips: >-
  changes charger~ coasts cots heath impunity invisibly poisoner powder prisons raged receiver~
  recovery relives remover restorer~ seed shied shunned silencer~ sped stunted stunts suns wherever
elements: >-
  fire water earth air wind storm lightning thunder electric ice frost cold forest nature light
  dark darkness shadow holy unholy radiant necrotic grave acid arcane psychic void sonic blood
  metal stone sand divine death
# The words by which a bolt or a blast plainly has an element.
plain_elements:
  fire: fire flame flames flaming fiery fireball inferno firebolt
  ice: ice icy icicle icicles
  frost: frost
  lightning: lightning electricity electric
  thunder: thunder
  water: water
  wind: wind
  holy: holy
  shadow: shadow
  acid: acid
  earth: earth
  dark: dark darkness
  necrotic: necrotic
  radiant: radiant
tags: >-
  undead demon dragon beast giant construct goblin orc spirit ghost plant insect elemental human
  humanoid animal fiend golem vampire slime fey boss troll zombie skeleton machine flying werewolf
  werecreature lycanthrope lich wraith devil angel fae monstrosity aberration ooze bird reptile
  wolf spider bug mechanical robot aquatic ghoul mummy
# In a passive, these speak of its owner. So does a word that ends in folk, kin or born.
peoples: >-
  elf elves dwarf dwarves dwarfs halfling halflings gnome gnomes human humans orc orcs goblin
  goblins troll trolls gnoll gnolls kobold kobolds tiefling tieflings ogre ogres oni minotaur
  minotaurs centaur centaurs fairy fairies faeries pixie pixies dryad dryads vampire vampires
  dhampir dhampirs werewolf werewolves gargoyle gargoyles golem golems myconid myconids harpy
  harpies naga nagas kitsune salamander salamanders satyr satyrs catgirl catgirls hobbit hobbits
  drow warforged automaton automatons slime slimes sylph sylphs imp imps aasimar
# These mean one thing in every game. The player's own words replace any part of it.
usual_statuses:
  Sleep: {group: mental, forbids: [all], ends_on: [hurt]}
  Silence: {group: mental, forbids: [cast]}
  Taunted: {group: mental, must_target: source}
  Disarmed: {forbids: [attack]}
  Frozen: {forbids: [all]}
  Paralysis: {forbids: [all]}
  Petrified: {forbids: [all]}
  Stunned: {forbids: [all]}
good_statuses: Regen Haste Berserk
# Other games' stats. Which of Tension's stands for one is the game master's to say.
other_stats: STR CON INT AGI
# What an entry's name or its description shows it to be.
names:
  used up: >-
    potion~ bomb~ scroll~ elixir~ flask~ tonic~ vial~ grenade~ salve~ herb~ bandage~ draught~ brew~
    antidote~ ration~ pellet~ powder jar phial firecracker~ caltrops dynamite explode~ throw pill~
    antitoxin antivenom incense serum
  swallowed: >-
    potion~ elixir~ tonic~ draught~ brew~ ration~ ale stout beer wine whiskey whisky rum mead booze
    grog coffee tea pie stew soup jerky bread cake biscuit~ cookie~ sandwich apple candy mushroom
    drink~ swig~ gulp~ chug~ quaff~ sip~ swallow~ eat~ chew~ munch~ hatch
  handed over: >-
    potion~ elixir~ tonic~ draught~
  weapons: >-
    sword~ blade~ bow~ axe~ spear~ dagger~ mace~ hammer~ staff staves knife knives archery fist~
    claw~ spell~
  shot: >-
    bow longbow shortbow crossbow arbalest sling slingshot pistol rifle musket revolver gun blowgun
    flintlock javelin throwing shoots blunderbuss arquebus cannon blowpipe boomerang chakram
  unarmed: >-
    punch~ kick~ headbutt~ unarmed barehanded bite~ fist~ tail horns fangs teeth rock wolf hound
    dog pet
  imbued: >-
    flaming fiery flames icy electric electricity
  harmless: >-
    charm kiss dirt sand dust
  support: >-
    shield ward warding barrier aegis bulwark protect protection guard armor armour restore
    restoration renew renewal refresh recover recovery bless blessing boon haste quicken empower
    enhance fortify strengthen inspire rally buff purify cleanse revive resurrect resurrection
    sanctuary soothe rejuvenate sleep slow silence weaken summon teleport invisibility veil prayer
  healing: >-
    heal~ cure cura curaga mend~ regen aid
  attack: >-
    bash slam strike throw toss charge breaker blast bolt ray smash drain

# Ways of saying one thing.
words:
  USABLE: >-
    [can] only [usable | use~ | cast | castable | works | available] [it | this]
    | (usable | works | available | can (use~ | cast) [it | this]) [only] | requires | requirement
    | condition
  COINS: gold [pieces] | gp | g | coins
  SORT: >-
    attack (spell | magic | skill) | offensive | offense | damage | support | supportive
    | defensive | active | buff | debuff | utility | control | spell | skill | aura | hot | dot
    | burst | self buff | action | cantrip | black magic | white magic | ability | nuke
    | physical skill | technique | tech | art | martial | special | ultimate | limit break | white
    | black
  APIECE: >-
    each | ea | apiece | EACH (hit | strike | attack | blow | shot | target | FOE | arrow | THING)
    | a (hit | pop | piece)
  SAVE: save | saving throw | check | feat
  SAVED: >-
    (on | with | if) [<:who>] (success | successful [SAVE | one] | SAVE | succeeds | succeed |
    saves | passed | pass)
  CAN_USE: >-
    [OWNER] [only] (usable | can [only] (use~ | cast | do | trigger | happen | activate) [it |
    this] | works | triggers | limit | limited to | use | once used)
  CHECK: >-
    (make~ | pass~ | roll~ | succeed~ [on] | get~ | attempt~)
  START: start | beginning | begining | top | outset
  ME: >-
    me | him | her | you | it | them | user | wearer | wielder | holder | owner | named | wielder
    | caster | bearer | kinsfolk
  ANYONE: >-
    anyone | anybody | anything | whoever | someone | somebody | something | those
    | [any | every] (FOE | FOES | attacker | attackers | creature | creatures) | any one
  SOMEONE: FOE | FOES | target | someone | something | creature | anything
  FALL: >-
    (fall~ | go~ down | die~ | dying | faint~ | [get~] (DOWNED | killed | destroyed) | (drop~ |
    fall~ | reduced | brought) to (0 | zero) [HP] | (hit~ | reach~) (0 | zero) HP | death | defeat)
    [in FIGHT | this FIGHT]
  OWNER: >-
    MY | i | im | youre | wearer | wielder | caster | holder | he | she | you | it | its | they
    | their | user | owner | named | kinsfolk | bearer
  FATAL: fatal | lethal | killing | deadly | mortal
  WOULD_FELL: >-
    would [otherwise] (kill~ ME | knock ME out | (reduce | drop | bring) ME to (0 | zero) [HP])
  HOLDER: it | they | theyre | target | FOE | ALLY | OWNER
  EXACTLY: exactly | flat | fixed | exact | guaranteed
  AVOID: >-
    dodge~ | evade~ | negate~ | parry~ | avoid~ | block~ | deflect~ | cancel~ | sidestep~
    | nullify~
  EQUAL: equal to | worth | for | by
  VAGUE: >-
    heavy | light | minor | moderate | massive | big | huge | some | good | great | high
    | (low | mid | high | top) tier | decent | medium | small | little | bit | large | modest | lot
    | tiny | weak | strong | serious | severe
  ALIVE: >-
    back | [back] (to (life | POSSESSIVE feet) | up | from (dead | ashes) | into FIGHT)
    | back to consciousness | [back] in FIGHT | [back] from (0 | zero) HP | to FIGHT
  MY: >-
    (my | your | his | her | our) [own] | named ''s'
  POSSESSIVE: MY | their | there
  HP: >-
    hp | hps | health [points] | hit points | hit point | hitpoints | life [points] | life force
    | vitality points | hearts
  MAX: max | maximum | full | total
  DAMAGE: >-
    [points | HP] (damage | dmg | dam)
  POWER: >-
    [base | spell | attack] (power | pow | pwr | pw | bp) [rating | level | value] | atk | potency
    | base [DAMAGE | potency] | base (spell | magic) [DAMAGE] | (power | pow) base
  ACCURACY: >-
    (accuracy | acc | accurate | accy) [rating] | [chance] to (hit | land) | hit (chance | rate)
    | success [rate | chance] | chance (success | hitting | landing) | chance to (work | succeed)
    | base (accuracy | acc | hit [chance]) | hitrate | precision | chance it (hits | lands | works)
    | land rate
  CRIT: >-
    (crit | crits | crt | critical) [hit | strike] [rate | chance]
    | [chance] to (crit | critically hit) | chance [for] (crit | critical) [hit] | crit %
  CHARGES: >-
    [spell | magic] (charge | charges | chg | chgs | slot | slots) | mp | sp | mana [points]
    | spell (cap | points | reserve) | magic points | sc | ch
  TURNS: >-
    [full | whole | consecutive] [POSSESSIVE | own] (turn | turns | round | rounds | rd | rds | rnd
    | rnds | t | trn | trns)
    | (turn | round) s
  FIGHT: >-
    battle | fight | combat | encounter | battles | fights | enc | duel | skirmish | scene | scrap
  REST: day | [long | short | short or long] rest
  EACH: each | every | per | '/'
  COOLDOWN: cooldown | cool down | cd | recharge [time] | recast | reuse
  WINDUP: >-
    windup | wind up | charge (up | time) | (cast | casting | charging | prep) time
    | channel [time] | preparation | warm up | warmup
  PREPARE: >-
    (charge~ | wind~ | power~) [it] [up] | channel~ | prepare~ | cast~ | chant~ | aim~ | focus~
    | concentrate~ | gather~ [power | energy | strength] | build~ up | ready~ | set~ up
  STRIKE: >-
    attack | attacks | strike | strikes | hit | hits | blow | blows | swing | swings | shot | shots
  BLOW: >-
    STRIKE | slash | slashes | stab | stabs | cut | cuts | thrust | thrusts | chop | cleave | sweep
    | lunge | swipe | swipes | arrow | arrows | slice | slices | slam | smash | bash | jab | swipes
    | stroke | strokes
  WEAPON: >-
    [equipped | current | main | main hand] (weapon | weapons | wpn | wep) | sword | swords | blade
    | blades | axe | greataxe | greatsword | longsword | bow | crossbow | dagger | daggers | knife
    | spear | hammer | warhammer | mace | rapier | katana | scythe | halberd | club | lance
    | falchion | saber | sabre | scimitar | shortsword | maul | glaive | flail | claymore | longbow
    | shortbow | battleaxe
  ARMS: weapon | wpn | wep | weap | WEAPON
  NORMAL: normal | basic | regular | standard | ordinary | usual | full | base | auto
  SWING: >-
    attack~ | strike~ | slash~ | stab~ | shoot~ | swing~ | cut~ | cleave~ | thrust~ | lunge~
    | slice~ | chop~ | hack~ | sweep~ | swipe~ | fires | shank~
  BATTER: >-
    damage~ | blast~ | pelt~ | smash~ | slam~ | zap~ | jab~ | punch~ | kick~ | bite~ | claw~
    | lash~ | batter~ | pummel~ | engulf~ | bombard~ | hurt~ | smite~ | rake~ | hammer~ | whip~
    | whack~ | smack~ | bonk~ | bash~ | sear~ | scorch~ | crush~ | impale~ | gore~ | maul~
    | tackle~ | ram~ | headbutt~ | fry~ | roast~ | rain~ [down] on | nuke~ | skewer~ | shred~
    | rend~ | pound~ | club~ | clobber~ | wallop~ | slap~ | stomp~ | trample~ | incinerate~
    | electrocute~ | drown~ | ravage~
  DELIVER: >-
    hurl~ | throw~ | fire~ [off] | shoot~ | launch~ | conjure~ [up] | unleash~ | lob~
    | call~ (down | forth | up) | call~ | send~ [out | forth] | breathe~ [out] | spit~ | release~
    | fling~ | loose~ | let~ (out | loose | fly) | summon~ | create~ | toss~ | cast~ | emit~
    | bring~ down | rain~ [down] | drop~ | exhale~ | spew~ | chuck~ | deliver~ | perform~ | sing~
    | blow~ | whip~ | flick~ | channel~
  THING: >-
    bolt~ | ball~ | blast~ | beam~ | ray~ | wave~ | burst~ | explosion | orb~ | dart~ | shard~
    | spike~ | lance~ | spear~ | gout | jet | cone | cloud | storm | rain | hail | gust | volley
    | barrage | flurry | fireball | firebolt | meteor~ | missile~ | icicle~ | spark~ | flame~
    | pillar | column | torrent | stream | shockwave | pulse | nova | flash | inferno | rock~
    | boulder~ | knife | knives | dagger~ | bomb | needle~ | breath | roar | shout | cry | scream
    | howl | song | hymn | prayer | mist | glow | punch~ | kick~ | bite~ | slam | tackle | smash
    | bash | jab~ | uppercut | headbutt | curse | flask | blizzard | whirlwind | sphere | spray
    | arc | strike | wall | ring | swarm | shower | lash | whip | tendril~ | spore~ | thorn~
    | wisp~ | mote~ | gale | wind | tornado | quake | tremor | geyser | comet~ | star~ | chunk
    | slab | fist | hammer | blade~ | arrow~
  ADJECTIVE: >-
    big | huge | massive | giant | great | small | little | tiny | quick | swift | fast | rapid
    | heavy | mighty | powerful | strong | wide | sweeping | spinning | overhead | brutal | savage
    | vicious | devastating | crushing | precise | wild | reckless | sharp | jagged | searing
    | crackling | blazing | roaring | raging | glowing | bright | pure | simple | gentle | warm
    | soothing | low | careful | aimed | well aimed | furious | deadly | nasty | burning | freezing
    | stunning | blinding | poisoned | poison | toxic | venomous | healing | two handed | energy
    | force | golden | silver | red | blue | green | black | white | hot | spell | free | arcane
    | divine | light | magic | magical | single | concentrated | raw
  FLY: fly~ | streak~ | race~ | shoot~ | crash~ | erupt~ | burst~ | leap~ | fall~ | wash~
  DEAL: deal~ | dealt | do | does | doing | inflict~ | cause~ | dish~ out | deliver~
  TAKE: take~ | suffer~ | receive~ | sustain~ | incur~ | eat~
  GAIN: >-
    gain~ | get~ | receive~ | has | have | having | enjoy~ | earn~ | born with | acquire~ | obtain~
    | benefit~ from | pick~ up
  GIVE: >-
    give~ | grant~ | bestow~ | provide~ | add~ | confer~ | lend~ | bless~ with | offer~ | award~
    | impart~
  RAISE: >-
    raise~ | increase~ | boost~ | improve~ | buff~ | enhance~ | bolster~ | strengthen~ | ups
    | heighten~ | sharpen~ | harden~ | amplify~ | augment~ | elevate~ | fortify~ | reinforce~
    | pump~ [up] | bump~ [up] | toughen~ | quicken~ | empower~
  LOWER: >-
    lower~ | reduce~ | decrease~ | drop~ | cut~ | weaken~ | debuff~ | sap~ | shred~ | lessen~
    | dull~ | slow~ | sunder~ | corrode~ | break~ | strip~ | diminish~ | drain~ | erode~ | melt~
    | impair~ | cripple~ | hamper~ | penalize~ | dissolve~ | wither~ | shatter~ | crack~ | rust~
    | chill~
  WORN: >-
    weapon | WEAPON | shield | armor | armour | ring | amulet | cloak | helm | hat | boots | gloves
    | item
  HEAL: >-
    heal~ [up] | patch~ | fix~ | restore~ | mend~ | patch~ up | replenish~ | cure~ | repair~
    | rejuvenate~ | soothe~ | refill~
  REGAIN: regain~ | recover~ | regenerate~ | regen~ | regrow~ | (get~ | gain~ | heal~) back
  REMOVE: >-
    remove~ | cure~ | cleanse~ | clear~ | purge~ | purify~ | end~ | lift~ | dispel~ | strip~ [away]
    | (wash~ | wipe~ | take~) (away | off | out) | get~ rid | neutralize~ | neutralise~ | erase~
    | (shake~ | shrug~) off | cancel~ | wipe~ | stop~ | treat~ | heal~ | counteract~ | nullify~
    | (draw~ | flush~) out | put~ out | extinguish~ | douse~ | dissolve~ | banish~ | break~
    | clear~ up
  INFLICT: inflict~ | cause~ | apply~ | induce~ | impose~ | afflict~ | proc~ | GIVE
  REVIVE: revive~ | resurrect~ | raise~ | rez | rezzes | res
  CANNOT: >-
    (cannot | cant | can not) [to] | (unable | not able | not allowed) to | may not | wont | can no longer
    | (isnt | not) able to | (loses | lose) ability to
    | (barred | prevented | forbidden | blocked) from
  WHEN: >-
    when | whenever | (each | every | any) time | if | upon | on | after | anytime | should
    | as soon as | moment
  WHILE: if | when | while | whenever | whilst | (as | so) long as | provided | in case
  AGAINST: against | vs | versus | v
  AND: >-
    ',' [and] | and | '/' | + | plus | as well as
  LAST_AND: >-
    [','] and | '/' | + | plus | as well as
  OR: AND | [','] or
  DOWNED: >-
    fallen | downed | dead | defeated | unconscious | knocked out | ko [d] | kod | koed | fainted
    | slain
  BUFFS: >-
    buffs | [stat] boosts | enchantments
    | (positive | beneficial | good | helpful) [status] (effects | statuses)
    | (buff | boost) effects | magical (effects | buffs) | stat buffs
    | every (positive | beneficial) [status] effect
  SHIELD: >-
    [ADJECTIVE | protective | shimmering | <:element>] (shield | barrier | ward | bubble |
    overshield | shell | force field) [of <:element>]
  ABSORB: absorb~ | block~ | soak~ [up] | stop~ | negate~ | prevent~ | eat~
  DEFENCES: >-
    armor | armour | defense | defence | defenses | defences | def
    | magic (resist | resistance | defense | defence) | mr | resistances | m res | mdef | mres
    | protection
  IGNORE: >-
    ignore~ | bypass~ | pierce~ | penetrate~ | (go~ | cut~) [straight | right] through | regardless
    | (not reduced | unaffected) by | skip~ | slip~ (past | through) | punch~ through
    | pass~ through
  FOE: >-
    enemy | foe | opponent | monster | hostile | adversary | baddie | [bad] guy | dude
    | (hostile | enemy) (creature | target | unit) | opposing (creature | unit) | bastard | sucker
    | sod | bloke | ruffian | blighter | meanie
  FOES: >-
    enemies | enemys | foes | opponents | monsters | hostiles | adversaries | baddies | bad guys
    | (hostile | enemy) (creatures | targets | units)
  ALLY: >-
    ally | friend | teammate | companion | comrade | buddy | (party | team) (member | mate)
    | (friendly | allied | willing) (target | unit | character | creature) | party mate | friendly
    | mate | pal | crewmate | shipmate | classmate | colleague
  ALLIES: >-
    allies | allys | friends | teammates | companions | comrades | friendlies
    | (party | team) members | crewmates | shipmates | classmates
  ONE: >-
    one | 1 | single | any [one] | chosen | target | targeted | that | selected | same | one single
    | specific | lone
  CHOSEN: >-
    [that] (you | i | he | she) (can see | choose~ | touch~ | pick~) | POSSESSIVE (choice | choosing)
    | of choice | (in | within) [melee] (range | sight | reach) | (that | who) [can] (hear~ | see~) ME
    | [that] (you | i | he | she) (target~ | point~ at | name~ | select~ | hit~)
  ALL: all | every | each
  MYSELF: >-
    self | myself | himself | herself | itself | yourself | themselves | themself | me | user
    | caster | you
  PERCENT: >-
    % | percent | pct | per cent
  X: x | times
  MORE: more | extra | bonus | additional | increased | further | added
  SOURCES: STRIKE | DAMAGE | sources | weapons | spells | magic | element
  AILMENTS: >-
    [status] (effects | ailments | conditions) | statuses | status | ailments | afflictions
    | conditions | status problems
  DEALT: >-
    (the | of | that) [total] DAMAGE
    | [total | all | any | whatever] DAMAGE [that] [OWNER | this] (dealt | done | deals | deal |
    does | do | inflicted | caused | inflicts | taken | received | took | takes | take)
    | (what | amount | whatever) [OWNER] (dealt | deals | deal) | whatever (goes | gets) through
    | (what | amount | whatever) [OWNER] (lose~ | lost | did)
  HEDGE: >-
    [so] i (was thinking | think | figure | guess | want [this | it] to | would (like | say))
    | id (like [(this | it | her | him) to] | make it | limit it to | say) | so idea | stats would
    | (can | could) i (have | get) [flat] | im fine with | to balance (it | that | this) [out]
  ARMED: >-
    (with | using) [POSSESSIVE] WEAPON
  SPREAD: >-
    (chain~ | arc~ | jump~ | bounce~ | spread~ | leap~) (to | between | across)
  TARGETS: >-
    [different | separate] (FOES | targets | tgts | creatures)
  SPEND: >-
    cost~ | use~ [up] | take~ | spend~ | consume~ | require~ | need~ | expend~ | burn~ | eat~ [up]
  HELD: >-
    [OWNER] (held | spent | consumed | have | has | had | hold | holds | built [up] | dumped | used)
  NOT_YET: hasnt | havent | (has | have) not [yet] | hasnt yet | has yet to
  ROLLED: on | with | if [OWNER] (get~ | roll~ | take~ | throw~) | needs | need
  USUAL: >-
    (as | like) [per] (usual | normal | always) | [as] per [usual | normal] rules | as normal rules
  RELOADING: >-
    [(after | between) [ALL] (shot | shots | firing | use)] [i] [must | (has | have) to] (SPEND
    [one | 1 | whole | full] (action | turn) [to] reload~ | reload~ SPEND [one | 1 | whole | full]
    (action | turn))
    [(after | between) [ALL] (shot | shots | firing | use)]
  FILL: to | for | by | on | in | all | any | with | as | that | up | as much
  AT_ME: >-
    (hurt~ | harm~ | hit~ | damage~ | affect~ | wound~ | burn~ | bite~) ME
    | [DEAL] (to | against | on) ME | TAKE | taken | incoming | received | inflicted on ME
  UP: RAISE | up | higher | better | MORE | + | plus | boost | buff | GAIN | GIVE | rise~
  DOWN: LOWER | down | off | less | lower | worse | '-' | minus | penalty | lose~ | fall~ | away
  PUSH: knock~ | take~ | shave~ | chip~ | tear~ | rip~ | go~ | get~ | has | have | suffer~ | give~
  RAISED: >-
    wake~ | rouse~ | bring~ | get~ | stand~ | pick~ | lift~ | restore~ | return~ | put~ | REVIVE

# For each rule, the pattern of each of its values.
meanings:
  period:
    fight: FIGHT
    rest: REST
  short_period:
    round: round
    turn: turn
  ordinal:
    2: second
    3: third
    4: fourth | quarter
    5: fifth
    10: tenth
  ordinals:
    3: thirds
    4: quarters | fourths
    5: fifths
  roll:
    best: advantage
    worst: disadvantage
  ending:
    hurt: >-
      [HOLDER] [get~] (hurt | damaged | harmed | TAKE [any] DAMAGE) | [any] DAMAGE
      | something (hurts | damages) <:who>
    struck: >-
      [HOLDER] (struck | attacked | (is | get~) hit) | [im | youre] hit
    hit: it lands hit
    reflect: it reflects one
  who:
    self: >-
      MYSELF | i | im | ive | hes | shes | youre | he | she | wielder | wearer | owner | holder
      | bearer | this character | drinker | eater
      | whoever (drinks | eats | uses | wears | holds | wields) (it | this | one)
    random foe: >-
      [one | 1] random (FOE | FOES | target | targets) | [one | 1] randomly chosen (FOE | FOES) | [one | 1] FOE at random
    random ally: >-
      [one | 1] random ALLY | [one | 1] ALLY at random
    others: >-
      (everyone | everybody) else (in | on) [MY] (party | team) | [ALL] [MY] other (ALLIES | ALLY)
      | rest [MY] (party | team)
    another ally: >-
      another ALLY | [one | 1] other ALLY | [ONE] ALLY (other than | besides | except) MYSELF
      | [ONE] ALLY '(' not MYSELF ')' | someone else
    weakest ally: >-
      [whichever] ALLY [who] (with | has) (lowest | least) [current] HP | lowest HP ALLY
      | most (injured | wounded | hurt) ALLY
    weakest foe: >-
      [whichever] FOE [who] (with | has) (lowest | least) [current] HP | lowest HP FOE
    another foe: >-
      (another | second | one other | one more) [random | different] (FOE | target | one) | second $
    other foes: >-
      ALL other (FOES | FOE) | all others | other FOES | rest FOES
    us: >-
      (MYSELF | he | she | i) and [all] [MY] ALLIES | all [MY] ALLIES and MYSELF
      | [all] [MY] ALLIES [','] (including MYSELF | MYSELF included) | all us
      | all [MY] ALLIES '(' (including MYSELF | MYSELF included | and MYSELF) ')'
      | [whole | entire] party ',' MYSELF included [',']
      | [(everyone | everybody) (in | on)] MY [whole | entire] (party | team | group | side)
      | [whole | entire] (party | team) '(' (including MYSELF | MYSELF included) ')'
      | MYSELF + [all] ALLIES
    party: >-
      everyone | everybody | [whole | entire | full | all] (party | team) [wide]
      | (whole | entire | all) (group | crew | squad)
      | (everyone | everybody | ALL member) [in | on] (party | team)
    allies: >-
      (ALL [MY] [living | standing] ALLIES | (each | every) [living | standing | single] ALLY)
      [CHOSEN]
      | [MY] ALLIES
    foes: >-
      (ALL [MY] [living | standing] FOES | (each | every) [living | standing | single] FOE | all
      FOE $) [(on | in) (field | battlefield | FIGHT) | at once | present | CHOSEN]
      | [MY] FOES | [whole | entire] (enemy | opposing | other) (team | party | side | group)
      | (everyone | everybody) on (enemy | opposing | other) (team | side)
      | (whole | entire) enemy (line | force | formation) | ALL (one | last) FOES
    area: all (targets | $)
    fallen: >-
      [ONE] DOWNED (ALLY | character | target | creature) | [ONE] ALLY (who | that) [has] DOWNED
    ally: >-
      [ONE | wounded | injured | living | conscious | touched | MY] ALLY [CHOSEN] [or MYSELF]
      | MYSELF (or | '/') [ONE] ALLY | ALLY '/' self | [any] one (in | on) [MY] (party | team)
      | (one | 1) MY ALLIES
    foe: >-
      [ONE | MY | poor] FOE [CHOSEN] | (one | 1) (enemys | MY FOES)
    attacker: attacker | attackers | assailant | killer | attacking (FOE | creature)
    source: source | whoever (gave | inflicted) it
    target: >-
      [one | 1 | single | same | that | each | MY | marked | cursed | affected] (target | tgt)
      [CHOSEN]
      | targets | victim | victims | recipient | someone | somebody
      | (charmed | marked) (FOE | FOES | target | targets | creature)
      | [ONE] (person | creature | character) [CHOSEN] | whoever i (cast it on | pick | choose)
      | sleeper | (anyone | anything | whoever | whatever | FOES | those | FOE) (hit | struck | caught | it
      hits | i hit | it touches)
    it: it | they | theyre | [each | all] them | each one | it s
    his: him | her
  whose:
    self: >-
      (my | your | our) [own] | (his | her | its) own | own | ones
    his: his | her
    it: their | there | its
  attribute:
    body: body | bod
    mind: mind | mnd
    dex: dex | dexterity
    wis: wis | wisdom
    spd: spd | speed
    cha: cha | charisma | chr
    magic_resist: >-
      (magic | magical | mag | m | spell) (resist | resistance | res | def | defense | defence)
      | mr | mres | mdef | res
    armor: >-
      [natural | physical | base] (armor | armour) | [physical] (def | defense | defence) | arm
      | ac
    power: POWER | attack [DAMAGE] | DAMAGE [dealt]
    accuracy: ACCURACY | hit | aim | (attack | hit) rolls
    crit: CRIT
    evasion: >-
      (evasion | evade | dodge | eva | evasiveness) [chance | rate]
      | chance to (dodge | evade | avoid) ([any | all | every | incoming | enemy] STRIKE | $)
    actions: action | actions
    STR: str | strength
    CON: con | constitution | vit | vitality
    INT: int | intelligence
    AGI: agi | agility
  known_status:
    stun: stun | stunned
    shock: shock | shocked
    burn: burn | burned | burnt | burning | catch~ [on] fire | on fire | ablaze | alight | aflame
    poison: poison | poisoned
    dim: dim | dimmed
    illusion: illusion | illusions
    charm: charm | charmed
    Sleep: sleep | asleep | slumber | sleeping
    Silence: silence | silenced | mute | muted
    Taunted: taunt | taunted | provoke | provoked
    Disarmed: disarm | disarmed
    Frozen: freeze | frozen [solid]
    Paralysis: paralysis | paralyze | paralyse | paralyzed | paralysed
    Petrified: petrify | petrified | petrification
    Regen: regen | regeneration
    Haste: haste | hasted
    Berserk: berserk | enraged
    Fear: fear | feared | frightened | terrified
    Confusion: confusion | confused
    Bleed: bleed | bleeding
    Blind: blind | blinded | blindness
    Slow: slow | slowed
    Curse: curse | cursed | hexed
    Rooted: root | rooted | entangled | snared
    Marked: mark | marked
    Weakened: weakened | weaken
    Dazed: daze | dazed
  status_verb:
    stun: stun | stuns | stunning
    shock: shock | shocks | shocking
    burn: burn | burns | burning | ignite | ignites | igniting
    poison: poison | poisons | poisoning | envenoms
    dim: dim | dims | dimming
    charm: charm | charms | charming
    Silence: silence | silences | silencing | mutes
    Taunted: taunt | taunts | taunting | provoke | provokes | goads
    Disarmed: disarm | disarms | disarming
    Frozen: freeze | freezes | freezing
    Paralysis: paralyze | paralyse | paralyzes | paralyses | paralyzing | paralysing
    Petrified: petrify | petrifies | petrifying
    Haste: hastes | hastens
    Fear: frighten | frightens | terrify | terrifies
    Confusion: confuse | confuses | confusing
    Bleed: bleeds
    Blind: blind | blinds | blinding
    Slow: slow | slows | slowing
    Curse: curse | curses | hex | hexes
    Rooted: root | roots | entangle | entangles
    Marked: mark | marks
    Weakened: weaken | weakens | weakening
    Dazed: daze | dazes
  degree:
    light: light | lightly | minor | mild | mildly | weak
    normal: normal | moderate | moderately | medium | regular
    severe: severe | severely | heavy | heavily | major | badly | strong
  damage_type:
    physical: physical | phys | slashing | bludgeoning | blunt
    magical: magical | magic
    hybrid: hybrid | mixed
    pure: pure | true
  action:
    all: >-
      act [at all] | (take | use) [any] (action | actions) | do anything | move or act
      | act or move | acting | actions | (taking | using) [any] actions
    cast: >-
      (cast | casting) [any] [spell | spells | magic | anything]
      | [use | using] [any] (spells | magic) | spellcasting | spell casting
      | (take | use) (cast | casting) action
    attack: >-
      attack | attacks | attacking | [use | using | make] (weapon | NORMAL) attacks
      | (use | using) [POSSESSIVE] (weapon | weapons)
    skill: >-
      [use | using] [any] (skill | skills)
    item: >-
      [use | using] [any] (item | items)
    equipment: >-
      [use | using | change | changing] equipment
    guard: guard | guarding
    defend: >-
      [use | take] defend [action] | defending | block or (evade | dodge)
      | (evade | dodge) or block
    tension: >-
      (build | building | gain | gaining | use) tension | [use | take] tension action
  quantity:
    max_hp: MAX HP | HP (max | maximum)
    lost_hp: >-
      (missing | lost) HP
    hp: >-
      (current | remaining) HP
    shield: current shield
    tension: tension [stacks]
    level: >-
      [character] level
  face:
    none: none | nothing [happens] | no effect | fails | they got lucky
  healer:
    spell: healing (spells | spell | magic) | magic healing | healing from spells | (heal | cure) spells
    item: potions | [healing] items | healing potions
    all: healing | heals | all healing
  move:
    evade: evade | dodge
    block: block
    melee: melee | [make | use] melee attacks | attack in melee
    ranged: shoot | [make | use] ranged attacks
  ailing:
    ailment: "[all | any] [negative] (AILMENTS | status effect)"
    mental_status: "[all | any] mental AILMENTS"
    physical_status: "[all | any] physical AILMENTS"
  act:
    cast: cast~ [any] [spell | spells | something | anything]
    strike: attack~ | make~ attack
    defend: defend~ | (take~ | use~) defend [action]
    guard: guard~ [someone | ALLY] | (take~ | use~) guard [action]
    tension: (take~ | use~) tension action | build~ tension
    item: (use~ item | drink~ potion)
    skill: use~ skill
  verb:
    swings: SWING
    batters: BATTER
    hits: hit~ | catches
    "": target~ | affect~
  next_strike:
    ranged: shot | arrow | ranged (attack | strike | shot)
    melee: melee (attack | strike)
    weapon: weapon (attack | strike)
    spell: "[damaging | damage | attack | offensive] spell"
  reach:
    true: ranged | rng | thrown
    false: melee
