//! The ways into the workbench, and which campaign it opens on.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use meridian_app::{Menu, Navigate, ReturnStack};
use meridian_core::campaign::{Campaign, StageNumber};
use meridian_game::{Campaigns, KnownCampaign};
use meridian_storage::{Settings, Storage};
use meridian_view::camera::Orbit;
use meridian_widgets::{AddMenus, MenuUi, Slot};
use meridian_words::{campaign_text, tr};

use super::pages::{Choices, WorkbenchPage};
use super::preview::StagePreview;
use super::trying::StageInEditor;
use super::{CAMPAIGN_WORKBENCH, CampaignDraft, Measuring};

pub fn plugin(app: &mut App) {
    app.add_observer(open_on).add_menu_part(Menu::CAMPAIGNS, Slot::Extras, menu_lines);
}

#[derive(Event)]
pub enum TuneCampaign {
    /// The one that the player is on.
    Current,
    Known {
        campaign: Arc<KnownCampaign>,
        stage: Option<StageNumber>,
    },
    /// One that has just been made, or opened from a file.
    New(Campaign),
}

fn menu_lines(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    campaigns: Res<Campaigns>,
    settings: Res<Settings>,
    mut choices: ResMut<Choices>,
) {
    ui.section(tr!("workbench-your-own"));
    if ui.choice(tr!("workbench-make-a-campaign"), tr!("workbench-make-a-campaign-remark")) {
        choices.page = WorkbenchPage::New;
        commands.write_message(Navigate::Workshop(CAMPAIGN_WORKBENCH));
    }
    let current = &campaigns.current(&settings).campaign;
    if ui.choice(tr!("workbench-tune-a-campaign"), &campaign_text(current, &current.name)) {
        commands.trigger(TuneCampaign::Current);
    }
}

fn open_on(
    request: On<TuneCampaign>,
    mut commands: Commands,
    mut earlier: Option<Single<(Entity, &mut CampaignDraft)>>,
    mut storage: ResMut<Storage>,
    mut campaigns: ResMut<Campaigns>,
    settings: Res<Settings>,
    mut choices: ResMut<Choices>,
) {
    commands.write_message(Navigate::Workshop(CAMPAIGN_WORKBENCH));
    choices.page = WorkbenchPage::Stage;
    campaigns.reload(&mut storage);
    let (known, stage) = match request.event() {
        TuneCampaign::Current => (Ok(campaigns.current(&settings)), None),
        TuneCampaign::Known { campaign, stage } => (Ok(campaign), *stage),
        TuneCampaign::New(campaign) => (Err(campaign), None),
    };
    if let Some((entity, earlier)) = earlier.as_deref_mut() {
        if known.is_ok_and(|known| earlier.is_of(known, &campaigns)) {
            earlier.chosen = stage.unwrap_or(earlier.chosen).min(earlier.campaign.last());
            return;
        }
        earlier.put_away(&mut commands, &mut storage);
        commands.entity(*entity).despawn();
    }
    let mut draft = match known {
        Ok(known) => CampaignDraft::of(as_stored_now(known, &campaigns), &mut storage),
        Err(new) => CampaignDraft::new(new.clone(), &mut storage),
    };
    draft.chosen = stage.unwrap_or(draft.chosen).min(draft.campaign.last());
    commands.spawn((Name::new("Campaign draft"), draft));
}

/// A game knows its campaign as it was when the game began.
fn as_stored_now<'a>(known: &'a KnownCampaign, campaigns: &'a Campaigns) -> &'a KnownCampaign {
    campaigns.iter().find(|other| known.slot.is_some() && other.slot == known.slot).map_or(known, |other| other)
}

/// With no draft, as after a reload, it opens on the player's latest campaign, or else on the Ascent.
pub fn begin_visit(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    visits: Query<(), With<Measuring>>,
    drafts: Query<Entity, With<CampaignDraft>>,
    campaigns: Res<Campaigns>,
    mut storage: ResMut<Storage>,
    mut orbit: Single<&mut Orbit>,
) {
    if stack.screen() != CAMPAIGN_WORKBENCH || !visits.is_empty() {
        return;
    }
    **orbit = Orbit::default();
    let visit = (Measuring::default(), StagePreview::default(), DespawnOnExit(CAMPAIGN_WORKBENCH));
    commands.spawn((Name::new("Campaign workbench"), visit));
    if let Ok(draft) = drafts.single() {
        commands.entity(draft).remove::<StageInEditor>();
        return;
    }
    let own = campaigns.iter().find(|known| known.slot.is_some_and(|slot| !slot.is_received));
    if let Some(known) = own.or(campaigns.iter().next()) {
        commands.spawn((Name::new("Campaign draft"), CampaignDraft::of(known, &mut storage)));
    }
}
