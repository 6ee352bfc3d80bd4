ruleset: tension
name: A one-charge summon twice as strong as any hero
party:
- Novice Fighter
- use: Novice Magus
  stats: {spd: 17}  # sturdy and quick, or the bandits would drop it before its summon struck
  max_hp: 60
  armor: 10
  spells:
  - Bolt
  - name: Call Champion
    summons: {name: Champion, stats: {body: 32, mind: 8, dex: 12, wis: 10, spd: 14, cha: 5}, armor: 12, weapon: Longsword}
enemies: [{use: Bandit, count: 4}]
