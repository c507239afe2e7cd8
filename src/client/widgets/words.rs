//! The names of landscapes, results and saved games, as every screen gives them.

use meridian_core::generate::{Daily, LandscapeId, LandscapeKey};
use meridian_core::rules::Origin;
use meridian_storage::{Best, Difficulty, SavedGame};

/// As the player knows it.
pub fn name_of(origin: Origin) -> String {
    match origin {
        Origin::Ascent(stage) => format!("{stage} · {}", stage.plan().name),
        other => other.to_string(),
    }
}

/// The same, for one that may be a day's.
pub fn name_of_key(landscape: LandscapeKey) -> String {
    Daily::of(landscape).map_or_else(|| name_of(landscape.origin), |day| format!("daily {day}"))
}

/// The same, with a made landscape's own name. That is anybody's text, so it must never be drawn by [`crate::keyed`].
pub fn title_of(landscape: &LandscapeId) -> String {
    match landscape.land() {
        LandscapeId::Made(made) if !made.design().name.trim().is_empty() => made.design().name.clone(),
        other => name_of_key(other.key()),
    }
}

/// How the player stands against somebody.
pub fn lead_over(name: &str, seconds: f64) -> String {
    match seconds.round() {
        0.0 => format!("Level with {name}"),
        lead if lead > 0.0 => format!("{lead} s ahead of {name}"),
        lead => format!("{} s behind {name}", -lead),
    }
}

/// With a capital.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Its seed and curves, where they are not the usual ones.
pub fn particulars(landscape: LandscapeKey, difficulty: Difficulty) -> impl Iterator<Item = String> {
    let seed = (matches!(landscape.origin, Origin::Level { seed: 1.., .. }) && Daily::of(landscape).is_none())
        .then(|| format!("seed {}", landscape.origin.seed()));
    seed.into_iter()
        .chain(landscape.variant.map(|variant| variant.to_string()))
        .chain((difficulty != Difficulty::Standard).then(|| difficulty.to_string().to_lowercase()))
}

pub fn describe_best(best: Best) -> String {
    let result = [format!("{} energy in {}", best.energy, best.ticks.as_clock())].into_iter();
    let rewound = best.rewound.then(|| "rewound".into());
    result.chain(rewound).chain(particulars(best.landscape, best.difficulty())).collect::<Vec<_>>().join(", ")
}

pub fn describe_save(saved: SavedGame) -> String {
    let state = match saved.moves {
        _ if saved.lost => format!("lost at {}", saved.ticks.as_clock()),
        0 => "not begun".into(),
        moves => format!("{moves} move{} in {}", if moves == 1 { "" } else { "s" }, saved.ticks.as_clock()),
    };
    particulars(saved.landscape, saved.difficulty()).chain([state]).collect::<Vec<_>>().join(", ")
}
