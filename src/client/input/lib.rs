//! Turns keys, mouse, gamepads and touch into [`Controls`]. Nothing below here reads a device to play.

mod buttons;
mod layout;
mod mouse;
mod pointer;
mod prompts;
mod touch;

use std::hash::Hash;

use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use meridian_app::{FrameSystems, Menu, Navigate, Notify, ReturnStack, StartSystems, is_playing};
use meridian_storage::Control;
use meridian_words::tr;

pub use self::layout::Layout;
pub use self::pointer::Pointer;
pub use self::prompts::Prompts;
pub use self::touch::TouchButtons;

pub fn plugin(app: &mut App) {
    let device = if meridian_platform::is_touch_screen() {
        Device::Touch
    } else if meridian_platform::is_steam_deck() {
        Device::Pad
    } else {
        Device::Keys
    };
    app.insert_resource(Controls { device, ..default() });
    app.add_systems(PreStartup, equip_window);
    app.add_systems(
        PreUpdate,
        (
            begin_frame,
            layout::learn_layout,
            buttons::read_keys,
            buttons::read_pads,
            mouse::read_mouse,
            touch::read_touches,
        )
            .chain()
            .in_set(DeviceSystems)
            .in_set(StartSystems::Input),
    );
    app.add_systems(PreUpdate, pointer::hold_pointer.in_set(StartSystems::MarkGames));
    app.add_systems(PreUpdate, prompts::count_uses.run_if(is_playing).in_set(StartSystems::MarkGames));
    app.add_systems(Update, (pause_when_unplugged, pointer::pause_when_unfocused).in_set(FrameSystems::Menus));
}

/// The reading of the shell's own devices. A feature that has another reads it after these.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DeviceSystems;

/// The device that was used last, which the prompts follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keys,
    Pad,
    Touch,
    /// A headset's controllers.
    Hands,
}

/// Whether the interface wants the keys for itself.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Typing {
    #[default]
    Nothing,
    Text,
    /// Text is typed into the console, where Esc closes it rather than end the typing.
    Console,
    /// The next press is to become a binding.
    Binding,
    /// A list has dropped down from a button.
    Popup,
    /// The gamepad is working its keyboard, or its list of files.
    PadOverlay,
}

/// What the player asks for in this frame.
#[derive(Resource, Default)]
pub struct Controls {
    pub device: Device,
    pub typing: Typing,
    /// Names what [`Device::Hands`] do to work a control, if they can.
    pub name_gesture: Option<fn(Control) -> Option<String>>,
    pressed: HashSet<Control>,
    held: HashSet<Control>,
    /// Any key, button or finger at all went down.
    pub is_any_pressed: bool,
    /// The gamepad buttons that went down, whatever they are bound to.
    pub pad_presses: Vec<GamepadButton>,
    /// The gamepad buttons that are down, whatever they are bound to.
    pub pad_held: Vec<GamepadButton>,
    /// The pads and left sticks, right and up, which move through menus.
    pub pad_direction: Vec2,
    /// How far the sticks are pushed, right and up, to a length of 1.
    pub stick: Vec2,
    /// The right sticks' part in that.
    pub right_stick: Vec2,
    /// How far the mouse or a finger moved: in the mouse's counts, right and down.
    pub motion: Vec2,
    /// How far the wheel or a pinch zoomed: the logarithm of a magnification.
    pub zoom: f32,
}

impl Controls {
    pub fn pressed(&self, control: Control) -> bool {
        let is_heard = match (self.typing, control) {
            (Typing::Nothing, _) | (Typing::Console, Control::Console | Control::Pause) => true,
            (Typing::Text, Control::Editor) => true,
            (Typing::Text | Typing::Console, _) => matches!(control, Control::Tuning | Control::Screenshot),
            (Typing::Popup | Typing::PadOverlay, _) => control == Control::Screenshot,
            (Typing::Binding, _) => false,
        };
        is_heard && self.pressed.contains(&control)
    }

    /// Esc, or a gamepad's button for going back.
    pub fn is_back_pressed(&self) -> bool {
        let is_taken = matches!(self.typing, Typing::Binding | Typing::Popup | Typing::PadOverlay);
        self.pressed(Control::Pause) || (self.pad_presses.contains(&GamepadButton::East) && !is_taken)
    }

    pub fn held(&self, control: Control) -> bool {
        self.typing == Typing::Nothing && self.held.contains(&control)
    }

    /// The direction of the keys that look, right and up.
    pub fn arrows(&self) -> Vec2 {
        let axis = |less, more| f32::from(self.held(more)) - f32::from(self.held(less));
        Vec2::new(axis(Control::LookLeft, Control::LookRight), axis(Control::LookDown, Control::LookUp))
    }

    /// Takes a control away for this frame, as if it had not been touched.
    pub fn withhold(&mut self, control: Control) {
        self.pressed.remove(&control);
        self.held.remove(&control);
    }

    /// For a device that is not the shell's own.
    pub fn press(&mut self, control: Control) {
        self.note(control, Press::Began);
    }

    fn note(&mut self, control: Control, press: Press) {
        if press == Press::Began {
            self.pressed.insert(control);
        }
        // A tap that is over within a frame still counts as held for that frame.
        self.held.insert(control);
    }

    pub fn note_use(&mut self, device: Device) {
        self.device = device;
        self.is_any_pressed = true;
    }
}

/// How a key, button or finger is down in this frame.
#[derive(Clone, Copy, PartialEq)]
enum Press {
    Began,
    Held,
}

impl Press {
    fn of<Button: Copy + Eq + Hash + Send + Sync + 'static>(
        button: Button,
        buttons: &ButtonInput<Button>,
    ) -> Option<Self> {
        if buttons.just_pressed(button) {
            return Some(Self::Began);
        }
        buttons.pressed(button).then_some(Self::Held)
    }
}

fn equip_window(mut commands: Commands, window: Single<Entity, With<Window>>) {
    commands.entity(*window).insert((Layout::default(), Pointer::default(), TouchButtons::default()));
}

fn begin_frame(mut controls: ResMut<Controls>) {
    let Controls { device, typing, name_gesture, .. } = *controls;
    *controls = Controls { device, typing, name_gesture, ..default() };
}

/// It reads in every frame, or a pad that was unplugged in a menu would pause the game on its return.
fn pause_when_unplugged(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    controls: Res<Controls>,
    mut connections: MessageReader<GamepadConnectionEvent>,
) {
    let is_unplugged = connections.read().filter(|event| event.disconnected()).count() > 0;
    if is_unplugged && stack.is_playing() && controls.device == Device::Pad {
        commands.notify(tr!("shell-pad-unplugged"));
        commands.write_message(Navigate::Menu(Menu::PAUSE));
    }
}
