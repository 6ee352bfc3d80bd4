"""What each legal action is worth, in either ruleset. Personas, the dial and search stand on it."""
