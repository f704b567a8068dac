"""Games played from code."""

import pickle
import random

import pytest

import pascaline as pc


@pytest.mark.parametrize(
    "start",
    [
        lambda: pc.yams.Game(level="medium", seed=1),
        lambda: pc.yams.Game("yahtzee", players=2, seed=2),
        lambda: pc.yams.Game("crates/pascaline/tests/fixtures/2/famille.toml", seed=3),
        lambda: pc.quatre21.Game(seed=1),
        lambda: pc.quatre21.Game(level="child", seed=1),
        lambda: pc.quatre21.Game(players=2, computers=1, pot=5, seed=2),
        lambda: pc.connect4.Game(seed=1),
        lambda: pc.connect4.Game(level="easy", computer_starts=True, seed=1),
    ],
)
def test_random_legal_play_ends_and_a_copy_goes_the_same_way(start):
    game, chance = start(), random.Random(1)
    game.play(game.actions[0])
    copy = pickle.loads(pickle.dumps(game))
    while not game.is_over:
        action = chance.choice(game.actions)
        game.play(action)
        copy.play(action)
    assert copy.save() == game.save() and game.player is None and game.actions == ()
    with pytest.raises(pc.Error, match="over"):
        game.play(1 if isinstance(game, pc.connect4.Game) else "stop")


def test_following_the_coach_scores_its_mean():
    scores = []
    for seed in range(100):
        game = pc.yams.Game(seed=seed)
        while not game.is_over:
            game.play(game.advise()[0])
        assert len(game.sheets[0]) == 13 and game.scores[0] - sum(game.sheets[0].values()) in (
            0,
            35,
        )
        scores.append(game.scores[0])
    # One game has a standard deviation of about 40.
    assert sum(scores) / 100 == pytest.approx(pc.yams.solve().mean, abs=15)


def test_a_match_of_421_ends_with_one_player_holding_every_token():
    game = pc.quatre21.Game(level="expert", seed=5)
    while not game.is_over:
        assert sum(game.tokens) + game.pot == 21 and len(game.dice) == 3
        game.play(game.advise()[0])
    assert game.tokens[1 - game.winners[0]] == 21


def test_the_perfect_computer_wins_from_the_start():
    game = pc.connect4.Game(level="perfect", computer_starts=True, seed=1)
    assert (game.moves, game.board[5][3], game.player) == ("4", 1, 2)
    while not game.is_over:
        game.play(game.actions[0])
    assert game.winner == 1


def test_an_illegal_move_changes_nothing():
    for game, actions in [
        (pc.yams.Game(seed=1), ["score nothing", "keep 777", "undo", "stop"]),
        (pc.connect4.Game("111111"), [1, 0, 8, 23]),
    ]:
        before = game.save()
        for action in actions:
            with pytest.raises(pc.Error):
                game.play(action)
        assert game.save() == before
