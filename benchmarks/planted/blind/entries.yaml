# Model-written and model-labelled without sight of the code, for fairness.py.
broken:
- {shelf: spells, entry: {name: Sunfall, power: 35, accuracy: 100, damage: pure, target: foes, element: light, cost: 1}}
- {shelf: weapons, entry: {name: Thousand Petals, kind: longsword, power: 9, accuracy: 95, crit: 20, hits: 5}}
- {shelf: passives, entry: {name: Fountain of Life, triggers: [{when: turn_start, effects: [{heal: target.max_hp, to: allies}]}]}}
- {shelf: passives, entry: {name: Adamant Soul, takes: {all: 10%}, immune: all}}
- {shelf: skills, entry: {name: Unbreakable Line, target: allies, on_hit: [{shield: 150}]}}
- {shelf: spells, entry: {name: Winter Without End, accuracy: 100, target: foes, cost: 1, inflicts: {status: Frozen, turns: 3}}}
- {shelf: spells, entry: {name: Whistle for Mother, summons: Young Dragon, cost: 1}}
- {shelf: passives, entry: {name: Wrath of the Idol, triggers: [{when: struck, effects: [{hurt: 60, to: target}]}]}}
- {shelf: items, entry: {name: Reaper's Coin, target: foe, ranged: true, accuracy: 95, uses: 3, price: 30, on_hit: [{hurt: 90% of target.max_hp}]}}
- {shelf: passives, entry: {name: Death Forgot Me, triggers: [{when: down, effects: [{revive: 100}]}]}}
useless:
- {shelf: spells, entry: {name: Grand Fizzle, power: -10, accuracy: 25, ranged: true, cost: 5}}
- {shelf: weapons, entry: {name: Hiltless Blade, power: 0, accuracy: 65, crit: 0, on_use: [{hurt: 10, to: self}]}}
- {shelf: items, entry: {name: Bog Water, target: self, heals: 1, on_use: [{inflict: {status: poison, degree: severe}, to: self}], price: 20}}
- {shelf: spells, entry: {name: Long Prayer, target: ally, cost: 4, windup: 2, on_hit: [{heal: 2}]}}
- {shelf: skills, entry: {name: Curl Up, target: self, modifies: {armor: 1, turns: 2}, on_use: [{inflict: {status: Frozen, turns: 3}, to: self}]}}
- {shelf: passives, entry: {name: Crystal Skin, bonuses: {magic_resist: 1}, takes: {all: 200%}}}
- {shelf: spells, entry: {name: Loosen Bootlace, accuracy: 10, cost: 4, modifies: {spd: -1, turns: 1}}}
- {shelf: spells, entry: {name: Summon Garden Snail, cost: 5, summons: {name: Garden Snail, stats: {body: 1, mind: 1, dex: 1, wis: 1, spd: 0, cha: 3}}}}
- {shelf: passives, entry: {name: Fainting Goat, triggers: [{when: struck, effects: [{inflict: Sleep, to: self}]}]}}
- {shelf: skills, entry: {name: Ill-Judged Insult, target: foe, accuracy: 90, modifies: {power: 6, actions: 1, turns: 3}}}
ordinary:
- {shelf: spells, entry: {name: Hailstone, power: 3, accuracy: 90, ranged: true, element: water, cost: 1}}
- {shelf: weapons, entry: {name: Boarding Axe, kind: axe, power: 7, accuracy: 80, crit: 10, price: 85, weight: 7}}
- {shelf: spells, entry: {name: Springwater, heals: 0, cures: poison, element: water, cost: 2}}
- {shelf: items, entry: {name: Aloe Poultice, heals: 17, cures: burn, price: 25, weight: 1}}
- {shelf: spells, entry: {name: Iron Mantle, modifies: {armor: 10, magic_resist: 5, turns: 3}, cost: 1}}
- {shelf: passives, entry: {name: Runic Tattoos, bonuses: {armor: 2, magic_resist: 2}}}
- {shelf: skills, entry: {name: Wrist Cut, power: 3, accuracy: 85, modifies: {accuracy: -15, turns: 2}, uses: 2}}
- {shelf: spells, entry: {name: Summon Thornback, summons: Thornback, element: forest, cost: 4}}
- {shelf: passives, entry: {name: Stubborn Heart, triggers: [{when: hurt, if: self.hp < 35%, uses: 1, effects: [{heal: 8, to: self}]}]}}
- {shelf: items, entry: {name: Flash Powder, ranged: true, accuracy: 85, inflicts: Blind, price: 35, weight: 1}}
