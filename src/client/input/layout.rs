//! Which key types which character on the player's keyboard. No platform will say, so it is learnt
//! from each press, before that press is acted on.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use meridian_storage::Binding;
use meridian_words::tr;

/// Where characters are until a press shows otherwise, and where they stay on a layout that lacks
/// them, such as a Cyrillic one.
const AMERICAN: &[(char, KeyCode)] = &[
    ('a', KeyCode::KeyA),
    ('b', KeyCode::KeyB),
    ('c', KeyCode::KeyC),
    ('d', KeyCode::KeyD),
    ('e', KeyCode::KeyE),
    ('f', KeyCode::KeyF),
    ('g', KeyCode::KeyG),
    ('h', KeyCode::KeyH),
    ('i', KeyCode::KeyI),
    ('j', KeyCode::KeyJ),
    ('k', KeyCode::KeyK),
    ('l', KeyCode::KeyL),
    ('m', KeyCode::KeyM),
    ('n', KeyCode::KeyN),
    ('o', KeyCode::KeyO),
    ('p', KeyCode::KeyP),
    ('q', KeyCode::KeyQ),
    ('r', KeyCode::KeyR),
    ('s', KeyCode::KeyS),
    ('t', KeyCode::KeyT),
    ('u', KeyCode::KeyU),
    ('v', KeyCode::KeyV),
    ('w', KeyCode::KeyW),
    ('x', KeyCode::KeyX),
    ('y', KeyCode::KeyY),
    ('z', KeyCode::KeyZ),
    ('[', KeyCode::BracketLeft),
    (']', KeyCode::BracketRight),
    ('`', KeyCode::Backquote),
    (',', KeyCode::Comma),
];

fn american_key(wanted: char) -> Option<KeyCode> {
    AMERICAN.iter().find(|&&(typed, _)| typed == wanted).map(|&(_, key)| key)
}

/// What each key that has been pressed was seen to type.
#[derive(Component, Default)]
pub struct Layout(HashMap<KeyCode, char>);

impl Layout {
    pub fn key(&self, binding: Binding) -> Option<KeyCode> {
        match binding {
            Binding::Key(key) => Some(key),
            Binding::Typed(wanted) => self.learnt_key(wanted).or_else(|| self.guessed_key(wanted)),
            Binding::Mouse(_) | Binding::Pad(_) => None,
        }
    }

    /// Of two keys that type the same, it is always the same one that is given.
    fn learnt_key(&self, wanted: char) -> Option<KeyCode> {
        self.0.iter().filter(|&(_, &typed)| typed == wanted).map(|(&key, _)| key).min()
    }

    /// The American key, unless that is known to type another of the characters that the game uses.
    fn guessed_key(&self, wanted: char) -> Option<KeyCode> {
        let key = american_key(wanted)?;
        let is_taken = self.0.get(&key).is_some_and(|&typed| american_key(typed).is_some());
        (!is_taken).then_some(key)
    }

    /// The binding that a press of this key should make.
    pub fn binding(&self, key: KeyCode) -> Binding {
        self.0.get(&key).map_or(Binding::Key(key), |&typed| Binding::Typed(typed))
    }

    pub fn name(binding: Binding) -> String {
        match binding {
            Binding::Typed(',') => tr!("key-comma").into(),
            Binding::Typed('`') => tr!("key-backquote").into(),
            Binding::Typed(typed) => typed.to_uppercase().collect(),
            Binding::Key(key) => key_name(key),
            Binding::Mouse(button) => mouse_button_name(button),
            Binding::Pad(button) => pad_button_name(button),
        }
    }
}

fn key_name(key: KeyCode) -> String {
    let name = match key {
        KeyCode::Backspace if cfg!(target_os = "macos") => tr!("key-mac-backspace"),
        KeyCode::Backspace => tr!("key-backspace"),
        KeyCode::Escape => tr!("key-escape"),
        KeyCode::Space => tr!("key-space"),
        KeyCode::Tab => tr!("key-tab"),
        KeyCode::Enter => tr!("key-enter"),
        KeyCode::Delete => tr!("key-delete"),
        KeyCode::Insert => tr!("key-insert"),
        KeyCode::Home => tr!("key-home"),
        KeyCode::End => tr!("key-end"),
        KeyCode::PageUp => tr!("key-page-up"),
        KeyCode::PageDown => tr!("key-page-down"),
        KeyCode::ArrowLeft => tr!("key-arrow-left"),
        KeyCode::ArrowRight => tr!("key-arrow-right"),
        KeyCode::ArrowUp => tr!("key-arrow-up"),
        KeyCode::ArrowDown => tr!("key-arrow-down"),
        KeyCode::ShiftLeft => tr!("key-shift-left"),
        KeyCode::ShiftRight => tr!("key-shift-right"),
        KeyCode::ControlLeft => tr!("key-control-left"),
        KeyCode::ControlRight => tr!("key-control-right"),
        KeyCode::AltLeft => tr!("key-alt-left"),
        KeyCode::AltRight => tr!("key-alt-right"),
        KeyCode::CapsLock => tr!("key-caps-lock"),
        other => return rare_key_name(other),
    };
    name.into()
}

fn rare_key_name(key: KeyCode) -> String {
    let code = format!("{key:?}");
    match code.strip_prefix("Numpad") {
        Some(key) => tr!("key-keypad", key = key),
        None => code,
    }
}

fn mouse_button_name(button: MouseButton) -> String {
    match button {
        MouseButton::Left => tr!("key-left-click").into(),
        MouseButton::Right => tr!("key-right-click").into(),
        MouseButton::Middle => tr!("key-middle-click").into(),
        MouseButton::Back => tr!("key-back-click").into(),
        MouseButton::Forward => tr!("key-forward-click").into(),
        MouseButton::Other(number) => tr!("key-other-click", number = number),
    }
}

/// Buttons are named as on an Xbox pad.
fn pad_button_name(button: GamepadButton) -> String {
    match button {
        GamepadButton::South => "A".into(),
        GamepadButton::East => "B".into(),
        GamepadButton::West => "X".into(),
        GamepadButton::North => "Y".into(),
        GamepadButton::LeftTrigger => "LB".into(),
        GamepadButton::RightTrigger => "RB".into(),
        GamepadButton::LeftTrigger2 => "LT".into(),
        GamepadButton::RightTrigger2 => "RT".into(),
        GamepadButton::DPadUp => tr!("key-pad-up").into(),
        GamepadButton::DPadDown => tr!("key-pad-down").into(),
        GamepadButton::DPadLeft => tr!("key-pad-left").into(),
        GamepadButton::DPadRight => tr!("key-pad-right").into(),
        GamepadButton::LeftThumb => tr!("key-left-stick").into(),
        GamepadButton::RightThumb => tr!("key-right-stick").into(),
        GamepadButton::Select => tr!("key-select").into(),
        GamepadButton::Start => tr!("key-start").into(),
        GamepadButton::Mode => tr!("key-mode").into(),
        other => format!("{other:?}"),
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
