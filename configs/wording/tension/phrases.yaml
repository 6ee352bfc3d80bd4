# The phrases whose parts need no working out. The others are in rules/tension/prose/phrases/.
# `say` has the notation of rules/phrases/grammar.py, and `$n` is what the pattern took as <n>.
# A part is the entry's own `keys`, or has the fields of `Part` in rules/tension/prose/parts.py.
# Each list but `key` is named for the module there that it goes with.
key:
# Numbers
- gives: {keys: {power: $p, accuracy: $a, crit: $c}}
  say: >-
    <p:integer> ('/' | '–') <a:n> [%] ('/' | '–') <c:n> [%]
    | p <p:n> ['/'] a <a:n> [%] ['/'] c <c:n> [%]
- gives: {keys: {power: $n}}
  say: >-
    (POWER | ^ p) ['–' | at] <n:integer> [APIECE] | [only] <n> POWER [APIECE] | POWER '(' <n> ')'
- gives: {kind: damage, value: {amount: $amount}, voice: bare}
  say: POWER <amount> | <amount:dice> POWER
- gives: {keys: {accuracy: 100, sure: true}}
  say: >-
    (never | CANNOT) (miss | misses) | always (hit | hits | lands | connects) | auto (hit | hits)
    | (guaranteed | sure) [to] (hit | land) | automatic hit | hits automatically | unmissable
    | no (accuracy | hit | to hit) (roll | check) [needed]
- gives: {keys: {crit: $n}}
  say: >-
    [can] CRIT ['–' | at] <n> [PERCENT] | [can] CRIT '(' <n> [PERCENT] ')' | <n> [PERCENT] CRIT
    | crits <n> PERCENT time
- gives: {keys: {crit: 100}}
  say: >-
    [it] (always | guaranteed [to] | automatic | auto) CRIT | (automatically | always) crits
    | counts as CRIT
- gives: {keys: {crit: 0}}
  say: >-
    (never | no | CANNOT) CRIT
- gives: {keys: {stat: $stat}}
  say: >-
    adds <stat>
    | (use~ | scale~ (with | off | on) | based on | (run~ | key~) off) [MY] <stat> [stat] [(for |
    to) DAMAGE] [(instead | in place | rather than) <:stat>] [(for | to) DAMAGE]
    | <stat> (based | scaling) | ^ stat <stat>
- gives: {keys: {stat: none}}
  say: >-
    [add~] no (stat [added | bonus | scaling] | <:stat> (added | bonus))
- gives: {keys: {cost: $n}}
  say: >-
    [[only] SPEND [ME]]
    ['–'] <n> CHARGES [cost | to (cast | use | activate | sing) | out ME | a (cast | use) | EACH
    (cast | use)]
    | [CHARGES] cost~ ['–' | ME] <n> [CHARGES] [to cast] | <n> cost | ^ CHARGES [cost] ['–'] <n>
    | (mp | mana) <n>
- gives: {keys: {cost: 1}}
  say: >-
    SPEND (a | single)
    CHARGES
- gives: {keys: {cost: 0}}
  say: >-
    ^ free [to cast] $ | ^ (0 | zero) cost | free to (cast | use) | cost~ (nothing | none | free)
    | [cost~ | use~] no (CHARGES [cost] | cost) | instead of CHARGES
    | no CHARGES (needed | required) | without [SPEND] [any] [MY] CHARGES
    | (at | for) no [CHARGES] cost | for free $ | (doesnt | does not) SPEND [any] [MY] CHARGES
- gives: {keys: {cooldown: $n}}
  say: >-
    COOLDOWN ['–' | for] (<n> | <n:turns>) | (<n> | <n:turns>) COOLDOWN
    | (recharge~ | cool~ down | refresh~) (in | for | after | over) <n:turns>
    | (take~ | need~) <n:turns> to (recharge | cool down | reload | reset | recover)
    | CANNOT (use~ | cast~ | do~ | done) [it | this] again for <n:turns>
    | (go~ | put) on COOLDOWN for <n:turns>
    | [must | have to | has to | need~ [to]] [wait~ | rest~] [for] <n:turns> (between (uses |
    casts) | (before | to | until) [OWNER] [can] (use~ | cast~ | do~ | done) [it | this] again)
    | [usable | can use~] again (after | in) <n:turns>
- gives: {keys: {cooldown: 1}}
  say: >-
    [CAN_USE] [only] every other turn | CANNOT (use~ | cast) (twice | (two | 2) turns) in row
- gives: {keys: {recharge: $percent}}
  say: recharge~ <percent> | <percent> [chance to] recharge [EACH turn]
- gives: {kind: nothing}
  say: no COOLDOWN | COOLDOWN none | unlimited [uses] | at will | no WINDUP
