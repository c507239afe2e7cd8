//! The one place where a press becomes a command.

use std::collections::VecDeque;

use bevy::prelude::*;
use meridian_app::{FrameSystems, Notify};
use meridian_core::difficulty::ScannerParameters;
use meridian_core::geometry::{Aim, Square};
use meridian_core::rules::{Action, Buildable, Effect, Jump, Kind, Refusal, Status};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_input::Controls;
use meridian_storage::Control;

use super::{ActionRefused, Active, InPlay, Racing, Target, ViewOptions, ViewReset};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, act.in_set(FrameSystems::Play)).add_observer(empty_queue).add_observer(retune);
}

/// In the order of a climb, for when several are pressed within one frame.
pub const ACTIONS: [(Control, Action); 7] = [
    (Control::Absorb, Action::Absorb),
    (Control::Boulder, Action::Create(Buildable::Boulder)),
    (Control::Robot, Action::Create(Buildable::Robot)),
    (Control::Tree, Action::Create(Buildable::Tree)),
    (Control::Transfer, Action::Transfer),
    (Control::Hyperspace, Action::Hyperspace),
    (Control::UTurn, Action::UTurn),
];

pub const NOT_IN_1986: &str = "1986 rules have one view, and no map, hint or rewind";
pub const NOT_IN_A_RACE: &str = "a race has no hints, and its time cannot be wound";

/// The controls that a game does without.
pub fn lacking(session: &Session, racing: Option<&Racing>) -> &'static [Control] {
    use Control::*;
    match racing {
        Some(Racing { is_watcher: true, .. }) => {
            &[Hint, Rewind, Absorb, Boulder, Robot, Tree, Hyperspace, UTurn, Reach]
        }
        _ if session.game().is_race() => &[Hint, Rewind],
        _ if session.landscape().has_1986_rules() => &[Hint, Rewind, Map, Reach, Retro, Wider, Narrower],
        _ => &[],
    }
}

/// How long a first press waits for the second that confirms it.
const CONFIRM_WITHIN: Tick = Tick(4 * Tick::PER_SECOND);
const MOST_WAITING: usize = 6;

#[derive(Component, Default)]
pub struct ActionQueue {
    /// Actions that had to wait for a fade or a transfer to end, so that boulder, boulder, robot and transfer
    /// can be pressed as fast as the hand goes. Any action waits for the least interval that medals ask for.
    waiting: VecDeque<(Control, Action, Square)>,
    /// An action that would lose the game, and when it was first pressed.
    warned_of: Option<(Action, Tick)>,
}

fn empty_queue(reset: On<ViewReset>, mut queues: Query<&mut ActionQueue>) {
    if let Ok(mut queue) = queues.get_mut(reset.entity) {
        *queue = default();
    }
}

type Played<'a> = (Entity, &'a mut Session, &'a mut ActionQueue, &'a Target, &'a ViewOptions);

fn act(controls: Res<Controls>, active: InPlay<Played>, mut refused: MessageWriter<ActionRefused>) {
    let (game, mut session, mut queue, target, view) = active.into_inner();
    if session.game().is_over() || session.player().status != Status::Playing {
        return *queue = default();
    }
    if let Some(&(control, action, square)) = queue.waiting.front()
        && !session.is_recovering()
        && !session.is_too_soon()
        && session.game().now() >= session.player().arrives_at
        && session.game().top(square).is_none_or(|top| top.is_solid())
        && let Some(robot) = session.robot()
    {
        queue.waiting.pop_front();
        // The stack has changed, so the old ray may no longer select it.
        let aim = if action.needs_sights() { session.game().aim_at(robot, square) } else { Ok(session.gaze) };
        let aim = aim.map_err(|refusal| refusal.to_string());
        let is_spent = action == Action::Absorb && session.game().top(square).is_none();
        if !is_spent && let Err(reason) = aim.and_then(|aim| queue.attempt(&mut session, control, action, aim)) {
            queue.waiting.clear();
            refused.write(ActionRefused { game, reason });
        }
    }
    for (control, action) in ACTIONS.into_iter().filter(|&(control, _)| controls.pressed(control)) {
        let is_busy = |square| {
            let is_queued = queue.waiting.iter().any(|waiting| waiting.2 == square);
            is_queued
                || session.is_too_soon()
                || matches!(session.check(target.aim, action), Err(Refusal::Busy | Refusal::Arriving))
        };
        let outcome = match target.square {
            _ if view.map => Err("nothing can be done from the map. {Map} goes back".into()),
            _ if !action.needs_sights() && session.is_recovering() => Ok(()),
            _ if !action.needs_sights()
                && (session.is_too_soon() || session.check(session.gaze, action) == Err(Refusal::Arriving)) =>
            {
                queue.waiting.extend(session.robot().map(|robot| (control, action, robot.square)));
                queue.waiting.truncate(MOST_WAITING);
                Ok(())
            }
            _ if !action.needs_sights() => {
                let gaze = session.gaze;
                queue.attempt(&mut session, control, action, gaze)
            }
            Ok(square) if is_busy(square) => {
                queue.waiting.push_back((control, action, square));
                queue.waiting.truncate(MOST_WAITING);
                Ok(())
            }
            Ok(_) => queue.attempt(&mut session, control, action, target.aim),
            Err(refusal) => Err(refusal.to_string()),
        };
        refused.write_batch(outcome.err().map(|reason| ActionRefused { game, reason }));
    }
    if lacking(&session, None).iter().any(|&control| controls.pressed(control)) {
        let reason = if session.game().is_race() { NOT_IN_A_RACE } else { NOT_IN_1986 };
        refused.write(ActionRefused { game, reason: reason.into() });
    }
}

impl ActionQueue {
    fn attempt(&mut self, session: &mut Session, control: Control, action: Action, aim: Aim) -> Result<(), String> {
        let (now, energy) = (session.game().now(), session.player().energy);
        let effect = session.check(aim, action).map_err(|refusal| refusal.to_string())?;
        let warning = match effect {
            Effect::Hyperspace(Jump::Death) if session.game().is_race() => {
                Some("hyperspace takes 3 energy, so you would go back to your start")
            }
            Effect::Hyperspace(Jump::Death) => Some("hyperspace takes 3 energy, so it would kill you"),
            Effect::Absorb(object)
                if object.kind == Kind::Sentinel && energy + object.energy() < 2 * Kind::Robot.energy() =>
            {
                Some("you would be left short of the 6 energy that a robot on the tower and a hyperspace take")
            }
            _ => None,
        };
        let is_confirmed =
            self.warned_of.take().is_some_and(|(warned, at)| warned == action && now - at < CONFIRM_WITHIN);
        if let Some(warning) = warning.filter(|_| !is_confirmed) {
            self.warned_of = Some((action, now));
            return Err(format!("{warning}. Press {{{control:?}}} again to do it anyway"));
        }
        if matches!(effect, Effect::Transfer(_) | Effect::Hyperspace(_)) {
            self.waiting.clear();
        }
        session.act(aim, action).map(drop).map_err(|refusal| refusal.to_string())
    }
}

/// Asks for the active game's scanners to be given these.
#[derive(Event)]
pub struct Retune(pub ScannerParameters);

fn retune(request: On<Retune>, mut commands: Commands, mut session: Active<&mut Session>) {
    let gaze = session.gaze;
    let outcome = session.act(gaze, Action::Retune(request.0));
    commands.notify(outcome.map_or_else(|refusal| refusal.to_string(), |_| "The scanners are retuned.".into()));
}
