//! Why the player lost, in a sentence.

use meridian_core::rules::{Event, Kind};
use meridian_solver::{Downfall, DownfallCause};

use crate::{InWords, tr};

/// Stands for `Downfall::sentence`.
impl InWords for Downfall {
    fn in_words(&self) -> String {
        let opener = as_opener(self.scanner_kind);
        let scanner = within_sentence(self.scanner_kind);
        match self.cause {
            DownfallCause::Heard => heard(&opener, self.deed),
            DownfallCause::LiftedIntoView => tr!("solver-lifted-into-view", scanner = scanner),
            DownfallCause::MistMovedOn => tr!("solver-mist-moved-on", scanner = scanner),
            DownfallCause::StayedWhileItTurned => tr!("solver-stayed-while-it-turned", scanner = scanner),
            DownfallCause::MovedIntoGaze => tr!("solver-moved-into-gaze", scanner = scanner),
            DownfallCause::LandedInGaze => tr!("solver-landed-in-gaze", scanner = scanner),
            DownfallCause::ThrownByMeanie => tr!("solver-thrown-by-meanie", opener = opener),
            DownfallCause::InsideWardensRing => tr!("solver-inside-ring", scanner = scanner),
            DownfallCause::TrackerFollowed => tr!("solver-tracker-followed", opener = opener),
            DownfallCause::AbsorbedCover if took_tree(self.deed) => tr!("solver-absorbed-tree", scanner = scanner),
            DownfallCause::AbsorbedCover => tr!("solver-absorbed-stack", scanner = scanner),
            DownfallCause::LostCover => tr!("solver-lost-cover", scanner = scanner),
            DownfallCause::OutgrewAssist => tr!("solver-outgrew-assist", scanner = scanner),
            DownfallCause::AlreadyInGaze => tr!("solver-already-in-gaze", scanner = scanner),
            DownfallCause::JumpedWithoutEnergy => tr!("solver-jumped-without-energy", energy = Kind::Robot.energy()),
            DownfallCause::OutOfTime => tr!("solver-out-of-time").into(),
        }
    }
}

fn heard(opener: &str, deed: Option<Event>) -> String {
    match deed {
        Some(Event::Absorbed { object, .. }) => {
            tr!("solver-heard-absorb", thing = within_sentence(Some(object.kind)), opener = opener)
        }
        Some(Event::Created { object, .. }) => {
            tr!("solver-heard-build", thing = within_sentence(Some(object.kind)), opener = opener)
        }
        Some(Event::Transferred { .. }) => tr!("solver-heard-transfer", opener = opener),
        Some(Event::Hyperspaced { .. }) => tr!("solver-heard-hyperspace", opener = opener),
        _ => tr!("solver-heard-hurry", opener = opener),
    }
}

fn took_tree(deed: Option<Event>) -> bool {
    matches!(deed, Some(Event::Absorbed { object, .. }) if object.kind == Kind::Tree)
}

fn as_opener(kind: Option<Kind>) -> String {
    tr!("solver-opener", kind = selector(kind))
}

fn within_sentence(kind: Option<Kind>) -> String {
    tr!("solver-thing", kind = selector(kind))
}

/// The key of a message's variant. With no kind it is the default one.
fn selector(kind: Option<Kind>) -> String {
    kind.map(crate::kind_selector).unwrap_or_default()
}