- gives: {keys: {windup: $n}}
  say: >-
    WINDUP ['–'] (<n> | <n:turns>) | <n:turns> (WINDUP | charge)
    | [take~ | need~ | require~ | [must] spend~ | after] <n:turns> [to] PREPARE [first]
    | [must | (has | have | needs) to | after] PREPARE for <n:turns> [first | before (it (fires |
    hits | lands | goes off) | firing | striking | attacking)]
- gives: {keys: {windup: 1}}
  say: >-
    [it] (lands | hits | goes off | fires | strikes) [on] [MY] next [turn] $
    | next turn it (lands | hits | goes off | fires)
    | [it] (lands | goes off | fires) [on] [MY] (next | following) turn
- gives: {keys: {damage: physical}}
  say: >-
    (minus | less | AGAINST | reduced by | [goes] against) [<:whose>] armor [(rather than | instead
    | not) (magic resist | mr)] $
- gives: {keys: {damage: magical}}
  say: >-
    (minus | less | AGAINST | reduced by | [goes] against | targets) [<:whose>] (magic resist | mr)
    [(rather than | instead | not) armor] $
- gives: {keys: {added: $stat}}
  say: >-
    add~ [MY] <stat> (to | on top) [MY] [ARMS] DAMAGE | add~ MY <stat> | <stat> added [to DAMAGE]

conditions:
# Conditions
- gives: {kind: requires, value: $conditions}
  say: >-
    ^ only (while | when | if) <conditions>
- gives: {kind: if, value: $conditions}
  say: only (while | when | if) <conditions>
- gives: {kind: requires, value: $conditions}
  say: USABLE [WHILE] <conditions>
- gives: {kind: requires, value: $sufferer}
  say: USABLE (on | AGAINST | target~ | hit~) <sufferer>
- gives: {kind: if, value: $conditions}
  say: WHILE <conditions>
- gives: {kind: if, value: $sufferer}
  say: >-
    (AGAINST | to | on) <sufferer>
- gives: {kind: requires, value: round == 1}
  say: USABLE (in | on | during) first (round | turn)
- gives: {kind: if, value: round == 1}
  say: >-
    (in | on | during) first (round | turn) [[EACH] FIGHT]
- gives: {kind: requires, value: "self.tension >= {n}"}
  say: SPEND <n> [stack~] tension [stack~]

keys:
# Limits and marks
- gives: {keys: {noun: $noun}}
  say: >-
    ^ [type] <noun> $ | ^ <noun> ':'
- gives: {keys: {left: $left, uses: $uses}}
  say: >-
    <left:n> (of | '/') <uses:n> [uses] (left | remaining)
- gives: {keys: {interrupt: true}}
  say: >-
    [as | use~ [MY]] (interrupt | reaction) [skill]
- gives: {keys: {free: true}}
  say: >-
    [as] (free | bonus) action
    | (doesnt | does not) (use | take | cost | end) [up] [MY] (action | turn)
    | (takes | costs) no action
- gives: {kind: nothing}
  say: >-
    as action | ^ [WINDUP | cost~] (1 | one) action $ | ^ (instant | instantaneous) $
    | ^ (type | category | school) {SORT | attack} $ | ^ SORT [SORT] $ | non elemental | no element
    | ^ (base | flavor | flavour | fluff | lore | mechanics | mechanically | rules | ooc | stats |
    result) ':'
    | ^ (effect | effects | description | desc | note | notes | special | details | active)
    | ^ [gm] approved [by gm] $
- gives: {kind: nothing}
  say: >-
    ^ (accessory | trinket | (light | medium | heavy) armor | (two | one | 1 | 2) (handed | hand |
    hands | h) | [needs | takes | uses | requires] (two | 2) hands | (round~ down) | permanent |
    passive effect | paid up front | (doesnt | does not) stack [with itself] | roll [for] [each] |
    takes action | needs hands | no roll | min 0 | no matter how severe) [on use] $
    | then (pops | shatters | breaks) $ | armor (or no armor | doesnt help)
- gives: {keys: {makes_strike: hit}}
  say: makes strike hit
- gives: {keys: {makes_strike: miss}}
  say: makes strike miss
- gives: {keys: {by: $kind}}
  say: answers only <kind>
- gives: {kind: save, value: $save, voice: passive}
  say: >-
    [[must | may | can | (has | have) to] (make~ | pass~ | roll~ | succeed~ [on] | get~) | with]
    <save> [to (resist | avoid | negate) [it] | negates | resists]
- gives: [{kind: save, value: $save, voice: passive}, {kind: timing, value: failed}]
  say: >-
    [[must | may | can | (has | have) to] (make~ | pass~ | roll~ | succeed~ [on] | get~)] <save>
    [','] or
- gives: [{kind: timing, value: failed}, {kind: save, value: $save}]
  say: >-
    unless [<:who>] [must | may | can | (has | have) to] (make~ | pass~ | roll~ | succeed~ [on] |
    get~) <save>
