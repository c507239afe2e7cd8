//! The title and every menu. Each is one system, which runs while its [`Menu`] is open.

mod ascent;
mod backdrop;
mod challenges;
mod classic;
mod controls;
mod create;
mod daily;
mod ghosts;
mod invitation;
mod levels;
mod new_game;
mod pause;
mod race;
mod replays;
mod result;
mod settings;
mod share;
mod starting;
mod title;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

pub use self::backdrop::keep_backdrop;
use super::{EguiCanvas, MenuUi, UiSystems, layout, region, theme};
use crate::client::app::{FrameSystems, Menu, Navigate, ReturnStack, Screen, StartSystems};
use crate::client::game::{ShownGame, StartGame};
use crate::client::input::Controls;
use crate::client::storage::{Best, Control, Difficulty, SavedGame};
use crate::generate::{Daily, LandscapeId, LandscapeKey};
use crate::rules::Origin;
use crate::session::Session;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, backdrop::keep_backdrop.in_set(StartSystems::ChoosePreviews));
    app.add_systems(Update, (go_back, backdrop::make_room, settings::fill_screen).chain().in_set(FrameSystems::Menus));
    let menus = (
        title::draw.run_if(in_state(Menu::Main)),
        title::draw_games.run_if(in_state(Menu::Games)),
        ascent::draw.run_if(in_state(Menu::Ascent)),
        starting::draw_preparing.run_if(in_state(Menu::Preparing)),
        starting::draw_in_progress.run_if(in_state(Menu::InProgress)),
        new_game::draw.run_if(in_state(Menu::NewGame)),
        levels::draw.run_if(in_state(Menu::Levels)),
        classic::draw.run_if(in_state(Menu::Classic)),
        replays::draw.run_if(in_state(Menu::Replays)),
        create::draw.run_if(in_state(Menu::Create)),
        (
            daily::draw.run_if(in_state(Menu::Daily)),
            invitation::draw.run_if(in_state(Menu::Invitation)),
            challenges::draw.run_if(in_state(Menu::Challenges)),
            ghosts::draw.run_if(in_state(Menu::Ghosts)),
            share::draw.run_if(in_state(Menu::Share)),
        )
            .chain(),
        race::pages(),
        settings::draw.run_if(in_state(Menu::Settings)),
        controls::draw.run_if(in_state(Menu::Controls)),
        pause::draw.run_if(in_state(Menu::Pause)),
        result::draw.run_if(in_state(Menu::Result)),
        result::draw_ending.run_if(in_state(Menu::Ending)),
    );
    app.add_systems(EguiPrimaryContextPass, menus.chain().in_set(UiSystems::Menus));
}

/// Esc, on every screen.
fn go_back(mut commands: Commands, controls: Res<Controls>, stack: Res<ReturnStack>) {
    if stack.is_playing() {
        if controls.pressed(Control::Pause) {
            commands.write_message(Navigate::Menu(Menu::Pause));
        }
    } else if controls.is_back_pressed() && stack.menu() != Menu::Result {
        commands.write_message(Navigate::Back);
    }
}

/// What every menu needs: somewhere to draw, and a way to ask for things.
#[derive(SystemParam)]
struct Page<'w, 's> {
    commands: Commands<'w, 's>,
    canvas: EguiCanvas<'w, 's>,
    stack: Res<'w, ReturnStack>,
    shown: Query<'w, 's, &'static Session, With<ShownGame>>,
}

impl Page<'_, '_> {
    /// In its first frame, or its first since another place was open.
    fn is_just_opened(&self) -> bool {
        self.stack.is_changed()
    }

    /// A line that sends this request when it is chosen.
    fn line(&mut self, ui: &mut egui::Ui, text: &str, remark: &str, request: impl Message) {
        if ui.choice(text, remark) {
            self.commands.write_message(request);
        }
    }

    /// From a game, which it leaves.
    fn world_map_line(&mut self, ui: &mut egui::Ui) {
        if ui.choice("World map", "") {
            self.commands.write_message(Navigate::Title);
            self.commands.write_message(Navigate::Menu(Menu::Ascent));
        }
    }

    /// Shows this landscape behind the menu, or says why it cannot be made.
    fn preview(&mut self, landscape: &LandscapeId) -> Result<(), String> {
        if !self.shown.iter().any(|session| session.landscape() == landscape) {
            let session = Session::start(landscape.clone()).map_err(|error| error.to_string())?.into();
            self.commands.write_message(StartGame::Preview { screen: Screen::Title, session, is_backdrop: false });
        }
        Ok(())
    }
}

fn has_room_for_card(ctx: &egui::Context) -> bool {
    ctx.viewport_rect().width() > 860.0 && ctx.viewport_rect().height() > 560.0
}

/// At the right of the window, opposite a menu. Its contents are of about this size.
fn card(ctx: &egui::Context, size: egui::Vec2, contents: impl FnOnce(&mut egui::Ui)) {
    let (window, margin) = (ctx.viewport_rect(), egui::Margin::symmetric(18, 14));
    let corner = egui::pos2(window.right() - size.x - 66.0, ((window.height() - size.y) / 2.0 - 14.0).max(8.0));
    let frame = egui::Frame::new().fill(theme::NIGHT.gamma_multiply(0.95)).corner_radius(3.0).inner_margin(margin);
    let mut room = region(ctx, "card", egui::Rect::from_min_max(corner, window.max - egui::vec2(30.0, 0.0)));
    layout::take(ctx, frame.show(&mut room, contents).response.rect);
}

/// Its seed and curves, where they are not the usual ones.
fn particulars(landscape: LandscapeKey, difficulty: Difficulty) -> impl Iterator<Item = String> {
    let seed = (matches!(landscape.origin, Origin::Level { seed: 1.., .. }) && Daily::of(landscape).is_none())
        .then(|| format!("seed {}", landscape.origin.seed()));
    seed.into_iter()
        .chain(landscape.variant.map(|variant| variant.to_string()))
        .chain((difficulty != Difficulty::Standard).then(|| difficulty.to_string().to_lowercase()))
}

fn describe_best(best: Best) -> String {
    let result = [format!("{} energy in {}", best.energy, best.ticks.as_clock())].into_iter();
    let rewound = best.rewound.then(|| "rewound".into());
    result.chain(rewound).chain(particulars(best.landscape, best.difficulty())).collect::<Vec<_>>().join(", ")
}

fn describe_save(saved: SavedGame) -> String {
    let state = match saved.moves {
        _ if saved.lost => format!("lost at {}", saved.ticks.as_clock()),
        0 => "not begun".into(),
        moves => format!("{moves} move{} in {}", if moves == 1 { "" } else { "s" }, saved.ticks.as_clock()),
    };
    particulars(saved.landscape, saved.difficulty()).chain([state]).collect::<Vec<_>>().join(", ")
}
