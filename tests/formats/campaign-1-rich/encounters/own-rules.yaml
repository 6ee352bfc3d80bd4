format: 1
ruleset: tension
name: Own rules
library: ../library.yaml
house_rules: {hp_per_body: 4, max_tension: 5}
party:
- {sheet: ../party/aria-voss.yaml}
- {sheet: ../party/brann.yaml}
- {sheet: ../party/cora.yaml}
enemies: [Wolf]
