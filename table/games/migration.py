"""Records of formats 1 and 2, as format 3 has them.

They are converted as they are read, so opening an old game never writes to it.
"""

from collections.abc import Callable
from typing import Any

Data = dict[str, Any]
StateAfter = Callable[[str], Data]
"""Gives the fight's saved state after the step with that id."""


def upgrade_step(step: Data, state_after: StateAfter) -> Data:
    """Steps are never rewritten, so a game that has played on holds those of several formats."""
    if "deed" in step:
        step["command"] = _command(step.pop("deed"), step["parent"], state_after)
        step["known"] = [who for who in step["sides"] if who not in step["unseen"]]
    if "turn" not in step:
        state = state_after(step["id"])
        ongoing = state["outcome"] == "ongoing"
        step["turn"] = state["turn"] if ongoing else None
        step["reacting"] = ongoing and state.get("window", {}).get("open", False)
        _as_correction(step["command"])
    return step


def upgrade_header(header: Data, version: int, state_after: StateAfter) -> Data:
    pending = header["pending"]
    if version == 1:
        header["settings"]["paused_at"] = header["settings"].pop("curtain")
    if version == 1 and pending:
        attempt, die = pending["attempt"], pending["die"]
        attempt["command"] = _command(attempt.pop("deed"), attempt["parent"], state_after)
        pending["rolls"] = attempt["rolls"]
        pending["die"] = {"who": die["who"], "sides": die["sides"]}
        pending["die"] |= {"purpose": die["what"], "result": die["amount"]}
        attempt["rolls"] = [*attempt["rolls"], *attempt.pop("remembered")]
    if version <= 2:
        header["settings"]["controllers"] = header["settings"].pop("seats")
    if version <= 2 and pending:
        _as_correction(pending["attempt"]["command"])
    return header


def _as_correction(command: Data) -> None:
    """Up to format 2, a ruling only ever set numbers."""
    if command["type"] in ("edit", "adjust"):
        command["correction"] = True


def _command(command: Data, parent: str, state_after: StateAfter) -> Data:
    """An edit used to hold whole lists of statuses and boosts. Now it holds what it changed."""
    if command["type"] == "give":
        command["entry"] = command.pop("name")
    if command["type"] != "edit":
        return command
    unit = state_after(parent)["units"][command["who"]]
    for key in command.keys() & {"statuses", "boosts"}:
        old, new = unit[key], command[key]
        command[key] = dict.fromkeys(old.keys() - new.keys()) | {
            name: {part: value for part, value in row.items() if value}
            for name, row in new.items()
            if row != old.get(name)
        }
    if "charmer" in command:
        command.setdefault("statuses", {}).setdefault("charm", {"amend": True})
    charmer = command.pop("charmer", unit.get("charmer"))
    if charm := command.get("statuses", {}).get("charm"):
        charm["charmer"] = charmer
    return command
