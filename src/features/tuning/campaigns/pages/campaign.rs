//! The page of the whole campaign: its name, its assist and its ending, and the other campaigns that can be tuned.

use bevy_egui::egui::Ui;
use meridian_core::campaign::Campaign;
use meridian_widgets::MenuUi;
use meridian_widgets::fields::line_field;
use meridian_words::{campaign_text, tr};

use super::Editing;
use crate::campaigns::TuneCampaign;

pub fn campaign_page(ui: &mut Ui, editing: &mut Editing) {
    let campaign = &mut editing.draft.campaign;
    ui.section(tr!("workbench-name-and-author"));
    line_field(ui, tr!("workbench-campaign-name"), &mut campaign.name, Campaign::LONGEST_NAME);
    line_field(ui, tr!("workbench-author"), &mut campaign.author, Campaign::LONGEST_NAME);
    ui.checkbox(&mut campaign.is_assisted, tr!("workbench-begins-assisted"));
    ui.section(tr!("workbench-after-last-stage"));
    ending_fields(ui, &mut campaign.ending);
    editing.sharing.address_field(ui);

    let others: Vec<_> = editing.campaigns.iter().filter(|known| *known.campaign != editing.draft.campaign).collect();
    if !others.is_empty() {
        ui.section(tr!("workbench-tune-another"));
    }
    ui.long_list("other campaigns", others.into_iter().enumerate(), |ui, (place, known)| {
        let remark = tr!("workbench-stage-count", count = known.campaign.last().get());
        let name = campaign_text(&known.campaign, &known.campaign.name);
        if ui.push_id(place, |ui| ui.choice(&name, &remark)).inner {
            editing.commands.trigger(TuneCampaign::Known { campaign: known.clone(), stage: None });
        }
    });
}

/// There is always an empty field after the last line, for as long as there is room for another.
fn ending_fields(ui: &mut Ui, ending: &mut Vec<String>) {
    let mut lines = ending.clone();
    lines.resize((ending.len() + 1).min(Campaign::MOST_ENDING_LINES), String::new());
    for (line, number) in lines.iter_mut().zip(1_usize..) {
        line_field(ui, &tr!("workbench-ending-line", number = number), line, Campaign::LONGEST_LINE);
    }
    lines.truncate(lines.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1));
    *ending = lines;
}
