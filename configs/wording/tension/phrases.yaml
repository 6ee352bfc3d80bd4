# The phrases that the reader knows. Each list but `key` goes with the module of its name in
# rules/tension/prose/phrases/, which has the phrases that need more working out.
#
# say    The pattern, in the notation of rules/phrases/grammar.py.
# gives  Its parts: the entry's own `keys`, or the fields of `Part` in rules/tension/prose/parts.py.
#        `$n`, and `{n}` within a text, are what the pattern took as <n>.
# by     Or else the function of that module which makes them.
# with   What stands for anything that the pattern did not take.
# rule   For a piece of a phrase, the name by which patterns take it. Its value is in `is`.
#        A `loose` one is a whole phrase in any order, tried only for words that no other reads.
key:
# Numbers
- gives: {keys: {power: $p, accuracy: $a, crit: $c}}
  say: >-
    <p:integer> ('/' | '–') <a:n> [%] ('/' | '–') <c:n> [%]
    | p <p:n> ['/'] a <a:n> [%] ['/'] c <c:n> [%]
- gives: {keys: {power: $n}}
  say: >-
    (POWER [this] [spell] | ^ p) ['–' | at] <n:integer> [APIECE] | [only] <n> POWER [APIECE]
    | POWER '(' <n> ')'
- gives: {kind: damage, value: {amount: $amount}, voice: bare}
  say: POWER [equals | equal to] <amount> | <amount:dice> POWER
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
    | counts as CRIT | automatically CRIT
- gives: {keys: {crit: 0}}
  say: >-
    (never | no | CANNOT [land | score]) (CRIT | critical hits)
- gives: {keys: {stat: $stat}}
  say: >-
    adds <stat>
    | (use~ | scale~ (with | off | on) | based on | (run~ | key~) off) [MY] <stat> [stat] [(for |
    to) DAMAGE] [(instead | in place | rather than) <:stat>] [(for | to) DAMAGE]
    | <stat> (based | scaling) | ^ stat <stat>
- gives: {keys: {stat: none}}
  say: >-
    [add~] no (stat [added | bonus | scaling] | <:stat> (added | bonus | scaling))
    | (do not | dont | does not | doesnt) (add | scale with) [MY] <:stat>
    | <:stat> (not | isnt) added
- gives: {keys: {cost: $n}}
  say: >-
    [[only] SPEND [ME]]
    ['–'] <n> [MY] CHARGES [cost | price | (to | for) (cast | use | activate | sing) | out ME | a
    (cast | use) | EACH (cast | use) | (spent | used | paid) [either way | whether it (works |
    hits) or not | even if it (fails | misses)]]
    | [CHARGES] cost~ ['–' | ME] <n> [CHARGES] [to cast] | <n> cost | ^ CHARGES [cost] ['–'] <n>
    | (mp | mana) <n> | [would | does] <n> CHARGES (sound~ | seem~ | fair) [fair | good | right]
    | (set~ ME back | (for | at) (price | cost | outlay)) <n> CHARGES
- gives: {keys: {cost: 1}}
  say: >-
    (SPEND | (for | at) (price | cost)) (a | single) CHARGES
- gives: {keys: {cost: 0}}
  say: >-
    ^ free [to cast] $ | ^ (0 | zero) cost | free to (cast | use) | cost~ (nothing | none | free)
    | [cost~ | use~] no (CHARGES [cost] | cost) | (instead | rather than | in place) CHARGES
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
    | <n:turns> must pass before OWNER (may | can) (do~ | use~ | cast~) [it | this | so] again
    | need~ wait <n:turns> for use again
- gives: {keys: {cooldown: 1}}
  say: >-
    [CAN_USE] [only] every (other | second) (turn | round) [only]
    | (CANNOT (use~ | cast) [it] | not usable) ((twice | (two | 2) turns) (in row | running) | on
    consecutive turns | back to back)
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
    (minus | less | AGAINST | reduced by | [goes | checked | rolls] against | targets | count~)
    [<:whose>] armor [[',' | and] (rather than | instead | not) (magic resist | mr)] $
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
  say: USABLE [WHILE] <conditions> | CANNOT (use~ | cast) [it | this] unless <conditions>
- gives: {kind: requires, value: "round >= {n}"}
  say: CANNOT (use~ | cast) [it | this] (before | until) round <n>
- gives: {kind: requires, value: $sufferer}
  say: USABLE (on | AGAINST | target~ | hit~) <sufferer>
- gives: {kind: if, value: $conditions}
  say: WHILE <conditions>
- gives: {kind: if, value: $sufferer}
  say: >-
    (AGAINST | to | on) <sufferer>
- gives: {kind: requires, value: round == 1}
  say: >-
    USABLE (in | on | during | as) [MY] (first (round | turn) | (round | turn) (1 | one)) [[EACH] FIGHT]
    | ^ (first (round | turn) | (round | turn) (1 | one)) [FIGHT] only $
- gives: {kind: if, value: round == 1}
  say: >-
    (in | on | during) first (round | turn) [[EACH] FIGHT]
- gives: {kind: requires, value: "self.tension >= {n}"}
  say: SPEND <n> [stack~] tension [stack~]
- rule: health
  is: hp {comparison} {share}%
  say: >-
    [at | on | has | have | with] <comparison> <share> [POSSESSIVE] [MAX] HP [left]
    | [current] HP [fall~ | drop~] <comparison> <share> [[POSSESSIVE] MAX [HP]]
    | <comparison> <share> $
- rule: health
  is: hp {comparison} {n}
  say: >-
    [at | on | has | have | with] <comparison> <n> HP
- rule: health
  is: hp <= {share}%
  with: {share: 50}
  say: >-
    ([at | on] <share> [MAX] HP | HP [at] <share>) or (less | lower | below | under)
    | at <share> or (less | lower | below) HP | bloodied
- rule: plight
  is: $health
  say: >-
    <health>
- rule: plight
  is: $known_status
  say: >-
    [already] [has | have | suffering [from] | (affected | afflicted) (by | with) | with | under]
    <known_status>
- rule: plight
  is: tension {comparison} {n}
  with: {comparison: '>='}
  say: >-
    [has | have | with | at] (<comparison> <n> | <n> (+ | or more)) [stacks] tension [stacks]
- rule: condition
  is: '{period}not {subject}.acted'
  say: >-
    <subject> NOT_YET (acted | moved | gone | (had | taken) [POSSESSIVE] turn) [yet]
    <period:span_of_fight> [yet]
- rule: condition
  is: '{subject}.{stat} < self.{stat}'
  say: >-
    <subject> <stat> (lower | less | below) [than] (mine | yours | MY <:stat>)
- rule: condition
  is: '{subject}.spd < self.spd'
  say: >-
    <subject> slower than ME
- rule: condition
  is: '{subject}.{tag}'
  say: >-
    <subject> <tag>
- rule: condition
  is: '({subject}.{tag} or {subject}.{other})'
  say: >-
    <subject> (<tag> or <other:tag> | [has] <tag:known_status> or <other:known_status>)
- rule: sufferer
  is: target.{plight}
  say: >-
    [ONE | any] (FOE | FOES | ALLY | ALLIES | target | targets | anyone | someone | anything |
    creature | creatures | those | somebody) [who | that | whose] <plight>
    | <plight> (FOE | FOES | target | targets)
- gives: [{kind: requires, value: 'target.{tag}'}, {kind: who, who: foe}]
  say: >-
    ^ [ONE] <tag> (target | FOE | creature)
- gives: [{kind: aim, who: foes}, {kind: requires, value: 'target.{tag}'}]
  say: >-
    [to | on] all <tag> [FOES]
- gives: {kind: requires, value: 'not target.{tag}'}
  say: >-
    ^ <tag> immune $
    | ([has] no effect | (doesnt | does not | wont | not) work~ | useless | fails) (on | AGAINST)
    <tag:victim>
    | (doesnt | does not) affect <tag> | ^ <tag> unaffected $ | ^ not (on | AGAINST) <tag> $
- gives: {kind: requires, value: '{subject}.{plight}'}
  say: >-
    <subject> must [have] <plight>
- gives: {kind: if, value: '{{unsaid}}.{health}'}
  say: >-
    <health>
- gives: {kind: if, value: 'round >= {n}'}
  say: >-
    (from | starting [from | in | on]) round <n> [on | onward | onwards]
- gives: {kind: if, value: 'round <= {n}'}
  say: >-
    (for | in | during) first <n> TURNS [[EACH] FIGHT]
- gives: {kind: requires, value: target.hp < self.hp}
  say: USABLE (on | AGAINST | target~) (FOES | FOE | targets) with less HP than ME
- gives: {kind: requires, value: target.id != self.id}
  say: >-
    (CANNOT (target | use [it] on | cast [it] on | heal | pick) | ^ not) (myself | himself | herself |
    self | yourself)
- rule: sufferer
  is: "target.{stat} > self.{stat}"
  say: >-
    (FOE | FOES | target | targets | anyone | anything) (with | that have | who have) (more |
    higher) <stat> than (ME | mine)
- rule: sufferer
  is: "target.{stat} < self.{stat}"
  say: >-
    (FOE | FOES | target | targets | anyone | anything) (with | that have | who have) (less |
    lower) <stat> than (ME | mine)
- rule: sufferer
  is: "target.spd < self.spd"
  say: >-
    (FOE | FOES | target | targets | anyone | anything) slower than ME | slower (FOES | targets)
- rule: sufferer
  is: "target.level > self.level"
  say: higher level (FOES | targets) | (FOES | targets) [with] higher level [than (ME | mine)]
- rule: sufferer
  is: "not target.{tag} and target.{plight}"
  say: non <tag> (FOE | target) [who | that | whose] <plight>
- rule: health
  is: "hp <= {n}"
  say: >-
    [at | on | with | has] <n> HP or (less | lower | below | under)
- rule: health
  is: "hp >= {share}%"
  say: >-
    [at | on] <share> [MAX] HP or (more | higher | above)
- rule: condition
  is: "allies == 0"
  say: >-
    OWNER (only | last) (ALLY | one | person) [left | still] (standing | alive | up | conscious |
    left)
    | all [MY] ALLIES (down | DOWNED)
- rule: condition
  is: "({subject}.blocking or {subject}.evading)"
  with: {subject: self}
  say: >-
    [<subject>] defending
- gives: [{kind: requires, value: "not target.{tag}"}, {kind: aim, who: foe}]
  say: >-
    [on] [ONE] non <tag> (FOE | target)
- rule: plight
  is: tension >= 10
  say: >-
    [at | has | have] (max | maximum | full | 10) tension
- rule: plight
  is: charges == 0
  say: >-
    [has | have] (no | 0 | zero) CHARGES [left] | out CHARGES | CHARGES [at] (0 | zero)
- gives: {kind: if, value: "self.tension >= {n}"}
  say: >-
    ^ (at | with) <n> [+ | or more] [stacks] tension
- gives: {kind: requires, value: "self.{stat} >= {n}"}
  say: >-
    (require~ | need~ | req | min) [at least] (<n> [+] <stat> | <stat> <n> [+]) [to (use | wield |
    lift)]
- rule: span_of_fight
  is: ''
  say: >-
    [in] this (round | turn)
- rule: span_of_fight
  is: 'round == 1 and '
  say: >-
    [in] [this] FIGHT
- rule: health
  is: hp >= 100%
  say: >-
    [at] (full | max | maximum) HP | unhurt | unharmed | undamaged
- rule: plight
  is: afflicted
  say: >-
    (has | have | with | suffering [from] | under) [any] [negative | bad] (status [effect |
    ailment] | ailment | debuff) [on it]
    | afflicted | debuffed
- rule: plight
  is: hidden
  say: hidden | invisible | stealthed | in stealth
- rule: condition
  is: allies == 0
  say: >-
    [OWNER] (alone | last (one | ALLY) (standing | alive | left))
    | no [other] ALLIES (standing | left | alive | remain)
- rule: condition
  is: allies > 0
  say: >-
    [at least] (one | 1 | an | any | another) [other] ALLY [still] (standing | alive | up | stands)
- rule: condition
  is: foes > allies + 1
  say: >-
    [OWNER] outnumbered
- rule: sufferer
  is: "(target.{a} or target.{b})"
  say: >-
    <a:known_status> or <b:known_status> (FOE | FOES | target | targets)
    | (FOE | FOES | target | targets) [who | that] [has | have | with | suffering [from]]
    <a:known_status> or <b:known_status>
- rule: sufferer
  is: '{period}not target.acted'
  say: >-
    (FOE | FOES | target | targets | anyone) (who | that) NOT_YET (acted | moved | gone) [yet]
    <period:span_of_fight> [yet]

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
    | (doesnt | does not) (use | take | cost | end | eat) [up] [MY] (action | turn)
    | (takes | costs) no action
