format: 1
seed: 0
encounters: [encounters/1-psy-duel.yaml]
versions: {foecraft: 0.1.0, numba: 0.68.1, numpy: 2.4.6, sb3-contrib: 2.9.2, torch: 2.13.0+cpu}
