format: 1
ruleset: tension
monsters:
- name: Giant Rat
  persona: hunter
  description: Weak alone; its bite festers.
  stats: {body: 8, mind: 2, dex: 10, wis: 6, spd: 14, cha: 2}
  weapon: {name: Bite, power: 3, accuracy: 85, crit: 5, inflicts: {status: poison, d4: [none, none, light, light]}}
- name: Goblin
  persona: coward
  description: Picks on the wounded.
  stats: {body: 11, mind: 8, dex: 12, wis: 8, spd: 13, cha: 6}
  armor: 4
  magic_resist: 3
  weapon: {name: Rusty Knife, kind: dagger, power: 3, accuracy: 85, crit: 10}
  tactics: [{do: attack, target: weakest foe}]
- name: Goblin Archer
  persona: sniper
  description: Shoots from the back, and dives aside when hurt.
  stats: {body: 9, mind: 8, dex: 13, wis: 9, spd: 12, cha: 6}
  armor: 3
  magic_resist: 3
  weapon: Sling
  tactics: [{if: self.hp < 30% and allies > 1, do: evade}, {do: attack, target: weakest foe}]
- name: Goblin Shaman
  persona: healer
  description: Patches up its band and muddles the strongest foe.
  level: 2
  stats: {body: 10, mind: 13, dex: 9, wis: 14, spd: 10, cha: 9}
  armor: 3
  magic_resist: 6
  weapon: Oak Staff
  spells: [Heal, Mirage]
  tactics:
  - {if: target.hp < 40%, do: cast Heal, target: weakest ally}
  - {if: round == 1, do: cast Mirage, target: strongest foe}
  - {do: equip Acorn Shot}
- name: Bandit
  persona: tactician
  description: A sword for hire, with a potion to spare.
  race: Human
  stats: {body: 16, mind: 10, dex: 11, wis: 10, spd: 11, cha: 9}
  weapon: Longsword
  gear: Leather Armor
  items: Potion x2
  tactics: [{if: self.hazard, do: escape}, {if: self.hp < 35%, do: item Potion, target: self}]
- name: Wolf
  persona: hunter
  description: Hamstrings its prey, and smells out the hidden.
  level: 3
  element: forest
  stats: {body: 18, mind: 4, dex: 14, wis: 14, spd: 22, cha: 5}
  armor: 7
  magic_resist: 7
  weapon: {name: Fangs, power: 6, accuracy: 85, crit: 10, modifies: {spd: -3, turns: 2}}
  skills: Track
  tactics: [{do: attack, target: weakest foe}, {do: skill Track}]
- name: Skeleton
  persona: mindless
  description: Brittle, tireless, and deaf to poison and charms.
  level: 3
  element: grave
  stats: {body: 18, mind: 3, dex: 12, wis: 6, spd: 14, cha: 1}
  armor: 12
  magic_resist: 6
  weapon: Spear
  passives: Unliving
- name: Kobold Bomber
  persona: coward
  description: Throws everything that it carries, then runs out.
  level: 3
  stats: {body: 13, mind: 12, dex: 18, wis: 10, spd: 18, cha: 7}
  armor: 8
  magic_resist: 8
  weapon: Sling
  items: [Bomb, Fire Flask x2]
  tactics: [{if: foes >= 2, do: item Bomb}, {if: not target.burn, do: item Fire Flask}]
- name: Giant Spider
  persona: controller
  description: Webs one foe, and poisons each in turn.
  level: 4
  stats: {body: 21, mind: 4, dex: 20, wis: 12, spd: 20, cha: 2}
  armor: 11
  magic_resist: 9
  immune: poison
  weapon: {name: Fangs, power: 5, accuracy: 85, crit: 5, inflicts: {status: poison, d4: [light, normal, normal, severe]}}
  skills: [{name: Web, ranged: true, accuracy: 80, modifies: {spd: -12, accuracy: -15}, uses: 2}]
  tactics: [{if: round == 1, do: skill Web, target: strongest foe}, {if: not target.poison, do: attack}]
- name: Ooze
  persona: mindless
  description: So slow that everyone else acts twice; it eats armor.
  level: 4
  stats: {body: 22, mind: 1, dex: 2, wis: 2, spd: 5, cha: 0}
  max_hp: 110
  armor: 10
  magic_resist: 4
  immune: [stun, mental]
  weapon: {name: Acid Touch, power: 4, accuracy: 90, damage: hybrid, modifies: {armor: -6}}
