"""What the games are. Knows nothing of agents or rewards."""
