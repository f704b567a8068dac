//! The agreements that the catalogues ask for, with `COUNT` and `NAMED`.

use pascaline_core::input::Language;

/// Writes an amount with its noun. The amount is as it is shown, such as `7/2 = 3,5`, and agrees by
/// its last number. French keeps the singular under 2.
pub(super) fn counted(amount: &str, [one, several]: [&str; 2], language: Language) -> String {
    let number = amount.rsplit(' ').next().unwrap_or(amount).trim_start_matches('-');
    let is_one = match language {
        Language::English => number == "1",
        Language::French if number.contains('e') => number.contains("e-"),
        Language::French => matches!(number.split(',').next(), Some("0" | "1")),
    };
    format!("{amount} {}", if is_one { one } else { several })
}

/// Puts a player in a French sentence, after `Le`, `le` or `au`. A person's own name takes no
/// article, but "Ordinateur" and "Joueur 2" do.
pub(super) fn named(name: &str, article: &str) -> String {
    let is_a_seat = name.strip_prefix("Joueur ").is_some_and(|seat| seat.parse::<u8>().is_ok());
    let is_the_computer = name.split(' ').next() == Some("Ordinateur");
    match article {
        _ if is_a_seat => format!("{article} {}", name.to_lowercase()),
        "Le" if is_the_computer => format!("L’{}", name.to_lowercase()),
        "le" if is_the_computer => format!("l’{}", name.to_lowercase()),
        "au" if is_the_computer => format!("à l’{}", name.to_lowercase()),
        "au" => format!("à {name}"),
        _ => name.to_owned(),
    }
}
