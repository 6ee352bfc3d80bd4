"""Tension's entries in plain words: describing them, and reading what players write.

`phrases/` finds facts in the words (`passage.py`), `binding.py` ties them together, and
`abilities.py` and `traits.py` make an entry of them. A fact that nothing has used is a warning.
To teach the reader a new wording, add a word to `vocabulary.py` or a pattern to `phrases/`.
"""
