"""AI opponents for tabletop and forum role-playing combat."""
