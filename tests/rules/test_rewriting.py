"""Saving new data over a YAML file."""

import json
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from foecraft.rules.files.document import parse_document
from foecraft.rules.files.rewriting import cached_document, rewritten, with_entry_changed

TEXT = """\
Our library
# on top
ruleset: tension  # the usual
monsters:
    # first
    - name: Hag   # nasty
      stats: {body: 1, mind: 2}  # weak
      description: |
        A "hash" # that is text

      spells:
        - Hex  # her favourite
    # second
    - {name: Wolf,  # grey
       armor: 2}
# at the end
"""
COMMENTS = ("on top", "the usual", "first", "nasty", "weak", "her favourite", "second", "grey")
WORDS = st.sampled_from(["Hag", "Wolf", "Hex", "1", "007", "???", "a: b", "# c", "no", "x\ny\n"])
KEYS = st.sampled_from(["ruleset", "monsters", "name", "stats", "spells", "body"])
VALUES = st.recursive(WORDS, lambda part: st.lists(part, max_size=3) | st.dictionaries(KEYS, part))


def read(text):
    return parse_document(text, "the file").data


def test_only_the_lines_of_what_changed_differ():
    data = read(TEXT)
    data["monsters"][0] |= {"name": "Granny", "spells": ["Hex", "Fire"]}
    expected = TEXT.replace("Hag   #", "Granny  #").replace("ite\n", "ite\n        - Fire\n")
    assert rewritten(TEXT, data, "the file") == expected


def test_an_untouched_line_keeps_its_tabs_and_trailing_spaces():
    text = "name:\tThe\xa0ford \nlevel: 1\n"
    assert rewritten(text, read(text) | {"level": 2}, "the file") == text.replace("1", "2")


def test_comments_move_with_their_entry():
    data = read(TEXT)
    data["monsters"].reverse()
    text = rewritten(TEXT, data, "the file")
    assert re.findall("second|Wolf|first|Hag", text) == ["second", "Wolf", "first", "Hag"]


def test_a_changed_entry_keeps_its_names_and_its_file_stays_json():
    old = {"name": "Gob", "hp": 3, "stats": {"body": 8, "mind": 5}, "items": [{"name": "Potion"}]}
    new = {
        "name": "Gob",
        "stats": {"body": 9, "mind": 5},
        "items": [*old["items"], {"name": "Oil"}],
    }
    text = '{"Characters": [{"name": "Gob", "HP": 3, "items": ["Potion"], "stats": {"Body": 8}}]}'
    entry = {"name": "Gob", "items": ["Potion", {"name": "Oil"}], "stats": {"Body": 9}}
    assert json.loads(with_entry_changed(text, "characters", old, new)) == {"Characters": [entry]}
    inherits = with_entry_changed("use: Wounded  # ours\n", "characters", {"hp": 3}, {})
    assert read(inherits) == {"use": "Wounded", "hp": None} and "# ours" in inherits


def test_an_alias_keeps_its_value_when_its_anchor_changes():
    text = rewritten("a: &one [1]  # shared\nb: *one\n", {"a": ["2"], "b": ["1"]}, "the file")
    assert read(text) == {"a": ["2"], "b": ["1"]} and "# shared" in text


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.data())
def test_any_change_reads_back_and_keeps_every_comment(draws):
    data = read(TEXT)
    holder = draws.draw(st.sampled_from([data, *data["monsters"], data["monsters"][0]["stats"]]))
    holder.pop(draws.draw(KEYS), None)
    holder[draws.draw(KEYS)] = draws.draw(VALUES)
    text = rewritten(TEXT, data, "the file")
    assert read(text) == data
    assert all(f"# {comment}" in text for comment in (*COMMENTS, "at the end"))


def test_a_long_file_reads_the_same_entry_by_entry():
    entries = TEXT[TEXT.index("    # first") : TEXT.index("# at the end")]
    for extra in ("", "    - &a {name: A}\n    - *a\n", '    - "one\n    - two"\n'):
        text = TEXT.replace("# at the end", entries * 30 + extra)
        assert cached_document(text, "the file").data == read(text)
