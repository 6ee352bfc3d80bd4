ruleset: tension
name: Interrupts, guards and boosts
house_rules: {inherit_actions: true, crit_pierces: false}
party:
- name: Fencer
  stats: {body: 18, mind: 10, dex: 18, wis: 10, spd: 26, cha: 10}
  armor: 9
  weapon: {name: Foil, power: 2, accuracy: 75, crit: 15}
  skills:
  - {name: Aim, interrupt: true, makes_strike: hit}
  - {name: Riposte, interrupt: true, target: attacker, power: 4, accuracy: 85}
- name: Medic
  stats: {body: 16, mind: 12, dex: 10, wis: 10, spd: 12, cha: 10}
  armor: 10
  skills:
  - {name: Patch, interrupt: true, heals: 0, uses: 3}
  - {name: Shield, interrupt: true, makes_strike: miss, target: ally}
  - {name: Cheer, modifies: {power: 3, spd: 4, turns: 2}, target: allies, uses: 1}
enemies:
- name: Thief
  count: 2
  stats: {body: 15, mind: 10, dex: 19, wis: 10, spd: 25, cha: 10}
  armor: 8
  weapon: {name: Dirk, power: 1, accuracy: 90, crit: 10}
  skills:
  - {name: Slip, interrupt: true, makes_strike: miss}
  - {name: Whirl, power: 0, accuracy: 70, target: foes, modifies: {armor: -3}, uses: 2}
