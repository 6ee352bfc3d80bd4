format: 1
ruleset: tension
skills:
- {name: Perfect Aim, interrupt: true, makes_strike: hit, description: Its user's strike hits.}
- {name: Perfect Evade, interrupt: true, makes_strike: miss, description: A strike at its user misses.}
- {name: Intercept, interrupt: true, makes_strike: miss, target: ally, uses: 2, description: A strike at an ally misses.}
- {name: Quick Heal, interrupt: true, heals: 0, uses: 2}
- {name: Counter, interrupt: true, target: attacker, power: 10, accuracy: 90, crit: 10}
- {name: Track, aliases: Tracking, reveals: true, description: Finds every invisible foe.}
- {name: Power Strike, power: 14, accuracy: 75, crit: 10, uses: 2}
- {name: Cleave, power: 2, accuracy: 70, target: foes, uses: 1}
- {name: Shield Bash, power: 1, accuracy: 85, inflicts: stun, uses: 2}
- {name: Sunder, power: 4, accuracy: 85, modifies: {armor: -6}, uses: 2}
- {name: Second Wind, heals: 8, target: self, uses: 1}
- {name: Rally, modifies: {power: 4, turns: 2}, target: allies, uses: 1}
- {name: Aimed Shot, ranged: true, power: 10, accuracy: 90, crit: 20, uses: 2}
- {name: Pinning Shot, ranged: true, power: 3, accuracy: 80, modifies: {spd: -6, turns: 2}, uses: 2}
- {name: Volley, ranged: true, power: 0, accuracy: 60, target: foes, uses: 1}
- {name: Backstab, power: 8, accuracy: 85, crit: 35, uses: 1}
- {name: Vanish, hides: true, uses: 1}
- {name: Pocket Sand, accuracy: 85, inflicts: illusion, uses: 1}
- {name: First Aid, heals: -4, cures: [burn, poison], uses: 2}
- {name: Meditate, restores: 3, target: self, uses: 1}
- {name: Feint, accuracy: 75, inflicts: {status: charm, degree: light, turns: 2}, uses: 2}
