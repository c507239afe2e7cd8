//! A hand at the keyboard on the screen, which is up while a field has the focus.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use bevy_egui::egui::{self, Key, Pos2};
use meridian_input::{Controls, Typing};
use meridian_widgets::screen_keys::{self, LAYERS, ROWS, ScreenKey};
use meridian_widgets::{EguiCanvas, tap};
use meridian_words::tr;

use crate::pointing::Pointer;

/// In points. A press that just misses a key must not take the focus from the field.
const RIM: f32 = 40.0;

#[derive(Component, Default)]
pub struct Keyboard {
    layer: usize,
    /// As they were last drawn. There are none while it is down.
    pub keys: Vec<ScreenKey>,
}

#[derive(Clone, Copy)]
enum FurtherKey {
    NextLayer,
    Paste,
    Space,
    Backspace,
    Enter,
}

impl FurtherKey {
    const ALL: [Self; 5] = [Self::NextLayer, Self::Paste, Self::Space, Self::Backspace, Self::Enter];

    fn label(self) -> &'static str {
        match self {
            Self::NextLayer => "a A á",
            Self::Paste => tr!("headset-paste"),
            Self::Space => tr!("key-space"),
            Self::Backspace => tr!("key-backspace"),
            Self::Enter => tr!("key-enter"),
        }
    }
}

impl Keyboard {
    pub(crate) fn covers(&self, at: Pos2) -> bool {
        self.keys.iter().any(|key| key.area.expand(RIM).contains(at))
    }

    pub(crate) fn press(&mut self, at: Pos2, clipboard: &mut EguiClipboard, events: &mut Vec<egui::Event>) {
        let Some(key) = self.keys.iter().find(|key| is_under(key, at)) else { return };
        match FurtherKey::ALL.get(key.column).filter(|_| key.row == ROWS) {
            None => events.push(egui::Event::Text(key.label.clone())),
            Some(FurtherKey::NextLayer) => self.layer = (self.layer + 1) % LAYERS.len(),
            Some(FurtherKey::Paste) => events.extend(clipboard.get_text().map(egui::Event::Paste)),
            Some(FurtherKey::Space) => events.push(egui::Event::Text(" ".into())),
            Some(FurtherKey::Backspace) => tap(events, Key::Backspace),
            Some(FurtherKey::Enter) => tap(events, Key::Enter),
        }
    }
}

fn is_under(key: &ScreenKey, at: Pos2) -> bool {
    key.area.expand(3.0).contains(at)
}

pub fn draw(mut canvas: EguiCanvas, controls: Res<Controls>, headset: Single<(&Pointer, &mut Keyboard)>) {
    let (pointer, mut keyboard) = headset.into_inner();
    keyboard.keys.clear();
    if pointer.hand.is_some() && matches!(controls.typing, Typing::Text | Typing::Console) {
        let is_chosen = |key: &ScreenKey| pointer.on_pane.is_some_and(|(_, at)| is_under(key, at));
        let further = FurtherKey::ALL.map(FurtherKey::label);
        keyboard.keys =
            screen_keys::show(&canvas.context(), keyboard.layer, &further, tr!("headset-keyboard-help"), is_chosen);
    }
}
