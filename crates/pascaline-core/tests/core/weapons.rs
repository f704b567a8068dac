use crate::{answer, exact, refusal, within};
use pascaline_core::weapons::duel::Duel;
use pascaline_core::weapons::{self, Rated, Warning, WeaponError};
use pascaline_core::{Command, Fault, Limits, Refusal, Report};
use pascaline_dice::Approx;
use serde_json::{Value, json};

fn compare(keys: Value) -> weapons::Report {
    let Report::Weapons(report) = answer(Command::Weapons, keys) else { panic!() };
    report
}

fn duels(keys: Value) -> Vec<Duel> {
    let Report::Duel(report) = answer(Command::Duel, keys) else { panic!() };
    report.duels
}

fn weapon_error(keys: Value) -> WeaponError {
    match refusal(Command::Weapons, keys) {
        Refusal::Fault(Fault::Weapons(weapons::Fault::Weapon { error, .. })) => error,
        other => panic!("{other:?}"),
    }
}

fn rounds(weapon: &Rated) -> Option<&pascaline_dice::Figure> {
    weapon.profile.kill.as_ref().unwrap().rounds.as_ref()
}

/// Against armour class 99 only a natural 20 hits, so a round is a twentieth of a critical hit.
#[test]
fn each_critical_rule_treats_dice_bonuses_and_riders_as_stated() {
    for (weapon, mean) in [
        ("2d6+3; once=d4+1", "23/20"),
        ("2d6+3; once=d4+1; crit=total", "27/20"),
        ("2d6+3; once=d4+1; crit=none", "27/40"),
        ("2d6+3; once=d4+1; crit=20", "47/40"),
        ("{1d1+3, 1d1}kh1", "1/4"),
        ("d6!", "21/50"),
    ] {
        assert_eq!(
            exact(compare(json!({ "weapons": weapon, "ac": 99 })).weapons[0].score()),
            mean,
            "{weapon}"
        );
    }
    let named = json!({ "weapons": "let a = d6 in a + a", "ac": 10 });
    assert!(matches!(weapon_error(named), WeaponError::CannotDouble));
}

#[test]
fn what_cannot_hurt_never_kills_and_a_long_duel_is_not_called_exact() {
    assert_eq!(rounds(&compare(json!({ "weapons": "d4", "armor": 4, "hp": 1 })).weapons[0]), None);
    assert_eq!(
        duels(json!({ "first": 0, "second": 0, "hp": 5 }))[0].chances.each_ref().map(exact),
        ["0", "0"]
    );
    let long = duels(json!({ "first": "2d6", "second": "2d6", "hp": 700, "hit_chance": "65%" }));
    let first_wins = &long[0].chances[0];
    assert!(
        !first_wins.is_exact && (0.5..0.55).contains(&Approx::from(&first_wins.value).to_f64())
    );
}

#[test]
fn advantage_is_a_weapons_own_and_an_idle_setting_is_pointed_out() {
    // It hits 3 times in 4, and is critical 39 times in 400.
    for weapon in ["d6; advantage", "d6; Avantage"] {
        assert_eq!(
            exact(compare(json!({ "weapons": weapon, "ac": 11 })).weapons[0].score()),
            "2373/800"
        );
    }
    let idle = compare(json!({ "weapons": "d6", "advantage": true }));
    assert!(matches!(idle.warnings[..], [Warning::IdleWithoutClass]));
}

#[test]
fn a_faulty_default_refuses_the_request_and_skips_no_row() {
    for key in [
        "to_hit",
        "roll",
        "hit_chance",
        "crit_range",
        "crit_margin",
        "crit",
        "miss",
        "attacks",
        "once",
        "armor",
        "hp",
    ] {
        let error = weapon_error(json!({ "table": "Name,Damage\nAxe,d8", "ac": 10, key: "2d" }));
        let named = match error {
            WeaponError::BadValue { key, .. } => Some(key),
            WeaponError::Damage(damage) => damage.key,
            _ => None,
        };
        assert_eq!(named.unwrap().field().0, key);
    }
}

