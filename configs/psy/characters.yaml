format: 1
ruleset: psy
characters:
- name: Seer
  description: Frail, with a mind like a needle.
  physical: easy
  mental: arduous
  powers: [{name: Mind Lance, level: 4, mental: true, targets: mind}, {name: Foresight, level: undiscovered}]
  tactics: [{do: cast Mind Lance}]
- name: Brawler
  description: No magic, and no need of it.
  physical: difficult
  mental: easy
- name: Firestarter
  physical: medium
  mental: medium
  powers: [{name: Flame Jet, level: 4, description: Fire from the fingertips.}, {name: Heat Haze, level: 2, mental: true, targets: mind}]
  tactics: [{if: target.mental <= 2, do: cast Heat Haze}, {do: cast Flame Jet}]
- name: Telekinetic
  physical: medium
  mental: difficult
  powers: [{name: Hurl, level: 3, mental: true}]
  tactics: [{do: cast Hurl, target: weakest foe}]
- name: Apprentice
  description: One power, freshly learned, and one that she has yet to find.
  physical: easy
  mental: medium
  powers: [{name: Spark, level: 1}, {name: Storm Call, level: 5, undiscovered: true}]
- name: Dreamwalker
  physical: very easy
  mental: difficult
  powers: [{name: Nightmare, level: 5, mental: true, targets: mind}]
  tactics: [{do: cast Nightmare, target: strongest foe}]
- name: Soldier
  physical: medium
  mental: medium
  tactics: [{do: attack, target: weakest foe}]
- name: Mender
  description: Closes wounds with a touch, and can set a ward before they come.
  physical: easy
  mental: medium
  powers: [{name: Knit Flesh, level: 4, heals: 3, uses: 2}, {name: Ward, level: 4, wards: 3, uses: 1}]
  tactics: [{if: target.harm >= 3, do: cast Knit Flesh, target: weakest ally}]
