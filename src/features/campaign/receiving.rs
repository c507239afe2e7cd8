//! Campaigns that come in a link, a file or an argument. Each is kept beside those that the player has.

use bevy::prelude::*;
use meridian_app::{AddInTurn, FrameSystems, Notify, ReturnStack};
use meridian_core::campaign::Campaign;
use meridian_game::{CampaignReceived, Campaigns};
use meridian_platform::{FileKind, FileOpened};
use meridian_storage::{Settings, Storage};
use meridian_words::InWords;

use crate::stages::open_world_map;

pub fn plugin(app: &mut App) {
    app.add_observer(receive).add_in_turn(Update, FrameSystems::Features, open_files);
}

fn receive(
    received: On<CampaignReceived>,
    mut commands: Commands,
    mut campaigns: ResMut<Campaigns>,
    mut storage: ResMut<Storage>,
    mut settings: ResMut<Settings>,
) {
    campaigns.receive(&received.campaign, &mut storage).make_current(&mut settings);
    if received.is_shown {
        open_world_map(&mut commands);
    }
}

/// A workshop that works on campaigns takes their files for itself.
fn open_files(mut commands: Commands, stack: Res<ReturnStack>, mut files: MessageReader<FileOpened>) {
    let expected = stack.expected_file();
    let is_for_workshop = stack.screen().is_workshop() && expected == FileKind::Campaign;
    for file in files.read().filter(|file| file.kind(expected) == FileKind::Campaign && !is_for_workshop) {
        match file.text.as_ref().map(|text| Campaign::parse(&file.name, text)) {
            Ok(Ok(campaign)) => commands.trigger(CampaignReceived { campaign: campaign.into(), is_shown: true }),
            Ok(Err(mistake)) => commands.notify(mistake.in_words()),
            Err(unreadable) => commands.notify(unreadable.in_words()),
        }
    }
}
