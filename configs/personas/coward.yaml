format: 1
persona: Coward
description: Picks on the weak from a safe place, looks after itself, and runs early
rules:
- {if: self.hp < 50%, do: heal, target: self, why: sees to its own wounds first}
- {if: self.hp < 50%, do: hide, target: self, why: hides when hurt}
- {if: self.hp < 35% and ally.hp >= 35%, do: evade, why: leaves the fighting to others when hurt}
- {if: not self.cover and allies > 0, do: cover, why: gets behind something}
- {do: strike, target: weakest foe, why: picks on the weakest}
weights: {guard: 0, revive: 0.3, escape: 3, evade: 2}
morale:
- {if: allies == 0 and foes >= 2, do: surrender, why: begs for mercy when alone and outnumbered}
- {if: self.hp < 35%, do: flee, why: runs when badly hurt}
