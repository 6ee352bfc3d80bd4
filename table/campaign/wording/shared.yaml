# What the forms call the keys and words of every ruleset. `__init__.py` explains the entries.

words:
  hp: HP
  max_hp: max HP
  lost_hp: HP lost
  party: the party
  enemies: the enemies
  self: itself
  down: is down
  fled: has fled

fields:
  aliases: {label: Other names, hint: Sheets may call it by any of these}
  count: {label: How many, group: In this encounter}
  concealed: {label: Hidden from the players, group: In this encounter}
  arrives:
    label: Arrives when
    hint: Until then it waits outside the fight
    group: In this encounter
    impersonal: true
  persona: {label: Persona, hint: Its style of fighting, group: How it fights}
  dial: {label: Skill, hint: How well it plays, group: How it fights}
  tactics:
    label: Tactics
    hint: It follows the first that applies
    group: How it fights
    noun: tactic
  do: {label: Does, hint: 'An action, and the name of any spell, skill or item'}
  Tactic.target:
    label: At
    examples: [self, weakest foe, strongest foe, random foe, weakest ally]
    names_from: [monsters, characters]
  if: Only if
  goals: {label: Goals, hint: The first that is met ends the fight, noun: goal}
  Goal.if: {label: As soon as, impersonal: true}
  wins: The winner is
  notes: {label: Notes, hint: 'They are kept on the sheet, and play no part in a fight'}
  player: Played by

forms:
  Entry: {shown: [name]}
  Tactic: {shown: [do, target], blank: {do: attack}}
  Goal: {shown: [if, wins], blank: {if: round > 5, wins: party}}
  Encounter: {shown: [description, goals]}
