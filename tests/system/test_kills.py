from benchmarks.kills import faults_after_kills
from tests.support import ROOT


def test_killing_the_game_at_random_moments_loses_no_finished_game(home, monkeypatch):
    monkeypatch.chdir(ROOT)
    tally = faults_after_kills(15, str(home))
    assert tally["finished"] > 0
    assert (tally["unopened"], tally["crashes"], tally["games lost"]) == (0, 0, 0)
