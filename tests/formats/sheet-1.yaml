format: 1
ruleset: tension
characters:
- name: Wren
  level: 2
  stats: {body: 12, mind: 12, dex: 9, wis: 14, spd: 11, cha: 8}
  max_hp: 30
  weapon: {name: Spear, power: 5, crit: 5, kind: spear, price: 60, weight: 6}
  spare_weapons:
  - {name: Sling, power: 2, accuracy: 80, crit: 5, ranged: true, kind: sling, price: 15, weight: 1}
  gear:
  - name: Padded Vest
    armor: 4
    magic_resist: 2
    tags: [suit]
    price: 30
    weight: 5
  spells:
  - name: Hush
    accuracy: 70
    inflicts:
    - {status: charm, turns: 3}
  items:
  - name: Potion
    aliases: [Potions, Healing Potion, Health Potion]
    uses: 2
    heals: 20
    price: 20
    weight: 1
  proficiencies:
  - name: Spear
    level: 2
    grants:
    - passive:
        name: Spear Training
        bonuses: {power: 1}
        applies_to: [spear]
    - skill: {name: Counter, power: 10, accuracy: 90, crit: 10, target: attacker, interrupt: true}
    - passive:
        name: Long Reach
        bonuses: {armor: 2}
    - passive:
        name: Vital Thrust
        bonuses: {crit: 10}
        applies_to: [spear]
    - skill: {name: Cleave, power: 2, accuracy: 70, target: foes, uses: 1}
    - passive:
        name: Spear Mastery
        bonuses: {power: 6}
        applies_to: [spear]
  element: forest
  hp: 9
  charges: 1
  spent: {Potion: 1}
  statuses: {poison: light}
  funds: 35
