format: 1
persona: Zealot
description: Strikes down the mighty, and prays when hurt
rules:
- {if: self.hp < 30%, do: heal, target: self, why: prays for strength}
- {do: strike, target: strongest foe}
weights: {block: 0, boost: 2}
morale:
- {if: allies == 0 and self.hp < 10%, do: surrender, why: loses faith}
