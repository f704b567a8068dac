//! Lays out the screen: the board; beside it the dice, buttons and news; under them the input.

use super::faces;
use super::state::App;
use crate::terminal::screen::{key_lines, wrapped};
use pascaline_core::tabletop::Move;
use pascaline_report::say;
use pascaline_report::tabletop::play::Line as BoardLine;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

const NARROWEST_PANEL: u16 = 5 * faces::WIDTH;
const WIDEST: u16 = 120;
const LOWEST: u16 = 16;
const LAST_LINE: u16 = 26;
const GAP: u16 = 2;

/// What a click can mean.
pub enum Target {
    Die(usize),
    Offer(Move),
    Throw,
    Stop,
    Hint,
}

type Targets = Vec<(Rect, Target)>;

pub fn draw(frame: &mut Frame<'_>, app: &mut App<'_>) -> Targets {
    let whole = frame.area();
    let locale = app.game.console.locale;
    let screen =
        Rect { x: whole.width.saturating_sub(WIDEST) / 2, width: whole.width.min(WIDEST), ..whole };
    let mut rows =
        app.game.narrator().lines(screen.width.saturating_sub(NARROWEST_PANEL + GAP).into(), false);
    let board_width = rows.iter().map(|row| row.text.width()).max().unwrap_or(0) as u16;
    let least_width = board_width + GAP + NARROWEST_PANEL;
    let least_height = LOWEST.max(rows.len() as u16 + 1);
    if screen.width < least_width || screen.height < least_height {
        let text = say!(locale, "tabletop-too-small", width = least_width, height = least_height);
        frame.render_widget(Paragraph::new(wrapped(&text, screen.width, Style::new())), screen);
        return Vec::new();
    }
    let mut footer = footer(app, screen.width);
    let ranking = app.game.narrator().ranking();
    if rows.len() + ranking.len() < usize::from(screen.height.min(LAST_LINE)) - 1 {
        rows.extend(ranking);
    }
    let input_line = footer.iter().position(|line| line.to_string().starts_with('>')).unwrap_or(0);
    // On a low screen the keys go first, then the question.
    let room = usize::from(screen.height) - rows.len();
    footer.truncate(room.max(input_line + 1));
    let skipped = footer.drain(..footer.len().saturating_sub(room)).len();
    let top = (screen.height - footer.len() as u16).min(LAST_LINE);
    frame.set_cursor_position((
        screen.x + 2 + app.typed.width() as u16,
        top + (input_line - skipped) as u16,
    ));
    frame.render_widget(
        Paragraph::new(footer),
        Rect { y: top, height: screen.height - top, ..screen },
    );

    let mut targets = draw_board(frame, Rect { width: board_width, ..screen }, rows, app);
    let panel = Rect::new(screen.x + board_width + GAP, 0, screen.width - board_width - GAP, top);
    let used = if app.game.view().board.turn().is_some() && !app.game.view().has_no_dice {
        draw_dice(frame, panel, app, &mut targets)
    } else {
        0
    };
    draw_news(frame, Rect { y: used, height: top.saturating_sub(used + 1), ..panel }, app);
    targets
}

