format: 1
name: Focus fire
tactics:
- {do: attack, target: weakest foe}
combatants:
  Bo: [{if: self.hp < 30%, do: block}]
