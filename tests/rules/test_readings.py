"""The file of the game master's readings."""

from foecraft.rules.files.library import Library
from foecraft.rules.readings import reading_key, readings_data, with_readings

TYPED = """\
Readings:
- Words: Flare - it's hot
  Kind: Spell
  Entry: {name: Flare, power: 25}
"""


def test_a_file_edited_by_hand_keeps_its_readings_through_a_change():
    entry = {"name": "Flare", "power": "25"}
    kept = readings_data(TYPED, {"other words": None})["readings"]
    assert kept == [{"words": "Flare - it's hot", "kind": "spell", "entry": entry}]


def test_a_forums_dashes_and_apostrophes_find_the_same_reading():
    readings = with_readings(Library("tension"), TYPED, "the file").readings
    assert reading_key("Flare – it’s hot") in readings


def test_a_file_with_only_a_comment_holds_no_readings():
    assert with_readings(Library("tension"), "# none yet\n", "the file").readings == {}


def test_an_accent_finds_the_same_reading_however_it_is_stored():
    assert reading_key("Fle\u0300che: power 3") == reading_key("Fl\u00e8che: power 3")
