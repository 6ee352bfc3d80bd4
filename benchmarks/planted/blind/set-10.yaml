ruleset: tension
party:
- use: Seasoned Fighter
  gear:
  - Plate Armor
  - name: Grey Mantle
    tags: trinket
    takes: {physical: 90%}
- {use: Seasoned Healer}
- {use: Seasoned Marksman}
enemies:
- {use: Troll, max_hp: 173}
- {use: Wolf, max_hp: 65}
- {use: Wolf, max_hp: 65}
- {use: Skeleton, max_hp: 65}