- gives: {kind: nothing}
  say: >-
    as action | ^ [WINDUP | cost~] (1 | one) action $ | ^ (instant | instantaneous) $
    | ^ (type | category | school) {SORT | attack} $ | ^ SORT [SORT] $ | non elemental | no element
    | ^ (base | flavor | flavour | fluff | lore | mechanics | mechanically | rules | ooc | stats |
    result) ':'
    | ^ (effect | effects | description | desc | note | notes | special | details | active)
    | ^ [gm] approved [by gm] $
    | ^ [<:word>] <:word> (lv | lvl) <:n> $ | ^ WEAPON level <:n> $
    | ^ <:n> (st | nd | rd | th) level [spell] $
    | ^ [<:n> (st | nd | rd | th) level] (evocation | necromancy | abjuration | conjuration |
    enchantment | transmutation | divination) [cantrip] $
    | ^ (fighter | marksman | magus | healer | rogue) [class] [passive | skill] $
- gives: {kind: nothing}
  say: >-
    ^ (accessory | trinket | (light | medium | heavy) armor | (two | one | 1 | 2) (handed | hand |
    hands | h) | [needs | takes | uses | requires] (two | 2) hands | (round~ down) | permanent |
    passive effect | paid up front | (doesnt | does not) stack [with itself] | roll [for] [each] |
    takes action | needs hands | no roll | min 0 | no matter how severe) [on use] $
    | armor (or no armor | doesnt help)
- gives: {keys: {makes_strike: hit}}
  say: makes strike hit
- gives: {keys: {makes_strike: miss}}
  say: makes strike miss
- gives: {keys: {by: $kind}}
  say: answers only <kind>
- gives: {kind: save, value: $save, voice: passive}
  say: >-
    [[must | may | can | (has | have) to] CHECK | with] <save> [to (resist | avoid | negate) [it] |
    negates | resists]
- gives: [{kind: save, value: $save, voice: passive}, {kind: timing, value: failed}]
  say: >-
    [[must | may | can | (has | have) to] CHECK] <save> [','] or [else]
- gives: [{kind: timing, value: failed}, {kind: save, value: $save}]
  say: >-
    unless [<:who>] [must | may | can | (has | have) to] CHECK <save>
- gives: {kind: shake_off}
  say: >-
    [<:who>] [can | may] (repeat~ | retry~ | reroll~) SAVE (at end ALL [POSSESSIVE] (turn | turns)
    | EACH turn) [to end (it | effect)]
# Without these, their first words would be read as an accuracy or a chance to crit.
- gives: {kind: unplayed}
  say: >-
    <:percent> chance to (hit (<:times> | again) | crit for <:factor> DAMAGE)
    | can (thrown | throw) | CANNOT (healed | heal) (above | over | past | beyond) <:share> [MAX] [HP]
- gives: {kind: save, value: {against: $n}}
  say: >-
    (dc | difficulty) <n>
- gives: {kind: timing, value: failed}
  say: >-
    (on | if [<:who>]) (failure | failed [SAVE] | fail | fails) [SAVE] | ^ (failure | fail) ':'
- gives: [{kind: timing, value: failed}, {kind: who, who: target}]
  say: (those | ones | anyone | any) (who | that) (fail | fails) [SAVE]
- gives: [{kind: save, value: {against: $n}}, {kind: timing, value: failed}]
  say: >-
    if (it | they | result | total | roll) [get~ | roll~] ((below | under | less than) | (dont |
    doesnt) (get | reach | roll) [at least]) <n>
    | on (less than | under) <n>
- gives: [{kind: save, value: {against: $n}}, {kind: timing, value: failed}, {kind: who, who: target}]
  say: (anyone | those | whoever) [who] (get~ | roll~) (below | under | less than) <n>
- gives: {kind: save, value: {stat: $check}, voice: passive}
  say: >-
    [must | (has | have) to] roll~ <check> $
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
    [of] any degree | per action $ | in total $
    | ^ [from] [<:word>] <:word> (prof | proficiency | mastery) [lv | lvl | level] [<:n>] $
- gives: {keys: {consumed: true}}
  say: >-
    [it] (consumed | consumable | used up) [(on | after | when) (use | used)] $
    | [it] (crumbles | disintegrates | burns up) [to (ash | dust)] [after [use] | afterwards] $
    | [and] then [it] (pops | shatters | breaks) $ | ^ (it | <:unknown>) (destroyed | consumed) $
- gives: {kind: use}
  say: >-
    ^ ((on | when) (use | used) | use | activate | activated | equipment (ability | action)) ':'
    | can used to | (use | using) it to
- gives: {keys: {interrupt: true}}
  say: >-
    [can] [SPEND] (unused | saved | held | spare | leftover) action [to]
    | [make~ | need~ | require~] [USUAL | usual | NORMAL] interrupt (roll | rules | check) [applies
    | apply]
- gives: {keys: {spends: true}}
  say: >-
    (SPEND | release~ | unleash~ | dump~) all [MY] tension [stacks] [(on | in | into | for) [one | 1]]
    | ^ consume~ (it | them) [all] $
    | [after which] (tension | stacks) (gone | spent | lost | reset~ [to 0] | consumed) [after |
    afterwards]
- gives: {kind: nothing}
  say: >-
    USUAL | usual | ^ (bonus | property) ':'
    | (SPEND | use~) [MY | this | one | 1 | whole | full] action
    | (doesnt | does not | dont) (touch | change | affect | alter | lower | raise) [POSSESSIVE]
    [MAX] HP
    | no roll (required | needed) | usual roll $ | no matter who (lands | deals) it
    | not (under | below) (0 | zero) $ | (doesnt | does not) stack [','] (refreshes | only refreshes)
    | (skip~ attacking | give~ up MY (action | turn)) [this turn] [so [that] | to]
    | [OWNER] (must | have to) (use | keep | take) (new | second) (result | roll) | ^ no more $
    | (recasting | reapplying) [only] refreshes [it | timer | duration] | (on | with) everything $
    | no matter (whos faster | (whose | [what] anyone) (spd | speed) [higher])
    | regardless (spd | speed)
    | without fail | (whatever | regardless) type $ | no other cost | ^ nothing happens $
    | crits rolled separately | HEDGE | if that [alright | fine | allowed] $ | in (one | 1) action
    | WHILE [OWNER] (wear~ | hold~ | wield~) (it | them | this) | WHILE [OWNER] (have | has | got) (it | them) on
    | (doesnt | does not) matter how (bad | severe) [it] | (or until | unless) [it] (broken | breaks | used up | depleted)
    | (doesnt | does not) stack if [OWNER] (cast~ | use~) it (twice | again) | with NORMAL (cha and wis | wis and cha) modifiers
    | if nothing (sets it off | triggers it) | ^ negating [all] DAMAGE $ | ^ normally $ | normally $
    | on (success | save | pass) [','] (nothing [happens] | no effect) $
    | (whatever | no matter | regardless) [POSSESSIVE] (degree | severity) | all degrees
    | (cha and wis | wis and cha) (modify | modifiers | apply) [apply]
    | (capped | cap applies) [at (2 x | twice) mind]
    | (CANNOT | not) (go (over | above) | exceed) MAX [HP] | up to [POSSESSIVE] MAX [HP] $
    | attempt~ [to] | tries to | (instead | rather than) [using] [MY] (WEAPON | weapon POWER)
    | to activate $ | no (stacking | stack) | non stacking | not stackable
    | (each | all) (with | has | gets) [POSSESSIVE] own [hit | accuracy] roll
    | (roll~ | rolled) [to hit | accuracy] (for | per) (each | STRIKE) [STRIKE | one | FOE | target]
    [separately]
    | (separate | individual) [hit | accuracy] rolls | roll~ [to hit | accuracy] separately
    | DEFENCES (applies | apply | applied | subtracted | counts) [(to | from | for | against) each
    [STRIKE | one]]
    | per attack action | no (magic | spell) $ | (physical | phys) or (magic | magical | mag) $
    | (anyone | anybody) can (use | read) it | either $ | (take~ | spend~ | use~) [MY] (action | turn) to
    | (getting | breaking | struggling) (out | free | up) $
    | (never runs out | unlimited | infinite) (ammo | ammunition | arrows)
    | (lasts | stays | sticks around) until [it] (broken | breaks | used up | depleted)
    | if (unused | not used | not triggered | nobody bites) $ | there no (speed | spd) penalty
- gives: {keys: {count: $n}}
  say: >-
    x <n> ':'
    | [only] [i | ive] (got | have | carry | carrying) [only] <n> [left | bottles | doses | flasks
    | bag] $
    | ^ (only <n> | <n> only) $
    | ^ <n> (dose~ | sip~ | swig~ | serving~ | bottle~ | mug~ | vial~ | flask~ | piece~ | pcs | strip~
    | portion~ | left | carried | in (bag | stock | inventory)) $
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
    | while [it] (equipped | worn | held | wielded | installed)
    | while [OWNER] (wear~ | hold~ | wield~) this WORN | while it on MY (head | finger | neck | feet)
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
    [NORMAL] attacks with it | no (speed | spd) penalty
- gives: {kind: nothing}
  say: >-
    ^ (auto | automatic) $ | ^ slot <:word> $ | no (DAMAGE or anything) $ | ^ ever $
    | ^ (body | head | hand | armor | accessory) slot $ | applies to all [3] degrees
    | ^ consumed [on use] ':' yes $ | ^ (ring | amulet | necklace | charm slot) $
    | ^ (armor | magic resist | mr) ':' [+] 0 $ | whichever (comes | happens) first
    | if (they | it | he | she) (has | have | got) [got] it $ | if (theyve | hes | shes) got it $
    | ^ (type | category | source | origin) (racial | race | class | innate | trait | fighter
    | marksman | magus | healer | rogue) [class | trait | passive | skill] $
- gives: {keys: {cost: $n}}
  say: price <n> CHARGES | OWNER must (spend | pay | use) <n> CHARGES
- gives: {kind: success}
  say: if (it | that) (works | succeeds | sticks) | (on | upon) success | if [OWNER] pass~ $
- gives: {kind: price}
  say: in (return | exchange)
- by: limited
  say: >-
    [CAN_USE] [only | up to | at most | max] (<times> | <times:n> (use | uses | casts | activation~ | shot |
    shots)) [only] (EACH | a | in | for) <period> [only]
    | good for <times:n> (use | uses | go | goes) EACH <period>
    | <times:n> (per | '/') <period> | CAN_USE [only | up to] <times> $
    | [max | only] <times:n> (use | uses) [only | each]
    | uses [EACH <period>] ['–'] <times:n> [EACH <period>]
- gives: {kind: nothing}
  say: no matter what $ | (minimum | min) (0 | zero) $ | when thrown
- gives: {kind: nothing}
  say: light ones ((dont | do not) (land | apply | stick | affect ME) [at all] | negated | ignored)
- gives: {keys: {uses: $times, per: $per}}
  say: >-
    [CAN_USE] [only | at most | max] <times> (EACH | a) <per:short_period>
- gives: {keys: {interrupt: true}}
  say: roll~ interrupt [to]
- gives: {kind: blow}
  say: >-
    ^ (unarmed | bare handed) $
- gives: {kind: nothing}
  say: >-
    no weapon (POWER | DAMAGE) | without weapon POWER | on one (shot | attack | strike | swing) $
- gives: {keys: {windup: 1}}
  say: do nothing this turn [','] next turn | skip~ this turn [','] [and] next turn
- gives: {kind: nothing}
  say: >-
    [only] one at time $
- rule: label
  is: $word
  say: >-
    <word> | <word:quoted>
- rule: difficulty
  is: $n
  say: >-
    [AGAINST | [and | to] (reach~ | beat~ | meet~ | get~) | need~] [dc | difficulty] (<n> [+ | or
    (better | higher | more | above)] | <n:grade> [difficulty | feat] | <:grade> [difficulty | feat]
    '(' <n> [+] ')' [difficulty])
- rule: check
  is: $stat
  say: >-
    <stat> + (d20 | 1d20) | (d20 | 1d20) + [POSSESSIVE] <stat>
- rule: save
  is: {stat: $stat, against: $against}
  say: >-
    <against:difficulty> <stat> SAVE | <stat> SAVE [at | ','] <against:difficulty>
    | <stat> SAVE '(' [<:check> [',']] <against:difficulty> ')' | SAVE <stat> <against:difficulty>
    | <stat:check> [roll] <against:difficulty>
    | (roll~ | CHECK) <stat> [roll] <against:difficulty> | <against:difficulty> on <stat:check>
- rule: save
  is: {stat: $stat}
  say: >-
    <stat> SAVE
- gives: [{kind: bonuses, value: {power: $signed}, voice: bare}, {keys: {applies_to: [spells]}}]
  say: >-
    [GAIN | GIVE] (<signed> [to] [MY] spell POWER | spell POWER <signed>)
    | add~ <signed:n> to ([MY] spell POWER | POWER [all] [MY] spells)
- gives: {kind: nothing}
  say: >-
    always works $ | with one action | for their trouble $
    | (when OWNER (drink~ | eat~ | chew~) | after (drinking | eating)) [it] $
    | ^ (drinking | eating) (it | one | this)
- gives: {keys: {power: $p, accuracy: $a, crit: $c}}
  say: >-
    ^ <p:n> ',' <a:n> [%] ',' <c:n> [%] $