#[test]
fn a_unit_ranks_weapons_by_the_models_that_they_slay() {
    let report = compare(
        json!({ "weapons": ["Cannon: 12", "Rifles: 1; attacks=d3"], "models": 5, "hp": 1 }),
    );
    let [rifles, cannon] = &report.weapons[..] else { panic!() };
    assert_eq!((rifles.name.as_str(), exact(rifles.score())), ("Rifles", "2".to_owned()));
    let slain = rifles.profile.models_slain.as_ref().unwrap();
    assert_eq!(
        [0, 1, 2, 3].map(|models| exact(&slain.chance(models..=models))),
        ["0", "1/3", "1/3", "1/3"]
    );
    assert_eq!(exact(rounds(cannon).unwrap()), "5");
    assert_eq!(report.lead_in_percent(), Some(100.into()));
}

#[test]
fn each_value_of_a_name_has_its_best_weapon_and_its_duel() {
    let report = compare(json!({ "weapons": ["Many: 2; attacks=n", "One: 5"], "for": "n=2..3" }));
    let leaders = report.leaders_by_setting();
    let best: Vec<_> = leaders.iter().map(|(_, leaders)| leaders.weapons[0].full_name()).collect();
    assert_eq!(best, ["One (n=2)", "Many (n=3)"]);
    let duels = duels(json!({ "first": "1; hp=n", "second": "1; hp=2", "for": "n=1..2" }));
    assert_eq!([0, 1].map(|index| exact(&duels[index].chances[0])), ["0", "1"]);
}

#[test]
fn the_soonest_killer_of_each_armor_class_is_the_one_that_a_single_class_gives() {
    let weapons = ["Heavy: 3d12; to-hit=1", "Sure: 1d4+9; to-hit=7", "Twin: 1d6+2; to-hit=5,5"];
    let sweep = compare(json!({ "weapons": weapons, "hp": 10, "ac": "8..26" }));
    let classes = sweep.by_armor_class();
    assert_eq!(classes.len(), 19);
    for at in classes.iter().step_by(3) {
        let single = compare(json!({ "weapons": weapons, "hp": 10, "ac": at.class }));
        let quickest =
            single.weapons.iter().min_by_key(|weapon| &rounds(weapon).unwrap().value).unwrap();
        let soonest = at.soonest.unwrap();
        assert_eq!(
            (&sweep.weapons_of(soonest)[0].name, soonest.rounds.as_ref()),
            (&quickest.name, rounds(quickest))
        );
    }
}

#[test]
fn an_explosion_is_followed_as_far_as_the_armor_needs() {
    let fighter = "d6!; hp=1; armor=100";
    // Each kills with chance p = 1/(3 × 6¹⁶) a round, so the first wins with chance 1/(2 − p).
    assert_eq!(
        exact(&duels(json!({ "first": fighter, "second": fighter }))[0].chances[0]),
        "8463329722368/16926659444735"
    );
    assert!(matches!(
        weapon_error(json!({ "weapons": "d6!", "armor": 5000 })),
        WeaponError::TooUnlikely
    ));
}

#[test]
fn a_budget_that_runs_out_on_rounds_leaves_the_ranking_whole() {
    let rows: String = (1..=30).map(|bonus| format!("Axe {bonus},d6+{bonus}\n")).collect();
    let budget = Limits { work: 1, ..Limits::USUAL }.budget();
    let Ok(Report::Weapons(report)) =
        within(&budget, Command::Weapons, json!({ "table": rows, "hp": 3_000_000 }))
    else {
        panic!()
    };
    assert_eq!((report.weapons.len(), report.weapons[0].name.as_str()), (30, "Axe 30"));
    assert!(report.weapons[0].profile.kill.is_some() && report.weapons[29].profile.kill.is_none());
}
