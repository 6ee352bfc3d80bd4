format: 1
ruleset: tension
weapons:
- {name: Reed Spear, power: 4, accuracy: 85, crit: 10, kind: spear, price: 30, weight: 4}
gear:
- {name: Bark Coat, armor: 3, magic_resist: 1, tags: heavy}
spells:
- {name: Hex, power: 3, accuracy: 80%, cost: 2, inflicts: {status: dim, degree: light}}
- {name: Mend, heals: 2, cures: physical}
skills:
- {name: Duck, interrupt: true, makes_strike: miss, target: self}
items:
- {name: Tonic, restores: 2}
passives:
- {name: Thick Skin, bonuses: {armor: 2}, resists: burn, recovers: {poison: 50}}
races:
- {name: Bogfolk, element: water, passives: Thick Skin}
classes:
- {name: Witch, favours: [wis, mind]}
proficiencies:
- {name: Dodging, grants: [{skill: Duck}]}
fields:
- name: Bog
  element: water
  bonuses: {power: 2, discount: 1}
  terrain: [{tag: heavy, spd: -4}]
  narrow: 2
  hazards: [{name: Mire, damage: 2d6, escape: {stat: spd, grade: easy}}]
  interactions: [{name: Shove, feat: {stat: body, grade: average}, hazard: Mire}]
monsters:
- name: Bog Hag
  aliases: Hag
  race: Bogfolk
  class: Witch
  stats: {body: 14, mind: 18, dex: 9, wis: 19, spd: 10, cha: 6}
  spells: [Hex, Mend]
