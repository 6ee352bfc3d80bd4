"""AI opponents for tabletop and forum role-playing combat."""

import gymnasium

for _version in (0, 1):
    gymnasium.register(
        f"foecraft/Encounter-v{_version}",
        entry_point="foecraft.env:EncounterEnv",
        vector_entry_point="foecraft.env:EncounterVectorEnv",
        kwargs={"version": _version},
    )
