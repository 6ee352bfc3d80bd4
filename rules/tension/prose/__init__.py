"""Tension's entries in plain words: describing them, and reading what players write.

`passage.py` parts the words into clauses, and a clause counts only if `phrases/` cover all of it.
`flavour.py` says which of the other words only describe, and `heeding.py` what is taken from those.
`completing.py` and `binding.py` tie each duration, chance and condition to its deeds, and
`abilities.py` and `traits.py` make an entry of them. Whatever has no sure place raises `Unclear`,
and then there is no entry. To teach the reader a wording, add to `configs/wording/tension/`.
"""
