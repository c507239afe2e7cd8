//! When the game stops drawing, and what starts it again.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};
use meridian_app::Notices;
use tempfile::tempdir;

use super::Client;

impl Client {
    /// Whether Bevy's event loop would now wait.
    fn rests(&self, is_focused: bool) -> bool {
        self.get::<WinitSettings>().update_mode(is_focused) != UpdateMode::Continuous
            && self.get::<Messages<RequestRedraw>>().is_empty()
    }
}

#[test]
fn a_game_in_play_never_rests_and_a_paused_one_does_until_it_is_touched() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    client.frames(30);
    assert!(!client.rests(true) && !client.rests(false));
    client.tap(KeyCode::Escape);
    let touches: [fn(&mut Client); 3] = [
        |client| client.move_to(vec2(100.0, 100.0)),
        |client| client.app.world_mut().resource_mut::<Notices>().say("News"),
        |client| {
            let pad = client.plug_in();
            client.until(|client| client.rests(true));
            client.press(pad, GamepadButton::DPadDown);
        },
    ];
    for touch in touches {
        client.until(|client| client.rests(true) && client.rests(false));
        touch(&mut client);
        client.frames(1);
        assert!(!client.rests(true));
    }
}

#[test]
fn the_title_rests_only_in_the_background() {
    let folder = tempdir().unwrap();
    let mut client = Client::at_title(folder.path());
    client.until(|client| client.rests(false));
    assert!(!client.rests(true));
}

#[test]
fn the_console_takes_every_line_that_was_typed_ahead_before_it_rests() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    client.tap(KeyCode::Backquote);
    for line in 1..=40 {
        let text = format!("# {line}");
        client.strike(KeyCode::F24, Key::Character(text.as_str().into()), Some(&text));
        client.strike(KeyCode::Enter, Key::Enter, None);
    }
    client.until(|client| client.rests(true));
    assert_eq!(client.get::<Notices>().log.back().unwrap(), "> # 40");
}
