"""The features of policy format 1, kept so that policies saved in it play as they always did.

Nothing here may change its meaning, and no new policy reads it.
"""
