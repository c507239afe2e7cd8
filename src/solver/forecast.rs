//! When each scanner will look which way. The forecast is exact until a scanner notices something.

use super::Pace;
use crate::difficulty::{AfterDrain, ScannerParameters};
use crate::geometry::{Angle, Square};
use crate::rules::{Patrol, Rotation};
use crate::tick::Tick;

/// A tick of the game's clock. It is signed, since a stop may have ended before the game began.
pub type Time = i64;

pub fn time(tick: Tick) -> Time {
    tick.0.into()
}

/// The lengths of time that a plan is made of.
#[derive(Clone, Copy, Debug)]
pub struct Durations {
    pub pace: Time,
    pub lock_on: Time,
    pub drain: Time,
    stop: Time,
    pub scanners: ScannerParameters,
}

impl Durations {
    pub fn new(pace: Pace, scanners: ScannerParameters) -> Self {
        let (lock_on, drain, stop) = (time(scanners.lock_on), time(scanners.drain), time(scanners.stop()));
        Self { pace: time(pace.ticks()), lock_on, drain, stop, scanners }
    }

    pub fn actions(&self, count: impl Into<i64>) -> Time {
        self.pace * count.into()
    }

    /// How many units one scanner has drained by a moment, if its first drain falls at `first`.
    pub fn drained(&self, first: Time, by: Time) -> i32 {
        if by < first { 0 } else { 1 + ((by - first) / self.drain) as i32 }
    }
}

/// One stop of one scanner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ForecastStop {
    pub yaw: Angle,
    pub first_scan: Time,
    pub last_scan: Time,
}

#[derive(Clone, Copy, Debug)]
pub struct ScannerForecast {
    pub square: Square,
    rotation: Rotation,
    /// The stop from which the later ones are counted.
    gaze: ForecastStop,
}

impl ScannerForecast {
    pub fn new(patrol: Patrol, now: Time, durations: &Durations) -> Self {
        let first_scan = now + time(patrol.next);
        let last_scan = match patrol.scans_left {
            0 => first_scan - time(durations.scanners.wait.max(Tick(1))),
            scans => first_scan + Time::from(scans - 1) * time(durations.scanners.scan),
        };
        let gaze = ForecastStop { yaw: patrol.scanner.aim.yaw, first_scan, last_scan };
        Self { square: patrol.scanner.square, rotation: patrol.rotation, gaze }
    }

    pub fn gaze(&self) -> ForecastStop {
        self.gaze
    }

    /// What is left, after a moment, of the first stop that takes in this bearing.
    pub fn next_gaze(&self, bearing: Angle, after: Time, durations: &Durations) -> ForecastStop {
        let ScannerParameters { sector, turn_angle, scan, .. } = durations.scanners;
        let ForecastStop { yaw, first_scan, last_scan } = self.gaze;
        let yaw_at = |stop: i64| yaw + Angle((stop * self.rotation.signed(turn_angle)) as u32);
        let mut stop = match after.max(first_scan) - last_scan {
            ..=0 => 0,
            late => (late + durations.stop - 1) / durations.stop,
        };
        let ahead = match self.rotation {
            Rotation::Clockwise => bearing - yaw_at(stop),
            Rotation::Anticlockwise => yaw_at(stop) - bearing,
        };
        let past_trailing_edge = ahead + Angle(sector.0 / 2);
        if let Some(beyond) = past_trailing_edge.0.checked_sub(sector.0) {
            stop += i64::from(beyond / turn_angle.0) + 1;
        }
        let last_scan = last_scan + stop * durations.stop;
        let first_scan = if stop == 0 { first_scan } else { last_scan - time(durations.scanners.scanning() - scan) };
        ForecastStop { yaw: yaw_at(stop), first_scan: first_scan.max(after), last_scan }
    }

    /// Holds it on something that it notices at the start of a gaze, until it lets go.
    pub fn hold(&mut self, gaze: ForecastStop, until: Time, durations: &Durations) {
        let first_scan = until + time(durations.scanners.scan);
        let last_scan = match durations.scanners.after_drain {
            AfterDrain::RemainingScans => until + gaze.last_scan - gaze.first_scan,
            AfterDrain::ScansNotOverdue => gaze.last_scan,
        };
        self.gaze = ForecastStop { first_scan, last_scan: last_scan.max(first_scan), ..gaze };
    }
}
