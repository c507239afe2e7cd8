//! A stage's lessons: the words for each [`Tip`], and the mark that goes with it.

use bevy::prelude::*;
use meridian_app::{AddInTurn, FrameSystems, ReturnStack};
use meridian_core::campaign::Lesson;
use meridian_core::rules::{Action, Buildable, Kind, Status};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_game::{Active, Advice, Beacon, OnStage, Shown};
use meridian_hud::{Card, HudText, Priority};
use meridian_input::{Device, Prompts};
use meridian_solver::{Reason, Tip};
use meridian_storage::Progress;
use meridian_words::{kind_selector, tr};

use crate::CampaignProgress;

pub fn plugin(app: &mut App) {
    app.add_observer(begin_teaching);
    app.add_in_turn(Update, FrameSystems::Features, give_tips);
    app.add_in_turn(Update, FrameSystems::HudFeatures, show_tip);
}

/// How often a tip is worked out again while the player does nothing.
const INTERVAL: Tick = Tick(10);

/// A game of a stage that has lessons has this, unless the stage had been won before it began.
#[derive(Component)]
pub struct Teaching {
    lessons: Vec<Lesson>,
    pub tip: Option<Tip>,
    worked_out_at: Option<Moment>,
}

#[derive(Clone, Copy, PartialEq)]
struct Moment {
    commands: usize,
    intervals: u32,
}

fn begin_teaching(added: On<Add, OnStage>, mut commands: Commands, stages: Query<&OnStage>, progress: Res<Progress>) {
    let Ok(stage) = stages.get(added.entity) else { return };
    let lessons = stage.of.campaign.stage(stage.number).lessons.clone();
    if !lessons.is_empty() && !progress.has_won(stage) {
        commands.entity(added.entity).insert(Teaching { lessons, tip: None, worked_out_at: None });
    }
}

fn give_tips(active: Active<(&Session, &Advice, &mut Teaching, &mut Beacon)>) {
    let (session, advice, mut teaching, mut beacon) = active.into_inner();
    let commands = session.playthrough().commands().len();
    let now = Some(Moment { commands, intervals: session.game().now().0 / INTERVAL.0 });
    if teaching.worked_out_at != now {
        teaching.worked_out_at = now;
        teaching.tip = Tip::now(session.game(), &teaching.lessons);
    }
    // A hint that was asked for comes first.
    if matches!(advice, Advice::None) {
        beacon.set_if_neq(Beacon(teaching.tip.and_then(Tip::square)));
    }
}

fn show_tip(shown: Shown<(&Session, &Teaching, &mut HudText)>, stack: Res<ReturnStack>, prompts: Prompts) {
    let (session, teaching, mut words) = shown.into_inner();
    if let Some(tip) = teaching.tip
        && stack.is_playing()
        && session.player().status == Status::Playing
    {
        words.card.offer(Priority::Teaching, Card::plain(prompts.fill(&words_for(tip, prompts.device()))));
    }
}

fn words_for(tip: Tip, device: Device) -> String {
    let seconds = |time: Tick| time.0.div_ceil(Tick::PER_SECOND);
    match tip {
        Tip::Do(reason, action, _) => words_for_action(reason, action, device),
        Tip::Introduce(lesson) => introduction(lesson).into(),
        Tip::Meet(kind, _) => tr!("lesson-meet", kind = kind_selector(kind)),
        Tip::GazeComing(Tick(0)) => tr!("lesson-gaze-here").into(),
        Tip::GazeComing(left) => tr!("lesson-gaze-coming", seconds = seconds(left)),
        Tip::HalfSeen => tr!("lesson-half-seen").into(),
        Tip::Noisy => tr!("lesson-noisy").into(),
        Tip::InMist(left) => tr!("lesson-in-mist", seconds = seconds(left)),
        Tip::MistComing(left) => tr!("lesson-mist-coming", seconds = seconds(left)),
    }
}

fn words_for_action(reason: Reason, action: Action, device: Device) -> String {
    use Action::{Create, Hyperspace, Transfer};
    let words = match (reason, action) {
        (Reason::Enemy(Kind::Sentinel), _) => tr!("lesson-absorb-sentinel"),
        (Reason::Enemy(Kind::Meanie), _) => tr!("lesson-absorb-meanie"),
        (Reason::Enemy(kind), _) => return tr!("lesson-absorb-enemy", kind = kind_selector(kind)),
        (Reason::FirstTree, _) if device == Device::Touch => tr!("lesson-first-tree-by-touch"),
        (Reason::FirstTree, _) => tr!("lesson-first-tree"),
        (Reason::NeedEnergy, _) => tr!("lesson-need-energy"),
        (Reason::TakeBack, _) => tr!("lesson-take-back"),
        (Reason::Stack { boulder, of }, _) => return words_for_boulder(boulder, of),
        (Reason::Climb, Create(Buildable::Robot)) => tr!("lesson-robot-to-move"),
        (Reason::TakeTheTower, Create(_)) => tr!("lesson-robot-on-tower"),
        (Reason::Escape, Create(_)) => tr!("lesson-robot-to-escape"),
        (_, Create(_)) => tr!("lesson-robot-on-boulder"),
        (Reason::Escape, Transfer) => tr!("lesson-transfer-to-escape"),
        (_, Transfer) => tr!("lesson-transfer"),
        (Reason::Escape, Hyperspace) => tr!("lesson-hyperspace-to-escape"),
        _ => tr!("lesson-hyperspace-to-win"),
    };
    words.into()
}

fn words_for_boulder(boulder: u16, of: u16) -> String {
    match (boulder, of) {
        (1, 1) => tr!("lesson-only-boulder").into(),
        (1, _) => tr!("lesson-first-boulder", total = of),
        _ => tr!("lesson-next-boulder", number = boulder, total = of),
    }
}

fn introduction(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Noise => tr!("lesson-about-noise"),
        Lesson::Meanie => tr!("lesson-about-meanie"),
        Lesson::Mist => tr!("lesson-about-mist"),
        _ => tr!("lesson-about-sentinel"),
    }
}
