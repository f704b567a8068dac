"""The whole games of the benchmark, in icepool and in plain Python. Each gives the mean."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import Any

from icepool import Deck, Die, MultisetEvaluator, Order, UnsupportedOrder, d


class FaceToFace(MultisetEvaluator):  # type: ignore[misc]
    """Counts the dice of the side that shows the highest face, until the other side shows one."""

    def initial_state(self, order: Order, *_: Any) -> tuple[int, bool]:
        if order != Order.Descending:
            raise UnsupportedOrder
        return 0, False

    def next_state(
        self, state: Any, _: Order, face: int, ours: int, theirs: int
    ) -> Any:
        lead, is_over = state
        if is_over or face == 0:
            return state
        if (theirs and (ours or lead > 0)) or (ours and lead < 0):
            return lead, True
        return lead + ours - theirs, False

    def final_outcome(self, state: Any, *_: Any) -> bool:
        return bool(state[0] > 0)


def face_to_face() -> Any:
    def hits(goal: int) -> Any:
        return d(20).map(lambda r: 21 if r == goal else r if r < goal else 0).pool(5)

    return FaceToFace().evaluate(hits(16), hits(15)).mean()


class Cancelling(MultisetEvaluator):  # type: ignore[misc]
    """Keeps the highest face that is left, and adds one for each further six."""

    def initial_state(self, *_: Any) -> int:
        return 0

    def next_state(self, best: int, _: Order, face: int, ours: int, theirs: int) -> int:
        if ours <= theirs:
            return best
        return max(best, face + (ours - theirs - 1 if face == 6 else 0))


def cancelling() -> Any:
    return Cancelling().evaluate(d(6).pool(11), d(6).pool(11)).mean()


def dominating_scores() -> Any:
    score = d(6).highest(4, 3)
    return (score.pool(6).sort_pair(">", score.pool(6)).size() == 0).mean()


class Losses(MultisetEvaluator):  # type: ignore[misc]
    """Pairs dice from the highest, and counts the pairs that each side loses."""

    def initial_state(self, order: Order, *_: Any) -> tuple[int, int, int]:
        if order != Order.Descending:
            raise UnsupportedOrder
        return 0, 0, 0

    def next_state(
        self, state: Any, _: Order, face: int, ours: int, theirs: int
    ) -> Any:
        lead, our_losses, their_losses = state
        our_losses += min(max(-lead, 0), ours)
        their_losses += min(max(lead, 0), theirs)
        return lead + ours - theirs, our_losses, their_losses

    def final_outcome(self, state: Any, *_: Any) -> Any:
        return state[1:]


def attrition() -> Any:
    losses = Losses()

    def fight(us: int, them: int) -> Any:
        if us == 0 or them == 0:
            return us, them
        lost = losses.evaluate(d(6).pool(us), d(6).pool(them))
        return lost.map(lambda ours, theirs: (us - ours, them - theirs))

    return (Die([(4, 3)]).map(fight, repeat="inf").marginals[0] > 0).mean()


def two_sets() -> Any:
    return (d(10).pool(10).keep_counts(">=", 2).unique().size() >= 2).mean()


class Wildcards(MultisetEvaluator):  # type: ignore[misc]
    """Follows whether the cards that nothing replaces are there, and how many others are missing."""

    def initial_state(self, *_: Any) -> tuple[bool, int]:
        return True, 0

    def next_state(self, state: Any, _: Order, card: str, count: int) -> Any:
        has_them, missing = state
        needed = {"a": 1, "b": 2, "c": 1, "e": 2, "g": 3}.get(card, 0)
        if card in ("a", "b"):
            return has_them and count >= needed, missing
        return has_them, missing + max(0, needed - count) - (
            count if card == "wild" else 0
        )

    def final_outcome(self, state: Any, *_: Any) -> bool:
        return bool(state[0] and state[1] <= 1)


def wildcards() -> Any:
    deck = Deck({"a": 3, "b": 8, "c": 2, "e": 3, "g": 3, "other": 113, "wild": 7})
    return Wildcards().evaluate(deck.deal(35)).mean()


def farkle_score(kept: tuple[int, ...]) -> int:
    """Takes the number of dice that are kept of each face."""
    if any(kept[face - 1] % 3 for face in (2, 3, 4, 6)):
        return 0
    triples = sum(
        (1000 if face == 1 else 100 * face) * (kept[face - 1] // 3)
        for face in range(1, 7)
    )
    return triples + 100 * (kept[0] % 3) + 50 * (kept[4] % 3)


def farkle(merges_rolls: bool = False) -> float:
    """Finds the mean alone, in floating point. Rolls that offer the same moves may be merged."""
    rolls: dict[int, Counter[tuple[Any, frozenset[tuple[int, int]]]]] = {}
    for dice in range(1, 7):
        rolls[dice] = Counter()
        for roll in combinations_with_replacement(range(6), dice):
            counts = [roll.count(face) for face in range(6)]
            parts = product(*(range(count + 1) for count in counts))
            scored = ((dice - sum(kept) or 6, farkle_score(kept)) for kept in parts)
            moves = frozenset(move for move in scored if move[1])
            ways = factorial(dice) // prod(map(factorial, counts))
            rolls[dice][None if merges_rolls else roll, moves] += ways
    values: dict[tuple[int, int], float] = {}
    for total in range(15_950, -1, -50):
        for dice, offers in rolls.items():
            thrown = sum(
                ways
                * max(
                    values.get((left, total + score), total + score)
                    for left, score in moves
                )
                for (_, moves), ways in offers.items()
                if moves
            )
            values[dice, total] = max(total, thrown / 6**dice)
    return values[6, 0]


def pig() -> float:
    """Iterates over each pair of scores until it settles, from the highest scores down."""
    goal = 100
    start = [[0.5] * goal for _ in range(goal)]

    def turn(mine: int, theirs: int) -> float:
        lost, needed = 1 - start[theirs][mine], goal - mine
        wins = [1.0] * (needed + 7)
        for points in range(needed - 1, -1, -1):
            wins[points] = (lost + sum(wins[points + 2 : points + 7])) / 6
            if points:
                wins[points] = max(wins[points], 1 - start[theirs][mine + points])
        return wins[0]

    for both in range(2 * goal - 2, -1, -1):
        for low in range(max(0, both - goal + 1), both // 2 + 1):
            high, change = both - low, 1.0
            while change > 1e-13:
                before = start[low][high]
                start[high][low] = turn(high, low)
                start[low][high] = turn(low, high)
                change = abs(start[low][high] - before)
    return start[0][0]


GAMES: dict[str, Callable[[], Fraction | float]] = {
    "face-to-face-large": face_to_face,
    "cancelling": cancelling,
    "dominating-scores": dominating_scores,
    "attrition": attrition,
    "two-sets": two_sets,
    "wildcards": wildcards,
    "farkle": farkle,
    "farkle-merged": lambda: farkle(merges_rolls=True),
    "pig": pig,
}