- gives: {kind: when, value: {when: struck, by: $by}}
  say: >-
    (on | upon | after | when | whenever | per) (being | getting) (hit | struck) [<by>]
- by: limited
  with: {times: 1}
  say: >-
    (single | one time) use [only] | ^ once [only] $ | only once | one shot $ | ^ daily $
    | CANNOT use~ [it | this] [feature] again until [OWNER] [finish~ | take~] REST
    | first time [only] EACH <period> [only] $
- gives: {keys: {ability: [$name, $group]}}
  with: {group: null}
  say: >-
    (casts | can cast | let~ (ME | OWNER) cast | [can] used to cast | ^ cast) <name> [<group>]
    [(when | on) (used | use)]
- gives: {keys: {no_roll: true}}
  say: needs no roll

events:
# When, how likely and how long
- gives: {kind: timing, value: hit}
  say: >-
    (on | upon | with | per) [ALL] [successful] (hit | contact) | ALL hit | with ALL (stab | cut)
    | (if | when) (it | this | STRIKE | this STRIKE) (hits | lands | connects)
- gives: {kind: timing, value: kill}
  say: >-
    (if | when) (it | this | STRIKE | this STRIKE) (kills | defeats | finishes [off]) [<:who>]
    | if (target | FOE) dies | ^ (killing blows | kills) [with it]
- gives: {kind: when, value: $event}
  say: ([^ (triggers | activates | procs)] WHEN | ^ trigger ':') <event>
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
    | in (addition | process) | additionally | as well | too | at same time
    | always | constantly | passively | at all times | always (on | active)
    | WHILE [OWNER] [still] (on POSSESSIVE feet | standing | stands | stand | alive | conscious |
    lives | in FIGHT | on field | worn | equipped)
- gives: {kind: as_long}
  say: >-
    for (as long [as it lasts] | [same] duration | same time) $
    | while (they do | it (lasts | up | active) | imbued | enchanted | raging | transformed)
    | meanwhile | during that time
- gives: {kind: turns}
  say: >-
    [for | last~ [for]] (rest | remainder | whole | entire | duration | all) [this] FIGHT
    | (for | last~) (this | the) FIGHT
    | [last~ | stay~] until (end FIGHT | FIGHT (ends | over) | cured | removed | dispelled | cleansed)
    | for good $ | permanently
- gives: [{kind: chance, value: $percent}, {kind: status, value: {name: $known_status}}]
  say: >-
    [has | with] <percent> <known_status> chance
- gives: {kind: percent, value: $percent, voice: bare}
  say: >-
    <percent> | at <percent> $
- gives: {kind: may}
  say: may | can | might | [has | with] chance (to | of)
- gives: {kind: turns, value: $turns}
  say: >-
    (fade~ | end~ | expire~ | wear~ off | pop~ | vanish~ | disappear~ | fizzle~) [on own] after
    <turns> [if not (used [up] | broken)] | ^ <turns> it lasts $
    | until <turns> (have | has) (passed | gone by | elapsed) | ^ or <turns> pass~ $
- gives: {kind: die}
  say: >-
    [<:who>] roll~ <:one_die> [for (degree | severity) | each | for each]
    | [on | with] [usual | NORMAL] <:one_die> [status] roll [each] | (usual | NORMAL) <:one_die>
- gives: [{kind: die}, {kind: face, value: $span}]
  say: >-
    [[works | succeeds | success | lands] on | with | if | roll~ | usual] <:one_die> [roll] [result |
    shows | lands | comes up] <span>
    [roll | applies]
    | [ROLLED] <span> (on | with | in) <:one_die> [roll]
- gives: {kind: face, value: $span}
  say: >-
    [[it] (works | succeeds | lands | procs | sticks)] ROLLED [roll] <span> | ^ <span>
- gives: {kind: degree, value: $face}
  say: >-
    [it] <face> [degree] $
- gives: {kind: timing, value: use}
  say: >-
    (whenever | (each | every) time | when) OWNER (swing~ | attack~ with | use~ | fire~) it
    | (per | each | every) (swing | shot)
- gives: [{kind: aim, who: ally}, {kind: when, value: {when: struck, by: $by}}, {kind: who, who: attacker}]
  say: >-
    (ANYONE (who | that) | whoever) (hit~ | strike~ | attack~) (target | ALLY) [<by>]
- rule: event
  by: event
  with: {when: fatal}
  say: >-
    [<person>] would (FALL | TAKE FATAL (DAMAGE | STRIKE))
    | [<person>] TAKE FATAL (DAMAGE | STRIKE)
    | (STRIKE | DAMAGE | something | anything) WOULD_FELL
