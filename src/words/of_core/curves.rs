//! The names, descriptions and units of the curves.

use meridian_core::difficulty::CurveKey;

use crate::{InWords, tr};

/// Stands for `CurveKey::label`.
impl InWords for CurveKey {
    fn in_words(&self) -> String {
        let words = match self {
            Self::Size => tr!("curve-label-size"),
            Self::Relief => tr!("curve-label-relief"),
            Self::Roughness => tr!("curve-label-roughness"),
            Self::StepHeight => tr!("curve-label-step-height"),
            Self::ScannerCount => tr!("curve-label-scanner-count"),
            Self::ScannerSpacing => tr!("curve-label-scanner-spacing"),
            Self::Sector => tr!("curve-label-sector"),
            Self::TurnAngle => tr!("curve-label-turn-angle"),
            Self::TurnSeconds => tr!("curve-label-turn-seconds"),
            Self::WaitSeconds => tr!("curve-label-wait-seconds"),
            Self::ScansPerStop => tr!("curve-label-scans-per-stop"),
            Self::ScanSeconds => tr!("curve-label-scan-seconds"),
            Self::Coverage => tr!("curve-label-coverage"),
            Self::LockOnSeconds => tr!("curve-label-lock-on-seconds"),
            Self::DrainSeconds => tr!("curve-label-drain-seconds"),
            Self::MeanieRange => tr!("curve-label-meanie-range"),
            Self::TreeMargin => tr!("curve-label-tree-margin"),
            Self::TreeHeightBias => tr!("curve-label-tree-height-bias"),
            Self::Landform => tr!("curve-label-landform"),
            Self::MistCover => tr!("curve-label-mist-cover"),
            Self::MistSeconds => tr!("curve-label-mist-seconds"),
            Self::SweeperCount => tr!("curve-label-sweeper-count"),
            Self::TrackerCount => tr!("curve-label-tracker-count"),
            Self::WardenCount => tr!("curve-label-warden-count"),
            Self::StartingEnergy => tr!("curve-label-starting-energy"),
            Self::BuildSeconds => tr!("curve-label-build-seconds"),
            Self::TransferSeconds => tr!("curve-label-transfer-seconds"),
            Self::HasteSeconds => tr!("curve-label-haste-seconds"),
            Self::AbsorbDepth => tr!("curve-label-absorb-depth"),
        };
        words.into()
    }
}

/// Stands for `CurveKey::description`.
pub fn describe_curve(key: CurveKey) -> &'static str {
    match key {
        CurveKey::Size => tr!("curve-about-size"),
        CurveKey::Relief => tr!("curve-about-relief"),
        CurveKey::Roughness => tr!("curve-about-roughness"),
        CurveKey::StepHeight => tr!("curve-about-step-height"),
        CurveKey::ScannerCount => tr!("curve-about-scanner-count"),
        CurveKey::ScannerSpacing => tr!("curve-about-scanner-spacing"),
        CurveKey::Sector => tr!("curve-about-sector"),
        CurveKey::TurnAngle => tr!("curve-about-turn-angle"),
        CurveKey::TurnSeconds => tr!("curve-about-turn-seconds"),
        CurveKey::WaitSeconds => tr!("curve-about-wait-seconds"),
        CurveKey::ScansPerStop => tr!("curve-about-scans-per-stop"),
        CurveKey::ScanSeconds => tr!("curve-about-scan-seconds"),
        CurveKey::Coverage => tr!("curve-about-coverage"),
        CurveKey::LockOnSeconds => tr!("curve-about-lock-on-seconds"),
        CurveKey::DrainSeconds => tr!("curve-about-drain-seconds"),
        CurveKey::MeanieRange => tr!("curve-about-meanie-range"),
        CurveKey::TreeMargin => tr!("curve-about-tree-margin"),
        CurveKey::TreeHeightBias => tr!("curve-about-tree-height-bias"),
        CurveKey::Landform => tr!("curve-about-landform"),
        CurveKey::MistCover => tr!("curve-about-mist-cover"),
        CurveKey::MistSeconds => tr!("curve-about-mist-seconds"),
        CurveKey::SweeperCount => tr!("curve-about-sweeper-count"),
        CurveKey::TrackerCount => tr!("curve-about-tracker-count"),
        CurveKey::WardenCount => tr!("curve-about-warden-count"),
        CurveKey::StartingEnergy => tr!("curve-about-starting-energy"),
        CurveKey::BuildSeconds => tr!("curve-about-build-seconds"),
        CurveKey::TransferSeconds => tr!("curve-about-transfer-seconds"),
        CurveKey::HasteSeconds => tr!("curve-about-haste-seconds"),
        CurveKey::AbsorbDepth => tr!("curve-about-absorb-depth"),
    }
}

/// Stands for `CurveKey::unit`.
pub fn curve_unit(key: CurveKey) -> &'static str {
    match key {
        CurveKey::Size => tr!("curve-unit-squares-a-side"),
        CurveKey::Relief | CurveKey::StepHeight | CurveKey::ScannerSpacing | CurveKey::MeanieRange => {
            tr!("curve-unit-squares")
        }
        CurveKey::Roughness => tr!("curve-unit-roughness"),
        CurveKey::ScannerCount => tr!("curve-unit-with-the-sentinel"),
        CurveKey::Sector | CurveKey::TurnAngle => tr!("curve-unit-degrees"),
        CurveKey::TurnSeconds
        | CurveKey::WaitSeconds
        | CurveKey::ScanSeconds
        | CurveKey::LockOnSeconds
        | CurveKey::DrainSeconds
        | CurveKey::MistSeconds
        | CurveKey::BuildSeconds
        | CurveKey::TransferSeconds
        | CurveKey::HasteSeconds => tr!("curve-unit-seconds"),
        CurveKey::ScansPerStop => tr!("curve-unit-scans"),
        CurveKey::Coverage => tr!("curve-unit-sectors-a-stop"),
        CurveKey::TreeMargin => tr!("curve-unit-times-the-need"),
        CurveKey::TreeHeightBias => tr!("curve-unit-bias"),
        CurveKey::Landform => tr!("curve-unit-landform"),
        CurveKey::MistCover => tr!("curve-unit-share-of-the-land"),
        CurveKey::SweeperCount | CurveKey::TrackerCount | CurveKey::WardenCount => tr!("curve-unit-scanners"),
        CurveKey::StartingEnergy => tr!("curve-unit-units"),
        CurveKey::AbsorbDepth => tr!("curve-unit-objects"),
    }
}
