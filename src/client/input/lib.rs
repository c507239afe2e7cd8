//! Turns keys, mouse, gamepads and touch into [`Controls`]. Nothing below here reads a device to play.

mod buttons;
mod layout;
mod pointer;
mod prompts;
mod touch;

use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use meridian_app::{FrameSystems, Menu, Navigate, Notify, ReturnStack, StartSystems, is_playing};
use meridian_storage::Control;

pub use self::layout::Layout;
pub use self::pointer::Pointer;
pub use self::prompts::Prompts;
pub use self::touch::TouchButtons;

pub fn plugin(app: &mut App) {
    let device = if meridian_platform::is_touch_screen() { Device::Touch } else { Device::Keys };
    app.insert_resource(Controls { device, ..default() });
    app.add_systems(PreStartup, |mut commands: Commands, window: Single<Entity, With<Window>>| {
        commands.entity(*window).insert((Layout::default(), Pointer::default(), TouchButtons::default()));
    });
    let reading =
        (layout::learn_layout, buttons::read_keys, buttons::read_pads, pointer::read_mouse, touch::read_touches);
    app.add_systems(PreUpdate, (begin_frame, reading.chain()).chain().in_set(StartSystems::Input));
    app.add_systems(PreUpdate, pointer::hold_pointer.in_set(StartSystems::MarkGames));
    app.add_systems(PreUpdate, prompts::count_uses.run_if(is_playing).in_set(StartSystems::MarkGames));
    app.add_systems(Update, (pause_when_unplugged, pointer::pause_when_unfocused).in_set(FrameSystems::Menus));
}

/// The one used last, which the prompts follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keys,
    Pad,
    Touch,
}

/// Whether the interface wants the keys for itself.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Typing {
    #[default]
    Nothing,
    Text,
    /// As for text, but Esc closes the console rather than end the typing.
    Console,
    /// The next press is to become a binding.
    Binding,
}

/// What the player asks for in this frame.
#[derive(Resource, Default)]
pub struct Controls {
    pub device: Device,
    pub typing: Typing,
    pressed: HashSet<Control>,
    held: HashSet<Control>,
    /// Any key, button or finger at all went down.
    pub is_any_pressed: bool,
    /// The gamepad buttons that went down, whatever they are bound to.
    pub pad_presses: Vec<GamepadButton>,
    /// The pads and left sticks, right and up, which move through menus.
    pub pad_direction: Vec2,
    /// Right and up, to a length of 1.
    pub stick: Vec2,
    /// By the mouse or a finger: in the mouse's counts, right and down.
    pub motion: Vec2,
    /// By the wheel or a pinch: the logarithm of a magnification.
    pub zoom: f32,
}

impl Controls {
    pub fn pressed(&self, control: Control) -> bool {
        let is_heard = match (self.typing, control) {
            (Typing::Nothing, _) | (Typing::Console, Control::Console | Control::Pause) => true,
            (Typing::Text | Typing::Console, _) => matches!(control, Control::Tuning | Control::Screenshot),
            (Typing::Binding, _) => false,
        };
        is_heard && self.pressed.contains(&control)
    }

    /// Esc, or a gamepad's button for going back.
    pub fn is_back_pressed(&self) -> bool {
        self.pressed(Control::Pause)
            || self.pad_presses.contains(&GamepadButton::East) && self.typing != Typing::Binding
    }

    pub fn held(&self, control: Control) -> bool {
        self.typing == Typing::Nothing && self.held.contains(&control)
    }

    /// Right and up.
    pub fn arrows(&self) -> Vec2 {
        let axis = |less, more| f32::from(self.held(more)) - f32::from(self.held(less));
        Vec2::new(axis(Control::LookLeft, Control::LookRight), axis(Control::LookDown, Control::LookUp))
    }

    fn note(&mut self, control: Control, is_pressed: bool, is_held: bool) {
        self.pressed.extend(is_pressed.then_some(control));
        // A tap that is over within a frame still counts for that frame.
        self.held.extend((is_held || is_pressed).then_some(control));
    }

    fn note_use(&mut self, device: Device) {
        (self.device, self.is_any_pressed) = (device, true);
    }
}

fn begin_frame(mut controls: ResMut<Controls>) {
    *controls = Controls { device: controls.device, typing: controls.typing, ..default() };
}

/// It reads in every frame, or a pad that was unplugged in a menu would pause the game on its return.
fn pause_when_unplugged(
    mut commands: Commands,
    (stack, controls): (Res<ReturnStack>, Res<Controls>),
    mut connections: MessageReader<GamepadConnectionEvent>,
) {
    let is_unplugged = connections.read().filter(|event| event.disconnected()).count() > 0;
    if is_unplugged && stack.is_playing() && controls.device == Device::Pad {
        commands.notify("The gamepad was unplugged.");
        commands.write_message(Navigate::Menu(Menu::Pause));
    }
}
