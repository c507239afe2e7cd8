//! Playing in a headset. These tests stand in for the runtime. Those of `through_monado` go through a real one.

#[cfg(target_os = "linux")]
mod monado;
#[cfg(target_os = "linux")]
mod through_monado;
mod wearer;

use bevy::input::gamepad::{RawGamepadAxisChangedEvent, RawGamepadEvent};
use bevy::prelude::*;
use meridian_app::{Menu, Screen};
use meridian_core::geometry::{Aim, Square};
use meridian_core::rules::{Action, Buildable, Status};
use meridian_game::{Beacon, Target, ViewOptions};
use meridian_headset::{Hand, Keyboard, Panes, Pulse, RuntimeInstalled, Side, Tracking, Venue};
use meridian_storage::{Control, Progress, Settings};
use meridian_view::camera::Viewpoint;
use meridian_view::coordinates;
use tempfile::{TempDir, tempdir};

use self::wearer::Wearer;
use super::Client;
use super::kinds::{Kind, Table};

/// In the robot, with only this hand.
fn wearing_at(query: &str, side: Side) -> (Wearer, TempDir) {
    let folder = tempdir().unwrap();
    (Wearer::new(Client::from_link(folder.path(), query), side), folder)
}

#[test]
fn a_stage_is_won_from_the_title_with_either_hand_alone_and_the_next_is_begun() {
    for side in Side::BOTH {
        let folder = tempdir().unwrap();
        let mut wearer = Wearer::new(Client::at_title(folder.path()), side);
        assert_eq!(wearer.staging().venue, Venue::Vista);
        wearer.click("Play");
        assert_eq!(wearer.staging().venue, Venue::Table);
        wearer.win();
        assert_eq!((wearer.staging().venue, wearer.get::<Progress>().wins.len()), (Venue::Table, 1));
        wearer.click("On to stage 2");
        assert_eq!(wearer.key(), "ascent2-2");
    }
}

#[test]
fn a_challenge_and_a_race_are_played_to_their_results() {
    for kind in [Kind::Challenge, Kind::LocalRace] {
        let Table { client, folder: _folder, .. } = Table::with(kind);
        let mut wearer = Wearer::new(client, Side::Right);
        wearer.play_by_hints();
        assert!(wearer.own_moves().contains(&Action::Transfer), "{kind:?}");
        wearer.until(|client| client.place().1.is_result());
        assert!(kind.is_race() || wearer.session().player().status == Status::Won);
    }
}

#[test]
fn the_campaigns_ending_is_played_by_turning_the_head() {
    let folder = tempdir().unwrap();
    let mut wearer = Wearer::new(Client::at_the_end(folder.path()), Side::Right);
    wearer.until(|client| client.paints("Something is down there"));
    let climber = coordinates::on(wearer.active::<Beacon>().0.unwrap(), default());
    let room = wearer.staging().world_from_room;
    wearer.head = wearer.head.looking_at(wearer.staging().in_room(climber), Vec3::Y);
    wearer.settle();
    wearer.until(|client| client.shows("Choose otherwise"));
    assert_eq!(wearer.staging().world_from_room, room, "the window would have turned to face the climber");
    wearer.click("Title");
    assert_eq!(wearer.place(), (Screen::TITLE, Menu::MAIN));
}

#[test]
fn under_1986_rules_the_sights_follow_a_hand_no_faster_than_the_originals() {
    let (mut wearer, _folder) = wearing_at("?classic=0&rules_1986", Side::Right);
    wearer.point_at(wearer.one::<Panes>().far[0].placed * Vec3::X);
    let yaw = wearer.session().gaze.yaw;
    wearer.frames(10);
    assert!((4.0..8.9).contains(&(wearer.session().gaze.yaw - yaw).signed_degrees()));
}

#[test]
fn a_mouse_on_the_mirror_clicks_nothing() {
    let folder = tempdir().unwrap();
    let mut wearer = Wearer::new(Client::at_title(folder.path()), Side::Right);
    wearer.client.click("Settings");
    assert_eq!(wearer.place(), (Screen::TITLE, Menu::MAIN));
}

