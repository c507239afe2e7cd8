//! A win as something to beat and to send: links, the proof that they hold, and medals.

mod link;
mod medal_setting;
mod medals;
mod model_win;
mod proof;
mod recap;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod work_tests;

use std::sync::Arc;

use meridian_core::generate::LandscapeId;
use meridian_core::record::{NotGenuine, Record};
use meridian_core::text::name::clean_name;

pub use self::link::{FoundLink, Link, LinkError, PasteError};
pub use self::medal_setting::{MedalSetting, MedalWins};
pub use self::medals::{Medal, MedalTargets, NoMedals, why_no_medals};
pub use self::model_win::ModelWin;
pub use self::proof::{Proof, ProofError};
pub use self::recap::{Mismatch, Recap, RecapTask, Stop};

/// A genuine win that has been replayed here, and who it is from. The name is anybody's text.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub name: String,
    pub recap: Arc<Recap>,
}

impl Challenge {
    pub fn new(name: &str, recap: Arc<Recap>) -> Result<Self, NotGenuine> {
        // A recap's record is made by replaying, so it leads to its end.
        recap.record.judge(Ok(()))?;
        Ok(Self { name: clean_name(name).trim().into(), recap })
    }

    pub fn landscape(&self) -> &LandscapeId {
        &self.recap.landscape
    }

    /// For one that is too long for a link.
    pub fn to_record(&self) -> Record {
        let mut record = self.recap.record.clone();
        record.sender = Some(self.name.clone());
        record
    }
}
