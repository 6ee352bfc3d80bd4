format: 1
ruleset: tension
name: Sample
house_rules: {hp_per_body: 3}
party: [brann, aria]
absent: [brann]
encounters: [bog]
