//! The one place where a press becomes a command.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::client::game::tutorial::Tutorial;
use crate::client::game::{ActionRefused, Play, Target, ViewOptions, ViewReset};
use crate::client::input::Controls;
use crate::client::storage::controls::Control;
use crate::geometry::{Aim, Square};
use crate::rules::{Action, Buildable, Effect, Jump, Kind, PlayerId, Refusal};
use crate::tick::Tick;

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

#[derive(Resource, Default)]
pub struct ActionQueue {
    /// Actions on squares that were busy with a fade, so that boulder, boulder, robot and transfer
    /// can be pressed as fast as the hand goes.
    waiting: VecDeque<(Control, Action, Square)>,
    /// An action that would lose the game, and when it was first pressed.
    warned_of: Option<(Action, Tick)>,
}

pub fn act(
    controls: Controls,
    (target, view, tutorial): (Res<Target>, Res<ViewOptions>, Res<Tutorial>),
    mut cuts: MessageReader<ViewReset>,
    mut refused: MessageWriter<ActionRefused>,
    mut play: ResMut<Play>,
    mut queue: ResMut<ActionQueue>,
) {
    if cuts.read().count() > 0 || play.session.game().is_over() {
        return *queue = default();
    }
    if let Some(&(control, action, square)) = queue.waiting.front()
        && play.session.game().top(square).is_none_or(|top| top.is_solid())
        && let Some(robot) = play.session.robot()
    {
        queue.waiting.pop_front();
        // The stack has changed, so the old ray may no longer select it.
        let aim = play.session.game().aim_at(robot, square).map_err(|refusal| refusal.to_string());
        let is_spent = action == Action::Absorb && play.session.game().top(square).is_none();
        if !is_spent && let Err(why) = aim.and_then(|aim| queue.attempt(&mut play, &tutorial, control, action, aim)) {
            queue.waiting.clear();
            refused.write(ActionRefused(why));
        }
    }
    for (control, action) in ACTIONS.into_iter().filter(|&(control, _)| controls.pressed(control)) {
        let is_busy = |square| {
            let is_queued = queue.waiting.iter().any(|waiting| waiting.2 == square);
            is_queued || play.session.game().check(PlayerId::FIRST, target.aim, action) == Err(Refusal::Busy)
        };
        let outcome = match target.square {
            _ if view.map => Err("nothing can be done from the map. {Map} goes back".into()),
            _ if !action.needs_sights() => {
                let gaze = play.session.gaze;
                queue.attempt(&mut play, &tutorial, control, action, gaze)
            }
            Ok(square) if is_busy(square) => {
                queue.waiting.push_back((control, action, square));
                queue.waiting.truncate(MOST_WAITING);
                Ok(())
            }
            Ok(_) => queue.attempt(&mut play, &tutorial, control, action, target.aim),
            Err(refusal) => Err(refusal.to_string()),
        };
        refused.write_batch(outcome.err().map(ActionRefused));
    }
}

impl ActionQueue {
    fn attempt(
        &mut self,
        play: &mut Play,
        tutorial: &Tutorial,
        control: Control,
        action: Action,
        aim: Aim,
    ) -> Result<(), String> {
        let (now, energy) = (play.session.game().now(), play.session.player().energy);
        let effect = play.session.game().check(PlayerId::FIRST, aim, action).map_err(|refusal| refusal.to_string())?;
        tutorial.objection(effect).map_or(Ok(()), Err)?;
        let warning = match effect {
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
        play.session.act(aim, action).map(drop).map_err(|refusal| refusal.to_string())
    }
}
