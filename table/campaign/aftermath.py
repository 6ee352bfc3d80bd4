"""After a fight: what it earned, and how that reaches the campaign's party.

A member gets what changed between the fight's start and its end, and not the end itself. So
whatever they did in the campaign meanwhile is kept, and awards can be corrected afterwards.
"""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from ...rules.encounter import Combatant, Encounter
from ...rules.errors import InputError
from ...rules.fight import Fight
from ...rules.files.model import Bonus
from ...rules.files.names import slug
from ...rules.wording import listed
from ..requests import Request
from ..views.cards import health_in_words
from . import library, party
from .campaign import Campaign, Data
from .encounters.encounter_files import keeping_in_step
from .entries import merged, summary, written_out


class Awards(Request):
    """What the GM types after a fight."""

    defeated: list[str] | None = None
    """Those who count. Unless the GM says otherwise, the fallen and the surrendered."""
    extra: dict[str, Bonus] = {}  # noqa: RUF012
    """For everybody, on top of what the enemies give."""
    own: dict[str, dict[str, Bonus]] = {}  # noqa: RUF012
    """For single fighters, by id."""
    joining: list[str] | None = None
    """The fighters who become members. By default all do, if the party is empty."""


class Link(BaseModel):
    """A fighter who is a member of the party."""

    member: str
    counted: Data
    """The fighter as far as the party knows: at the start, or when the results were last given."""


class Results(BaseModel):
    format: Literal[1] = 1
    links: dict[str, Link] = {}
    given: Awards | None = None
    """None until the party has had the results."""


def _name(game: Path) -> str:
    return f"results/{game.stem}.json"


def results_of(campaign: Campaign, game: Path) -> Results | None:
    try:
        return Results.model_validate_json(campaign.files.text(_name(game)) or "")
    except (InputError, ValidationError):
        return None


def note_start(campaign: Campaign, game: Path, draft: Data, encounter: Encounter[Any]) -> None:
    pairs = zip(draft["party"], encounter.party, strict=True)
    rows = [row for row, one in pairs for _ in range(one.count)]
    links: dict[str, Link] = {}
    for row, fighter in zip(rows, encounter.roster(), strict=False):
        if "member" in row and row["member"] not in (link.member for link in links.values()):
            start = fighter.combatant.as_data() | {"name": fighter.name}
            links[fighter.id] = Link(member=row["member"], counted=start)
    if not (campaign.one_off or results_of(campaign, game)):
        campaign.files.write(_name(game), Results(links=links).model_dump_json())


class Aftermath:
    def __init__(self, campaign: Campaign, game: Path, fight: Fight, awards: Awards | None) -> None:
        self.campaign, self.game, self.fight = campaign, game, fight
        self.house = fight.setup.encounter.house_rules
        self.results = results_of(campaign, game) or Results(links=self._links_by_name())
        self.awards = awards or self.results.given or Awards()
        self.links = {
            who: link
            for who, link in self.results.links.items()
            if link.member in campaign.ordered("party")
        }
        self.fighters = {
            who: one.changed(name=fight.names[who]) for who, one in fight.afterwards().items()
        }
        self.enemies = self._enemies() if campaign.part.awards and self.fighters else []
        self.earned = {
            key: self.awards.extra.get(key, 0)
            + sum(row["gives"].get(key, 0) for row in self.enemies if row["counts"])
            for key in campaign.part.awards
        }
        everybody = () if campaign.ordered("party") else self.fighters
        joining = everybody if self.awards.joining is None else self.awards.joining
        self.joining = [who for who in self.fighters if who in joining and who not in self.links]

    def _links_by_name(self) -> dict[str, Link]:
        """For a fight that was not started in this campaign."""
        keys = {slug(name): key for key, name in party.member_names(self.campaign).items()}
        return {
            one.id: Link(member=key, counted=one.combatant.as_data() | {"name": one.name})
            for one in self.fight.setup.members
            if one.side == "party" and (key := keys.get(slug(one.name)))
        }

    def _enemies(self) -> list[Data]:
        rows, state = [], self.fight.view().fighters
        for who, foe in self.fight.afterwards("enemies").items():
            why, gives = self.campaign.part.reward([*self.fighters.values()], foe, self.house)
            beaten = state[who].presence in ("down", "surrendered")
            counts = beaten if self.awards.defeated is None else who in self.awards.defeated
            fate = "Never arrived" if state[who].arriving else health_in_words(state[who])
            about = {"id": who, "name": self.fight.names[who], "fate": fate}
            rows.append(about | {"why": why, "gives": gives, "counts": counts})
        return rows

    def rewarded(self, who: str) -> Combatant:
        one, own = self.fighters[who], self.awards.own.get(who, {})
        totals = {
            key: max(0, getattr(one, key) + n + own.get(key, 0)) for key, n in self.earned.items()
        }
        return self.campaign.read(type(one), one.as_data() | totals)

    def as_member(self, who: str) -> Combatant:
        """The member as they will be, or else the fighter."""
        after, campaign = self.rewarded(who), self.campaign
        if (link := self.links.get(who)) is None:
            return after
        now = campaign.member(link.member).as_data()
        data = merged(now, link.counted, after.as_data(), campaign.part.awards)
        return campaign.read(type(after), data)

    def shown(self) -> Data:
        rows = []
        for who in self.fighters:
            one = self.as_member(who)
            earned, waiting = self.campaign.part.progress(one, self.house)
            standing = {"member": who in self.links, "joins": who in self.joining}
            about = summary(self.campaign, one, self.house) | {"id": who}
            rows.append(about | standing | {"earned": earned, "waiting": waiting})
        return {
            "awards": self.awards.model_dump(),
            "titles": dict(self.campaign.part.awards),
            "enemies": self.enemies,
            "earned": self.earned,
            "party": rows,
            "given": self.results.given is not None,
            "up_to_date": self.results.given is not None and not (self.joining or self._behind()),
        }

    def _behind(self) -> list[str]:
        linked = (who for who in self.fighters if who in self.links)
        return [who for who in linked if self.rewarded(who).as_data() != self.links[who].counted]

    def give(self) -> str:
        """Bring the party up to date. Gives what happened."""
        campaign, notes = self.campaign, []
        names = [self.fight.names[who] for who in (*self._behind(), *self.joining)]
        data = self.fight.setup.encounter.as_data()
        scene = {shelf: data[shelf] for shelf in campaign.kinds if shelf in data}
        with keeping_in_step(campaign):
            for who in self._behind():
                changed, key = self.as_member(who), self.links[who].member
                party.check_name(campaign, key, changed.name)
                notes += party.update_member(campaign, key, changed)
                self.links[who] = Link(member=key, counted=self.rewarded(who).as_data())
            for who in self.joining:
                written = written_out(campaign, self.rewarded(who))
                library.adopt(campaign, scene, campaign.combatant_kind.__name__, written)
                key, said = party.join(campaign, written)
                self.links[who] = Link(member=key, counted=self.rewarded(who).as_data())
                notes += said
        results = Results(links=self.results.links | self.links, given=self.awards)
        campaign.files.write(_name(self.game), results.model_dump_json())
        title = self.fight.setup.encounter.name
        whom = f"went to {listed(names)}" if names else "changed nobody"
        return " ".join([f"The results of {title} {whom}.", *notes])
