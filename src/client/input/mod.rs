//! Turns keys, mouse, gamepad and touch into [`Control`]s and a turning of the view.

mod layout;
mod pointer;
mod prompts;
mod touch;

use bevy::ecs::system::SystemParam;
use bevy::input::InputSystems;
use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::prelude::*;
use leafwing_input_manager::plugin::{CentralInputStorePlugin, InputManagerSystem};
use leafwing_input_manager::prelude::*;
use leafwing_input_manager::systems::{clear_central_input_store, tick_action_state, update_action_state};

pub use self::layout::Layout;
pub use self::pointer::Pointer;
pub use self::prompts::Prompts;
pub use self::touch::{Fingers, TouchButtons};
use crate::client::app::notices::Notices;
use crate::client::app::states::{Flow, FrameSystems, Menu, is_playing};
use crate::client::storage::Settings;
use crate::client::storage::controls::{Binding, Control};

pub fn plugin(app: &mut App) {
    app.add_plugins((track_controls, layout::plugin, pointer::plugin, touch::plugin));
    app.init_resource::<Device>().init_resource::<Typing>();
    app.add_systems(
        PreUpdate,
        (
            (notice_device, bind_controls.after(layout::learn_layout))
                .after(InputSystems)
                .before(InputManagerSystem::Update),
            keep_quick_presses.in_set(InputManagerSystem::ManualControl),
        ),
    );
    app.add_systems(Update, pause_when_unplugged.in_set(FrameSystems::Decide).run_if(is_playing));
}

/// The part of `InputManagerPlugin` that we use. The whole also registers every kind of input for
/// reflection and deserialising, which would keep all that code in the page's download.
fn track_controls(app: &mut App) {
    use InputManagerSystem::{Filter, ManualControl, Tick, Unify, Update};

    app.add_plugins(CentralInputStorePlugin).insert_resource(ClashStrategy::PressAll);
    app.configure_sets(PreUpdate, (Tick, Filter, Unify, Update, ManualControl).chain());
    app.add_systems(PreUpdate, (tick_action_state::<Control>, clear_central_input_store).in_set(Tick));
    app.add_systems(PreUpdate, update_action_state::<Control>.in_set(Update));
    app.world_mut().spawn((Name::new("Controls"), InputMap::<Control>::default(), ActionState::<Control>::default()));
}

/// The one used last, which the prompts follow.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keys,
    Pad,
    Touch,
}

/// Whether the interface wants the keys for itself.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub enum Typing {
    #[default]
    Nothing,
    Text,
    /// The next press is to become a binding.
    Binding,
}

#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    state: Single<'w, 's, &'static ActionState<Control>>,
    typing: Res<'w, Typing>,
}

impl Controls<'_, '_> {
    pub fn pressed(&self, control: Control) -> bool {
        let is_heard = match *self.typing {
            Typing::Nothing => true,
            Typing::Text => {
                matches!(control, Control::Tuning | Control::Screenshot | Control::Console | Control::Pause)
            }
            Typing::Binding => false,
        };
        is_heard && self.state.just_pressed(&control)
    }

    pub fn any_pressed(&self) -> bool {
        Control::buttons().any(|control| self.pressed(control))
    }

    pub fn held(&self, control: Control) -> bool {
        self.state.pressed(&control)
    }

    /// In the mouse's counts, right and down.
    pub fn mouse(&self) -> Vec2 {
        self.state.axis_pair(&Control::Mouse)
    }

    /// Right and up, to a length of 1.
    pub fn stick(&self) -> Vec2 {
        self.state.axis_pair(&Control::Stick).clamp_length_max(1.0)
    }

    /// Right and up.
    pub fn arrows(&self) -> Vec2 {
        let axis = |less, more| f32::from(self.held(more)) - f32::from(self.held(less));
        Vec2::new(axis(Control::LookLeft, Control::LookRight), axis(Control::LookDown, Control::LookUp))
    }

    /// A notch at most, since some wheels count in lines and others in pixels.
    pub fn wheel(&self) -> f32 {
        self.state.value(&Control::Wheel).clamp(-1.0, 1.0)
    }
}

fn notice_device(
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<ButtonInput<MouseButton>>,
    touches: Res<Touches>,
    pads: Query<&Gamepad>,
    mut device: ResMut<Device>,
) {
    let is_used = |pad: &Gamepad| {
        pad.get_just_pressed().next().is_some() || pad.left_stick().length().max(pad.right_stick().length()) > 0.5
    };
    if touches.any_just_pressed() {
        device.set_if_neq(Device::Touch);
    } else if pads.iter().any(is_used) {
        device.set_if_neq(Device::Pad);
    } else if keys.get_just_pressed().len() + mouse.get_just_pressed().len() > 0 {
        device.set_if_neq(Device::Keys);
    }
}

/// The mouse is bound only while the game has the pointer, so the click that takes it does nothing else.
fn bind_controls(
    settings: Res<Settings>,
    layout: Res<Layout>,
    pointer: Res<Pointer>,
    mut map: Single<&mut InputMap<Control>>,
) {
    if !(settings.is_changed() || layout.is_changed() || pointer.is_changed()) {
        return;
    }
    let mut new = InputMap::default();
    for stick in [GamepadStick::LEFT, GamepadStick::RIGHT] {
        new.insert_dual_axis(Control::Stick, stick.with_circle_deadzone(0.15));
    }
    if *pointer == Pointer::Held {
        new.insert_dual_axis(Control::Mouse, MouseMove::default()).insert_axis(Control::Wheel, MouseScrollAxis::Y);
    }
    for control in Control::buttons() {
        for &binding in settings.bindings.of(control) {
            match (binding, layout.key(binding)) {
                (_, Some(key)) => new.insert(control, key),
                (Binding::Mouse(button), _) if *pointer == Pointer::Held => new.insert(control, button),
                (Binding::Pad(button), _) => new.insert(control, button),
                _ => continue,
            };
        }
    }
    **map = new;
}

/// The input crate loses a press that is released within the same frame, as a tap on a slow machine is.
fn keep_quick_presses(
    settings: Res<Settings>,
    layout: Res<Layout>,
    pointer: Res<Pointer>,
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<ButtonInput<MouseButton>>,
    pads: Query<&Gamepad>,
    mut state: Single<&mut ActionState<Control>>,
) {
    let is_pressed = |&binding: &Binding| match binding {
        Binding::Mouse(button) => *pointer == Pointer::Held && mouse.just_pressed(button),
        Binding::Pad(button) => pads.iter().any(|pad| pad.just_pressed(button)),
        _ => layout.key(binding).is_some_and(|key| keys.just_pressed(key)),
    };
    for control in Control::buttons().filter(|&control| settings.bindings.of(control).iter().any(is_pressed)) {
        press_anew(&mut state, control);
    }
}

/// Even if the last frame saw a press too.
fn press_anew(state: &mut ActionState<Control>, control: Control) {
    state.release(&control);
    state.press(&control);
}

fn pause_when_unplugged(
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut flow: Flow,
    mut notices: ResMut<Notices>,
) {
    if connections.read().any(GamepadConnectionEvent::disconnected) {
        notices.say("The gamepad was unplugged.");
        flow.open(Menu::Pause);
    }
}
