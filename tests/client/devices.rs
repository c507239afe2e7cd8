//! Each device, as it really sends its input.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{CursorGrabMode, CursorOptions};
use meridian_app::{Menu, Screen};
use meridian_core::geometry::Square;
use meridian_core::rules::Kind;
use meridian_core::task::Task;
use meridian_game::ACTIONS;
use meridian_input::TouchButtons;
use meridian_solver::{Effort, HintSearch};
use meridian_storage::{Control, Settings};
use meridian_view::camera::Viewpoint;
use meridian_view::coordinates::radians;
use tempfile::tempdir;

use super::{Client, Launch, level_1};

const SITE: Square = Square::new(20, 20);

impl Client {
    fn hold(&mut self, key_code: KeyCode, state: ButtonState) {
        self.send(KeyboardInput {
            key_code,
            logical_key: Key::Dead(None),
            state,
            text: None,
            repeat: false,
            window: self.window,
        });
        self.frames(2);
    }

    pub(super) fn tap_widget(&mut self, name: &str) {
        let middle = self.find(name).center();
        self.tap_screen(middle);
    }

    pub(super) fn tap_button(&mut self, control: Control) {
        let area = self.one::<TouchButtons>().0.iter().find(|button| button.0 == control).unwrap().1;
        self.tap_screen(area.center());
    }

    pub(super) fn swipe(&mut self, from: Vec2, to: Vec2) {
        self.touch(TouchPhase::Started, from);
        (1..=4).for_each(|step| self.touch(TouchPhase::Moved, from.lerp(to, step as f32 / 4.0)));
        // The finger rests before it lifts, so nothing coasts.
        self.frames(3);
        self.touch(TouchPhase::Ended, to);
        self.frames(2);
    }
}

#[test]
fn one_slow_pull_of_a_trigger_absorbs_one_thing() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    client.enter("aim 20 20\ncreate boulder\nwait 1\naim 20 20\ncreate boulder\nwait 1\naim 20 20");
    let pad = client.plug_in();
    for value in [0.1, 0.4, 0.7, 0.8, 0.9, 1.0, 0.95, 1.0, 0.8, 0.72, 0.78, 0.3, 0.0] {
        let event = RawGamepadButtonChangedEvent::new(pad, GamepadButton::RightTrigger2, value);
        client.app.world_mut().write_message(RawGamepadEvent::Button(event));
        client.frames(3);
    }
    assert_eq!((client.moves(), client.session().game().board().pile(SITE).boulders), (3, 1));
}

#[test]
fn any_of_several_pads_looks_as_they_come_and_go() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    let first = client.plug_in();
    client.connect(first, GamepadConnection::Disconnected);
    for pad in [client.plug_in(), client.plug_in()] {
        let before = client.session().gaze;
        for amount in [0.6, 0.0] {
            let event = RawGamepadAxisChangedEvent::new(pad, GamepadAxis::RightStickX, amount);
            client.app.world_mut().write_message(RawGamepadEvent::Axis(event));
            client.frames(3);
        }
        assert_ne!(client.session().gaze, before);
    }
}

#[test]
fn a_key_with_ctrl_or_cmd_makes_no_move_and_a_long_press_makes_one() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    client.point_at(SITE, 0);
    for modifier in [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::AltLeft] {
        client.hold(modifier, ButtonState::Pressed);
        [KeyCode::KeyR, KeyCode::KeyH, KeyCode::KeyB].into_iter().for_each(|key| client.tap(key));
        client.hold(modifier, ButtonState::Released);
    }
    assert_eq!(client.moves(), 0);
    client.hold(KeyCode::KeyB, ButtonState::Pressed);
    client.frames(30);
    client.hold(KeyCode::KeyB, ButtonState::Released);
    assert_eq!(client.moves(), 1);
}

#[test]
fn the_game_is_saved_at_the_cmd_of_a_cmd_q() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    client.point_at(SITE, 0);
    client.tap(KeyCode::KeyB);
    client.hold(KeyCode::SuperLeft, ButtonState::Pressed);
    assert_eq!(Client::in_level_1(folder.path()).moves(), 1);
}

#[test]
fn a_trackpad_zooms_by_degrees() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    client.frames(30);
    let before = client.one::<Viewpoint>().pose.field;
    for _ in 0..5 {
        client.send(MouseWheel {
            unit: MouseScrollUnit::Pixel,
            x: 0.0,
            y: 12.0,
            window: client.window,
            phase: TouchPhase::Moved,
        });
        client.frames(1);
    }
    client.frames(10);
    let zoom = before / client.one::<Viewpoint>().pose.field;
    assert!((1.05..1.4).contains(&zoom), "{zoom}");
}

