format: 1
ruleset: tension
name: The toll bridge
party:
- {sheet: aria.txt}
- {sheet: wren.txt}
enemies:
- name: Bridge Troll
  level: 4
  stats: {body: 22, mind: 6, dex: 8, wis: 7, spd: 9, cha: 4}
  armor: 5
  weapon: Fence Post 4/75/10
  skills: {name: Bellow, target: foes, inflicts: stun, uses: 1}
  persona: berserker
- {use: Goblin, count: 2}
