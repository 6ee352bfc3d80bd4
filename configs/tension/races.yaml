format: 1
ruleset: tension
races:
- {name: Human, passives: Adaptable}
- {name: Dryad, element: forest, modifiers: {wis: 2, cha: 1, spd: -1, magic_resist: 1}, passives: Sap Blood}
- {name: Elf, modifiers: {dex: 2, spd: 1, body: -1}, passives: [Keen Eyes, Fey Mind]}
- {name: Dwarf, element: earth, modifiers: {body: 2, spd: -2, armor: 1}, passives: Hardy}
- {name: Halfling, modifiers: {spd: 2, cha: 2, body: -2}, passives: Iron Will}
- {name: Orc, modifiers: {body: 3, mind: -2, cha: -2}, passives: Savage}
- {name: Drakeling, element: fire, modifiers: {mind: 1, dex: -1, armor: 2}, passives: Fireproof}
- {name: Merfolk, element: water, modifiers: {wis: 1, cha: 2, spd: -2}, passives: Regrowth}
