"""Dice as values, against plain enumeration."""

import operator
import pickle
import random
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import numpy
import pytest

import pascaline as pc

OPERATORS = "add sub mul floordiv mod eq ne lt le gt ge".split()


def law(results):
    results = list(results)
    return {result: Fraction(ways, len(results)) for result, ways in Counter(results).items()}


@pytest.mark.parametrize("name", OPERATORS)
def test_an_operator_is_python_s_on_every_pair_of_faces(name):
    rule, chance = getattr(operator, name), random.Random(name)
    for _ in range(20):
        left = chance.choices(range(-9, 10), k=chance.randint(1, 6))
        right = chance.choices([-7, -2, -1, 1, 3, 8], k=chance.randint(1, 4))
        assert dict(rule(pc.d(left), pc.d(right))) == law(rule(a, b) for a in left for b in right)
        assert dict(rule(pc.d(left), right[0])) == law(rule(a, right[0]) for a in left)
        assert dict(rule(left[0], pc.d(right))) == law(rule(left[0], b) for b in right)


def test_the_other_operators():
    d4, faces = pc.d(4), range(1, 5)
    assert dict(abs(-d4 + 2)) == law(abs(2 - a) for a in faces)
    assert dict((d4 - 2) ** d4) == law((a - 2) ** b for a in faces for b in faces)
    assert dict((d4 - 3).map(lambda a: max(a, -1)) ** (10**18 + 1)) == law([-1, -1, 0, 1])
    assert ((d4 > 1) & (d4 > 2)).chance == Fraction(3, 8)
    assert (~(d4 > 1) | (d4 > 3)).chance == Fraction(7, 16)
    assert dict(pc.d(2) @ d4) == dict(pc.odds("(d2)d4"))
    assert dict(sum([d4, d4, d4])) == dict(3 @ d4) == dict(numpy.int64(3) @ d4)
    assert dict(pc.highest(d4, d4, 2)) == law(max(a, b, 2) for a in faces for b in faces)
    assert dict(pc.lowest(d4, d4)) == dict(d4.keep_lowest(1, of=2))
    kept = law(sum(sorted(dice)[1:]) for dice in product(faces, repeat=3))
    assert dict(d4.keep_highest(2, of=3)) == kept


def test_a_die_is_read_as_a_mapping_of_fractions():
    roll = 3 @ pc.d(6) + 2
    assert (roll[12], roll.at_least(15), roll[99]) == (Fraction(1, 8), Fraction(7, 27), 0)
    assert roll.at_least(14.5) == roll.at_least(15) == 1 - roll.at_most(14)
    assert (roll.at_least(2**70), roll.at_most(2**70), roll.at_least(-(2**70))) == (0, 1, 1)
    assert (roll.min, roll.max, roll.median, roll.modes) == (5, 20, 12, (12, 13))
    assert (len(roll), roll.denominator, 4 in roll, 5 in roll) == (16, 216, False, True)
    assert all(type(figure) is Fraction for figure in [roll.mean, roll.variance, *roll.values()])
    assert pc.odds("6000d6")[6000] == Fraction(1, 6**6000)
    assert list(reversed(pc.d(3))) == [3, 2, 1]
    assert numpy.array(pc.d([1, 1, 1, 2]))["probability"].tolist() == [0.75, 0.25]
    assert (-pc.d(6)).mean == Fraction(-7, 2)


def test_faces_may_have_weights_and_be_labels_tuples_or_dice():
    coin = pc.d({"hit": Fraction(13, 20), "miss": Fraction(7, 20), "never": 0})
    assert dict(coin) == {"hit": Fraction(13, 20), "miss": Fraction(7, 20)}
    assert (coin == "hit").chance == Fraction(13, 20)
    assert (coin != coin).chance == 2 * Fraction(13, 20) * Fraction(7, 20)
    assert coin.map(lambda side: pc.d(6) if side == "hit" else 0).mean == Fraction(91, 40)
    assert dict(pc.d([pc.d(2), "x"])) == law([1, 2, "x", "x"])
    pair = pc.d(2).map(lambda a: pc.d(2).map(lambda b: (a, a == b)))
    assert dict(pair) == dict(pc.odds("let a = d2, b = d2 in (a, a == b)"))
    assert dict(pc.d(range(-1, 2))) == dict(pc.odds("dF"))


