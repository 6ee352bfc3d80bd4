format: 1
readings:
- words: Flare - deals 25 damage to the whole party, 2 uses
  kind: spell
  entry: {name: Flare, power: 25, target: foes, uses: 2}
