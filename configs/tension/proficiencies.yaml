format: 1
ruleset: tension
proficiencies:
- name: L. Sword
  aliases: [Longsword, Long Sword]
  grants:
  - passive: {name: Sword Training, bonuses: {accuracy: 5}, applies_to: longsword}
  - skill: Perfect Aim
  - passive: {name: Keen Edge, bonuses: {power: 2}, applies_to: longsword}
  - skill: Counter
  - passive: {name: Sword Finesse, bonuses: {crit: 5}, applies_to: longsword}
  - passive: {name: Sword Mastery, bonuses: {power: 4}, applies_to: longsword}
- name: Axe
  grants:
  - passive: {name: Axe Training, bonuses: {accuracy: 5}, applies_to: axe}
  - skill: Power Strike
  - passive: {name: Heavy Swing, bonuses: {power: 2}, applies_to: axe}
  - skill: Cleave
  - passive: {name: True Swing, bonuses: {accuracy: 5}, applies_to: axe}
  - passive: {name: Axe Mastery, bonuses: {power: 4}, applies_to: axe}
- name: Mace
  aliases: Hammer
  grants:
  - passive: {name: Mace Training, bonuses: {accuracy: 5}, applies_to: mace}
  - skill: Sunder
  - passive: {name: Crushing Blows, bonuses: {power: 2}, applies_to: mace}
  - passive: {name: Hard Head, resists: stun}
  - skill: Power Strike
  - passive: {name: Mace Mastery, bonuses: {power: 4}, applies_to: mace}
- name: Spear
  grants:
  - passive: {name: Spear Training, bonuses: {power: 1}, applies_to: spear}
  - skill: Counter
  - passive: {name: Long Reach, bonuses: {armor: 2}}
  - passive: {name: Vital Thrust, bonuses: {crit: 10}, applies_to: spear}
  - skill: Cleave
  - passive: {name: Spear Mastery, bonuses: {power: 6}, applies_to: spear}
- name: Dagger
  aliases: Knife
  grants:
  - passive: {name: Knife Training, bonuses: {power: 1}, applies_to: [dagger, shortsword]}
  - skill: Backstab
  - passive: {name: Cruel Edge, bonuses: {crit: 5}, applies_to: [dagger, shortsword]}
  - passive: {name: Deep Cuts, bonuses: {power: 3}, applies_to: [dagger, shortsword]}
  - skill: Counter
  - passive: {name: Knife Mastery, bonuses: {power: 4}, applies_to: [dagger, shortsword]}
- name: Archery
  aliases: Bow
  grants:
  - passive: {name: Bow Training, bonuses: {accuracy: 5}, applies_to: [bow, sling]}
  - skill: Aimed Shot
  - passive: {name: Strong Draw, bonuses: {power: 2}, applies_to: [bow, sling]}
  - skill: Volley
  - passive: {name: Deadeye, bonuses: {crit: 5}, applies_to: [bow, sling]}
  - passive: {name: Bow Mastery, bonuses: {power: 4}, applies_to: [bow, sling]}
- name: Staff
  aliases: Wand
  grants:
  - passive: {name: Staff Parry, bonuses: {armor: 1}}
  - skill: Meditate
  - passive: {name: Staff Ward, bonuses: {magic_resist: 2}}
  - passive: {name: Focus, bonuses: {accuracy: 5}, applies_to: spells}
  - passive: {name: Whirling Staff, bonuses: {armor: 3}}
  - passive: {name: Conduit, bonuses: {mind: 6}}
- name: Shield
  grants:
  - passive: {name: Shield Training, bonuses: {armor: 1}}
  - skill: Shield Bash
  - passive: {name: Braced, bonuses: {armor: 2}}
  - skill: Intercept
  - passive: {name: Spell Turning, bonuses: {magic_resist: 3}}
  - passive: {name: Bulwark, bonuses: {armor: 3}}
- name: Command
  aliases: Leadership
  grants:
  - skill: Rally
  - passive: {name: Grit, bonuses: {magic_resist: 2}}
  - skill: Second Wind
  - passive: {name: Unshaken, resists: mental}
  - passive: {name: Drilled, bonuses: {accuracy: 5, power: 2}, applies_to: skills}
  - passive: {name: Warlord, bonuses: {body: 4}}
- name: Hunting
  grants:
  - skill: Track
  - passive: {name: Patient Stalker, bonuses: {crit: 5}, applies_to: ranged, feats: {wis: 2}}
  - skill: Pinning Shot
  - passive: {name: Woodcraft, resists: poison}
  - passive: {name: Hawk Eye, immune: illusion}
  - passive: {name: Clean Kill, bonuses: {power: 3}, applies_to: ranged}
- name: Acrobatics
  aliases: Evasion
  grants:
  - passive: {name: Light Step, bonuses: {spd: 1}, feats: {spd: 2}}
  - skill: Perfect Evade
  - passive: {name: Tumble, bonuses: {armor: 2}}
  - passive: {name: Quick Recovery, recovers: {stun: 50, shock: 50}}
  - passive: {name: Fleet, bonuses: {spd: 3}}
  - passive: {name: Untouchable, bonuses: {armor: 3, magic_resist: 3}}
- name: Stealth
  grants:
  - skill: Pocket Sand
  - passive: {name: Soft Tread, bonuses: {spd: 1}, feats: {dex: 2}}
  - skill: Vanish
  - passive: {name: Low Blow, bonuses: {crit: 5}}
  - passive: {name: Dirty Fighting, bonuses: {power: 4}, applies_to: skills}
  - passive: {name: Assassin, bonuses: {crit: 10}}
- name: Arcana
  aliases: Magic
  grants:
  - passive: {name: Spell Training, bonuses: {accuracy: 5}, applies_to: spells}
  - passive: {name: Deep Reserve, bonuses: {mind: 3}}
  - passive: {name: Potent Spells, bonuses: {power: 2}, applies_to: spells}
  - skill: Meditate
  - passive: {name: Clear Mind, resists: dim}
  - passive: {name: Spell Mastery, bonuses: {power: 4}, applies_to: spells}
- name: Medicine
  aliases: Healing
  grants:
  - skill: First Aid
  - skill: Quick Heal
  - passive: {name: Inoculated, resists: [poison, burn]}
  - passive: {name: Anatomy, bonuses: {wis: 2}}
  - passive: {name: Constitution, bonuses: {body: 3}}
  - passive: {name: Physician, bonuses: {wis: 4}}
- name: Persuasion
  grants:
  - skill: Feint
  - passive: {name: Silver Tongue, bonuses: {cha: 5}, feats: {cha: 2}}
  - passive: {name: Knows the Tricks, resists: charm}
  - skill: Rally
  - passive: {name: Composure, bonuses: {magic_resist: 3}}
  - passive: {name: Presence, bonuses: {cha: 10}}
