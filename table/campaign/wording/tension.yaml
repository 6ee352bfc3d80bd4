# What the forms call Tension's keys and words.

about: Six stats, weapons, spells and levels
sheet_example: |-
  Name: Aria Voss
  Race: Human
  Class: Fighter
  Level: 3
  Body: 18
  Mind: 11
  DEX: 13
  WIS: 10
  SPD: 15
  CHA: 9
  --- Equipment -
  - Longsword (6/85/10)
word_examples:
  spells: 'Leech: power 4, 90% to hit, heals the caster for half the damage'
  skills: 'Flurry: power 2, 85% to hit, hits 3 times'
  passives: 'Stone Skin: +3 armor'
  statuses: 'Rot: lasts 3 turns, loses 2 HP at the start of each turn'
  weapons: Frost Axe (7/80/10)
  gear: 'Scale Mail: +9 armor'
  items: 'Troll Draught: heals 30 HP'
measurable: [monsters, spells, skills, passives, weapons, gear, items, races, classes]
flags:
  [blocking, evading, guarded, hidden, hazard, boosted, afflicted, winding, acted, stun, shock,
   burn, poison, dim, illusion, charm]

causes:
  no verb: say what it does
  no change: say which stat changes, and by how much
  no aim: choose whom it is aimed at
  harms and helps: to harm and help at once, make the help an effect on each hit
  no grant: choose the skill or passive that it gives

words:
  body: Body
  mind: Mind
  dex: DEX
  wis: WIS
  spd: SPD
  cha: CHA
  experience: EXP
  skill_experience: skill EXP
  blocking: is blocking
  evading: is evading
  guarded: is guarded
  hidden: is invisible
  hazard: is in a hazard
  boosted: has a boost
  afflicted: has any status
  winding: is winding up
  acted: has acted this round

