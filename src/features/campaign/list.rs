//! The list of campaigns: the Ascent, and those that the player has made or been sent.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{Menu, Navigate};
use meridian_core::campaign::Campaign;
use meridian_game::{Campaigns, KnownCampaign};
use meridian_platform::{Dialogs, FileKind};
use meridian_storage::{LibrarySlot, Progress, Settings, Storage};
use meridian_widgets::sharing::Sharing;
use meridian_widgets::{AddMenus, MenuUi, Page, Slot};
use meridian_words::{campaign_text, tr};

use crate::progress::Standing;

pub fn plugin(app: &mut App) {
    app.add_observer(delete).add_systems(OnEnter(Menu::CAMPAIGNS), look_again);
    app.add_menu_of_parts(Menu::CAMPAIGNS, 440.0)
        .add_menu_part(Menu::ALL_GAMES, Slot::First, all_games_line)
        .add_menu_part(Menu::CAMPAIGNS, Slot::Heading, |InMut(ui): InMut<Ui>| ui.title(tr!("campaign-list-title")))
        .add_menu_part(Menu::CAMPAIGNS, Slot::First, campaign_lines)
        .add_menu_part(Menu::CAMPAIGNS, Slot::Tools, ways_to_open)
        .add_menu_part(Menu::CAMPAIGNS, Slot::Exit, |InMut(ui): InMut<Ui>, mut page: Page| page.back_line(ui))
        .add_menu_part(Menu::CAMPAIGNS, Slot::Footer, deleting_lines);
}

fn all_games_line(InMut(ui): InMut<Ui>, mut page: Page) {
    page.line(ui, tr!("campaign-list-title"), tr!("campaign-list-remark"), Navigate::Menu(Menu::CAMPAIGNS));
}

/// Another window may have made or deleted one.
fn look_again(mut campaigns: ResMut<Campaigns>, mut storage: ResMut<Storage>) {
    campaigns.reload(&mut storage);
}

fn campaign_lines(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    campaigns: Res<Campaigns>,
    progress: Res<Progress>,
    mut settings: ResMut<Settings>,
) {
    ui.long_list("campaigns", campaigns.iter().enumerate(), |ui, (place, known)| {
        let won = Standing::new(known, &progress).stages_won();
        let total = known.campaign.last().get();
        let remark = tr!("campaign-stages-won", whose = whose(known, &campaigns), won = won, total = total);
        let name = campaign_text(&known.campaign, &known.campaign.name);
        if ui.push_id(place, |ui| ui.choice(&name, &remark)).inner {
            known.make_current(&mut settings);
            commands.write_message(Navigate::Menu(Menu::WORLD_MAP));
        }
    });
}

/// Names a variant of a message. A new version never replaces an earlier one, since anybody can send a campaign of any
/// name.
fn whose(known: &KnownCampaign, campaigns: &Campaigns) -> &'static str {
    let Some(slot) = known.slot else { return "built-in" };
    let is_later_version = |other: &KnownCampaign| {
        let is_namesake = other.campaign.name == known.campaign.name && other.campaign.author == known.campaign.author;
        is_namesake && other.slot.is_some_and(|other| other.is_received && other > slot)
    };
    if !slot.is_received {
        return "yours";
    }
    if campaigns.iter().any(|other| is_later_version(other)) { "earlier" } else { "received" }
}

fn ways_to_open(InMut(ui): InMut<Ui>, dialogs: Res<Dialogs>, mut sharing: Sharing) {
    ui.section(tr!("campaign-from-a-friend"));
    if ui.choice(tr!("campaign-open-file"), "") {
        dialogs.pick(FileKind::Campaign);
    }
    sharing.paste_field(ui);
}

fn deleting_lines(InMut(ui): InMut<Ui>, mut commands: Commands, campaigns: Res<Campaigns>) {
    let stored: Vec<_> = campaigns.iter().filter_map(|known| Some((known, known.slot?))).collect();
    if stored.is_empty() {
        return;
    }
    ui.section(tr!("campaign-tidy-up"));
    ui.long_list("to delete", stored.into_iter(), |ui, (known, slot)| {
        let text = tr!("campaign-delete", campaign = campaign_text(&known.campaign, &known.campaign.name));
        let remark = tr!("campaign-delete-remark", whose = whose(known, &campaigns));
        if ui.push_id(slot.file(), |ui| ui.careful_line(&text, &remark)).inner {
            commands.trigger(DeleteCampaign(slot));
        }
    });
}

#[derive(Event)]
struct DeleteCampaign(LibrarySlot);

fn delete(request: On<DeleteCampaign>, mut campaigns: ResMut<Campaigns>, mut storage: ResMut<Storage>) {
    storage.delete_from_library::<Campaign>(request.0);
    campaigns.reload(&mut storage);
}
