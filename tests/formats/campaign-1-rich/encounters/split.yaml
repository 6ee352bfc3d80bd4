format: 1
ruleset: tension
name: Split
library: ../library.yaml
house_rules: {hp_per_body: 3}
party:
- {sheet: ../party/cora.yaml, cover: 20}
- Novice Fighter
- {sheet: ../party/brann.yaml}
enemies: [Wolf]
