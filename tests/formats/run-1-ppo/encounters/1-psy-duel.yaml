format: 1
ruleset: psy
name: Psy duel
description: Mind against muscle.
party:
- name: Seer
  description: Frail, with a mind like a needle.
  tactics:
  - {do: cast Mind Lance}
  physical: 2
  mental: 5
  powers:
  - {name: Mind Lance, level: 4, mental: true, targets: mind}
  - {name: Foresight, level: 1, undiscovered: true}
enemies:
- {name: Brawler, description: 'No magic, and no need of it.', physical: 4, mental: 2}
