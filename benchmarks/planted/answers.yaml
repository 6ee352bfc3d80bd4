# Each control is its faulty encounter with the planted numbers set to ordinary values.
faults:
# The probe was developed with these five.
- {file: alder, control: birch, fault: an overpowered spell in a mirror, kinds: [essential, dominant], subject: Glimmer}
- {file: elm, control: cedar, fault: a free stun lock, kinds: [essential, dominant], subject: Tap}
- {file: fir, control: hazel, fault: an unbeatable turtle, kinds: [stalemate, essential, dominant], subject: Block}
- {file: larch, control: holly, fault: a strictly worse spell, kinds: [useless], subject: Dart}
- {file: maple, control: oak, fault: a runaway Tension stack, kinds: [essential, dominant, stalemate], subject: Tension}
# These five were planted once the probe was finished.
- {file: rowan, control: pine, fault: endless healing, kinds: [stalemate, essential, dominant], subject: Murmur}
- {file: poplar, control: spruce, fault: a Psy power that cannot miss, kinds: [essential, dominant], subject: Ripple}
- {file: willow, control: teak, fault: double SPD, kinds: [cliff], subject: SPD}
- {file: yew, control: walnut, fault: a cheap summons of a strong monster, kinds: [essential, dominant], subject: Whistle}
- {file: aspen, control: juniper, fault: an overpowered ward in a mirror, kinds: [essential, dominant], subject: Veil}
