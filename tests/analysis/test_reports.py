import re
from html.parser import HTMLParser
from math import nan

import pytest

from foecraft.analysis.intervals import Estimate
from foecraft.analysis.reports import check_report_path, heat_map, plot_estimates, write_report
from foecraft.rules.errors import InputError

AWKWARD = [r"$\frac{$ and $6", "<script>alert(1)</script>", '<g id="x"> & co', "竜の巣"]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data.strip())


@pytest.mark.filterwarnings("error")
def test_names_stay_text_in_a_plot():
    rows = [(name, Estimate(0.25, 0.1, 0.4)) for name in AWKWARD]
    plot = plot_estimates(rows, 'the "$x$" axis', reference=0.5)
    page = Page(plot)
    assert {*AWKWARD, "25%", 'the "$x$" axis'} <= set(page.texts)
    assert "script" not in page.tags
    assert "http" not in plot


def test_a_heat_map_shades_by_distance_from_the_middle():
    html = heat_map(AWKWARD[:2], AWKWARD[2:], [[nan, 1], [0.25, 0.5]])
    assert {*AWKWARD, "100%", "25%", "50%"} <= set(Page(html).texts)
    shades = re.findall(r"rgb\((.*?) / (.*?)\)", html)
    assert [depth for _, depth in shades] == ["1.00", "0.50", "0.00"]
    assert shades[0][0] != shades[1][0]


def test_a_report_is_one_file_that_fetches_nothing(tmp_path):
    path = tmp_path / "new" / "report.html"
    write_report(path, "base.html")
    assert not re.search(r"<script|<link|src=|url\(|@import|http:|https:", path.read_text())
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("mine.yaml", "must end in .html"),
        ("folder.html", "it is a folder"),
        ("mine.yaml/report.html", "Not a directory"),
        ("x" * 245 + ".html", "too long"),
    ],
)
def test_a_bad_path_is_refused_and_nothing_is_touched(tmp_path, name, cause):
    (tmp_path / "mine.yaml").write_text("mine")
    (tmp_path / "folder.html").mkdir()
    with pytest.raises(InputError, match=cause):
        check_report_path(tmp_path / name)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["folder.html", "mine.yaml"]
