#!/bin/sh -e
# Should a critical hit stop doubling? Each value is fought on the same dice.
foecraft simulate duel --vary crit_multiplier=2,1

# Does the new value break anything? Leave out --effort for a closer look.
foecraft probe duel --set crit_multiplier=1 --effort 0.1

# A player has invented a spell. Is it fair?
foecraft survey --entry "Spark: power 5, 85% to hit" --shelf spells --level 3
