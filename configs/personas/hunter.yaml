format: 1
persona: Hunter
description: A beast of the pack. Runs down the weakest, and bolts when badly hurt
rules:
- {if: foe.hidden, do: reveal, why: sniffs out the hidden}
- {do: strike, target: weakest foe, why: runs down the weakest}
weights: {guard: 0, block: 0, cover: 0, tension: 0.5, thrift: 0}
morale:
- {if: self.hp < 25%, do: flee, why: bolts when badly hurt}
- {if: allies == 0 and foes >= 3 and self.hp < 60%, do: flee, why: has lost its pack}
