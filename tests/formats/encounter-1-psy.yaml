format: 1
ruleset: psy
name: The roof
house_rules: {max_rounds: 20}
party:
- name: Ilsa
  physical: easy
  mental: 5
  injuries: 1
  powers:
  - {name: Mind Lance, level: 4, mental: true, targets: mind}
  - {name: Flight, level: undiscovered}
enemies:
- {name: Thug, count: 2, physical: 3, mental: very easy}
