ruleset: tension
party:
- use: Seasoned Marksman
  skills:
  - name: Kestrel Shot
    ranged: true
    power: 6
    accuracy: 80
    cooldown: 0
    on_hit:
    - {hurt: 85% of target.max_hp}
- {use: Seasoned Fighter}
- {use: Seasoned Magus}
enemies:
- {use: Ogre, max_hp: 138}
- {use: Hobgoblin Guard, max_hp: 87}
- {use: Storm Eel, max_hp: 80}
