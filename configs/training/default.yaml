format: 1
description: Five minutes as the enemies against greedy.
