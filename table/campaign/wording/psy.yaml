# What the forms call Psy's keys and words.

about: Two difficulties, powers, injuries and scratches
sheet_example: |-
  Name: Vesna
  Physical: medium
  Mental: difficult
  Powers:
  - Frost: level 3
word_examples: {powers: 'Mind Lance: level 4, mental, attacks the mind'}
measurable: [powers, monsters]

fields:
  physical:
    label: Physical
    options: &levels
      1: '1: very easy'
      2: '2: easy'
      3: '3: medium'
      4: '4: difficult'
      5: '5: arduous'
  PsyCombatant.mental: {label: Mental, options: *levels}
  powers: {label: Powers, noun: power}
  level: {label: Level, options: *levels}
  Power.mental: Needs mental force
  targets: {label: Strikes, options: {body: The body, mind: The mind}}
  pins: Pins instead of scratching
  heals: Heals harm
  wards: Wards off harm
  uses: Uses in a fight
  undiscovered: Not yet discovered
  do:
    label: Does
    hint: Attack, hold, or cast and a power's name
    examples: [attack, hold, 'cast ']

forms:
  PsyCombatant: {shown: [name, physical, mental, powers], blank: {physical: 3, mental: 3}}
  Power: {shown: [name, level, targets, mental, undiscovered], blank: {level: 3}}
