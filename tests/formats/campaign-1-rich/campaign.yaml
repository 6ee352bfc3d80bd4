format: 1
ruleset: tension
name: The Long Road
house_rules: {hp_per_body: 3}
party: [aria-voss, brann, cora, dain, edda]
absent: [dain]
encounters: [bog, own-rules, split, strangers, rescue]
