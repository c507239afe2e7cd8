//! The kinds of object.

use meridian_core::rules::Kind;

use crate::{InWords, tr};

impl InWords for Kind {
    fn in_words(&self) -> String {
        let words = match self {
            Self::Tree => tr!("name-kind-tree"),
            Self::Boulder => tr!("name-kind-boulder"),
            Self::Robot => tr!("name-kind-robot"),
            Self::Sentry => tr!("name-kind-sentry"),
            Self::Sentinel => tr!("name-kind-sentinel"),
            Self::Meanie => tr!("name-kind-meanie"),
            Self::Tower => tr!("name-kind-tower"),
            Self::Sweeper => tr!("name-kind-sweeper"),
            Self::Tracker => tr!("name-kind-tracker"),
            Self::Warden => tr!("name-kind-warden"),
        };
        words.into()
    }
}

/// Stands for `design::name_of`, after "the".
pub(super) fn the_piece(kind: Kind) -> &'static str {
    match kind {
        Kind::Tree => tr!("name-piece-tree"),
        Kind::Boulder => tr!("name-piece-boulder"),
        Kind::Robot => tr!("name-piece-robot"),
        Kind::Sentry => tr!("name-piece-sentry"),
        Kind::Sentinel => tr!("name-piece-sentinel"),
        Kind::Meanie => tr!("name-piece-meanie"),
        Kind::Tower => tr!("name-piece-tower"),
        Kind::Sweeper => tr!("name-piece-sweeper"),
        Kind::Tracker => tr!("name-piece-tracker"),
        Kind::Warden => tr!("name-piece-warden"),
    }
}

/// What a message selects on, where its grammar depends on the kind.
pub fn kind_selector(kind: Kind) -> String {
    kind.to_string().to_lowercase()
}
