//! Through a real pseudo-terminal, read as a screen.

use crate::{PROGRAM, User};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
}

impl Terminal {
    fn open(user: &User, words: &[&str]) -> Self {
        let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(words);
        user.environment()
            .into_iter()
            .chain([("TERM", "xterm-256color".as_ref()), ("NO_COLOR", "".as_ref())])
            .for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self {
            child,
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            emulator: vt100::Parser::new(24, 80, 0),
        }
    }

    #[track_caller]
    fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self.emulator.screen()) {
            let Ok(bytes) =
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            else {
                panic!("{}", self.emulator.screen().contents())
            };
            self.emulator.process(&bytes);
        }
    }

    #[track_caller]
    fn press(&mut self, keys: &str, expected: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.until(|screen| screen.contents().contains(expected));
    }

    fn resize(&mut self, rows: u16, cols: u16) {
        self.emulator.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    fn assert_restored(&mut self) {
        self.until(|screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
        });
        assert!(self.child.wait().unwrap().success());
        assert!(format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = (self.child.kill(), self.child.wait());
        }
    }
}

#[test]
fn a_whole_game_by_digits_arrows_and_mouse_ends_in_a_review() {
    let user = User::new();
    let mut terminal = Terminal::open(&user, &["connect4", "play"]);
    terminal.press("", "Player 1 ● to move");
    terminal.press("h", "Best: column 4, which wins in");
    terminal.press("o", "W21");
    terminal.press("\r\x1b[D\x1b[D\r", "Moves: 42");
    terminal.press("n", "Enter");
    terminal.press("z", "Type a column from 1 to 7");
    terminal.press("u", "Player 2 ○ to move");
    terminal.press("r\x1b[<0;25;10M", "Moves: 424");
    terminal.press("2424", "Player 1 wins");
    terminal.until(|screen| {
        screen.contents().matches('★').count() == 4 && screen.contents().contains("Better")
    });
    terminal.press("q", "Move 3 ●");
    terminal.assert_restored();
    assert!(user.saves().is_empty());
}

#[test]
fn the_perfect_computer_wins_from_the_first_move_on_any_size_of_screen() {
    let user = User::new();
    let mut terminal =
        Terminal::open(&user, &["connect4", "play", "--level", "perfect", "--first", "computer"]);
    terminal.press("", "Moves: 4");
    terminal.resize(5, 30);
    terminal.press("", "too small");
    terminal.resize(14, 70);
    for (tokens, column) in [(3, "1"), (5, "1"), (7, "1"), (9, "1"), (11, "7"), (13, "7")] {
        terminal.press(column, "Computer (perfect)");
        let played = |text: &str| {
            text.split("Moves: ")
                .nth(1)
                .map_or(0, |rest| rest.chars().take_while(char::is_ascii_digit).count())
        };
        terminal.until(|screen| {
            played(&screen.contents()) == tokens || screen.contents().contains("computer wins")
        });
    }
    terminal.press("", "The computer wins");
    terminal.press("\x03", "Moves: 4");
    terminal.assert_restored();
}

#[test]
fn a_killed_game_resumes_and_a_running_one_is_left_alone() {
    let user = User::new();
    let [mut first, mut second] = [(); 2].map(|()| Terminal::open(&user, &["connect4", "play"]));
    for (terminal, moves) in [(&mut first, "4453"), (&mut second, "111111")] {
        terminal.press("", "to move");
        terminal.press(moves, &format!("Moves: {moves}"));
    }
    second.press("1", "Column 1 is full");
    assert_eq!(user.types(&["connect4", "play", "--resume"], "").status, 2);

    second.press("l\rl", "Enter confirms");
    second.press("\r", "(careless)");

    let signal = |terminal: &Terminal, name: &str| {
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -{name} {}", terminal.child.process_id().unwrap())])
            .status()
            .unwrap()
    };
    signal(&first, "KILL");
    first.child.wait().unwrap();
    Terminal::open(&user, &["connect4", "play", "--resume"]).press("", "Moves: 4453");
    signal(&second, "TERM");
    second.assert_restored();
    assert_eq!(user.saves().len(), 2);
}

