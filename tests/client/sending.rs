//! Works the client by the messages that keys, a mouse, fingers and gamepads send.

use bevy::input::ButtonState;
use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::{MouseButtonInput, MouseMotion};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use meridian_console::ConsoleCommand;
use meridian_core::geometry::Square;

use super::Client;

impl Client {
    pub(super) fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.app.world_mut().write_message(message.clone().into());
        self.app.world_mut().write_message(message);
    }

    /// Down and up within one frame, as a quick tap is.
    pub(super) fn tap(&mut self, key_code: KeyCode) {
        let logical_key = match format!("{key_code:?}").strip_prefix("Key") {
            Some(letter) => Key::Character(letter.to_lowercase().into()),
            None if key_code == KeyCode::Enter => Key::Enter,
            None if key_code == KeyCode::Escape => Key::Escape,
            None => Key::Unidentified(NativeKey::Unidentified),
        };
        self.strike(key_code, logical_key, None);
        self.frames(3);
    }

    pub(super) fn strike(&mut self, key_code: KeyCode, logical_key: Key, text: Option<&str>) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (logical_key, text) = (logical_key.clone(), text.map(Into::into));
            self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.window });
        }
    }

    pub(super) fn type_text(&mut self, text: &str) {
        self.strike(KeyCode::F24, Key::Character(text.into()), Some(text));
        self.frames(1);
    }

    /// Through the console, which is left closed.
    pub(super) fn enter(&mut self, script: &str) {
        self.tap(KeyCode::Backquote);
        for line in script.lines().filter(|line| ConsoleCommand::parse(line).unwrap().is_some()) {
            self.type_text(line);
            self.strike(KeyCode::Enter, Key::Enter, None);
            self.frames(1);
        }
        self.frames(2);
        self.tap(KeyCode::Backquote);
    }

    /// Turns the gaze by the mouse, until it points at this height above the square.
    pub(super) fn point_at(&mut self, square: Square, lift: i16) {
        let (session, lift) = (self.session(), meridian_core::geometry::Height(lift));
        let to = square.centre(session.game().board().platform(square).unwrap() + lift);
        let aim = meridian_core::geometry::Aim::between(session.robot().unwrap().eye(), to);
        let turn =
            [aim.yaw - session.gaze.yaw, session.gaze.pitch - aim.pitch].map(meridian_view::coordinates::radians);
        self.send(MouseMotion { delta: Vec2::from(turn) / meridian_view::camera::PER_COUNT });
        self.frames(2);
    }

    pub(super) fn move_to(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
        self.frames(1);
    }

    pub(super) fn button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
        self.frames(1);
    }

    pub(super) fn click_at(&mut self, position: Vec2, button: MouseButton) {
        self.move_to(position);
        self.button(button, ButtonState::Pressed);
        self.button(button, ButtonState::Released);
        self.frames(3);
    }

    pub(super) fn scroll_to_end(&mut self) {
        let (unit, phase) = (bevy::input::mouse::MouseScrollUnit::Line, TouchPhase::Moved);
        self.move_to(vec2(100.0, 300.0));
        self.send(bevy::input::mouse::MouseWheel { unit, x: 0.0, y: -100.0, window: self.window, phase });
        self.frames(8);
    }

    pub(super) fn drag(&mut self, from: Vec2, to: Vec2) {
        self.move_to(from);
        self.button(MouseButton::Left, ButtonState::Pressed);
        [0.5, 1.0].into_iter().for_each(|share| self.move_to(from.lerp(to, share)));
        self.button(MouseButton::Left, ButtonState::Released);
        self.frames(2);
    }

    pub(super) fn click_each(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.click(name));
    }

    pub(super) fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id: 0 });
        self.frames(1);
    }

    pub(super) fn tap_screen(&mut self, position: Vec2) {
        [TouchPhase::Started, TouchPhase::Ended].into_iter().for_each(|phase| self.touch(phase, position));
        self.frames(3);
    }

    pub(super) fn connect(&mut self, pad: Entity, connection: GamepadConnection) {
        let event = GamepadConnectionEvent::new(pad, connection);
        self.app.world_mut().write_message(RawGamepadEvent::Connection(event.clone()));
        self.app.world_mut().write_message(event);
        self.frames(2);
    }

    pub(super) fn plug_in(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.connect(pad, GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None });
        pad
    }

    pub(super) fn press(&mut self, pad: Entity, button: GamepadButton) {
        for value in [1.0, 0.0] {
            self.app
                .world_mut()
                .write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
            self.frames(2);
        }
    }

    #[track_caller]
    pub(super) fn click(&mut self, name: &str) {
        let middle = self.find(name).center();
        self.click_at(middle, MouseButton::Left);
    }
}
