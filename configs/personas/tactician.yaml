format: 1
persona: Tactician
description: Weighs every action by how far it tips the fight. The strongest persona
morale:
- {if: self.hp < 25% and allies == 0 and foes >= 3, do: surrender, why: yields when the fight is lost}
