format: 1
ruleset: psy
name: Psy duel
description: Mind against muscle.
party: [Seer]
enemies: [Brawler]
