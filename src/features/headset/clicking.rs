//! Outside play a hand is egui's pointer, and its trigger is the button.

use bevy::prelude::*;
use bevy_egui::egui::{self, PointerButton, Pos2};
use bevy_egui::{EguiClipboard, EguiInput};
use meridian_app::ReturnStack;

use crate::pointing::Pointer;
use crate::staging::Recentre;
use crate::tracking::{Button, Presses};
use crate::{Keyboard, Panes, Pulse, Tracking};

/// In points. Pulling a trigger shakes the hand by more than egui allows a click.
const LEAST_DRAG: f32 = 30.0;
/// In points a second.
const SCROLL_SPEED: f32 = 600.0;
/// With no stick, pointing within this many points of the top or the foot scrolls.
const SCROLLING_EDGE: f32 = 30.0;

#[derive(Component, Default)]
pub struct Click {
    /// Where egui was last told that the pointer is.
    told: Option<Pos2>,
    hold: Option<Hold>,
}

#[derive(Clone, Copy, PartialEq)]
enum Hold {
    Still,
    Dragging,
}

impl Click {
    fn move_to(&mut self, at: Option<Pos2>, events: &mut Vec<egui::Event>) {
        if self.hold == Some(Hold::Still) && self.told.zip(at).is_some_and(|(from, to)| from.distance(to) > LEAST_DRAG)
        {
            self.hold = Some(Hold::Dragging);
        }
        let is_pinned = self.hold == Some(Hold::Still) || self.hold.is_some() && at.is_none();
        if at != self.told && !is_pinned {
            self.told = at;
            events.push(at.map_or(egui::Event::PointerGone, egui::Event::PointerMoved));
        }
    }

    fn set_pressed(&mut self, pressed: bool, events: &mut Vec<egui::Event>) {
        if let Some(pos) = self.told.filter(|_| pressed != self.hold.is_some()) {
            self.hold = pressed.then_some(Hold::Still);
            events.push(egui::Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: default(),
            });
        }
    }
}

pub fn click(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    time: Res<Time>,
    mut input: Single<&mut EguiInput>,
    mut clipboard: ResMut<EguiClipboard>,
    headset: Single<(&Tracking, &Presses, &Pointer, &Panes)>,
    state: Single<(&mut Click, &mut Keyboard)>,
) {
    let (tracking, presses, pointer, panes) = *headset;
    let (mut click, mut keyboard) = state.into_inner();
    let events = &mut input.events;
    // The window shows an eye's picture, so a mouse there would click on what it cannot see.
    events.retain(|event| !matches!(event, egui::Event::PointerMoved(_) | egui::Event::PointerButton { .. }));
    let side = pointer.hand.filter(|_| !stack.is_playing());
    let at = side.and(pointer.on_pane).map(|(_, at)| at);
    let at_widgets = at.filter(|&at| !keyboard.covers(at));
    click.move_to(at_widgets, events);
    let Some(side) = side.filter(|&side| presses.pressed((side, Button::Trigger))) else {
        click.set_pressed(false, events);
        let stick = side.and_then(|side| tracking.hand(side)).map_or(0.0, |hand| hand.stick.y);
        events.extend(at_widgets.and_then(|at| scrolling(stick, at, panes.canvas, time.delta_secs())));
        return;
    };
    if !presses.just_pressed((side, Button::Trigger)) {
        return;
    }

    commands.write_message(Pulse::tick(side));
    match at {
        Some(at) if keyboard.covers(at) => keyboard.press(at, &mut clipboard, events),
        Some(_) => click.set_pressed(true, events),
        // Whoever has lost the menu gets it back by pulling the trigger.
        None => commands.trigger(Recentre),
    }
}

fn scrolling(stick: f32, at: Pos2, canvas: egui::Rect, seconds: f32) -> Option<egui::Event> {
    let by_edge = f32::from(at.y < canvas.top() + SCROLLING_EDGE) - f32::from(at.y > canvas.bottom() - SCROLLING_EDGE);
    let up = if stick.abs() > 0.2 { stick } else { by_edge * 0.5 };
    let (unit, phase) = (egui::MouseWheelUnit::Point, egui::TouchPhase::Move);
    let delta = egui::vec2(0.0, up * SCROLL_SPEED * seconds);
    (up != 0.0).then_some(egui::Event::MouseWheel { unit, delta, phase, modifiers: default() })
}
