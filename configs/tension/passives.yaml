format: 1
ruleset: tension
passives:
- {name: Adaptable, feats: {mind: 1, cha: 1}}
- {name: Athletic, feats: {body: 2}}
- {name: Keen Eyes, feats: {wis: 2}}
- {name: Learned, feats: {mind: 2}}
- {name: Steady Hand, bonuses: {accuracy: 5}, applies_to: ranged}
- {name: Opportunist, bonuses: {crit: 5}, applies_to: weapons}
- {name: Serene, recovers: {mental: 25}}
- {name: Sap Blood, resists: poison}
- {name: Hardy, resists: physical}
- {name: Iron Will, resists: mental}
- {name: Fey Mind, immune: charm}
- {name: Fireproof, immune: burn}
- {name: Unliving, immune: [poison, mental]}
- {name: Regrowth, recovers: {physical: 50}}
- {name: Savage, bonuses: {power: 2}, applies_to: melee}
- {name: Thick Hide, bonuses: {armor: 3}}
- {name: Pyromancer, bonuses: {power: 3}, applies_to: fire}
