//! In a workshop the right stick moves a pointer, for what takes a mouse: painting land, and dragging a curve.

use bevy::prelude::*;
use bevy_egui::EguiInput;
use bevy_egui::egui::{self, PointerButton, Pos2};
use meridian_app::{ReturnStack, StayAwake};
use meridian_input::{Controls, Device, Typing};

use super::focus::PadArrow;
use crate::{EguiCanvas, theme};

/// In heights of the window a second, with the stick pushed all the way.
const SPEED: f32 = 1.1;
/// In points a second, while a shoulder button is held.
const SCROLL_SPEED: f32 = 500.0;
const CLICKS: [(&[GamepadButton], PointerButton); 3] = [
    (&[GamepadButton::RightTrigger2, GamepadButton::South], PointerButton::Primary),
    (&[GamepadButton::LeftTrigger2], PointerButton::Secondary),
    (&[GamepadButton::West], PointerButton::Middle),
];

#[derive(Component, Default)]
pub struct PadPointer {
    /// Where it was last. It begins in the middle.
    place: Option<Pos2>,
    is_shown: bool,
    /// The buttons that egui has been told are down, in the order of the clicks.
    down: [bool; CLICKS.len()],
}

impl PadPointer {
    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    /// A pointer that is put away lets go of whatever it holds.
    fn click(&mut self, pos: Pos2, held: &[GamepadButton], events: &mut Vec<egui::Event>) {
        for ((pad_buttons, button), down) in CLICKS.into_iter().zip(&mut self.down) {
            let pressed = self.is_shown && pad_buttons.iter().any(|it| held.contains(it));
            if std::mem::replace(down, pressed) != pressed {
                events.push(egui::Event::PointerButton { pos, button, pressed, modifiers: default() });
            }
        }
    }
}

pub fn steer(
    mut commands: Commands,
    mut canvas: EguiCanvas,
    stack: Res<ReturnStack>,
    controls: Res<Controls>,
    time: Res<Time>,
    interface: Single<(&mut EguiInput, &mut PadPointer, &PadArrow)>,
) {
    let (mut input, mut pointer, arrow) = interface.into_inner();
    let is_offered = stack.screen().is_workshop() && controls.device == Device::Pad;
    let is_put_away = !is_offered || arrow.pressed.is_some() || controls.typing == Typing::PadOverlay;
    let push = controls.right_stick * controls.right_stick.length();
    let was_shown = pointer.is_shown;
    pointer.is_shown = !is_put_away && (was_shown || push != Vec2::ZERO);
    if !pointer.is_shown && !was_shown {
        return;
    }

    if !was_shown {
        canvas.context().memory_mut(egui::Memory::stop_text_input);
    }

    let window = canvas.context().viewport_rect();
    let step = egui::vec2(push.x, -push.y) * SPEED * window.height() * time.delta_secs();
    let place = window.clamp(pointer.place.unwrap_or(window.center()) + step);
    pointer.place = Some(place);
    if pointer.is_shown && push != Vec2::ZERO {
        commands.trigger(StayAwake);
        input.events.push(egui::Event::PointerMoved(place));
    }
    pointer.click(place, &controls.pad_held, &mut input.events);
    if pointer.is_shown {
        input.events.extend(scrolling(&controls.pad_held, time.delta_secs()));
    } else {
        input.events.push(egui::Event::PointerGone);
    }
}

fn scrolling(held: &[GamepadButton], seconds: f32) -> Option<egui::Event> {
    let [up, down] = [GamepadButton::RightTrigger, GamepadButton::LeftTrigger].map(|button| held.contains(&button));
    let delta = egui::vec2(0.0, (f32::from(up) - f32::from(down)) * SCROLL_SPEED * seconds);
    let (unit, phase) = (egui::MouseWheelUnit::Point, egui::TouchPhase::Move);
    (up != down).then_some(egui::Event::MouseWheel { unit, delta, phase, modifiers: default() })
}

pub fn draw(mut canvas: EguiCanvas, pointer: Single<&PadPointer>) {
    let Some(place) = pointer.place.filter(|_| pointer.is_shown) else { return };
    let painter = canvas.context().layer_painter(egui::LayerId::new(egui::Order::Tooltip, "pad pointer".into()));
    painter.circle_stroke(place, 9.0, (5.0, theme::NIGHT));
    painter.circle_stroke(place, 9.0, (2.0, theme::ENERGY));
    painter.circle_filled(place, 2.0, theme::PAPER);
}
