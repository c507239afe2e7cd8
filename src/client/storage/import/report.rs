//! What the player is told when an import is done.

use meridian_words::{InWords, tr};

use crate::{SavedGame, Win};

/// What a feature adds to the report of an import.
#[derive(Debug, Default)]
pub struct ImportReport {
    /// How many of each thing were new. `("Landscapes", 2)` ends the summary with "Landscapes: 2."
    pub counts: Vec<(&'static str, usize)>,
    /// The names of files that are damaged or could not be stored.
    pub left_out: Vec<String>,
}

#[derive(Default)]
pub(super) struct Tally {
    pub wins: usize,
    pub saves: usize,
    pub curves: usize,
    feature_counts: Vec<(&'static str, usize)>,
    /// Settings that both sides had changed.
    pub kept_settings: Vec<String>,
    pub remarks: Vec<String>,
    /// What is damaged, not genuine, or could not be stored.
    pub left_out: Vec<String>,
    /// Files of features that this game was built without.
    pub unclaimed: Vec<String>,
}

impl Tally {
    pub fn add_features(&mut self, reports: Vec<ImportReport>) {
        for report in reports {
            self.feature_counts.extend(report.counts);
            self.left_out.extend(report.left_out);
        }
    }

    pub fn leave_out_win(&mut self, claimed: Win) {
        self.left_out.push(tr!("storage-win-of", landscape = claimed.landscape.origin.in_words()));
    }

    pub fn leave_out_game(&mut self, saved: SavedGame) {
        self.left_out.push(tr!("storage-game-of", landscape = saved.landscape.origin.in_words()));
    }

    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if !self.kept_settings.is_empty() {
            let names = self.kept_settings.join(", ");
            lines.push(tr!("storage-settings-kept", names = names));
        }
        lines.extend_from_slice(&self.remarks);
        if !self.left_out.is_empty() {
            let names = self.left_out.join(", ");
            lines.push(tr!("storage-left-out", names = names));
        }
        if !self.unclaimed.is_empty() {
            let names = self.unclaimed.join(", ");
            lines.push(tr!("storage-unclaimed", names = names));
        }
        lines.push(self.summary());
        lines
    }

    fn summary(&self) -> String {
        let Self { wins, saves, curves, .. } = self;
        let mut summary = tr!("storage-imported", wins = wins, saves = saves, curves = curves);
        for (things, count) in &self.feature_counts {
            summary.push(' ');
            summary.push_str(&tr!("storage-imported-things", things = things, count = count));
        }
        summary
    }
}
