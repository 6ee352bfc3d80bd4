"""Set-up's routes: opening an encounter, judging and tuning it, and starting the fight."""

import secrets
from typing import Annotated, Any

from anyio import from_thread
from fastapi import APIRouter
from fastapi import Request as Connection
from pydantic import Field

from ....analysis.balance import tune
from ....analysis.balance.changes import CHANGEABLE
from ....analysis.matches import Progress
from ....rules.encounter import Side
from ....rules.errors import InputError
from ....rules.files.document import Document, parse_document, read_document
from ....rules.files.names import slug
from ....rules.loading import BUNDLED, Heading, bundled_encounters, read_encounter
from ....rules.recipes import recipes
from ...app_state import AppState, State
from ...games.records import Control, Controller, GameSettings
from ...requests import Key, Request
from ...routing import route
from ..aftermath import note_start
from ..builder.forms import SCENE
from ..builder.messages import in_plain_words
from ..campaign import Campaign, Data
from ..encounters import encounter_files as files
from ..encounters.difficulty import difficulty, proposal
from ..encounters.review import Resolved, redrafted, resolve, review
from ..files.storage import Missing
from ..folder import game_file
from ..renames import followed, since
from ..resuming import current_draft, resume_encounter

router = APIRouter(prefix="/api")


class Upload(Request):
    name: str
    text: str
    campaign: str | None = None


class SetupRequest(Request):
    encounter: Data
    campaign: str | None = None
    """Without one it is a one-off fight, and names its ruleset."""
    revision: int | None = None
    """The campaign's, when the page opened the encounter."""

    def draft(self, campaign: Campaign) -> Data:
        return followed(since(campaign, self.revision), SCENE, files.check_shape(self.encounter))

    def key(self) -> str:
        return self.campaign or Heading.read(Document(self.encounter, "The encounter")).ruleset


class DifficultyRequest(SetupRequest):
    fights: Annotated[int, Field(ge=1, le=1000)] | None = None


class TuneRequest(SetupRequest):
    target: Annotated[int, Field(ge=1, le=99)]
    change: list[str] = list(CHANGEABLE)  # noqa: RUF012
    keep: list[str] = []  # noqa: RUF012
    thorough: bool = False


class RecipeRequest(SetupRequest):
    recipe: str
    side: Side
    row: Annotated[int, Field(ge=0)]


class StartRequest(SetupRequest):
    id: Key
    seed: int | None = None
    control: Control = "automatic"
    real_dice: list[Side] = []  # noqa: RUF012


@route(router, "POST", "/campaigns/{key}/setup")
def open_encounter(
    state: AppState,
    campaign: Campaign,
    draft: str,
    encounter: str | None = None,
    source: str | None = None,
) -> Data:
    """Its draft if it has one, brought up to date with the party.

    `encounter` is a saved one's id. A new one's `source` is bundled, or `given` to the command.
    """
    kept, name = current_draft(campaign, draft), campaign.ordered("encounters").get(encounter or "")
    if name or kept:
        return resume_encounter(campaign, kept, files.saved_draft(campaign, name) if name else None)
    if encounter:
        raise Missing("That is no longer in the campaign. Look under Removed.")
    if source == "given" and state.given:
        return resume_encounter(campaign, None, files.draft_of(campaign, state.given))
    if source and source not in bundled_encounters():
        raise Missing("There is no such encounter.")
    data = {"name": "New encounter", "party": [], "enemies": []}
    data = files.draft_of_document(read_document(BUNDLED / f"{source}.yaml")) if source else data
    return resume_encounter(campaign, None, files.with_campaigns_party(campaign, data))


@router.post("/upload")
def read_upload(state: State, upload: Upload) -> Any:
    encounter = read_encounter(parse_document(upload.text, upload.name), None)
    key = upload.campaign or encounter.ruleset
    with state.folder.campaign(key) as campaign:
        data = files.with_campaigns_party(campaign, files.draft_of(campaign, encounter))
        return {"campaign": key, "data": data}


@router.post("/review")
def review_draft(state: State, setup: SetupRequest) -> Any:
    with state.folder.campaign(setup.key()) as campaign:
        return review(campaign, setup.draft(campaign))


def _resolved(state: AppState, setup: SetupRequest) -> Resolved:
    """The campaign is closed again, so that trial fights hold up no other request."""
    with state.folder.campaign(setup.key()) as campaign:
        found = resolve(campaign, setup.draft(campaign))
    state.agents.check_personas(found.encounter)
    return found


def _while_wanted(connection: Connection) -> Progress:
    """Stops trial fights once their page has stopped waiting for them."""

    def check(_: int) -> None:
        if from_thread.run(connection.is_disconnected):
            raise InputError("The page stopped waiting.")

    return check


@router.post("/difficulty")
def judge(state: State, asked: DifficultyRequest, connection: Connection) -> Any:
    return difficulty(_resolved(state, asked).encounter, asked.fights, _while_wanted(connection))


@router.post("/tune")
def propose(state: State, asked: TuneRequest, connection: Connection) -> Any:
    found = _resolved(state, asked)
    tuning = tune(
        found.encounter,
        asked.target / 100,
        change=asked.change,
        keep=asked.keep,
        fights=1,  # as few as it trusts
        quick=not asked.thorough,
        progress=_while_wanted(connection),
    )
    with state.folder.campaign(asked.key()) as campaign:
        return proposal(tuning) | {"data": redrafted(campaign, found, tuning.encounter)}


@router.post("/recipe")
def add_recipe(state: State, asked: RecipeRequest) -> Any:
    found = _resolved(state, asked)
    known = {slug(one.name): one for one in recipes(found.encounter.ruleset)}
    if slug(asked.recipe) not in known or asked.row not in found.places[asked.side]:
        raise Missing("That recipe or combatant is no longer there.")
    with state.folder.campaign(asked.key()) as campaign:
        try:
            at = found.places[asked.side].index(asked.row)
            changed = known[slug(asked.recipe)].added_to(found.encounter, asked.side, at)
        except InputError as error:
            cause = str(error).split(": ", 2)[-1]
            raise InputError(in_plain_words(cause, campaign.ruleset.name)) from None
        return redrafted(campaign, found, changed)


@router.post("/games")
def start(state: State, request: StartRequest) -> Any:
    settings = GameSettings(real_dice=request.real_dice)
    settings.sides["enemies"] = Controller(control=request.control)
    seed = secrets.randbits(62) if request.seed is None else request.seed
    found = _resolved(state, request)
    with state.folder.campaign(request.key()) as campaign:
        note_start(campaign, game_file(request.id, found.encounter), found)
    folder = campaign.store.folder
    return {"id": state.folder.start(request.id, found.encounter, seed, settings, folder)}