- name: Hobgoblin Guard
  persona: protector
  description: Shields whoever is hurt.
  level: 4
  stats: {body: 24, mind: 12, dex: 13, wis: 13, spd: 15, cha: 9}
  magic_resist: 8
  weapon: Spear
  gear: [Chain Mail, Tower Shield]
  skills: Shield Bash
  tactics:
  - {if: self.hp > 50% and target.hp < 50% and not target.guarded, do: guard, target: weakest ally}
  - {if: self.hp < 25% and allies > 0, do: block}
  - {if: not target.stun, do: skill Shield Bash}
- name: Orc Berserker
  persona: berserker
  description: Swings wildly at the biggest foe, and never defends.
  level: 5
  race: Orc
  stats: {body: 29, mind: 12, dex: 15, wis: 12, spd: 18, cha: 10}
  armor: 10
  magic_resist: 8
  weapon: Battleaxe
  proficiencies: [{use: Axe, level: 2}]
  tactics: [{do: skill Power Strike, target: strongest foe}, {do: attack, target: strongest foe}]
- name: Harpy
  persona: hunter
  description: Fast and hard to hit; her screech blurs the eyes.
  level: 5
  tags: flying
  stats: {body: 20, mind: 12, dex: 22, wis: 16, spd: 31, cha: 14}
  armor: 10
  magic_resist: 12
  weapon: {name: Talons, power: 6, accuracy: 90, crit: 15}
  skills: [Perfect Evade, {name: Screech, accuracy: 60, target: foes, inflicts: {status: illusion, d4: [none, light, light, light]}, uses: 1}]
  tactics: [{do: skill Perfect Evade}, {do: skill Screech}, {if: self.hp < 30% and allies > 0, do: hold}]
- name: Fire Imp
  persona: controller
  description: Sets everyone alight, one by one.
  level: 4
  element: fire
  stats: {body: 15, mind: 18, dex: 20, wis: 22, spd: 23, cha: 12}
  armor: 10
  magic_resist: 15
  weapon: {name: Hot Claws, power: 6, accuracy: 90, damage: magical, element: fire}
  spells: Firebolt
  passives: [Fireproof, Pyromancer]
  tactics: [{if: not target.burn, do: cast Firebolt}, {do: cast Firebolt, target: weakest foe}]
- name: Mana Wisp
  persona: controller
  description: Steals the charges and the wits of casters.
  level: 5
  tags: flying
  stats: {body: 12, mind: 21, dex: 20, wis: 24, spd: 26, cha: 10}
  armor: 22
  magic_resist: 18
  weapon: {name: Cold Spark, power: 4, accuracy: 85, ranged: true, damage: magical, drains: 2}
  spells: [Mind Fog, Siphon]
  tactics: [{if: target.charges > 5 and not target.dim, do: cast Mind Fog}, {if: target.charges, do: attack}]
- name: Storm Eel
  persona: hunter
  description: Its shocks ruin an archer's aim.
  level: 5
  element: water
  stats: {body: 22, mind: 12, dex: 18, wis: 21, spd: 19, cha: 3}
  armor: 12
  magic_resist: 12
  immune: shock
  weapon: {name: Jolt, power: 5, accuracy: 85, crit: 5, damage: hybrid, inflicts: shock}
  spells: Lightning
  tactics: [{if: target.dex >= 20 and not target.shock, do: cast Lightning}]
- name: Dryad Warden
  persona: healer
  description: Calls a wolf, then heals and lashes from behind it.
  level: 6
  race: Dryad
  stats: {body: 22, mind: 24, dex: 17, wis: 27, spd: 18, cha: 22}
  armor: 13
  magic_resist: 16
  weapon: Oak Staff
  spells: [Summon Wolf, Thorn Lash, Heal]
  tactics: [{do: cast Summon Wolf}, {if: target.hp < 40%, do: cast Heal, target: weakest ally}, {do: cast Thorn Lash}, {do: equip Acorn Shot}]
- name: Shade
  persona: sniper
  description: Unseen until it strikes.
  level: 6
  element: grave
  invisible: true
  stats: {body: 21, mind: 15, dex: 22, wis: 18, spd: 25, cha: 8}
  armor: 13
  magic_resist: 10
  weapon: {name: Chill Touch, power: 6, accuracy: 85, crit: 15, damage: magical}
  skills: Backstab
  passives: Unliving
  tactics: [{if: self.hidden and self.tension < 2, do: tension}, {do: skill Backstab, target: weakest foe}]
- name: Siren
  persona: controller
  description: Turns a party against itself.
  level: 7
  race: Merfolk
  stats: {body: 22, mind: 27, dex: 18, wis: 26, spd: 21, cha: 36}
  armor: 13
  magic_resist: 17
  weapon: Spear
  spells: [Dominate, Lullaby, Beguile, Frost Lance]
  tactics: [{if: foes > 1 and foe.charm == 0, do: cast Dominate, target: strongest foe}, {do: cast Frost Lance}]
