import time

from demine.core.clock import SystemClock


def test_the_game_is_timed_by_the_clock_that_is_fine_on_every_system(monkeypatch):
    monkeypatch.setattr(time, "perf_counter_ns", lambda: 1_234_567_890)
    assert SystemClock(lambda delay_ms, callback: None).steady_ms() == 1234
