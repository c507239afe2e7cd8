//! Medals, what earns them, and why a win earns none.

use meridian_challenge::{Medal, MedalTargets, NoMedals};
use meridian_core::record::Aid;
use meridian_core::tick::Tick;

use crate::{InWords, tr};

impl InWords for Medal {
    fn in_words(&self) -> String {
        match self {
            Self::Time => tr!("link-medal-time").into(),
            Self::Energy => tr!("link-medal-energy").into(),
            Self::Unseen => tr!("link-medal-unseen").into(),
        }
    }
}

/// How to win, to earn the medal, as a label beside it: "in 2:30".
pub fn medal_condition(targets: MedalTargets, medal: Medal) -> String {
    match medal {
        Medal::Time => tr!("link-medal-time-condition", time = time_to_beat(targets)),
        Medal::Energy => tr!("link-medal-energy-condition", energy = targets.energy),
        Medal::Unseen => tr!("link-medal-unseen-condition").into(),
    }
}

/// The whole sentence "Next medal: win \[in 2:30\]."
pub fn next_medal(targets: MedalTargets, medal: Medal) -> String {
    match medal {
        Medal::Time => tr!("link-next-medal-time", time = time_to_beat(targets)),
        Medal::Energy => tr!("link-next-medal-energy", energy = targets.energy),
        Medal::Unseen => tr!("link-next-medal-unseen").into(),
    }
}

fn time_to_beat(targets: MedalTargets) -> String {
    Tick(targets.seconds * Tick::PER_SECOND).as_clock()
}

/// What `why_no_medals` gives, as the whole sentence "This win earns no medal, since it was rewound."
pub fn earns_no_medal(why: NoMedals) -> &'static str {
    match why {
        NoMedals::Assisted => tr!("link-no-medal-assisted"),
        NoMedals::NotByHand => tr!("link-no-medal-not-by-hand"),
        NoMedals::Rewound => tr!("link-no-medal-rewound"),
        NoMedals::Aided(Aid::Hinted) => tr!("link-no-medal-hinted"),
        NoMedals::Aided(Aid::Slowed) => tr!("link-no-medal-slowed"),
        NoMedals::Aided(Aid::Inspected) => tr!("link-no-medal-inspected"),
    }
}

/// What `why_no_medals` gives, as the whole sentence "It was rewound."
pub fn how_win_was_helped(why: NoMedals) -> &'static str {
    match why {
        NoMedals::Assisted => tr!("link-win-was-assisted"),
        NoMedals::NotByHand => tr!("link-win-was-not-by-hand"),
        NoMedals::Rewound => tr!("link-win-was-rewound"),
        NoMedals::Aided(Aid::Hinted) => tr!("link-win-was-hinted"),
        NoMedals::Aided(Aid::Slowed) => tr!("link-win-was-slowed"),
        NoMedals::Aided(Aid::Inspected) => tr!("link-win-was-inspected"),
    }
}
