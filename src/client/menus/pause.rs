//! The pause menu, with the rules in brief and every key.

use bevy::prelude::*;
use bevy_egui::egui;
use meridian_app::{Menu, Navigate};
use meridian_core::rules::Origin;
use meridian_core::session::Session;
use meridian_game::{Active, GameMode, Racing, RoomVisit, SaveSlot, StartGame, Watch, is_editors_trial, lacking};
use meridian_input::{Device, Prompts};
use meridian_storage::{Control, Progress, Settings};
use meridian_widgets::{MenuUi, Page, describe_save, region, sheet, theme, title_of};

use super::settings::percentage;

const HELP: &str = "You cannot walk. Absorb trees for energy, stack boulders with a robot on top, transfer into it, and take \
    back what you left. You can use a square only if you look down on it. Absorb the Sentinel, then hyperspace from its tower.";

const RACE_HELP: &str = "You can take a rival's boulders and empty robots. Whoever absorbs the Sentinel has the tower to \
    themselves for a while. If you are stuck, hyperspace: without the energy for it, you start again.";

pub(super) fn draw(
    mut page: Page,
    active: Active<(&Session, &GameMode, Option<&SaveSlot>, Option<&Racing>)>,
    (progress, visit): (Res<Progress>, Option<Single<&RoomVisit>>),
    mut preferences: ParamSet<(Prompts, ResMut<Settings>)>,
) {
    let (ctx, (session, &mode, slot, racing), prompts) = (page.canvas.context(), *active, preferences.p0());
    let (window, landscape, mut mouse_speed) =
        (ctx.viewport_rect(), session.landscape().key(), prompts.settings.mouse_speed);
    let (has_keys, has_card) = (prompts.device() != Device::Touch, meridian_widgets::has_room_for_card(&ctx));
    let earlier = progress.saved_games().into_iter().rfind(|saved| saved.set_aside && saved.landscape == landscape);
    let (lacking, is_shared) = (lacking(session, racing), visit.is_some_and(|visit| visit.relay.is_some()));
    let right = sheet(&ctx, "pause", 340.0, |ui| {
        ui.title(if is_shared { "The race goes on" } else { "Paused" });
        page.line(
            ui,
            "Resume",
            if prompts.device() == Device::Keys { "or click the land" } else { "" },
            Navigate::Back,
        );
        if !lacking.contains(&Control::Rewind) {
            page.line(ui, "Rewind", "", StartGame::Watch(Watch::Rewind));
            page.line(ui, "Watch the bot play on", "", StartGame::Watch(Watch::Bot));
        }
        if racing.is_none() {
            page.line(ui, "Restart", &title_of(session.landscape()), StartGame::Restart);
        }
        if mode == GameMode::Campaign {
            page.line(ui, "Race a ghost", "", Navigate::Menu(Menu::Ghosts));
        }
        if matches!(landscape.origin, Origin::Ascent(_)) && racing.is_none() {
            page.world_map_line(ui);
        }
        if let Some(earlier) = earlier.filter(|earlier| slot.is_some_and(|slot| !slot.holds(earlier))) {
            page.line(ui, "Back to the earlier game", &describe_save(earlier), StartGame::Saved(earlier));
        }
        if racing.is_none() {
            page.line(ui, "Tuning", "", Navigate::Tuning);
        }
        page.line(ui, "Settings", "", Navigate::Menu(Menu::Settings));
        match slot.map(|slot| slot.is_stored(&progress)) {
            _ if racing.is_some() => page.line(ui, "Leave the race", "", Navigate::Title),
            _ if is_editors_trial(session) => page.line(ui, "Back to the editor", "", StartGame::BackToEditor),
            _ if mode == GameMode::Trial => page.line(ui, "End the trial", "", StartGame::AfterTrial),
            Some(true) => page.line(ui, "Title", "the game is saved", Navigate::Title),
            Some(false) => page.line(ui, "Title", "the game is not saved", Navigate::Title),
            None => page.line(ui, "Title", "", Navigate::Title),
        }
        ui.add_space(10.0);
        percentage(ui, if has_keys { "Mouse speed" } else { "Look speed" }, &mut mouse_speed, Settings::MOUSE_SPEED);
        ui.section("How to play");
        ui.prose(HELP);
        if racing.is_some() {
            ui.prose(RACE_HELP);
        }
        if has_keys && !has_card {
            keys(ui, &prompts, lacking);
        }
    });
    let land = window.with_min_x(right);
    let rest = region(&ctx, "land", land);
    if has_keys && has_card {
        meridian_widgets::card(&ctx, egui::vec2(324.0, 500.0), |ui| keys(ui, &prompts, lacking));
    }
    if rest.interact(land, "resume".into(), egui::Sense::CLICK).clicked() {
        page.commands.write_message(Navigate::Back);
    }
    if preferences.p1().mouse_speed != mouse_speed {
        preferences.p1().mouse_speed = mouse_speed;
    }
}

fn keys(ui: &mut egui::Ui, prompts: &Prompts, lacking: &[Control]) {
    ui.section("Keys");
    ui.spacing_mut().interact_size.y = 0.0;
    ui.spacing_mut().item_spacing.y = 2.0;
    for control in
        Control::all().filter(|control| !lacking.contains(control) && prompts.keys(*control).next().is_some())
    {
        ui.horizontal_wrapped(|ui| {
            let taken = ui.label(control.name()).rect.width();
            ui.add_space(150.0 - taken);
            let wheel = (control == Control::Zoom && prompts.device() == Device::Keys).then(|| "wheel".into());
            ui.colored_label(theme::ENERGY, prompts.keys(control).chain(wheel).collect::<Vec<_>>().join(" or "));
        });
    }
}
