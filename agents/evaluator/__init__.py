"""The one evaluator: what an action is worth, from the odds and trials that the engine gives."""
