//! A worked example of a new way to play: level 5 against the clock. `docs/architecture.md` walks through it.
//!
//! It is in the list of plugins only under the `dev` feature, so `cargo run --features dev` plays it.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{AddInTurn, Earnings, FrameSystems, Menu, Navigate, Policy, Saving, Tool, is_playing};
use meridian_core::difficulty::Level;
use meridian_core::generate::{LandscapeId, LevelCurves};
use meridian_core::rules::Origin;
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_game::{Active, AddPurpose, GameSource, GameSpec, LeaveGame, Purpose, Restart, StartGame};
use meridian_hud::{HudText, StatusLine};
use meridian_widgets::{AddMenus, MenuUi, Page, Slot, sheet};
use meridian_words::{Phrase, tr};

pub fn plugin(app: &mut App) {
    app.add_purpose(&AGAINST_THE_CLOCK).add_observer(start_the_clock);
    app.add_menu_part(Menu::ALL_GAMES, Slot::Extras, offer_the_game);
    app.add_in_turn(Update, FrameSystems::HudFeatures, show_time_left);
    app.add_in_turn(Update, FrameSystems::Features, call_time.run_if(is_playing));
    app.add_menu(TIME_UP, draw_time_up);
}

const TIME_ALLOWED: Tick = Tick(120 * Tick::PER_SECOND);

/// The shell holds every key, menu line and console command to this policy.
const AGAINST_THE_CLOCK: Purpose = Purpose {
    name: "against the clock",
    policy: Policy {
        saving: Saving::ForReload,
        earnings: Earnings::Withheld(Phrase::new("example-unlocks-nothing")),
        label: Some(Phrase::new("example-label")),
        ..Policy::USUAL
    }
    .without(&[Tool::Hints, Tool::Rewind, Tool::Workshops], Phrase::new("example-no-help")),
};

/// As a result, it cannot be closed with Esc to play on.
const TIME_UP: Menu = Menu::over_game("time up").as_result();

/// The tick by which the game must be won.
#[derive(Component)]
struct Deadline(Tick);

fn offer_the_game(InMut(ui): InMut<Ui>, mut page: Page) {
    let landscape = LandscapeId::new(Origin::Level { level: Level::clamped(5), seed: 0 }, LevelCurves::STANDARD);
    let start = StartGame::new(GameSource::Exact(landscape), &AGAINST_THE_CLOCK);
    page.line(ui, tr!("example-name"), tr!("example-remark"), start);
}

/// This runs however the game begins: from the menu, by a restart, or after a reload.
fn start_the_clock(added: On<Add, GameSpec>, mut commands: Commands, specs: Query<&GameSpec>) {
    if specs.get(added.entity).is_ok_and(|spec| *spec.purpose == AGAINST_THE_CLOCK) {
        commands.entity(added.entity).insert(Deadline(TIME_ALLOWED));
    }
}

fn show_time_left(active: Active<(&Session, &Deadline, &mut HudText)>) {
    let (session, deadline, mut words) = active.into_inner();
    let left = deadline.0 - session.game().now();
    let text = tr!("example-time-left", time = left.as_clock());
    words.status = Some(StatusLine { text, is_good: left.seconds() > 20.0 });
}

fn call_time(active: Active<(&Session, &Deadline)>, mut navigate: MessageWriter<Navigate>) {
    let (session, deadline) = *active;
    if session.game().now() >= deadline.0 && !session.game().is_over() {
        navigate.write(Navigate::Menu(TIME_UP));
    }
}

fn draw_time_up(mut page: Page) {
    sheet(&page.canvas.context(), "time up", 380.0, |ui| {
        ui.title(tr!("example-time-up"));
        page.line(ui, tr!("example-try-again"), "", Restart);
        page.line(ui, tr!("example-to-title"), "", LeaveGame::WithCare);
    });
}
