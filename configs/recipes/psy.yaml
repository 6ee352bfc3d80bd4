# Ready-made mechanics. `combatant` has keys to add to one character, and `encounter` keys to add
# to its encounter, where NAME stands for that character. Copy them freely.
format: 1
ruleset: psy
recipes:
- name: Binding
  topic: Powers
  summary: What would be a scratch costs the target its next turn instead.
  combatant:
    powers:
    - {name: Bind, level: 3, pins: true}
- name: Mind attack
  topic: Powers
  summary: The target dodges with its mind, and the user's own mind adds force.
  combatant:
    powers:
    - {name: Dread, level: 3, mental: true, targets: mind}
- name: Trump card
  topic: Powers
  summary: One attack a fight at the highest level.
  combatant:
    powers:
    - {name: Overload, level: 5, uses: 1}
- name: Healing touch
  topic: Powers
  summary: Twice a fight, it takes an injury's harm off itself or an ally.
  combatant:
    powers:
    - {name: Mend, level: 4, heals: 3, uses: 2}
- name: Barrier
  topic: Powers
  summary: Twice a fight, it gives a ward that stops an injury's harm.
  combatant:
    powers:
    - {name: Ward, level: 4, wards: 3, uses: 2}
- name: Reinforcements
  topic: Scenes
  summary: An enemy that joins in round 4, or sooner if the last of the others falls.
  combatant:
    arrives: round >= 4 or enemies == 0
- name: First blood
  topic: Scenes
  summary: The party wins as soon as this one is injured.
  encounter:
    goals: [{if: NAME.injuries > 0, wins: party}]
- name: Outnumbered
  topic: Scenes
  summary: From round 3 on, the enemies give up if the party outnumbers them.
  encounter:
    goals: [{if: round >= 3 and enemies < party, wins: party}]
