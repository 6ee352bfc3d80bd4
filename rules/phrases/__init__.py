"""Reading and writing plain words, in any ruleset: tokens, a phrase grammar and conditions."""
