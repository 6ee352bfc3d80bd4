format: 1
description: Both sides, against itself and scripts, so that it leans on no one opponent's habits.
side: both
opponents: [self, self, tactician, greedy]
