import pickle
from pathlib import Path

import pytest
from scenes import duel
from typer.testing import CliRunner

from foecraft.agents.registry import DEFAULT_AGENT, descriptions, make_player
from foecraft.cli.main import command_app
from foecraft.rules.errors import InputError

PERSONA = Path(__file__).parents[1] / "formats" / "persona-1.yaml"


class Blocker:
    def act(self, view, actions):
        return next(action for action in actions if action.kind == "block")


@pytest.mark.parametrize("name", descriptions())
def test_every_listed_agent_can_be_named_and_pickled(name):
    assert pickle.loads(pickle.dumps(make_player(f" {name.upper()} "))).name == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Berserker @ Careless", "berserker@careless"),
        ("search@500", "search@500"),
        ("search@50 MS", "search@50ms"),
        ("search@1.5s", "search@1500ms"),
        ("search@500@sharp", "search@500@sharp"),
        ("search@sharp@500", "search@500@sharp"),
        ("greedy@sharp@careless", "greedy@careless"),
        (f"{PERSONA}@average", f"{PERSONA}@average"),
    ],
)
def test_budgets_and_dial_steps_follow_the_name(typed, name):
    assert make_player(typed).name == name


def test_the_dial_argument_replaces_a_step_in_the_name():
    assert make_player("coward@sharp", dial="careless").name == "coward@careless"
    assert make_player(Blocker(), dial="sharp").name == "Blocker@sharp"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("berzerker", "Did you mean 'berserker'"),
        ("berzerker@sharp", "Did you mean 'berserker'"),
        ("greedy@carless", "unknown dial step 'carless'. Did you mean 'careless'"),
        ("greedy@50", "only search has a budget"),
        ("greedy@", "put one of: blundering"),
        ("search@0", "from 1 to 1,000,000 rollouts"),
        ("search@0ms", "above 0"),
        ("search@2min", "write search@500 or search@50ms"),
        ("search@-5", "write search@500 or search@50ms"),
        ("@sharp", "unknown agent"),
        ("no_such_module:Agent", "cannot load"),
        ("json:dumps", "needs a method act"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        make_player(typed)


def test_a_users_agent_plays_from_an_object_or_a_module(choice, tmp_path, monkeypatch):
    (tmp_path / "my_foes.py").write_text("class Last:\n def act(self, view, acts): return acts[-1]")
    monkeypatch.syspath_prepend(tmp_path)
    assert choice(Blocker(), duel()) == "Block"
    assert choice("my_foes:Last", duel()) == "Tension"


def test_an_agent_that_returns_no_legal_action_is_named(choice):
    class Mute:
        def act(self, view, actions):
            return None

    with pytest.raises(InputError, match="the agent Mute returned None"):
        choice(Mute(), duel())


def test_the_default_is_auto():
    assert DEFAULT_AGENT == "auto"


def test_check_knows_persona_files_and_names(tmp_path):
    path = tmp_path / "den.yaml"
    path.write_text("ruleset: tension\nparty: [Bandit]\nenemies: [{use: Wolf, persona: huntr}]")
    result = CliRunner().invoke(command_app(), ["check", str(PERSONA), str(path)])
    assert result.exit_code == 2
    assert "a good persona" in result.stdout
    assert "Wolf: unknown persona 'huntr'" in result.stderr
    assert "Did you mean 'hunter'" in result.stderr
