"""The races that the features of format 2 are read from."""