- gives: {kind: shake_off}
  say: >-
    [<:who>] [can | may] (repeat~ | retry~ | reroll~) SAVE (at end ALL [POSSESSIVE] (turn | turns)
    | EACH turn) [to end (it | effect)]
# Without these, their first words would be read as an accuracy or a chance to crit.
- gives: {kind: unplayed}
  say: >-
    <:percent> chance to (hit (<:times> | again) | crit for <:factor> DAMAGE)
    | can (thrown | throw)
- gives: {kind: save, value: {against: $n}}
  say: >-
    (dc | difficulty) <n>
- gives: {kind: timing, value: failed}
  say: >-
    (on | if [<:who>]) (failure | failed [SAVE] | fail | fails) [SAVE]
- gives: {kind: save, value: {halves: true}}
  say: >-
    for half [DAMAGE] $ | halves [it | DAMAGE] $ | to (halve [it | DAMAGE] | take half [DAMAGE])
    | [or] [TAKE] [only] half [as much] [DAMAGE] SAVED | (success | SAVE) halves [it | DAMAGE]
    | SAVED [','] [<:who>] [TAKE] [only] half [as much] [DAMAGE]
- gives: {keys: {count: $n}}
  say: >-
    (i | ive | he | she) (carry~ | have | has | got) <n> [bottles | vials | them | these] $
    | ^ (x | qty | quantity) <n> $ | ^ <n> x $ | x <n> $
- gives: {keys: {figure: $n}}
  say: >-
    ^ <n> $
- gives: {keys: {price: $n}}
  say: >-
    (price | worth | bought for | value) <n> [COINS] | [cost~] <n> COINS
- gives: {keys: {weight: $n}}
  say: >-
    (weight | weighs | wt) <n> [lb | lbs | kg] | <n> (lb | lbs | kg | weight)
- gives: {keys: {kind: $word}}
  say: kind (<word> | <word:quoted>)
- gives: {keys: {wielded: true}}
  say: >-
    ^ [currently] (equipped | wielded | worn | wearing | in hand | in use | main hand | e) $
- gives: {keys: {wielded: false}}
  say: >-
    ^ (spare | unequipped | backup | stowed | sheathed | carried | stored | unworn | unused | not
    (worn | equipped | wielded | in use) | in (bag | pack | backpack | inventory | storage |
    reserve)) $
- gives: {keys: {granted: true}}
  say: >-
    ^ [from] (race | racial | class | proficiency | innate) $
- gives: {keys: {level: $n}}
  say: >-
    ^ (level | lvl | lv | rank | tier) <n> $
- gives: {keys: {to_advance: $n}}
  say: >-
    (points | pts) to (advance | next [level]) <n>
- gives: {keys: {own: true}}
  say: >-
    ^ (home made | homemade | homebrew) $
    | ^ (no (bonus | bonuses | stats | combat effect) | purely cosmetic | cosmetic [only]) $
- gives: {keys: {description: $quoted}}
  say: described as <quoted>
- gives: {kind: nothing}
  say: >-
    [of] any degree | per action $ | in total $ | flat $
- gives: {keys: {consumed: true}}
  say: >-
    [it] (consumed | consumable | used up) [(on | after | when) (use | used)] $
    | [it] (crumbles | disintegrates | burns up) [to (ash | dust)] [after [use] | afterwards] $
- gives: {kind: use}
  say: >-
    ^ ((on | when) (use | used) | use | activate | activated | equipment (ability | action)) ':'
    | can used to | (use | using) it to
- gives: {keys: {interrupt: true}}
  say: >-
    [can] [SPEND] (unused | saved | held | spare | leftover) action [to]
    | [USUAL | usual] interrupt (roll | rules | check) [applies | apply]
- gives: {keys: {spends: true}}
  say: >-
    (SPEND | release~ | unleash~ | dump~) all [MY] tension [stacks]
    | [after which] (tension | stacks) (gone | spent | lost | reset~ [to 0] | consumed) [after |
    afterwards]
- gives: {kind: nothing}
  say: >-
    USUAL | usual | ^ (bonus | property) ':'
    | (SPEND | use~) [MY | this | one | 1 | whole | full] action
    | (doesnt | does not | dont) (touch | change | affect | alter | lower | raise) [POSSESSIVE] MAX
    HP
    | (whatever | no matter | regardless) [POSSESSIVE] (degree | severity) | all degrees
    | (cha and wis | wis and cha) (modify | modifiers | apply) [apply]
    | (capped | cap applies) [at (2 x | twice) mind]
    | (CANNOT | not) (go (over | above) | exceed) MAX [HP] | up to [POSSESSIVE] MAX [HP] $
    | attempt~ [to] | tries to | (instead | rather than) [using] [MY] (WEAPON | weapon POWER)
    | to activate $ | no (stacking | stack) | non stacking | not stackable
    | (each | all) (with | has | gets) [POSSESSIVE] own [hit | accuracy] roll
    | (roll~ | rolled) [to hit] (for | per) (each | STRIKE) [STRIKE | one | FOE | target]
    | (separate | individual) [hit] rolls | roll~ [to hit] separately
    | DEFENCES (applies | apply | applied | subtracted | counts) [(to | from | for | against) each
    [STRIKE | one]]
    | per attack action | no (magic | spell) $ | physical or (magic | magical) $
    | (anyone | anybody) can (use | read) it | either $
    | (getting | breaking | struggling) (out | free | up) $
    | (never runs out | unlimited | infinite) (ammo | ammunition | arrows)
    | (lasts | stays | sticks around) until [it] (broken | breaks | used up | depleted)
    | if (unused | not used | not triggered) $