#[test]
fn leaning_moves_the_picture_but_selects_only_what_the_robot_sees() {
    let (mut wearer, _folder) = wearing_at("?level=30", Side::Right);
    let robot = wearer.session().robot().unwrap();
    let eye = coordinates::place(robot.eye());
    assert!(wearer.one::<Viewpoint>().pose.eye.abs_diff_eq(eye, 1e-3));
    wearer.step(vec3(1.0, 6.0, 0.0));
    assert!((wearer.one::<Viewpoint>().pose.eye.distance(eye) - 37_f32.sqrt() / 2.0).abs() < 1e-2);

    let game = wearer.session().game();
    let flats = game.board().terrain().flat_squares();
    let hidden: Vec<_> = flats.filter(|&(square, _)| game.aim_at(robot, square).is_err()).step_by(9).collect();
    assert!(hidden.len() > 20);
    for (square, height) in hidden {
        wearer.point_at(wearer.staging().in_room(coordinates::on(square, height)));
        let target = wearer.active::<Target>();
        assert!(target.square.is_err() || wearer.session().game().select(robot, target.aim) == target.square);
        assert_ne!(target.square, Ok(square));
    }
}

#[test]
fn a_hand_at_the_waist_can_point_at_every_square_in_reach() {
    let (mut wearer, _folder) = wearing_at("?level=12", Side::Left);
    let (game, robot) = (wearer.session().game(), wearer.session().robot().unwrap());
    let free = game.board().squares_in_sight(robot.eye()).filter(|&square| game.top(square).is_none());
    let aims: Vec<(Square, Aim)> = free.map(|square| (square, game.aim_at(robot, square).unwrap())).collect();
    let mut reached = 0;
    for &(square, aim) in &aims {
        wearer.aim(aim);
        let target = wearer.active::<Target>();
        assert!(target.square == Ok(square) || target.pointed.is_some(), "{square}: {target:?}");
        reached += usize::from(target.square == Ok(square));
    }
    assert!(reached > 10, "{reached} of {}", aims.len());
}

#[test]
fn only_a_cut_behind_a_fade_or_a_snap_moves_the_room() {
    let (mut wearer, _folder) = wearing_at("?ascent=1", Side::Right);
    let before = wearer.staging().world_from_room;
    let robot = wearer.session().robot().unwrap();
    wearer.aim(wearer.session().game().aim_at(robot, Square::new(5, 9)).unwrap());
    wearer.choose(Control::Robot);
    wearer.frames(15);
    assert_eq!((wearer.moves(), wearer.staging().world_from_room), (1, before));

    wearer.hand.transfer = true;
    wearer.send();
    let seen: Vec<_> = (0..20)
        .map(|_| {
            wearer.frames(1);
            (wearer.staging().world_from_room, wearer.staging().darkness())
        })
        .collect();
    assert!(seen[0].0 != before && seen.iter().all(|(room, _)| *room == seen[0].0), "{}", wearer.refusal());
    assert_eq!((seen[0].1, seen[4].1), (1.0, 0.0));

    let yaw = wearer.session().gaze.yaw;
    wearer.hand.stick = Vec2::X;
    wearer.settle();
    wearer.frames(10);
    assert_eq!((wearer.session().gaze.yaw - yaw).signed_degrees().round(), 30.0, "one push is one snap");
    wearer.hand.stick = Vec2::ZERO;
    wearer.choose_at(false, ivec2(-1, 0));
    assert_eq!((wearer.session().gaze.yaw - yaw).signed_degrees().round(), 0.0);
}

#[test]
fn the_gaze_that_sound_goes_by_follows_the_head_and_recentring_keeps_it() {
    let (mut wearer, _folder) = wearing_at("?level=3", Side::Right);
    let (yaw, eye) = (wearer.session().gaze.yaw, wearer.one::<Viewpoint>().pose.eye);
    wearer.head.rotation = coordinates::rotation(1.0, -0.2);
    wearer.step(vec3(0.5, -0.6, 0.2));
    assert!((coordinates::radians(wearer.session().gaze.yaw - yaw) - 1.0).abs() < 1e-3);
    wearer.choose_at(false, ivec2(1, -1));
    assert!(wearer.one::<Viewpoint>().pose.eye.abs_diff_eq(eye, 1e-3));
    assert!((coordinates::radians(wearer.session().gaze.yaw - yaw) - 1.0).abs() < 1e-3);
}

