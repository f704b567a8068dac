use crate::{ENGLISH, FRENCH, ask, read, refusal};
use pascaline_core::dice::{self, ProgramError};
use pascaline_core::notation::RollError;
use pascaline_core::{Command, Error, Fault, Limits, Refusal};
use pascaline_report::{Allowance, Locale, Naming, say};
use serde_json::json;
use std::collections::HashSet;

/// Clippy refuses a kind that only the wildcard arm matches. This checks that no two share words.
fn assert_each_has_its_own_sentence(errors: impl Iterator<Item = Error>) {
    let mut said = HashSet::from([ENGLISH, FRENCH].map(|locale| say!(locale, "error-unknown")));
    for error in errors {
        for locale in [ENGLISH, FRENCH] {
            let message = pascaline_report::error(&error, Allowance::USUAL, locale).message;
            assert!(said.insert(message.clone()), "{message}");
        }
    }
}

#[test]
fn each_refusal_of_the_engine_is_worded() {
    use pascaline_dice::Error::*;
    let kinds =
        [Overflow, DivisionByZero, NoFaces, NegativeCount, TooMuchWork, TooMuchMemory, Cancelled];
    assert_each_has_its_own_sentence(kinds.into_iter().map(Refusal::Engine));
}

#[test]
fn each_fault_of_a_roll_is_worded() {
    use pascaline_lang::ErrorKind::*;
    let kinds = [
        Empty,
        TooLong,
        TooDeep,
        NumberTooLarge,
        NotWhole,
        UnknownName,
        ReservedName,
        UnknownModifier,
        DiceOnlyModifier,
        UnsupportedOrder,
        SecondExplosion,
        ExplosionOrComparison,
        ChainedComparison,
        NotAPool,
        NotAQuotient,
        TooFewValues,
        BackwardsRange,
        NoFaceMeets,
        NeverEnds,
        TooManyDice,
        UnsetReference,
        FractionNotAllowed,
        FractionTooFine,
        BadPower,
        SeveralRolls,
        MixedSuccesses,
        GluedModifiers,
        RankSelector,
        NeedsTheTable,
        UnknownSymbol,
        OpenLabel,
        NamedTwice,
        NamedTooLate,
        TooManyFunctions,
        Arguments(2),
        MisplacedCondition,
        NeverHolds,
        TooRare,
        CardOfSeveralSymbols,
        NotANumber,
        NotOneValue,
        NotATuple(2),
        UnlikeResults,
        NotAChance,
        OneOption,
        NoOption,
        OptionHasNoMean,
        MayNeverEnd,
        TooFewCards { drawn: 5, held: 4 },
    ];
    assert_each_has_its_own_sentence(kinds.into_iter().map(|kind| {
        let error = RollError {
            text: "x".to_owned(),
            kind,
            span: 0..1,
            has_a_guess: false,
            suggestions: Vec::new(),
            misreading: None,
            elsewhere: None,
            calls: Vec::new(),
        };
        Refusal::Fault(Fault::Dice(dice::Fault::Roll(Box::new(error), Vec::new())))
    }));
}

#[test]
fn each_fault_of_a_program_is_worded() {
    use pascaline_lang::anydice::ErrorKind::*;
    let kinds = [
        TooLong,
        TooDeep,
        UnknownCharacter,
        OpenComment,
        OpenString,
        OpenBlock,
        NumberTooLarge,
        LoneExpression,
        Legacy,
        InsideFunction,
        OutsideFunction,
        AfterResult,
        UnknownSetting,
        BadOrder,
        BadDepth,
        UnknownVariable,
        UnknownFunction,
        NotYetDefined,
        DiceAsCondition,
        SequenceAsCondition,
        NotASequence,
        DiceAsNumber,
        NegativePower,
        SequenceTooLong,
        CallsTooDeep,
        TooManyOutputs,
        NoOutput,
        OpenBracket,
        BareWord,
    ];
    assert_each_has_its_own_sentence(kinds.into_iter().map(|kind| {
        let mut error = pascaline_lang::anydice::Program::parse("%").unwrap_err();
        error.kind = kind;
        let error = ProgramError { source: "%".to_owned(), error, advice: None, elsewhere: None };
        Refusal::Fault(Fault::Dice(dice::Fault::Program(Box::new(error))))
    }));
}