def test_what_is_not_exact_is_a_float_and_stays_marked():
    exploding = pc.odds("d6!")
    assert not exploding.is_exact and 0 < exploding.error_bound < 1e-12
    assert (exploding.mean, exploding[7], exploding.max) == (Fraction(21, 5), Fraction(1, 36), None)
    assert type(exploding.variance) is float and exploding.denominator is None
    assert (exploding >= 7).is_exact and (exploding >= 7).chance == Fraction(1, 6)
    assert (3 @ exploding).error_bound == pytest.approx(3 * exploding.error_bound, abs=0)
    for follower in (
        exploding.map(lambda it: it % 2),
        pc.d([exploding, "x"]).map(lambda it: it == 1),
    ):
        assert type(follower[1]) is float and follower.error_bound > 0
    assert type((exploding % 2 == 1).chance) is float
    assert exploding.map(lambda it: numpy.int64(it) >= 7).chance == pytest.approx(1 / 6)
    assert exploding.at_most(float("inf")) == 1
    assert pc.odds("d6!", explode_depth=2).is_exact


@pytest.mark.parametrize(
    "roll",
    ["3d6", "d6! - 2", "100d6", 'if d2 == 1 then "a" else 3', "let a = d4 in (a, d2) given a > 1"],
)
def test_a_pickled_die_has_the_same_figures_and_is_as_exact(roll):
    die = pc.odds(roll)
    copy = pickle.loads(pickle.dumps(die))
    assert repr(copy.items()) == repr(die.items())
    assert (copy.name, copy.error_bound, copy.condition) == (roll, die.error_bound, die.condition)


def test_a_die_that_is_too_large_is_rounded_and_keeps_its_exact_moments():
    for die in pc.odds("100000d6"), 100_000 @ pc.d(6), pc.run("output 100000d6")[0]:
        for same in die, pickle.loads(pickle.dumps(die)):
            assert (same.mean, same.variance) == (350_000, Fraction(875_000, 3))
            assert not same.is_exact and 0 < same.error_bound < 1e-13
            assert abs(same.at_least(350_000) - 0.5003693481961627) <= same.error_bound


def test_dice_that_a_release_pickled_still_open():
    stored = Path(__file__).parent / "fixtures/dice-1.pickle"
    plain, exploding, labels, given = pickle.loads(stored.read_bytes())
    assert dict(plain) == dict(pc.odds("2d6")) and plain.name == "2d6"
    assert (exploding.mean, exploding[3], exploding.max) == (3, Fraction(1, 4), None)
    assert dict(labels) == {"hit": Fraction(2, 3), "miss": Fraction(1, 3)}
    assert (given[2, 1], given.condition) == (Fraction(1, 6), Fraction(3, 4))


def test_several_rolls_and_programs():
    assert [die.mean for die in pc.compare("(n)d2", for_={"n": range(2, 5, 2)})] == [3, 6]
    assert pc.compare("Low: d4\nHigh: d8")["High"].max == 8
    assert pc.odds("4d6k3", dialect="roll20").mean == Fraction(15869, 1296)
    outputs = pickle.loads(pickle.dumps(pc.run('output 2d6 named "two" output d{}')))
    assert (outputs["two"].mean, dict(outputs[1])) == (7, {})
    best = {row.when["r"]: row.best for row in pc.best_play("let r = d6 in best(r, d6)")}
    assert best == {1: "d6", 2: "d6", 3: "d6", 4: "r", 5: "r", 6: "r"}


def test_throws_follow_their_seed():
    throws = pc.roll("4d6kh3", 50, seed=1)
    assert throws == pc.roll("4d6kh3", 50, seed=1) != pc.roll("4d6kh3", 50, seed=2)
    assert all(it.total == sum(it.kept) and it.dropped[0] <= min(it.kept) for it in throws)
    assert pc.simulate("(d2, d{a,b})", target=(1, "b")).followed == (1, "b")
    tally = pc.simulate("2d6", 10_000, seed=1)
    assert sum(row.count for row in tally) == 10_000 and tally.running[-1] == (
        10_000,
        tally[5].count,
    )
