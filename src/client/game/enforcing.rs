//! Holds the controls to the policy of the game that is shown. Systems that read [`Controls`] need no guard of their own.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use meridian_app::{Notify, Policy, ReturnStack, StartSystems, Tool};
use meridian_input::Controls;
use meridian_storage::Control;
use meridian_words::tr;

use super::{ActionRefused, Active, Shown, TimeWaits};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, withhold_controls.in_set(StartSystems::Enforce));
}

/// The tool that a control works, if it is one that a game can do without.
pub fn tool_of(control: Control) -> Option<Tool> {
    use Control::*;
    match control {
        Absorb | Boulder | Robot | Tree | Hyperspace | UTurn => Some(Tool::Actions),
        Reach => Some(Tool::Reach),
        Map => Some(Tool::Map),
        Retro | Narrower | Wider => Some(Tool::Views),
        Hint => Some(Tool::Hints),
        Rewind => Some(Tool::Rewind),
        Tuning | Editor => Some(Tool::Workshops),
        // Someone who only watches several players moves between them by Transfer.
        Transfer => None,
        Wait | Zoom | Panorama | Screenshot | Console | Pause | LookLeft | LookRight | LookUp | LookDown => None,
    }
}

/// What decides which controls a game has.
#[derive(QueryData)]
pub struct Offering {
    pub policy: &'static Policy,
    pub does_time_wait: Has<TimeWaits>,
}

impl OfferingItem<'_, '_> {
    /// Whether the control belongs in a list of keys or buttons.
    pub fn offers(&self, control: Control) -> bool {
        let is_allowed = tool_of(control).is_none_or(|tool| self.policy.allows(tool));
        is_allowed && (control != Control::Wait || self.does_time_wait)
    }
}

fn withhold_controls(
    mut commands: Commands,
    shown: Shown<(Entity, &Policy)>,
    stack: Res<ReturnStack>,
    mut controls: ResMut<Controls>,
    mut refused: MessageWriter<ActionRefused>,
) {
    let (game, policy) = *shown;
    for control in Control::all() {
        let Some(tool) = tool_of(control) else { continue };
        let Some(reason) = policy.refusal(tool) else { continue };
        let was_pressed = controls.pressed(control);
        controls.withhold(control);
        if was_pressed && stack.is_playing() {
            refused.write(ActionRefused { game, reason: reason.to_string() });
        } else if was_pressed && tool == Tool::Workshops {
            // The other tools' keys mean something else in a menu, such as moving the focus.
            commands.notify(tr!("game-cannot-open", reason = reason));
        }
    }
}

/// Holds a request to the policy of the active game.
#[derive(SystemParam)]
pub(crate) struct ToolCheck<'w, 's> {
    commands: Commands<'w, 's>,
    policy: Option<Active<'w, 's, &'static Policy>>,
}

impl ToolCheck<'_, '_> {
    /// Says whether the tool may be used, and tells the player why if it may not.
    pub fn require(&mut self, tool: Tool) -> bool {
        let refusal = self.policy.as_ref().and_then(|policy| policy.refusal(tool));
        if let Some(reason) = refusal {
            self.commands.notify(tr!("game-cannot-do", reason = reason));
        }
        refusal.is_none()
    }
}