- name: Duelist
  persona: tactician
  description: Saves an action to answer each blow.
  level: 7
  race: Human
  stats: {body: 29, mind: 18, dex: 24, wis: 19, spd: 28, cha: 20}
  weapon: Knight's Sword
  spare_weapons: Crossbow
  gear: Brigandine
  proficiencies: [{use: L. Sword, level: 4}, {use: Acrobatics, level: 2}]
  tactics: [{if: self.hp < 40%, do: skill Perfect Evade}, {do: skill Counter}, {if: allies > 0 and self.hp < 40%, do: hold}]
- name: Ogre
  persona: berserker
  description: Slow and clumsy, but one blow stuns.
  level: 7
  stats: {body: 38, mind: 8, dex: 10, wis: 10, spd: 13, cha: 6}
  armor: 10
  magic_resist: 10
  weapon: {name: Tree Trunk, kind: mace, power: 6, accuracy: 65, crit: 5, inflicts: stun}
  passives: Thick Hide
- name: Troll
  persona: berserker
  description: Shrugs off wounds and ailments, unless it is burning.
  level: 8
  stats: {body: 35, mind: 15, dex: 14, wis: 16, spd: 17, cha: 5}
  max_hp: 95
  armor: 14
  magic_resist: 10
  recovers: {poison: 75, stun: 50}
  weapon: {name: Claws, power: 4, accuracy: 80, crit: 10}
  skills: [{name: Regenerate, heals: 14, target: self, uses: 3}]
  tactics: [{if: self.hp < 40% and not self.burn, do: skill Regenerate}]
- name: Necromancer
  persona: controller
  description: Raises the dead as fast as they fall.
  level: 8
  element: grave
  stats: {body: 25, mind: 33, dex: 19, wis: 30, spd: 20, cha: 20}
  weapon: Leech Wand
  gear: Warded Robe
  spells: [Raise Skeleton, Venom Cloud, Bolt, Revive]
  tactics: [{do: cast Raise Skeleton}, {if: round == 2, do: cast Venom Cloud}, {do: cast Bolt, target: weakest foe}]
- name: Stone Golem
  persona: mindless
  description: Gathers tension behind thick armor; spells are the way in.
  level: 10
  element: earth
  stats: {body: 44, mind: 3, dex: 8, wis: 10, spd: 18, cha: 1}
  armor: 38
  magic_resist: 18
  immune: [poison, burn, mental]
  weapon: {name: Stone Fist, power: 12, accuracy: 80, crit: 5, inflicts: {status: stun, degree: light}}
  tactics: [{if: self.tension < 2, do: tension}, {do: attack, target: first foe}]
- name: Vampire
  persona: tactician
  description: Mesmerises one foe, bleeds another, and slips into mist.
  level: 12
  element: grave
  stats: {body: 44, mind: 33, dex: 32, wis: 36, spd: 44, cha: 48}
  armor: 28
  magic_resist: 28
  weapon: {name: Fangs, power: 10, accuracy: 90, crit: 15, modifies: {body: -5}}
  spells: [Lullaby, Invisibility, Heal]
  passives: Unliving
  tactics:
  - {if: self.hp < 40% and self.hidden, do: cast Heal, target: self}
  - {if: self.hp < 40%, do: cast Invisibility, target: self}
  - {if: foes > 1 and foe.charm == 0, do: cast Lullaby, target: strongest foe}
  - {do: attack, target: weakest foe}
- name: Leviathan
  persona: berserker
  description: A sea serpent whose wave strikes a whole party.
  level: 12
  element: water
  stats: {body: 42, mind: 18, dex: 16, wis: 30, spd: 20, cha: 10}
  armor: 20
  magic_resist: 20
  weapon: {name: Jaws, power: 8, accuracy: 80, crit: 10}
  spells: [{name: Tidal Wave, power: 6, accuracy: 75, damage: hybrid, element: water, target: foes, cost: 4}]
  tactics: [{if: foes > 1, do: cast Tidal Wave}]
- name: Tide Caller
  persona: controller
  description: Can afford her leviathan and more only by the sea.
  level: 10
  race: Merfolk
  stats: {body: 32, mind: 33, dex: 24, wis: 39, spd: 27, cha: 28}
  weapon: Oak Staff
  gear: Sage's Robe
  spells: [Summon Leviathan, Frost Lance, Healing Rain]
  tactics: [{do: cast Summon Leviathan}, {do: cast Frost Lance, target: weakest foe}, {do: equip Acorn Shot}]
