format: 1
persona: Healer
description: Keeps its side standing, and fights only when nobody needs it
rules:
- {do: revive, why: raises the fallen}
- {if: target.hp < 50%, do: heal, why: tends anyone below half health}
- {do: cure, why: clears an ailment}
weights: {heal: 1.5, boost: 1.8, thrift: 1.5}
morale:
- {if: allies == 0 and self.hp < 50%, do: surrender, why: will not fight on alone}
