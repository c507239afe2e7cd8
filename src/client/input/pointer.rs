//! The mouse. It is locked for looking where that is allowed, and elsewhere a drag looks. Losing the
//! lock or the window's focus pauses the game.

use bevy::input::mouse::{AccumulatedMouseMotion, MouseScrollUnit, MouseWheel};
use bevy::prelude::*;
use bevy::window::{CursorOptions, WindowFocused};
use meridian_app::{Menu, Navigate, ReturnStack, Scripted};
use meridian_platform::PointerLock;
use meridian_storage::{Binding, Settings};

use super::touch::COUNTS_PER_POINT;
use super::{Controls, Device};

const ZOOM_PER_NOTCH: f32 = 0.3;
/// What browsers and trackpads scroll for about one notch of a wheel.
const POINTS_PER_NOTCH: f32 = 100.0;
/// A press that travels less than this is a click, and not a drag.
const LONGEST_CLICK: f32 = 6.0;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointer {
    #[default]
    Free,
    /// Asked for. It counts as held once it is given and the click that asked is over.
    Asked,
    Held,
    /// The lock is not to be had, so a drag looks and a click acts.
    Refused,
}

#[derive(Default)]
pub(super) struct Drag {
    last_seen: Option<Vec2>,
    /// How far the pointer has gone since the left button went down in play.
    travel: Option<f32>,
}

pub(super) fn read_mouse(
    (settings, stack): (Res<Settings>, Res<ReturnStack>),
    (buttons, reported): (Res<ButtonInput<MouseButton>>, Res<AccumulatedMouseMotion>),
    (mut moves, mut scrolls): (MessageReader<CursorMoved>, MessageReader<MouseWheel>),
    window: Single<(&Window, &Pointer, &mut CursorOptions)>,
    mut controls: ResMut<Controls>,
    mut drag: Local<Drag>,
) {
    let (window, &pointer, mut cursor) = window.into_inner();
    let (locked_motion, before) = (meridian_platform::mouse_motion(reported.delta), drag.last_seen);
    drag.last_seen = moves.read().last().map(|moved| moved.position).or(before);
    let notches = scrolls.read().map(|scroll| match scroll.unit {
        MouseScrollUnit::Line => scroll.y,
        MouseScrollUnit::Pixel => scroll.y / window.scale_factor() / POINTS_PER_NOTCH,
    });
    let zoom = notches.sum::<f32>().clamp(-3.0, 3.0) * ZOOM_PER_NOTCH;
    if buttons.get_just_pressed().len() > 0 {
        controls.note_use(Device::Keys);
    }
    if !stack.is_playing() {
        return drag.travel = None;
    }

    let dragged =
        drag.last_seen.zip(before).filter(|_| drag.travel.is_some()).map_or(Vec2::ZERO, |(to, from)| to - from);
    drag.travel =
        if buttons.just_pressed(MouseButton::Left) { Some(0.0) } else { drag.travel.map(|far| far + dragged.length()) };
    let is_click = drag.travel.is_some_and(|far| far < LONGEST_CLICK);
    let is_released = drag.travel.take_if(|_| !buttons.pressed(MouseButton::Left)).is_some();
    controls.zoom += zoom;
    controls.motion += match pointer {
        Pointer::Held => locked_motion,
        _ if is_click => Vec2::ZERO,
        _ => dragged * COUNTS_PER_POINT,
    };
    // Each click asks a browser again, and one that wins the lock does nothing else.
    let is_still_refused =
        !meridian_platform::IS_BROWSER || meridian_platform::lock(&mut cursor) == PointerLock::Refused;
    for (control, binding) in settings.bindings.all() {
        match (binding, pointer) {
            (Binding::Mouse(MouseButton::Left), Pointer::Refused) => {
                controls.note(control, is_click && is_released && is_still_refused, false);
            }
            (Binding::Mouse(button), Pointer::Held | Pointer::Refused) => {
                controls.note(control, buttons.just_pressed(button), buttons.pressed(button));
            }
            _ => {}
        }
    }
}

pub(super) fn hold_pointer(
    mut commands: Commands,
    (stack, controls, mouse): (Res<ReturnStack>, Res<Controls>, Res<ButtonInput<MouseButton>>),
    window: Single<(&mut Window, &mut Pointer, &mut CursorOptions)>,
    mut comes_from_menu: Local<bool>,
) {
    let (mut window, mut pointer, mut cursor) = window.into_inner();
    let is_wanted = stack.is_playing() && controls.device != Device::Touch;
    // A game that was opened from the command line or a link waits for a click before it takes the mouse.
    let is_invited = mouse.get_just_pressed().len() > 0 || *comes_from_menu && controls.device == Device::Keys;
    *comes_from_menu =
        !stack.is_playing() && (controls.is_any_pressed || *comes_from_menu || *pointer != Pointer::Free);
    let next = match (*pointer, meridian_platform::lock(&mut cursor)) {
        _ if !is_wanted => Pointer::Free,
        (Pointer::Free, _) if is_invited => Pointer::Asked,
        (Pointer::Asked | Pointer::Refused, PointerLock::Held) if mouse.get_pressed().len() == 0 => Pointer::Held,
        (Pointer::Asked, PointerLock::Refused) if mouse.get_pressed().len() == 0 => Pointer::Refused,
        (Pointer::Asked, PointerLock::Refused) if !meridian_platform::IS_BROWSER => Pointer::Refused,
        (Pointer::Held, PointerLock::Free | PointerLock::Refused) => {
            commands.write_message(Navigate::Menu(Menu::Pause));
            Pointer::Free
        }
        (same, _) => same,
    };
    if (next == Pointer::Free) != (*pointer == Pointer::Free) {
        meridian_platform::set_lock(&mut window, &mut cursor, next != Pointer::Free);
    }
    pointer.set_if_neq(next);
}

pub(super) fn pause_when_unfocused(
    mut commands: Commands,
    (stack, scripted): (Res<ReturnStack>, Option<Res<Scripted>>),
    mut changes: MessageReader<WindowFocused>,
    mut had_focus: Local<bool>,
) {
    // Some systems say that a new window has no focus just before they give it.
    let before = *had_focus;
    *had_focus = changes.read().last().map_or(before, |change| change.focused);
    if (meridian_platform::was_hidden() || before && !*had_focus) && stack.is_playing() && scripted.is_none() {
        commands.write_message(Navigate::Menu(Menu::Pause));
    }
}
