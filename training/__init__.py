"""Training with stable-baselines3. The only importer of torch."""
