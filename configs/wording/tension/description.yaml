# What tells description from a rule, among words that no phrase has read. A word that is missing
# here passes for description, so add one whenever in doubt. `heal~` stands for all its forms.

# These are always a rule.
terms: >-
  atk def pow pwr bp mr aoe dot dc ac x dmg accuracy acc crit~ critical critically dex wis spd cha
  tgt tgts mp cooldown cd recharge~ turn turns round rounds action actions chance odds stat stats
  stack~ level levels lv lvl roll rolls rolled reroll~ dice coin save saves bonus penalty cost~
  uses initiative priority advantage disadvantage recoil concentration duration ranged melee
  lifesteal status statuses degree interrupt~ inflict~ modifier modifiers percent twice thrice
  double~ triple~ half halve~ quarter random randomly ignore~ bypass~ extra additional again
  repeat~ teleport~ knockback swap~ copy~ mimic~ transform~ polymorph~ banish~ nullify~ cancel~
  redirect~ unblockable unavoidable undodgeable unstoppable homing spreads chains bounce~ splash~
  ricochet~ lasts flee~ backfire~ squares tiles hexes meters metres yards ft range radius adjacent
  terrain zone row permanent permanently reload~ friendly unaffected unaffects suppress~ disable~
  exempt discretion decides delayed afterwards afterward counts count apply applies trigger~
  activate~ toggle~ stance ritual daily nightly weekly expire~ effect effects affect~ instakill
  vorpal versatile upkeep sustain~ maintain~ scale scaling equip~ surprise~ ambush~ flank~ guarding
  defending sneak stealth horseback tomorrow dual pair fliers flyers fragile ruined bane safe
  harmed worsen~ fallen slowly gradually eventually ages minute minutes hour hours seconds combat
  unerring unerringly seeking expensive costly backstab~ finisher opener
# Where they lead up to the rules, these are description if those give one of their topics.
topics:
  power damage attack deals: >-
    damage~ power kill~ piercing penetrate~ lethal
  heal revive cure: >-
    heal~ health cure~ restore~ regen regenerate~ revive~ resurrect~ remove~ hp
  armor magic_resist shield takes immune resists reflects cancel change evasion: >-
    armor armour armored armoured defense defence defenses resist~ resistance resistant immune
    immunity shields barrier block~ parry~ absorb~ reflect~ negate~ prevent~ evasion evade~ dodge~
    miss~ harder weakness vulnerable defend guard
  hindrance: >-
    knock~ push~ pull~ shove~ pin pins pinned pinning disarm~ trap~ slows slowed slowing blind~
    freeze freezes frozen paralyze~ paralyse~ petrify~ confuse~ frighten~ terrify~ scare~ weaken~
    weaker slower curse~ hex immobilize~ immobilise~ restrain~ entangle~ ensnare~ snare~ grapple~
    trips tripped tripping daze~ stagger~ cripple~ lower~ reduce~ debuff~ prone rooted hinder~
    distract~ disorient~ deafen~ topple~ sleep~ asleep silence~ taunt~ bleed~ linger~ dizzy
    helpless exposed winded exhaust~ tire~ fatigue~ collapse~ stumble~ faint faints fainting skip~
    slow speed miss~ vulnerable unconscious immobile flinch~ cursed destroy~ erase~ drag~ lift~
    flying strip~ break~ shatters seal~ bind~
  boost: >-
    stronger faster tougher strengthen~ increase~ boost~ buff~ gain~ grant~ speed power empower~
  hurt drain: >-
    sacrifice~ lose~ drain~ consume~ dies hp
  heal steal drain: >-
    steal~ drain~
  cost restore drain: >-
    mana charges
  poison: poison~ poisonous
  burn: burn burns burned burnt ignite~
  shock: shock~
  stun: stun~
  charm: charm charms charmed
  tension: tension
  dispel: dispel~ remove~
  strike attacker: counter~ counterattack~ retaliate~
  hide untargetable: invisible invisibility hidden
  power summon shield: summon~
  accuracy: miss~ fail~ accurate inaccurate
# These limit a rule wherever they stand.
limits: >-
  if unless except only whenever while whilst during until against vs versus provided without per
  instead must need~ require~ sometimes occasionally rarely otherwise depending depends work works
  usable unusable useless ineffective effective cannot cant unable restricted limited exclusively
  solely assuming underwater indoors outdoors mounted unarmed unarmored wielding wearing riding
  second third next almost nearly mostly maybe perhaps seldom
# These limit a rule that they stand beside, but a story may have them too.
doubts: >-
  when after before not no never dont doesnt isnt wont always once each every usually often may
  might can could would else or although more less than behind near later alone other final holding
  using fighting standing within too first last
# A story may speak of these, but a clause that is only `at night` is a condition.
settings: >-
  night nighttime day daytime daylight dawn dusk noon midnight sun sunlight moon moonlight rain
  snow storm fog dark darkness water forest forests woods desert mountains caves city swamp winter
  summer horseback silver iron
places: >-
  in on at under beneath underneath with from for inside outside among as by to upon
