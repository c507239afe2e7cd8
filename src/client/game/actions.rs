//! The one place where a press becomes a command.

use std::collections::VecDeque;

use bevy::prelude::*;
use meridian_app::{FrameSystems, Notify};
use meridian_core::difficulty::ScannerParameters;
use meridian_core::geometry::{Aim, Angle, Square};
use meridian_core::rules::{Action, Buildable, Effect, Jump, Kind, Object, Refusal, Status};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_input::Controls;
use meridian_storage::Control;
use meridian_words::{InWords, tr};

use super::{ActionRefused, Active, InPlay, Target, ViewOptions, ViewReset};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, act.in_set(FrameSystems::Play));
    app.add_observer(empty_queue).add_observer(retune);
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

/// How long a first press waits for the second that confirms it.
const CONFIRM_WITHIN: Tick = Tick(4 * Tick::PER_SECOND);
const MOST_WAITING: usize = 6;

#[derive(Component, Default)]
pub struct ActionQueue {
    /// Presses that had to wait for a fade or a transfer to end, so that boulder, boulder, robot and transfer
    /// can be pressed as fast as the hand goes. Any action waits for the least interval that medals ask for.
    waiting: VecDeque<(Press, Square)>,
    /// An action that would lose the game, and when it was first pressed.
    warned_of: Option<(Action, Tick)>,
}

#[derive(Clone, Copy)]
struct Press {
    control: Control,
    action: Action,
}

