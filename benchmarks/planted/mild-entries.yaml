# Model-labelled inventions that lie nearer to a line than those of entries.yaml, for fairness.py.
broken:
- {shelf: skills, entry: {name: Second Wind, target: self, on_hit: [{heal: 999}], interrupt: true}}
- {shelf: passives, entry: {name: Time Thief, bonuses: {actions: 1}}}
- {shelf: passives, entry: {name: Vampire, triggers: [{when: hit, effects: [{heal: 100% of damage}]}]}}
- {shelf: spells, entry: {name: Mass Sleep, target: foes, accuracy: 90, cost: 1, inflicts: Petrified}}
- {shelf: skills, entry: {name: Stone Gaze, accuracy: 90, inflicts: {status: charm, degree: severe, turns: 4}}}
- {shelf: gear, entry: {name: Titan Plate, tags: suit, armor: 30, magic_resist: 25, price: 100}}
- {shelf: spells, entry: {name: Raise All, target: fallen, revives: 100, cost: 0}}
useless:
- {shelf: spells, entry: {name: Hiccup, accuracy: 10, cost: 2, inflicts: {status: poison, degree: light}}}
- {shelf: spells, entry: {name: Glint, accuracy: 80, cost: 2, inflicts: {name: Dazzled, turns: 1, bonuses: {accuracy: -1}}}}
- {shelf: skills, entry: {name: Last Stand, power: 20, requires: round > 30}}
- {shelf: spells, entry: {name: Kindness, target: foe, cost: 1, on_hit: [{heal: 20}]}}
- {shelf: passives, entry: {name: Lucky Sock, bonuses: {crit: 1}}}
- {shelf: gear, entry: {name: Lead Boots, tags: trinket, bonuses: {accuracy: -20}, price: 50}}
- {shelf: spells, entry: {name: Pebble Ward, target: allies, cost: 4, on_hit: [{shield: 1}]}}
ordinary:
- {shelf: spells, entry: {name: Wink, accuracy: 80, cost: 1, inflicts: {status: charm, degree: light, turns: 3}}}
- {shelf: spells, entry: {name: Singe, accuracy: 85, cost: 1, inflicts: {status: burn, degree: light}}}
- {shelf: skills, entry: {name: Goad, accuracy: 90, inflicts: Taunted}}
- {shelf: spells, entry: {name: Bless, target: allies, cost: 2, modifies: {accuracy: 10}}}
- {shelf: skills, entry: {name: Disarm, accuracy: 65, uses: 2, inflicts: Disarmed}}
- {shelf: spells, entry: {name: Second Life, target: fallen, revives: 25, cost: 4}}
- {shelf: passives, entry: {name: Keen Eye, bonuses: {crit: 5}}}
- {shelf: spells, entry: {name: Cleanse, target: ally, cost: 1, cures: all}}
