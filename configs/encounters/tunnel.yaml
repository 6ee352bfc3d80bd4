format: 1
ruleset: tension
name: The tunnel
description: A narrow passage, where only the front of each side can fight hand to hand.
field: Tunnel
party: [Seasoned Fighter, Seasoned Rogue, Seasoned Healer]
enemies: [Hobgoblin Guard, Troll, Kobold Bomber, Fire Imp]
