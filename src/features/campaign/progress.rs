//! What the player's best results say of the campaigns.

use meridian_core::campaign::{Campaign, StageNumber};
use meridian_core::difficulty::Level;
use meridian_core::generate::LandscapeKey;
use meridian_core::rules::Origin;
use meridian_game::{KnownCampaign, OnStage};
use meridian_storage::{Progress, Win};

pub trait CampaignProgress {
    /// The best result on a level, whatever its seed and curves.
    fn best_on_level(&self, level: Level) -> Option<Win>;
    /// The best result on a stage, which is one without the assist if there is one. A win of the Ascent's first edition
    /// stands until there is one of the stage as it is now.
    fn best_on_stage(&self, of: &KnownCampaign, stage: StageNumber) -> Option<Win>;

    fn has_won(&self, stage: &OnStage) -> bool {
        self.best_on_stage(&stage.of, stage.number).is_some()
    }
}

impl CampaignProgress for Progress {
    fn best_on_level(&self, level: Level) -> Option<Win> {
        self.wins.iter().copied().filter(|best| level_of(best.landscape) == Some(level)).max_by_key(Win::merit)
    }

    fn best_on_stage(&self, of: &KnownCampaign, stage: StageNumber) -> Option<Win> {
        let could_be_a_stage = |win: &&Win| matches!(win.landscape.origin, Origin::Ascent(_) | Origin::Made { .. });
        let on_stage = self.wins.iter().filter(could_be_a_stage).filter(|win| of.is_stage(stage, win.landscape));
        let forerunner = of.forerunner_of(stage).map(Origin::Ascent);
        best_of(on_stage).or_else(|| best_of(self.wins.iter().filter(|win| Some(win.landscape.origin) == forerunner)))
    }
}

fn best_of<'a>(wins: impl Iterator<Item = &'a Win>) -> Option<Win> {
    wins.copied().max_by_key(|win| (!is_assisted(win.landscape), win.merit()))
}

/// How far the player has come in one campaign.
pub(crate) struct Standing<'a> {
    pub of: &'a KnownCampaign,
    pub campaign: &'a Campaign,
    bests: Vec<Option<Win>>,
}

impl<'a> Standing<'a> {
    pub fn new(of: &'a KnownCampaign, progress: &Progress) -> Self {
        Self {
            of,
            campaign: &of.campaign,
            bests: of.campaign.numbers().map(|stage| progress.best_on_stage(of, stage)).collect(),
        }
    }

    pub fn best(&self, stage: StageNumber) -> Option<Win> {
        *self.bests.get(stage.index())?
    }

    pub fn stages_won(&self) -> usize {
        self.bests.iter().flatten().count()
    }

    pub fn is_open(&self, stage: StageNumber) -> bool {
        self.campaign.is_open(stage, |stage| self.best(stage).is_some())
    }

    pub fn stage_to_play(&self) -> StageNumber {
        self.campaign.stage_to_play(|stage| self.best(stage).is_some())
    }
}

/// The level of Endless that a landscape counts for. A daily landscape is made as a level is, but counts for none.
pub(crate) fn level_of(landscape: LandscapeKey) -> Option<Level> {
    match landscape.origin {
        Origin::Level { level, .. } if landscape.daily().is_none() => Some(level),
        _ => None,
    }
}

/// The assist is the only other rules that a stage can be won under.
pub(crate) fn is_assisted(stage: LandscapeKey) -> bool {
    stage.rules_name().is_some()
}
