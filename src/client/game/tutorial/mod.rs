//! The tutorial. It stops a wrong action before it is made and says what was wrong, and it tops up
//! the player's energy, so that no lesson can become unwinnable.

mod lessons;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

pub use self::lessons::{Goal, LESSONS};
use self::lessons::{Lesson, Task};
use super::{ActionRefused, Active, Beacon, GameEvent, IfInProgress, StartGame, Target, ViewOptions};
use crate::client::app::{Notify, is_playing};
use crate::client::storage::Saves;
use crate::generate::LandscapeId;
use crate::rules::{Action, Cheat, Effect, Event, Kind, Player, Status};
use crate::session::Session;

pub fn plugin(app: &mut App) {
    app.add_observer(skip_tutorial);
}

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (follow_tasks, (keep_winnable, finish_lesson).chain().run_if(is_playing)).chain()
}

/// How long a finished lesson's moral stays up.
const MORAL_SECONDS: f32 = 5.0;

/// A lesson's game has this.
#[derive(Component)]
pub struct Tutorial {
    /// Counted from 1.
    number: u8,
    pub lesson: &'static Lesson,
    pub tasks_done: usize,
    seconds_since_done: f32,
}

#[derive(Event)]
pub struct SkipTutorial;

impl Tutorial {
    pub(super) fn of(landscape: &LandscapeId) -> Option<Self> {
        let &LandscapeId::Lesson(number) = landscape else { return None };
        let lesson = LESSONS.get(usize::from(number).checked_sub(1)?)?;
        Some(Self { number, lesson, tasks_done: 0, seconds_since_done: 0.0 })
    }

    pub fn task(&self) -> Option<&'static Task> {
        self.lesson.tasks.get(self.tasks_done)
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
    (mut events, mut refused): (MessageReader<GameEvent>, MessageReader<ActionRefused>),
    active: Active<(Entity, &Session, &Target, &ViewOptions, &mut Tutorial, &mut Beacon)>,
) {
    let (game, session, target, view, mut tutorial, mut beacon) = active.into_inner();
    let is_refused = refused.read().filter(|refusal| refusal.game == game).count() > 0;
    let mut events = GameEvent::of_player(game, session, &mut events).into_iter();
    let is_pointed_at =
        |square| target.pointed.is_some_and(|object| object.square == square) || target.square == Ok(square);
    let is_gone = |square, kind| session.game().top(square).is_none_or(|top| top.kind != kind || top.is_vanishing());
    while let Some(task) = tutorial.task() {
        let is_done = match task.goal {
            Goal::Find(square) => is_pointed_at(square) || is_gone(square, Kind::Tree),
            Goal::Absorb(square, kind) => is_gone(square, kind),
            Goal::BeRefused(square) => is_refused && is_pointed_at(square),
            Goal::ShowReach => view.reach,
            Goal::Create(..) => events.any(|event| matches!(event, Event::Created { .. })),
            Goal::Transfer(square) => session.robot().is_some_and(|robot| robot.square == square),
            Goal::BeDrained => events.any(|event| matches!(event, Event::Drained { player: Some(_), .. })),
            Goal::Hyperspace => events.any(|event| matches!(event, Event::Hyperspaced { .. } | Event::Won { .. })),
        };
        if !is_done {
            break;
        }
        tutorial.tasks_done += 1;
    }
    beacon.set_if_neq(Beacon(tutorial.task().and_then(|task| task.goal.square())));
}

fn keep_winnable(mut commands: Commands, active: Active<(&mut Session, &Tutorial)>) {
    let (mut session, tutorial) = active.into_inner();
    let Some(Task { goal, .. }) = tutorial.task() else { return };
    let needed = match goal {
        Goal::Create(_, kind) => kind.energy(),
        Goal::Hyperspace => Kind::Robot.energy(),
        _ => 1,
    };
    let player = session.player();
    let has_robot = |square| session.game().top(square).is_some_and(|top| top.kind == Kind::Robot);
    if player.status == Status::Lost || matches!(*goal, Goal::Transfer(square) if !has_robot(square)) {
        commands.notify("The Sentinel got there first. The lesson starts again.");
        commands.write_message(StartGame::Restart);
    } else if player.energy < needed {
        commands.notify("You were drained too far to go on. Here you are given more; in a level you would be lost.");
        let gaze = session.gaze;
        session.act(gaze, Action::Cheat(Cheat::Energy(Player::STARTING_ENERGY))).ok();
    }
}

/// The last lesson ends in a win, and the result screen leads on from there.
fn finish_lesson(mut commands: Commands, time: Res<Time>, mut tutorial: Active<&mut Tutorial>, mut saves: Saves) {
    if tutorial.task().is_some() {
        return;
    }
    tutorial.seconds_since_done += time.delta_secs();
    if usize::from(tutorial.number) >= LESSONS.len() {
        mark_done(&mut saves);
    } else if tutorial.seconds_since_done > MORAL_SECONDS {
        commands
            .write_message(StartGame::Landscape(LandscapeId::Lesson(tutorial.number + 1), IfInProgress::SetItAside));
    }
}

fn skip_tutorial(_: On<SkipTutorial>, mut commands: Commands, mut saves: Saves) {
    mark_done(&mut saves);
    commands.write_message(StartGame::Level(saves.progress.opened));
}

fn mark_done(saves: &mut Saves) {
    if !saves.progress.tutorial_done {
        saves.progress.update(&mut saves.storage, |progress| progress.tutorial_done = true);
    }
}
