# Session 4
format: 1
ruleset: tension
name: Bog
library: ../library.yaml
goals:
- {if: Bog Hag.down, wins: party}
- {if: Brann.down, wins: enemies}
house_rules: {hp_per_body: 3}
party:
- {sheet: ../party/aria-voss.yaml}
- {sheet: ../party/brann.yaml}
- {sheet: ../party/cora.yaml}
enemies:  # they wait in the reeds
- Bog Hag
- {use: Goblin, count: 2}