#[test]
fn where_the_lock_is_refused_a_drag_looks_and_a_click_acts() {
    // As Bevy does when the system refuses.
    let refuse = |mut cursor: Single<&mut CursorOptions>| cursor.grab_mode = CursorGrabMode::None;
    let folder = tempdir().unwrap();
    let mut client = Client::open(folder.path(), Launch { landscape: Some(level_1()), ..default() });
    client.app.add_systems(Last, refuse);
    client.begin();
    let before = client.session().gaze;
    client.drag(vec2(600.0, 300.0), vec2(700.0, 300.0));
    assert!(client.session().gaze != before && client.paints("to look: the mouse could not be locked"));
    client.enter("aim 20 20\ncreate tree\nwait 1\naim 20 20");
    assert_eq!(client.session().game().top(SITE).unwrap().kind, Kind::Tree);
    client.click_at(vec2(300.0, 300.0), MouseButton::Left);
    assert_eq!((client.place(), client.moves()), ((Screen::GAME, Menu::NONE), 2));
}

#[test]
fn on_a_phone_a_swipe_scrolls_the_page_and_changes_nothing() {
    let folder = tempdir().unwrap();
    for size in [vec2(390.0, 844.0), vec2(844.0, 390.0)] {
        let mut client = Client::at_title(folder.path());
        client.resize(size);
        client.tap_screen(vec2(size.x - 2.0, 2.0));
        client.tap(KeyCode::F1);
        client.tap_screen(vec2(size.x - 2.0, 2.0));
        let (plot, close) = (client.find("Plot"), client.find("Close"));
        let from = vec2(plot.center().x + 20.0, (plot.min.y + 25.0).min(size.y - 5.0));
        client.swipe(from, from - vec2(0.0, 90.0));
        assert!(client.find("Plot").min.y < plot.min.y - 30.0 && client.find("Close") == close, "{size}");
        assert_eq!(client.get::<meridian_tuning::Draft>().curves, crate::usual_curves());
        client.tap_widget("Close");

        client.app.world_mut().write_message(meridian_app::Navigate::Menu(Menu::SETTINGS));
        client.frames(3);
        if client.find("Mouse speed +").max.y > size.y {
            client.swipe(vec2(200.0, 250.0), vec2(200.0, 100.0));
        }
        let row = client.find("Mouse speed +");
        client.swipe(row.center() - vec2(70.0, 0.0), row.center() - vec2(40.0, 90.0));
        assert!(client.find("Mouse speed +").min.y < row.min.y - 30.0, "{size}");
        assert_eq!(*client.get::<Settings>(), default());
    }
}

#[test]
fn on_a_phone_the_words_name_no_key() {
    let folder = tempdir().unwrap();
    let mut client = Client::open(folder.path(), Launch { landscape: Some(level_1()), ..default() });
    client.resize(vec2(390.0, 844.0));
    client.tap_screen(vec2(200.0, 300.0));
    for control in [Control::Rewind, Control::Pause] {
        client.tap_button(control);
        assert!(
            !["Esc", "Space", "lick", "Backspace", "Mouse"].iter().any(|key| client.paints(key)),
            "{:?}",
            client.painted()
        );
        client.tap_widget(if control == Control::Pause { "Resume" } else { "Cancel" });
    }
    assert_eq!(client.place(), (Screen::GAME, Menu::NONE));
}

#[test]
fn a_whole_game_is_won_by_touch_alone_either_way_up() {
    for (size, is_retro) in [(vec2(390.0, 844.0), false), (vec2(844.0, 390.0), true)] {
        let folder = tempdir().unwrap();
        let mut client = Client::at_title(folder.path());
        client.resize(size);
        client.tap_screen(vec2(size.x - 2.0, 2.0));
        client.tap_widget("All games");
        client.tap_widget("Endless");
        client.tap_screen(size / 2.0);
        if is_retro {
            client.tap_button(Control::Retro);
        }
        let (from, before) = (size * vec2(0.5, 0.4), client.session().gaze.yaw);
        client.swipe(from, from + Vec2::X * 50.0);
        let per_point = radians(client.session().gaze.yaw - before) / 50.0;
        for _ in 0..100 {
            let Some(hint) = HintSearch::for_session(&mut client.session().duplicate(), Effort::Quick).finish() else {
                break;
            };
            client.frames(hint.wait.0 / 5);
            let gaze = client.session().gaze;
            let way = Vec2::from([hint.aim.yaw - gaze.yaw, gaze.pitch - hint.aim.pitch].map(radians)) / per_point;
            let strokes = (way.length() / 150.0).ceil();
            for phase in [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended].repeat(strokes as usize) {
                client.touch(phase, if phase == TouchPhase::Started { from } else { from + way / strokes });
            }
            client.tap_button(ACTIONS.into_iter().find(|known| known.1 == hint.action).unwrap().0);
        }
        client.until(|client| client.shows("Your best yet"));
    }
}
