"""What an entry does in a fight, in one form, so that two ways of writing it compare equal."""

from foecraft.rules.files.document import Document
from foecraft.rules.files.library import Library, ReadContext
from foecraft.rules.files.model import Model
from foecraft.rules.language.amounts import parse_amount
from foecraft.rules.language.conditions import conjuncts
from foecraft.rules.tension.abilities import Ability, Item, Skill, Spell, Weapon
from foecraft.rules.tension.mechanics.effects import Effect, Infliction
from foecraft.rules.tension.mechanics.traits import CustomStatus, Trigger
from foecraft.rules.tension.passives import Passive
from foecraft.rules.tension.prose.kinds import KINDS
from foecraft.rules.tension.prose.reading import read_entry

IDLE = {"description", "aliases", "favours", "picks"}
MODELS = {"Spells": Spell, "Skills": Skill, "Passives": Passive, "item": Item, "weapon": Weapon}


def basic(ability, verb):
    """What follows that verb among its basic effects, or None."""
    return ability.basics[verb].value if verb in ability.basics else None


def meaning(part, loose=False, usual_to="self"):
    """`loose` also equates what only plays alike: a status's name, or a boost and a status."""
    if isinstance(part, tuple):
        return [meaning(one, loose, usual_to) for one in part]
    if not isinstance(part, Model):
        return part
    data = {
        key: meaning(value, loose, "target" if key == "on_hit" else "self")
        for key, value in part
        if key not in IDLE
    }
    for key in data.keys() & {"condition", "requires", "arrives"}:
        data[key] = conjuncts(data[key])
    if isinstance(part, Effect):
        data["to"] = None if part.say else part.to or usual_to
        for key in ("hurt", "heal", "shield"):
            data[key] = data[key] and parse_amount(data[key])
    if isinstance(part, Ability):
        data["power"] = parse_amount(part.power) if isinstance(part.power, str) else part.power
        data["stat"] = None if (type(part), part.stat) == (Spell, "wis") else part.stat
        data |= {f"basic {verb}": meaning(one.value, loose) for verb, one in part.basics.items()}
        data["on_hit"] = data["on_hit"][len(part.basics) :]
        data |= {"target": part.aim, "deals": {} if part.power is None else part.deals}
    if isinstance(part, Trigger):
        data["by"] = None if part.by == "all" else part.by
        data["of"] = None if part.when in ("fight_start", "round_start") else part.of
    if isinstance(part, Passive) and not (part.bonuses.given() or part.takes or part.deals):
        data["aura"] = None
    data = {key: value for key, value in data.items() if value not in (None, [], {}, (), "")}
    return _loosened(part, data) if loose else data


def _loosened(part, data):
    if isinstance(part, CustomStatus):
        data["group"] = part.group == "good"
        del data["name"]
    if isinstance(part, Infliction) and part.is_custom and isinstance(part.status, str):
        data["status"] = meaning(CustomStatus.named(part.status), loose=True)
    if isinstance(part, Infliction) and part.is_custom and part.turns:
        data["status"]["turns"] = data.pop("turns")
    inflicts = basic(part, "inflict") if isinstance(part, Ability) else None
    if inflicts and len(inflicts) == 1 and not basic(part, "modify"):
        status = inflicts[0].status
        plain = isinstance(status, CustomStatus) and status.has_only_bonuses and status.turns
        if plain and not (status.ends_on or status.must_target or status.most_stacks > 1):
            given = data.pop("basic inflict")[0]["status"]
            data["basic modify"] = given["bonuses"] | {"turns": given["turns"]}
    for key in data.keys() & {"basic cure", "immune", "resists", "forbids"}:
        data[key] = sorted(data[key])
    return data


def _written_out(data, statuses):
    if isinstance(data, list):
        return [_written_out(one, statuses) for one in data]
    if not isinstance(data, dict):
        return data

    def status(one):
        if isinstance(one, list):
            return [status(each) for each in one]
        if isinstance(one, dict):
            return (
                one
                if "name" in one
                else one | {"status": statuses.get(one["status"], one["status"])}
            )
        return {"status": statuses.get(one, one)}

    return {
        key: status(value) if key in ("inflicts", "inflict") else _written_out(value, statuses)
        for key, value in data.items()
    }


def judge(wording):
    """`right`, `held` (not played) or `wrong` (played otherwise); and the reading."""
    found = read_entry(wording["text"], KINDS[wording["section"].lower()], Library("tension"))
    if wording["means"] is None:
        return "wrong" if found.entry else "right", found
    statuses = {one["name"]: one for one in wording["statuses"]}
    data = _written_out(wording["means"], statuses)
    document = Document(data, "the meaning")
    meant = MODELS[data.pop("kind", wording["section"])].read(
        document, ReadContext(Library("tension"))
    )
    if found.entry and meaning(found.entry, loose=True) == meaning(meant, loose=True):
        return "right", found
    return "wrong" if found.entry else "held", found
