//! A token bucket.

use tokio::time::Instant;

pub struct Allowance {
    a_second: f64,
    most: f64,
    left: f64,
    at: Instant,
}

impl Allowance {
    /// A quicker clock makes more happen in a second, so both figures grow with it.
    pub fn new(a_second: f64, most: f64, speed: f64) -> Self {
        let [a_second, most] = [a_second, most].map(|figure| figure * speed.max(1.0));
        Self { a_second, most, left: most, at: Instant::now() }
    }

    /// Says whether there was that much.
    pub fn spend(&mut self, amount: f64) -> bool {
        let earned = std::mem::replace(&mut self.at, Instant::now()).elapsed().as_secs_f64() * self.a_second;
        self.left = (self.left + earned).min(self.most) - amount;
        self.left >= 0.0
    }
}
