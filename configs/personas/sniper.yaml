format: 1
persona: Sniper
description: Shoots from cover at whoever is most dangerous or closest to falling
rules:
- {if: round == 1 and not self.cover, do: cover, why: finds cover first}
- {if: self.hidden and self.tension < 2 and allies > 0, do: tension, why: takes aim while unseen}
- {if: target.hp < 40%, do: shoot, why: picks off the wounded}
weights: {finish: 2, threat: 2, cover: 2, hide: 2, guard: 0, heal: 0.6, shove: 0.3}
morale:
- {if: allies == 0 and self.hp < 50%, do: flee, why: slips away once exposed}