#[test]
fn a_field_is_named_as_a_flag_a_key_or_a_label() {
    for (naming, name) in
        [(Naming::Flags, "--lancers"), (Naming::Keys, "throws"), (Naming::Labels, "Lancers")]
    {
        let note = refusal(Command::Odds421, json!({ "throws": 0 }), Locale { naming, ..FRENCH });
        assert_eq!(note.message, format!("`0` ne convient pas pour `{name}`"));
    }
}

#[test]
fn what_users_typed_is_never_taken_for_a_flag() {
    let note = refusal(
        Command::Odds421,
        json!({ "target": "--ac" }),
        Locale { naming: Naming::Keys, ..ENGLISH },
    );
    assert_eq!(note.place.unwrap().text, "--ac");
    let note = refusal(
        Command::Weapons,
        json!({ "weapons": "d6", "set": "a --to-hit" }),
        Locale { naming: Naming::Keys, ..ENGLISH },
    );
    assert_eq!(note.message, "`a --to-hit` will not do for `set`");
}

#[test]
fn a_refusal_names_a_limit_that_would_do_where_it_can_be_raised() {
    let request = read(Command::Dice, json!({ "rolls": "d3000000*d2" }));
    let with_memory = |memory, naming| {
        ask(&request, Limits { memory, ..Limits::USUAL }, Locale { naming, ..ENGLISH }).err()
    };
    let note = with_memory(1, Naming::Flags).unwrap();
    let offered = note.hints[0].split("`--max-memory ").nth(1).unwrap().split('`').next().unwrap();
    assert!(note.is_over_budget && with_memory(offered.parse().unwrap(), Naming::Flags).is_none());
    assert_eq!(with_memory(1, Naming::Keys).unwrap().hints.len(), 0);
}

#[test]
fn a_hint_says_where_else_a_text_can_be_read() {
    let roll = |text, dialect| {
        refusal(Command::Dice, json!({ "rolls": text, "dialect": dialect }), ENGLISH).hints
    };
    let program = |source| refusal(Command::Run, json!({ "program": source }), ENGLISH).hints;
    for (hints, hint) in [
        (roll("6d6cs>3df", "roll20"), "it can be read with --dialect foundry"),
        (roll("3d6!o", "avrae"), "it can be read with --dialect pascaline"),
        (roll("[highest 3 of 4d6]", "pascaline"), "run `output [highest 3 of 4d6]`"),
        (roll("2D6 vs 1D12+1", "pascaline"), r#"two rolls: `"2D6" "1D12+1"`"#),
        (roll("d20+@{str}", "roll20"), "`--for str=3`"),
        (program("output 2d4dl1"), "`2d4dl1` can be read as a roll"),
        (program("output 4d6ra1"), "with --dialect avrae"),
    ] {
        assert!(hints.iter().any(|given| given.contains(hint)), "{hint} in {hints:?}");
    }
    assert_eq!(roll("2d6 fire", "pascaline").len(), 0);
}

#[test]
fn a_fault_of_a_dice_game_is_named() {
    let in_yams = |mut keys: serde_json::Value| {
        keys["dice"] = "12345".into();
        keys["rerolls"] = 1.into();
        (Command::YamsAdvise, keys)
    };
    for ((command, keys), cause) in [
        ((Command::Advise421, json!({ "dice": 721, "rerolls": 1 })), "--dice: `7` is not a face"),
        ((Command::Odds421, json!({ "beat": 42 })), "--beat: 3 dice are needed, not 2"),
        ((Command::Advise421, json!({ "dice": 421, "rerolls": 1, "tokens": 21 })), "from 1 to 20"),
        ((Command::Advise421, json!({ "dice": 421, "rerolls": 3, "tokens": 2 })), "2 at most"),
        (in_yams(json!({ "open": "ones,sevens" })), "no box `sevens`"),
        (in_yams(json!({ "open": "f" })), "could be fours, fives"),
        (in_yams(json!({ "filled": "twos", "upper": 7 })), "cannot add up to 7"),
        (in_yams(json!({ "rules": "yahtzee", "five_box": 50 })), "that box is open"),
        ((Command::YamsSolve, json!({ "joker": "free" })), "--rules yahtzee"),
    ] {
        let message = refusal(command, keys, ENGLISH).message;
        assert!(message.contains(cause), "{message}");
    }
}
