"""Finds the library's entry for a name as players spell it."""

import re

from ...files.library import Entry, Library
from ...files.names import slug
from ..abilities import Weapon

SHOT = re.compile(
    r"(?i)gun\b|pistol|rifle|musket|revolver|javelin|darts?\b|shuriken|throwing|sling|bow\b"
)


def in_library(
    name: str, kinds: tuple[type[Entry], ...], library: Library
) -> tuple[type[Entry], str] | None:
    plain = re.sub(r"(?i)\barmour\b", "armor", re.sub(r"(?i)^(?:an?|one) ", "", name))
    for spelling in (name, plain, re.sub("[sS]$", "", plain)):
        for kind in kinds:
            if library.find(kind.shelves, spelling):
                return kind, spelling
    joined = slug(plain).replace("-", "")  # Chainmail, Long Sword
    for kind in kinds:
        for known in library.names(*kind.shelves):
            if slug(known).replace("-", "") == joined:
                return kind, known
    return None


def weapon_like(name: str, library: Library) -> str | None:
    """An Elven Longbow is a Longbow, so it is ranged and Archery applies to it."""
    words = slug(name).split("-")
    endings = ["-".join(words[start:]) for start in range(1, len(words))]
    endings += [ending.removesuffix("s") for ending in endings]
    like = next(filter(None, (library.find(Weapon.shelves, end) for end in endings)), None)
    if like is None and words[-1].endswith("bow"):
        like = library.find(Weapon.shelves, "Shortbow")
    return like["name"] if like else None


def like_in_library(kind: type[Entry], name: str, library: Library) -> str | None:
    """The library's ware that a reader would fill in the gaps of this one from."""
    if found := in_library(name, (kind,), library):
        return found[1]
    if kind is Weapon:
        return weapon_like(name, library) or ("Sling" if SHOT.search(name) else None)
    return None
