"""Conditions and amounts as files write them, in any ruleset."""