- gives: {keys: {count: $n}}
  say: >-
    x <n> ':'
    | [only] [i | ive] (got | have | carry | carrying) [only] <n> [left | bottles | doses | flasks
    | bag] $
    | ^ <n> (doses | bottles | left | carried | in (bag | stock | inventory)) $
- gives: {keys: {level: $n}}
  say: >-
    ^ (level | lvl | lv | rank) <n> ':'
- gives:
  - {kind: timing, value: use}
  - kind: effect
    who: self
    value:
      inflict:
      - {name: Unloaded, group: good, forbids: attack, grants: {name: Reload, target: self, cures: Unloaded}}
  say: RELOADING
- gives: {kind: nothing}
  say: >-
    for (an | one | 1) action | ^ use to
    | no (special | extra) (ability | abilities | effect | effects)
    | nothing (special | fancy | else) | ^ no frills $
    | while [it] (equipped | worn | held | wielded)
- gives: {keys: {stat: dex}}
  say: finesse [weapon]
- gives: {kind: use, value: maybe}
  say: >-
    ^ (ability | special ability | equip ability | active) (':' | '–')
- gives: {kind: nothing}
  say: >-
    at once | ^ range (far | long | short | sight | any | line sight) $
    | ^ (dot | hot | expensive | cheap) ':' | roll~ for <:known_status> USUAL
    | (instead | rather than) [of] (hurting | harming | damaging) ME
- gives: {keys: {price: $n}}
  say: >-
    <n> COINS each
- gives: {kind: nothing}
  say: >-
    ^ (unarmed | bare handed) $ | [NORMAL] attacks with it | no (speed | spd) penalty
    | if (it | that) (works | succeeds | sticks) | (on | upon) success

events:
# When, how likely and how long
- gives: {kind: timing, value: hit}
  say: >-
    (on | upon | with | per) [ALL] [successful] (hit | contact) | ALL hit
    | (if | when) (it | this | STRIKE | this STRIKE) (hits | lands | connects)
- gives: {kind: timing, value: kill}
  say: >-
    (if | when) (it | this | STRIKE | this STRIKE) (kills | defeats | finishes [off]) [<:who>]
    | if (target | FOE) dies | ^ (killing blows | kills) [with it]
- gives: {kind: when, value: $event}
  say: WHEN <event>
- gives: [{kind: when, value: $event}, keys: {uses: 1, per: fight}]
  say: >-
    [for] first time [(EACH | in) FIGHT] [that] <event> [(EACH | in [ALL]) FIGHT]
- gives: {kind: timing, value: use}
  say: >-
    hit or miss | either way | even (on | if [it | i]) (miss | misses) | on use
    | when (used | cast) | [regardless] whether [or not] it (hits | lands) [or (not | misses)]
    | (after | each | every | per) (use | cast | casting | using [it]) | to (cast | use)
- gives: [{kind: timing, value: hit}, {kind: who, who: target}]
  say: anything it (cuts | hits | strikes)
- gives: {kind: timing, value: then}
  say: >-
    ^ and then
- gives: {kind: nothing}
  say: >-
    afterwards | afterward | after that | after (DAMAGE | attack | attacking | strike)
    | in (return | exchange | addition | process) | additionally | as well | too | at same time
    | always | constantly | passively | at all times | always (on | active)
    | WHILE [OWNER] [still] (on POSSESSIVE feet | standing | stands | stand | alive | conscious |
    lives | in FIGHT | on field | worn | equipped | active)
- gives: {kind: as_long}
  say: for (as long | [same] duration | same time) $ | while they do | meanwhile | during that time
- gives: {kind: turns}
  say: >-
    [for | last~ [for]] (rest | remainder | whole | entire | duration | all) [this] FIGHT
    | (for | last~) (this | the) FIGHT
    | [last~] until (end FIGHT | FIGHT (ends | over) | cured | removed | dispelled | cleansed)
- gives: [{kind: chance, value: $percent}, {kind: status, value: {name: $known_status}}]
  say: >-
    [has | with] <percent> <known_status> chance
- gives: {kind: percent, value: $percent, voice: bare}
  say: >-
    <percent>
