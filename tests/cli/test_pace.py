from foecraft.cli.pace import TimeLeft


def notices(total, seconds_each):
    pace = TimeLeft(total)
    said = (pace.notice(1, 600 + at * seconds_each) for at in range(5))
    return [one for one in said if one]


def test_a_long_run_says_once_how_long_it_will_take_without_counting_the_compile():
    [notice] = notices(10_000, 11)
    assert notice.startswith("About 31 hours left")


def test_a_short_run_says_nothing():
    assert notices(20, 3) == []
