//! Results and saved games in words, as every screen gives them.

use meridian_core::generate::LandscapeKey;
use meridian_core::record::Aid;
use meridian_storage::{Difficulty, Progress, SavedGame, Win};
use meridian_words::{rules_name, tr};

/// Gives the text a capital.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A landscape's seed, rules and curves, where they are not the usual ones.
pub fn particulars(landscape: LandscapeKey, difficulty: Difficulty) -> Vec<String> {
    let mut words = Vec::new();
    if let Some(seed @ 1..) = landscape.seed_to_show() {
        words.push(tr!("widget-seed", seed = seed.to_string()));
    }
    if let Some(rules) = rules_name(landscape) {
        words.push(rules.into());
    }
    if landscape.seed_to_show().is_some() && difficulty != Difficulty::default() {
        words.push(remark_on(difficulty).into());
    }
    words
}

fn remark_on(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Calm => tr!("widget-difficulty-calm"),
        Difficulty::Watchful => tr!("widget-difficulty-watchful"),
        Difficulty::Merciless => tr!("widget-difficulty-merciless"),
        Difficulty::Gentle => tr!("widget-difficulty-gentle"),
        Difficulty::Standard => tr!("widget-difficulty-standard"),
        Difficulty::Brutal => tr!("widget-difficulty-brutal"),
        Difficulty::Tuned => tr!("widget-difficulty-tuned"),
    }
}

pub fn describe_win(win: Win) -> String {
    let mut words = vec![tr!("widget-win", energy = win.energy, time = win.ticks.as_clock())];
    if win.rewound {
        words.push(tr!("widget-win-rewound").into());
    }
    words.extend(win.aid.map(|aid| name_of_aid(aid).into()));
    words.extend(particulars(win.landscape, win.difficulty()));
    words.join(", ")
}

fn name_of_aid(aid: Aid) -> &'static str {
    match aid {
        Aid::Hinted => tr!("widget-win-hinted"),
        Aid::Slowed => tr!("widget-win-slowed"),
        Aid::Inspected => tr!("widget-win-inspected"),
    }
}

/// As [`describe_win`], with what it is the best at among the wins of its landscape.
pub fn describe_among_wins(win: Win, progress: &Progress) -> String {
    let is_this = |other: Option<Win>| other.is_some_and(|other| other.is_same_win(&win));
    let has_rivals = progress.wins_of(win.landscape).nth(1).is_some();
    let marks = [
        (tr!("widget-win-most-energy"), has_rivals && is_this(progress.best(win.landscape))),
        (tr!("widget-win-quickest"), has_rivals && is_this(progress.quickest(win.landscape))),
        (tr!("widget-win-unseen"), win.unseen),
        (tr!("widget-win-not-stored"), !progress.is_win_stored(&win)),
    ];
    let mut words = vec![describe_win(win)];
    words.extend(marks.into_iter().filter(|&(_, is_so)| is_so).map(|(mark, _)| mark.into()));
    words.join(", ")
}

pub fn describe_save(saved: SavedGame) -> String {
    let time = saved.ticks.as_clock();
    let mut words = particulars(saved.landscape, saved.difficulty());
    words.push(match (saved.lost, saved.moves) {
        (true, _) => tr!("widget-save-lost", time = time),
        (false, 0) => tr!("widget-save-not-begun").into(),
        (false, moves) => tr!("widget-save-moves", count = moves, time = time),
    });
    words.join(", ")
}