- gives: {kind: may}
  say: may | can | might | [has | with] chance (to | of)
- gives: {kind: turns, value: $turns}
  say: >-
    (fade~ | end~ | expire~ | wear~ off) after <turns>
- gives: {kind: die}
  say: >-
    [<:who>] roll~ <:one_die> [for (degree | severity) | each | for each]
    | [on | with] [usual | NORMAL] <:one_die> [status] roll [each] | (usual | NORMAL) <:one_die>
- gives: [{kind: die}, {kind: face, value: $span}]
  say: >-
    [on | with | if | roll~ | usual] <:one_die> [roll] [result | shows | lands | comes up] <span>
    [roll]
    | [ROLLED] <span> (on | with | in) <:one_die> [roll]
- gives: {kind: face, value: $span}
  say: >-
    [[it] (works | succeeds | lands | procs | sticks)] ROLLED <span> | ^ <span>
- gives: {kind: degree, value: $face}
  say: >-
    [it] <face> $
- gives: {kind: timing, value: use}
  say: >-
    (whenever | (each | every) time | when) OWNER (swing~ | attack~ with | use~ | fire~) it
    | (per | each | every) (swing | shot)
- gives: {kind: turns}
  say: permanently | [for] good $
- gives: [{kind: aim, who: ally}, {kind: when, value: {when: struck, by: $by}}, {kind: who, who: attacker}]
  say: >-
    (ANYONE (who | that) | whoever) (hit~ | strike~ | attack~) (target | ALLY) [<by>]

traits:
# What lasts
- gives: {kind: bonuses, value: {power: $n}, voice: passive}
  say: DEAL ((+ | MORE) <n> [MORE] | <n> MORE) DAMAGE
- gives: {kind: bonuses, value: {evasion: $n}, who: self}
  say: >-
    [STRIKE | FOES] (against | attacking) ME (has | have) <n:percent> chance to miss
- gives: {kind: bonuses, value: {actions: 1}, voice: passive}
  say: >-
    (act~ twice | GAIN (two | 2) actions | GAIN (one | 1 | an) MORE action) (EACH | a) (turn |
    round)
- gives: {keys: {applies_to: $uses}}
  say: >-
    (with | on | to | for | when using | while using) [all] [MY] <uses> [only]
- gives: {kind: ends_on, value: [hit]}
  say: >-
    (for | on | to) MY next (attack | strike | hit)
- gives: {kind: ends_on, value: [$ending]}
  say: >-
    ([or] until | (end~ | wake~ [up] | break~ | broken | woken) [early] (when | if | on | upon |
    by)) <ending>
- gives: {kind: ends_on, value: [hurt]}
  say: >-
    [any] DAMAGE (wakes | breaks | ends) <:who> [up] [early]
- gives: {kind: stacks, value: $n}
  say: >-
    [can] (stack~ | stackable) [up] [to] <n> [X | stacks] | (max | up to) <n> stacks
- gives: {kind: shake_off, value: $save}
  say: >-
    (<save> [at end [ALL] [POSSESSIVE] (turn | turns) | EACH turn] (ends [it] | to (end | shake)
    [it | effect] [off]))
- gives: {kind: most, value: $n}
  say: >-
    (up to | to (max | maximum) | max) + <n>
- gives: {kind: group, value: $group}
  say: a <group:status_group> status
- gives: [{kind: reflects, value: spell, who: $who}, {kind: ends_on, value: [reflect]}]
  say: >-
    next spell [cast | aimed] (at | on) <who> (bounces | reflected) [back] [(at | to | on)
    [POSSESSIVE] (caster | source | whoever cast it)]
- gives: {kind: charmed, value: light}
  say: >-
    (CANNOT | refuses to) (attack | target | harm | hurt) ME
- gives: {kind: charmed, value: severe}
  say: >-
    (attack~ | turn~ on | fight~) POSSESSIVE [own] (side | ALLIES | team)
- gives: {kind: ends_on, value: [hurt]}
  say: >-
    (taking [any] DAMAGE | (being | getting) (hurt | damaged)) (wakes | breaks | ends) <:who> [up]
    [early]
- gives: [{kind: reflects, value: spell}, {kind: ends_on, value: [reflect]}]
  say: >-
    (bounces | reflects | sends) next spell [back] [(at | to) (caster | whoever cast it)]
- gives: [{kind: when, value: {when: would_heal, by: spell}}, {kind: hurt, value: damage, who: self}, {kind: cancel, value: true, who: self}]
  say: healing (spells | magic) (hurt~ | damage~ | harm~) ME [instead [healing [ME]]]
- gives: {kind: stacks, value: 100}
  say: >-
    ^ [it | this] (stacks | stacking | stackable | cumulative) [with itself] $

deeds:
# What happens at once
- gives: {kind: damage, value: $value, who: $who}
  say: DEAL [<who>] <value:harm>
