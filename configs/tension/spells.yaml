format: 1
ruleset: tension
spells:
- {name: Bolt, power: 4, accuracy: 85, ranged: true}
- {name: Firebolt, power: 3, accuracy: 80, ranged: true, element: fire, inflicts: {status: burn, d4: [none, light, light, normal]}}
- {name: Fireball, power: -2, accuracy: 70, ranged: true, element: fire, target: foes, cost: 4, inflicts: {status: burn, d4: [none, none, light, light]}}
- {name: Lightning, power: 7, accuracy: 80, crit: 5, ranged: true, element: storm, cost: 2, inflicts: shock}
- {name: Frost Lance, power: 4, accuracy: 80, ranged: true, element: water, cost: 2, modifies: {spd: -5, turns: 2}}
- {name: Stone Spike, power: 6, accuracy: 85, damage: hybrid, element: earth, cost: 2}
- {name: Thorn Lash, power: 2, accuracy: 90, element: forest, inflicts: {status: poison, d4: [none, light, light, normal]}}
- {name: Smite, power: 2, accuracy: 90, element: light}
- {name: Venom Cloud, accuracy: 75, target: foes, cost: 3, inflicts: poison}
- {name: Mind Fog, accuracy: 85, cost: 2, inflicts: {status: dim, d4: [light, normal, normal, severe]}}
- {name: Mirage, accuracy: 90, inflicts: {status: illusion, d4: [light, light, normal, severe]}}
- {name: Beguile, accuracy: 80, inflicts: {status: charm, degree: light, turns: 3}}
- {name: Lullaby, accuracy: 60, cost: 2, inflicts: {status: charm, degree: normal, turns: 2}}
- {name: Dominate, accuracy: 50, cost: 4, inflicts: {status: charm, degree: severe, turns: 2}}
- {name: Siphon, accuracy: 90, drains: 3}
- {name: Corrode, accuracy: 90, modifies: {armor: -8, magic_resist: -4}}
- {name: Slow, accuracy: 85, modifies: {spd: -8}}
- {name: Heal, heals: 2, cost: 2}
- {name: Greater Heal, heals: 15, cost: 3}
- {name: Healing Rain, heals: -8, target: allies, element: water, cost: 4}
- {name: Cleanse, cures: all}
- {name: Revive, revives: 30, cost: 5}
- {name: Barrier, modifies: {armor: 8, magic_resist: 8}}
- {name: Bless, modifies: {power: 3, accuracy: 10}, target: allies, cost: 2}
- {name: Haste, modifies: {spd: 12}, cost: 2}
- {name: Invisibility, hides: true, target: ally, cost: 3}
- {name: True Sight, reveals: true}
