//! Everything that a player can ask for, and the keys and buttons that ask for it.

use std::collections::BTreeMap;

use bevy::prelude::*;
use meridian_words::tr;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Absorb,
    Boulder,
    Robot,
    Transfer,
    Tree,
    Hyperspace,
    UTurn,
    Wait,
    Zoom,
    Reach,
    Map,
    Hint,
    Rewind,
    Retro,
    Narrower,
    Wider,
    Panorama,
    Tuning,
    Editor,
    Screenshot,
    Console,
    Pause,
    LookLeft,
    LookRight,
    LookUp,
    LookDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Binding {
    /// Whichever key types this. The letters are mnemonics, so they follow the player's layout.
    Typed(char),
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(GamepadButton),
}

impl Control {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Absorb => tr!("control-absorb"),
            Self::Boulder => tr!("control-boulder"),
            Self::Robot => tr!("control-robot"),
            Self::Transfer => tr!("control-transfer"),
            Self::Tree => tr!("control-tree"),
            Self::Hyperspace => tr!("control-hyperspace"),
            Self::UTurn => tr!("control-u-turn"),
            Self::Wait => tr!("waiting-control"),
            Self::Zoom => tr!("control-zoom"),
            Self::Reach => tr!("control-reach"),
            Self::Map => tr!("control-map"),
            Self::Hint => tr!("control-hint"),
            Self::Rewind => tr!("control-rewind"),
            Self::Retro => tr!("control-retro"),
            Self::Narrower => tr!("control-narrower"),
            Self::Wider => tr!("control-wider"),
            Self::Panorama => tr!("control-panorama"),
            Self::Tuning => tr!("control-tuning"),
            Self::Editor => tr!("control-editor"),
            Self::Screenshot => tr!("control-screenshot"),
            Self::Console => tr!("control-console"),
            Self::Pause => tr!("control-pause"),
            Self::LookLeft => tr!("control-look-left"),
            Self::LookRight => tr!("control-look-right"),
            Self::LookUp => tr!("control-look-up"),
            Self::LookDown => tr!("control-look-down"),
        }
    }

    /// A shorter name, for a button or a strip of keys.
    pub fn brief(self) -> &'static str {
        match self {
            Self::Reach => tr!("control-reach-brief"),
            Self::Retro => tr!("control-retro-brief"),
            Self::Hyperspace => tr!("control-hyperspace-brief"),
            other => other.name(),
        }
    }

    fn default_bindings(self) -> &'static [Binding] {
        use Binding::{Key, Mouse, Pad, Typed};
        use GamepadButton as Button;
        match self {
            Self::Absorb => &[Mouse(MouseButton::Left), Typed('a'), Pad(Button::RightTrigger2)],
            Self::Boulder => &[Mouse(MouseButton::Right), Typed('b'), Pad(Button::West)],
            Self::Robot => &[Typed('r'), Mouse(MouseButton::Middle), Pad(Button::North)],
            Self::Transfer => &[Key(KeyCode::Space), Typed('q'), Pad(Button::South)],
            Self::Tree => &[Typed('t'), Pad(Button::RightTrigger)],
            Self::Hyperspace => &[Typed('h'), Pad(Button::DPadDown)],
            Self::UTurn => &[Typed('u'), Pad(Button::East)],
            Self::Wait => &[Typed('w'), Pad(Button::LeftThumb)],
            Self::Zoom => &[Typed('z'), Pad(Button::LeftTrigger2)],
            Self::Reach => &[Typed('v'), Pad(Button::LeftTrigger)],
            Self::Map => &[Typed('m'), Pad(Button::DPadUp)],
            Self::Hint => &[Typed('g'), Pad(Button::DPadRight)],
            Self::Rewind => &[Key(KeyCode::Backspace), Pad(Button::DPadLeft)],
            Self::Retro => &[Key(KeyCode::Tab), Pad(Button::Select)],
            Self::Narrower => &[Typed('[')],
            Self::Wider => &[Typed(']'), Pad(Button::RightThumb)],
            Self::Panorama => &[Typed('p')],
            Self::Tuning => &[Key(KeyCode::F1)],
            Self::Editor => &[Key(KeyCode::F4)],
            Self::Screenshot => &[Key(KeyCode::F2)],
            Self::Console => &[Typed('`')],
            Self::Pause => &[Key(KeyCode::Escape), Pad(Button::Start)],
            Self::LookLeft => &[Key(KeyCode::ArrowLeft), Typed('s')],
            Self::LookRight => &[Key(KeyCode::ArrowRight), Typed('d')],
            Self::LookUp => &[Key(KeyCode::ArrowUp), Typed('l')],
            Self::LookDown => &[Key(KeyCode::ArrowDown), Typed(',')],
        }
    }
}

impl Binding {
    pub fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }
}

/// Only what the player has changed, so that a control which a later version adds has its keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Control, Vec<Binding>>);

impl Bindings {
    /// Takes the bindings of each control that differs between `before` and `after`.
    pub(crate) fn take_changes(&mut self, before: &Self, after: &Self) {
        for control in Control::all().filter(|control| before.0.get(control) != after.0.get(control)) {
            match after.0.get(&control) {
                Some(bindings) => self.0.insert(control, bindings.clone()),
                None => self.0.remove(&control),
            };
        }
    }

    pub fn of(&self, control: Control) -> &[Binding] {
        self.0.get(&control).map_or(control.default_bindings(), Vec::as_slice)
    }

    pub fn all(&self) -> impl Iterator<Item = (Control, Binding)> {
        Control::all().flat_map(|control| self.of(control).iter().map(move |&binding| (control, binding)))
    }

    /// Puts `new` in the place of `old`. Either may be nothing.
    pub fn replace(&mut self, control: Control, old: Option<Binding>, new: Option<Binding>) {
        let mut list = self.of(control).to_vec();
        let place = list.iter().position(|&binding| Some(binding) == old).unwrap_or(list.len());
        list.retain(|&binding| Some(binding) != old && Some(binding) != new);
        if let Some(new) = new {
            list.insert(place.min(list.len()), new);
        }
        self.0.insert(control, list);
    }

    /// Another control that the same press would work.
    pub fn clash(&self, control: Control, binding: Binding) -> Option<Control> {
        Control::all().find(|&other| other != control && self.of(other).contains(&binding))
    }
}
