"""The commands for Tension's characters."""
