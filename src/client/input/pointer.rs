//! Takes the pointer for looking, and pauses whenever it or the window's focus is lost.

use bevy::prelude::*;
use bevy::window::{CursorOptions, WindowFocused};

use super::Device;
use crate::client::app::states::{Flow, FrameSystems, Menu, Scripted};
use crate::client::platform::{self, PointerLock};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>();
    app.add_systems(
        Update,
        (hold_pointer, pause_when_unfocused.run_if(not(resource_exists::<Scripted>))).in_set(FrameSystems::Decide),
    );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointer {
    #[default]
    Free,
    /// Asked for. It counts as held once it is given and the click that asked is over.
    Asked,
    Held,
}

fn hold_pointer(
    mut flow: Flow,
    device: Res<Device>,
    (mouse, keys): (Res<ButtonInput<MouseButton>>, Res<ButtonInput<KeyCode>>),
    mut cursor: Single<&mut CursorOptions>,
    mut pointer: ResMut<Pointer>,
    mut comes_from_menu: Local<bool>,
) {
    let was_held = *pointer != Pointer::Free;
    let is_wanted = flow.is_playing() && *device != Device::Touch;
    // A game that was opened from the command line or a link waits for a click before it takes the mouse.
    let is_invited = mouse.get_just_pressed().len() > 0 || (*comes_from_menu && *device == Device::Keys);
    let is_used = mouse.get_just_pressed().len() + keys.get_just_pressed().len() > 0;
    *comes_from_menu = !flow.is_playing() && (is_used || *comes_from_menu || was_held);
    let next = match (*pointer, platform::lock(&cursor)) {
        _ if !is_wanted => Pointer::Free,
        (Pointer::Free, _) if is_invited => Pointer::Asked,
        (Pointer::Asked, PointerLock::Held) if mouse.get_pressed().len() == 0 => Pointer::Held,
        (Pointer::Held, PointerLock::Free | PointerLock::Refused) | (Pointer::Asked, PointerLock::Refused) => {
            flow.open(Menu::Pause);
            Pointer::Free
        }
        (same, _) => same,
    };
    // A browser may answer neither yes nor no, so each click asks again.
    if (next == Pointer::Free) != (*pointer == Pointer::Free) || next == Pointer::Asked && is_invited {
        platform::set_lock(&mut cursor, next != Pointer::Free);
    }
    pointer.set_if_neq(next);
}

fn pause_when_unfocused(mut changes: MessageReader<WindowFocused>, mut flow: Flow, mut had_focus: Local<bool>) {
    // Some systems say that a new window has no focus just before they give it.
    let before = *had_focus;
    *had_focus = changes.read().last().map_or(before, |change| change.focused);
    if (platform::was_hidden() || before && !*had_focus) && flow.is_playing() {
        flow.open(Menu::Pause);
    }
}
