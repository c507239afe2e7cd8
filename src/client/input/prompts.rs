//! Names for the keys in what the game says, which follow the bindings and the device last used.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Controls, Device, Layout};
use crate::client::storage::{Control, Settings};

#[derive(SystemParam)]
pub struct Prompts<'w> {
    pub settings: Res<'w, Settings>,
    controls: Res<'w, Controls>,
}

impl Prompts<'_> {
    pub fn device(&self) -> Device {
        self.controls.device
    }

    pub fn keys(&self, control: Control) -> impl Iterator<Item = String> {
        let is_pad = self.device() == Device::Pad;
        let bindings = self.settings.bindings.of(control).iter();
        bindings.filter(move |binding| binding.is_pad() == is_pad).map(|&binding| Layout::name(binding))
    }

    pub fn key(&self, control: Control) -> String {
        match self.device() {
            Device::Touch => control.brief().into(),
            Device::Keys | Device::Pad => self.keys(control).next().unwrap_or_else(|| "no key".into()),
        }
    }

    /// Replaces each `{Absorb}` and the like with its key, in square brackets.
    pub fn fill(&self, text: &str) -> String {
        let looking = text.replace(
            "{Mouse}",
            match self.device() {
                Device::Keys => "the mouse",
                Device::Pad => "a stick",
                Device::Touch => "a finger",
            },
        );
        Control::all().fold(looking, |text, control| {
            let mark = format!("{{{control:?}}}");
            if text.contains(&mark) { text.replace(&mark, &format!("[{}]", self.key(control))) } else { text }
        })
    }
}
