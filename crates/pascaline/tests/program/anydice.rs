use crate::{Run, User};

fn program(source: impl AsRef<[u8]>, flags: &[&str]) -> Run {
    User::new().types(&[&["run", "-"], flags].concat(), source)
}

#[test]
fn any_usual_encoding_is_read() {
    let source = "output d2 named “épée”\r\n";
    let wide = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let narrow = b"output\xa0d2 named \x93\xe9p\xe9e\x94".to_vec();
    for bytes in [format!("\u{feff}{source}").into_bytes(), wide, narrow] {
        assert_eq!(program(bytes, &[]).out, program("output d2 named \"épée\"", &[]).out);
    }
    let long = program(" ".repeat(3_000_000), &[]);
    assert!(long.status == 2 && long.errors.contains("1,000,000 bytes"), "{}", long.errors);
}

#[test]
fn rounding_is_said_beside_csv() {
    let source = "X: d3 > 1 loop I over {1..40} { X: X = X } output X output d6";

    assert!(program(source, &["--csv"]).errors.contains("no chance is off by more than"));
}

#[test]
fn names_stay_text() {
    let source = "output 1 named \"\u{1b}[2J\" output {} named \"\u{1b}c\" output 2 named \"a\nb\"";
    for flags in [&[][..], &["--transposed"], &["--csv"], &["--target", "1"]] {
        let run = program(source, flags);
        assert!(run.status == 0 && !run.out.contains('\u{1b}') && !run.out.contains("a\nb"));
    }
    assert!(!program("output 1 \u{1b}", &[]).errors.contains('\u{1b}'));
}

#[test]
fn a_long_list_of_warnings_ends_with_the_count_of_the_rest() {
    let errors = crate::User::new().types(&["run", "-"], "output d6 <= {1, 2}\n".repeat(30)).errors;
    assert!(errors.ends_with("warnings left out: 10\n"), "{errors}");
}