- name: Young Dragon
  persona: tactician
  aliases: Dragon
  description: A boss. Breathes fire on a crowd, and roars when wounded.
  level: 16
  element: fire
  tags: flying
  stats: {body: 54, mind: 48, dex: 30, wis: 52, spd: 50, cha: 30}
  max_hp: 460
  armor: 30
  magic_resist: 28
  resists: [stun, mental]
  passives: Fireproof
  weapon: {name: Claws, power: 8, accuracy: 85, crit: 10}
  spells: [{name: Fire Breath, power: 2, accuracy: 80, element: fire, target: foes, cost: 4, inflicts: burn}]
  skills: [{name: Roar, target: foes, accuracy: 80, modifies: {accuracy: -15, power: -4, turns: 2}, uses: 1}]
  tactics: [{if: foes >= 3, do: cast Fire Breath}, {if: self.hp < 50%, do: skill Roar}, {do: attack, target: weakest foe}]
- name: Lich
  persona: tactician
  description: A boss. Empties minds, and rains frost from behind a barrier.
  level: 25
  element: grave
  stats: {body: 60, mind: 75, dex: 50, wis: 100, spd: 62, cha: 55}
  max_hp: 390
  armor: 8
  weapon: Archmage's Staff
  gear: Astral Robe
  passives: Unliving
  spells:
  - Barrier
  - {use: Mind Fog, inflicts: {status: dim, degree: severe}}
  - {name: Grave Frost, power: 0, accuracy: 80, element: grave, target: foes, cost: 5}
  tactics:
  - {if: round == 1, do: cast Barrier, target: self}
  - {if: foes >= 2, do: cast Grave Frost}
  - {if: target.charges > 10 and not target.dim, do: cast Mind Fog}
  - {do: equip Starfall, target: weakest foe}
- name: Blood Bat
  persona: hunter
  description: Hard to hit, and heals by what it drinks.
  level: 2
  tags: [flying, beast]
  stats: {body: 11, mind: 2, dex: 16, wis: 10, spd: 19, cha: 2}
  armor: 4
  magic_resist: 4
  weapon: {name: Bite, power: 5, accuracy: 85, crit: 5, on_hit: [{heal: 50% of damage, to: self}]}
  passives: [{name: Flitting, bonuses: {evasion: 15}}]
- name: Cutpurse
  persona: coward
  description: Steals what it can, and runs when it is hurt or alone.
  level: 3
  stats: {body: 16, mind: 12, dex: 20, wis: 12, spd: 21, cha: 12}
  armor: 8
  magic_resist: 7
  weapon: Dagger
  skills: [{name: Mug, power: 4, accuracy: 85, cooldown: 1, on_hit: [{steal: true}]}]
  passives:
  - name: Getaway
    triggers:
    - {when: turn_start, if: self.hp < 40%, effects: [{flee: true}]}
    - {when: turn_start, if: allies == 0, effects: [{flee: true}]}
  tactics: [{chance: 75, do: skill Mug, target: random foe}]
- name: Thornback
  persona: mindless
  description: A boar with spines that punish every blow in melee.
  level: 4
  element: forest
  tags: beast
  stats: {body: 23, mind: 3, dex: 9, wis: 9, spd: 14, cha: 3}
  armor: 13
  magic_resist: 7
  weapon: {name: Tusks, power: 4, accuracy: 80, crit: 5}
  skills: [{name: Headlong Rush, power: 13, accuracy: 75, cooldown: 2, on_use: [{hurt: 25% of damage}]}]
  passives: [{name: Spines, triggers: [{when: struck, by: melee, effects: [{hurt: 1d4+1, to: target}]}]}]
- name: Cinder Beetle
  persona: mindless
  description: Bursts when it dies. Water cracks its shell.
  level: 4
  element: fire
  tags: beast
  stats: {body: 19, mind: 2, dex: 10, wis: 8, spd: 15, cha: 1}
  max_hp: 26
  armor: 14
  magic_resist: 9
  immune: burn
  weapon: {name: Hot Mandibles, power: 7, accuracy: 85, element: fire}
  passives:
  - {name: Ember Shell, takes: {fire: 0%, water: 200%}}
  - {name: Volatile, triggers: [{when: down, effects: [{hurt: 2d6, to: foes}]}]}
