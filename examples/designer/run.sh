#!/bin/sh -e
# What does the rule do to a fight? Each value is fought on the same dice.
foecraft simulate duel --vary crit_multiplier=1,2,4

# Does the new value break anything? Leave out --effort for a closer look.
foecraft probe duel --set crit_multiplier=4 --effort 0.1
