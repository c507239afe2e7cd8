//! The workbench's pages.

mod campaign;
mod lands;
mod new;
mod stage;
mod values;
mod words;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use meridian_core::campaign::StageLand;
use meridian_game::Campaigns;
use meridian_studies::lands_like;
use meridian_widgets::sharing::Sharing;
use meridian_words::{InWords, tr};
use strum::VariantArray;

pub use self::campaign::campaign_page;
pub use self::lands::LandsPage;
use self::new::Order;
pub use self::new::new_page;
pub use self::stage::stage_page;
pub use self::values::values_page;
pub use self::words::words_page;
use super::fitting::{Fitting, Making};
use super::preview::StagePreview;
use super::{CampaignDraft, Measuring};
use crate::Workbench;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum WorkbenchPage {
    #[default]
    Stage,
    Values,
    Land,
    Words,
    Campaign,
    New,
}

impl InWords for WorkbenchPage {
    fn in_words(&self) -> String {
        let name = match self {
            Self::Stage => tr!("workbench-page-stage"),
            Self::Values => tr!("workbench-page-values"),
            Self::Land => tr!("workbench-page-land"),
            Self::Words => tr!("workbench-page-words"),
            Self::Campaign => tr!("workbench-page-campaign"),
            Self::New => tr!("workbench-page-new"),
        };
        name.into()
    }
}

/// What the player has chosen to see. It lasts from one visit to the next, and is not stored.
#[derive(Resource, Default)]
pub struct Choices {
    pub page: WorkbenchPage,
    /// Each sheet of candidate lands has other seeds.
    sheet: u32,
    pub note_being_placed: Option<usize>,
    pub order: Order,
}

impl Choices {
    /// The other lands that are offered for the chosen stage, while they are on show.
    pub fn candidates(&self, draft: &CampaignDraft) -> Vec<StageLand> {
        if self.page == WorkbenchPage::Land { lands_like(&draft.stage().land, self.sheet) } else { Vec::new() }
    }
}

/// All that the pages show and edit. It needs a [`Measuring`], so it is there only while the workbench is open.
#[derive(SystemParam)]
pub struct Editing<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub draft: Single<'w, 's, &'static mut CampaignDraft>,
    pub choices: ResMut<'w, Choices>,
    pub workbench: ResMut<'w, Workbench>,
    pub sharing: Sharing<'w, 's>,
    pub measuring: Single<'w, 's, &'static Measuring>,
    pub preview: Single<'w, 's, &'static StagePreview>,
    campaigns: Res<'w, Campaigns>,
    fit: Option<Single<'w, 's, &'static Fitting>>,
    making: Query<'w, 's, (), With<Making>>,
}
