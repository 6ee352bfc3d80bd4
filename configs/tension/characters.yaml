format: 1
ruleset: tension
characters:
- name: Novice Fighter
  level: 1
  race: Human
  class: Fighter
  stats: {body: 17, mind: 10, dex: 11, wis: 9, spd: 12, cha: 8}
  weapon: Longsword
  gear: Leather Armor
  items: Potion x2
  proficiencies: [L. Sword]
- name: Seasoned Fighter
  level: 5
  race: Human
  class: Fighter
  stats: {body: 29, mind: 16, dex: 17, wis: 17, spd: 20, cha: 14}
  weapon: Knight's Sword
  gear: Plate Armor
  items: Potion
  proficiencies: [{use: L. Sword, level: 2}, {use: Shield, level: 2}]
- name: Veteran Fighter
  level: 10
  race: Human
  class: Fighter
  stats: {body: 44, mind: 24, dex: 26, wis: 28, spd: 33, cha: 21}
  weapon: Flamebrand
  gear: [Runic Plate, Kite Shield]
  items: Greater Potion
  proficiencies: [{use: L. Sword, level: 4}, {use: Shield, level: 2}]
- name: Master Fighter
  level: 20
  race: Human
  class: Fighter
  stats: {body: 76, mind: 40, dex: 42, wis: 50, spd: 56, cha: 36}
  weapon: Flamebrand
  gear: [Dragon Plate, Tower Shield]
  items: Elixir
  proficiencies: [{use: L. Sword, level: 6}, {use: Shield, level: 4}, {use: Command, level: 3}]
- name: Novice Marksman
  level: 1
  race: Elf
  class: Marksman
  stats: {body: 12, mind: 10, dex: 18, wis: 11, spd: 13, cha: 8}
  weapon: Shortbow
  gear: Leather Armor
  items: Potion x2
  proficiencies: [Archery]
- name: Seasoned Marksman
  level: 5
  race: Elf
  class: Marksman
  stats: {body: 22, mind: 16, dex: 29, wis: 18, spd: 22, cha: 14}
  weapon: Longbow
  gear: Brigandine
  items: Potion
  proficiencies: [{use: Archery, level: 2}, Hunting]
- name: Veteran Marksman
  level: 10
  race: Elf
  class: Marksman
  stats: {body: 35, mind: 23, dex: 44, wis: 27, spd: 35, cha: 21}
  weapon: Stormbow
  gear: Wyvern Hide
  items: Greater Potion
  proficiencies: [{use: Archery, level: 4}, {use: Hunting, level: 3}]
- name: Master Marksman
  level: 20
  race: Elf
  class: Marksman
  stats: {body: 62, mind: 39, dex: 76, wis: 46, spd: 60, cha: 36}
  weapon: Stormbow
  gear: [Shadowsilk, Ring of Mending]
  items: Elixir
  proficiencies: [{use: Archery, level: 6}, {use: Hunting, level: 6}, {use: Acrobatics, level: 2}]
- name: Novice Magus
  level: 1
  race: Human
  class: Magus
  stats: {body: 11, mind: 15, dex: 9, wis: 17, spd: 10, cha: 9}
  weapon: Oak Staff
  gear: Apprentice Robe
  spells: [Bolt, Mirage]
  items: Potion x2
  proficiencies: [Arcana]
- name: Seasoned Magus
  level: 5
  race: Human
  class: Magus
  stats: {body: 21, mind: 23, dex: 15, wis: 29, spd: 17, cha: 15}
  weapon: Ember Staff
  gear: Warded Robe
  spells: [Lightning, Mirage]
  items: Potion
  proficiencies: [{use: Arcana, level: 3}]
- name: Veteran Magus
  level: 10
  race: Drakeling
  class: Magus
  stats: {body: 34, mind: 35, dex: 22, wis: 44, spd: 27, cha: 22}
  armor: 2
  weapon: Ember Staff
  gear: Sage's Robe
  spells: [Firebolt, Fireball, Lightning, Lullaby, Haste]
  items: [Greater Potion, Ether]
  proficiencies: [{use: Arcana, level: 4}, Staff]
