format: 1
ruleset: psy
monsters:
- name: Stray Hound
  persona: hunter
  physical: easy
  mental: very easy
- name: Poltergeist
  persona: controller
  physical: medium
  mental: easy
  powers: [{name: Flying Crockery, level: 3, mental: true}, {name: Dread, level: 3, targets: mind}]
  tactics: [{if: target.mental < 3, do: cast Dread}, {do: cast Flying Crockery}]
- name: Ancient Beast
  persona: berserker
  description: No blow can injure it, but its mind is open.
  physical: arduous
  mental: medium
  powers: [{name: Howl, level: 4, targets: mind}]
  tactics: [{do: attack, target: weakest foe}]
- name: Strangling Vine
  persona: mindless
  description: Holds fast whoever it does not injure.
  physical: medium
  mental: very easy
  powers: [{name: Coil, level: 4, pins: true}]
  tactics: [{if: not target.pinned, do: cast Coil}]
