"""Players take their own turns: each has a seat, which a private link opens."""
