"""Fighting in character: persona files, and how a combatant chooses within one."""
