//! Names for the keys in what the game says, which follow the bindings and the device last used.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Device, Layout};
use crate::client::storage::Settings;
use crate::client::storage::controls::Control;

#[derive(SystemParam)]
pub struct Prompts<'w> {
    settings: Res<'w, Settings>,
    pub device: Res<'w, Device>,
}

impl Prompts<'_> {
    pub fn keys(&self, control: Control) -> impl Iterator<Item = String> {
        let is_pad = *self.device == Device::Pad;
        let bindings = self.settings.bindings.of(control).iter();
        bindings.filter(move |binding| binding.is_pad() == is_pad).map(|&binding| Layout::name(binding))
    }

    pub fn key(&self, control: Control) -> String {
        match (*self.device, control) {
            (Device::Keys, Control::Mouse) => "the mouse".into(),
            (Device::Pad, Control::Mouse) => "a stick".into(),
            (Device::Touch, Control::Mouse) => "a finger".into(),
            (Device::Touch, _) => control.brief().into(),
            _ => self.keys(control).next().unwrap_or_else(|| "no key".into()),
        }
    }

    /// Replaces each `{Absorb}` and the like with its key, in square brackets.
    pub fn fill(&self, text: &str) -> String {
        let looking = text.replace("{Mouse}", &self.key(Control::Mouse));
        Control::buttons().fold(looking, |text, control| {
            let mark = format!("{{{control:?}}}");
            if text.contains(&mark) { text.replace(&mark, &format!("[{}]", self.key(control))) } else { text }
        })
    }
}