- name: Slime
  persona: mindless
  description: Blades sink in and do little, and its touch eats armor layer by layer.
  level: 4
  element: water
  stats: {body: 24, mind: 1, dex: 4, wis: 4, spd: 13, cha: 0}
  max_hp: 60
  armor: 6
  magic_resist: 6
  immune: [mental, Bleed]
  weapon: {name: Engulf, power: 4, accuracy: 85, inflicts: Sundered}
  passives: [{name: Formless, takes: {physical: 60%, fire: 150%}}]
- name: Cult Acolyte
  persona: healer
  description: Wards its betters, and gives them its last breath.
  level: 7
  stats: {body: 22, mind: 24, dex: 16, wis: 29, spd: 22, cha: 18}
  armor: 16
  magic_resist: 20
  weapon: {name: Censer, power: 3, accuracy: 85, stat: wis, damage: magical, element: fire}
  spells: [{name: Ward, target: ally, cost: 2, cooldown: 1, on_hit: [{shield: 75% of self.wis}]}]
  passives: [{name: Martyr, triggers: [{when: down, effects: [{heal: 12, to: allies}]}]}]
  tactics: [{if: not target.shield, do: cast Ward, target: strongest ally}]
- name: Dream Hag
  persona: controller
  description: Puts a foe to sleep, and feeds on its dreams when she is hurt.
  level: 6
  stats: {body: 22, mind: 27, dex: 15, wis: 27, spd: 21, cha: 20}
  armor: 12
  magic_resist: 17
  weapon: {name: Long Nails, power: 6, accuracy: 85, crit: 5}
  spells:
  - {name: Slumber, accuracy: 70, cooldown: 1, inflicts: Sleep}
  - {name: Dream Eater, power: 12, cost: 2, requires: target.Sleep, on_hit: [{heal: damage, to: self}]}
  - Bolt
  tactics:
  - {if: self.hp < 70%, do: cast Dream Eater}
  - {if: not target.Sleep, do: cast Slumber, target: strongest foe}
  - {if: not target.Sleep, do: cast Bolt, target: weakest foe}
- name: Mummy
  persona: mindless
  description: Dry as tinder. Its touch makes old wounds worse.
  level: 6
  element: grave
  tags: undead
  stats: {body: 29, mind: 12, dex: 8, wis: 18, spd: 14, cha: 10}
  max_hp: 75
  armor: 14
  magic_resist: 12
  weapon: {name: Rotting Fist, power: 3, accuracy: 80, on_hit: [{inflict: Doom, chance: 35}]}
  passives: [Unliving, {name: Tinder, takes: {fire: 200%}}]
- name: Hobgoblin Warlord
  persona: protector
  description: Its band hits harder while it stands, and each loss angers it.
  level: 7
  stats: {body: 31, mind: 16, dex: 16, wis: 18, spd: 20, cha: 24}
  max_hp: 90
  armor: 6
  magic_resist: 12
  weapon: Longsword
  gear: Chain Mail
  spare_gear: Kite Shield
  skills: [{name: Challenge, target: foes, accuracy: 75, cooldown: 3, inflicts: Taunted}]
  passives:
  - {name: War Banner, aura: allies, bonuses: {power: 4, accuracy: 5}}
  - {name: Vengeance, triggers: [{when: down, of: ally, effects: [{tension: 3}]}]}
  tactics: [{if: self.hp > 60% and ally.hp < 50%, do: skill Challenge}]
- name: Blade Dancer
  persona: tactician
  description: Opens wounds with quick cuts, and answers a blow with one of her own.
  level: 7
  stats: {body: 25, mind: 16, dex: 29, wis: 18, spd: 29, cha: 22}
  armor: 14
  magic_resist: 14
  weapon: {name: Sabre, power: 2, accuracy: 90, crit: 10, stat: dex}
  skills: [{name: Whirl of Blades, power: -4, accuracy: 75, stat: dex, hits: 3, cooldown: 2, inflicts: Bleed}]
  passives:
  - {name: Opening Step, triggers: [{when: fight_start, effects: [{inflict: Blur}]}]}
  - {name: Riposte, triggers: [{when: struck, by: melee, chance: 35, effects: [{strike: Sabre, to: target}]}]}
- name: Werewolf
  persona: berserker
  description: Only silver bites deep, and each kill feeds it.
  level: 7
  tags: beast
  stats: {body: 32, mind: 8, dex: 22, wis: 16, spd: 28, cha: 8}
  armor: 12
  magic_resist: 12
  weapon: {name: Claws, power: 0, accuracy: 80, crit: 10, on_hit: [{inflict: Bleed, chance: 50}]}
  passives:
  - {name: Cursed Hide, takes: {physical: 70%, silver: 300%}}
  - {name: Bloodlust, triggers: [{when: kill, effects: [{heal: 25% of self.max_hp}, {inflict: Enraged}]}]}
