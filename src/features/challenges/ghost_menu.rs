//! The choice of a ghost, and its lines in the pause menu and the result.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{Menu, Navigate, Policy};
use meridian_core::generate::LandscapeKey;
use meridian_core::rules::Status;
use meridian_core::session::Session;
use meridian_game::{Active, GameSource, GameSpec, IfInProgress, StartGame};
use meridian_storage::{Progress, Rival};
use meridian_widgets::{AddMenus, MenuUi, Page, Slot, describe_win, sheet};
use meridian_words::tr;
use strum::VariantArray;

use crate::ghost::{ChooseRival, can_have_ghost};
use crate::ghost_owner::title_of;
use crate::{GhostRace, sender};

pub const GHOSTS: Menu = Menu::over_game("ghosts");

pub fn plugin(app: &mut App) {
    app.add_menu(GHOSTS, draw)
        .add_menu_part(Menu::MORE, Slot::Extras, race_a_ghost_line)
        .add_menu_part(Menu::RESULT, Slot::Report, report_race)
        .add_menu_part(Menu::RESULT, Slot::Extras, race_a_ghost_line)
        .add_menu_part(Menu::RESULT, Slot::Tools, watch_ghost_line);
}

fn draw(mut page: Page, active: Active<(&Session, &GameSpec)>, progress: Res<Progress>) {
    let (session, spec) = *active;
    let key = spec.landscape.key();
    sheet(&page.canvas.context(), "ghosts", 420.0, |ui| {
        ui.title(tr!("challenge-race-a-ghost"));
        ui.prose(tr!("challenge-about-ghosts"));
        ui.add_space(10.0);
        for &rival in Rival::VARIANTS {
            let Some((name, remark)) = describe(rival, key, &progress) else { continue };
            let is_current = rival == progress.challenges.rival(key);
            if !ui.choice(&name, if is_current { tr!("challenge-ghost-chosen") } else { &remark }) {
                continue;
            }
            page.commands.trigger(ChooseRival(rival));
            if session.game().is_over() {
                // The ghost belongs to these very rules.
                let again = StartGame::new(GameSource::Exact(spec.landscape.clone()), spec.purpose);
                page.commands.write_message(again.if_in_progress(IfInProgress::SetItAside));
            } else {
                page.commands.write_message(Navigate::Back);
            }
        }
        page.back_line(ui);
    });
}

/// A rival's name and a remark, if they have a win on this landscape.
fn describe(rival: Rival, landscape: LandscapeKey, progress: &Progress) -> Option<(String, String)> {
    let (name, remark) = match rival {
        Rival::Sender => {
            let kept = progress.challenges.latest_on(landscape)?;
            (sender(&kept.name), tr!("challenge-ghost-of-sender").into())
        }
        Rival::Best => (title_of(rival), describe_win(progress.best(landscape)?)),
        Rival::Novice | Rival::Practised | Rival::Expert => (title_of(rival), tr!("challenge-ghost-of-model").into()),
        Rival::Nobody => (title_of(rival), String::new()),
    };
    Some((name.into(), remark))
}

fn race_a_ghost_line(InMut(ui): InMut<Ui>, mut page: Page, policy: Active<&Policy>) {
    if can_have_ghost(&policy) {
        page.line(ui, tr!("challenge-race-a-ghost"), "", Navigate::Menu(GHOSTS));
    }
}

fn report_race(InMut(ui): InMut<Ui>, active: Active<(&Session, &GhostRace)>) {
    let (session, race) = *active;
    let player = session.player();
    if player.status == Status::Won {
        let lead = race.owner.lead_over(race.recap.time().seconds() - session.game().now().seconds());
        ui.label(tr!("challenge-race-result", lead = lead, energy = player.energy, theirs = race.recap.energy));
    }
}

fn watch_ghost_line(InMut(ui): InMut<Ui>, mut commands: Commands, race: Active<&GhostRace>) {
    if ui.choice(tr!("challenge-watch-ghost"), "") {
        let mut record = race.recap.record.clone();
        record.sender = race.owner.name_to_send();
        commands.write_message(StartGame::watch_record(record).without_work_limit());
    }
}
