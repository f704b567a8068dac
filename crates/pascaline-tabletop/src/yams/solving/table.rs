//! The values of all positions, worked out from the last turn back.
//!
//! A position has a row of values, one for each lane. A lane is an upper subtotal when the goal is
//! a mean, and a number of points scored when it is a chance. Only the lanes that can matter are
//! solved. A margin on each side of them stands for all the others.

use super::Cost;
use super::kernel::{self, Block, Scratch, Way};
use super::passes::LANES;
use super::positions::{Exit, Positions};
use pascaline_dice::{Budget, Error};
use std::ops::Range;
use std::sync::Mutex;

const ROWS_AT_ONCE: usize = 32;
/// What a position takes beside its values: its card, its row and its place in a level.
pub(super) const BYTES_PER_POSITION: f64 = 56.0;

/// What is played for.
pub(super) trait Goal: Sync {
    /// Whether any position may be asked for, and not only those of the first turn.
    const KEEPS_ALL: bool;

    fn lanes(&self, positions: &Positions, position: usize) -> Range<usize>;

    /// Returns how many lanes an exit moves by, and what it adds to the value there.
    fn step(exit: &Exit<'_>) -> (u32, f64);

    /// Returns the value of a lane once the pad is full.
    fn at_end(&self, lane: usize) -> f64;

    /// Returns the length of the margin after the solved lanes. The one before has [`LANES`].
    fn margin(&self) -> usize {
        LANES
    }

    fn fill_margins(&self, before: &mut [f64], solved: &[f64], after: &mut [f64]);

    /// Returns the work of solving a row that has so many lanes.
    fn work(&self, lanes: usize) -> u64;
}

#[derive(Clone, Copy)]
struct Row {
    /// Its values start here in its level.
    start: u32,
    lowest_lane: u32,
    lanes: u16,
    turns_left: u8,
}

pub(super) struct Table<G> {
    pub positions: Positions,
    pub goal: G,
    /// They are indexed by position.
    rows: Vec<Row>,
    /// They are indexed by the number of turns left.
    levels: Vec<Vec<f64>>,
}

impl<G: Goal> Table<G> {
    /// Works out the cost from the lanes of each position, and takes no memory for their values.
    pub fn cost(positions: &Positions, goal: &G) -> Cost {
        let mut lengths = vec![0.0; positions.turns_left(positions.number(&positions.root)) + 1];
        let mut work = 0.0;
        for position in 0..positions.count() {
            let lanes = goal.lanes(positions, position).len();
            lengths[positions.turns_left(position)] += (LANES + lanes + goal.margin()) as f64;
            work += goal.work(lanes) as f64;
        }
        let held = if G::KEEPS_ALL {
            lengths.iter().sum()
        } else {
            lengths.windows(2).map(|pair| pair[0] + pair[1]).fold(0.0, f64::max)
        };
        let bytes = held * size_of::<f64>() as f64 + BYTES_PER_POSITION * positions.count() as f64;
        Cost { work, bytes }
    }

    pub fn solve(
        positions: Positions,
        goal: G,
        threads: usize,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let cost = Self::cost(&positions, &goal);
        budget.foresee(cost.work)?;
        let _held = budget.hold(cost.bytes as u64)?;
        let turns = positions.turns_left(positions.number(&positions.root));
        let mut members = vec![Vec::new(); turns + 1];
        let mut lengths = vec![0_u32; turns + 1];
        let mut rows = Vec::new();
        rows.try_reserve_exact(positions.count()).or(Err(Error::TooMuchMemory))?;
        for position in 0..positions.count() {
            let lanes = goal.lanes(&positions, position);
            let level = positions.turns_left(position);
            rows.push(Row {
                start: lengths[level],
                lowest_lane: lanes.start as u32,
                lanes: lanes.len() as u16,
                turns_left: level as u8,
            });
            members[level].push(position as u32);
            let length = (LANES + lanes.len() + goal.margin()) as u32;
            lengths[level] = lengths[level].checked_add(length).ok_or(Error::TooMuchMemory)?;
        }
        let mut table = Self { positions, goal, rows, levels: vec![Vec::new(); turns + 1] };
        for (level, members) in members.iter().enumerate() {
            if !G::KEEPS_ALL && level >= 2 {
                table.levels[level - 2] = Vec::new();
            }
            let mut values = Vec::new();
            values.try_reserve_exact(lengths[level] as usize).or(Err(Error::TooMuchMemory))?;
            values.resize(lengths[level] as usize, 0.0);
            table.solve_level(members, &mut values, threads, budget)?;
            table.levels[level] = values;
        }
        Ok(table)
    }

