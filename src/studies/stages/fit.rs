//! Makes one stage easier or harder, until a model player wins it as often as is wanted. The land stays as it is.

use meridian_core::campaign::StageLand;
use meridian_core::difficulty::CurveKey;

use super::rounds::{Finding, Inquiry, Trial};
use crate::response::Response;
use crate::{Measure, Tally};

/// The logarithm of what one unit of the dial multiplies each value by. Turning it up makes a stage easier.
const PULLS: [(CurveKey, f64); 5] = [
    (CurveKey::LockOnSeconds, 0.25),
    (CurveKey::DrainSeconds, 0.3),
    (CurveKey::Sector, -0.1),
    (CurveKey::ScansPerStop, 0.06),
    (CurveKey::MeanieRange, -0.08),
];
/// A warning of 0 s could not be multiplied into a longer one.
const LEAST_TO_STRETCH: f64 = 0.5;
const FURTHEST: f64 = 8.0;
const LONGEST_STEP: f64 = 2.0;
/// In log-odds for each unit of the dial.
const EXPECTED_SLOPE: f64 = 0.9;

const TRIES_A_ROUND: u32 = 32;
/// A setting that still looks right after so many tries is taken.
const ENOUGH_TRIES: u32 = 192;
const MOST_TRIES: u32 = 576;

#[derive(Clone)]
pub struct StageFit {
    original: StageLand,
    /// In percent.
    target: f64,
    response: Response,
    /// The last is the one in hand.
    tried: Vec<Setting>,
    played: u32,
}

#[derive(Clone)]
struct Setting {
    dial: f64,
    land: StageLand,
    wins: u32,
    games: u32,
}

impl Setting {
    fn new(dial: f64, land: StageLand) -> Self {
        Self { dial, land, wins: 0, games: 0 }
    }

    fn win_rate(&self) -> f64 {
        100.0 * f64::from(self.wins) / f64::from(self.games.max(1))
    }

    fn miss(&self, target: f64) -> f64 {
        (self.win_rate() - target).abs()
    }

    /// The standard error of its win rate, if the true rate is the target.
    fn doubt(&self, target: f64) -> f64 {
        let rate = target.clamp(2.0, 98.0);
        (rate * (100.0 - rate) / f64::from(self.games.max(1))).sqrt()
    }
}

impl StageFit {
    pub fn new(land: &StageLand, target: f64) -> Self {
        let response = Response::new(Measure::WinRate, EXPECTED_SLOPE);
        Self { original: land.clone(), target, response, tried: vec![Setting::new(0.0, land.clone())], played: 0 }
    }

    /// The best so far.
    pub fn land(&self) -> &StageLand {
        &self.best().land
    }

    /// In percent, on the tries that chose it.
    pub fn win_rate(&self) -> f64 {
        self.best().win_rate()
    }

    /// In percent.
    pub fn target(&self) -> f64 {
        self.target
    }

    pub fn is_near_target(&self) -> bool {
        (self.win_rate() - self.target).abs() <= 8.0
    }

    fn best(&self) -> &Setting {
        let cost = |setting: &Setting| setting.miss(self.target) + setting.doubt(self.target);
        let nearest = self.tried.iter().min_by(|one, other| cost(one).total_cmp(&cost(other)));
        nearest.unwrap_or(self.in_hand())
    }

    fn in_hand(&self) -> &Setting {
        &self.tried[self.tried.len() - 1]
    }

    fn take(&mut self, tally: Tally) {
        self.response.observe(self.in_hand().dial, tally);
        self.played += tally.games;
        if let Some(setting) = self.tried.last_mut() {
            setting.wins += tally.wins;
            setting.games += tally.games;
        }
    }

    /// Says whether that changed anything. It does not at the end of what the values can give.
    fn turn_dial(&mut self) -> bool {
        let now = self.in_hand().dial;
        let toward = (self.target - self.in_hand().win_rate()).signum();
        let wanted = self.target.clamp(2.0, 99.0);
        let step = (toward * (self.response.setting_for(&(wanted..=wanted)) - now)).clamp(0.15, LONGEST_STEP);
        let dial = (now + toward * step).clamp(-FURTHEST, FURTHEST);
        let land = self.land_at(dial);
        if land == self.in_hand().land {
            return false;
        }
        let earlier = self.tried.iter().position(|setting| setting.land == land).map(|place| self.tried.remove(place));
        self.tried.push(earlier.unwrap_or_else(|| Setting::new(dial, land)));
        true
    }

    fn land_at(&self, dial: f64) -> StageLand {
        let mut land = self.original.clone();
        for (key, pull) in PULLS {
            let least = if key == CurveKey::LockOnSeconds { LEAST_TO_STRETCH } else { 0.0 };
            land.set_value(key, self.original.value(key).max(least) * libm::exp(pull * dial));
        }
        land
    }
}

impl Inquiry for StageFit {
    fn next_round(&mut self, findings: &[Finding]) -> Vec<Trial> {
        if let [finding] = findings {
            self.take(finding.tally);
            let setting = self.in_hand();
            let is_clearly_off = setting.miss(self.target) > 1.3 * setting.doubt(self.target) + 2.0;
            let has_enough = setting.games >= ENOUGH_TRIES;
            let has_turned = is_clearly_off && self.played < MOST_TRIES && self.turn_dial();
            if self.played >= MOST_TRIES || has_enough && !has_turned {
                return Vec::new();
            }
        }
        vec![Trial::choosing(self.in_hand().land.clone(), self.played, TRIES_A_ROUND)]
    }

    fn progress(&self) -> f32 {
        self.played as f32 / MOST_TRIES as f32
    }
}
