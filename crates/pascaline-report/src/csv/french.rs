//! The French for the titles of columns.

/// A title that ends in `_` is the start of others, such as `for_n`.
const TITLES: [(&str, &str); 46] = [
    ("at_least", "Au moins"),
    ("at_most", "Au plus"),
    ("best", "Meilleur choix"),
    ("bet", "Pari"),
    ("by_throw", "Probabilité cumulée"),
    ("choice", "Choix"),
    ("count", "Effectif"),
    ("damage", "Dégâts"),
    ("double_six", "Au moins un double six"),
    ("equal", "Exactement"),
    ("error_bound", "Erreur maximale"),
    ("for_", "Valeur de"),
    ("frequency", "Fréquence"),
    ("function", "Fonction"),
    ("games", "Parties"),
    ("gives_up", "Perte"),
    ("kill_by_round_", "Tué au plus tard au tour"),
    ("kill_chance", "Tue en un tour"),
    ("max", "Maximum"),
    ("mean", "Espérance"),
    ("median", "Médiane"),
    ("min", "Minimum"),
    ("models_slain_ac_", "Figurines éliminées, CA"),
    ("models_slain", "Figurines éliminées"),
    ("name", "Nom"),
    ("needs", "Manches manquantes"),
    ("next_best", "Second choix"),
    ("on_throw", "Probabilité à ce lancer"),
    ("one_six", "Au moins un six"),
    ("out_of", "Sur"),
    ("part_", "Élément"),
    ("per_round_ac_", "Par tour, CA"),
    ("per_round", "Par tour"),
    ("player", "Joueur"),
    ("probability", "Probabilité"),
    ("rounds_to_kill", "Tours pour tuer"),
    ("share", "Proportion"),
    ("std_dev", "Écart type"),
    ("target", "Cible"),
    ("throws", "Lancers"),
    ("times", "Fois par partie"),
    ("total", "Total"),
    ("value", "Résultat"),
    ("variance", "Variance"),
    ("ways", "Façons"),
    ("when_", "Quand"),
];

pub fn word(english: &str) -> Option<&'static str> {
    TITLES.iter().find(|title| title.0 == english).map(|title| title.1)
}

pub fn title(english: &str) -> String {
    let with_ending = |(start, french): &(&str, &str)| {
        let ending = english.strip_prefix(start).filter(|_| start.ends_with('_'))?;
        Some(format!("{french} {ending}"))
    };
    let title = word(english).map(str::to_owned).or_else(|| TITLES.iter().find_map(with_ending));
    debug_assert!(title.is_some(), "{english} has no French title");
    title.unwrap_or_else(|| english.to_owned())
}