    pub fn bytes(&self) -> usize {
        self.levels.iter().map(|level| size_of_val(&level[..])).sum()
    }

    fn length(&self, position: usize) -> usize {
        LANES + usize::from(self.rows[position].lanes) + self.goal.margin()
    }

    fn solve_level(
        &self,
        members: &[u32],
        mut values: &mut [f64],
        threads: usize,
        budget: &Budget,
    ) -> Result<(), Error> {
        let jobs = Mutex::new(members.chunks(ROWS_AT_ONCE).map_while(|positions| {
            let length = positions.iter().map(|&it| self.length(it as usize)).sum();
            Some((positions, values.split_off_mut(..length)?))
        }));
        let work = || {
            let mut scratch = Scratch::new();
            let mut block = Block::default();
            while let Some((positions, rows)) = jobs.lock().ok().and_then(|mut it| it.next()) {
                let work = |&position: &u32| self.goal.work(self.lanes(position as usize).len());
                budget.spend(positions.iter().map(work).sum())?;
                let first = self.rows[positions[0] as usize].start;
                for position in positions.iter().map(|&position| position as usize) {
                    let row = &mut rows[(self.rows[position].start - first) as usize..];
                    let row = &mut row[..self.length(position)];
                    self.solve_row(position, row, &mut block, &mut scratch);
                }
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> =
                (1..threads.min(members.len() / ROWS_AT_ONCE)).filter_map(spawn).collect();
            helpers.into_iter().fold(work(), |result, helper| {
                result.and(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            })
        })
    }

    fn solve_row<'a>(
        &'a self,
        position: usize,
        row: &mut [f64],
        block: &mut Block<'a>,
        scratch: &mut Scratch,
    ) {
        let lanes = self.lanes(position);
        let (before, rest) = row.split_at_mut(LANES);
        if self.rows[position].turns_left == 0 {
            lanes.clone().zip(&mut *rest).for_each(|(lane, value)| *value = self.goal.at_end(lane));
        } else if !lanes.is_empty() {
            self.prepare(position, block);
            // The last block may run into the margin, which is filled afterwards.
            for (first_lane, values) in lanes.clone().step_by(LANES).zip(rest.as_chunks_mut().0) {
                block.first_lane = first_lane;
                *values = kernel::turn(scratch, block);
            }
        }
        let (solved, after) = rest.split_at_mut(lanes.len());
        self.goal.fill_margins(before, solved, after);
    }

    /// Gives a block the ways to end a turn from a position.
    pub fn prepare<'a>(&'a self, position: usize, block: &mut Block<'a>) {
        let list = |is_dry, ways: &mut Vec<Way<'a>>| {
            self.positions.exits(position, is_dry, |exit| {
                let (step, gain) = G::step(&exit);
                let (next, first_lane) = self.row(exit.next);
                ways.push(Way { exit, next, shift: step as isize - first_lane, gain });
            });
        };
        block.ways.iter_mut().for_each(Vec::clear);
        list(false, &mut block.ways[0]);
        let sheet = &self.positions.pad.sheet;
        let mut columns = self.positions.pad.columns.iter().zip(self.positions.cards(position));
        if columns.any(|(column, card)| column.is_dry && sheet.open_boxes(card) != 0) {
            list(true, &mut block.ways[1]);
        }
    }

    /// Returns the lanes that are solved.
    pub fn lanes(&self, position: usize) -> Range<usize> {
        let Row { lowest_lane, lanes, .. } = self.rows[position];
        lowest_lane as usize..lowest_lane as usize + usize::from(lanes)
    }

    /// Returns a row with its margins, and the lane of its first value.
    #[inline]
    fn row(&self, position: usize) -> (&[f64], isize) {
        let Row { start, lowest_lane, turns_left, .. } = self.rows[position];
        let values = &self.levels[usize::from(turns_left)][start as usize..];
        (&values[..self.length(position)], lowest_lane as isize - LANES as isize)
    }

    pub fn value(&self, position: usize, lane: usize) -> f64 {
        let (values, first_lane) = self.row(position);
        values[(lane as isize - first_lane).clamp(0, values.len() as isize - 1) as usize]
    }
}
