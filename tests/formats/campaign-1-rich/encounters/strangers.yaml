format: 1
ruleset: tension
name: Strangers
library: ../library.yaml
house_rules: {hp_per_body: 3}
party: [Novice Rogue]
enemies: [Wolf]