#[test]
fn a_ring_that_is_let_go_far_off_or_lost_from_sight_does_nothing() {
    let (mut wearer, _folder) = wearing_at("?ascent=1", Side::Right);
    let at_tree = wearer.session().game().aim_at(wearer.session().robot().unwrap(), Square::new(2, 13)).unwrap();
    wearer.aim(at_tree);
    wearer.choose_at(true, ivec2(3, 3));
    wearer.aim(at_tree);
    wearer.hand.trigger = true;
    wearer.settle();
    wearer.frames(3);
    assert!(["Absorb", "Boulder", "Robot", "Transfer"].iter().all(|name| wearer.paints(name)));
    wearer.side = None;
    wearer.settle();
    assert_eq!(wearer.moves(), 0);
}

#[test]
fn one_hands_stick_builds_where_the_other_points() {
    let (mut wearer, _folder) = wearing_at("?ascent=1", Side::Right);
    let square = Square::new(5, 9);
    wearer.aim(wearer.session().game().aim_at(wearer.session().robot().unwrap(), square).unwrap());
    let headset = wearer.all::<Tracking>()[0];
    let left = Hand { stick: Vec2::NEG_Y, ..default() };
    wearer.app.world_mut().get_mut::<Tracking>(headset).unwrap().hands[Side::Left as usize] = Some(left);
    wearer.frames(2);
    assert!(
        wearer.own_moves() == [Action::Create(Buildable::Boulder)] && wearer.session().game().top(square).is_some()
    );
}

#[test]
fn the_head_aims_for_a_gamepad_whose_stick_snaps() {
    let (mut wearer, _folder) = wearing_at("?ascent=1", Side::Right);
    let pad = wearer.plug_in();
    wearer.press(pad, GamepadButton::Mode);
    let (robot, yaw) = (wearer.session().robot().unwrap(), wearer.session().gaze.yaw);
    let push = RawGamepadAxisChangedEvent::new(pad, GamepadAxis::RightStickX, -1.0);
    wearer.app.world_mut().write_message(RawGamepadEvent::Axis(push));
    wearer.frames(10);
    assert_eq!((wearer.session().gaze.yaw - yaw).signed_degrees().round(), -30.0);

    let square = wearer.staging().in_room(coordinates::on(Square::new(5, 9), robot.feet));
    wearer.head.look_at(square, Vec3::Y);
    wearer.settle();
    wearer.press(pad, GamepadButton::West);
    assert_eq!(wearer.own_moves(), [Action::Create(Buildable::Boulder)]);
    assert!(wearer.session().game().top(Square::new(5, 9)).is_some());
}

#[test]
fn the_hud_is_on_the_wrist_and_in_the_room_and_stays_there_as_the_head_turns() {
    let (mut wearer, _folder) = wearing_at("?ascent=1", Side::Right);
    let places = |wearer: &Wearer| {
        let panes = wearer.one::<Panes>();
        [&panes.far, &panes.near].map(|panes| Vec::from_iter(panes.iter().map(|pane| pane.placed.translation)))
    };
    let before = places(&wearer);
    assert!(!before[0].is_empty() && before[1].iter().any(|place| place.distance(wearer.hand.aim.translation) < 0.15));
    wearer.head.rotation = coordinates::rotation(0.5, 0.4);
    wearer.settle();
    assert_eq!(places(&wearer), before);
}

#[test]
fn a_lock_and_a_drain_are_felt() {
    let (mut wearer, _folder) = wearing_at("?ascent1=7", Side::Right);
    wearer.stand_in_coming_gaze();
    let mut cursor = wearer.get::<Messages<Pulse>>().get_cursor_current();
    let mut felt = Vec::new();
    for _ in 0..600 {
        wearer.frames(1);
        felt.extend(cursor.read(wearer.get()).copied());
    }
    // Several scanners may lock on.
    felt.dedup();
    assert!(felt.starts_with(&[Pulse::LOCKED_ON, Pulse::DRAINED]), "{felt:?}");
}