fn footer(app: &App<'_>, width: u16) -> Vec<Line<'static>> {
    let game = &app.game;
    let locale = app.game.console.locale;
    let question = match game.view().board.turn() {
        None => say!(locale, "tabletop-ask-another"),
        Some(turn) if game.view().is_computers_turn() => {
            say!(
                locale,
                "tabletop-computer-plays",
                name = game.narrator().names[turn.player].clone()
            )
        }
        Some(_) => game.narrator().question(),
    };
    let question =
        game.slot.error.iter().fold(question, |question, error| format!("{question} ({error})"));
    let keys = match game.view().board.dice_count() {
        _ if game.view().board.turn().is_none() => "tabletop-keys-over",
        _ if game.view().has_no_dice => "yams-keys-no-dice",
        3 if game.view().has_real_dice => "tabletop-keys-real-421",
        _ if game.view().has_real_dice => "tabletop-keys-real",
        _ if game.view().board.turn().is_some_and(|turn| turn.dice.is_empty()) => {
            "tabletop-keys-throw"
        }
        3 => "tabletop-keys-421",
        _ => "tabletop-keys",
    };
    let mut lines = wrapped(&question, width, Style::new().bold());
    lines.push(format!("> {}", app.typed).into());
    lines.extend(key_lines(&say!(locale, keys), width));
    lines
}

fn draw_board(frame: &mut Frame<'_>, area: Rect, rows: Vec<BoardLine>, app: &App<'_>) -> Targets {
    let view = app.game.view();
    let narrator = app.game.narrator();
    let meant = view.board.read_ending(&app.typed, app.game.console.locale.language);
    let mut targets = Vec::new();
    for (y, row) in (0..).zip(rows) {
        let style = if row.is_strong { Style::new().bold() } else { Style::new() };
        frame.render_widget(Line::styled(row.text, style), Rect { y, height: 1, ..area });
        for (place, offer) in row.offers.into_iter().filter(|_| !view.is_computers_turn()) {
            let place = Rect::new(area.x + place.start as u16, y, place.len() as u16, 1);
            let awaits_points = app.typed.starts_with(&format!("{} ", narrator.spelling(&offer)));
            if meant.as_ref() == Ok(&offer) || (view.has_no_dice && awaits_points) {
                frame.buffer_mut().set_style(place, Style::new().reversed());
            }
            targets.push((place, Target::Offer(offer)));
        }
    }
    targets
}

/// Gives the lines that it took.
fn draw_dice(frame: &mut Frame<'_>, panel: Rect, app: &App<'_>, targets: &mut Targets) -> u16 {
    let view = app.game.view();
    let board = view.board;
    let console = app.game.console;
    let Some(turn) = board.turn() else { return 0 };
    let left = say!(console.locale, "tabletop-throws-left", throws = turn.throws_left);
    frame.render_widget(
        Line::from(vec![
            app.game.narrator().names[turn.player].clone().bold(),
            format!("  {left}").into(),
        ]),
        panel,
    );
    let shown = view.tray.dice().iter().map(|die| die.face);
    let step = (panel.width / board.dice_count() as u16).min(faces::WIDTH + 1);
    for (die, face) in shown.chain(std::iter::repeat(0)).take(board.dice_count()).enumerate() {
        let area = Rect::new(panel.x + step * die as u16, 1, faces::WIDTH, faces::HEIGHT);
        let is_picked = app.picked.contains(&die);
        let style = if is_picked && console.colour {
            Style::new().bold().cyan()
        } else if turn.dice.is_empty() {
            Style::new().dim()
        } else {
            Style::new()
        };
        frame.render_widget(
            Paragraph::new(faces::drawn(face, is_picked).join("\n")).style(style),
            area,
        );
        if app.cursor == Some(die) {
            frame.render_widget(
                Line::from("▲").centered(),
                Rect { y: area.bottom(), height: 1, ..area },
            );
        }
        targets.push((area, if turn.dice.is_empty() { Target::Throw } else { Target::Die(die) }));
    }
    if turn.dice.is_empty() && !view.tray.dice().is_empty() {
        let caption = Line::from(say!(console.locale, "tabletop-last-throw").dim());
        frame.render_widget(caption, Rect { y: faces::HEIGHT + 1, height: 1, ..panel });
    }
    let is_person = !app.game.view().is_computers_turn();
    let has_dice = !turn.dice.is_empty();
    let buttons = [
        ("tabletop-button-throw", Target::Throw, turn.throws_left > 0 && !view.has_real_dice),
        ("tabletop-button-stop", Target::Stop, has_dice && board.can_stop()),
        ("tabletop-button-hint", Target::Hint, has_dice && !view.is_fair),
    ];
    let mut x = panel.x;
    let y = faces::HEIGHT + 2;
    for (key, target, _) in buttons.into_iter().filter(|button| button.2 && is_person) {
        let label = format!(" {} ", say!(console.locale, key));
        let area = Rect::new(x, y, label.width() as u16, 1).intersection(panel);
        frame.render_widget(label.reversed(), area);
        targets.push((area, target));
        x = area.right() + GAP;
    }
    y + 2
}

/// Draws a reply or the review from its start, or else the latest events.
fn draw_news(frame: &mut Frame<'_>, area: Rect, app: &mut App<'_>) {
    let height = usize::from(area.height);
    let journal = &app.game.journal;
    let lines_of = |paragraphs: &[String], style| -> Vec<_> {
        paragraphs.iter().flat_map(|text| wrapped(text, area.width, style)).collect()
    };
    let latest = |count: usize| &journal[journal.len().saturating_sub(count)..];
    let ending = app.game.narrator().ending();
    let is_waited_on =
        journal.is_empty() || app.game.view().persons_turn().is_some() || !ending.is_empty();
    let mut lines = if !app.message.is_empty() && is_waited_on {
        lines_of(&app.message, Style::new())
    } else if !ending.is_empty() {
        [
            lines_of(latest(3), Style::new().dim()),
            lines_of(&ending[..1], Style::new().bold()),
            lines_of(&ending[1..], Style::new()),
        ]
        .concat()
    } else {
        let lines = lines_of(latest(height), Style::new());
        lines[lines.len().saturating_sub(height)..].to_vec()
    };
    app.scroll = app.scroll.min(lines.len().saturating_sub(height));
    lines.drain(..app.scroll);
    if height > 0 && lines.len() > height {
        lines[height - 1] = say!(app.game.console.locale, "tabletop-more").dim().into();
    }
    frame.render_widget(Paragraph::new(lines), area);
}
