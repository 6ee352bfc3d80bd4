format: 1
seed: 0
encounters: [encounters/1-psy-duel.yaml]
steps: 64
used: 1.0
versions: {foecraft: 0.1.0, numba: 0.68.1, numpy: 2.4.6, torch: 2.13.0+cpu, sb3-contrib: 2.9.2}
