format: 1
ruleset: tension
name: Old cave
library: ../library.yaml
house_rules: {hp_per_body: 3}
party:
- {sheet: ../party/aria-voss.yaml}
- {sheet: ../party/brann.yaml}
- {sheet: ../party/cora.yaml}
- {sheet: ../party/dain.yaml}
- {sheet: ../party/edda.yaml}
enemies: [Bog Hag]
