ruleset: psy
name: Muscle and mind
party:
- {name: Ada, physical: 2, mental: 5, powers: [{name: Lance, level: 4, mental: true, targets: mind}]}
- {name: Bram, physical: 4, mental: 1, injuries: 1}
enemies:
- {name: Cole, physical: 5, mental: 2, powers: [{name: Flight, level: undiscovered}]}
- {name: Dee, physical: 2, mental: 3, powers: [{name: Flame, level: 5}]}
