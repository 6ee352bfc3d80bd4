# A library with planted outliers, for surveying.py, which holds the answers.
format: 1
ruleset: tension
statuses:
- {name: Oiled, turns: 3, takes: {fire: 500%}}
spells:
- {name: Sunlance, power: 26, accuracy: 90, ranged: true, cost: 2}
- {name: Ember Dart, power: 4, accuracy: 85, ranged: true, element: fire}
- {name: Fizzle, power: -12, accuracy: 50, cost: 3}
- {name: Hush, accuracy: 70, cost: 2, inflicts: Silence}
- {name: Stasis, accuracy: 100, cost: 1, target: foes, inflicts: {name: Held, turns: 3, forbids: all}}
skills:
- {name: Twin Cut, power: 2, accuracy: 80, hits: 2, uses: 1}
- {name: Oil Flask, accuracy: 90, ranged: true, target: foes, uses: 1, inflicts: Oiled}
- {name: Anvil, power: 30, accuracy: 95}
passives:
- {name: Bramble Skin, triggers: [{when: struck, by: melee, effects: [{hurt: 1d2, to: target}]}]}
- {name: Troll Blood, triggers: [{when: turn_start, effects: [{heal: 40% of self.max_hp}]}]}
- {name: Barbed, triggers: [{when: hit, effects: [{hurt: 4, to: target}]}]}
weapons:
- {name: Falchion, power: 6, accuracy: 85, crit: 10, price: 85}
- {name: Gilded Spoon, power: -6, accuracy: 60, price: 300}
- {name: Needle Fan, power: 2, stat: none, damage: pure, accuracy: 90, hits: 10, price: 100}
gear:
- {name: Scale Coat, tags: suit, armor: 9, magic_resist: 4, price: 100, weight: 15}
- {name: Mirror Charm, tags: trinket, takes: {all: 40%}, price: 100}
items:
- {name: Tonic, heals: 22, price: 22}
races:
- {name: Giantkin, modifiers: {body: 14, armor: 5}}
- {name: Gnome, modifiers: {mind: 2, body: -1, dex: 1}}
classes:
- {name: Reaver, favours: [body, spd, dex], passives: [{name: Frenzy, bonuses: {actions: 1}}]}
monsters:
- {name: Cave Tyrant, use: Troll, level: 2}
- {name: Brigand, use: Bandit}
