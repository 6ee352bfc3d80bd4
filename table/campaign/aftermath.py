"""After a fight: what it earned, and how that reaches the campaign's party.

What a fight did to a member is a list of changes, such as 40 HP lost and a Potion used. They are
applied to whatever the member has by then, and a correction gives only the difference.
"""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from ...rules.encounter import Combatant
from ...rules.fight import Fight
from ...rules.files.model import Bonus
from ...rules.files.names import slug
from ...rules.wording import listed
from ..requests import Request
from ..views.cards import health_in_words
from . import library, party, renames
from .campaign import Campaign, Data
from .encounters.review import Resolved
from .entries import summary, without, written_out
from .files import history
from .merging import Merge
from .parts import Resource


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
    """Ties a fighter to a member of the party."""

    member: str
    counted: Data
    """The fighter from whom changes are counted: at the start, or when they were last given."""


class Results(BaseModel):
    format: Literal[1] = 1
    links: dict[str, Link] = {}
    revision: int = 0
    """The campaign's, when the fight began."""
    given: Awards | None = None
    """None until the party has had the results."""


def results_of(campaign: Campaign, game: Path) -> Results | None:
    return (found := campaign.store.get("results", game.stem)) and Results(**found)


def note_start(campaign: Campaign, game: Path, found: Resolved) -> None:
    pairs = zip(found.rows("party"), found.encounter.party, strict=True)
    rows = [row for row, one in pairs for _ in range(one.count)]
    results = Results(revision=history.revision(campaign.store))
    for row, fighter in zip(rows, found.encounter.roster(), strict=False):
        if "member" in row and row["member"] not in (one.member for one in results.links.values()):
            start = fighter.combatant.as_data() | {"name": fighter.name}
            results.links[fighter.id] = Link(member=row["member"], counted=start)
    if not (campaign.one_off or results_of(campaign, game)):
        campaign.store.put("results", game.stem, results.model_dump())