# Words that have another sense in these phrases.
idioms:
- (turn|charge)(s|ed|ing)? (to|into|at|forward|in|cold|black|dark|hard|rough|red|blue|gr[ae]y|green)
- (lower|pull|push)\w* (his|her|my|your|out)
- (head|face|shoulder|feet|at) first|all at once|at last|work of|(for|in) a second
- cursed (sword|blade|katana|dagger|axe|spear|ring|helm)|(?<=never )use it
- ^apply (it )?to (a |my |the )?(weapon|blade)$
- \w+ but it works$|it works$|(light|thin) enough that there
- break\w* (into|out)|lift\w* (his|her|my|a)
- (thunder|fog|mist|smoke|she|he) rolls?|\w+ stance$|effective$|in an? x$|will do that
- (being|is|am|s) half \w+|\w+ (notes|words|syllables|steps|breaths)
- nothing \w+ (him|her|me)
- (dont|doesnt|does not|do not) (sleep|bleed|breathe|eat|age|tire)( or \w+)?
- ^half \w+$
- ^heavy$|(?<=s an )\w+ thing$|(?<=s a )\w+ thing$|the only thing|all or nothing
- ^too \w+|counts to \w+|twice as (tall|big|long|old|heavy)|probably cursed|seen better days|my only
- (no|not) magic(al)?|second (hand|nature|skin)|round (shield|stone|rock)
- \w+ (years|generations|centuries|winters|decades|hands|fingers|owners)|dozen of
# Whole remarks to the game master, which are no rules whatever words they have.
asides:
- sorry (for|about) my (bad |poor )?english|sorry if (someone|somebody|this|that|its?) .*
- (hope|hopefully) (that|this|it)\w*( 's| is)? (ok|okay|cool|fine|alright|allowed|fair|works|makes sense)
- (happy to|i can|i could|feel free to) (tone|nerf|lower|change|tweak|adjust) (it|this|that)( down)?( if .*)?
- (let me know|lmk|tell me) if .*|dont ask|no attunement( needed| required)?
- (it |that )?('s |is )?(not|isnt) too (strong|op|much|broken)|not sure about the name
# Plain words that make a rule together.
sayings_of_rules:
- (go|act|strike|attack|move|hit|shoot)\w* (first|last|before|after)
- (turns?|shuts?|wears?|switches|shrugs?) (it )?off|pass(es)? out|falls? (over|down)
- (no|with) (a )?(shield|weapon|sword|bow|dagger|axe)s?$
- trip (the|an?|one|them)|(main|primary|original|central|secondary) (target|enem|foe)\w*
- (has|have|got) to|wide open|deadly to|in a line|everything (in|near|around|close)
- first (time|hit|attack|strike|spell (i|he|she) casts?)
- \w+proof|(for|takes?) a (bit|while|time|long)|over time|(slow|long|quick) to (cast|use)
- (an?|any|one|all|each|every|the) \w+(ing|ed|est) (foe|enem|target|opponent|all[yi]|one)\w*
- (front|back|enemy) lines?|the \w+er .* the \w+er
- opening (move|attack|strike)|leav\w+ (me|him|her|you)|hard to (aim|land|hit|dodge|control)
- (drops?|loses?) (its|their|his|her|whatever)|(re)?break\w* (on|after|when)
- (in|at|under|by) (a |the )?(\w+ )?(night|day|daylight|sunlight|moon|moonlight|rain|dark)$
# These show that what follows is for its user.
of_its_user:
- ^((i|he|she) )?(turns?|changes?|shifts?) into|becomes? an?|(my|him|her)self|caster
- (my|his|her) (own )?(skin|body|flesh|muscles|form|blood|legs|scales)
# In a passive's description, these may say when it holds.
circumstances: >-
  when after near behind alone holding using best better duel there hates
# With no target named, these may be for one or for all.
areas: >-
  explode~ explosion detonate~ nova shockwave wave waves quake earthquake tremor blizzard storm rain
  rains hail cloud whirlwind tornado spin~ whirl~ sweep~ spray~ around wide everywhere
# With no number of hits, these may be one or many.
several: >-
  several many volley barrage flurry series pair couple few twin
# In a passive's description, these may name the strikes that it is about.
strikes: >-
  archer archers marksman sniper swordsman swordswoman fencer pyromancer arrow~ magic magical
  physical weapon weapons
foes: >-
  target enemy foe opponent victim attacker guy
friends: >-
  ally friend teammate companion allies friends teammates companions party team
crowds: >-
  targets enemies foes opponents allies friends teammates companions party team everyone everybody
  battlefield group area cone crowd crowds troops horde ranks room field frontline backline us
  everything anyone anybody nearest closest
blows: >-
  attack~ strike~ hit~ blow blows slash~ stab~ swing~ cut~ thrust~ smash~ slam~ bash~ punch~ kick~
  bite~ claw~ shoot~ shot cleave~ lunge~ jab~ tackle~ headbutt~ combo crush~ sear~
# After the rules, a verb with no subject tells of one more thing that it does, unless it is these.
harmless_verbs: >-
  looks smells tastes sounds feels glows shines hums seems belonged fits squeaks clanks jingles
  sparkles itches stings reeks stinks glitters gleams crackles rattles creaks chafes whispers comes
  matches belongs tingles tickles shimmers glints clinks sings screams seen
# These tell of its past, as a verb that ends in `ed` does.
past: >-
  was were had made taught gave found got won stole bought took left came said wore built learnt
# A word that stands alone after the rules may be one of the entry's properties.
properties: >-
  reach keen brutal silver magic magical holy unholy slow quick fast swift loud silent instant
  passive active cleave pierce splash sweep overkill trample lifelink deathtouch haste stun aura
  global self touch melee free risky unstable volatile flat fixed exact raw
# Where nobody is named beside them, these are only how its user moves.
moves: >-
  knock~ push~ pull~ shove~ pin~ drag~ lift~ break~ shatters strip~ seal~ bind~ lower~ speed slow
  destroy~ flying linger~ skip~ stumble~ faster stronger harder lose~ kill~ block~ steal~
