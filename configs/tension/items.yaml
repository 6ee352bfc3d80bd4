format: 1
ruleset: tension
items:
- {name: Potion, aliases: [Potions, Healing Potion, Health Potion], heals: 20, price: 20, weight: 1}
- {name: Greater Potion, aliases: Hi-Potion, heals: 45, price: 90, weight: 1}
- {name: Elixir, heals: 90, cures: all, price: 300, weight: 1}
- {name: Antidote, cures: poison, price: 10}
- {name: Burn Salve, cures: burn, price: 10}
- {name: Smelling Salts, cures: [mental, stun], price: 25}
- {name: Ether, restores: 4, price: 60, weight: 1}
- {name: Phoenix Feather, revives: 25, price: 250}
- {name: Bomb, power: 24, accuracy: 70, ranged: true, target: foes, price: 120, weight: 2}
- {name: Fire Flask, power: 18, accuracy: 85, ranged: true, damage: magical, element: fire, inflicts: burn, price: 40, weight: 1}
- {name: Smoke Bomb, hides: true, price: 50, weight: 1}
- {name: Battle Tonic, modifies: {body: 6, dex: 6, turns: 4}, target: self, price: 50, weight: 1}
