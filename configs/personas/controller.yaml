format: 1
persona: Controller
description: Summons help and cripples its foes before it deals damage
rules:
- {do: summon, why: lets others do the fighting}
- {if: foes >= 2 and round <= 2 and not target.afflicted and target.hp > 75%, do: hinder, why: cripples a foe who is still fresh}
- {if: foes >= 2 and target.hp > 50% and round == 1, do: shove, why: turns the ground against a foe}
weights: {afflict: 1.6, weaken: 1.6, shove: 1.5, boost: 1.3, guard: 0.3}
morale:
- {if: self.hp < 25%, do: flee, why: lives to scheme another day}
