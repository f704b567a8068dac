//! Pins the work that solving a sheet is charged, which decides whether a budget admits it.
//!
//! A refactoring leaves these figures as they are; a change to the solver or to a cost declares its
//! new figures here.

use pascaline_dice::Budget;
use pascaline_tabletop::yams::{Sheet, Solver};

const SMALL_SHEET: &str = r#"
    version = 1
    bonus = { threshold = 33, points = 20 }
    box = [
        { name = "fives", face = 5 },
        { name = "sixes", face = 6 },
        { name = "straight", run = 5, points = 40 },
        { name = "chance", dice = "all" },
    ]
"#;

#[test]
fn solving_yams_is_charged_the_same_work_on_any_number_of_threads() {
    for threads in [1, 2] {
        let budget = Budget::default();
        Solver::new(Sheet::from_toml(Sheet::YAMS).unwrap(), threads, &budget).unwrap();
        assert_eq!(budget.spent(), 65_536_000);
    }
}

#[test]
fn the_final_scores_of_a_small_sheet_are_charged_the_same_work() {
    let sheet = Sheet::from_toml(SMALL_SHEET).unwrap();
    let solver = Solver::new(sheet, 1, &Budget::default()).unwrap();
    let budget = Budget::default();
    solver.final_scores(&budget).unwrap();
    assert_eq!(budget.spent(), 156_000);
}
