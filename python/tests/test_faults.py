"""Bad input, limits, threads and Ctrl-C."""

import os
import pickle
import signal
import subprocess
import sys
import sysconfig
import threading
import time
from pathlib import Path

import pandas
import pytest

import pascaline as pc

ENDLESS = "loop A over {1..99999} { loop B over {1..99999} { loop C over {1..99999} { D: A } } }"


def test_an_error_has_its_place_and_its_hints_in_either_language():
    with pytest.raises(pc.Error) as raised:
        pc.odds("2d")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.line, error.column, error.hints) == (1, 3, ("did you mean `2d6`?",))
    assert "1 | 2d\n        ^" in str(error)
    with pc.configure(lang="fr"), pytest.raises(pc.Error, match="vouliez-vous dire"):
        pc.odds("2d")
    assert "Mean" in str(pc.d(6))


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: bool(pc.d(6) > 3), "neither true nor false"),
        (lambda: max(pc.d(6), pc.d(8)), "pascaline.highest"),
        (lambda: 1 < pc.d(6) < 4, "neither true nor false"),
        (lambda: pc.d(0), "at least one face"),
        (lambda: pc.d([]), "at least one face"),
        (lambda: pc.d("2d6"), "use `odds`"),
        (lambda: pc.d(pandas.Series([1, 1, 6]).value_counts()), "`dict` of their weights"),
        (lambda: pc.compare("(n)d6", for_={"n": range(3, 1)}), "values"),
        (lambda: pc.weapons(["d6"], ac=range(15, 15)), "`ac`"),
        (lambda: pc.roll("2d6\nd100"), "expected"),
        (lambda: pc.d(10**15), "limit"),
        (lambda: pc.d({1: -1}), "weight"),
        (lambda: pc.d({1: 0.5}), "weight"),
        (lambda: pc.d([(1, 2), 3]), "tuples"),
        (lambda: pc.d(6) + 0.5, "0.5 cannot be"),
        (lambda: pc.d(6).map(lambda face: None), "None cannot be"),
        (lambda: pc.d(6) * 2**62, "too large"),
        (lambda: pc.d(6) ** 10**15, "64"),
        (lambda: pc.d(6) % (pc.d(2) - 1), "zero"),
        (lambda: -1 @ pc.d(6), "negative"),
        (lambda: 10**12 @ pc.d(6), "max_work"),
        (lambda: pc.d(["a"]).mean, "labels"),
        (lambda: pc.d(6).chance, "not a question"),
        (lambda: pc.run("output d{}")[0].mean, "empty"),
        (lambda: pc.odds("d6\nd8"), "compare"),
        (lambda: pc.odds("(" * 5000), "limit"),
        (lambda: pc.weapons(["d6"], hit_points=3), "hit_points"),
        (lambda: pc.yams.solve("pad4"), "too many positions"),
        (lambda: pc.yams.Game.load("{}"), "damaged"),
        (lambda: pc.connect4.Solver().score("48"), "move 2"),
        (lambda: pc.configure(lang="de"), "en or fr"),
    ],
)
def test_bad_input_raises_an_error_that_names_its_cause(ask, cause):
    with pytest.raises(pc.Error, match=cause):
        ask()


def test_a_label_that_never_comes_is_warned_of_and_a_die_is_no_text():
    with pytest.warns(pc.InputWarning, match="never gives `hit`"):
        assert (pc.d(["Hit", "miss"]) == "hit").chance == 0
    for ask in pc.roll, pc.simulate, pc.compare, lambda die: pc.weapons([die]):
        with pytest.raises(TypeError, match="not Die"):
            ask(pc.d(6))


def test_the_limits_can_be_changed():
    with pc.configure(max_memory=1), pytest.raises(pc.Error) as raised:
        pc.odds("1000d100")
    assert raised.value.is_over_limit and pc.odds("1000d100").mean == 50500


def test_a_thread_with_a_small_stack_can_ask_for_a_deep_roll():
    means = []
    rolls = ["(" * 30 + "d2" + ")" * 30, "max(1, " * 95 + "d2" + ")" * 95]
    before = threading.stack_size(256 << 10)
    thread = threading.Thread(target=lambda: means.extend(pc.odds(it).mean for it in rolls))
    thread.start()
    threading.stack_size(before)
    thread.join()
    assert means == [1.5, 1.5]


@pytest.mark.parametrize(
    "work",
    [
        lambda: pc.run(ENDLESS),
        lambda: pc.simulate("3d6", 10**13),
        lambda: pc.quatre21.simulate(10**13),
    ],
)
def test_another_thread_runs_during_long_work_and_its_ctrl_c_stops_it(work):
    def interrupt():
        time.sleep(0.2)
        signal.raise_signal(signal.SIGINT)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt).start()
    with pc.configure(max_work=10**6), pytest.raises(KeyboardInterrupt):
        work()
    signal.signal(signal.SIGINT, before)


def test_the_wheel_installs_the_command():
    program = Path(sysconfig.get_path("scripts"), "pascaline")
    french = {**os.environ, "LC_ALL": "fr_FR.UTF-8", "LANGUAGE": ""}
    done = subprocess.run([program, "2d6"], capture_output=True, encoding="utf-8", env=french)
    assert (done.returncode, "16,67 %" in done.stdout) == (0, True)
    assert subprocess.run([program, "2d"], capture_output=True).returncode == 2


def test_importing_needs_neither_pandas_nor_numpy():
    code = "import sys, pascaline; sys.exit(bool({'pandas', 'numpy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
