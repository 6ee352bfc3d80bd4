"""What a learned policy sees. A feature that has been released never changes its meaning."""
