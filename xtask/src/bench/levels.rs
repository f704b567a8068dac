//! Each level of the computer against the one below it, and the weakest against a simple player.

use pascaline_connect4::{Column, Player, Position, Status};
use pascaline_core::connect4::{Answer, Question, Strength};
use pascaline_core::input::Choice;
use pascaline_core::tabletop::play::{
    Action, Board, Record, RulesRequest, Seating, Session, Skill,
};
use pascaline_core::tabletop::{Move, boxes};
use pascaline_core::{Engine, Limits};
use pascaline_tabletop::Dice;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::cmp::Ordering;

const CONNECT4_GAMES: usize = 200;
const YAMS_GAMES: usize = 1000;
const MATCHES_OF_421: usize = 4000;

/// `None` stands for the simple player.
fn print_rows<Level: Choice>(
    game: &str,
    games: usize,
    top: Level,
    mut play: impl FnMut([Option<Level>; 2]) -> anyhow::Result<Ordering>,
) -> anyhow::Result<()> {
    let lower = Level::all().take_while(|level| level.name() != top.name());
    let levels: Vec<_> = [None].into_iter().chain(lower.chain([top]).map(Some)).collect();
    for &[weaker, stronger] in levels.array_windows() {
        let mut ends = Vec::new();
        for _ in 0..games / 2 {
            ends.extend([play([stronger, weaker])?, play([weaker, stronger])?.reverse()]);
        }
        let [wins, draws, losses] = [Ordering::Greater, Ordering::Equal, Ordering::Less]
            .map(|wanted| ends.iter().filter(|&&end| end == wanted).count());
        let [stronger, weaker] = [stronger, weaker].map(|it| it.map_or("simple play", Level::name));
        println!("| {game} | {stronger} | {weaker} | {wins} | {draws} | {losses} |");
    }
    Ok(())
}

/// The simple player drops its tokens at random.
fn connect4(
    levels: [Option<Strength>; 2],
    engine: &mut Engine,
    random: &mut impl Rng,
) -> anyhow::Result<Ordering> {
    let mut position = Position::EMPTY;
    loop {
        let column: Option<Column> = match (position.status(), levels[position.tokens() % 2]) {
            (Status::Won(Player::First), _) => return Ok(Ordering::Greater),
            (Status::Won(Player::Second), _) => return Ok(Ordering::Less),
            (Status::Drawn, _) => return Ok(Ordering::Equal),
            (_, None) => position.moves().choose(random).map(|(column, _)| column),
            (_, Some(level)) => {
                let question = Question::Move { position, level, random: random.random() };
                match engine.think(&question, &Limits::HIGHEST.budget()) {
                    Ok(Answer::Move(column)) => column,
                    _ => None,
                }
            }
        };
        position = position.play(column.ok_or(anyhow::anyhow!("no move was found"))?)?;
    }
}

/// At Yams it keeps its most common face, then takes the box that pays most. At 421 it keeps
/// whichever of 4, 2 and 1 it has.
fn simple_move(board: &Board) -> anyhow::Result<Move> {
    let turn = board.turn().ok_or(anyhow::anyhow!("the game is over"))?;
    let faces = turn.dice.to_string();
    let kept: String = match board {
        Board::Yams(_) => {
            let alike = |face| faces.matches(face).collect::<String>();
            ('1'..='6').map(alike).max_by_key(String::len).unwrap_or_default()
        }
        _ => "421".chars().filter(|&face| faces.contains(face)).collect(),
    };
    let kept: Dice = kept.parse()?;
    Ok(match board {
        _ if turn.throws_left > 0 && kept.len() < board.dice_count() => Move::Keep(kept),
        Board::Yams(game) => {
            let richest = game.offers().max_by_key(|offer| offer.placement.gain());
            let slot = richest.ok_or(anyhow::anyhow!("no box is open"))?.slot();
            Move::Score(boxes::name_of(slot, game.pad()))
        }
        _ => Move::Stop,
    })
}

fn dice_game(
    rules: &RulesRequest,
    levels: [Option<Skill>; 2],
    engine: &Engine,
    random: &mut impl Rng,
) -> anyhow::Result<Ordering> {
    let seating = Seating { players: Some("2".to_owned()), ..Seating::default() };
    let mut session = Record::new(rules, &seating, random.random())
        .and_then(|record| Session::begin(record, engine, &Limits::USUAL.budget()))
        .map_err(|refusal| anyhow::anyhow!("{refusal:?}"))?;
    while let Some(turn) = session.view().board.turn() {
        let chosen = match levels[turn.player] {
            Some(level) => level.choose(session.advice(), random.random()),
            None => simple_move(session.view().board)?,
        };
        session.play(Action::Play(chosen)).map_err(|illegal| anyhow::anyhow!("{illegal:?}"))?;
    }
    let series = session.series();
    Ok(series.wins_of(0).cmp(&series.wins_of(1)))
}

pub fn run() -> anyhow::Result<()> {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut engine = Engine::default();
    println!("| Game | Level | Against | Wins | Draws | Losses |\n|---|---|---|--:|--:|--:|");
    print_rows("Connect Four", CONNECT4_GAMES, Strength::Perfect, |levels| {
        connect4(levels, &mut engine, &mut random)
    })?;
    let yams = RulesRequest::Yams {
        sheet: Default::default(),
        joker: None,
        real_dice: false,
        no_dice: false,
    };
    print_rows("Yams", YAMS_GAMES, Skill::Expert, |levels| {
        dice_game(&yams, levels, &engine, &mut random)
    })?;
    let cafe = RulesRequest::Quatre21 { throws: None, cafe: Default::default(), real_dice: false };
    print_rows("421", MATCHES_OF_421, Skill::Expert, |levels| {
        dice_game(&cafe, levels, &engine, &mut random)
    })
}
