//! The campaign that is being edited, with all that can be undone. Both are stored as they change.

use std::sync::Arc;

use bevy::prelude::*;
use meridian_app::Notify;
use meridian_core::campaign::{Campaign, CampaignStage, StageNumber};
use meridian_core::text::name::one_line;
use meridian_game::{Campaigns, KnownCampaign};
use meridian_storage::{LibrarySlot, Storage, UndoDirection};
use meridian_widgets::panels::{WriteClock, is_mid_edit};
use meridian_widgets::{EguiCanvas, LibraryFile};
use meridian_words::{campaign_text, tr};

/// It stays while one of its stages is tried or is in the editor.
#[derive(Component, Clone)]
pub struct CampaignDraft {
    pub campaign: Campaign,
    pub chosen: StageNumber,
    file: LibraryFile<Campaign>,
    /// The Ascent, or the campaign that was received, if this is the player's copy of one.
    original: Option<Arc<Campaign>>,
}

/// A draft that could not be stored when the workbench turned to another. It waits here until it can be.
#[derive(Component)]
pub struct LeftUnsaved(CampaignDraft);

impl CampaignDraft {
    /// Only the player's own campaign is edited in its place.
    pub(super) fn of(known: &KnownCampaign, storage: &mut Storage) -> Self {
        let own_slot = known.slot.filter(|slot| !slot.is_received);
        Self {
            campaign: Campaign::clone(&known.campaign),
            chosen: StageNumber::FIRST,
            file: LibraryFile::open(&known.campaign, own_slot, storage),
            original: own_slot.is_none().then(|| known.campaign.clone()),
        }
    }

    /// It is stored as it is.
    pub(super) fn new(campaign: Campaign, storage: &mut Storage) -> Self {
        let mut file = LibraryFile::open(&campaign, None, storage);
        file.stored = None;
        Self { campaign, chosen: StageNumber::FIRST, file, original: None }
    }

    /// Whether tuning that campaign should come back to this draft.
    pub(super) fn is_of(&self, known: &KnownCampaign, campaigns: &Campaigns) -> bool {
        let is_own_file = |known: &KnownCampaign| known.slot == self.slot() && self.file.holds(&known.campaign);
        let is_deleted = self.slot().is_some() && !campaigns.iter().any(|other| other.slot == self.slot());
        !is_deleted && (is_own_file(known) || self.original.as_ref() == Some(&known.campaign))
    }

    pub fn slot(&self) -> Option<LibrarySlot> {
        self.file.slot
    }

    pub(super) fn stage(&self) -> &CampaignStage {
        self.campaign.stage(self.chosen)
    }

    pub(super) fn stage_mut(&mut self) -> &mut CampaignStage {
        self.campaign.stage_mut(self.chosen)
    }

    pub(super) fn has_failed_to_save(&self) -> bool {
        self.file.has_failed()
    }

    pub(super) fn can_step(&self, direction: UndoDirection) -> bool {
        self.file.history.can_step(direction, &self.campaign)
    }

    pub(super) fn step(&mut self, direction: UndoDirection) {
        self.file.history.step(direction, &mut self.campaign);
        self.chosen = self.chosen.min(self.campaign.last());
    }

    /// Stores it now, and keeps it on an entity of its own if that fails.
    pub(super) fn put_away(&mut self, commands: &mut Commands, storage: &mut Storage) {
        self.file.history.settle(&self.campaign);
        self.file.store(&self.campaign, storage);
        if !self.file.holds(&self.campaign) {
            commands.spawn((Name::new("Unsaved campaign"), LeftUnsaved(self.clone())));
        }
    }

    /// A copy takes a name of its own at its first change, so that the list of campaigns tells the two apart.
    fn name_the_copy(&mut self, commands: &mut Commands) {
        let Some(original) = self.original.as_ref().filter(|_| self.slot().is_none()) else { return };
        if self.campaign != **original && self.campaign.name == original.name {
            let name = campaign_text(original, &original.name);
            self.campaign.name = one_line(&tr!("workbench-copy-of", name = name), Campaign::LONGEST_NAME);
            if self.campaign.name != original.name {
                commands.notify(tr!("workbench-changes-go-into-copy", name = name));
            }
        }
    }

    /// Says whether what is stored has changed.
    fn store_when_due(&mut self, clock: &WriteClock, storage: &mut Storage) -> bool {
        let was_stored = self.file.holds(&self.campaign);
        self.file.store_when_due(&self.campaign, clock, storage);
        !was_stored && self.file.holds(&self.campaign)
    }
}

/// What is on screen is stored. A drag, a typed word or a whole visit to the editor is one step of undo.
pub fn keep_drafts(
    mut commands: Commands,
    mut canvas: EguiCanvas,
    clock: WriteClock,
    mut drafts: Query<(&mut CampaignDraft, Has<super::trying::StageInEditor>)>,
    mut left: Query<(Entity, &mut LeftUnsaved)>,
    mut storage: ResMut<Storage>,
    mut campaigns: ResMut<Campaigns>,
) {
    let mut has_stored = false;
    for (draft, is_in_editor) in &mut drafts {
        let draft = draft.into_inner();
        draft.name_the_copy(&mut commands);
        if !is_in_editor && !is_mid_edit(&canvas.context()) {
            draft.file.history.settle(&draft.campaign);
        }
        has_stored |= draft.store_when_due(&clock, &mut storage);
    }
    for (entity, mut unsaved) in &mut left {
        if unsaved.0.store_when_due(&clock, &mut storage) {
            commands.entity(entity).despawn();
            has_stored = true;
        }
    }
    if has_stored {
        campaigns.reload(&mut storage);
    }
}