- gives: {kind: damage, value: {amount: $amount}, who: $who}
  say: >-
    (<:verb> [<who>] | <who>) for <amount> $ | DEAL <amount> [APIECE] $
- gives: {kind: damage, value: $value, voice: passive}
  say: TAKE <value:harm> [back | in return]
- gives: {kind: damage, value: {amount: $amount}, voice: passive}
  say: TAKE <amount> $
- gives: [{kind: attack, value: swings}, {kind: damage, value: {amount: $amount, extra: true}, voice: bare}]
  say: add~ <amount> to [MY] [ARMS] DAMAGE [(for | on) this attack]
- gives: {kind: damage, value: $value, voice: bare}
  say: >-
    [for | with] <value:harm>
- gives: {keys: {damage: $damage_type}}
  say: >-
    ^ <damage_type> DAMAGE $
- gives: {kind: hurt, value: $value, voice: passive}
  say: >-
    (lose~ | bleed~ for) (<value:amount> HP | <value:plain> | <value:share_of_hp> | HP equal to
    <value:amount>)
- gives: {kind: hurt, value: $value}
  say: >-
    (remove~ | take~ away) <value:share_of_hp>
- gives: [{kind: tick, value: {amount: $amount}, voice: bare}, {kind: repeat, value: {when: turn_start}}]
  say: >-
    [for] <amount> [HP] (EACH | a) (turn | round | t)
- gives: [{kind: damage, value: {amount: $amount}, who: $who}, {kind: heal, value: {amount: damage, implied: true}, who: self}]
  say: >-
    (drain~ | steal~ | siphon~) <amount> HP [from <who>] [and (GIVE it to ME | HEAL ME for (it |
    same amount))]
- gives: {kind: revive, value: $value, who: $who, voice: either}
  say: >-
    (REVIVE [<who>] | (bring~ | return~ | restore~ | pull~ | wake~ | call~) (<who:dead> [ALIVE] |
    back <who> [ALIVE] | <who> back [ALIVE])) [[',' | '('] <value:health_left>]
    | <who> back up <value:health_left>
- gives: {kind: revive, value: $value, voice: passive}
  say: >-
    ((get~ | stand~) back up | (rise~ | return~ | come~ back) [again] [ALIVE]) <value:health_left>
- gives: {kind: change, value: self.hp - 1, voice: passive}
  say: >-
    [instead] (survive~ [it] | stay~ [up | standing | alive] | (hang~ | hold~) on | endure~ | drop~
    to | remain~ | left) [with | at | on] (1 | one) (HP [left | instead] | instead)
- gives: [{kind: when, value: {when: fatal}}, {kind: change, value: self.hp - 1, who: self}]
  say: >-
    survive~ (FATAL (STRIKE | DAMAGE) | STRIKE that would (kill ME | knock ME out)) (with | at) (1
    | one) HP [left]
- gives: {kind: cure, value: $value, who: $who, voice: either}
  say: >-
    REMOVE <value:ailments> | (cure~ | cleanse~ | purge~ | rid~) <who> [from] <value:ailments>
    | REMOVE <who:whose> <value:ailments>
- gives: {kind: restore, value: $value, who: $who, voice: either}
  say: >-
    (HEAL | GIVE | refund~) [<who>] [back] <value:count> [<who:whose>] CHARGES [back]
- gives: {kind: restore, value: $value, voice: passive}
  say: >-
    (GAIN | REGAIN) [back] <value:count> [MY] CHARGES [back] | + <value:count> CHARGES
- gives: {kind: drain, value: $value, who: $who}
  say: >-
    (drain~ | burn~ | remove~ | sap~) <value:count> [<who:whose>] CHARGES | drains <value:n> $
- gives: [{kind: drain, value: $n, who: $who}, {kind: restore, value: $n, who: self}]
  say: >-
    drain~ <n:count> CHARGES [from <who>] and (GIVE | transfer~) (it | them) to ME
    | (steal~ | siphon~ | leech~) <n:count> [<who:whose>] CHARGES [from <who>] [and (GIVE |
    transfer~) (it | them) to ME]
- gives: {kind: drain, value: $value, voice: passive}
  say: lose~ <value:count> CHARGES
- gives: {kind: shield, value: $value, who: $who, voice: either}
  say: >-
    [GIVE [<who>] | DELIVER | put~ [up] | place~ | raise~ | with] <value:shield>
    | (shield~ | ward~ | protect~) [<who>] (for | from | against) [next] <value:healed> [HP |
    DAMAGE]
    | (wrap~ | surround~ | cover~ | protect~) <who> (in | with) <value:shield>
    | ABSORB [up to] [next | first] <value:amount> DAMAGE [taken]
- gives: {kind: shield, value: $value, who: $who}
  say: >-
    (GIVE <who> | DELIVER | put~ | place~ | raise~) SHIELD [(on | around | over) <who>]
    <value:absorbing>
