ruleset: tension
party:
- use: Seasoned Marksman
  class:
    name: Warden
    passives:
    - name: Long Watch
      deals: {ranged: 110%}
- {use: Seasoned Fighter}
- {use: Seasoned Healer}
enemies:
- use: Seasoned Marksman
  name: Rival Marksman
  class:
    name: Warden
    passives:
    - name: Long Watch
      deals: {ranged: 110%}
- {use: Seasoned Fighter, name: Rival Fighter}
- {use: Seasoned Healer, name: Rival Healer}
