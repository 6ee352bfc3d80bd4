"""AI opponents for tabletop and forum role-playing combat.

Importing this registers `foecraft/Encounter-v0`. Gymnasium takes longer to import than a whole
`foecraft --help`, so if it is not loaded yet, that happens at the moment when it is.
"""

import sys
from typing import Any


def _register(gymnasium: Any) -> None:
    if "foecraft/Encounter-v0" not in gymnasium.registry:
        gymnasium.register(
            "foecraft/Encounter-v0",
            entry_point="foecraft.env:EncounterEnv",
            vector_entry_point="foecraft.env:EncounterVectorEnv",
        )


class _GymnasiumWatcher:
    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        if name != "gymnasium":
            return None
        specs = (one.find_spec(name, path, target) for one in sys.meta_path if one is not self)
        spec: Any = next(filter(None, specs), None)
        if spec:
            load = spec.loader.exec_module

            def load_and_register(module: Any) -> None:
                load(module)
                _register(module)

            spec.loader.exec_module = load_and_register
        return spec


if "gymnasium" in sys.modules:
    _register(sys.modules["gymnasium"])
elif not any(type(finder).__module__ == __name__ for finder in sys.meta_path):
    sys.meta_path.insert(0, _GymnasiumWatcher())
