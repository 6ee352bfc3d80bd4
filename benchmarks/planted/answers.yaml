# Each control is its faulty encounter with the planted numbers set to ordinary values.
faults:
# The probe was developed with these five.
- {file: alder, control: birch, fault: an overpowered spell in a mirror, kinds: [essential, dominant], subject: Glimmer}
- {file: elm, control: cedar, fault: a free stun lock, kinds: [essential, dominant], subject: Tap}
- {file: fir, control: hazel, fault: an unbeatable turtle, kinds: [stalemate, essential, dominant], subject: Block}
- {file: larch, control: holly, fault: a strictly worse spell, kinds: [useless], subject: Dart}
- {file: maple, control: oak, fault: a runaway Tension stack, kinds: [essential, dominant, stalemate], subject: Tension}
