"""Every line between ordinary and broken that the survey and the probe draw.

A strength is how many times as effective an entry makes its holder as an ordinary one would.
A score is the share of fights won, with a draw as half a win.
"""

TOO_STRONG = 1.5
"""The survey names an entry that is this many times stronger, or weaker, than its peer."""
TOO_STRONG_SOMEWHERE = 2.25
"""It also names one that is this strong in any one kind of fight."""
LEAST_ATTACK, LEAST_HELP, LEAST_STATUS, LEAST_INDIRECT = 0.9, 0.3, 0.15, 0.055
"""An entry of that kind is useless if it adds less strength than this in its best case.

Passives, cures, taunts and wind-ups are indirect.
"""
HARMFUL = 0.85
"""Below this strength there, it is harmful."""
OUT_OF_LINE = 4 / 3
"""A pair is named if it is this many times stronger together, and so is a winning side's entry."""
OUT_OF_SCALE = 1.4
"""The probe names one that is this many times stronger than the best of its peers."""
SIGNATURE = 1.75
"""The same, for one that only one side has, and that does not even make it the favourite."""
FAR_WORSE = 0.6
"""An attack is useless if it has this strength beside another that costs no more."""
FAIR = 1.15
"""A fix has to bring a strength within this factor of 1."""
LEVELS_OFF = 3
"""A monster is named if its real level is this far from its stated one, and a third of that."""

NEGLIGIBLE = 0.03
"""A change of score below this does not matter."""
FAVOURED = 2 / 3
"""A side that scores this is winning, and a fix for a lopsided fight has to bring it down here."""
ONE_SIDED = 0.8
"""What makes a side score this is suspect: the probe then names whatever is OUT_OF_LINE."""
LOPSIDED = 0.9
"""A side that scores this has no contest."""
FIRST_MOVE = 0.7
"""Going first decides a fight if it is worth this much score."""

DRAWN = 0.3
"""A fight is a stalemate if this share of well-played fights is drawn."""
FORCED = 0.75
"""It is one too if a side that is not winning can force this share of draws."""
ENDLESS = 20
"""And so it is if well-played fights last this many rounds."""
