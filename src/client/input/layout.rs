//! Which key types which character on the player's keyboard. No platform will say, so it is learnt
//! from each press, before that press is acted on.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use meridian_storage::Binding;

/// Where characters are until a press shows otherwise, and where they stay on a layout that lacks
/// them, such as a Cyrillic one.
const AMERICAN: (&str, &[KeyCode]) = {
    use KeyCode::*;
    let keys = &[
        KeyA,
        KeyB,
        KeyC,
        KeyD,
        KeyE,
        KeyF,
        KeyG,
        KeyH,
        KeyI,
        KeyJ,
        KeyK,
        KeyL,
        KeyM,
        KeyN,
        KeyO,
        KeyP,
        KeyQ,
        KeyR,
        KeyS,
        KeyT,
        KeyU,
        KeyV,
        KeyW,
        KeyX,
        KeyY,
        KeyZ,
        BracketLeft,
        BracketRight,
        Backquote,
        Comma,
    ];
    ("abcdefghijklmnopqrstuvwxyz[]`,", keys)
};

#[derive(Component, Default)]
pub struct Layout(HashMap<KeyCode, char>);

impl Layout {
    pub fn key(&self, binding: Binding) -> Option<KeyCode> {
        match binding {
            Binding::Key(key) => Some(key),
            Binding::Typed(wanted) => {
                let learnt = self.0.iter().filter(|&(_, &typed)| typed == wanted).map(|(&key, _)| key).min();
                let is_taken = |key: &KeyCode| self.0.get(key).is_some_and(|&typed| AMERICAN.0.contains(typed));
                learnt.or_else(|| Some(AMERICAN.1[AMERICAN.0.find(wanted)?]).filter(|key| !is_taken(key)))
            }
            Binding::Mouse(_) | Binding::Pad(_) => None,
        }
    }

    /// The binding that a press of this key should make.
    pub fn binding(&self, key: KeyCode) -> Binding {
        self.0.get(&key).map_or(Binding::Key(key), |&typed| Binding::Typed(typed))
    }

    pub fn name(binding: Binding) -> String {
        use GamepadButton as Button;
        let name = match binding {
            Binding::Typed(',') => "Comma",
            Binding::Typed('`') => "Backquote",
            Binding::Typed(typed) => return typed.to_uppercase().collect(),
            Binding::Key(KeyCode::Escape) => "Esc",
            Binding::Key(KeyCode::Backspace) if cfg!(target_os = "macos") => "Delete",
            Binding::Key(key) => return format!("{key:?}").replace("Arrow", "Arrow ").replace("Numpad", "Keypad "),
            Binding::Mouse(button) => return format!("{button:?} click"),
            Binding::Pad(Button::South) => "A",
            Binding::Pad(Button::East) => "B",
            Binding::Pad(Button::West) => "X",
            Binding::Pad(Button::North) => "Y",
            Binding::Pad(Button::LeftTrigger) => "LB",
            Binding::Pad(Button::RightTrigger) => "RB",
            Binding::Pad(Button::LeftTrigger2) => "LT",
            Binding::Pad(Button::RightTrigger2) => "RT",
            Binding::Pad(button) => return format!("{button:?}").replace("DPad", "Pad ").replace("Thumb", " stick"),
        };
        name.into()
    }
}

pub(super) fn learn_layout(
    mut presses: MessageReader<KeyboardInput>,
    keys: Res<ButtonInput<KeyCode>>,
    mut layout: Single<&mut Layout>,
) {
    let modifiers = [KeyCode::ShiftLeft, KeyCode::ShiftRight, KeyCode::AltLeft, KeyCode::AltRight];
    let is_plain = !keys.any_pressed(modifiers) && !keys.any_just_released(modifiers);
    for press in presses.read().filter(|press| is_plain && press.state.is_pressed()) {
        if let Key::Character(text) = &press.logical_key
            && let Ok(typed) = text.to_lowercase().parse::<char>()
            && !typed.is_whitespace()
            && layout.0.get(&press.key_code) != Some(&typed)
        {
            layout.0.insert(press.key_code, typed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_follow_a_french_keyboard() {
        let layout = Layout([(KeyCode::KeyQ, 'a'), (KeyCode::Backquote, '²')].into());
        assert_eq!(layout.key(Binding::Typed('a')), Some(KeyCode::KeyQ));
        assert_eq!(layout.key(Binding::Typed('q')), None, "its usual key is known to type something else");
        assert_eq!(layout.key(Binding::Typed('`')), Some(KeyCode::Backquote));
    }
}
