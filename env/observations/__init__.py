"""What a learner sees: a module for each version of the environment, and each ruleset's part."""
