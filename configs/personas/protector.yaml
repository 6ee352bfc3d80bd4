format: 1
persona: Protector
description: Puts itself between its allies and harm
rules:
- {do: parry, why: turns a blow aside}
- {if: self.hp > 40% and target.hp < 40% and not target.guarded, do: guard, target: weakest ally, why: shields an ally who is badly hurt}
weights: {guard: 2, heal: 1.3, revive: 1.5, boost: 1.5, hold: 1.5, threat: 1.5, hide: 0, cover: 0.3}
morale:
- {if: allies == 0 and self.hp < 25%, do: surrender, why: has nobody left to protect}
