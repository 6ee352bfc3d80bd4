format: 1
ruleset: tension
name: The toad's marsh
description: Saving throws against stings, dust and a very large mouth. Initiative is rolled.
house_rules: {order: 1d20 + self.spd, order_once: true}
party: [Seasoned Fighter, Seasoned Marksman, Seasoned Magus, Seasoned Healer]
enemies: [Gulper Toad, {use: Lantern Jelly, count: 3}, Pixie Trickster]
