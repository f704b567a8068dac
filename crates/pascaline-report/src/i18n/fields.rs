//! The names of fields. A flag works by either name in either language, with or without accents.

use super::{Locale, Naming};
use crate::say;
use pascaline_core::input::{Language, plain_words};

pub(super) const NAMES: &[(&str, &str)] = &[
    ("ac", "ca"),
    ("advantage", "avantage"),
    ("advice", "conseils"),
    ("aim", "viser"),
    ("all", "tout"),
    ("armor", "armure"),
    ("attacks", "attaques"),
    ("beat", "battre"),
    ("charge-throws", "lancers-charge"),
    ("column", "colonne"),
    ("computers", "ordinateurs"),
    ("costs", "coûts"),
    ("counts", "dénombrer"),
    ("crit", "critique"),
    ("crit-margin", "marge-critique"),
    ("crit-range", "seuil-critique"),
    ("damage-column", "colonne-dégâts"),
    ("decimal-comma", "virgule"),
    ("dialect", "dialecte"),
    ("dice", "dés"),
    ("digits", "chiffres"),
    ("disadvantage", "désavantage"),
    ("distribution", "répartition"),
    ("dry", "sec"),
    ("explode-depth", "explosions-max"),
    ("fair", "sans-aide"),
    ("file", "fichier"),
    ("file-format", "format-fichier"),
    ("filled", "remplies"),
    ("first", "premier"),
    ("five-box", "case-yams"),
    ("for", "pour"),
    ("french-titles", "titres-français"),
    ("from", "depuis"),
    ("games", "parties"),
    ("header-line", "ligne-titres"),
    ("help", "aide"),
    ("hit-chance", "chance-de-toucher"),
    ("host", "hôte"),
    ("hp", "pv"),
    ("ignore", "ignorer"),
    ("lang", "langue"),
    ("level", "niveau"),
    ("line", "suite"),
    ("list", "liste"),
    ("max-memory", "mémoire-max"),
    ("max-work", "calcul-max"),
    ("miss", "raté"),
    ("models", "figurines"),
    ("moves", "coups"),
    ("name-column", "colonne-nom"),
    ("nenette", "nénette"),
    ("no-book", "sans-ouvertures"),
    ("no-dice", "sans-dés"),
    ("once", "une-fois"),
    ("open", "libres"),
    ("opponent", "adversaire"),
    ("plain", "simple"),
    ("play", "jouer"),
    ("players", "joueurs"),
    ("plot", "graphique"),
    ("public-address", "adresse-publique"),
    ("real-dice", "vrais-dés"),
    ("rerolls", "relances"),
    ("resist", "résistance"),
    ("resume", "reprendre"),
    ("review", "bilan"),
    ("roll", "jet"),
    ("rounds", "tours"),
    ("rules", "règles"),
    ("running", "évolution"),
    ("seed", "graine"),
    ("separator", "séparateur"),
    ("set", "définir"),
    ("sheet", "feuille"),
    ("table-mb", "table-mo"),
    ("target", "cible"),
    ("throws", "lancers"),
    ("times", "fois"),
    ("to-hit", "toucher"),
    ("tokens", "jetons"),
    ("transposed", "transposé"),
    ("upper", "haut"),
    ("value-421", "valeur-421"),
    ("view", "vue"),
];

/// The English name of a flag, without its dashes. An unknown one is given back as it is.
pub fn english_flag(name: &str) -> &str {
    if NAMES.iter().any(|(english, _)| *english == name) {
        return name;
    }
    let words = plain_words(name);
    NAMES.iter().find(|(_, french)| plain_words(french) == words).map_or(name, |names| names.0)
}

/// Gives the name of a flag in a language, from its English one. Neither has its dashes.
pub fn flag_name(english: &str, language: Language) -> &str {
    let names = NAMES.iter().find(|names| language == Language::French && names.0 == english);
    names.map_or(english, |names| names.1)
}

impl Locale {
    /// Names a field for this host, from its key.
    pub fn field(self, key: &str) -> String {
        // The command line is given a table as a file.
        let (key, flag) = match key {
            "table" | "file" => ("table", "file".to_owned()),
            _ => (key, key.replace('_', "-")),
        };
        let label =
            if key == "table" { "page-table".to_owned() } else { ["page", &flag].join("-") };
        match self.naming {
            Naming::Flags => format!("--{}", flag_name(&flag, self.language)),
            Naming::Labels if self.has(&label) => say!(self, &label),
            Naming::Keys | Naming::Labels => key.to_owned(),
        }
    }
}
