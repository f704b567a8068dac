//! Shares the processor, so that heavy requests do not starve light ones.
//!
//! Every job starts in the light lane. One that turns out heavy is cancelled, and starts again when
//! the heavy lane has room. A job keeps its place until its thread is really done.

use pascaline_dice::Budget;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout, timeout_at};

pub const LONGEST_JOB: Duration = Duration::from_secs(10);
const LONGEST_WAIT: Duration = Duration::from_secs(3);
const LIGHT_JOBS: usize = 4;
const MOST_HEAVY_JOBS: usize = 4;
const LIGHT_WORK: u64 = 30_000_000;
/// Writing a long reply is not charged as work.
const LIGHT_TIME: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(2);

pub struct Lanes {
    light: Arc<Semaphore>,
    heavy: Arc<Semaphore>,
}

#[derive(Debug, PartialEq)]
pub enum Stopped {
    Busy,
    OutOfTime,
    Crashed,
}

/// The server drops a request whose client has gone, and that must stop its work.
struct CancelOnDrop(Budget);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Lanes {
    /// In the light lane, and in the heavy one.
    pub fn places() -> [usize; 2] {
        let spare_cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
        [LIGHT_JOBS, spare_cores.clamp(1, MOST_HEAVY_JOBS)]
    }

    pub fn new() -> Self {
        let [light, heavy] = Self::places().map(|places| Arc::new(Semaphore::new(places)));
        Self { light, heavy }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        budget: impl Fn() -> Budget,
        job: impl Fn(&Budget) -> T + Send + Sync + 'static,
    ) -> Result<T, Stopped> {
        let deadline = Instant::now() + LONGEST_JOB;
        let job = Arc::new(job);
        for (lane, most_work, most_time) in
            [(&self.light, LIGHT_WORK, LIGHT_TIME), (&self.heavy, u64::MAX, LONGEST_JOB)]
        {
            let Ok(Ok(place)) = timeout(LONGEST_WAIT, Arc::clone(lane).acquire_owned()).await
            else {
                return Err(Stopped::Busy);
            };
            let watched = CancelOnDrop(budget());
            let end = deadline.min(Instant::now() + most_time);
            let job = Arc::clone(&job);
            let budget = watched.0.clone();
            let mut working = tokio::task::spawn_blocking(move || {
                let _place = place;
                job(&budget)
            });
            while watched.0.spent() <= most_work && Instant::now() < end {
                if let Ok(done) = timeout_at(end.min(Instant::now() + TICK), &mut working).await {
                    return done.map_err(|_| Stopped::Crashed);
                }
            }
        }
        Err(Stopped::OutOfTime)
    }
}

#[test]
fn a_heavy_job_leaves_room_for_light_ones_and_stops_when_it_is_dropped() {
    let (sender, ended) = std::sync::mpsc::channel();
    let endless = move |budget: &Budget| {
        while budget.spend(1000).is_ok() {}
        sender.send(()).unwrap();
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
    runtime.block_on(async {
        let lanes = Arc::new(Lanes::new());
        let shared = Arc::clone(&lanes);
        let places = lanes.heavy.available_permits();
        let heavy =
            tokio::spawn(async move { shared.run(|| Budget::new(u64::MAX, 0), endless).await });
        while lanes.heavy.available_permits() == places {
            tokio::time::sleep(TICK).await;
        }
        assert_eq!(lanes.run(Budget::default, |_| 7).await, Ok(7));
        heavy.abort();
        assert!(heavy.await.unwrap_err().is_cancelled());
    });
    assert_eq!(ended.iter().count(), 2);
}
