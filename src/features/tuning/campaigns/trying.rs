//! The ways from the workbench into a game or the editor, and back.

use bevy::prelude::*;
use meridian_app::{Leaving, Menu, Navigate, Notify, Policy};
use meridian_core::campaign::StageLand;
use meridian_core::design::Design;
use meridian_core::generate::Generator;
use meridian_game::{AddPurpose, Campaigns, GameSource, LendLandscape, LentLandscapeChanged, Purpose, StartGame};
use meridian_storage::Settings;
use meridian_words::{InWords, Phrase, tr};

use super::{CAMPAIGN_WORKBENCH, CampaignDraft};

pub fn plugin(app: &mut App) {
    app.add_purpose(&STAGE_TRIAL);
    app.add_observer(try_stage).add_observer(play_campaign).add_observer(edit_stage).add_observer(take_edit);
}

pub const STAGE_TRIAL: Purpose = Purpose {
    name: "stage's trial",
    policy: Policy {
        leaving: Leaving {
            label: Phrase::new("workbench-back"),
            to_workshop: Some(CAMPAIGN_WORKBENCH),
            ..Purpose::TRIAL.policy.leaving
        },
        ..Purpose::TRIAL.policy
    },
};

#[derive(Event)]
pub struct TryStage;

fn try_stage(_: On<TryStage>, mut commands: Commands, draft: Single<&CampaignDraft>) {
    match draft.campaign.landscape(draft.chosen, &mut Generator::default()) {
        Ok(landscape) => _ = commands.write_message(StartGame::new(GameSource::Exact(landscape), &STAGE_TRIAL)),
        Err(fault) => commands.notify(tr!("workbench-cannot-try", reason = fault.in_words())),
    }
}

/// Makes the draft the campaign that the player is on, and opens its world map.
#[derive(Event)]
pub struct PlayCampaign;

fn play_campaign(
    _: On<PlayCampaign>,
    mut commands: Commands,
    draft: Single<&CampaignDraft>,
    campaigns: Res<Campaigns>,
    mut settings: ResMut<Settings>,
) {
    let alike = campaigns.iter().filter(|known| *known.campaign == draft.campaign);
    let Some(known) = alike.min_by_key(|known| known.slot != draft.slot()) else {
        return commands.notify(tr!("workbench-not-yet-stored"));
    };
    known.make_current(&mut settings);
    commands.write_message(Navigate::Title);
    commands.write_message(Navigate::Menu(Menu::WORLD_MAP));
}

/// Opens the chosen stage in the editor. It becomes a made landscape at its first change there.
#[derive(Event)]
pub struct EditStage;

/// Marks the draft while its chosen stage is in the editor.
#[derive(Component)]
pub struct StageInEditor;

fn edit_stage(_: On<EditStage>, mut commands: Commands, draft: Single<(Entity, &CampaignDraft)>) {
    let (entity, draft) = *draft;
    let design = match draft.stage().land.design(&mut Generator::default()) {
        Ok(design) => design,
        Err(unplayable) => {
            return commands.notify(tr!("workbench-no-land-to-edit", reason = unplayable.obstacle.in_words()));
        }
    };
    let design =
        Design { name: draft.stage().name.clone(), world: draft.campaign.world_of(draft.chosen).look, ..design };
    commands.entity(entity).insert(StageInEditor);
    commands.trigger(LendLandscape { design, lender: CAMPAIGN_WORKBENCH });
}

fn take_edit(edit: On<LentLandscapeChanged>, mut draft: Single<&mut CampaignDraft, With<StageInEditor>>) {
    draft.stage_mut().land = StageLand::made(edit.0.clone());
}
