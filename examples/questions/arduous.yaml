format: 1
ruleset: psy
name: Two arduous brawlers
description: Neither can be injured, so only scratches count.
party: [{name: Ilsa, physical: arduous, mental: medium}]
enemies: [{name: Bram, physical: arduous, mental: medium}]