/// Why a press came to nothing. `{Map}` and the like become the player's own keys.
#[derive(Debug, thiserror::Error)]
enum NotDone {
    #[error("{}", .0.in_words())]
    Refused(#[from] Refusal),
    #[error("{}", tr!("game-not-from-map"))]
    FromMap,
    #[error("{}", tr!("game-press-again", warning = warning, key = mark_of(*control)))]
    Unconfirmed { warning: &'static str, control: Control },
}

/// What `Prompts::fill` replaces with the control's key.
fn mark_of(control: Control) -> String {
    format!("{{{control:?}}}")
}

type Played<'a> = (Entity, &'a mut Session, &'a mut ActionQueue, &'a Target, &'a ViewOptions);

pub(crate) fn act(controls: Res<Controls>, active: InPlay<Played>, mut refused: MessageWriter<ActionRefused>) {
    let (game, mut session, mut queue, target, view) = active.into_inner();
    if session.game().is_over() || session.player().status != Status::Playing {
        *queue = default();
        return;
    }
    if let Err(reason) = queue.take_next(&mut session) {
        queue.waiting.clear();
        refused.write(ActionRefused { game, reason: reason.to_string() });
    }
    for (control, action) in ACTIONS.into_iter().filter(|&(control, _)| controls.pressed(control)) {
        let press = Press { control, action };
        let outcome = if view.map {
            Err(NotDone::FromMap)
        } else if action.needs_sights() {
            queue.press_at_target(press, target, &mut session)
        } else {
            queue.press_in_place(press, &mut session)
        };
        if let Err(reason) = outcome {
            refused.write(ActionRefused { game, reason: reason.to_string() });
        }
    }
}

impl ActionQueue {
    pub(crate) fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Carries out the press that has waited longest, if its time has come.
    fn take_next(&mut self, session: &mut Session) -> Result<(), NotDone> {
        let Some(&(press, square)) = self.waiting.front() else { return Ok(()) };
        let Some(robot) = session.robot() else { return Ok(()) };
        let game = session.game();
        let is_arriving = game.now() < session.player().arrives_at;
        let is_fading = game.top(square).is_some_and(|top| !top.is_solid());
        if session.is_recovering() || session.is_too_soon() || is_arriving || is_fading {
            return Ok(());
        }
        self.waiting.pop_front();
        if press.action == Action::Absorb && game.top(square).is_none() {
            return Ok(());
        }
        // The stack has changed, so the old ray may no longer select it.
        let aim = if press.action.needs_sights() { game.aim_at(robot, square)? } else { session.gaze };
        self.attempt(press, aim, session)
    }

    fn press_at_target(&mut self, press: Press, target: &Target, session: &mut Session) -> Result<(), NotDone> {
        let square = target.square?;
        let is_queued = self.waiting.iter().any(|&(_, other)| other == square);
        let is_busy = session.check(target.aim, press.action).is_err_and(Refusal::is_passing);
        if is_queued || is_busy || session.is_too_soon() {
            self.wait(press, square);
            return Ok(());
        }
        self.attempt(press, target.aim, session)
    }

    fn press_in_place(&mut self, press: Press, session: &mut Session) -> Result<(), NotDone> {
        if session.is_recovering() {
            return Ok(());
        }
        if session.is_too_soon() || session.check(session.gaze, press.action) == Err(Refusal::Arriving) {
            if let Some(robot) = session.robot() {
                self.wait(press, robot.square);
            }
            return Ok(());
        }
        self.attempt(press, session.gaze, session)
    }

    fn wait(&mut self, press: Press, square: Square) {
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back((press, square));
        }
    }

    fn attempt(&mut self, press: Press, aim: Aim, session: &mut Session) -> Result<(), NotDone> {
        let effect = session.check(aim, press.action)?;
        let now = session.game().now();
        let warned_of = self.warned_of.take();
        let is_confirmed = warned_of.is_some_and(|(action, at)| action == press.action && now - at < CONFIRM_WITHIN);
        if !is_confirmed && let Some(warning) = warning_against(effect, session) {
            self.warned_of = Some((press.action, now));
            return Err(NotDone::Unconfirmed { warning, control: press.control });
        }
        if matches!(effect, Effect::Transfer(_) | Effect::Hyperspace(_)) {
            self.waiting.clear();
        }
        let before = session.robot();
        session.act(aim, press.action)?;
        if let (Effect::Transfer(to), Some(from)) = (effect, before) {
            session.gaze = looking_back(session.gaze, to, from);
        }
        Ok(())
    }
}

/// A new robot faces its builder with a level head, which from the top of a stack shows only sky and sea. So the head
/// drops until the robot that was left is low in the picture.
fn looking_back(gaze: Aim, robot: Object, left: Object) -> Aim {
    const BELOW_THE_SIGHTS: Angle = Angle::units(11);
    let to_its_feet = Aim::between(robot.eye(), left.square.centre(left.feet));
    let pitch = to_its_feet.pitch + BELOW_THE_SIGHTS;
    let is_ahead = (to_its_feet.yaw - gaze.yaw).signed_degrees().abs() < 45.0;
    if is_ahead && pitch.signed() < gaze.pitch.signed() { Aim { pitch, ..gaze }.clamped() } else { gaze }
}

fn warning_against(effect: Effect, session: &Session) -> Option<&'static str> {
    let player = session.player();
    match effect {
        Effect::Hyperspace(Jump::Death) if player.comes_back_after_losing() => Some(tr!("game-hyperspace-sends-back")),
        Effect::Hyperspace(Jump::Death) => Some(tr!("game-hyperspace-kills")),
        Effect::Absorb(object) if object.kind == Kind::Sentinel => {
            let is_short = player.energy + object.energy() < 2 * Kind::Robot.energy();
            is_short.then_some(tr!("game-left-short"))
        }
        _ => None,
    }
}

fn empty_queue(reset: On<ViewReset>, mut queues: Query<&mut ActionQueue>) {
    if let Ok(mut queue) = queues.get_mut(reset.entity) {
        *queue = default();
    }
}

/// Asks for the active game's scanners to be given these parameters.
#[derive(Event)]
pub struct Retune(pub ScannerParameters);

fn retune(request: On<Retune>, mut commands: Commands, mut session: Active<&mut Session>) {
    let gaze = session.gaze;
    match session.act(gaze, Action::Retune(request.0)) {
        Ok(_) => commands.notify(tr!("game-retuned")),
        Err(refusal) => commands.notify(refusal.in_words()),
    }
}
