format: 1
ruleset: tension
name: The caravan
description: A thief strikes first and two waves follow. The merchant must live.
ambush: [Cutpurse]
goals:
- {if: Merchant.down, wins: enemies}
party:
- Seasoned Fighter
- Seasoned Marksman
- Seasoned Healer
- name: Merchant
  stats: {body: 14, mind: 14, dex: 10, wis: 12, spd: 14, cha: 22}
  max_hp: 60
  armor: 12
  magic_resist: 8
  items: Potion x3
  tactics: [{if: target.hp < 50%, do: item Potion, target: weakest ally}, {do: block}]
enemies:
- Cutpurse
- Blade Dancer
- Bandit
- {use: Thornback, count: 2, arrives: enemies < 3}
- {use: Blood Bat, count: 3, arrives: enemies < 2}
