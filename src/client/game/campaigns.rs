//! The campaigns that the player has, and which stage of which a game is. Playing them and tuning them are features.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use meridian_core::campaign::{Campaign, StageFault, StageNumber};
use meridian_core::difficulty::{Edition, Stage};
use meridian_core::generate::{CurvesKey, Generator, LandscapeId, LandscapeKey};
use meridian_core::rules::{Digest, Origin};
use meridian_storage::{AddFeatureFiles, ExportedFile, FeatureFiles, ImportReport, LibrarySlot, Settings, Storage};

pub fn plugin(app: &mut App) {
    let [first_edition, ascent] = [Edition::First, Edition::OFFERED]
        .map(|edition| KnownCampaign::new(None, Campaign::of_edition(edition).clone()));
    let mut campaigns = Campaigns { own: Vec::new(), ascent, first_edition };
    campaigns.reload(&mut app.world_mut().resource_mut());
    app.insert_resource(campaigns);
    app.add_feature_files(FeatureFiles::named(|name| LibrarySlot::of::<Campaign>(name).is_some()), merge_imported);
}

/// What [`Settings::campaign`] holds for one that is neither stored nor the Ascent.
const UNSTORED: &str = "unstored";

/// A campaign, with the landscapes of its stages, each of which is made when it is first wanted.
pub struct KnownCampaign {
    /// The Ascent has none, and nor has one that could not be stored.
    pub slot: Option<LibrarySlot>,
    pub campaign: Arc<Campaign>,
    stages: Vec<MadeStage>,
}

#[derive(Default)]
struct MadeStage {
    landscape: OnceLock<Result<LandscapeId, StageFault>>,
    /// Of its start as a made landscape, which even a stage of the Ascent is once it has been moved or renamed.
    digest: OnceLock<Option<Digest>>,
}

impl KnownCampaign {
    pub fn new(slot: Option<LibrarySlot>, campaign: Arc<Campaign>) -> Arc<Self> {
        Arc::new(Self { slot, stages: campaign.numbers().map(|_| MadeStage::default()).collect(), campaign })
    }

    pub fn landscape(&self, stage: StageNumber) -> Result<&LandscapeId, &StageFault> {
        let made = &self.made(stage).landscape;
        made.get_or_init(|| self.campaign.landscape(stage, &mut Generator::default())).as_ref()
    }

    fn made(&self, stage: StageNumber) -> &MadeStage {
        &self.stages[stage.min(self.campaign.last()).index()]
    }

    /// Whether a game of this landscape is a game of that stage, whatever its rules, its name and its world.
    pub fn is_stage(&self, stage: StageNumber, key: LandscapeKey) -> bool {
        let land = &self.campaign.stage(stage).land;
        match key.origin {
            Origin::Ascent(known) => land.is_that_of(known),
            Origin::Made { dice, .. } if dice == land.dice() => {
                let make = || Some(land.design(&mut Generator::default()).ok()?.playable().ok()?.digest());
                self.made(stage).digest.get_or_init(make).is_some_and(|digest| key.curves == CurvesKey::Made(digest.0))
            }
            _ => false,
        }
    }

    /// The stage that had this one's place in the first edition, if this is the Ascent. A win there counts here.
    pub fn forerunner_of(&self, stage: StageNumber) -> Option<Stage> {
        let known = Stage::try_from(stage.get()).ok().filter(|_| self.is_edition(Edition::OFFERED))?;
        Some(known.in_edition(Edition::First))
    }

    fn is_edition(&self, edition: Edition) -> bool {
        Arc::ptr_eq(&self.campaign, Campaign::of_edition(edition))
    }

    /// A campaign may have one land twice, and then only the landscape's name tells which stage it is.
    fn stage_of(&self, landscape: &LandscapeId) -> Option<StageNumber> {
        let key = landscape.key();
        let alike = self.campaign.numbers().filter(|&stage| self.is_stage(stage, key));
        alike.min_by_key(|&stage| self.campaign.title_of(stage) != landscape.name())
    }

