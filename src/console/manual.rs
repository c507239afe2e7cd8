//! Every command's form and purpose, for `help`, for completion and for error messages.

const MANUAL: &[(&str, &str)] = &[
    ("look YAW PITCH", "turn the gaze, in degrees"),
    ("aim X Z", "turn the gaze to a ray that selects that square"),
    ("absorb", "absorb the top object of the selected square"),
    ("create tree|boulder|robot", "build on the selected square"),
    ("transfer", "move into the robot on the selected square"),
    ("hyperspace", "jump to a random low square, or win from the tower"),
    ("uturn", "face the other way"),
    ("wait SECONDS", "let time pass"),
    ("rewind SECONDS", "go back in time"),
    ("hint", "print the next move of a win, as commands"),
    ("hint longer", "the same, after a search 25 times as long"),
    ("state", "print the state as a line of JSON"),
    ("sight", "print every square that aim can reach"),
    ("danger X Z [BOULDERS]", "print how long a robot there would stay out of sight"),
    ("ascent N [EDITION]", "start a stage of the Ascent, from 1 to 30"),
    ("level N [SEED]", "start a level; a seed is a number or some words"),
    ("classic NNNN", "start one of the original's landscapes"),
    ("save FILE", "write the game and its history"),
    ("load FILE", "go on from a saved game"),
    ("cheat energy N", "set your energy"),
    ("cheat freeze", "stop the scanners, or start them again"),
    ("cheat teleport X Z BOULDERS", "stand on a square, on that many boulders"),
    ("view modern|retro|map", "change the view"),
    ("screenshot FILE [raw]", "write the window, or the scene alone, as a PNG"),
    ("panorama FILE", "write the whole retro panorama as a PNG"),
    ("export FILE", "write all your progress and settings as one file"),
    ("import FILE", "merge such a file with your own"),
    ("set NAME VALUE", "change a preference"),
    ("get NAME", "print a preference"),
    ("help", "list these commands"),
    ("quit", "leave"),
];

pub fn help() -> String {
    let lines: Vec<_> = MANUAL.iter().map(|(form, purpose)| format!("{form:28} {purpose}")).collect();
    lines.join("\n")
}

pub(super) fn verbs() -> impl Iterator<Item = &'static str> {
    MANUAL.iter().filter_map(|(form, _)| form.split(' ').next())
}

/// The forms of the commands that begin with this word.
pub(super) fn forms(verb: &str) -> Vec<&'static str> {
    MANUAL.iter().map(|&(form, _)| form).filter(|form| form.split(' ').next() == Some(verb)).collect()
}

/// Every line that this one could become by finishing its last word.
pub fn completions(typed: &str) -> Vec<String> {
    let typed = typed.trim_start().to_lowercase();
    let (before, last) = typed.split_at(typed.rfind(' ').map_or(0, |space| space + 1));
    let words: Vec<_> = match before.split_whitespace().collect::<Vec<_>>()[..] {
        [] => verbs().collect(),
        [verb] => {
            forms(verb).into_iter().filter_map(|form| form.split(' ').nth(1)).flat_map(|at| at.split('|')).collect()
        }
        _ => Vec::new(),
    };
    let fitting = words.into_iter().filter(|word| word.starts_with(last) && word.chars().all(char::is_lowercase));
    let mut lines: Vec<_> = fitting.map(|word| format!("{before}{word}")).collect();
    lines.dedup();
    lines
}
