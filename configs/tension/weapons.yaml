format: 1
ruleset: tension
weapons:
- {name: Shortsword, kind: shortsword, power: 4, accuracy: 90, crit: 10, price: 50, weight: 4}
- {name: Longsword, kind: longsword, power: 6, accuracy: 85, crit: 10, price: 80, weight: 6}
- {name: Knight's Sword, kind: longsword, power: 9, accuracy: 85, crit: 10, price: 300, weight: 7}
- {name: Flamebrand, kind: longsword, power: 12, accuracy: 85, crit: 10, damage: hybrid, element: fire, inflicts: burn, price: 1200, weight: 7}
- {name: Battleaxe, kind: axe, power: 9, accuracy: 70, crit: 15, price: 90, weight: 10}
- {name: Greataxe, kind: axe, power: 14, accuracy: 70, crit: 15, price: 450, weight: 16}
- {name: Club, kind: mace, power: 3, accuracy: 85, crit: 5, price: 10, weight: 5}
- {name: Mace, kind: mace, power: 4, accuracy: 85, crit: 5, inflicts: {status: stun, d4: [none, none, none, light]}, price: 70, weight: 8}
- {name: Warhammer, kind: mace, power: 8, accuracy: 80, crit: 5, inflicts: {status: stun, d4: [none, none, light, normal]}, price: 400, weight: 14}
- {name: Spear, kind: spear, power: 5, accuracy: 90, crit: 5, price: 60, weight: 6}
- {name: Dagger, kind: dagger, power: 3, accuracy: 95, crit: 20, price: 40, weight: 1}
- {name: Venom Dagger, kind: dagger, power: 4, accuracy: 95, crit: 20, inflicts: poison, price: 280, weight: 1}
- {name: Nightfang, kind: dagger, power: 10, accuracy: 95, crit: 25, inflicts: poison, price: 1100, weight: 1}
- {name: Throwing Knives, kind: dagger, ranged: true, power: 2, accuracy: 85, crit: 15, price: 50, weight: 2}
- {name: Sling, kind: sling, ranged: true, power: 2, accuracy: 80, crit: 5, price: 15, weight: 1}
- {name: Shortbow, kind: bow, ranged: true, power: 4, accuracy: 80, crit: 10, price: 70, weight: 3}
- {name: Crossbow, kind: bow, ranged: true, power: 7, accuracy: 70, crit: 10, price: 100, weight: 8}
- {name: Longbow, kind: bow, ranged: true, power: 7, accuracy: 80, crit: 10, price: 280, weight: 4}
- {name: Stormbow, kind: bow, ranged: true, power: 12, accuracy: 80, crit: 10, element: storm, inflicts: shock, price: 1200, weight: 4}
- {name: Oak Staff, kind: staff, power: 2, accuracy: 90, crit: 5, ability: {name: Acorn Shot, power: -2, accuracy: 80, ranged: true, element: forest}, price: 60, weight: 4}
- {name: Pilgrim's Staff, kind: staff, power: 1, accuracy: 90, crit: 5, ability: {name: Soothe, heals: -6, uses: 2}, price: 70, weight: 4}
- {name: Leech Wand, kind: staff, power: 0, accuracy: 90, crit: 5, damage: magical, drains: 2, price: 90, weight: 1}
- {name: Ember Staff, kind: staff, power: 2, accuracy: 90, crit: 5, ability: {name: Cinder, power: 1, accuracy: 80, ranged: true, element: fire}, price: 320, weight: 4}
- {name: Archmage's Staff, kind: staff, power: 2, accuracy: 90, crit: 5, ability: {name: Starfall, power: 6, accuracy: 85, ranged: true}, price: 1300, weight: 4}