class Aftermath:
    def __init__(self, campaign: Campaign, game: Path, fight: Fight, awards: Awards | None) -> None:
        self.campaign, self.game, self.fight = campaign, game, fight
        self.house, members = fight.setup.encounter.house_rules, campaign.ordered("party")
        self.results = results_of(campaign, game) or self._results_by_name()
        self.awards = awards or self.results.given or Awards()
        self.links = {who: one for who, one in self.results.links.items() if one.member in members}
        self.fighters = {
            who: one.changed(name=fight.names[who]) for who, one in fight.afterwards().items()
        }
        self.enemies = self._enemies() if campaign.part.awards and self.fighters else []
        self.earned = {
            key: self.awards.extra.get(key, 0)
            + sum(row["gives"].get(key, 0) for row in self.enemies if row["counts"])
            for key in campaign.part.awards
        }
        everybody = [who for who in self.fighters if not (members or who in self.results.links)]
        joining = everybody if self.awards.joining is None else self.awards.joining
        self.joining = [who for who in self.fighters if who in joining and who not in self.links]

    def _results_by_name(self) -> Results:
        """For a fight that was not started in this campaign."""
        keys = {slug(name): key for key, name in self.campaign.member_names().items()}
        links = {
            one.id: Link(member=key, counted=one.combatant.as_data() | {"name": one.name})
            for one in self.fight.setup.members
            if one.side == "party" and (key := keys.get(slug(one.name)))
        }
        return Results(links=links, revision=history.revision(self.campaign.store))

    def _enemies(self) -> list[Data]:
        rows, state = [], self.fight.view().fighters
        for who, foe in self.fight.afterwards("enemies").items():
            why, gives = self.campaign.part.reward([*self.fighters.values()], foe, self.house)
            beaten = state[who].presence in ("down", "surrendered")
            counts = beaten if self.awards.defeated is None else who in self.awards.defeated
            told = "Never arrived" if state[who].arriving else health_in_words(state[who])
            about = {"id": who, "name": self.fight.names[who], "state": told}
            rows.append(about | {"why": why, "gives": gives, "counts": counts})
        return rows

    def _rewarded(self, who: str) -> Data:
        """A fine takes at most what the member has now, so a total here can be below 0."""
        one, own, link = self.fighters[who], self.awards.own.get(who, {}), self.links.get(who)
        member, totals = link and self.campaign.member(link.member), {}
        for key, n in self.earned.items():
            least = link.counted.get(key, 0) - getattr(member, key) if link else 0
            totals[key] = max(least, getattr(one, key) + n + own.get(key, 0))
        return without(one.as_data(), totals) | {key: n for key, n in totals.items() if n}

    def _as_member(self, who: str) -> tuple[Combatant, list[str]]:
        """The member as they will be, or else the fighter, and the changes in words."""
        after, campaign, part = self.fighters[who], self.campaign, self.campaign.part
        if (link := self.links.get(who)) is None:
            return campaign.read(type(after), self._rewarded(who)), []
        before = campaign.read(type(after), without(link.counted, part.awards))
        member = campaign.member(link.member)
        was, now = (
            part.resources(one, self.house) | {Resource(k): data.get(k, 0) for k in part.awards}
            for one, data in ((before, link.counted), (after, self._rewarded(who)))
        )
        changes = {key: by for key in was | now if (by := now.get(key, 0) - was.get(key, 0))}
        # What a ruling did to the sheet, and what lasts without a number, such as Poison.
        sheets = [one.as_data() for one in (before, after)]
        sheets = [without(one, (*part.resource_keys, *part.situation)) for one in sheets]
        edited = Merge(campaign.ruleset.name, *sheets, theirs=member.as_data(), prefer="mine").data
        others = without(campaign.member_names(), [link.member]).values()
        if slug(edited["name"]) in map(slug, others):
            edited = edited | {"name": member.name}  # a name from the fight that another has
        has = part.resources(member, campaign.house())
        changes = {self._as_named_now(key, has): by for key, by in changes.items()}
        resources = has | {key: max(0, has.get(key, 0) + by) for key, by in changes.items()}
        changed = part.with_resources(edited, resources, after, campaign.house())
        return changed, [part.change_in_words(key, by) for key, by in changes.items()]

    def _as_named_now(self, resource: Resource, held: dict[Resource, int]) -> Resource:
        renamed = resource
        for one in renames.since(self.campaign, self.results.revision) if resource.name else ():
            if one.shelf == resource.key and slug(one.old) == slug(renamed.name):
                renamed = resource._replace(name=one.new)
        return renamed if renamed in held and resource not in held else resource

    def shown(self) -> Data:
        rows = []
        for who in self.fighters:
            one, changes = self._as_member(who)
            earned, waiting = self.campaign.part.progress(one, self.campaign.house())
            standing = {"member": who in self.links, "joins": who in self.joining}
            about = summary(self.campaign, one, None if who in self.links else self.house)
            about |= {"id": who, "changes": changes, "earned": earned, "waiting": waiting}
            rows.append(about | standing)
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
        return [who for who in linked if self._rewarded(who) != self.links[who].counted]

    def give(self) -> str:
        """Bring the party up to date. Gives what happened."""
        campaign, notes, behind = self.campaign, [], self._behind()
        data = self.fight.setup.encounter.as_data()
        scene = {shelf: data[shelf] for shelf in campaign.kinds if shelf in data}
        for who in (*behind, *self.joining):
            counted, changed = self._rewarded(who), self._as_member(who)[0]
            if who in behind:
                key = self.links[who].member
                notes += party.update_member(campaign, key, changed)
            else:
                written = written_out(campaign, changed)
                library.adopt(campaign, scene, campaign.combatant_form, written)
                key, said = party.join(campaign, written)
                notes += said
            self.results.links[who] = Link(member=key, counted=counted)
        self.results.given = self.awards
        campaign.store.put("results", self.game.stem, self.results.model_dump())
        names = [self.fight.names[who] for who in (*behind, *self.joining)]
        whom = f"went to {listed(names)}" if names else "changed nobody"
        return " ".join([f"The results of {self.fight.setup.encounter.name} {whom}.", *notes])