- name: Banshee
  persona: controller
  description: Half out of the world. Her wail silences casters, and all near her falter.
  level: 7
  element: grave
  tags: [undead, flying]
  stats: {body: 18, mind: 24, dex: 20, wis: 28, spd: 25, cha: 26}
  armor: 10
  magic_resist: 15
  weapon: {name: Cold Hand, power: 11, accuracy: 85, stat: none, damage: pure}
  spells: [{name: Wail, power: -4, accuracy: 70, target: foes, cost: 3, cooldown: 3, inflicts: Silence}]
  passives:
  - Unliving
  - {name: Ghostly, takes: {physical: 50%, light: 200%}}
  - {name: Dread, aura: foes, bonuses: {accuracy: -10}}
  tactics: [{if: foes >= 2, do: cast Wail}]
- name: Fen Troll
  persona: berserker
  description: Its wounds close each turn, unless it is burning.
  level: 8
  stats: {body: 35, mind: 8, dex: 12, wis: 12, spd: 17, cha: 4}
  armor: 13
  magic_resist: 10
  weapon: {name: Claws, power: 3, accuracy: 80, crit: 5}
  passives:
  - name: Troll Blood
    triggers:
    - {when: turn_start, if: not self.burn, effects: [{heal: 15% of self.max_hp}]}
    - {when: hurt, if: self.hp < 25% and not self.burn, uses: 1, effects: [{heal: 25% of self.max_hp}]}
- name: Basilisk
  persona: controller
  description: Its gaze first roots a foe, and then turns it to stone.
  level: 8
  element: earth
  tags: beast
  stats: {body: 33, mind: 6, dex: 12, wis: 24, spd: 18, cha: 6}
  max_hp: 85
  armor: 22
  magic_resist: 16
  immune: [poison, Petrified]
  weapon: {name: Bite, power: 6, accuracy: 80, crit: 5}
  passives:
  - name: Stone Gaze
    triggers:
    - when: hit
      effects: [{inflict: Petrified, to: target, if: target.Rooted}, {inflict: Rooted, to: target}]
  tactics: [{if: target.Rooted and not target.Petrified, do: attack}, {if: not target.Petrified, do: attack}]
- name: Mirror Djinn
  persona: tactician
  description: Starts behind a mirror that turns spells, soaks its foes and then calls lightning.
  level: 9
  element: storm
  tags: flying
  stats: {body: 30, mind: 33, dex: 26, wis: 35, spd: 32, cha: 28}
  armor: 20
  magic_resist: 22
  weapon: {name: Scimitar, power: 7, accuracy: 85, crit: 10, on_hit: [{dispel: true}]}
  spells:
  - {name: Cloudburst, target: foes, accuracy: 90, element: water, cooldown: 3, inflicts: Soaked}
  - {name: Forked Bolt, power: 0, accuracy: 80, element: storm, max_targets: 2, cost: 3}
  passives: [{name: Polished, triggers: [{when: fight_start, effects: [{inflict: {status: Reflect, turns: 3}}]}]}]
  tactics: [{if: target.Soaked, do: cast Forked Bolt}, {if: foes >= 2, do: cast Cloudburst}]
- name: Hill Giant
  persona: berserker
  description: Lifts a boulder in plain sight, and drops it on everyone a turn later.
  level: 10
  stats: {body: 46, mind: 8, dex: 10, wis: 12, spd: 19, cha: 8}
  max_hp: 150
  armor: 18
  magic_resist: 16
  weapon: {name: Club, power: 4, accuracy: 70, crit: 5, max_targets: 2}
  skills: [{name: Boulder, power: 12, accuracy: 85, target: foes, windup: 1, cooldown: 3}]
  tactics: [{if: foes >= 3, do: skill Boulder}]
- name: Phoenix
  persona: tactician
  description: Falls in a burst of flame, and rises once from the ashes.
  level: 11
  element: fire
  tags: flying
  stats: {body: 36, mind: 30, dex: 34, wis: 42, spd: 42, cha: 36}
  armor: 24
  magic_resist: 28
  weapon: {name: Burning Talons, power: 10, accuracy: 90, crit: 10, element: fire, inflicts: burn}
  spells: [{name: Warm Glow, target: allies, cost: 4, uses: 1, inflicts: Regeneration}]
  passives:
  - Fireproof
  - {name: Living Flame, takes: {fire: 0%, water: 150%}}
  - {name: Rebirth, triggers: [{when: down, uses: 1, effects: [{hurt: 2d8, to: foes}, {revive: 60}]}]}
