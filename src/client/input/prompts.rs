//! Names for the keys in what the game says, which follow the bindings and the device last used.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use meridian_storage::{Control, Progress, Settings};
use meridian_words::tr;

use super::{Controls, Device, Layout};

#[derive(SystemParam)]
pub struct Prompts<'w> {
    pub settings: Res<'w, Settings>,
    controls: Res<'w, Controls>,
    progress: Res<'w, Progress>,
}

/// The controls of a climb are pressed often, and worth a reminder for longer.
fn uses_to_learn(control: Control) -> u8 {
    if matches!(control, Control::Absorb | Control::Boulder | Control::Robot | Control::Transfer) { 12 } else { 2 }
}

fn stored_name(device: Device, control: Control) -> String {
    format!("{device:?} {control:?}").to_lowercase()
}

/// The counts are stored with the next save.
pub(super) fn count_uses(controls: Res<Controls>, mut progress: ResMut<Progress>) {
    for control in Control::all().filter(|&control| controls.pressed(control)) {
        let uses = progress.uses.entry(stored_name(controls.device, control)).or_default();
        *uses = uses.saturating_add(1).min(uses_to_learn(control));
    }
}

impl Prompts<'_> {
    pub fn device(&self) -> Device {
        self.controls.device
    }

    /// From 1 for a control that is new on this device to 0 for one that has been learned.
    pub fn newness(&self, control: Control) -> f32 {
        if self.settings.always_prompt {
            return 1.0;
        }
        let uses = self.progress.uses.get(&stored_name(self.device(), control)).copied().unwrap_or(0);
        (1.0 - f32::from(uses) / f32::from(uses_to_learn(control))).max(0.0)
    }

    pub fn keys(&self, control: Control) -> impl Iterator<Item = String> {
        let is_pad = self.device() == Device::Pad;
        let (bindings, gesture) = match self.controls.name_gesture.filter(|_| self.device() == Device::Hands) {
            Some(name) => (&[][..], name(control)),
            None => (self.settings.bindings.of(control), None),
        };
        let bindings = bindings.iter().filter(move |binding| binding.is_pad() == is_pad);
        bindings.map(|&binding| Layout::name(binding)).chain(gesture)
    }

    pub fn key(&self, control: Control) -> String {
        match self.device() {
            Device::Touch => control.brief().into(),
            _ => self.keys(control).next().unwrap_or_else(|| tr!("key-none").into()),
        }
    }

    /// Replaces each `{Absorb}` and the like with its key, in square brackets.
    pub fn fill(&self, text: &str) -> String {
        let looks_with = match self.device() {
            Device::Keys => tr!("key-looks-with-mouse"),
            Device::Pad => tr!("key-looks-with-stick"),
            Device::Touch => tr!("key-looks-with-finger"),
            Device::Hands => tr!("headset-looks-with"),
        };
        let mut text = text.replace("{Mouse}", looks_with);
        for control in Control::all() {
            let mark = format!("{{{control:?}}}");
            if text.contains(&mark) {
                text = text.replace(&mark, &format!("[{}]", self.key(control)));
            }
        }
        text
    }
}
