"""The learned value of a fight, the look-ahead that uses it, and the study that learns it."""