    pub fn make_current(&self, settings: &mut Settings) {
        settings.campaign = self.name_in_settings();
    }

    fn is_current(&self, settings: &Settings) -> bool {
        settings.campaign == self.name_in_settings()
    }

    fn name_in_settings(&self) -> String {
        match self.slot {
            Some(slot) => slot.file(),
            None if self.is_edition(Edition::OFFERED) || self.is_edition(Edition::First) => String::new(),
            None => UNSTORED.into(),
        }
    }
}

/// Marks a game that is played for keeps on a stage of a campaign.
#[derive(Component, Clone)]
pub struct OnStage {
    pub of: Arc<KnownCampaign>,
    pub number: StageNumber,
}

/// A campaign has come from outside, in a link, a file or an argument.
#[derive(Event)]
pub struct CampaignReceived {
    pub campaign: Arc<Campaign>,
    /// Whether its world map is to be opened.
    pub is_shown: bool,
}

#[derive(Resource)]
pub struct Campaigns {
    /// The latest is first.
    own: Vec<Arc<KnownCampaign>>,
    ascent: Arc<KnownCampaign>,
    /// It is not listed, but a save or a link may lead to one of its stages.
    first_edition: Arc<KnownCampaign>,
}

impl Campaigns {
    /// The Ascent comes first.
    pub fn iter(&self) -> impl Iterator<Item = &Arc<KnownCampaign>> {
        [&self.ascent].into_iter().chain(&self.own)
    }

    /// The one that the player is on.
    pub fn current(&self, settings: &Settings) -> &Arc<KnownCampaign> {
        self.own.iter().find(|known| known.is_current(settings)).unwrap_or(&self.ascent)
    }

    /// A stage may be in several campaigns, as in a copy or a later version, and then the current one comes first.
    pub fn stage_of(&self, landscape: &LandscapeId, settings: &Settings) -> Option<OnStage> {
        let mut in_order = [self.current(settings)].into_iter().chain(self.iter()).chain([&self.first_edition]);
        in_order.find_map(|known| Some(OnStage { number: known.stage_of(landscape)?, of: known.clone() }))
    }

    /// The campaign in which a player goes on from a stage of this one.
    pub fn onward_from<'a>(&'a self, known: &'a Arc<KnownCampaign>) -> &'a Arc<KnownCampaign> {
        if known.is_edition(Edition::First) { &self.ascent } else { known }
    }

    /// Takes up what is stored now. The landscapes that have been made are kept for each campaign that is unchanged.
    pub fn reload(&mut self, storage: &mut Storage) {
        let earlier = std::mem::take(&mut self.own);
        self.own.extend(earlier.iter().filter(|known| known.slot.is_none()).cloned());
        for (slot, campaign) in storage.library::<Campaign>() {
            let unchanged = earlier.iter().find(|known| known.slot == Some(slot) && *known.campaign == campaign);
            self.own.push(unchanged.cloned().unwrap_or_else(|| KnownCampaign::new(Some(slot), campaign.into())));
        }
    }

    /// Keeps one that was sent. If it cannot be stored it has no slot, and lasts until the game is closed.
    pub fn receive(&mut self, campaign: &Arc<Campaign>, storage: &mut Storage) -> Arc<KnownCampaign> {
        if *campaign == self.ascent.campaign {
            return self.ascent.clone();
        }
        storage.receive(&**campaign);
        self.reload(storage);
        let known = self.own.iter().find(|known| known.campaign == *campaign).cloned();
        known.unwrap_or_else(|| {
            self.own.insert(0, KnownCampaign::new(None, campaign.clone()));
            self.own[0].clone()
        })
    }
}

fn merge_imported(
    In(files): In<Vec<ExportedFile>>,
    mut storage: ResMut<Storage>,
    mut campaigns: ResMut<Campaigns>,
) -> ImportReport {
    let report = storage.merge_into_library::<Campaign>(files);
    campaigns.reload(&mut storage);
    report
}
