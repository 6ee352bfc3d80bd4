format: 1
ruleset: tension
statuses:
- {name: Sleep, aliases: Asleep, group: mental, turns: 2, forbids: all, ends_on: hurt}
- {name: Silence, aliases: Silenced, group: mental, turns: 2, forbids: cast}
- {name: Taunted, aliases: Taunt, group: mental, turns: 2, must_target: source}
- {name: Fear, aliases: Frightened, group: mental, turns: 2, deals: {all: 50%}}
- name: Doom
  description: Each turn it loses a quarter of the HP that it has lost already.
  group: mental
  turns: 3
  triggers: [{when: turn_end, effects: [{hurt: 25% of self.lost_hp}]}]
- {name: Frozen, aliases: Freeze, turns: 1, forbids: all}
- {name: Petrified, turns: 2, forbids: all, takes: {all: 50%}}
- {name: Disarmed, aliases: Disarm, turns: 1, forbids: attack}
- {name: Blind, aliases: Blinded, turns: 2, bonuses: {accuracy: -40}}
- {name: Rooted, turns: 2, forbids: [guard, defend], bonuses: {evasion: -20}}
- {name: Marked, turns: 2, takes: {all: 150%}}
- {name: Soaked, aliases: Wet, turns: 3, takes: {storm: 200%, fire: 50%}}
- {name: Sundered, stacks: 5, bonuses: {armor: -3}}
- name: Bleed
  aliases: Bleeding
  turns: 3
  stacks: 3
  triggers: [{when: turn_end, effects: [{hurt: 200% of self.Bleed}]}]
- name: Regeneration
  aliases: Regen
  group: good
  turns: 3
  triggers: [{when: turn_start, effects: [{heal: 5}]}]
- {name: Quickened, group: good, turns: 2, bonuses: {actions: 1}}
- {name: Blur, group: good, bonuses: {evasion: 30}, ends_on: struck}
- {name: Reflect, group: good, turns: 2, reflects: spell}
- {name: Focused, group: good, deals: {all: 200%}, ends_on: hit}
- {name: Enraged, group: good, turns: 3, deals: {melee: 150%}, takes: {all: 125%}, forbids: [cast, defend]}
- {name: Stoneskin, group: good, turns: 3, takes: {physical: 50%}}
