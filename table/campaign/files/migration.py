"""Opens a folder of format 1, whose encounters held copies and whose records were files."""

import json
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ....rules.campaign import CAMPAIGN_FORMAT, SETTINGS
from ....rules.errors import InputError
from ....rules.files.disk import numbered
from ....rules.files.model import keyed
from ....rules.files.rewriting import cached_document, rewritten
from ...games.store import SUFFIX
from ..builder.forms import SCENE
from ..builder.messages import name_in
from ..campaign import Campaign, Data
from ..encounters.encounter_files import check_shape, file_data, own_data, saved_draft
from ..merging import Base
from . import drafts, history, removed
from .storage import FolderStore, stem

_BINS = ("party", "encounters", "parties", "library", "games", "")


def finish_last_change(folder: Path) -> None:
    """Format 1 wrote a plan of renames, which a crash may have left undone."""
    if (plan := folder / ".saving/plan.json").is_file():
        for old, new in json.loads(plan.read_bytes()):
            paths = [folder / name for name in (old, new) if name]
            inside = all(one.resolve().is_relative_to(folder.resolve()) for one in paths)
            if inside and paths[0].exists():
                paths[0].replace(paths[1]) if new else paths[0].unlink()
        plan.unlink()


def migrate(campaign: Campaign) -> None:
    """It is one change, and does nothing to what it has done already."""
    store = campaign.store
    if campaign.settings.format == CAMPAIGN_FORMAT:
        return
    _convert(store, "history", lambda key, one: _keep_change(campaign, key.partition("-")[2], one))
    _convert(store, "results", lambda key, one: store.put("results", key, one))
    _convert(store, "drafts", lambda _, one: drafts.write_draft(campaign, _draft(campaign, one)))
    _convert(
        store, "removed/drafts", lambda _, one: drafts.keep_removed(campaign, _draft(campaign, one))
    )
    for within in _BINS:
        for name in store.names(f"removed/{within}".rstrip("/"), ".yaml", ".yml", SUFFIX):
            with suppress(InputError, OSError, StopIteration):
                _keep_removed(campaign, "games" if name.endswith(SUFFIX) else within, name)
    for name in () if campaign.one_off else campaign.ordered("encounters").values():
        with suppress(InputError):
            store.write(name, _upgraded(campaign, name, store.text(name)))
    campaign.change_settings()
    folders = {(store.folder / name).parent for name, text in store.files.items() if text is None}
    store.commit()
    for folder in folders:
        with suppress(OSError):
            os.removedirs(folder)


def _convert(store: FolderStore, subfolder: str, keep: Callable[[str, Data], None]) -> None:
    """A damaged record stays where it is."""
    for name in store.names(subfolder, ".json"):
        with suppress(ValueError, OSError, TypeError, AttributeError):
            keep(stem(name), json.loads((store.folder / name).read_bytes()))
            store.write(name, None)


def _upgraded(campaign: Campaign, name: str, text: Any) -> str | None:
    """An encounter that cannot be read stays as it is, and opens once it is mended."""
    with suppress(InputError):
        if text and name.startswith("results/"):
            return json.dumps(json.loads(text))
        if text and name == SETTINGS:
            data = keyed(cached_document(text, name).data)
            return rewritten(text, data | {"format": CAMPAIGN_FORMAT}, name)
        if text and "encounters/" in name and not campaign.one_off:
            data = own_data(campaign, cached_document(text, name))
            return text if data is None else rewritten(text, file_data(campaign, data), name)
    return text


def _keep_change(campaign: Campaign, request: str, record: Data) -> None:
    """A removal is listed, and is taken back with Bring back."""
    old, texts = record.get("texts", {}), {}
    if record.get("moves") or any(name.startswith("removed/") for name in old):
        old = {}
    for name, pair in old.items():
        if not (SETTINGS in old and name.startswith("encounters/") and all(pair)):  # a copy
            key = f"results:{stem(name)}" if name.startswith("results/") else name
            texts[key] = tuple(_upgraded(campaign, name, text) for text in pair)
    about = {key: record.get(key) for key in ("when", "said", "subject")}
    history.append(campaign.store, texts, request=request, **about)


def _draft(campaign: Campaign, record: Data) -> drafts.Draft:
    draft = drafts.Draft(**record)
    base = draft.page.pop("before", {})
    if draft.form == SCENE:
        here = [row.get("member") for row in check_shape(draft.data)["party"]]
        draft.data["left_out"] = [key for key in draft.page.pop("party", ()) if key not in here]
        with suppress(InputError):
            name = campaign.file_of("encounters", draft.key.removeprefix("setup/saved/"))
            base = saved_draft(campaign, name)
    draft.base = Base(revision=0, data=base) if draft.form else None
    return draft


def _keep_removed(campaign: Campaign, within: str, name: str) -> None:
    store, path = campaign.store, campaign.store.folder / name
    text, when = None if within == "games" else store.text(name) or "", path.stat().st_ctime
    # The first table kept every kind in one folder.
    within = within or ("parties" if re.search(r"(?im)^characters:", text or "") else "encounters")
    key, title = f"{within}/{path.name}", removed.title_of(store, within, name)
    content = _upgraded(campaign, key, text)
    if within == "games":
        free = next(one for one in numbered(store.folder / key) if not one.exists())
        os.renames(path, free)
        key = f"games/{free.name}"
    elif within == "library":
        data = keyed(store.document(name).data)
        within = next(shelf for shelf in campaign.kinds if data.get(shelf))
        title = name_in(content := data[within][0])
    elif within == "party":
        campaign.change_settings(removed=campaign.settings.removed | {path.stem: title})
    removed.keep(
        campaign, within=within, key=key, name=title, content=content, when=when, revision=0
    )
    store.write(name, None)
