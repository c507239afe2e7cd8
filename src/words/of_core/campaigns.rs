//! The Ascent's own words. Those of any other campaign are its author's, and are shown as they were written.

use std::collections::HashMap;
use std::sync::LazyLock;

use meridian_core::campaign::{Campaign, StageNumber};
use meridian_core::difficulty::Edition;

use crate::line_if_any;

const EDITIONS: [Edition; 2] = [Edition::Second, Edition::First];

/// The key for each English text. One that comes twice has the key of the place where it first comes.
static KEYS: LazyLock<HashMap<&str, String>> = LazyLock::new(|| {
    let mut keys = HashMap::new();
    for edition in EDITIONS {
        for (text, place) in texts_of(Campaign::of_edition(edition)) {
            keys.entry(text).or_insert_with(|| format!("ascent-{}-{place}", edition.number()));
        }
    }
    keys
});

/// Each text, and the end of its key.
fn texts_of(campaign: &Campaign) -> Vec<(&str, String)> {
    let mut texts: Vec<(&str, String)> = vec![(&campaign.name, "name".into())];
    for (number, line) in (1..).zip(&campaign.ending) {
        texts.push((line, format!("ending-{number}")));
    }
    for (number, world) in (1..).zip(campaign.worlds()) {
        texts.push((&world.name, format!("world-{number}-name")));
    }
    for (number, stage) in campaign.stages() {
        texts.push((&stage.name, format!("stage-{number}-name")));
        texts.push((&stage.line, format!("stage-{number}-line")));
        for (place, note) in (1..).zip(&stage.notes) {
            texts.push((&note.text, format!("stage-{number}-note-{place}")));
        }
    }
    texts
}

pub(super) fn ascent_text(text: &str) -> &str {
    KEYS.get(text).and_then(|key| line_if_any(key)).unwrap_or(text)
}

/// One of a campaign's texts: its name, a line of its ending, a world's name, or a stage's name, line or note.
pub fn campaign_text(campaign: &Campaign, text: &str) -> String {
    if is_built_in(campaign) { ascent_text(text) } else { text }.into()
}

/// Stands for `Campaign::title_of`.
pub fn stage_title(campaign: &Campaign, number: StageNumber) -> String {
    format!("{number} · {}", campaign_text(campaign, &campaign.stage(number).name))
}

fn is_built_in(campaign: &Campaign) -> bool {
    let mut editions = EDITIONS.into_iter().map(|edition| &**Campaign::of_edition(edition));
    editions.any(|edition| std::ptr::eq(edition, campaign) || edition == campaign)
}
