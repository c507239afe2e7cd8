//! What the HUD has to say. `[A]` in a text is a key.

use bevy::prelude::*;

use crate::client::app::states::{Flow, FrameSystems, Scripted};
use crate::client::audio::Captions;
use crate::client::game::play::{ACTIONS, Advice, Opening};
use crate::client::game::tutorial::Tutorial;
use crate::client::game::{ActionRefused, GameMode, Play, Shown, Target, ViewOptions};
use crate::client::input::{Device, Pointer, Prompts};
use crate::client::storage::Difficulty;
use crate::client::storage::controls::Control;
use crate::difficulty::Level;
use crate::geometry::Height;
use crate::rules::{Effect, Game, Kind, LockStage, Origin, PlayerId, Refusal, Status, Threat};

pub fn plugin(app: &mut App) {
    app.init_resource::<HudText>()
        .add_systems(Update, (describe_game, describe_target, choose_card).in_set(FrameSystems::Show));
}

#[derive(Resource, Default)]
pub struct HudText {
    /// The landscape, and then a smaller line about it.
    pub place: [String; 2],
    pub warning: Option<String>,
    /// What is under the sights, and then what can be done with it.
    pub target: [String; 2],
    /// Why the last action was refused, and the seconds that it has left.
    pub refusal: Option<(String, f32)>,
    /// A lesson's task, a hint or the goal: its heading and its text.
    pub card: Option<[String; 2]>,
    pub captions: Vec<String>,
    pub keys: Option<String>,
}

fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn warning(threat: &Threat) -> String {
    let seconds = threat.left.seconds().ceil();
    match threat.stage {
        LockStage::LockedOn => format!("LOCKED ON: draining starts in {seconds}"),
        LockStage::Draining => "BEING DRAINED: move, or hide".into(),
        LockStage::HalfSeen => format!("HALF SEEN: a tree may turn meanie in {seconds}"),
        LockStage::Hunted { .. } => "A MEANIE IS TURNING TO YOU: absorb it, or move".into(),
    }
}

fn describe_game(shown: Shown, (play, captions): (Res<Play>, Res<Captions>), flow: Flow, mut words: ResMut<HudText>) {
    let (game, origin) = (shown.game(), shown.game().origin());
    let is_level = matches!(origin, Origin::Level { .. });
    let is_own = flow.is_playing() && is_level;
    let remarks = [
        is_level.then(|| format!("seed {}", origin.seed())),
        (is_own && play.mode == GameMode::Trial).then(|| "trial".into()),
        (is_own && play.mode == GameMode::Campaign && play.difficulty != Difficulty::Standard)
            .then(|| format!("{} curves", play.difficulty).to_lowercase()),
        game.is_retuned().then(|| "retuned".into()),
        (game.is_cheated() && !matches!(origin, Origin::Lesson(_))).then(|| "cheated".into()),
        shown.robot().map(|robot| format!("eye at {}", (robot.feet + Height::EYE).squares())),
    ];
    words.place = [sentence(&origin.to_string()), remarks.into_iter().flatten().collect::<Vec<_>>().join(" · ")];
    words.warning = shown.threats().first().map(warning);
    words.captions = captions.0.iter().map(|(caption, _)| caption.clone()).collect();
}

fn describe_target(
    (play, target, view, time): (Res<Play>, Res<Target>, Res<ViewOptions>, Res<Time>),
    (flow, prompts): (Flow, Prompts),
    mut refused: MessageReader<ActionRefused>,
    mut words: ResMut<HudText>,
) {
    let fresh =
        refused.read().last().map(|ActionRefused(why)| (sentence(&prompts.fill(why)), 2.0 + why.len() as f32 / 30.0));
    words.refusal = fresh.or(words
        .refusal
        .take()
        .map(|(why, left)| (why, left - time.delta_secs()))
        .filter(|(_, left)| *left > 0.0));
    let game = play.session.game();
    let name = |kind: Kind| sentence(&kind.to_string());
    words.target = match (target.square, target.pointed) {
        _ if !flow.is_playing() || view.map => default(),
        (Err(Refusal::Sky), _) => default(),
        (Err(Refusal::Slope), _) => [String::new(), "A slope: only flat squares can be used".into()],
        (Err(refusal), pointed) => {
            [pointed.map_or_else(String::new, |object| name(object.kind)), sentence(&refusal.to_string())]
        }
        (Ok(square), _) => {
            let top = game.top(square).filter(|top| !top.is_vanishing());
            let feet =
                top.filter(|top| top.kind.lift().is_none()).map_or(game.board().platform(square), |top| Some(top.feet));
            let (eye, own) = (
                feet.unwrap_or_default() + Height::EYE,
                play.session.robot().map_or(Height(0), |robot| robot.feet + Height::EYE),
            );
            let what = top.map_or_else(|| "Square".into(), |top| name(top.kind));
            [
                format!("{what} {square} · eye there {} ({:+})", eye.squares(), (eye - own).squares()),
                choices(game, &target, &prompts),
            ]
        }
    };
}

