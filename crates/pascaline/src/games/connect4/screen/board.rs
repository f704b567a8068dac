//! Draws the board, large or small.

use super::App;
use pascaline_connect4::{Column, Outcome, Player, Status};
use pascaline_report::connect4::words;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

const BOARD: Color = Color::Indexed(19);
const HOLE: Color = Color::Indexed(17);
const DISC: [&str; 3] = [" ▄▄▄ ", "█████", " ▀▀▀ "];
const RING: [&str; 3] = [" ▄▄▄ ", "█   █", " ▀▀▀ "];

/// Where the cells are. A line above them holds the cursor; two below, numbers and outcomes.
#[derive(Clone, Copy)]
pub struct Geometry {
    left: u16,
    top: u16,
    cell_width: u16,
    cell_height: u16,
}

impl Geometry {
    /// The largest board that fits, at the top left of `room`.
    pub fn within(room: Rect) -> Option<Self> {
        let sizes = [(7, 3), (5, 2), (4, 1)].map(|(cell_width, cell_height)| Self {
            left: room.x,
            top: room.y + 1,
            cell_width,
            cell_height,
        });
        sizes
            .into_iter()
            .find(|size| size.area().width <= room.width && size.area().height <= room.height)
    }

    pub fn area(self) -> Rect {
        Rect::new(self.left, self.top - 1, 7 * self.cell_width, 6 * self.cell_height + 3)
    }

    pub fn moved(self, right: u16, down: u16) -> Self {
        Self { left: self.left + right, top: self.top + down, ..self }
    }

    pub fn column_at(self, x: u16) -> Option<Column> {
        Column::ALL.get(usize::from(x.checked_sub(self.left)? / self.cell_width)).copied()
    }

    /// The top line of a row, which counts from 0 at the bottom.
    fn line_of(self, row: usize) -> u16 {
        self.top + (5 - row as u16) * self.cell_height
    }

    fn put(self, buffer: &mut Buffer, column: Column, line: u16, text: &str, style: Style) {
        let indent = self.cell_width.saturating_sub(text.chars().count() as u16) / 2;
        buffer.set_string(
            self.left + column.index() as u16 * self.cell_width + indent,
            line,
            text,
            style,
        );
    }
}

pub fn token_style(player: Player, colour: bool) -> Style {
    if colour {
        Style::new().fg(Color::Indexed(if player == Player::First { 196 } else { 226 }))
    } else {
        Style::new()
    }
}

struct Painter<'a> {
    buffer: &'a mut Buffer,
    geometry: Geometry,
    colour: bool,
}

impl Painter<'_> {
    fn shape(&mut self, column: Column, line: u16, large: [&str; 3], small: &str, style: Style) {
        let lines = if self.geometry.cell_height == 3 { &large[..] } else { &[small] };
        (line..)
            .zip(lines)
            .for_each(|(line, text)| self.geometry.put(self.buffer, column, line, text, style));
    }

    fn hole(&mut self, column: Column, line: u16) {
        let large = if self.colour { DISC } else { ["", "·", ""] };
        let shade = if self.geometry.cell_height == 3 { HOLE } else { Color::Indexed(33) };
        self.shape(
            column,
            line,
            large,
            "·",
            if self.colour { Style::new().fg(shade) } else { Style::new() },
        );
    }

    /// A mark is a sign inside a large token, or the brackets around a small one.
    fn token(&mut self, column: Column, line: u16, player: Player, mark: Option<[&str; 3]>) {
        let style = token_style(player, self.colour);
        let [inside, open, close] = mark.unwrap_or(["", " ", " "]);
        self.shape(
            column,
            line,
            if player == Player::First { DISC } else { RING },
            &format!("{open}{}{close}", words::symbol(player)),
            style.bold(),
        );
        if self.geometry.cell_height == 3 && mark.is_some() {
            let sign = match (player, self.colour) {
                (Player::First, true) => {
                    Style::new().fg(Color::Indexed(231)).bg(style.fg.unwrap_or_default())
                }
                (Player::First, false) => Style::new().reversed(),
                (Player::Second, true) => Style::new().fg(Color::Indexed(231)),
                (Player::Second, false) => Style::new(),
            };
            self.geometry.put(self.buffer, column, line + 1, inside, sign.bold());
        }
    }
}

pub fn draw(buffer: &mut Buffer, geometry: Geometry, app: &App<'_>) {
    let position = app.game.view().position;
    let colour = app.game.console.colour;
    let fallen = app.fallen();
    let under = geometry.line_of(0) + geometry.cell_height;
    if colour {
        buffer.set_style(
            Rect::new(geometry.left, geometry.top, geometry.area().width, under - geometry.top),
            Style::new().bg(BOARD),
        );
    }
    let last = app.game.view().moves.last().map(|&column| (column, position.height(column) - 1));
    let mut painter = Painter { buffer, geometry, colour };
    for (column, row) in
        Column::ALL.into_iter().flat_map(|column| (0..6).map(move |row| (column, row)))
    {
        let is_last = last == Some((column, row));
        let wins = fallen.is_none() && position.is_in_winning_line(column, row);
        let mark =
            if wins { Some(["★", "★", "★"]) } else { is_last.then_some(["◆", "[", "]"]) };
        match position.token(column, row).filter(|_| !is_last || fallen.is_none()) {
            Some(player) => painter.token(column, geometry.line_of(row), player, mark),
            None => painter.hole(column, geometry.line_of(row)),
        }
    }
    if let Some(((column, row), fallen)) = last.zip(fallen) {
        let passed = (fallen * (6 - row) as f64) as usize;
        painter.token(column, geometry.line_of(5 - passed), position.turn().opponent(), None);
    }
    if let Status::ToMove(player) = position.status()
        && !app.game.view().is_computers_turn()
    {
        geometry.put(
            buffer,
            app.cursor,
            geometry.top - 1,
            &format!("▼{}▼", words::symbol(player)),
            token_style(player, colour).bold(),
        );
    }
    for column in Column::ALL {
        let number = if column == app.cursor { Style::new().bold() } else { Style::new().dim() };
        geometry.put(buffer, column, under, &column.to_string(), number);
        let Some(score) =
            app.scores.filter(|_| app.shows_outcomes).and_then(|scores| scores.0[column.index()])
        else {
            continue;
        };
        let shade = match score.outcome() {
            Outcome::Win => Color::Green,
            Outcome::Draw => Color::Reset,
            Outcome::Loss => Color::Red,
        };
        let label = words::short_verdict(score, position, app.game.console.locale);
        geometry.put(
            buffer,
            column,
            under + 1,
            &label,
            if colour { Style::new().fg(shade).bold() } else { Style::new() },
        );
    }
}
