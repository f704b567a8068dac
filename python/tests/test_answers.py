"""Weapons, the classics and the games' questions, and the forms of every result."""

import pickle
from fractions import Fraction
from xml.etree import ElementTree

import pytest

import pascaline as pc

RESULTS = {
    "die": (lambda: pc.odds("2d6"), "probability", 11),
    "pair": (lambda: pc.d([(1, "a"), (2, "b")]), "part_2", 2),
    "dice": (lambda: pc.Dice([pc.d(2), pc.d(2) + 1]), "name", 4),
    "throws": (lambda: pc.roll("2d6", 3), "total", 3),
    "simulation": (lambda: pc.simulate("d4"), "count", 4),
    "play": (lambda: pc.best_play("let r = d2 in best(r, d2)"), "best", 2),
    "weapons": (lambda: pc.weapons(["2d6", "d12"], hp=9), "rounds_to_kill", 2),
    "duel": (lambda: pc.duel("d6", "d8", hp=5), "first_wins", 1),
    "mere": (lambda: pc.classics.mere(10), "won", 3),
    "points": (lambda: pc.classics.points(1, 2), "share", 2),
    "421": (lambda: pc.quatre21.odds(), "by_throw", 3),
    "sample": (lambda: pc.quatre21.simulate(999, throws=2, seed=1), "games", 2),
    "advice": (lambda: pc.quatre21.advise("421", 0), "action", 1),
    "hint": (lambda: pc.quatre21.Game(computers=0, seed=1).advise(), "value", None),
    "yams": (lambda: pc.yams.odds(), "chance", 6),
    "solution": (lambda: pc.yams.solve(), "mean", 1),
    "analysis": (lambda: pc.connect4.Solver().analyze("4453"), "score", 7),
    "review": (lambda: pc.connect4.Solver().review("414147374"), "kind", None),
    "puzzle": (lambda: pc.connect4.Solver().puzzle(seed=1), "solution", 1),
}


@pytest.mark.parametrize("name", RESULTS)
def test_a_result_shows_pickles_and_goes_to_pandas_and_numpy(name):
    make, column, rows = RESULTS[name]
    result = make()
    for it in result, pickle.loads(pickle.dumps(result)):
        frame, array = it.to_pandas(), it.to_numpy()
        assert list(frame[column]) == list(array[column]) and len(frame) == (rows or len(it))
        page = ElementTree.fromstring(it._repr_html_())
        first = next(page.iter("p")).itertext()
        assert "".join(first).replace("\xa0", " ") in str(it)


def test_a_notebook_gets_a_table_and_a_chart_in_which_names_stay_text():
    page = pc.d(["<script>x</script>", "b"])._repr_html_()
    assert "<table>" in page and "<svg" in page and "<script>" not in page


def test_weapons_take_python_values_as_settings():
    sword, axe = "Sword: 2D6", "Axe: 1D12+1"
    ranking = pc.weapons([sword, axe], hit_chance=Fraction(13, 20), hp=2, rounds=2)
    assert [(it.name, it.per_round) for it in ranking] == [
        ("Axe", Fraction(39, 8)),
        ("Sword", Fraction(91, 20)),
    ]
    assert ranking[1].kill_by_round == (Fraction(13, 20), 1 - Fraction(7, 20) ** 2)
    assert dict(ranking[1].damage) == dict(2 @ pc.d(6))
    assert pc.weapons([sword, axe]).head_to_head == (
        Fraction(5, 12),
        Fraction(1, 12),
        Fraction(1, 2),
    )
    assert pc.weapons([sword, axe], ac=range(10, 12)).best_by_ac == {10: ("Axe",), 11: ("Axe",)}
    assert pc.weapons("d6+STR", set={"STR": 3}, hit_chance=0.5)[0].per_round == Fraction(13, 4)
    assert pc.weapons({"Sword": "2d6", "Axe": "d12"})[0].name == "Sword"
    assert pc.duel("1", "1", hp=1, hit_chance="1/2").first_wins == Fraction(2, 3)


def test_a_table_is_read_from_its_file_and_a_skipped_row_is_warned_of(tmp_path):
    file = tmp_path / "armes.csv"
    file.write_text("Nom;Dégâts\r\nÉpée;2d6\r\nBâton;beaucoup\r\n", encoding="cp1252")
    with pytest.warns(pc.InputWarning, match="1 row was skipped") as caught:
        ranking = pc.weapons(file=file)
    assert caught[0].filename == __file__
    assert (ranking[0].name, ranking.skipped[0][1]) == ("Épée", 3)


def test_the_known_figures(tmp_path):
    assert pc.classics.mere()[0].chance == Fraction(671, 1296)
    assert [bet.chance * 216 for bet in pc.classics.tuscany()] == [25, 27]
    assert pc.classics.points(2, 3)[0].share == Fraction(11, 16)
    assert pc.quatre21.odds().chance == Fraction(42571, 186624)
    assert pc.quatre21.advise([6, 5, 1], 2)[0] == pc.Option("keep 1", Fraction(53, 324), 0)
    assert pc.yams.solve("yahtzee").mean == pytest.approx(254.5877, abs=1e-4)
    assert pc.yams.advise(66665, 1, open=["chance"], aim=30)[0].value == pytest.approx(1 / 6)
    advice = pc.yams.advise("66421", 0, open="minus", filled={"plus": 20}, rules="pad")
    assert advice[0].value == 19 and not advice.are_chances
    file = tmp_path / "chance.toml"
    file.write_text("version = 2\n[[box]]\nname = 'chance'\ndice = 'all'", encoding="utf-16")
    solution = pc.yams.solve(file, distribution=True)
    assert solution.mean == pytest.approx(70 / 3) and max(solution.scores) == 30
    solver = pc.connect4.Solver()
    assert solver.score("4453") == solver.score([4, 4, 5, 3]) == -2
    assert solver.analyze(4453).best == (3, 6, 7)