fields:
  # Abilities
  with:
    label: Strikes with
    hint: Any power, accuracy and crit here are added to the weapon's
    group: Harm
    options: {weapon: The weapon in hand}
    displaces: [power, accuracy, crit]
  power: {label: Power, group: Harm, examples: [3d6, 1d8 + self.level, self.lost_hp / 2]}
  save:
    label: Saving throw
    hint: Each target rolls this, in place of the roll to hit
    group: Aim
    displaces: [accuracy, crit]
  Check.stat: d20 plus
  against: {label: Must reach, hint: Or a grade, examples: ['26', 15 + self.wis]}
  halves: Success still takes half the damage
  no_roll: {label: It needs no roll, hint: For one at a foe with no power, group: Aim}
  recharge: {label: Recharge, hint: The chance each turn that it comes back, group: Cost and limits}
  free: {label: It takes no action, hint: Once a turn, group: Cost and limits}
  per:
    label: Uses come back
    group: Cost and limits
    options: {rest: At a rest, fight: After each fight}
  accuracy: {label: Accuracy, group: Aim}
  crit: {label: Crit, group: Harm}
  Ability.damage: {label: Kind of damage, group: Harm}
  ranged: {label: Ranged, group: Aim}
  Ability.target:
    label: Aimed at
    group: Aim
    options:
      foe: One foe
      foes: Every foe
      ally: One ally
      allies: Every ally
      self: Its user
      fallen: A fallen ally
      attacker: The attacker (interrupts only)
    unset: Whom its effects suit
  element:
    label: Element
    examples: &elements [fire, ice, water, lightning, forest, grave]
  cost: {label: Charges, hint: What it costs, group: Cost and limits}
  uses: {label: Uses, group: Cost and limits}
  Item.uses: {label: How many, group: Cost and limits}
  revives: {label: Revives with, hint: Of its max HP, group: Help}
  heals: {label: Heals, hint: 'WIS is added, except to an item', group: Help}
  cures:
    label: Cures
    group: Help
    examples: &statuses
      [stun, shock, burn, poison, dim, illusion, charm, physical, mental, good, all]
    noun: status
    names_from: [statuses]
  restores: {label: Restores charges, group: Help}
  inflicts: {label: Gives a status, group: Harm, noun: status}
  drains: {label: Drains charges, group: Harm}
  modifies: {label: Changes stats, hint: A number below 0 is a penalty, group: Help}
  reveals: {label: Reveals invisible foes, group: Help}
  hides: {label: Makes invisible, group: Help}
  summons: {label: Summons, group: Help}
  on_hit: {label: Effects on each hit, group: Special effects, noun: effect}
  on_use: {label: Effects after each use, hint: Hit or miss, group: Special effects, noun: effect}
  hits: {label: Number of hits, group: Harm, examples: [1d4 + 1, self.tension]}
  max_targets: {label: Most targets, group: Aim}
  requires: {label: Usable only if, group: Cost and limits}
  Ability.cooldown: {label: Cooldown, hint: In turns, group: Cost and limits}
  windup: {label: Wind-up, hint: Turns until it happens, group: Cost and limits}
  Ability.stat: {label: Stat added to damage, group: Harm}
  interrupt: {label: It is an interrupt, group: Aim}
  answers:
    label: Answers
    hint: For an interrupt
    group: Aim
    options: {strike: A strike, action: Any ability}
  makes_strike: {label: Makes a strike, hint: For an interrupt, group: Aim}
  kind: {label: Kind of weapon, hint: What proficiencies call it}
  ability: Casts a spell
  price: {label: Price, group: In the shop}
  weight: {label: Weight, group: In the shop}

  # Verbs. Each has its label and its group from its own record.
  hurt:
    hint: A number, dice, or a share such as 50% of damage
    examples: &amounts ['5', 2d6, 1d4 + 2, 50% of damage, 25% of target.max_hp, self.wis]
  heal: {hint: 'A number, dice, or a share such as 50% of damage', examples: *amounts}
  shield: {hint: 'A number, dice, or a share such as 50% of damage', examples: *amounts}
  change:
    hint: Of a hit or a heal that is about to land. Here “damage” is that number
    examples: [damage / 2, damage - 3, 'min(damage, 10)', self.hp - 1]
    displaces: [to]
  cancel: {hint: 'A strike, a hit or a heal that is about to land', displaces: [to]}
  revive: {hint: Of its max HP}
  inflict: {noun: status}
  cure: {examples: *statuses, names_from: [statuses], noun: status}
  modify: {hint: A number below 0 is a penalty}
  tension: {hint: A number below 0 takes it}
  set: {hint: 'A counter of any name, a status, or one of these', names_from: [statuses]}
  add: {hint: 'A counter of any name, a status, or one of these', names_from: [statuses]}
  repeat: {hint: 'What it has copied, or else the last that it used, at this strength'}
  redirect: {hint: A strike or an ability that has just been aimed}
  act: {hint: 'So many actions, once this turn is over'}
  one_of: {hint: Each outcome is as likely, noun: effect}

  # Effects and triggers
  to:
    label: Goes to
    options:
      target: The target
      self: Its user or owner
      source: Whoever gave the status
      foes: Every foe
      allies: Every ally, itself too
      random_foe: A random foe
      random_ally: A random ally
      other: The other one in the event
      everyone: Everyone
      same: Those whom the effect before reached
      rest: Those whom it passed over
    unset: The target on a hit, else itself
  chance: Chance
  Infliction.stacks: Stacks added
  Infliction.status:
    label: Status
    options:
      stun: Stun
      shock: Shock
      burn: Burn
      poison: Poison
      dim: Dim
      illusion: Illusion
      charm: Charm
  d4: {label: Degree by a d4, hint: 'For a roll of 1, 2, 3 and 4'}
  degree: Always of degree
  turns: Turns it lasts
  when:
    label: When
    options:
      fight_start: The fight starts
      round_start: A round starts
      turn_start: Its turn starts
      turn_end: Its turn ends
      hit: It hits somebody
      struck: It is hit
      hurt: It loses HP
      down: It goes down
      kill: It downs a foe
      targeted: A strike is aimed at it
      would_hurt: A hit is about to hurt it
      would_heal: It is about to be healed
      round_end: A round ends
      would_act: It is about to act
      acts: It acts
      miss: It misses
      missed: It is missed
      healed: It is healed
      would_lose_hp: It is about to lose HP
      arrives: It enters the fight
      would_get_status: It is about to get a status
      gets_status: It gets a status
      loses_status: It loses a status
      expires: A status runs out
      rolled: It has rolled to hit
  pick: {label: Only one of them, options: {random: At random}}
  Effect.by: {label: Lowest or highest in, examples: [target.hp, target.spd]}
  times: Times it happens
  only: {label: Only so many statuses, hint: They are drawn at random}
  Transfer.statuses: {label: Statuses, examples: *statuses, noun: status, names_from: [statuses]}
  Prolonging.statuses: {label: Statuses, examples: *statuses, noun: status, names_from: [statuses]}
  from:
    label: From
    options:
      target: The target
      self: Its user or owner
      source: Whoever gave the status
      other: The other one in the event
  keep: It keeps them too
  Prolonging.turns: {label: Turns added, hint: A number below 0 takes them off}
  Delay.turns: {label: Turns added, hint: A number below 0 takes them off}
  Delay.of: {label: Of, hint: An ability's name or kind, examples: [all, last, cast, skill]}
  of:
    label: But for
    hint: Somebody else's event
    options:
      ally: An ally
      foe: A foe
      anyone: Anyone, itself too
      source: Whoever gave the status
      target: Whoever it does this to
  by: {label: Only by, hint: A kind or a name}
  Trigger.uses: Most times
  Trigger.per: {label: In each, options: {fight: Fight, round: Round, turn: Turn}}
  effects: {label: Then, noun: effect}

  # Passives, gear and statuses
  bonuses: {label: Bonuses, hint: A number below 0 is a penalty}
  takes:
    label: Damage taken
    hint: 200% is a weakness, 50% a resistance
    examples: &kinds
      [fire, ice, water, lightning, forest, grave, physical, magical, hybrid, pure, melee, ranged,
       spell, all]
  deals: {label: Damage dealt, hint: 'By kind, or by the target''s tag', examples: *kinds}
  forbids: {label: Forbids, noun: kind of action}
  reflects: {label: Reflects, options: {spell: Spells}}
  rolls:
    label: Its strikes roll
    options: &luck
      {best: 'Twice, and the better counts', worst: 'Twice, and the worse counts', sure: A sure hit}
  rolled_against: {label: Strikes at it roll, options: *luck}
  untargetable: Foes cannot aim at it
  loses_turn: Chance to lose a turn
  attackers: Attackers get
  costs: {label: Its spells cost, examples: [action.cost - 1, 2 * action.cost, '0']}
  acts_if: It can act only if
  targeted_if: It can be targeted only if
  for_each: {label: Bonuses count for each, examples: [count ally.down, self.lost_hp / 10]}
  versus: {label: In strikes only if, hint: The target is the other one in the strike}
  fewest: {label: Fewest stacks, hint: 0 or less}
  Traits.grants: {label: Grants skills, noun: skill}
  shake_off: {label: Shaken off by, hint: Its holder rolls this at the end of each turn}
  triggers: {label: Triggers, hint: What happens by itself, noun: trigger}
  resists:
    label: Resists
    hint: It lands one degree lower
    group: Build
    examples: *statuses
    noun: status
    names_from: [statuses]
  immune:
    label: Immune to
    hint: Statuses, and not damage
    group: Build
    examples: *statuses
    noun: status
    names_from: [statuses]
  recovers:
    label: Recovers from
    hint: The chance after each turn
    group: Build
    examples: *statuses
    noun: status
    names_from: [statuses]
  applies_to: {label: Only for, examples: [weapons, spells, skills, melee, ranged]}
  feats: Bonus to feats
  Passive.if: Only while
  aura: {label: As an aura on, options: {allies: Its allies, foes: Its foes}}
  group: Group
  CustomStatus.turns: {label: Turns it lasts, hint: 'If blank, until it is cured'}
  stacks: Most stacks
  ends_on:
    label: Ends when
    noun: event
    options:
      hurt: It loses HP
      struck: It is hit
      hit: It hits somebody
      reflect: It reflects a spell
      source_down: Whoever gave it falls or leaves
  must_target: {label: Must attack, options: {source: Whoever gave it}}
  modifiers: Bonuses for a new character
  favours: {label: Favoured stats, hint: For generated characters, noun: stat}
  picks: {label: Favoured picks, hint: For generated characters}
  grants: {label: What each level gives, noun: level}

  # Combatants
  level: {label: Level, group: Build}
  race: {label: Race, group: Character}
  class: {label: Class, group: Character}
  stats: {label: Stats, group: Build}
  armor: {label: Armor, group: Build}
  magic_resist: {label: Magic resist, group: Build}
  max_hp: {label: Max HP, hint: 'If blank, from Body', group: Build, examples: [4d8 + 4]}
  TensionCombatant.element: {label: Element, group: Build, examples: *elements}
  tags: {label: Tags, group: Build, examples: [undead, flying, heavy], noun: tag}
  Gear.tags: {label: Tags, examples: [suit, shield, trinket, heavy], noun: tag}
  weapon: {label: Weapon, group: Equipment}
  spare_weapons: {label: Spare weapons, group: Equipment}
  gear: {label: Gear, group: Equipment}
  spare_gear: {label: Spare gear, group: Equipment}
  items: {label: Items, group: Equipment}
  spells: {label: Spells, group: Abilities}
  skills: {label: Skills, group: Abilities}
  passives: {label: Passives, group: Abilities}
  proficiencies: {label: Proficiencies, group: Abilities}
  do:
    label: Does
    hint: An action, and the name of any spell, skill or item
    examples: [attack, guard, block, evade, tension, hold, 'cast ', 'skill ', 'item ']
  hp: {label: HP now, group: As it is now}
  charges: {label: Charges now, group: As it is now}
  spent: {label: Uses spent, group: As it is now, names_from: [spells, skills, items, weapons]}
  TensionCombatant.statuses: {label: Lasting statuses, group: As it is now}
  invisible: {label: Starts invisible, group: In this encounter}
  cover: {label: Cover, group: In this encounter}
  TensionCombatant.hazard:
    label: Starts in the hazard
    group: In this encounter
    names_from: [hazards]
  player: {label: Played by, group: Character}
  gender: {label: Gender, group: Character}
  experience: {label: EXP, group: Character}
  skill_experience: {label: Skill EXP, group: Character}
  points: {label: Points to spend, group: Character}
  funds: {label: Funds, group: Character}
  shortfall:
    label: Penalties from the sheet
    hint: Taken off a total, to make it what the player wrote
    group: Character

  # The scene, and activities between fights
  field: Field
  ambush:
    label: Ambush
    noun: name
    options: {party: By the party, enemies: By the enemies}
    otherwise: By only some…
    names_from: [monsters, characters]
  TensionEncounter.statuses: Statuses of this encounter alone
  Field.bonuses: Bonuses for its element
  terrain: {label: Terrain, hint: Bonuses or penalties for everyone, noun: terrain}
  tag: {label: Only for the tag, examples: [heavy, flying]}
  discount: Charges off its spells
  narrow: {label: Narrow, hint: How many of a side can fight hand to hand}
  hazards: {label: Hazards, noun: hazard}
  Hazard.damage: {label: Damage each turn, hint: In dice, examples: [1d6, 2d6, 3d10+10]}
  kills: Kills outright
  escape: The feat to escape
  interactions: {label: Things to do there, noun: thing to do}
  Interaction.hazard: {label: Puts a foe in the hazard, names_from: [hazards]}
  minimum: Needs at least
  amount: {label: HP gained, hint: A number below 0 takes HP}
  die: {label: Real die, hint: 'If blank, the page rolls'}

forms:
  TensionCombatant:
    shown: [name, level, max_hp, armor, magic_resist, stats, weapon, spells, skills, passives]
    blank:
      stats: {body: 10, mind: 10, dex: 10, wis: 10, spd: 10, cha: 10}
      weapon: {name: Claws, power: 4, accuracy: 85}
  Stats: {shown: [body, mind, dex, wis, spd, cha]}
  Weapon: {shown: [name, power, accuracy, crit, ranged], blank: {power: 4, accuracy: 85, crit: 5}}
  Spell: {shown: [name, power, accuracy, cost, target], blank: {power: 4, accuracy: 90}}
  Skill: {shown: [name, power, accuracy, uses, target], blank: {power: 4, accuracy: 85}}
  Item: {shown: [name, heals, uses, price], blank: {heals: 20}}
  Gear: {shown: [name, armor, magic_resist, price, weight]}
  Passive: {shown: [name, bonuses, triggers]}
  CustomStatus: {shown: [name, group, turns, bonuses, triggers], blank: {turns: 3}}
  Race: {shown: [name, modifiers, passives]}
  CharacterClass: {shown: [name, passives]}
  Proficiency: {shown: [name, grants]}
  Grant: {one_of: [skill, passive]}
  Check: {shown: [stat, against], blank: {stat: body, against: average}}
  Save: {shown: [stat, against, halves], blank: {stat: dex, against: average}}
  Transfer: {shown: [statuses, from]}
  Prolonging: {shown: [statuses, turns], blank: {turns: 1}}
  Delay: {shown: [of, turns], blank: {turns: -1}}
  Modifier: {shown: [turns]}
  Effect: {shown: [to]}
  Trigger: {shown: [when, effects], blank: {when: turn_start, effects: [{}]}}
  Field: {shown: [name, terrain, hazards, interactions]}
  Hazard: {shown: [name, damage], blank: {damage: 1d6, escape: {stat: body, grade: easy}}}
  Interaction: {shown: [name, cover]}
  Feat: {shown: [stat, grade]}
  TensionEncounter: {shown: [field, ambush, goals]}
