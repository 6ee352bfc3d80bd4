format: 1
persona: Showman
description: Fights well, but mixes up its moves and shares its blows around
weights: {variety: 1, spread: 1}
