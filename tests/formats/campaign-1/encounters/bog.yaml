format: 1
ruleset: tension
name: Bog
library: ../library.yaml
house_rules: {hp_per_body: 3}
party:
- {sheet: ../party/aria.yaml}
enemies: [Bog Hag]
