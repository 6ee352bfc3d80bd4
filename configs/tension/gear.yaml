format: 1
ruleset: tension
gear:
# One character wears one suit, one shield and one trinket.
- {name: Padded Vest, tags: suit, armor: 4, magic_resist: 2, price: 30, weight: 5}
- {name: Leather Armor, tags: suit, armor: 7, magic_resist: 4, price: 70, weight: 10}
- {name: Chain Mail, tags: [suit, heavy], armor: 11, magic_resist: 4, price: 120, weight: 30}
- {name: Brigandine, tags: suit, armor: 15, magic_resist: 12, price: 350, weight: 18}
- {name: Plate Armor, tags: [suit, heavy], armor: 19, magic_resist: 12, price: 500, weight: 55}
- {name: Wyvern Hide, tags: suit, armor: 27, magic_resist: 24, price: 1100, weight: 20}
- {name: Runic Plate, tags: [suit, heavy], armor: 31, magic_resist: 22, price: 1400, weight: 65}
- {name: Shadowsilk, tags: suit, armor: 48, magic_resist: 45, price: 2800, weight: 12}
- {name: Dragon Plate, tags: [suit, heavy], armor: 54, magic_resist: 42, price: 3200, weight: 80}
- {name: Apprentice Robe, tags: suit, armor: 5, magic_resist: 8, price: 60, weight: 3}
- {name: Warded Robe, tags: suit, armor: 13, magic_resist: 16, price: 350, weight: 4}
- {name: Sage's Robe, tags: suit, armor: 24, magic_resist: 29, price: 1100, weight: 4}
- {name: Astral Robe, tags: suit, armor: 44, magic_resist: 52, price: 2800, weight: 4}
- {name: Buckler, tags: shield, armor: 1, price: 25, weight: 4}
- {name: Kite Shield, tags: shield, armor: 3, price: 150, weight: 12}
- {name: Tower Shield, tags: [shield, heavy], armor: 5, magic_resist: 2, price: 450, weight: 25}
- {name: Warding Amulet, tags: trinket, magic_resist: 3, price: 120}
- {name: Ring of Mending, tags: trinket, ability: {name: Ring's Mending, heals: 4, uses: 1}, price: 220}
- {name: Cloak of Mist, tags: trinket, ability: {name: Mist Veil, hides: true, uses: 1}, price: 300, weight: 2}