#[test]
fn the_map_is_on_a_table_and_the_1986_view_on_a_television_or_all_round() {
    let (mut wearer, _folder) = wearing_at("?ascent=1", Side::Right);
    wearer.choose(Control::Map);
    let (table, room) = (wearer.staging().table_middle(), wearer.staging().world_from_room);
    assert!(wearer.staging().venue == Venue::Table && table.distance(wearer.head.translation) < 1.5);
    wearer.step(vec3(1.0, 0.0, -1.0));
    assert_eq!(wearer.staging().world_from_room, room);
    wearer.choose(Control::Map);
    wearer.choose(Control::Retro);
    assert!(wearer.staging().venue == Venue::Television && !wearer.one::<Viewpoint>().is_surrounding);

    let screen = wearer.one::<Panes>().far[0];
    let turn_after = |wearer: &mut Wearer, aside: f32, frames: u32| {
        let yaw = wearer.session().gaze.yaw;
        wearer.point_at(screen.placed * (Vec3::X * aside));
        wearer.frames(frames);
        (wearer.session().gaze.yaw - yaw).signed_degrees()
    };
    turn_after(&mut wearer, 0.0, 1);
    assert!((3.0..10.0).contains(&turn_after(&mut wearer, 0.5, 20)), "the sights go to the pointer, and stay");
    assert!(turn_after(&mut wearer, 1.3, 20) > 40.0, "at the edge they push the picture along");

    wearer.choose_at(true, ivec2(1, 1));
    assert!(wearer.staging().venue == Venue::Panorama && wearer.get::<Settings>().retro_width == 256);
    wearer.win();
    assert!(wearer.active::<ViewOptions>().retro);
}

#[test]
fn taking_it_off_or_opening_the_runtimes_menu_pauses_and_the_window_plays_on() {
    let (mut wearer, _folder) = wearing_at("?level=3", Side::Right);
    wearer.has_focus = false;
    wearer.settle();
    wearer.frames(1);
    assert_eq!(wearer.place(), (Screen::GAME, Menu::PAUSE));
    wearer.has_focus = true;
    wearer.click("Resume");
    assert_eq!((wearer.place(), wearer.moves()), ((Screen::GAME, Menu::NONE), 0));

    let mut client = wearer.client;
    let headset = client.all::<Tracking>()[0];
    client.app.world_mut().despawn(headset);
    client.frames(2);
    assert!(client.place() == (Screen::GAME, Menu::PAUSE) && !client.one::<Viewpoint>().is_surrounding);
    client.click("Resume");
    client.win();
}

#[test]
fn a_hand_types_in_a_field_and_scrolls_a_long_menu() {
    let folder = tempdir().unwrap();
    let mut wearer = Wearer::new(Client::at_title(folder.path()), Side::Left);
    wearer.click("Race");
    wearer.click("Race friends");
    wearer.click("Your name");
    for label in ["a A á", "Z", "a A á", "a A á", "o", "x", "Backspace", "e", "Enter"] {
        let key = wearer.one::<Keyboard>().keys.iter().find(|key| key.label == label).expect(label).area.center();
        wearer.click_at_point(key);
    }
    assert!(wearer.get::<Settings>().player_name == "Zoe" && wearer.one::<Keyboard>().keys.is_empty());

    (0..2).for_each(|_| wearer.choose(Control::Pause));
    wearer.click("Settings");
    let top = wearer.find("Back").min.y;
    wearer.point_at_point(bevy_egui::egui::pos2(200.0, 710.0));
    wearer.frames(3);
    assert!(wearer.find("Back").min.y < top - 50.0);
}

#[test]
fn the_title_offers_the_headset_only_where_a_runtime_is_installed() {
    let folder = tempdir().unwrap();
    let mut client = Client::at_title(folder.path());
    assert!(!client.shows("headset"));
    client.app.insert_resource(RuntimeInstalled);
    client.frames(2);
    assert!(client.shows("Play in the headset"));
}
