//! The tutorial. It stops a wrong action before it is made and says what was wrong, and it tops up
//! the player's energy, so that no lesson can become unwinnable.

mod lessons;

use bevy::prelude::*;

pub use self::lessons::{Goal, LESSONS};
use self::lessons::{Lesson, Task};
use crate::client::app::notices::Notices;
use crate::client::app::states::{FrameSystems, is_playing};
use crate::client::game::{ActionRefused, Beacon, GameEvent, Play, StartGame, Target, ViewOptions};
use crate::client::storage::{Progress, Storage};
use crate::rules::{Action, Cheat, Effect, Event, Kind, Origin, Player, Status};

pub fn plugin(app: &mut App) {
    app.init_resource::<Tutorial>();
    app.add_systems(
        Update,
        (follow_tasks, keep_winnable, finish_lesson).chain().in_set(FrameSystems::React).run_if(is_playing),
    );
}

/// How long a finished lesson's moral stays up.
const MORAL_SECONDS: f32 = 5.0;

#[derive(Resource, Default)]
pub struct Tutorial {
    /// Counted from 1, if the game is a lesson.
    number: Option<u8>,
    pub tasks_done: usize,
    seconds_since_done: f32,
}

impl Tutorial {
    pub fn at_start_of(origin: Origin) -> Self {
        Self { number: if let Origin::Lesson(number) = origin { Some(number) } else { None }, ..default() }
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        LESSONS.get(usize::from(self.number?).checked_sub(1)?)
    }

    pub fn task(&self) -> Option<&'static Task> {
        self.lesson()?.tasks.get(self.tasks_done)
    }

    /// Why an action that the rules allow is not the one that the lesson needs.
    pub fn objection(&self, effect: Effect) -> Option<String> {
        let goal = self.task()?.goal;
        Some(match (effect, goal) {
            (Effect::UTurn, _) | (Effect::Hyperspace(_), Goal::Hyperspace) => return None,
            (Effect::Absorb(object), _)
                if object.kind == Kind::Tree || goal == Goal::Absorb(object.square, object.kind) =>
            {
                return None;
            }
            (Effect::Create { kind, square, .. }, _) if goal == Goal::Create(square, kind) => return None,
            (Effect::Transfer(robot), _) if goal == Goal::Transfer(robot.square) => return None,
            (Effect::Create { kind, .. }, Goal::Create(_, wanted)) if kind != wanted => {
                format!("That would build a {kind}. You need a {wanted}: {{{wanted:?}}}")
            }
            (Effect::Create { .. }, Goal::Create(..)) => "That is another square. Point at the marked one".into(),
            (Effect::Create { kind, .. }, _) => format!("That would build a {kind}, which you do not need yet"),
            (Effect::Absorb(object), _) => format!("That would absorb the {}, which you still need", object.kind),
            (Effect::Transfer(_), _) => "That would take you back to your old body".into(),
            _ => "Hyperspace would throw you somewhere at random. It comes later".into(),
        })
    }
}

fn follow_tasks(
    (play, target, view): (Res<Play>, Res<Target>, Res<ViewOptions>),
    (mut happened, mut refused): (MessageReader<GameEvent>, MessageReader<ActionRefused>),
    mut tutorial: ResMut<Tutorial>,
    mut beacon: ResMut<Beacon>,
) {
    let is_refused = refused.read().count() > 0;
    let mut events = happened.read().map(|happened| happened.0);
    let is_pointed_at =
        |square| target.pointed.is_some_and(|object| object.square == square) || target.square == Ok(square);
    let is_gone =
        |square, kind| play.session.game().top(square).is_none_or(|top| top.kind != kind || top.is_vanishing());
    while let Some(task) = tutorial.task() {
        let is_done = match task.goal {
            Goal::Find(square) => is_pointed_at(square) || is_gone(square, Kind::Tree),
            Goal::Absorb(square, kind) => is_gone(square, kind),
            Goal::BeRefused(square) => is_refused && is_pointed_at(square),
            Goal::ShowReach => view.reach,
            Goal::Create(..) => events.any(|event| matches!(event, Event::Created { .. })),
            Goal::Transfer(square) => play.session.robot().is_some_and(|robot| robot.square == square),
            Goal::BeDrained => events.any(|event| matches!(event, Event::Drained { player: Some(_), .. })),
            Goal::Hyperspace => events.any(|event| matches!(event, Event::Hyperspaced { .. } | Event::Won { .. })),
        };
        if !is_done {
            break;
        }
        tutorial.tasks_done += 1;
    }
    events.for_each(drop);
    if tutorial.lesson().is_some() {
        beacon.set_if_neq(Beacon(tutorial.task().and_then(|task| task.goal.square())));
    }
}

fn keep_winnable(
    tutorial: Res<Tutorial>,
    mut play: ResMut<Play>,
    mut notices: ResMut<Notices>,
    mut begin: MessageWriter<StartGame>,
) {
    let Some(Task { goal, .. }) = tutorial.task() else { return };
    let needed = match goal {
        Goal::Create(_, kind) => kind.energy(),
        Goal::Hyperspace => Kind::Robot.energy(),
        _ => 1,
    };
    let player = play.session.player();
    let has_robot = |square| play.session.game().top(square).is_some_and(|top| top.kind == Kind::Robot);
    if player.status == Status::Lost || matches!(*goal, Goal::Transfer(square) if !has_robot(square)) {
        notices.say("The Sentinel got there first. The lesson starts again.");
        begin.write(StartGame::Again);
    } else if player.energy < needed {
        notices.say("You were drained too far to go on. Here you are given more; in a level you would be lost.");
        let gaze = play.session.gaze;
        play.session.act(gaze, Action::Cheat(Cheat::Energy(Player::STARTING_ENERGY))).ok();
    }
}

/// The last lesson ends in a win, and the result screen leads on from there.
fn finish_lesson(
    time: Res<Time>,
    mut tutorial: ResMut<Tutorial>,
    (mut progress, mut storage): (ResMut<Progress>, ResMut<Storage>),
    mut begin: MessageWriter<StartGame>,
) {
    let Some(number) = tutorial.number.filter(|_| tutorial.task().is_none()) else { return };
    tutorial.seconds_since_done += time.delta_secs();
    if usize::from(number) >= LESSONS.len() {
        if !progress.tutorial_done {
            progress.update(&mut storage, |progress| progress.tutorial_done = true);
        }
    } else if tutorial.seconds_since_done > MORAL_SECONDS {
        begin.write(StartGame::Named(Origin::Lesson(number + 1)));
    }
}