/// Asks the same check as the action would, so the two cannot disagree.
fn choices(game: &Game, target: &Target, prompts: &Prompts) -> String {
    let checked = ACTIONS.into_iter().filter(|&(control, action)| action.needs_sights() && control != Control::Tree);
    let checked: Vec<_> =
        checked.map(|(control, action)| (control, game.check(PlayerId::FIRST, target.aim, action))).collect();
    let allowed = checked.iter().filter_map(|&(control, outcome)| {
        let deed = match outcome.ok()? {
            Effect::Absorb(object) => format!("absorb +{}", object.kind.energy()),
            Effect::Create { kind, .. } => format!("{kind} -{}", kind.energy()),
            _ => "transfer".into(),
        };
        Some(if *prompts.device == Device::Touch { deed } else { format!("[{}] {deed}", prompts.key(control)) })
    });
    let allowed: Vec<_> = allowed.collect();
    let is_telling = |refusal: &Refusal| {
        !matches!(refusal, Refusal::NothingToAbsorb | Refusal::Tower | Refusal::Busy | Refusal::NoRobot)
    };
    let why_not =
        checked.iter().filter_map(|(_, outcome)| outcome.err()).find(is_telling).filter(|_| allowed.is_empty());
    why_not.map_or_else(|| allowed.join("    "), |refusal| sentence(&refusal.to_string()))
}

fn choose_card(
    (play, tutorial, advice, view): (Res<Play>, Res<Tutorial>, Res<Advice>, Res<ViewOptions>),
    (flow, prompts, pointer): (Flow, Prompts, Res<Pointer>),
    (opening, scripted): (Option<Res<Opening>>, Option<Res<Scripted>>),
    mut words: ResMut<HudText>,
) {
    let game = play.session.game();
    let is_first_level = matches!(game.origin(), Origin::Level { level: Level::FIRST, .. });
    let card = |heading: &str, text: &str| Some([heading.into(), prompts.fill(text)]);
    words.card = match (tutorial.lesson(), tutorial.task(), advice.text(game.now())) {
        _ if !flow.is_playing() || play.session.player().status != Status::Playing => None,
        (Some(lesson), Some(task), _) => {
            card(&format!("{}  {}/{}", lesson.name, tutorial.tasks_done + 1, lesson.tasks.len()), task.text)
        }
        (Some(lesson), None, _) => card("Well done", lesson.moral),
        (_, _, Some(advice)) => card("", &advice),
        _ if opening.is_some() && !is_first_level => card(&words.place[0], "Any key begins"),
        _ if view.map && opening.is_none() => card("", "Time runs on. {Map} goes back"),
        _ if play.session.robot().is_some_and(|robot| game.board().pile(robot.square).tower) => {
            card("", "Hyperspace with {Hyperspace} to win")
        }
        _ if game.is_sentinel_absorbed() => {
            card("", "Build a robot on the tower, transfer to it, and hyperspace with {Hyperspace}")
        }
        _ if is_first_level && play.session.playthrough().commands().len() < 4 => {
            card("", "Climb until you look down on the Sentinel's tower, absorb it, and hyperspace from there")
        }
        _ => None,
    };
    let needs_click = *pointer == Pointer::Free && *prompts.device == Device::Keys && scripted.is_none();
    words.keys = if !flow.is_playing() || *prompts.device == Device::Touch {
        None
    } else if needs_click {
        Some("[Click] to look with the mouse".into())
    } else if tutorial.lesson().is_some() {
        Some(prompts.fill("{Pause} pause, or skip the tutorial"))
    } else {
        use Control::*;
        let strip =
            [Absorb, Boulder, Robot, Transfer, Hyperspace, UTurn, Reach, Map, Hint, Rewind, Retro, Tuning, Pause];
        let entry = |control: Control| {
            Some(format!("[{}]\u{a0}{}", prompts.keys(control).next()?, control.brief().replace(' ', "\u{a0}")))
        };
        is_first_level.then(|| strip.into_iter().filter_map(entry).collect::<Vec<_>>().join("    "))
    };
}
