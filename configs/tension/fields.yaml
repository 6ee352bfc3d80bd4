format: 1
ruleset: tension
fields:
- name: Forest
  description: Forest creatures thrive; there are trees to hide behind and brambles to fall in.
  element: forest
  bonuses: {wis: 2, spd: 2, power: 2, discount: 1}
  hazards: [{name: Brambles, damage: 1d6, escape: {stat: body, grade: easy}}]
  interactions:
  - {name: Duck behind a tree, cover: 20}
  - {name: Shove into brambles, feat: {stat: body, grade: average}, hazard: Brambles}
- name: Seashore
  description: Sand slows everyone, and water magic comes cheap.
  element: water
  bonuses: {power: 2, accuracy: 5, discount: 3}
  terrain: [{spd: -3}, {tag: flying, spd: 3}]
- name: Cliff Path
  description: A climb that hinders heavy armor, above a fatal drop.
  narrow: 2
  terrain: [{tag: heavy, spd: -6, accuracy: -10}]
  hazards: [{name: The drop, kills: true, escape: {stat: dex, grade: average}}]
  interactions: [{name: Push over the edge, feat: {stat: body, grade: challenging}, hazard: The drop, uses: 1}]
- name: Tunnel
  description: Only one of each side can fight hand to hand.
  narrow: 1
- name: Tavern
  description: Two tables to kick over, and a roaring hearth.
  hazards: [{name: Hearth, damage: 2d6, inflicts: burn, escape: {stat: spd, grade: easy}}]
  interactions:
  - {name: Kick over a table, feat: {stat: body, grade: simple}, cover: 30, uses: 2}
  - {name: Shove into the hearth, feat: {stat: body, grade: average}, hazard: Hearth}
- name: Volcano
  description: Fire burns hotter beside the lava.
  element: fire
  bonuses: {power: 3, crit: 5}
  hazards: [{name: Lava, damage: 3d10+10, inflicts: {status: burn, degree: severe}, escape: {stat: spd, grade: trained}}]
  interactions:
  - {name: Shelter behind a rock, cover: 25, uses: 2}
  - {name: Drive into the lava, feat: {stat: body, grade: heroic}, hazard: Lava}
- name: Crypt
  description: The dead are at home in the dark.
  element: grave
  bonuses: {armor: 2, magic_resist: 2, accuracy: 5, discount: 1}
  terrain: [{accuracy: -5}]
- name: Swamp
  description: Mud drags at heavy armor, and the bog is foul.
  terrain: [{tag: heavy, spd: -4}]
  hazards: [{name: Bog, damage: 1d4, inflicts: poison, escape: {stat: body, grade: average}}]
  interactions: [{name: Trip into the bog, feat: {stat: dex, grade: average}, hazard: Bog}]