- gives: {kind: shield, value: $value, voice: passive}
  say: GAIN <value:shield>
- gives: {kind: status, value: {name: burn}, who: $who}
  say: light~ <who> on fire
- gives: {kind: status, value: {name: Sleep}, voice: passive}
  say: sleeps
- gives: {kind: damage, value: $value, who: $who}
  say: >-
    (burn~ | freeze~ | shock~) [<who>] for <value:harm> $
- gives: {kind: status, value: {name: Petrified}, who: $who}
  say: >-
    (turn~ | turning) <who> (to | into) stone
- gives: {kind: dispel, value: true, who: $who}
  say: >-
    REMOVE (every buff | [all | any] [<who:whose>] BUFFS) | dispel~ <who>
    | strip~ <who> [all] [POSSESSIVE] BUFFS
- gives: {kind: steal, value: true, who: $who}
  say: >-
    (steal~ | swipe~ | snatch~) [one | 1] [random] [<who:whose>] (item | items)
- gives: {kind: hide, value: true, who: $who}
  say: >-
    (make~ | turn~) <who> invisible | GIVE [<who>] invisibility | hides
- gives: {kind: hide, value: true, voice: passive}
  say: >-
    (become~ | turn~ | go~) (invisible | hidden) | vanish~ [from sight] | enter~ stealth
    | GAIN invisibility
- gives: {kind: reveal, value: true, who: $who}
  say: reveals [<who>] | (reveal~ | find~) [all | any] (invisible | hidden) (FOES | FOE)
- gives: {kind: tension, value: $value, voice: passive}
  say: >-
    (GAIN | build~ | generate~ | with) [+] <value:count> [stack~] tension [stack~]
- gives: {kind: tension, value: $value, who: $who}
  say: GIVE [<who>] <value:count> [stack~] tension
- gives: {kind: tension, value: -10, who: $who}
  say: >-
    (reset~ | REMOVE) [all] [<who:whose>] tension [stacks] [to (0 | zero)]
    | lose~ all [POSSESSIVE] tension [stacks]
- gives: {kind: act, value: 1, voice: passive}
  say: >-
    acts right away | (GAIN | take~) (one | 1 | an | a | another) [MORE] turn | GAIN MORE action $
    | [can | may | get~ to] (act~ | go~) again
- gives: {kind: act, value: 1, who: $who}
  say: GIVE [<who>] (MORE | another) (turn | action $) | let~ <who> (act | go) again
- gives: {kind: break, value: true, who: $who}
  say: >-
    (interrupt~ | cancel~ | break~) [<who:whose>] (WINDUP | charging | channeling)
- gives: {kind: cancel, value: true, who: self}
  say: >-
    AVOID (it | [that | incoming | any | one | 1] (STRIKE | DAMAGE) [(AGAINST | on | aimed at) ME])
    | make~ (it | attack) miss | [it | attack [against ME]] misses $
    | [it] (negated | blocked | ignored) $ | TAKE no DAMAGE [from it] instead
- gives: [{kind: when, value: {when: targeted, by: $kind}, voice: kind}, {kind: cancel, value: true, who: self}]
  say: AVOID [one | 1] [incoming] <kind> [(AGAINST | on | aimed at) ME]
- gives: {kind: flee, value: true, voice: passive}
  say: >-
    (flee~ | run~ away) [from] [FIGHT]
- gives: {kind: say, value: $value, who: self}
  say: says <value:quoted>
- gives: {kind: cure, value: $value, who: $who}
  say: wash~ <value:ailments> off <who>
- gives: {kind: cure, value: $value, who: $who}
  say: >-
    (snap~ | shake~ | bring~ | wake~) <who> (out | from) <value:ailments>
    | free~ <who> from <value:ailments>
- gives: {kind: damage, value: {amount: $amount}, who: self, voice: passive}
  say: TAKE <amount> [DAMAGE] (himself | herself | myself | yourself)
- gives: {kind: heal, value: {amount: null}, who: $who, voice: either}
  say: HEAL [<who>] VAGUE [VAGUE] HP | HEAL HP | HEAL [<who>] [for] VAGUE $
- gives: [{kind: heal, value: {amount: "{{recipient}}.max_hp"}, who: $who}, {kind: restore, value: 99, who: $who}]
  say: >-
    [[fully] HEAL [<who>] [to]] (full | all) [<who:whose>] HP AND CHARGES
    | (fully | completely) HEAL [<who:whose>] HP AND CHARGES
- gives: {kind: restore, value: 99, who: $who, voice: either}
  say: >-
    (HEAL | refill~) (all | full) [<who:whose>] CHARGES
    | (fully HEAL | refill~) [<who:whose>] CHARGES
- gives: {kind: cure, value: $value, who: it}
  say: >-
    (any | POSSESSIVE) <value:ailments> (removed | cured | cleansed | go~ away)
