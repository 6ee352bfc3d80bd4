ruleset: tension
party:
- use: Seasoned Healer
  spells:
  - Heal
  - Smite
  - Cleanse
  - name: Reed Ward
    target: allies
    cost: 0
    cooldown: 0
    on_hit:
    - {shield: 300% of self.wis}
- {use: Seasoned Fighter}
- {use: Seasoned Marksman}
enemies:
- {use: Werewolf, max_hp: 100}
- {use: Orc Berserker, max_hp: 91}
- {use: Giant Spider, max_hp: 66}
