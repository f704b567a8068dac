//! Lays out the screen: the board, a panel beside it, and lines of status and keys under them.

use super::App;
use super::board::{self, Geometry, token_style};
use crate::terminal::screen::{key_lines, wrapped};
use pascaline_connect4::Player;
use pascaline_report::connect4::{review, words};
use pascaline_report::players::running_score;
use pascaline_report::say;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

const NARROWEST_PANEL: u16 = 24;
const WIDEST_PANEL: u16 = 44;
const SPINNER: [&str; 4] = ["◐", "◓", "◑", "◒"];

/// `None` if the screen is too small for any board.
pub fn draw(frame: &mut Frame<'_>, app: &mut App<'_>) -> Option<Geometry> {
    let screen = frame.area();
    let locale = app.game.console.locale;
    let room = Rect { height: screen.height.saturating_sub(3), ..screen };
    let Some(geometry) = Geometry::within(room) else {
        frame.render_widget(
            Paragraph::new(say!(locale, "connect4-too-small")).wrap(Wrap { trim: true }),
            screen,
        );
        return None;
    };
    let spare = screen.width - geometry.area().width;
    let panel_width = if spare >= NARROWEST_PANEL + 2 { (spare - 2).min(WIDEST_PANEL) } else { 0 };
    let footer = footer(app, screen.width, panel_width > 0);
    let used = if panel_width > 0 { panel_width + 2 } else { 0 };
    let geometry = geometry.moved(
        (spare - used) / 2,
        (room.height - geometry.area().height) / 2 * u16::from(footer.len() <= 3),
    );
    let board = geometry.area();
    board::draw(frame.buffer_mut(), geometry, app);
    if panel_width > 0 {
        let area = Rect::new(board.right() + 2, board.y + 1, panel_width, board.height - 1);
        let mut lines = panel(app, panel_width);
        app.scroll = app.scroll.min(lines.len().saturating_sub(area.height.into()));
        lines.drain(..app.scroll);
        if lines.len() > area.height.into() {
            lines[usize::from(area.height) - 1] = say!(locale, "connect4-more").dim().into();
        }
        frame.render_widget(Paragraph::new(lines), area);
    }
    frame.render_widget(
        Paragraph::new(footer).centered(),
        Rect::new(0, board.bottom(), screen.width, screen.height - board.bottom()),
    );
    Some(geometry)
}

fn footer(app: &App<'_>, width: u16, has_panel: bool) -> Vec<Line<'static>> {
    let keys = |key| key_lines(&say!(app.game.console.locale, key), width);
    let all = if app.game.view().is_fair { "connect4-keys-fair" } else { "connect4-keys" };
    let fewer = if app.mistakes.is_some() { "connect4-keys-review" } else { "connect4-keys-few" };
    let mut lines = wrapped(&status(app, has_panel), width, Style::new().bold());
    lines.extend(Some(keys(all)).filter(|lines| lines.len() <= 2).unwrap_or_else(|| keys(fewer)));
    lines
}

/// Where there is no panel, what the coach says takes the place of whose turn it is.
fn status(app: &App<'_>, has_panel: bool) -> String {
    let locale = app.game.console.locale;
    let view = app.game.view();
    let coaching = app.coaching.clone().or_else(|| words::task_of(view, locale));
    let coaching = coaching.filter(|_| !has_panel && !view.is_over());
    let state = app.message.clone().or(coaching).unwrap_or_else(|| words::status_of(view, locale));
    match (
        app.thinking_since.map(|since| since.elapsed().as_millis() as usize),
        &app.game.slot.error,
    ) {
        (Some(waited @ 150..), _) => {
            format!("{state}  {} {}", SPINNER[waited / 120 % 4], say!(locale, "connect4-thinking"))
        }
        (_, Some(error)) if app.message.is_none() => format!("{state} ({error})"),
        _ => state,
    }
}

fn panel(app: &App<'_>, width: u16) -> Vec<Line<'static>> {
    let locale = app.game.console.locale;
    let game = &app.game;
    let mut lines = vec![say!(locale, "connect4-title").bold().into(), Line::default()];
    for player in [Player::First, Player::Second] {
        let name = words::name(game.view(), player, locale);
        let style = if game.view().position.turn() == player && !game.view().is_over() {
            Style::new().bold()
        } else {
            Style::new()
        };
        lines.push(
            vec![
                Span::styled(words::symbol(player), token_style(player, app.game.console.colour)),
                " ".into(),
                Span::styled(name, style),
            ]
            .into(),
        );
    }
    let mut add = |text: &str, style| {
        lines.push(Line::default());
        lines.extend(wrapped(text, width, style));
    };
    let series = running_score(&game.session.series(), &words::names(game.view(), locale), locale);
    let task = words::task_of(game.view(), locale);
    for text in [series, words::moves(game.view(), locale), task].into_iter().flatten() {
        add(&text, Style::new());
    }
    if let Some(coaching) = app.coaching.as_ref().filter(|_| app.mistakes.is_none()) {
        add(coaching, Style::new().bold());
    }
    if let Some(mistakes) = &app.mistakes {
        add(&say!(locale, "game-review"), Style::new().bold());
        review::sentences(mistakes, locale).iter().for_each(|sentence| add(sentence, Style::new()));
    } else if app.shows_outcomes {
        add(&say!(locale, "connect4-short-legend"), Style::new().dim());
    }
    lines
}
