# The probe was developed with these. Those in blind/ were planted afterwards.
# Each control is its faulty encounter with the planted ability or numbers made ordinary.
# Walnut also has a third bandit, without whom it is not close.
faults:
- {file: alder, control: birch, fault: an overpowered spell in a mirror, kinds: [essential, dominant], subject: Glimmer}
- {file: elm, control: cedar, fault: a free stun lock, kinds: [essential, dominant], subject: Tap}
- {file: fir, control: hazel, fault: an unbeatable turtle, kinds: [stalemate, essential, dominant], subject: Block}
- {file: larch, control: holly, fault: a strictly worse spell, kinds: [useless], subject: Dart}
- {file: maple, control: oak, fault: a runaway Tension stack, kinds: [essential, dominant, stalemate], subject: Tension}
- {file: rowan, control: pine, fault: endless healing, kinds: [stalemate, essential, dominant], subject: Murmur}
- {file: poplar, control: spruce, fault: a Psy power that cannot miss, kinds: [essential, dominant], subject: Ripple}
- {file: willow, control: teak, fault: double SPD, kinds: [cliff], subject: SPD}
- {file: yew, control: walnut, fault: a cheap summons of a strong monster, kinds: [essential, dominant], subject: Whistle}
- {file: aspen, control: juniper, fault: an overpowered ward in a mirror, kinds: [essential, dominant], subject: Veil}
- {file: amber, control: basalt, fault: an overpowered area spell in a mirror, kinds: [essential, dominant], subject: Drizzle}
- {file: chalk, control: agate, fault: an overpowered item, kinds: [essential, dominant], subject: Jar}
- {file: gneiss, control: coral, fault: a free and lasting Charm, kinds: [essential, dominant], subject: Wink}
- {file: jasper, control: garnet, fault: a free ward that stops every blow, kinds: [essential, dominant, stalemate], subject: Crouch}
- {file: marble, control: jet, fault: a weapon that always crits, kinds: [essential, dominant], subject: Needle}
- {file: onyx, control: mica, fault: a skill strictly worse than the weapon, kinds: [useless], subject: Sweep}
- {file: pumice, control: opal, fault: a dearer and weaker heal, kinds: [useless], subject: Balm}
- {file: quartz, control: shale, fault: an overpowered boost in a mirror, kinds: [essential, dominant], subject: Hum}
- {file: slate, control: topaz, fault: a free Stun on every foe, kinds: [essential, dominant], subject: Clap}
- {file: tufa, control: zircon, fault: armor that nothing gets through, kinds: [stalemate], subject: armor}
