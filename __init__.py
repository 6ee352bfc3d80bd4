"""AI opponents for tabletop and forum role-playing combat."""

import gymnasium

gymnasium.register(
    "foecraft/Encounter-v0",
    entry_point="foecraft.env:EncounterEnv",
    vector_entry_point="foecraft.env:EncounterVectorEnv",
)
