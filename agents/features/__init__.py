"""What a learned policy sees. A released feature never changes its meaning."""
