//! The campaign as a link or a file, and campaigns from files.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{Notify, ReturnStack};
use meridian_challenge::Link;
use meridian_core::campaign::Campaign;
use meridian_core::generate::Generator;
use meridian_core::text::name::file_name;
use meridian_game::Campaigns;
use meridian_platform::{Dialogs, FileKind, FileOpened};
use meridian_widgets::sharing::Sharing;
use meridian_words::{InWords, tr};

use super::{CAMPAIGN_WORKBENCH, CampaignDraft, TuneCampaign};

pub fn plugin(app: &mut App) {
    app.add_observer(pick_file).add_observer(offer_file);
}

/// Nobody is sent a link to a campaign that they could not finish.
pub fn copy_link(ui: &Ui, campaign: &Campaign, sharing: &mut Sharing, commands: &mut Commands) {
    let mut generator = Generator::default();
    for stage in campaign.numbers() {
        if let Err(fault) = campaign.landscape(stage, &mut generator) {
            return commands.notify(tr!("workbench-no-link-yet", stage = stage.get(), reason = fault.in_words()));
        }
    }
    match Link::query_for_campaign(campaign) {
        Ok(query) => sharing.copy_link(ui, &query),
        Err(cause) => commands.notify(tr!("workbench-cannot-be-link", reason = cause.in_words())),
    }
}

#[derive(Event)]
pub struct PickFile;

fn pick_file(_: On<PickFile>, dialogs: Res<Dialogs>) {
    dialogs.pick(FileKind::Campaign);
}

#[derive(Event)]
pub struct OfferFile;

fn offer_file(_: On<OfferFile>, dialogs: Res<Dialogs>, draft: Single<&CampaignDraft>) {
    let text = draft.campaign.to_toml();
    dialogs.offer(FileKind::Campaign, &file_name(&draft.campaign.name, "campaign"), |_| text);
}

/// A file is listed among the player's own campaigns, unless the very same is there already.
pub fn open_files(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    mut files: MessageReader<FileOpened>,
    campaigns: Res<Campaigns>,
) {
    let is_ours = |file: &&FileOpened| {
        stack.screen() == CAMPAIGN_WORKBENCH && file.kind(FileKind::Campaign) == FileKind::Campaign
    };
    for file in files.read().filter(is_ours) {
        match file.text.as_ref().map(|text| Campaign::parse(&file.name, text)) {
            Ok(Ok(opened)) => commands.trigger(match campaigns.iter().find(|known| *known.campaign == opened) {
                Some(known) => TuneCampaign::Known { campaign: known.clone(), stage: None },
                None => TuneCampaign::New(opened),
            }),
            Ok(Err(mistake)) => commands.notify(mistake.in_words()),
            Err(unreadable) => commands.notify(unreadable.in_words()),
        }
    }
}
