import json
import random
from pathlib import Path

import pytest

from foecraft.analysis.balance.changes import CHANGEABLE, AllowedChanges, EnemyGroup
from foecraft.analysis.balance.rewriting import Rewrite
from foecraft.rules.files.document import parse_document
from foecraft.rules.loading import bundled_encounters, find_encounter, read_encounter

MINE = """\
The ford
# for Friday
ruleset: tension
name: No   # really

party:
  - Novice Fighter  # Sam

Enemies:  # three kinds
  - Goblin   # lookout
  - {use: Goblin Archer, Count: 2}

  # the boss
  - name: 'No. 7: Grub'
    stats: {body: 16, mind: 8, dex: 12, wis: 8, spd: 13, cha: 6}
    weapon: {name: 'Club #2', power: 4, accuracy: 85%}

field: Forest
"""


def read(text, folder=Path()):
    return read_encounter(parse_document(text, "the file"), folder)


def test_only_what_changes_is_written_anew():
    lines = [EnemyGroup(0, 2, {"dial": "sharp"}), EnemyGroup(2, 1, {})]
    draft = Rewrite(MINE, Path(), read(MINE), lines, {"max_rounds": 9})
    assert draft.text_in(Path(), ["two\nlines"]) == (
        MINE.replace("Friday\n", "Friday\n# Tuned: two lines\n")
        .replace("- Goblin   # lookout", "- {use: Goblin, count: 2, dial: sharp}  # lookout")
        .replace("  - {use: Goblin Archer, Count: 2}\n", "")
        + "house_rules: {max_rounds: 9}\n"
    )


def test_a_written_out_monster_keeps_its_text():
    draft = Rewrite(MINE, Path(), read(MINE), [EnemyGroup(2, 1, {"dial": "sharp"})], {})
    wanted = MINE.partition("  # the boss")[2].replace("85%}", "85%}\n    dial: sharp")
    assert wanted in draft.text_in(Path(), [])


def test_tuning_again_replaces_the_note():
    text = "# Tuned: old\nruleset: psy\nparty: [Seer]\nenemies: [Brawler]\n"
    draft = Rewrite(text, Path(), read(text), [EnemyGroup(0, 1, {})], {})
    assert draft.text_in(Path(), ["new"]) == text.replace("old", "new")


FORMS = {
    "mine": MINE,
    "windows": "\ufeff" + MINE.replace("\n", "\r\n"),
    "fenced": f"```yaml\n{MINE}```\n",
    "marked": "---\nruleset: psy\nparty: [Seer]\nenemies: [Brawler]\n...\n",
    "mirror": "ruleset: psy\nparty: &team\n- Seer\n- Brawler\nenemies: *team\n",
    "anchored": "ruleset: psy\nenemies:\n- &s {use: Seer}\n- {<<: *s, name: Twin}\nparty: [*s]\n",
    "json": json.dumps({"ruleset": "psy", "party": ["Seer"], "enemies": ["Seer", "Brawler"]}),
    **{name: find_encounter(name).read_text() for name in bundled_encounters()[::3]},
}


@pytest.mark.parametrize("form", FORMS)
def test_any_change_reads_back(form):
    old, dice = read(FORMS[form]), random.Random(form)
    changes = AllowedChanges([old], CHANGEABLE)
    plan = changes.none
    for _ in range(3):
        for _ in range(4):
            plan = changes.stepped(plan, dice.randrange(len(plan)), dice.choice((1, 1, -1))) or plan
        draft = Rewrite(FORMS[form], Path(), old, changes.groups(plan, 0), {"max_rounds": 9})
        wanted = changes.applied(plan)[0].with_house_rules({"max_rounds": 9}).as_data()
        assert read(draft.text_in(Path(), changes.in_words(plan))).as_data() == wanted
