ruleset: tension
party:
- use: Seasoned Healer
  spells:
  - Heal
  - Smite
  - Cleanse
  - name: Reed Ward
    target: ally
    cost: 2
    cooldown: 1
    on_hit:
    - {shield: self.wis}
- {use: Seasoned Fighter}
- {use: Seasoned Marksman}
enemies:
- {use: Werewolf, max_hp: 100}
- {use: Orc Berserker, max_hp: 91}
- {use: Giant Spider, max_hp: 66}
