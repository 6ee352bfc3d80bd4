ruleset: tension
name: A narrow ledge, summons and the unseen
field:
  element: fire
  bonuses: {spd: 2, power: 2, discount: 1}
  terrain: [{tag: heavy, spd: -4}]
  narrow: 1
  hazards: [{name: Embers, damage: 2d4, inflicts: burn, escape: {stat: spd, grade: easy}}]
  interactions:
  - {name: Crouch, cover: 25, uses: 2}
  - {name: Shove, feat: {stat: body, grade: average}, hazard: Embers}
party:
- name: Warden
  stats: {body: 21, mind: 10, dex: 10, wis: 10, spd: 13, cha: 10}
  gear: [{name: Iron Coat, armor: 9, tags: heavy}]
  weapon: {name: Axe, power: 4, accuracy: 85, crit: 10}
- name: Scout
  stats: {body: 16, mind: 12, dex: 24, wis: 14, spd: 17, cha: 10}
  armor: 6
  weapon: {name: Bow, power: -3, accuracy: 75, crit: 10, ranged: true}
  skills: [{name: Spot, reveals: true}]
enemies:
- name: Ghost
  stats: {body: 14, mind: 10, dex: 12, wis: 10, spd: 15, cha: 10}
  armor: 6
  invisible: true
  weapon: {name: Touch, power: 0, accuracy: 85, damage: magical}
  skills: [{name: Fade, hides: true}]
- name: Caller
  element: fire
  stats: {body: 15, mind: 18, dex: 10, wis: 12, spd: 10, cha: 10}
  armor: 6
  weapon: {name: Rod, power: 0, ability: {name: Cinder, power: 0, accuracy: 80, element: fire}}
  spells:
  - name: Call
    cost: 3
    summons: {name: Imp, element: fire, stats: {body: 8, mind: 6, dex: 14, wis: 8, spd: 20, cha: 3}}
  - {name: Focus, restores: 2, target: self, cost: 0, uses: 1}
