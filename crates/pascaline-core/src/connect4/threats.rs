//! The empty cells that would give a player four in a line.

use pascaline_connect4::{Column, Player, Position, Status};

const ROWS: usize = 6;
/// Each is a step in columns and in rows.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threat {
    pub player: Player,
    pub column: Column,
    /// Rows count from 0 at the bottom.
    pub row: usize,
}

fn completes_a_line(position: Position, threat: Threat) -> bool {
    let owner = |across: isize, up: isize| {
        let column = Column::ALL.get(threat.column.index().checked_add_signed(across)?)?;
        position.token(*column, threat.row.checked_add_signed(up)?)
    };
    let run = |across: isize, up: isize| {
        (1..4).take_while(|step| owner(step * across, step * up) == Some(threat.player)).count()
    };
    DIRECTIONS.iter().any(|&(across, up)| run(across, up) + run(-across, -up) >= 3)
}

/// Gives the threats of both players. There are none once the game is over.
pub fn threats(position: Position) -> Vec<Threat> {
    let Status::ToMove(mover) = position.status() else { return Vec::new() };
    let mut found = Vec::new();
    for column in Column::ALL {
        for row in position.height(column)..ROWS {
            let both = [mover, mover.opponent()].map(|player| Threat { player, column, row });
            found.extend(both.into_iter().filter(|&threat| completes_a_line(position, threat)));
        }
    }
    found
}

/// Gives the columns in which this player's next token would win.
pub fn winning_columns(position: Position, player: Player) -> Vec<Column> {
    let wins = |&column: &Column| {
        let threat = Threat { player, column, row: position.height(column) };
        position.play(column).is_ok() && completes_a_line(position, threat)
    };
    Column::ALL.into_iter().filter(wins).collect()
}

/// Gives the moves after which the opponent cannot win at once.
pub(super) fn safe_columns(position: Position) -> Vec<Column> {
    let is_safe = |(_, next): &(Column, Position)| winning_columns(*next, next.turn()).is_empty();
    position.moves().filter(is_safe).map(|(column, _)| column).collect()
}
