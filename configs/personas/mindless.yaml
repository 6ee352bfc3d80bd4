format: 1
persona: Mindless
description: Hits whoever is nearest the front, and knows no fear
rules:
- {do: strike, target: first foe, why: hits whatever is in front of it}
weights: {heal: 0, cure: 0, block: 0, evade: 0, guard: 0, hold: 0, cover: 0, escape: 0, thrift: 0}
