"""The commands for Tension's characters."""

COMMANDS = {"feat": "feat:feat", "sheet": "sheet:sheet"}
