format: 1
ruleset: tension
statuses:
- name: Rot
  turns: 2
  bonuses: {armor: -2}
spells:
- name: Hex
  power: 3
  inflicts: [Rot]
monsters:
- name: Bog Hag
  stats: {body: 12, mind: 12, dex: 12, wis: 12, spd: 12, cha: 12}
  spells: [Hex]
  tactics:
  - {if: not foe.Rot, do: cast Hex}
- name: ???
  stats: {body: 12, mind: 12, dex: 12, wis: 12, spd: 12, cha: 12}
