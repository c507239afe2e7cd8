//! Joins egui's tree of widgets to the desktop's screen reader, in both directions. `bevy_egui` can pass the tree on,
//! but it would build one in every frame for everybody, and it hands no request back.

use bevy::a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::accessibility::ACCESS_KIT_ADAPTERS;
use bevy_egui::{EguiInput, EguiOutput, EguiPostUpdateSet, egui};
use meridian_app::{FrameSystems, StayAwake};

use crate::EguiCanvas;

pub fn plugin(app: &mut App) {
    // Bevy would describe its own interface, of which the game has none.
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    let is_listening = |requested: Res<AccessibilityRequested>| requested.get();
    app.add_systems(
        Update,
        take_requests.run_if(is_listening).in_set(FrameSystems::Hud).before(crate::prepare_context),
    );
    app.add_systems(PostUpdate, pass_on_tree.run_if(is_listening).after(EguiPostUpdateSet::ProcessOutput));
}

fn take_requests(
    mut commands: Commands,
    mut canvas: EguiCanvas,
    mut requests: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput>,
) {
    if !requests.is_empty() {
        commands.trigger(StayAwake);
    }
    canvas.context().enable_accesskit();
    input.events.extend(requests.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone())));
}

fn pass_on_tree(output: Single<&EguiOutput>, _main_thread: NonSendMarker) {
    let Some(tree) = &output.platform_output.accesskit_update else { return };
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        for adapter in adapters.values_mut() {
            adapter.update_if_active(|| tree.clone());
        }
    });
}
