//! The menus of races, from choosing one to its result.

mod friends;
mod lobby;
mod result;
mod rivals;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{Backdrop, Menu, Navigate};
use meridian_core::dice::Dice;
use meridian_core::difficulty::Level;
use meridian_core::generate::{LandscapeId, LevelCurves, RANDOM_SEEDS};
use meridian_core::rules::Origin;
use meridian_game::Active;
use meridian_race::Plan;
use meridian_solver::Model;
use meridian_storage::Storage;
use meridian_widgets::fields::level_slider;
use meridian_widgets::{AddMenus, MenuUi, Page, Slot};
use meridian_words::{Phrase, tr};

use crate::ticket::TicketStorage;
use crate::{Racing, local_race};

/// Offers a race against model players, and the way to friends.
pub const RACE_MENU: Menu = Menu::over_title("race");
/// Makes a room on a relay, or names one.
pub const FRIENDS: Menu = Menu::over_title("friends");
/// Shows a room until its first race begins.
pub const LOBBY: Menu = Menu::over_title("lobby").guarded().with_backdrop(Backdrop::Kept);
/// Asks a host before they leave their lobby.
const LEAVING_ROOM: Menu = Menu::over_title("leaving a room").passing().with_backdrop(Backdrop::Kept);
pub const RACE_RESULT: Menu = Menu::over_game("race result").as_result();

pub fn plugin(app: &mut App) {
    app.add_menu(RACE_MENU, rivals::draw)
        .add_menu(FRIENDS, friends::draw)
        .add_menu(LOBBY, lobby::draw)
        .add_menu(LEAVING_ROOM, lobby::ask_before_leaving)
        .add_menu(RACE_RESULT, result::draw)
        .add_menu_part(Menu::MAIN, Slot::Extras, title_line)
        .add_menu_part(Menu::HELP, Slot::Extras, help);
}

/// Gentle enough for a friend's first game, and with a sentry or two.
const USUAL_LEVEL: u32 = 10;

/// What the title last found in storage, which is read only when there is reason to.
#[derive(Default)]
struct TitleRemark {
    text: Option<Phrase>,
    had_focus: bool,
}

fn title_line(
    InMut(ui): InMut<Ui>,
    mut page: Page,
    mut storage: ResMut<Storage>,
    window: Single<&Window>,
    mut remark: Local<TitleRemark>,
) {
    // Another tab or window may have entered or left a room meanwhile.
    if remark.had_focus != window.focused || page.is_just_opened() {
        remark.had_focus = window.focused;
        remark.text = Some(what_is_kept(&mut storage));
    }
    page.line(ui, tr!("race-title"), remark.text.map_or("", Phrase::text), Navigate::Menu(RACE_MENU));
}

fn what_is_kept(storage: &mut Storage) -> Phrase {
    match storage.ticket() {
        Some(ticket) if ticket.is_seat_surely_kept() => Phrase::new("race-remark-seat-kept"),
        Some(_) => Phrase::new("race-remark-seat-may-be-kept"),
        None if local_race::is_kept(storage) => Phrase::new("race-remark-race-kept"),
        None => Phrase::new("race-remark"),
    }
}

fn help(InMut(ui): InMut<Ui>, _: Active<&Racing>) {
    ui.prose(tr!("race-help"));
}

fn plan(level: Level, seats: usize, models: Vec<Model>) -> Plan {
    let seed = Dice::new(meridian_platform::entropy(), 0, "race").below(RANDOM_SEEDS).into();
    let land = LandscapeId::new(Origin::Level { level, seed }, LevelCurves::USUAL);
    Plan { land, is_exact: false, seats, models }
}

fn choose_level(ui: &mut Ui, level: &mut Level) {
    ui.section(tr!("race-level"));
    ui.horizontal(|ui| level_slider(ui, level, ui.available_width() - 80.0));
}
