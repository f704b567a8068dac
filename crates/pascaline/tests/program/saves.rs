//! Listing, resuming, moving and deleting saved games.

use crate::User;
use std::fs;

fn files(user: &User) -> Vec<String> {
    let entries = user.0.path().join("pascaline/games").read_dir().unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn every_saved_game_can_be_listed_resumed_copied_and_deleted() {
    let user = User::new();
    assert_eq!(user.types(&["games"], "").out, "No game is saved.\n");
    let first = user.types(&["connect4", "play", "--players", "Anne,Louis"], "4\n5\n").out;
    assert!(first.contains("--resume 1`"), "{first}");
    user.types(&["connect4", "play"], "1\n");
    user.types(&["yams", "play", "--players", "Zoé"], "\n");
    let list = user.types(&["parties", "--lang", "fr"], "").out;
    for line in ["connect4-1  Anne et Louis, 2 coups (à l’instant)", "yams-1      Zoé, 1 coup"]
    {
        assert!(list.contains(line), "{list}");
    }
    for name in ["1", "connect4-1"] {
        assert!(
            user.types(&["connect4", "play", "--resume", name], "").out.contains("Moves: 45\n")
        );
    }
    assert!(
        user.types(&["yams", "play", "--resume", "connect4-1"], "").errors.contains("another game")
    );
    assert!(
        user.types(&["yams", "play", "--resume", "7"], "").errors.contains("`pascaline games`")
    );

    user.types(&["games", "export", "connect4-1", "ours.json"], "");
    assert_eq!(user.types(&["games", "delete", "connect4-1", "connect4-9"], "").status, 2);
    assert_eq!(files(&user).len(), 3);
    user.types(&["games", "delete", "connect4-1", "yams-1"], "");
    assert_eq!(files(&user), ["connect4-2.json"]);

    // A file is played from a copy, even after an editor has saved it in UTF-16.
    let path = user.0.path().join("ours.json");
    let text = format!("\u{feff}{}", fs::read_to_string(&path).unwrap().replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(&path, &utf16).unwrap();
    let out = user.types(&["connect4", "play", "--resume", "ours.json"], "3\n").out;
    assert!(out.contains("Moves: 453") && out.contains("--resume 3`"), "{out}");
    assert_eq!(fs::read(&path).unwrap(), utf16);
}

#[test]
fn a_killed_game_leaves_only_its_save_and_older_leftovers_are_removed() {
    use std::io::{BufRead, BufReader, Write};
    let user = User::new();
    let folder = user.0.path().join("pascaline/games");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("yams-1766000000000000-42.lock"), "").unwrap();
    fs::write(folder.join(".tmpAb12Cd"), "{\"version\"").unwrap();
    let mut child = user.command(&["connect4", "play"]).spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(b"4\n4\nhint\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("Best")));
    assert!(user.types(&["games"], "").out.contains("being played"));
    assert!(user.types(&["games", "delete", "connect4-1"], "").errors.contains("elsewhere"));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(files(&user), ["connect4-1.json"]);
}

#[cfg(unix)]
#[test]
fn a_game_whose_last_save_failed_is_not_said_to_be_saved() {
    let user = User::new();
    user.types(&["connect4", "play"], "4\n");
    // The limit on a file's size makes every write fail, as on a full disk.
    let script =
        format!("trap '' XFSZ; ulimit -f 0; echo 5 | '{}' connect4 play --resume", crate::PROGRAM);
    let done =
        std::process::Command::new("sh").args(["-c", &script]).envs(user.environment()).output();
    let out = String::from_utf8(done.unwrap().stdout).unwrap();
    assert!(
        out.contains("The last moves could not be saved") && !out.contains("is saved"),
        "{out}"
    );
    assert!(user.types(&["connect4", "play", "--resume"], "").out.contains("Moves: 4\n"));
    assert_eq!(files(&user), ["connect4-1.json"]);
}