- name: Master Magus
  level: 20
  race: Drakeling
  class: Magus
  stats: {body: 60, mind: 58, dex: 40, wis: 76, spd: 48, cha: 38}
  armor: 2
  weapon: Archmage's Staff
  gear: [Astral Robe, Cloak of Mist]
  spells: [Fireball, Lightning, Mind Fog, Dominate, Haste, Invisibility, True Sight]
  items: [Elixir, Ether]
  proficiencies: [{use: Arcana, level: 6}, {use: Staff, level: 5}]
- name: Novice Healer
  level: 1
  race: Dwarf
  class: Healer
  stats: {body: 14, mind: 14, dex: 8, wis: 16, spd: 8, cha: 10}
  armor: 1
  weapon: Pilgrim's Staff
  gear: Leather Armor
  spells: [Heal, Smite]
  items: [Potion, Antidote]
  proficiencies: [Staff]
- name: Seasoned Healer
  level: 5
  race: Dwarf
  class: Healer
  stats: {body: 24, mind: 24, dex: 14, wis: 27, spd: 15, cha: 16}
  armor: 1
  weapon: Mace
  gear: [Warded Robe, Buckler]
  spells: [Heal, Smite, Cleanse]
  items: Potion
  proficiencies: [{use: Arcana, level: 2}, Mace]
- name: Veteran Healer
  level: 10
  race: Dwarf
  class: Healer
  stats: {body: 37, mind: 36, dex: 21, wis: 41, spd: 24, cha: 23}
  armor: 1
  weapon: Ember Staff
  gear: [Sage's Robe, Buckler]
  spells: [Heal, Smite, Cleanse, Barrier, Revive]
  items: Greater Potion
  proficiencies: [{use: Medicine, level: 4}, {use: Arcana, level: 2}]
- name: Master Healer
  level: 20
  race: Dryad
  class: Healer
  stats: {body: 62, mind: 60, dex: 37, wis: 72, spd: 45, cha: 42}
  magic_resist: 1
  weapon: Archmage's Staff
  gear: [Astral Robe, Kite Shield]
  spells: [Greater Heal, Healing Rain, Cleanse, Barrier, Bless, Revive]
  items: [Elixir, Phoenix Feather]
  proficiencies: [{use: Medicine, level: 6}, {use: Arcana, level: 5}]
- name: Novice Rogue
  level: 1
  race: Halfling
  class: Rogue
  stats: {body: 13, mind: 10, dex: 12, wis: 9, spd: 19, cha: 12}
  weapon: Dagger
  gear: Leather Armor
  items: [Potion, Fire Flask]
  proficiencies: [Dagger]
- name: Seasoned Rogue
  level: 5
  race: Halfling
  class: Rogue
  stats: {body: 25, mind: 16, dex: 19, wis: 16, spd: 29, cha: 18}
  weapon: Venom Dagger
  gear: Brigandine
  items: Potion
  proficiencies: [{use: Dagger, level: 2}, {use: Acrobatics, level: 2}]
- name: Veteran Rogue
  level: 10
  race: Halfling
  class: Rogue
  stats: {body: 38, mind: 23, dex: 27, wis: 24, spd: 46, cha: 26}
  weapon: Nightfang
  spare_weapons: Throwing Knives
  gear: Wyvern Hide
  items: Greater Potion
  proficiencies: [{use: Dagger, level: 4}, {use: Stealth, level: 3}]
- name: Master Rogue
  level: 20
  race: Halfling
  class: Rogue
  stats: {body: 66, mind: 39, dex: 46, wis: 42, spd: 82, cha: 44}
  weapon: Nightfang
  spare_weapons: Throwing Knives
  gear: Shadowsilk
  items: [Elixir, Smoke Bomb]
  proficiencies: [{use: Dagger, level: 6}, {use: Stealth, level: 5}, {use: Acrobatics, level: 4}]
