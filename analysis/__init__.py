"""Many fights, and what they show."""
