"""Tension's entries in plain words: describing them, and reading what players write.

To teach the reader a new wording, add a word to `vocabulary.py` or a pattern to `phrases/`.
"""
