//! From values to places on the page, and round values to mark.

pub struct Axis {
    low: f64,
    high: f64,
    from: f64,
    to: f64,
}

impl Axis {
    pub fn new((low, high): (f64, f64), from: f64, to: f64) -> Self {
        let margin = if high > low { 0.0 } else { low.abs().max(1.0) / 2.0 };
        Self { low: low - margin, high: high + margin, from, to }
    }

    pub fn place(&self, value: f64) -> f64 {
        self.from + (value - self.low) / (self.high - self.low) * (self.to - self.from)
    }

    /// The least of 1, 2 and 5 times a power of ten that gives `most` steps or fewer.
    pub fn step(&self, most: f64) -> f64 {
        let least = (self.high - self.low) / most;
        let power = 10_f64.powf(least.log10().floor());
        [1.0, 2.0, 5.0]
            .into_iter()
            .map(|digit| digit * power)
            .find(|&step| step >= least)
            .unwrap_or(10.0 * power)
    }

    /// Widened to end on multiples of `step`.
    pub fn rounded(self, step: f64) -> Self {
        Self {
            low: (self.low / step + 1e-9).floor() * step,
            high: (self.high / step - 1e-9).ceil() * step,
            ..self
        }
    }

    pub fn ticks(&self, step: f64) -> impl Iterator<Item = f64> {
        let first = (self.low / step - 1e-9).ceil();
        (0..100)
            .map(move |index| (first + f64::from(index)) * step)
            .take_while(move |&tick| tick <= self.high + step * 1e-6)
    }
}
