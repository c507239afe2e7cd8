//! What the model players' games say about curves and stages, and curves and campaigns fitted to what is wanted.
//!
//! Each question is a [`Study`], which asks for games in batches and never plays them itself. So the command
//! line can play them on every core, the window on its task pool, and a page on web workers.

mod alone;
mod batch;
mod effects;
mod fit;
mod heat_map;
mod report;
mod response;
mod sample;
mod seed_choice;
mod sketch;
mod stages;
mod survey;
mod tally;
mod target;
#[cfg(test)]
mod tests;

pub use alone::Alone;
pub use batch::{Answer, Batch, BatchJob, GameSummary, Study};
pub use effects::{Effect, Effects};
pub use fit::{Fit, FitStep, FitVerdict, LEAST_WIN_RATE};
pub use heat_map::HeatMap;
pub use report::{Evidence, cause_colour, report};
pub use sample::sample_landscapes;
pub use seed_choice::SeedChoice;
pub use sketch::sketch;
pub use stages::{CampaignBrief, CampaignMaker, CampaignVerdict, InRounds, Inquiry, StageFit, StageRates, lands_like};
pub use survey::{Played, Survey};
pub use tally::{Estimate, Measure, Tally};
pub use target::{Target, TargetError};