- gives: {kind: tension, value: $value, voice: bare}
  say: >-
    + <value:n> [stack~] tension [stack~] | tension + <value:n>
- gives: [{kind: restore, value: $n, who: $who}, {keys: {cost: $n}}]
  say: >-
    (transfer~ | donate~ | give~) <n> MY CHARGES to <who>
- gives: [{kind: heal, value: {amount: "{n}", exact: true}, who: $who}, {kind: hurt, value: "{n}", who: self}]
  say: >-
    (transfer~ | donate~ | give~) <n> MY HP to <who>
- gives: {kind: tension, value: -10, who: $who}
  say: strip~ <who> [all] [POSSESSIVE] tension
- gives: {kind: hide, value: true, voice: passive}
  say: >-
    (hidden | invisible | in stealth) $
- gives: [{kind: when, value: {when: down}}, {keys: {uses: 1, per: fight}}, {kind: revive, value: $value, who: self}]
  say: >-
    (REVIVE | come~ back | get~ back up) once (EACH | a) FIGHT <value:health_left>
- gives: [{keys: {free: true}}, {kind: act, value: 1, who: self}]
  say: >-
    (take~ | GAIN) (one | 1 | an) MORE action this turn

nouns:
# People
- gives: {kind: object, who: $who}
  say: >-
    (to | on | onto | for | at | upon | against | over | around | across | into | through | toward
    | towards | beneath | under | among) <who>
- gives: {kind: object, value: from, who: $who}
  say: >-
    (from | off) <who>
- gives: {kind: who, who: $who}
  say: >-
    <who>
- gives: {kind: who, value: named, who: self}
  say: named
- gives: {kind: who, who: target}
  say: >-
    ^ who
- gives: {kind: who, value: thing}
  say: that | which | this [spell | skill | attack | move | ability]
- gives: {kind: kin, who: self}
  say: >-
    kinsfolk | ^ (humans | orcs | goblins | trolls | vampires | golems | slimes)
    | ^ the (orc | goblin | troll | vampire | golem | slime)
- gives: {kind: who, who: self}
  say: >-
    ^ weapon

strikes:
# Strikes and aims
- gives: {kind: each}
  say: each | (to | on | for) (each | both) $
- gives: {kind: nothing}
  say: >-
    (with | using) POSSESSIVE (shield | staff | wand | fist | fists | tail | claws | horns | fangs
    | teeth | pommel | hands | boot)
- gives: {kind: nothing}
  say: >-
    [ALL] [STRIKE] (rolled | rolls | roll) [to hit] separately | (each | per) STRIKE
- gives: {kind: aim, who: area}
  say: aoe | area [effect | attack] $ | (hits | targets) all $ | ^ target all $ | multi target
- gives: {kind: aim, who: target}
  say: >-
    (single | one | 1) target [only] | ^ [target] (st | single) $
- gives: {kind: aim, who: self}
  say: >-
    (self | caster | user) (only | buff | cast | target) | ^ [range] (self | personal) $
- gives: {kind: aim, who: fallen}
  say: >-
    ^ target fallen $
- gives: {kind: aim, who: $who}
  say: >-
    (^ (target | targets) ['–'] | (cast | used | aimed) (on | at) | choose~ | pick~ | touch~ |
    bless~ | buff~ | empower~ | inspire~ | protect~ | surround~ | wrap~ | cover~ | rally~ |
    debuff~) <who> [only]
- gives: {keys: {damage: $t}}
  say: >-
    ^ [type | DAMAGE [type]] <t:damage_type> $ | counts as <t:damage_type>
- gives: {keys: {damage: pure}}
  say: >-
    IGNORE [all | any] [<:whose>] DEFENCES [(and | or | '/') DEFENCES] [entirely | completely]
    | armor piercing
- gives: {keys: {element: $e}}
  say: >-
    <e:element> (type | spell | magic | based | elemental | element | aspected)
    | ^ [type] <e:element> $ | counts as <e:element> [DAMAGE]
- gives: {keys: {element: $e, damage: $t}}
  say: >-
    ^ <e:element> ['/'] <t:damage_type> $
- gives: {keys: {ranged: $reach}}
  say: >-
    ^ [range] <reach> [range | only] $ | <reach> $
- gives: {keys: {ranged: true}}
  say: >-
    (long | at | from) range | from (afar | distance)
- gives: {keys: {ranged: false}}
  say: close range | ^ [range] touch $
- gives: {keys: {harmless: true}}
  say: >-
    [DEAL] (no | 0 | zero) DAMAGE [itself] $ | (instead | in place) [DEAL] DAMAGE $ | non damaging
    | (doesnt | does not) DEAL [any] DAMAGE
- gives: {keys: {damage: $t}}
  say: >-
    <t:damage_type> (rather than | instead | not) <:damage_type>