- name: Hydra
  persona: berserker
  description: A boss. Three heads bite at once, and a crit only makes it quicker.
  level: 13
  element: water
  tags: beast
  stats: {body: 44, mind: 8, dex: 18, wis: 20, spd: 28, cha: 6}
  max_hp: 300
  armor: 24
  magic_resist: 24
  resists: all
  weapon: {name: Heads, power: 2, accuracy: 70, crit: 5, hits: 3}
  passives:
  - name: Sprouting
    triggers:
    - {when: struck, by: crit, if: not self.burn, effects: [{say: Two heads grow for one.}, {inflict: Quickened}]}
    - {when: turn_start, if: not self.burn, effects: [{heal: 12}]}
- name: Ember Priest
  persona: tactician
  description: A boss. Below half HP, the Ash Tyrant tears its way out of him.
  level: 14
  element: fire
  stats: {body: 38, mind: 45, dex: 28, wis: 48, spd: 34, cha: 40}
  max_hp: 380
  armor: 24
  magic_resist: 28
  resists: mental
  weapon: {name: Brand, power: 2, accuracy: 85, stat: wis, damage: magical, element: fire, inflicts: Marked}
  spells: [{name: Cinder Lash, power: 0, accuracy: 80, element: fire, max_targets: 2, cost: 3, cooldown: 1}]
  passives:
  - Fireproof
  - name: Vessel
    triggers:
    - when: hurt
      if: self.hp < 50%
      uses: 1
      effects:
      - {say: His robes catch fire and something far larger stands up.}
      - {cure: all}
      - {become: Ash Tyrant}
      - {shield: 30}
  tactics: [{if: foes >= 2, do: cast Cinder Lash}]
- name: Ash Tyrant
  persona: berserker
  description: A boss. Draws breath for a whole turn, and then the hall burns.
  level: 16
  element: fire
  stats: {body: 52, mind: 40, dex: 22, wis: 44, spd: 34, cha: 30}
  max_hp: 380
  armor: 28
  magic_resist: 24
  resists: all
  weapon: {name: Molten Fist, power: 6, accuracy: 80, crit: 10, element: fire}
  spells: [{name: Eruption, power: 14, accuracy: 90, element: fire, target: foes, cost: 4, windup: 1, cooldown: 3}]
  passives:
  - Fireproof
  - {name: Molten, takes: {fire: 25%, water: 150%}, triggers: [{when: struck, by: melee, effects: [{hurt: 1d6, to: target}]}]}
  tactics: [{if: foes >= 2, do: cast Eruption}, {do: attack, target: weakest foe}]
- name: Gnoll Raider
  persona: hunter
  description: Bold in a pack, and quick to a second victim.
  level: 3
  stats: {body: 20, mind: 9, dex: 15, wis: 10, spd: 18, cha: 6}
  max_hp: 4d8 + 22
  armor: 11
  magic_resist: 8
  weapon: {name: Notched Glaive, power: 4, accuracy: 65, crit: 5}
  passives:
  - {name: Pack Hunter, if: allies > 0, rolls: best}
  - {name: Rampage, triggers: [{when: kill, effects: [{act: 1}]}]}
- name: Gnoll Packleader
  persona: tactician
  description: Barks an order between blows, and will not fall to the first that should fell it.
  level: 6
  stats: {body: 27, mind: 15, dex: 18, wis: 16, spd: 20, cha: 20}
  max_hp: 80
  armor: 15
  magic_resist: 13
  weapon: {name: Bone Flail, power: 6, accuracy: 80, crit: 10}
  skills:
  - {name: Bark an Order, target: ally, free: true, recharge: 50, on_hit: [{act: 1}]}
  - {name: Skull Cracker, with: weapon, power: 2d6, cooldown: 2, on_hit: [{break: true}]}
  passives:
  - name: Too Mean to Die
    triggers: [{when: would_hurt, if: damage >= self.hp, uses: 1, effects: [{change: self.hp - 1}]}]
- name: Lantern Jelly
  persona: controller
  description: Its stings numb until they are shaken off, and lightning only feeds it.
  level: 4
  element: storm
  tags: flying
  stats: {body: 18, mind: 10, dex: 16, wis: 20, spd: 16, cha: 2}
  max_hp: 6d6 + 24
  armor: 12
  magic_resist: 14
  weapon: {name: Tendrils, power: 1d6 + 2, accuracy: 85, damage: hybrid}
  skills:
  - name: Numbing Sting
    with: weapon
    requires: not target.Numb
    save: {stat: body, against: 38}
    inflicts: {name: Numb, loses_turn: 33, shake_off: {stat: body, against: 38}}
  passives:
  - {name: Conductor, triggers: [{when: would_hurt, by: storm, effects: [{heal: damage}, {cancel: true}]}]}
