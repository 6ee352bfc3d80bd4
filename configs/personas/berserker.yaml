format: 1
persona: Berserker
description: Charges the biggest foe, then whoever bleeds. Never defends, heals or gives up
rules:
- {if: foes >= 3, do: blast, why: lashes out at the whole crowd}
- {if: target.hp < 75%, do: strike, why: smells blood}
- {do: strike, target: strongest foe, why: goes for the biggest foe}
weights: {heal: 0, cure: 0, block: 0, evade: 0, guard: 0, hide: 0, hold: 0, cover: 0, thrift: 0}