#[test]
fn the_prompt_outlives_errors_and_interruptions_and_keeps_its_history() {
    let user = User::new();
    let mut terminal = Terminal::open(&user, &[]);
    let is_waiting = |screen: &vt100::Screen| screen.contents().trim_end().ends_with("pascaline>");
    terminal.until(is_waiting);
    terminal.press("2d\r", "did you mean `2d6`?");
    terminal.until(is_waiting);
    terminal.press("matching(600d100) --max-work 9999\r", "Computing");
    terminal.press("\x03", "stopped");
    terminal.until(is_waiting);
    terminal.press("d20 + 5 >= 15\r", "55.00 %");
    terminal.until(is_waiting);
    terminal.press("quit\r", "quit");
    assert!(terminal.child.wait().unwrap().success());

    let mut terminal = Terminal::open(&user, &[]);
    terminal.until(is_waiting);
    terminal.press("\x1b[A\x1b[A\r", "55.00 %");
}

#[test]
fn the_prompt_takes_several_lines_and_keeps_functions() {
    let user = User::new();
    let mut terminal = Terminal::open(&user, &[]);
    let is_waiting = |screen: &vt100::Screen| screen.contents().trim_end().ends_with("pascaline>");
    terminal.until(is_waiting);
    terminal.press("let twice(n) =\r", "…");
    terminal.press("2 * n\r", "can use these functions");
    terminal.until(is_waiting);
    terminal.press("let r = d8 in twice(r) == 16\r", "12.50 %");
    terminal.until(is_waiting);
    terminal.press("given r > 3\r", "20.00 %");
}

#[test]
fn weapons_are_asked_for_one_by_one() {
    let user = User::new();
    let mut terminal = Terminal::open(&user, &["weapons"]);
    terminal.press("", "Weapon 1:");
    terminal.press("Sword: 2D6\r", "Weapon 2:");
    terminal.press("Axe: 1D\r", "number of sides");
    terminal.until(|screen| screen.contents().trim_end().ends_with("Weapon 2:"));
    terminal.press("Axe: 1D12+1\r", "Weapon 3:");
    terminal.press("\r", "Axe for 8 to 13");
}

impl Terminal {
    /// Follows the coach, and hurries the computer, until the game is over.
    fn play_to_the_end(&mut self) {
        let is_over = |screen: &vt100::Screen| screen.contents().contains("The game is over");
        while !is_over(self.emulator.screen()) {
            self.press("best\r~", "> ~");
            self.keyboard.write_all(b"\x7f").unwrap();
            self.until(|screen| !screen.contents().contains("> ~"));
        }
    }
}

#[test]
fn a_whole_match_of_421_is_played_to_its_review() {
    let user = User::new();
    let mut terminal =
        Terminal::open(&user, &["421", "play", "--seed", "4", "--charge-throws", "3"]);
    terminal.press("", "The pot holds 21 tokens");
    terminal.play_to_the_end();
    terminal.press("", "wins the match");
    terminal.press("\x1b", "Player 1 made no choice that cost anything");
    terminal.assert_restored();
    assert!(user.saves().is_empty());
}

#[test]
fn a_whole_game_of_yams_survives_being_killed() {
    let user = User::new();
    let mut terminal = Terminal::open(&user, &["yams", "play", "--seed", "1"]);
    terminal.press("", "press Enter to throw");
    terminal.press("\r", "2 throws left");
    terminal.press("7\r", "`7` is not a face");
    // The first die by the arrows, the second by the mouse.
    terminal.press("\x1b[C \x1b[<0;48;3M", "┏━━━━━┓ ┏━━━━━┓");
    terminal.press("\r", "Enter keeps");
    terminal.press("", "┏━━━━━┓ ┏━━━━━┓ ╭─────╮");
    terminal.press("\t", "Best, with the mean");
    terminal.press("\x1b[A", "> Chance");
    terminal.press("\r", "in Chance");
    terminal.resize(10, 40);
    terminal.press("", "too small");
    drop(terminal);

    let mut terminal = Terminal::open(&user, &["yams", "play", "--resume"]);
    terminal.press("", "in Chance");
    terminal.play_to_the_end();
    terminal.press("\x03", "“score Chance” gave up");
    terminal.assert_restored();
}
