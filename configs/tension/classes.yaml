format: 1
ruleset: tension
classes:
- name: Fighter
  passives: Athletic
  favours: [body, spd, dex, wis, mind, cha]
  picks:
    weapons: [Longsword, Battleaxe, Mace, Spear, Knight's Sword, Warhammer, Greataxe, Flamebrand]
    gear: [Leather Armor, Chain Mail, Plate Armor, Runic Plate, Dragon Plate, Buckler, Kite Shield, Tower Shield, Warding Amulet]
    items: [Potion, Antidote, Battle Tonic, Greater Potion, Elixir]
    proficiencies: [L. Sword, Axe, Mace, Spear, Shield, Command]
- name: Marksman
  passives: Steady Hand
  favours: [dex, body, spd, wis, mind, cha]
  picks:
    weapons: [Sling, Shortbow, Crossbow, Longbow, Stormbow]
    gear: [Padded Vest, Leather Armor, Brigandine, Wyvern Hide, Shadowsilk, Warding Amulet, Ring of Mending]
    items: [Potion, Antidote, Fire Flask, Greater Potion, Elixir]
    proficiencies: [Archery, Hunting, Acrobatics, Medicine]
- name: Magus
  aliases: Mage
  passives: Learned
  favours: [wis, mind, body, spd, dex, cha]
  picks:
    weapons: [Oak Staff, Leech Wand, Ember Staff, Archmage's Staff]
    gear: [Padded Vest, Apprentice Robe, Warded Robe, Sage's Robe, Astral Robe, Ring of Mending, Cloak of Mist]
    spells: [Bolt, Firebolt, Lightning, Frost Lance, Stone Spike, Fireball, Mirage, Mind Fog, Lullaby, Corrode, Slow, Haste]
    items: [Potion, Ether, Greater Potion, Elixir]
    proficiencies: [Arcana, Staff, Persuasion]
- name: Healer
  passives: Serene
  favours: [wis, mind, body, spd, cha, dex]
  picks:
    weapons: [Pilgrim's Staff, Oak Staff, Mace, Ember Staff, Archmage's Staff]
    gear: [Apprentice Robe, Leather Armor, Warded Robe, Sage's Robe, Astral Robe, Buckler, Kite Shield, Warding Amulet]
    spells: [Heal, Smite, Cleanse, Barrier, Bless, Thorn Lash, Greater Heal, Healing Rain, Revive]
    items: [Potion, Antidote, Smelling Salts, Ether, Phoenix Feather]
    proficiencies: [Medicine, Staff, Arcana, Persuasion]
- name: Rogue
  passives: Opportunist
  favours: [spd, body, dex, cha, wis, mind]
  picks:
    weapons: [Dagger, Shortsword, Throwing Knives, Venom Dagger, Nightfang]
    gear: [Padded Vest, Leather Armor, Brigandine, Wyvern Hide, Shadowsilk, Buckler, Cloak of Mist]
    items: [Potion, Fire Flask, Smoke Bomb, Bomb, Greater Potion, Elixir]
    proficiencies: [Dagger, Stealth, Acrobatics, Persuasion]
