//! The editor's brush, and what is wrong with a made landscape.

use meridian_core::design::{Design, Fault, Flaw, Mirror, Objection, StrokeError};
use meridian_core::rules::MOST_SCANNERS;

use super::kinds::the_piece;
use crate::{InWords, kind_selector, tr};

impl InWords for Mirror {
    fn in_words(&self) -> String {
        let words = match self {
            Self::Off => tr!("name-mirror-off"),
            Self::InX => tr!("name-mirror-in-x"),
            Self::InZ => tr!("name-mirror-in-z"),
            Self::Both => tr!("name-mirror-both"),
        };
        words.into()
    }
}

impl InWords for StrokeError {
    fn in_words(&self) -> String {
        match *self {
            Self::Slope => tr!("cause-stroke-slope").into(),
            Self::TooManyPieces => tr!("cause-stroke-too-many-pieces", most = Design::MOST_PIECES),
            Self::TooManyScanners => tr!("cause-stroke-too-many-scanners", most = MOST_SCANNERS),
            Self::Occupied(kind) => tr!("cause-stroke-occupied", kind = kind_selector(kind)),
            Self::TooTall => tr!("cause-stroke-too-tall", most = Design::TALLEST_STACK),
            Self::NothingToTurn => tr!("cause-stroke-nothing-to-turn").into(),
        }
    }
}

impl InWords for Fault {
    fn in_words(&self) -> String {
        match self.flaw {
            Flaw::Misplaced { kind, square, objection } => misplaced(the_piece(kind), &square.to_string(), objection),
            Flaw::Missing(kind) => tr!("cause-fault-missing", kind = kind_selector(kind)),
        }
    }
}

fn misplaced(piece: &str, square: &str, objection: Objection) -> String {
    match objection {
        Objection::OffTheMap { last } => tr!("cause-fault-off-the-map", piece = piece, square = square, last = last),
        Objection::OnSlope => tr!("cause-fault-on-slope", piece = piece, square = square),
        Objection::Second => tr!("cause-fault-second", piece = piece, square = square),
        Objection::TooManyScanners => {
            tr!("cause-fault-too-many-scanners", most = MOST_SCANNERS, piece = piece, square = square)
        }
        Objection::TooTall => tr!("cause-fault-too-tall", most = Design::TALLEST_STACK, piece = piece, square = square),
        Objection::OffTheTower => tr!("cause-fault-off-the-tower", piece = piece, square = square),
        Objection::StandsOn(kind) => {
            tr!("cause-fault-stands-on", piece = piece, square = square, beneath = the_piece(kind))
        }
    }
}