- name: Gulper Toad
  persona: berserker
  description: Swallows one hero at a time, who must fight free or be cut out.
  level: 7
  element: water
  tags: beast
  stats: {body: 30, mind: 5, dex: 14, wis: 12, spd: 16, cha: 3}
  max_hp: 130
  armor: 13
  magic_resist: 13
  weapon: {name: Tongue Lash, power: 7, accuracy: 80}
  skills:
  - name: Gulp
    free: true
    recharge: 50
    requires: no foe.Swallowed
    save: {stat: dex, against: 32}
    inflicts:
      name: Swallowed
      forbids: all
      untargetable: true
      shake_off: {stat: body, against: 38}
      ends_on: source_down
      triggers: [{when: turn_start, effects: [{hurt: 2d4}]}]
  tactics: [{if: foes > 1, do: skill Gulp, target: strongest foe}]
- name: Pixie Trickster
  persona: controller
  description: Hard to hit until it is hurt. Not even the pixie knows what its dust will do.
  level: 4
  tags: flying
  stats: {body: 9, mind: 21, dex: 24, wis: 22, spd: 22, cha: 24}
  max_hp: 32
  armor: 12
  magic_resist: 18
  weapon: {name: Thorn Dart, power: 0, accuracy: 85, ranged: true}
  spells:
  - name: Pixie Dust
    max_targets: 2
    cost: 2
    save: {stat: mind, against: 10 + self.cha}
    on_hit: [{one_of: [[{inflict: Sleep}], [{inflict: Blind}], [{modify: {power: -2d4, turns: 2}}]]}]
  passives:
  - {name: Flicker, if: self.lost_hp == 0, rolled_against: worst}
- name: Crag Wyvern
  persona: hunter
  description: Climbs out of reach, and comes down three times as hard.
  level: 9
  tags: [flying, beast]
  stats: {body: 34, mind: 8, dex: 24, wis: 16, spd: 27, cha: 8}
  max_hp: 140
  armor: 19
  magic_resist: 16
  weapon: {name: Talons, power: 5, accuracy: 85, crit: 10}
  skills:
  - {name: Barbed Tail, with: weapon, cooldown: 2, inflicts: {status: Bleed, stacks: 1d3}}
  - name: Soar
    target: self
    recharge: 50
    inflicts:
      name: Aloft
      group: good
      turns: 1
      ends_on: hit
      untargetable: true
      grants: [{name: Stoop, with: weapon, deals: {all: 300%}}]
  tactics: [{if: self.Aloft, do: skill Stoop, target: weakest foe}, {if: allies > 0, do: skill Soar}]
- name: Barrow Knight
  persona: tactician
  description: Meets a charge with its lance, and its wounds are slow to heal.
  level: 10
  element: grave
  stats: {body: 38, mind: 18, dex: 22, wis: 20, spd: 22, cha: 18}
  max_hp: 130
  armor: 28
  magic_resist: 20
  weapon:
    name: Grave Lance
    power: 7
    accuracy: 85
    crit: 5
    inflicts: {name: Festering, turns: 3, triggers: [{when: would_heal, effects: [{change: damage / 2}]}]}
  skills:
  - {name: Old Grudge, with: weapon, power: 'min(self.lost_hp / 4, 20)', uses: 2, per: fight}
  passives:
  - Unliving
  - name: Set Lance
    triggers:
    - {when: targeted, by: melee, uses: 2, effects: [{strike: {name: Set Lance, with: weapon}, to: target}]}
- name: Rime Drake
  persona: tactician
  description: A boss. Nobody knows when its breath will come back, and no one blow can end it.
  level: 13
  element: water
  tags: [flying, beast]
  stats: {body: 42, mind: 26, dex: 26, wis: 32, spd: 32, cha: 24}
  max_hp: 340
  armor: 25
  magic_resist: 25
  resists: all
  weapon: {name: Icicle Fangs, power: 6, accuracy: 80, crit: 10}
  skills:
  - name: Rime Breath
    target: foes
    power: 8d6
    stat: none
    damage: pure
    element: water
    save: {stat: dex, against: trained, halves: true}
    modifies: {spd: -25% of target.spd, turns: 2}
    recharge: 33
  - {name: Rend, with: weapon, hits: 1d2 + 1, accuracy: -12, cooldown: 1}
  passives:
  - name: Glacial Hide
    takes: {fire: 150%, water: 0%}
    triggers: [{when: would_hurt, effects: [{change: 'min(damage, self.max_hp / 6)'}]}]
