"""What the compiled rulesets share."""
