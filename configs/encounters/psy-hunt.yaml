format: 1
ruleset: psy
name: Psy hunt
description: A wounded band corners a beast that only a natural roll or a mind power can injure.
house_rules: {natural_injury: true}
party:
- {use: Soldier, injuries: 1}
- Seer
- Apprentice
enemies: [Ancient Beast, Stray Hound]