- rule: event
  by: event
  with: {when: struck}
  say: >-
    [<person>] (struck | (is | am | are | being | be | get~ | ''s') (hit | struck)) [<by>]
    | (im | youre) hit [<by>] | [<person>] hit (by | in) <by>
    | [<person>] hit by [any] (STRIKE | FOE) | [<person>] TAKE (STRIKE | <by> [STRIKE])
    | (ANYONE | they) (hit~ | strike~) ME [<by>] | (<by> | STRIKE) (hits | strikes | lands on) ME
    | [<person>] [get~] attacked [<by>] | ANYONE attack~ ME [<by>] | ANYONE <by:melee_verb> ME
- rule: melee_verb
  is: melee
  say: melee~
- rule: event
  by: event
  with: {when: hit}
  say: >-
    [<person>] (land~ | score~ | deal~ | get~) (<by> | STRIKE) [STRIKE] [on SOMEONE]
    | [<person>] (hits | hitting | strikes | striking | cuts | wounds) [SOMEONE] [<by>]
    | <person> (hit | strike) [SOMEONE] [<by>] | [<person>] <by:crit_word>
    | [MY] (<by> | STRIKE) (hits | lands | connects) | [<person>] DEAL DAMAGE [to SOMEONE] [<by>]
    | <person> damage~ SOMEONE | [<person>] (land~ | score~) STRIKE [on SOMEONE] <by>
- rule: event
  by: event
  with: {when: hurt}
  say: >-
    [<person>] ([get~] (hurt | damaged | wounded | injured) | TAKE [any] DAMAGE | lose~ HP)
- rule: event
  by: event
  with: {when: kill}
  say: >-
    [<person>] (kill~ | slay~ | defeat~ | down~ | fell~ | finish~ off | knock~ out | drop~ | take~
    (down | out) | ko | kos) SOMEONE
    | [<person> | ALL] (kills | kill) | [<person>] (get~ | land~ | score~) (kill | killing blow)
    | SOMEONE (falls | dies) (by | to | at) MY (hand | hands | WEAPON)
- rule: event
  by: event
  with: {when: down}
  say: >-
    [<person>] FALL
- rule: event
  by: event
  with: {when: targeted}
  say: >-
    ANYONE (target~ | aim~ at | tries to (hit | attack)) ME [<by>] | [<person>] targeted [<by>]
    | [<person>] about to (hit | struck | attacked) [<by>]
- rule: moment
  by: event
  with: {when: fight_start}
  say: >-
    [at | on] START [ALL | any] FIGHT | [at | on] FIGHT START
    | (when | as) [each] FIGHT (starts | begins) | [on | upon | when] entering FIGHT
    | [OWNER] (start~ | begin~ | enter~ | open~ | (walk~ | go~ | come~) into) [ALL] FIGHT
- rule: moment
  by: event
  with: {when: round_start}
  say: >-
    [at | on] START [ALL] round | [at] round START
- rule: moment
  by: on_turn
  with: {when: turn_start}
  say: >-
    [at | on] START [ALL] [<person:whose> | named] (turn | turns) | [at | on] turn START
    | (when | as) [<person:whose>] turn (starts | begins)
- rule: moment
  by: on_turn
  with: {when: turn_end}
  say: >-
    [at | on] end [ALL] [<person:whose> | named] (turn | turns) | [at | on] turn end
    | when [<person:whose>] turn ends | after ALL turn
- rule: moment
  by: event
  with: {when: round_end}
  say: >-
    [at | on] end [ALL] round
- rule: moment
  by: event
  with: {when: turn_start}
  say: >-
    [on] EACH [POSSESSIVE | own | those] (turn | turns | round | t) | a (turn | round)
- by: at_moment
  say: >-
    <moment>
- by: on_crossing
  say: >-
    (WHEN | once) <crossing>
- gives: {kind: turns, value: $turns}
  with: {turns: 1}
  say: >-
    (for | over | in | during | through | [[it | this | effect | buff | debuff] last~] [for] |
    duration ['–'] | x) [up to] [following] <turns> [duration | long | after $]
    | (duration ['–'] | lasts | dur) <turns:n>
    | (until [end | START] | on | through [end]) [<:whose> | named] next turn [starts | ends |
    begins]
- by: with_chance
  say: >-
    [with | has | have | there | theres] <percent:odds> | at <percent:odds> | <percent> time
    | (chance | proc) <percent> | <percent> proc [chance | rate]
- gives: [{kind: repeat, value: {when: turn_start}}, {kind: turns, value: 1}]
  say: at START (their | its | target) next turn
- gives: [{kind: repeat, value: {when: turn_end}}, {kind: turns, value: 1}]
  say: at end (their | its | target) next turn
- rule: event
  by: event
  with: {when: missed}
  say: >-
    (ANYONE | they | STRIKE) miss~ ME [<by>] | <by> miss~ ME
    | ANYONE (attack~ | swing~ at) ME [<by>] and miss~
- rule: event
  by: event
  with: {when: miss}
  say: >-
    <person> miss~ [STRIKE] [<by>] | MY STRIKE miss~
- rule: event
  by: event
  with: {when: acts}
  say: >-
    [<person>] <by:act>
- rule: event
  by: event
  with: {when: healed}
  say: >-
    <person> [get~] healed | [<person>] receive~ healing
- gives: {kind: when, value: {when: miss}}
  say: on miss
- gives: {kind: per, value: $counted}
  say: >-
    (per | for EACH) <counted>
- gives: {kind: chance, value: 50}
  say: >-
    (flip~ coin | coin flip) ['.' | ',' | ';'] [on | if] heads [','] | on heads
- gives: {kind: when, value: {when: kill}}
  say: >-
    ^ (each | every) kill | ^ (killing | defeating) SOMEONE
- rule: event
  is: {when: gets_status, by: $ailing}
  say: OWNER (get~ | become~ | am | is | receive~) <ailing>
- rule: event
  is: {when: acts, by: healing, if: target.id != self.id}
  say: OWNER heal~ (ALLY | someone | somebody | another)
- rule: odds
  is: $percent
  say: base <percent> [chance] | <percent> base [chance]
- rule: odds
  is: $percent
  say: >-
    <percent> (chance | odds | probability | shot)
- rule: odds
  is: 50
  say: >-
    (50 '/' 50 | fifty fifty) [chance | shot] | coin flip
- rule: end_word
  is: true
  say: end
- rule: crit_word
  is: crit
  say: crit | crits | critical [hit | hits] | critically hits
- gives: {kind: damage, value: {amount: $by_stat}, voice: bare}
  say: for <by_stat> $
- gives: [{kind: repeat, value: {when: turn_start}}, {kind: turns, value: $n}]
  say: >-
    [at] START [ALL] [POSSESSIVE] next <n> turns
- gives: [{kind: repeat, value: {when: turn_end}}, {kind: turns, value: $n}]
  say: >-
    [at] <:end_word> [ALL] [POSSESSIVE] next <n> turns
- gives: {kind: when, value: {when: round_start, if: "every {n} rounds"}}
  say: >-
    [at START] every (<n> TURNS | <n:ordinal> (turn | round))
- gives: {kind: when, value: {when: round_end, if: "every {n} rounds"}}
  say: at <:end_word> every (<n> TURNS | <n:ordinal> (turn | round))
- by: with_chance
  with: {percent: 50}
  say: half time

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
    (with | on | to | for | WHILE [OWNER] (using | wielding)) [all] [MY] <uses> [only]
    | while <uses> equipped
- gives: {kind: ends_on, value: [hit]}
  say: >-
    (for | on | to) (POSSESSIVE | its) next (attack | strike | hit | shot | swing)
- gives: {kind: ends_on, value: [$ending]}
  say: >-
    ([or] until | (end~ | wake~ [up] | break~ | broken | woken) [early] (when | if | on | upon |
    by | as soon as)) <ending>
- gives: {kind: ends_on, value: [hurt]}
  say: >-
    [any] DAMAGE (wakes | breaks | ends) <:who> [up] [early]
- gives: {kind: stacks, value: $n}
  say: >-
    [can] (stack~ | stackable) [up] [to] [x] <n> [X | stacks] | (max | up to) <n> stacks
- gives: {kind: shake_off, value: $save}
  say: >-
    (<save> [at end [ALL] [POSSESSIVE] (turn | turns) | EACH turn] (ends [it] | to (end | shake)
    [it | effect] [off]))
- gives: {kind: most, value: $n}
  say: >-
    (up to | to (max | maximum) | max | maximum | (cap~ | max~ out) [at]) (+ | '-') <n>
- gives: {kind: group, value: $group}
  say: a <group:status_group> status
- gives: [{kind: reflects, value: spell, who: $who}, {kind: ends_on, value: [reflect]}]
  say: >-
    next [hostile | harmful | FOE] [single target] spell ([cast | aimed | thrown | FOE (aims |
    casts)] (at | on) | that (hits | targets) | to (hit | target) | targeting) <who> [get~] (bounce~
    | reflected | returned | sent) [back] [(at | to | on | upon) [POSSESSIVE] (caster | source |
    whoever cast it)] [instead]
- gives: {kind: charmed, value: light}
  say: >-
    (CANNOT | refuses to) (attack | target | harm | hurt) ME
- gives: {kind: charmed, value: severe}
  say: >-
    [<:who>] (attack~ | turn~ on | fight~) [one] (POSSESSIVE | its) [own] (side | ALLIES | team)
    | fight~ (for | on) (us | me | MY side)
- gives: {kind: ends_on, value: [hurt]}
  say: >-
    (taking [any] DAMAGE | (being | getting) (hurt | damaged)) (wakes | breaks | ends) (<:who> |
    effect) [up] [early]
- gives: [{kind: reflects, value: spell}, {kind: ends_on, value: [reflect]}]
  say: >-
    (bounces | reflects | sends) next spell [back] [(at | to) (caster | whoever cast it)]
- gives: {kind: stacks, value: 100}
  say: >-
    ^ [it | this] (stacks | stacking | stackable | cumulative) [with itself] $
- rule: bonus
  by: bonus_of
  say: >-
    <sign> <size> [bonus | penalty | boost] [to | on] [MY] <attributes>
    | <attributes> [bonus | penalty] <sign> <size>
    | <attributes> <size> higher than (normal | usual)
    | (MORE <size> | <size> (MORE | higher | better) [to]) <attributes>
    | <sign> <size> (bonus | penalty) [to] MY <attributes> | (bonus | boost) <size> to <attributes>
- by: given
  with: {voice: active}
  say: GIVE [<who> | <who:whose> WEAPON] <bonus>
- gives: {kind: bonuses, value: {power: $signed}, voice: passive}
  say: DEAL <signed> $
- gives: {kind: bonuses, value: {evasion: $n}, who: $who, voice: bare}
  say: >-
    [make~] [incoming | FOE | all] (STRIKE | FOES) (against | on | attacking | targeting | aimed
    at) <who> ((GAIN | TAKE | at) ('-' <n> PERCENT | <n> PERCENT (less | lower)) (ACCURACY | hit) |
    <n> PERCENT less (likely to (hit | land) | accurate))
    | [make~] [<who>] <n> PERCENT harder to hit
    | (attackers | FOES) (GAIN | TAKE) '-' <n> PERCENT (to hit | ACCURACY against) (ME | <who>)
    | '-' <n> PERCENT (enemy | attacker) ACCURACY
- by: given
  with: {voice: active}
  say: INFLICT <bonus>
- by: given
  with: {voice: passive}
  say: GAIN <bonus>
- by: given
  with: {voice: bare}
  say: >-
    [with | at | for] <bonus> [apiece]
- by: changed
  with: {sign: 1}
  say: >-
    RAISE [<who:whose>] <attributes> [of <who>] (by | +) (<size> | <size:part_of>) [points]
    | GIVE [<who>] <size> [to [<who:whose>]] <attributes>
- by: changed
  with: {sign: -1, size: [100, true]}
  say: >-
    <who:whose> <attributes:stats> [(drop~ | set | reduced) to] (0 | zero)
- by: changed
  with: {sign: -1}
  say: >-
    LOWER [<who:whose>] <attributes> [of <who>] (by | +) (<size> | <size:part_of>) [points]
    | (remove~ | LOWER | take~ (away | off) | [at] cost) <size> [<who:whose>] <attributes>
    | (take~ | knock~ | shave~) <size> <attributes> off [<who>]
    | (take~ | knock~ | shave~) <size> off <who:whose> <attributes>
- by: by_amount
  with: {shape: '{}'}
  say: >-
    RAISE [<who:whose>] <attributes> by <by:changed_by>
    | [<who:whose>] <attributes> (RAISE | rise~) by <by:changed_by>
    | (GAIN | GIVE [<who>]) (+ <by:changed_by> <attributes:stats> | [bonus] <attributes:stats>
    equal to <by:changed_by>)
- by: by_amount
  with: {shape: '-({})'}
  say: >-
    LOWER [<who:whose>] <attributes> by <by:changed_by>
    | [<who:whose>] <attributes> (LOWER | fall~) by <by:changed_by>
    | ('-' | lose~) <by:changed_by> <attributes:stats> | <attributes:stats> '-' <by:dice_only>
- by: given
  with: {voice: passive}
  say: >-
    <bonus:crits>
- by: changed
  with: {sign: 1, voice: passive}
  say: GAIN <size> <attributes>
- by: changed
  with: {sign: -1, voice: passive}
  say: (lose~ | loose~) <size> <attributes>
- by: changed
  with: {sign: 1, voice: bare}
  say: >-
    [has | have] [<who:whose>] <attributes> (up | go~ up | rise~ | RAISE) [by] (<size> |
    <size:part_of>)
- by: changed
  with: {sign: -1, voice: bare}
  say: >-
    [has | have] [<who:whose>] <attributes> (down | go~ down | fall~ | LOWER) [by] (<size> |
    <size:part_of>)
- by: of_weapon
  say: >-
    [DEAL | for | at | with | DAMAGE ':'] <factor> [MY] (NORMAL [ARMS | attack] | ARMS) (DAMAGE |
    POWER | STRIKE) [APIECE] [as <sort> [DAMAGE]]
    | [DEAL | for | at] <factor> (atk | attack power) [as <sort> [DAMAGE]]
    | ^ (ARMS DAMAGE | atk) <factor> $ | ^ DAMAGE ':' <factor:percent> $
- by: multiplier
  with: {kind: takes}
  say: >-
    TAKE <factor> ([<kinds>] DAMAGE | DAMAGE from <kinds> | from <kinds>)
    | <factor> [DAMAGE] from <kinds> | <factor> [<kinds>] DAMAGE taken
- by: multiplier
  with: {kind: takes, voice: bare}
  say: >-
    <kinds> [only] DEAL <factor> [DAMAGE] to ME [though]
- by: multiplier
  with: {kind: deals, voice: bare}
  say: MY <kinds> DEAL <factor> [DAMAGE]
- by: multiplier
  with: {kind: takes, factor: 0}
  say: >-
    (TAKE no | immune to | immunity to) (<kinds> | DAMAGE from <kinds> | DAMAGE) | <kinds> immunity
    | invulnerable | invincible | CANNOT (damaged | hurt | harmed | take [any] DAMAGE)
    | immune to all DAMAGE | <kinds> (DEAL (no DAMAGE | nothing) to | CANNOT (hurt | harm)) ME
- by: less
  with: {kind: takes}
  say: >-
    LOWER [all] ([incoming] [<kinds>] DAMAGE ([that] [<who>] (taken | TAKE) | taken by <who>) |
    incoming [<kinds>] DAMAGE) [from <kinds>] by <share>
    | (reduce~ | resist~) <kinds> by <share> | <share> [<kinds>] DAMAGE reduction
    | <kinds:elements> DAMAGE reduced by <share>
    | [GAIN] [+] <share> (<kinds> resistance | resistance to <kinds>)
    | <kinds> (resistance | resist) [+] <share:percent>
- by: multiplier
  with: {kind: takes, factor: 50}
  say: >-
    [GAIN | GIVE [<who>]] (resist~ | (resistant | resistance) to) <kinds> [[',' | '(' | '.' | '–' |
    and] [TAKE] <factor> [DAMAGE] [from (it | them)] (')' | $)]
    | [GAIN] <kinds> (resistant | resistance) [[',' | '(' | '.' | '–' | and] [TAKE] <factor>
    [DAMAGE] [from (it | them)] (')' | $)]
- by: multiplier
  with: {kind: takes, factor: 200}
  say: >-
    (vulnerable | vulnerability) to <kinds> [[',' | '(' | '.' | '–' | and] [TAKE] <factor> [DAMAGE]
    [from (it | them)] (')' | $)]
- by: multiplier
  with: {kind: takes}
  say: >-
    (weak | weakness) (to | AGAINST) <kinds> [',' | '(' | '.' | '–' | and] [TAKE] <factor> [DAMAGE]
    [from (it | them)] (')' | $)
- by: multiplier
  with: {kind: takes}
  say: >-
    (weak | weakness) (to | AGAINST) <kinds>
- by: less
  with: {kind: takes}
  say: >-
    (([incoming] [<kinds>] DAMAGE ([that] [<who>] (taken | TAKE) | taken by <who>) | incoming
    [<kinds>] DAMAGE) [from <kinds>] | <kinds> (AGAINST | to | on) ME) ((reduce~ | lowered) [by] | '-')
    <share>
- by: multiplier
  with: {kind: takes, voice: active, factor: 50}
  say: >-
    halve~ [all] (([incoming] [<kinds>] DAMAGE ([that] [<who>] (taken | TAKE) | taken by <who>) |
    incoming [<kinds>] DAMAGE) [from <kinds>] | <kinds>)
- by: multiplier
  with: {kind: deals}
  say: >-
    [only] DEAL <factor> ([<kinds>] DAMAGE [APIECE] | DAMAGE with <kinds> | [DAMAGE] (AGAINST | to)
    <kinds:victims>)
- by: multiplier
  with: {kind: deals, voice: bare, factor: 200}
  say: >-
    [for | at | with] <factor> ([<kinds>] DAMAGE [APIECE] | POWER [APIECE] | DAMAGE with <kinds> |
    [DAMAGE] (AGAINST | to) <kinds:victims>)
    | DAMAGE (<factor:multiple> | doubled) | ^ doubled
- by: multiplier
  with: {kind: deals, factor: 0}
  say: DEAL no DAMAGE (with <kinds> | to <kinds:victims>)
- by: multiplier
  with: {kind: takes, voice: bare, factor: 50}
  say: >-
    <kinds> [taken | received] (halved | cut in half)
- by: trait
  with: {kind: forbids}
  say: >-
    (CANNOT | no) <value:actions> | (prevent~ | stop~ | keep~) <who> from <value:actions>
    | prevent~ <value:actions>
- gives: [{kind: bonuses, value: {actions: -1}, voice: passive}, {kind: turns, value: 1, voice: own}]
  say: lose~ [POSSESSIVE] (next | one | 1 | an) action [[on] [POSSESSIVE] next turn]
- by: trait
  with: {kind: forbids, value: [all]}
  say: >-
    (lose~ | skip~) [POSSESSIVE] turns
- by: trait
  with: {kind: loses_turn}
  say: >-
    [has | with] <value:odds> to (lose | skip) ALL turn
    | [has | with] <value:odds> ALL turn to (lose | skip) (it | [POSSESSIVE] turn)
- by: trait
  with: {kind: immune}
  say: >-
    [GAIN] (immune | immunity) to <value:ailments>
    | CANNOT [get | become | put to] <value:ailments> | <value:ailments> immunity
    | GIVE [<who>] immunity to <value:ailments>
    | (prevent~ | (protect~ | ward~ | guard~) (from | AGAINST)) <value:ailments>
    | (make~ | render~) <who> immune to <value:ailments>
    | <value:ailments> ((has | have) no effect | (doesnt | dont) work) on <who>
    | <value:ailments> (doesnt | dont | CANNOT) affect <who> | unaffected by <value:ailments>
    | <value:ailments> never (affects | affect | works on) <who> | negate~ <value:ailments>
    | keep~ <who> from [getting] <value:ailments> | <value:ailments> CANNOT (applied | inflicted)
    (to | on) <who>
- by: trait
  with: {kind: resists}
  say: >-
    [GAIN] (resist~ | (resistant | resistance) to | 50 % chance to (resist | ignore | avoid |
    negate | (shrug | shake) off)) [any] <value:ailments>
- by: trait
  with: {kind: reflects, value: spell}
  say: reflect~ [all] (spells | magic) [back] [(at | to) [POSSESSIVE] caster~]
- by: trait
  with: {kind: must_target, value: source}
  say: >-
    (force~ | make~) <who> [to] [only] (attack | target) [only] (ME | caster) [only]
    | (must | can only | (has | have | forced) to) (attack | target | go (for | after) | swing at |
    hit | focus [on]) [only] (ME | caster | source)
    | (must | (has | have) to) (aim | direct) [all] [POSSESSIVE] attacks at ME
    | draw~ <who:whose> (attacks | aggro) [to ME]
- by: trait
  with: {kind: untargetable, value: true}
  say: CANNOT targeted [by (FOES | attacks)] | [become~] untargetable
- by: trait
  with: {kind: rolls}
  say: >-
    [GAIN | with | at] <value:roll> [on [all] [POSSESSIVE] (attacks | attack rolls)]
    | (attack~ | roll~) with <value:roll>
- by: trait
  with: {kind: rolled_against}
  say: >-
    (attacks | attack rolls) against <who> (GAIN | made with) <value:roll>
- by: changed
  with: {sign: -1}
  say: >-
    (slow~ | weaken~) [<who>] by <size> <attributes> | cost~ <who> <size> <attributes>
- gives: [{kind: charmed, value: severe}, {kind: turns, value: 1}]
  say: >-
    spend~ [POSSESSIVE] next turn (attacking | fighting) [one] [POSSESSIVE] (side | ALLIES | team)
- gives: {kind: charmed, value: normal}
  say: too (smitten | lovestruck | besotted) to act
- by: changed
  with: {sign: -1, attributes: [body, mind, dex, wis, spd, cha]}
  say: LOWER all <who:whose> stats by <size>
- by: changed
  with: {sign: 1, attributes: [body, mind, dex, wis, spd, cha]}
  say: RAISE all <who:whose> stats by <size>
- by: changed
  with: {sign: -1, attributes: [power]}
  say: LOWER [all] DAMAGE [that] <who> DEAL by <size> | LOWER DAMAGE dealt by <who> by <size>
- by: changed
  with: {sign: 1, attributes: [power]}
  say: RAISE [all] DAMAGE [that] <who> DEAL by <size> | RAISE DAMAGE dealt by <who> by <size>
- gives: {kind: reflects, value: spell, who: $who}
  say: >-
    spells (aimed | cast) (at | on) <who> (reflected | bounce~) [back] [(at | to) [POSSESSIVE]
    caster~]
- gives: [{kind: who, who: self}, {kind: ends_after, value: [acts, $n], voice: leading}]
  say: >-
    [MY] next <n> (attacks | strikes | shots | swings) [each]
- gives: [{kind: who, who: self}, {kind: ends_after, value: [hit, $n], voice: leading}]
  say: >-
    [MY] next <n> hits [each]
- gives: {kind: ends_after, value: [acts, $n]}
  say: >-
    (for | on | to) [POSSESSIVE] next <n> (attacks | strikes | shots | swings)
- gives: {kind: ends_after, value: [hit, $n]}
  say: >-
    (for | on | to) [each] [POSSESSIVE] next <n> hits
- gives: {kind: ends_after, value: [acts, 1]}
  say: >-
    ([or] until | (end~ | break~) (when | if)) (OWNER | target) (attack~ | strike~)
- gives: {kind: ends_on, value: [source_down]}
  say: >-
    ([or] until | end~ [early] (when | if)) (i | caster) FALL
- gives:
    kind: bane
    value: {when: would_heal, effects: [{cancel: true}]}
    who: $who
    voice: passive
  say: CANNOT (healed | REGAIN HP | GAIN healing) | (GAIN no healing | REGAIN no HP) [from any source]
- gives:
    kind: bane
    value: {when: would_heal, by: $healer, effects: [{change: "{factor}% of damage"}]}
    who: $who
    voice: passive
  say: >-
    [any] <healer> [only] (HEAL | REGAIN | work~) [for] [only] <factor> [[usual | NORMAL] (amount | HP) |
    as well] (to | on) ME
    | <healer> [only] HEAL ME [for] [only] <factor> [HP]
    | (GAIN | TAKE) [only] <factor> ([from] <healer> | <healer> received)
    | [any] <healer> ([<who>] (receive~ | get~) | (on | to) <who>) [only] (<factor> | <factor:ratio>) [as]
    [effective]
- gives:
    kind: bane
    value: {when: would_heal, by: $healer, effects: [{hurt: damage}, {cancel: true}]}
    who: $who
    voice: passive
  say: >-
    <healer> (hurt~ | damage~ | harm~) ME [instead [healing [ME]]]
- gives:
    kind: boon
    value: {when: would_heal, of: target, by: $healer, effects: [{change: "damage + {n}"}]}
    who: $who
    voice: passive
  say: >-
    <healer:heals_given> ((MORE | +) <n:plain> | <n:plain> MORE) [HP]
    | + <n> [HP] [to | on] [all] [MY] <healer> [done | i cast]
- gives:
    kind: boon
    value: {when: would_heal, of: target, by: $healer, effects: [{change: "damage + {share}% of damage"}]}
    who: $who
    voice: passive
  say: >-
    <healer:heals_given> ((MORE | +) <share> | <share> MORE) [HP]
    | + <share> [to | on] [all] [MY] <healer> [done | i cast]
- rule: heals_given
  is: $healer
  say: >-
    [all] [MY] <healer> [[that] OWNER (cast~ | use~ | give~) | (cast | used) by ME] [all] (HEAL | DEAL)
    [for]
- gives:
    kind: boon
    value: {when: would_hurt, if: damage >= self.hp, effects: [{change: self.hp - 1}]}
    who: $who
    voice: passive
  say: CANNOT (drop | fall | go | reduced) below (1 | one) HP
- gives:
    kind: bane
    value: {when: acts, by: $act, effects: [{hurt: $plain}]}
    who: $who
    voice: passive
  say: TAKE <plain> [<:sort>] [DAMAGE] WHEN (it | they) <act>
- gives:
    kind: boon
    value: {when: acts, by: tension, effects: [{tension: 1}]}
    who: $who
    voice: passive
  say: >-
    (tension action GIVE [ME] (2 | two) [stacks] [tension] | GAIN (2 | two) (stacks | tension) (per
    | from [each]) tension action) (instead | rather than | not) (1 | one)
    | tension action GIVE [ME] (2 | two) (stacks | tension) $
- rule: ailing
  is: $known_status
  say: >-
    <known_status>
- gives:
    kind: boon
    value: {when: would_get_status, by: $ailing, effects: [{change: damage - 1}]}
    who: $who
    voice: passive
  say: >-
    [any] <ailing> [[that] (inflicted | land~ | applied | laid) | OWNER (get~ | receive~ | suffer~)]
    [(on | to | upon) ME] [always] ((one | 1) (degree | step |
    level | tier) (lighter | lower | weaker | less [severe] | milder) | (reduced | lowered) by (one
    | 1) (degree | step | tier))
- gives:
    kind: bane
    value: {when: would_get_status, by: $ailing, effects: [{change: "min(damage + 1, 3)"}]}
    who: $who
    voice: passive
  say: >-
    <ailing> [(inflicted | land~ | applied)] [(on | to) ME] [always] (one | 1) (degree | step |
    level | tier) (worse | higher | stronger | more severe)
- gives:
    kind: boon
    value: {when: would_get_status, by: $ailing, chance: $odds, effects: [{cancel: true}]}
    who: $who
    voice: passive
  say: >-
    [has | have] <odds> to (resist | ignore | avoid | negate | (shrug | shake) off) <ailing>
    | <ailing> [that] [would] (land~ | inflicted) on ME (has | have) <odds> to fail
- gives: {kind: costs, value: "max(action.cost - {n}, min(action.cost, {least}))", voice: passive}
  with: {least: 0}
  say: >-
    [all] [MY] spells [OWNER cast~] cost (<n> less [CHARGES] | <n> CHARGES less | '-' <n> [CHARGES])
    [',' | '(']
    [to | with] (minimum | min) <least:n> [')']
- gives:
    kind: costs
    value: "max(action.cost - {n} * action.{element}, min(action.cost, {least}))"
    voice: passive
  with: {least: 0}
  say: >-
    [all] [MY] <element> spells cost (<n> less [CHARGES] | <n> CHARGES less) [[',' | '('] [to |
    with] (minimum | min) <least:n> [')']]
- gives: {kind: attackers, value: {crit: -100}, voice: passive}
  say: >-
    immune to CRIT | immune to critical hits | CANNOT critically hit | CANNOT critted
    | attacks (against | on) ME (CANNOT | never) crit
    | [any] critical (hit | hits) (against | on) ME (become~ | count~ as) NORMAL (hit | hits)
- gives:
    kind: boon
    value: {when: fight_start, effects: [{add: {max_hp: $n}}, {heal: "{n}"}]}
    who: $who
    voice: passive
  say: >-
    [GAIN | GIVE] (+ <n> [to] | <n> MORE | MORE <n>) (max | maximum) HP
    | (max | maximum) HP (+ | RAISE by) <n> | RAISE [MY] (max | maximum) HP by <n>
- gives:
    kind: boon
    value:
      when: fight_start
      effects: [{add: {max_hp: "{n} * self.level"}}, {heal: "{n} * self.level"}]
  say: >-
    + <n> (max | maximum) HP (per | for each) level
- gives:
    kind: boon
    value: {when: fight_start, effects: [{order: first}]}
    who: $who
    voice: passive
  say: >-
    [always] (go~ | act~ | move~) first (in | on) (round (one | 1) | (first | opening) round) [[EACH]
    FIGHT]
    | (in | on) (round (one | 1) | first round) [[EACH] FIGHT] [','] OWNER [always] (go~ | act~) first
- gives:
  - {kind: bane, value: {when: expires, effects: [{hurt: self.hp}]}, who: target}
  - {kind: turns, value: $turns}
  say: >-
    (after | in) <turns> [','] (it | they | target) (dies | die)
    | (dies | die) (after | in) <turns> | kills <:who> (after | in) <turns>
- gives:
  - {kind: bane, value: {when: expires, effects: [{hurt: $plain}]}, who: target}
  - {kind: turns, value: $turns}
  say: >-
    ((after | in) <turns> | <turns> later) [','] [it] (explodes | detonates | goes off | blows up) for
    <plain> [[<:damage_type>] DAMAGE]
    | (explodes | detonates | goes off) ((after | in) <turns> | <turns> later) for <plain> [DAMAGE]
- gives: {kind: costs, value: "max(action.cost - {n}, 0)", voice: passive}
  say: >-
    [all] [MY] spells [OWNER cast~] cost (<n> less [CHARGES] | <n> CHARGES less | '-' <n> [CHARGES])
- rule: loose
  by: multiplier
  with: {kind: takes, voice: bare}
  say: >-
    <factor:ratio> & (AT_ME | hurts) & ([from] <kinds> | DAMAGE) & [DAMAGE] & {FILL | DEAL}
- rule: loose
  by: multiplier
  with: {kind: deals}
  say: >-
    <factor:ratio> & MY (<kinds> | DAMAGE | POWER | STRIKE) & [DAMAGE | POWER] & {FILL | DEAL |
    GAIN}
    | DEAL (<factor:ratio> & <kinds> & [DAMAGE] & {with | using})
- rule: loose
  by: multiplier
  with: {kind: deals}
  say: >-
    <who:whose> (<kinds> | STRIKE | DAMAGE) & <factor:ratio> & [DEAL | GAIN] & [DAMAGE | POWER] &
    {FILL}
- rule: loose
  by: of_spells
  say: >-
    <kinds:spell_kinds> & <factor:ratio> & [DAMAGE | POWER] & {FILL}
- by: of_spells
  say: >-
    [all] [MY] <kinds:spell_kinds> DEAL <factor> [DAMAGE]
- by: of_an_element
  say: >-
    [all] [MY] <element> spells ((GAIN | DEAL) <bonus> | DEAL <bonus:more_damage> | <bonus>)
- rule: elements
  is: [$element]
  say: <element>
- rule: spell_kinds
  is: [$element]
  say: >-
    <element> (spells | magic)
- rule: loose
  by: changed
  with: {sign: 1, voice: bare}
  say: UP & <size> & [<who:whose>] <attributes> & {FILL | UP | GAIN}
- rule: loose
  by: changed
  with: {sign: -1, voice: bare}
  say: DOWN & <size> & [<who:whose>] <attributes> & {FILL | DOWN | PUSH | from}
- rule: loose
  by: by_amount
  with: {shape: "{}"}
  say: UP & <by:dice_only> & [<who:whose>] <attributes:stats> & {FILL | UP}
- rule: loose
  by: by_amount
  with: {shape: "-({})"}
  say: DOWN & <by:dice_only> & [<who:whose>] <attributes:stats> & {FILL | DOWN | PUSH | from}
- rule: loose
  by: scoped
  say: >-
    <bonus> & <uses> & [OWNER (cast~ | use~ | make~ | wield~)] & {FILL | GAIN | DEAL | MY | GIVE |
    using | wielding | when | while}
- by: scoped
  say: >-
    ^ [all] [MY] <uses> [all] ((GAIN | DEAL) <bonus> | <bonus:crits> | DEAL <bonus:more_damage>)
- rule: loose
  by: trait
  with: {kind: immune}
  say: >-
    (CANNOT | never | immune | immunity | protect~ | safe | proof | prevent~ | impervious |
    ignore~) & <value:ailments> & [<who:protected>] & {from | against | to | by | with | GAIN |
    TAKE | GIVE | affected | afflicted | inflicted | become | put | new | further | all | any |
    make~ | keep~}
- rule: loose
  gives:
    kind: boon
    value: {when: would_heal, of: target, by: $healer, effects: [{change: "damage + {n}"}]}
  say: >-
    <healer> & ((+ | MORE) <n> | <n> MORE | by <n> & RAISE) & (MY | OWNER (cast~ | do | does | use~
    | give~)) & {FILL | GAIN | HEAL | HP | POWER}
- gives: {kind: must_target, value: source, who: $who}
  say: >-
    <who:provoked> (target~ | attack~ | focus~ [on] | go~ (for | after)) [only] ME
- gives:
  - {kind: boon, value: {when: would_hurt, effects: [{cancel: true}]}, who: $who}
  - {kind: ends_after, value: [would_hurt, 1]}
  say: (negate~ | cancel~ | absorb~ | block~) next hit [(against | on) <who>]
- gives:
  - {kind: boon, value: {when: targeted, effects: [{cancel: true}]}, who: $who}
  - {kind: ends_after, value: [targeted, 1]}
  say: >-
    next STRIKE (against | on | aimed at | that (targets | would hit)) <who> (misses | miss |
    negated | blocked)
    | (AVOID | absorb~) next STRIKE [(against | on) <who>]
- gives:
  - {kind: takes, value: {all: 0}, who: $who}
  - {kind: ends_on, value: [struck]}
  say: next STRIKE (against | on | that hits | to hit) <who> DEAL (no DAMAGE | nothing)
- gives:
  - {kind: takes, value: {all: $factor}, who: $who}
  - {kind: ends_on, value: [struck]}
  say: next STRIKE (against | on | that hits | to hit) <who> DEAL <factor> [DAMAGE]
- gives:
  - {kind: boon, value: {when: would_get_status, by: ailment, effects: [{cancel: true}]}, who: $who}
  - {kind: ends_after, value: [would_get_status, 1]}
  say: AVOID next [negative] status [effect] [[that would] (put | inflicted) on <who>]
- gives: [{kind: bonuses, value: {actions: $count}, voice: passive}, {kind: turns, value: 1, voice: own}]
  say: >-
    [GAIN | for] <count> MORE (action | actions) [on] [POSSESSIVE] next turn
- by: multiplier
  with: {kind: deals}
  say: DEAL <factor:ratio> $
- gives:
    kind: boon
    value: {when: would_hurt, by: $kind, effects: [{change: "damage - {n}"}]}
    who: $who
    voice: passive
  say: >-
    (<kind> [taken] reduced by <n> | (reduce~ | block~ | ignore~) <kind> by <n> | TAKE <n> less
    [<kind> | DAMAGE] | LOWER [all] (incoming [<kind>] DAMAGE | [<kind>] DAMAGE taken) by <n> | '-'
    <n> [<kind>] DAMAGE taken | [all] (DAMAGE taken | incoming DAMAGE) reduced by <n> | (DAMAGE
    reduction | dr) <n>) [from <kind>]
    | <kind> DEAL <n> less [DAMAGE] to ME
- gives:
    kind: bane
    value: {when: would_hurt, by: $kind, effects: [{change: "damage + {n}"}]}
    who: $who
    voice: passive
  say: >-
    TAKE ((+ | MORE) <n> | <n> MORE) [DAMAGE] from <kind>
    | <kind> DEAL ((+ | MORE) <n> | <n> MORE) [DAMAGE] to ME
- gives:
    kind: bane
    value: {when: acts, by: $act, effects: [{hurt: $plain}]}
    who: $who
    voice: passive
  say: WHEN (target | FOE | it | they) <act> [','] (it | they) TAKE <plain> [<:sort>] [DAMAGE]
- gives:
    kind: bane
    value: {when: would_heal, by: $healer, effects: [{cancel: true}]}
    who: $who
    voice: passive
  say: CANNOT healed by <healer:mender>
- rule: mender
  is: spell
  say: spells | magic
- rule: mender
  is: item
  say: items | potions
- by: changed
  with: {sign: -1, size: [50, true]}
  say: cut~ [<who:whose>] <attributes:stats> in half
- by: multiplier
  with: {kind: deals, voice: bare}
  say: for <factor:percent> APIECE
- gives: {kind: must_target, value: source, who: foes}
  say: draw~ all [enemy] (attacks | aggro | attention) [(to | onto) MYSELF]
- rule: ratio
  is: 200
  say: double~ | twice
- rule: ratio
  is: 300
  say: triple~
- rule: ratio
  is: 50
  say: >-
    [only] half | halve~
- rule: sign
  is: 1
  say: >-
    + | plus
- rule: sign
  is: -1
  say: >-
    '-' | minus
- by: multiplier
  with: {kind: takes}
  say: TAKE <factor:ratio> [DAMAGE]
- by: multiplier
  with: {kind: takes}
  say: >-
    ^ weak <kinds> ['(' <factor> ')']
- gives:
    kind: boon
    value: {when: would_heal, of: target, by: $healer, effects: [{change: "damage + {share}% of damage"}]}
    who: $who
    voice: passive
  say: MY <healer> <share> (stronger | more (effective | potent)) | MY <healer> RAISE by <share>
- gives:
    kind: boon
    value: {when: round_start, effects: [{order: first}]}
    who: $who
    voice: passive
  say: >-
    [always] (go~ | act~ | move~) first (in | EACH) [ALL] (round | turn order)
- gives:
    kind: boon
    value: {when: targeted, chance: $percent, effects: [{cancel: true}]}
    who: $who
    voice: passive
  say: >-
    <percent> [all] attacks miss ME
- gives:
    kind: boon
    value: {when: acts, by: tension, effects: [{tension: 1}]}
    who: $who
    voice: passive
  say: tension build~ twice as (fast | quickly)
- rule: use
  is: bow
  say: crossbow | crossbows
- gives: {kind: acts_if, value: "not action.{move}", voice: passive}
  say: CANNOT <move>
- gives: {kind: acts_if, value: "not action.{move} and not action.{other}", voice: passive}
  say: CANNOT <move> (or | nor) <other:move>
- gives:
  - {kind: forbids, value: [all], who: $who}
  - {kind: turns, value: $turns, voice: own}
  with: {turns: 1}
  say: >-
    (make~ <who> | (cause~ | force~) <who> to) ((lose~ | skip~ | miss~ | waste~ | forfeit~) <turns>
    | (lose~ | skip~) POSSESSIVE turn)
- gives:
  - {kind: forbids, value: [all], voice: passive}
  - {kind: turns, value: $turns, voice: own}
  with: {turns: 1}
  say: >-
    (lose~ | skip~ | miss~ | waste~ | forfeit~) <turns> | (lose~ | skip~) POSSESSIVE turn
- gives: {kind: rolled_against, value: sure, voice: passive}
  say: CANNOT missed
- gives: {kind: rolls, value: sure, who: self, voice: passive}
  say: >-
    ^ [ALL] MY attacks ((never | CANNOT) miss | always hit)

deeds:
# What happens at once
- gives: {kind: damage, value: $value, who: $who}
  say: DEAL [<who>] <value:harm> | make~ <value:harm>
- gives: {kind: damage, value: {amount: $amount}, who: $who}
  say: >-
    <:verb> [<who>] for <amount> ($ | and) | DEAL <amount> [APIECE] $
- gives: {kind: damage, value: {amount: $amount, verbless: true}, who: $who}
  say: <who> for <amount> $
- gives: [{kind: each}, {kind: damage, value: $value}]
  say: each (<:unknown> | THING | BLOW) DEAL <value:harm>
- gives: {kind: damage, value: $value, voice: passive}
  say: TAKE <value:harm> [back | in return]
- gives: {kind: damage, value: {amount: $amount}, voice: passive}
  say: TAKE <amount> [back] $
- gives: [{kind: attack, value: swings}, {kind: damage, value: {amount: $amount, extra: true}, voice: bare}]
  say: >-
    add~ <amount> (to [MY] [ARMS] DAMAGE [(for | on) this attack] | DAMAGE to [one | this] attack)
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
    [for] <amount> [HP | more] (EACH | a) (turn | round | t)
- gives: [{kind: damage, value: {amount: $amount}, who: $who}, {kind: heal, value: {amount: damage, implied: true}, who: self}]
  say: >-
    (drain~ | steal~ | siphon~ | sap~ | leech~ | absorb~ | suck~) <amount> HP [from <who>] [and
    (GIVE it to ME | HEAL ME for (it | same amount))]
- gives: {kind: revive, value: $value, who: $who, voice: either}
  say: >-
    ([auto] REVIVE [<who>] | (bring~ | return~ | restore~ | pull~ | wake~ | call~) (<who:dead> [ALIVE] |
    back <who> [ALIVE] | <who> back [ALIVE])) [[',' | '('] <value:health_left>]
    | <who> back up <value:health_left>
- gives: {kind: revive, value: $value, voice: passive}
  say: >-
    ((get~ | stand~) back up | (rise~ | return~ | come~ back) [again] [ALIVE]) <value:health_left>
- gives: {kind: change, value: self.hp - 1, voice: passive}
  say: >-
    [instead] (survive~ [it] | stay~ [up | standing | alive] | (hang~ | hold~) on | endure~ | leave~ ME | drop~
    to | remain~ | left | reduced to) [with | at | on] (1 | one) (HP [left | instead] | instead)
- gives: [{kind: when, value: {when: fatal}}, {kind: change, value: self.hp - 1, who: self}]
  say: >-
    survive~ (FATAL (STRIKE | DAMAGE) | STRIKE that WOULD_FELL) (with | at) (1 | one) HP [left]
    | ^ [any] (FATAL STRIKE | (STRIKE | DAMAGE) that WOULD_FELL) [instead] leaves ME (with | at | on)
    (1 | one) HP [instead]
- gives:
  - {kind: when, value: {when: fatal}}
  - {kind: change, value: self.hp - 1, who: self}
  - {keys: {uses: 1, per: fight}}
  say: >-
    first STRIKE [(in | EACH) [ALL] FIGHT] that WOULD_FELL [(in | EACH) [ALL] FIGHT]
    [instead] leaves ME (with | at) (1 | one) HP [instead]
- gives: {kind: cure, value: $value, who: $who, voice: either}
  say: >-
    REMOVE <value:ailments> [(they | he | she | i | hes | shes | ive) (have | has | got | might have)
    | affecting (them | it)]
    | (cure~ | cleanse~ | purge~ | rid~) <who> [from] <value:ailments>
    | REMOVE <who:whose> <value:ailments>
- gives: {kind: restore, value: $value, who: $who, voice: either}
  say: >-
    (HEAL | GIVE | refund~ | refill~ | recharge~) [<who>] [back] <value:count> [<who:whose>]
    CHARGES [back]
- gives: {kind: restore, value: $value, voice: passive}
  say: >-
    (GAIN | REGAIN) [back] <value:count> [MY] CHARGES [back] | + <value:count> CHARGES
- gives: {kind: drain, value: $value, who: $who}
  say: >-
    (drain~ | remove~ | sap~ | destroy~) <value:count> [<who:whose>] CHARGES
    | (burn~ | eat~) <value:count> (<who:whose> CHARGES | CHARGES from <who>) | drains <value:n> $
- gives: [{kind: drain, value: $n, who: $who}, {kind: restore, value: $n, who: self}]
  say: >-
    (drain~ | take~) <n:count> CHARGES [from <who>] and (GIVE | transfer~) (it | them) to ME
    | (steal~ | siphon~ | leech~) <n:count> [<who:whose>] CHARGES [from <who>] [[and (GIVE |
    transfer~) (it | them)] to ME]
- gives: {kind: drain, value: $value, voice: passive}
  say: lose~ <value:count> CHARGES
- gives: {kind: shield, value: $value, who: $who, voice: either}
  say: >-
    [GIVE [<who>] | DELIVER | put~ [up] | place~ | raise~ | with] <value:shield>
    | (shield~ | ward~ | protect~) [<who>] (for | from | against) [next] <value:healed> [HP |
    DAMAGE [<:who> [would] TAKE]]
    | (wrap~ | surround~ | cover~ | protect~) <who> (in | with) <value:shield>
    | ABSORB [up to] [next | first] <value:amount> DAMAGE [taken | (it | they) [would] take~]
- gives: {kind: shield, value: $value, who: $who}
  say: >-
    (GIVE <who> | DELIVER | put~ | place~ | raise~) SHIELD [(on | around | over) <who>]
    <value:absorbing>
- gives: {kind: shield, value: $value, voice: passive}
  say: GAIN <value:shield>
- gives: {kind: status, value: {name: burn}, who: $who}
  say: light~ <who> on fire
- gives: {kind: status, value: {name: Sleep}, voice: passive}
  say: sleeps | doze~ off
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
    (steal~ | swipe~ | snatch~ | pickpocket~ | pilfer~ | filch~) [one | 1] [random] [<who:whose>]
    (item | items)
- gives: {kind: hide, value: true, who: $who}
  say: >-
    (make~ | turn~) <who> invisible | [GIVE [<who>]] invisibility | hides
- gives: {kind: hide, value: true, voice: passive}
  say: >-
    (become~ | turn~ | go~ | is) (invisible | hidden) | vanish~ [from sight] | enter~ stealth
    | GAIN invisibility
- gives: [{kind: hide, value: true, who: $who, voice: either}, {kind: turns, value: $turns}]
  say: >-
    ((make~ | turn~) <who> | become~ | turn~ | go~ | is) invisible for <turns> or until OWNER attack~
- gives: {kind: reveal, value: true, who: $who}
  say: reveals [<who>] | (reveal~ | find~) [all | any] (invisible | hidden) (FOES | FOE)
- gives: {kind: tension, value: $value, voice: passive}
  say: >-
    (GAIN | build~ | generate~ | with | already at) [+] <value:count> [stack~] tension [stack~]
    [instead (1 | one) | built up]
- gives: {kind: tension, value: $value, who: $who}
  say: GIVE [<who>] <value:count> [stack~] tension
- gives: {kind: tension, value: -10, who: $who}
  say: >-
    (reset~ | REMOVE) [all] [<who:whose>] tension [stacks] [to (0 | zero)]
- gives: {kind: act, value: 1, voice: passive}
  say: >-
    acts right away | immediately (take~ | GAIN) (one | 1 | an) [MORE] action
    | (take~ | GAIN) (one | 1 | an) [MORE] action (immediately | right (away | now) | at once)
    | (GAIN | take~) (one | 1 | an | a | another) [MORE] turn | GAIN MORE action $
    | [can | may | get~ to] (act~ | go~) again | GAIN another action $
- gives: {kind: act, value: 1, who: $who}
  say: GIVE [<who>] (MORE | another) (turn | action $) | let~ <who> (act | go) again
- gives: {kind: break, value: true, who: $who}
  say: >-
    (interrupt~ | cancel~ | break~) [<who:whose>] (WINDUP | charging | channeling)
- gives: {kind: cancel, value: true, who: self}
  say: >-
    AVOID (it | [that | incoming | any | one | 1] (STRIKE | DAMAGE) [(AGAINST | on | aimed at) ME])
    | make~ (it | attack) (miss | fizzle | fail) | [it | [that] spell] (fizzles | countered)
    | [that] spell (negated | cancelled | canceled)
    | [it | attack [against ME]] misses $ | [it] (negated | blocked | ignored) $
    | TAKE no DAMAGE [from it] instead
- gives: [{kind: when, value: {when: targeted, by: $kind}, voice: kind}, {kind: cancel, value: true, who: self}]
  say: AVOID [one | 1] [incoming] <kind> [(AGAINST | on | aimed at) ME]
- gives: {kind: flee, value: true, voice: passive}
  say: >-
    (flee~ | run~ away) ([from] FIGHT | $)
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
    (any | POSSESSIVE) <value:ailments> (removed | cured | cleansed | go~ away | leaves POSSESSIVE
    (blood | body))
- gives: {kind: tension, value: $value, voice: bare}
  say: >-
    + <value:n> [stack~] tension [stack~] | tension + <value:n>
- gives: [{kind: restore, value: $n, who: $who}, {keys: {cost: $n}}]
  say: >-
    (transfer~ | donate~ | give~ | pass~ | hand~ [over]) <n> MY CHARGES to <who>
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
- rule: harm
  by: harmed
  say: >-
    <sort> DAMAGE <amount> $ | <amount> base <sort> | <amount:measure> [<sort>] DAMAGE only
- rule: harm
  by: harmed
  say: >-
    <amount> [base] [<sort>] DAMAGE [APIECE] | [<sort>] DAMAGE (equal to | ':') <amount>
    | <amount> (as | in) [<sort>] DAMAGE | DAMAGE is <amount> | <amount> <sort:bare_sort> $
    | <amount:dice> <sort> [APIECE] | ^ DAMAGE <amount> [<sort>]
    | (POWER <amount:n> | <amount:n> POWER) <sort> [DAMAGE] | DAMAGE (equals | equal) <amount>
- gives: {keys: {power: $n}}
  say: DEAL <n> POWER
- gives: {kind: more, value: {amount: $amount, extra: true}, voice: bare}
  say: >-
    (+ | plus) <amount>
- gives: {kind: hurt, value: '{share}% of {{recipient}}.hp', who: $who}
  with: {share: 50}
  say: LOWER <who:whose> [current] HP by <share> | halve~ <who:whose> [current] HP
- by: price
  say: >-
    (cost~ [ME] | [at] cost | sacrifice~ | spend~ | pay~ | give~ up | eat~ | hurts ME for)
    (<value:amount> [MY] HP | <value:share_of_hp>)
    | TAKE <value:amount> [DAMAGE] [as | in | from] recoil [DAMAGE]
- gives: [{kind: hurt, value: '{{recipient}}.hp', who: target}, {kind: if, value: $sufferer}]
  say: >-
    (kill~ | execute~ | slay~) <sufferer> [outright]
- by: healing
  with: {voice: either}
  say: >-
    HEAL [<who>] ([EQUAL | up to] <healed> [[in | as] HP] | HP equal to <healed>)
    | HEAL <who:whose> (HP | wounds) (by | for) <healed> [HP]
    | GIVE <who> [back] <healed> HP [back] | HEAL (<who> | <who:whose> wounds) | heals | healed
    | [ADJECTIVE] heal [spell] | ^ healing [spell | magic] | healing spell $
    | cast~ <healed> HP heal
- by: healing
  with: {voice: passive}
  say: >-
    REGAIN ([EQUAL | up to] <healed> [[in | as] HP] | HP equal to <healed>)
    | GAIN (<healed> [as] HP [back] | HP equal to <healed> | <healed> back [as HP])
    | (drink~ | eat~ | chug~) [it] for <healed> HP
- by: healing
  with: {voice: bare}
  say: >-
    + <healed> HP | <healed> HP back
    | <healed> [HP] (heal | regen | regeneration | healed | restored) | HP + <healed>
    | <healed> healing
- by: named_status
  say: INFLICT [<who>] <name> <definition>
- gives: [{kind: or}, {kind: status, value: {name: $known_status, degree: $degree}, voice: bare}]
  say: ^ or <degree> <known_status>
- by: infliction
  with: {voice: active}
  say: >-
    INFLICT [<who> [with | to]] [(1 | one | a) stack] <statuses>
    | (leave~ | make~ | put~ | set~ | knock~ | lull~ | send~ | render~) [<who>] [to | into]
    <statuses>
- by: infliction
  with: {voice: passive}
  say: >-
    (GAIN | got | become~ | fall~ | go~ | TAKE | put to | start~ | is | am | are | be | catch~ | left |
    (afflicted | inflicted | hit | left) with) <statuses>
- by: infliction
  with: {voice: bare}
  say: >-
    [with] <statuses>
- by: named_status
  say: >-
    (INFLICT | GAIN) <name>
- gives: {kind: strike, value: {factor: $factor}, who: attacker}
  with: {factor: 100}
  say: >-
    (counter~ | counterattack~ | counter attack~ | retaliate~ | riposte~ | (hit~ | strike~ |
    attack~ | swing~) [<:who>] [right] back) [attacker] [ARMED | with [free] [NORMAL] attack] [for
    free] [(for | at | with | dealing) <factor> [NORMAL | weapon] (DAMAGE | POWER)]
- by: healing
  with: {voice: either}
  say: (patch~ | top~ | fix~ | heal~) <who> up (for | by) <healed> [HP]
- gives: {kind: hurt, value: "{{recipient}}.hp", who: $who}
  say: >-
    (kill | kills | execute | executes | slay | slays) (<who> [outright] | outright) | instant kill
    | instakill
- gives: {kind: damage, value: {amount: "{n}", exact: true}}
  say: always DEAL <n>
- gives: {kind: healed, value: {amount: $healed}, who: $who, voice: bare}
  say: >-
    ^ <healed> HP ($ | (to | for) <who>)
- gives: [{kind: when, value: {when: targeted}, voice: kind}, {kind: cancel, value: true, who: self}]
  say: STRIKE [to] (pass~ through | miss~) ME
- gives: [{keys: {interrupt: true, answers: action, by: cast}}, {kind: cancel, value: true, who: self}]
  say: >-
    (counter~ | cancel~ | negate~ | stop~) [one | 1 | target] [FOE] spell [as it cast | cast]
- gives: [{keys: {answers: action, by: strike, requires: other.id != self.id}}, {kind: effect, value: {redirect: true}, who: self}]
  say: >-
    take~ (STRIKE (meant for | aimed at | for) ALLY | ALLY STRIKE) [instead | in POSSESSIVE place]
- rule: health_left
  is: "{n}"
  say: >-
    (with | at | to | on) <n> HP
- gives: {kind: order, value: last, voice: passive}
  say: >-
    (go~ | act~ | move~) last [in] next (round | turn)
- gives: {kind: order, value: last, who: $who}
  say: >-
    (push~ | move~ | send~ | knock~) <who> to (end | bottom | back) (turn order | order | round |
    initiative)
- gives: [{kind: requires, value: "self.actions >= {n}"}, {kind: effect, value: {add: {actions: "1 - {n}"}}, who: self}]
  say: SPEND <n> actions
- gives: {kind: effect, value: {set: {actions: 0}}, who: self}
  say: SPEND [MY] (whole | entire | full) turn [to (eat | drink | use)] $ | ends MY turn
- gives: {kind: effect, value: {set: {tension: $n}}, who: $who}
  say: set~ [<who:whose>] tension to <n>
- gives: {kind: restore, value: $dice_only, who: $who, voice: either}
  say: >-
    (HEAL | GIVE) [<who>] [back] <dice_only> CHARGES [back]
- gives: {kind: restore, value: $dice_only, voice: passive}
  say: >-
    (GAIN | REGAIN) [back] <dice_only> CHARGES [back]
- gives: {kind: hurt, value: "{share}% of damage", who: $who}
  say: >-
    (SPREAD | splash~ [to | onto]) <who:splashed> for <share> [as much] [DAMAGE]
    | <who:splashed> TAKE <share> [as much | that] [DAMAGE] $ | <share> DAMAGE to <who:splashed>
- gives: [{kind: when, value: {when: hit, by: $by}}, {kind: heal, value: {amount: "{share}% of damage"}, who: self}]
  say: >-
    (REGAIN | HEAL [ME] [for]) <share> (DEALT | <by:kind> DAMAGE [OWNER] (dealt | deals | deal))
    (in | with) <by:kind>
    | (REGAIN | HEAL [ME] [for]) <share> [all] <by:kind> [OWNER] (dealt | deals | deal)
- rule: loose
  gives: {kind: revive, value: $value, who: $who, voice: either}
  say: RAISED & <who:dead> & [<value:health_left>] & {up | back | again | ALIVE}
- rule: loose
  by: price
  say: >-
    (SPEND | drain~ | eat~ | sacrifice~ | pay~ | sap~ | drink~ | bite~) & <value:plain> & (MY HP |
    HP from ME | ME & HP) & {off | away}
- rule: loose
  gives: {kind: cure, value: $value, who: $who, voice: either}
  say: >-
    (REMOVE | removed | cured | gone | rid~ | free~) & <value:ailments> & [[from | off | on] <who>
    | <who:whose>] & {away | all | any | off | out}
- rule: loose
  by: healing
  with: {voice: either}
  say: >-
    (HEAL | healing | GIVE & back | GIVE & HP) & <healed> & [[to | on | for] <who>] & {HP | back |
    up | for | by}
- rule: loose
  gives: {kind: status, value: {name: $known_status, degree: $degree}, voice: bare}
  say: >-
    <known_status> & <degree> & (grade | degree | level | strength | tier | severity) & {at | with}
- rule: loose
  gives: {kind: status, value: {name: $known_status, degree: $degree}, voice: passive}
  say: >-
    (GAIN | TAKE) (<known_status> & <degree> & (grade | degree | level | strength | tier |
    severity) & {at | with})
- rule: loose
  gives: {kind: damage, value: {amount: $amount, extra: true}, voice: bare}
  say: add~ & <amount> & [ARMS | MY] DAMAGE & {to | on | top | again | as | MORE | roll}
- rule: loose
  gives: {kind: restore, value: $count, who: $who, voice: either}
  say: >-
    (HEAL | refill~ | refund~ | recharge~ | GIVE & back) & <count> & [<who:whose>] CHARGES & [[to |
    for] <who>] & {back}
- gives: {kind: hurt, value: self.hp, who: self}
  say: >-
    (i | he | she | caster | user) ((drop~ | fall~ | go~) to (0 | zero) [HP] | die | dies | (go~
    down | faint~) $)
- gives: {kind: aim, who: $who}
  say: and so (does | do) <who:friends>
- gives: {kind: strike, value: {factor: 100}, who: target}
  say: >-
    [get~ to] (make~ | GAIN) (one more | another | [one | 1] (MORE | free | second)) [free]
    [NORMAL] attack
    | attack~ again
- gives: {kind: effect, value: {order: first}, voice: passive}
  say: >-
    (go~ | act~ | move~) first [in] next (round | turn) | acts next $
- gives: {kind: effect, value: {cooldown: {of: all, turns: -99}}, who: $who}
  say: >-
    (reset~ | refresh~ | clear~) [all] [<who:whose>] cooldowns
- gives: {kind: effect, value: {prolong: {statuses: good, turns: $turns}}, who: $who}
  say: >-
    (extend~ | prolong~) [all] [<who:whose>] BUFFS [on <who>] by <turns>
- gives: {kind: effect, value: {tension: self.tension}, who: self}
  say: double~ MY [current] tension
- gives: {kind: tension, value: 10, voice: passive}
  say: >-
    (GAIN | with) (full | max | maximum) tension
- gives: {kind: damage, value: {amount: $dice_only, extra: true}}
  say: DEAL ((+ | MORE) <dice_only> [MORE] | <dice_only> MORE)
- gives:
  - {kind: when, value: {when: fatal}}
  - {kind: change, value: self.hp - 1, who: self}
  - {keys: {uses: $n, per: fight}}
  say: survive~ <n> FATAL STRIKE (EACH | a) FIGHT (with | at) (1 | one) HP
- gives:
  - {kind: when, value: {when: rolled, by: miss}, voice: kind}
  - {kind: change, value: 1d20, who: self}
  say: >-
    (reroll~ | re roll~ | retry~) [one | 1] [MY] (missed STRIKE [roll] | miss)
    | WHEN OWNER miss~ [[with] STRIKE] [','] [OWNER] [may | can | get~ to] reroll~ [it | that |
    STRIKE] [roll]
- gives:
  - {kind: when, value: {when: rolled, by: miss}, voice: kind}
  - {kind: change, value: 1d20, who: self}
  - {keys: {uses: $n, per: fight}}
  say: (reroll~ | re roll~) <n> [MY] (missed STRIKE [roll] | miss~) (EACH | a) FIGHT
- gives: {kind: effect, value: {cure: $one_of, only: $n}, who: $who, voice: either}
  say: REMOVE [any] <n> [random] [<who:whose>] <one_of> [at random] [(from | on) <who>]
- rule: one_of
  is: all
  say: >-
    [negative | bad | harmful] (status [effect | effects | ailment] | statuses | ailment | ailments
    | debuff | debuffs)
- rule: one_of
  is: $status_group
  say: >-
    <status_group> (status [effect] | statuses | ailment)
- by: summoning
  say: >-
    (summon~ | call~ [forth | up] | conjure~ | raise~ | create~) [one | 1] [<:word>] [<:word>]
    <word> ['(' | with | ','] <first:feature> {[',' | '/' | ';' | and | that | ',' and]
    <more:feature>} [')'] [[that | which | to] (fight~ | last~ | stay~) [(with | for | beside |
    alongside) (ME | us)]] [for <turns>]
- rule: feature
  is: {max_hp: $n}
  say: >-
    <n> HP | HP <n>
- rule: feature
  is: {weapon: {name: Attack, power: $plain, stat: none, accuracy: $percent}}
  say: >-
    (<:verb> [once] [EACH turn] for | DEAL | attack) <plain> [physical] [DAMAGE] [at <percent>]
    | <plain> DAMAGE [attack]
- rule: status
  is: {name: $name, cited: true, good: null}
  say: status <name>
- rule: face
  is: $degree
  say: >-
    <degree>
- rule: health_left
  is: $share
  say: >-
    [with | at | to | on] <share> [POSSESSIVE] [MAX] HP | (with | at | to | on) <share>
- rule: health_left
  is: 100
  say: >-
    (with | at | to | on) (full | max) HP
- gives: {kind: cure, value: [all], who: $who, voice: either}
  say: >-
    (cure~ | cleanse~) [<who>] everything
- gives:
  - {kind: status, value: {name: Bleed}, voice: passive}
  - {kind: damage, value: {amount: $plain}, voice: passive}
  - {kind: repeat, value: {when: turn_start}}
  - {kind: turns, value: $turns}
  say: bleed~ for <plain> [DAMAGE] for <turns>
- gives: {kind: cure, value: $value, voice: passive}
  say: lose~ any <value:ailments>
- gives: [{kind: when, value: {when: struck, by: $kind}, voice: kind}, {kind: strike, value: {factor: 100}, who: attacker}]
  say: >-
    (counter~ | counterattack~) [any | every] <kind> [with one my]
- gives: {kind: effect, value: {cure: [$known_status], if: "target.{known_status} == 1"}, who: target}
  say: REMOVE light <known_status>
- gives:
  - {kind: effect, value: {cure: [$a], if: "target.{a} == 1"}, who: target}
  - {kind: effect, value: {cure: [$b], if: "target.{b} == 1"}, who: target}
  say: REMOVE light <a:known_status> (or | and) [light] <b:known_status>
- gives: {kind: tension, value: -10, voice: passive}
  say: lose~ all [POSSESSIVE] tension [stacks]
- gives: {kind: damage, value: {amount: "{n}", instead: true}}
  say: >-
    or [DEAL] <n> [DAMAGE] [instead] | (DEAL | [it] POWER | it) <n> [DAMAGE] instead
    | [POWER] (RAISE | rise~ | go~ up) to <n> [POWER | DAMAGE]
- gives:
  - {kind: damage, value: {amount: "{n}", instead: true}}
  - {kind: if, value: "target.{victim}"}
  say: >-
    ^ <n> (AGAINST | to) <victim>
- gives: {kind: summon, value: [$name, $group], who: $who}
  with: {group: null}
  say: >-
    summon~ [one | 1] <name> [<group:sheet>] [on behalf <who>] [to fight [for ME]]
    | summon~ <name:word> [to fight [(for | alongside | beside) ME]]
- gives: {kind: become, value: [$name, $group], voice: passive}
  with: {group: null}
  say: >-
    (transform~ | turn~) into <name> [<group:sheet>]
- gives: {kind: strike, value: {named: [$name, $group]}, who: $who}
  with: {group: null}
  say: strikes <who> with <name> [<group>] for free
- by: healing
  with: {voice: either, exact: true}
  say: HEAL [<who>] [for] EXACTLY <healed> [HP]
- by: healing
  with: {voice: either, healed: 50% of damage}
  say: HEAL [<who>] for half $
- gives: {kind: heal, value: {amount: "{share}% of damage", exact: false}, who: self}
  say: >-
    [has | with | GAIN] (<share> (lifesteal | life steal | lifedrain | leech) | (lifesteal | life
    steal) <share>)
    | (drain~ | absorb~ | steal~) <share> DEALT as HP
    | <share> DEALT (return~ | come~ back | go~ [back] | GIVE back) to ME as HP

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
- gives: {kind: who, who: $who}
  say: >-
    (make~ | render~) <who:affected> | <who> become~
- rule: whose
  is: $who
  say: >-
    <who> | <who:person>
- rule: person
  is: $who
  say: >-
    <who>
- rule: person
  is: self
  say: named
- rule: count
  is: $n
  say: >-
    <n>
- rule: count
  is: 1
  say: a | an | single | another
- rule: percent
  is: $n
  say: >-
    <n> PERCENT
- rule: times
  is: 1
  say: once
- rule: times
  is: 2
  say: twice
- rule: times
  is: 3
  say: thrice
- rule: times
  is: $n
  say: >-
    <n> (X | time)
- rule: turns
  is: $n
  say: >-
    [POSSESSIVE] [next] <n> [next] TURNS
- rule: turns
  is: 1
  say: >-
    (a | [POSSESSIVE] next | single) [full | whole] (turn | round)
- rule: victim
  is: $k
  say: >-
    <k:tag> [FOES | FOE | targets | target | creatures | creature | types | stuff | things]
- rule: victim
  is: $k
  say: >-
    <k:element> (FOES | FOE | targets | creatures | types)
- rule: attributes
  is: [armor, magic_resist]
  say: >-
    [both | all] (defenses | defences)
- rule: quantity
  is: $name
  say: stacks (<name> | <name:known_status>)
- rule: counted
  is: self.tension
  say: >-
    [stack~] tension [stack~] [HELD] | stack [HELD]
- rule: counted
  is: self.level
  say: >-
    [MY] [character] level
- rule: counted
  is: self.tension / {n}
  say: >-
    <n> [stack~] tension [stack~] [HELD]
- rule: counted
  is: count ally.down
  say: DOWNED ALLY | ALLY [who | that] [has] (DOWNED | down)
- rule: counted
  is: count foe.down
  say: DOWNED FOE
- rule: counted
  is: foes
  say: >-
    [standing | living] FOE (standing | alive | left | in FIGHT | on field)
- rule: counted
  is: target.afflicted
  say: >-
    [negative] (status [effect] | ailment | debuff) on (target | it | them)
- rule: counted
  is: self.charges
  say: CHARGES [i | he | she] [has | have] (left | remaining)
- rule: counted
  is: self.lost_hp / {n}
  say: >-
    <n> (HP [i | im | he | she] (missing | lost) | (missing | lost) HP)
- rule: counted
  is: allies
  say: >-
    (standing | living | conscious) ALLY | ALLY [still] (standing | alive)
- rule: later_term
  is: ' + {term}'
  say: >-
    (+ | plus) <term>
- rule: later_term
  is: ' - {term}'
  say: >-
    ('-' | minus) <term>
- rule: term
  is: "{measure} - {n}"
  say: >-
    <measure> '–' <n>
- rule: kind
  is: physical
  say: non (magical | magic) [SOURCES]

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
    [ALL] [STRIKE] (rolled | rolls | roll) [to hit] separately
    | (each | per) (hit | strike | attack | blow | shot)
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
    ^ [type | DAMAGE [type]] <t:damage_type> ($ | and) | counts as <t:damage_type>
- gives: {keys: {damage: pure}}
  say: >-
    IGNORE [all | any] [<:whose>] DEFENCES [(and | or | '/') DEFENCES] [entirely | completely]
    | armor piercing | [that | which] DEFENCES (doesnt | does not | cant) (reduce | stop | apply) [it]
- gives: {keys: {element: $e}}
  say: >-
    [with] <e:element> (type | spell | magic | based | elemental | element | aspected)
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
    [DEAL] <t:damage_type> [DAMAGE] (rather than | instead | not | in place) <:damage_type> [DAMAGE]
- by: armed
  say: >-
    (<:verb> [at] [<who>] [<times> [in row]] ARMED | (swing~ | sweep~ | thrust~ | fire~ | drive~ |
    slam~) POSSESSIVE WEAPON [(at | into | through) <who>]) [<times>]
- by: armed
  say: >-
    [shoot~ | loose~ | throw~ | make~ | perform~ | deliver~ | unleash~ | land~ | do | does | with |
    as | fire~] [one | 1 | <times:n>] [<look:modifiers>] (NORMAL [WEAPON | melee] | WEAPON) (BLOW |
    atk) [<times>]
    | ARMED | use~ [POSSESSIVE] WEAPON | DEAL [MY] (NORMAL [ARMS] | ARMS) DAMAGE
    | [for | TAKE] (NORMAL [ARMS] | ARMS) DAMAGE | attack~ (normally | as (normal | usual))
    | DAMAGE is normal | [(works | just) like] NORMAL attack except [that]
- by: attack
  say: >-
    [shoot~ | loose~ | throw~ | make~ | perform~ | deliver~ | unleash~ | land~ | do | does | with |
    as | fire~] [one | 1 | [x] <times:n> [x]] [<look:modifiers>] (BLOW | atk) [combo | in row]
    [POSSESSIVE WEAPON | of WEAPON] [(at | against) <who>]
- by: attack
  say: >-
    <verb> [<who>] <times:amount> times
- gives: {kind: aim, who: $who}
  say: >-
    [can] (only (hit | target | affect) | (hit | target | affect) only) <who>
- by: attack
  say: >-
    [shoot~ | loose~ | throw~ | fire~ | make~] <times:dice_only> [<look:modifiers>] (BLOW | punches
    | kicks) [(at | against | on) <who>]
- by: attack
  with: {verb: ""}
  say: >-
    [DELIVER] <times:dice_only> <look:thing> [(at | against | on) <who>]
- gives: [{kind: attack, value: weapon}, {kind: bonuses, value: {power: $signed}, voice: bare}]
  say: >-
    (NORMAL [ARMS] | ARMS) DAMAGE <signed> | <signed> DAMAGE on top NORMAL [melee] (STRIKE | DAMAGE)
- gives: [{keys: {hits: $n}}, {kind: aim, who: random foe}]
  say: >-
    [hit~ | strike~ | target~ | on | at | to] <n> random (FOES | targets)
- gives: {keys: {max_targets: 2}}
  say: and (one | 1) (other | more) (FOE | target)
- rule: up_to
  is: true
  say: up to | max | as many as
- rule: matter
  is: {}
  say: >-
    fire | flame | flames | flaming | fiery | fireball | inferno | firebolt | ice | icy | icicle
    | icicles | frost | lightning | electricity | electric | thunder | water | wind | holy | shadow
    | acid | earth | dark | darkness | necrotic | radiant
- rule: matter
  is: $thing
  say: >-
    <thing>
- gives: {kind: attack, value: swings}
  say: >-
    (on | for | to | with) this (attack | strike | hit)
- gives: {kind: attack, value: weapon}
  say: otherwise [','] [it] [DEAL] NORMAL (BLOW | DAMAGE) $
- by: attack
  with: {times: 2}
  say: double (hit | strike | attack) $
- by: attack
  with: {times: 3}
  say: triple (hit | strike | attack) $
- gives: {kind: attack, value: weapon}
  say: >-
    (NORMAL DAMAGE | NORMAL BLOW) (otherwise | if not) $ | (else | otherwise) (x 1 | 1 x | normal) $
    | ^ DAMAGE ':' (normal | standard | regular) $
