//! The page of the chosen stage: how hard it is, where it stands in the order, and its world.

use bevy_egui::egui::{self, Ui};
use meridian_core::campaign::{Campaign, CampaignStage, StageNumber};
use meridian_studies::lands_like;
use meridian_widgets::fields::{line_field, win_rate_control};
use meridian_widgets::{MenuUi, mistake};
use meridian_words::tr;

use super::Editing;
use crate::CampaignDraft;
use crate::campaigns::fitting::FitStage;
use crate::campaigns::measuring::MeasureAnyway;
use crate::campaigns::trying::EditStage;

pub fn stage_page(ui: &mut Ui, editing: &mut Editing) {
    let draft = &mut **editing.draft;
    ui.section(&tr!("workbench-stage-of", stage = draft.chosen.get(), last = draft.campaign.last().get()));
    line_field(ui, tr!("workbench-stage-name"), &mut draft.stage_mut().name, Campaign::LONGEST_NAME);

    ui.section(tr!("workbench-easier-or-harder"));
    difficulty_control(ui, editing);
    if ui.button(tr!("workbench-open-in-editor")).on_hover_text(tr!("workbench-open-in-editor-tip")).clicked() {
        editing.commands.trigger(EditStage);
    }

    let draft = &mut **editing.draft;
    ui.section(tr!("workbench-order"));
    ui.horizontal_wrapped(|ui| choosing_buttons(ui, draft));
    ui.horizontal_wrapped(|ui| moving_buttons(ui, draft));
    ui.horizontal_wrapped(|ui| adding_buttons(ui, draft));
    ui.section(tr!("workbench-world"));
    world_fields(ui, &mut draft.campaign, draft.chosen);
}

fn difficulty_control(ui: &mut Ui, editing: &mut Editing) {
    let Editing { commands, draft, measuring, fit, .. } = editing;
    let land = &draft.stage().land;
    if measuring.holds_back(land) {
        mistake(ui, tr!("workbench-too-much-work"));
        if ui.button(tr!("workbench-measure-anyway")).clicked() {
            commands.trigger(MeasureAnyway);
        }
        return;
    }
    let being_fitted = fit.as_ref().filter(|fit| fit.stage == draft.chosen).map(|fit| fit.win_rate);
    if let Some(win_rate) = win_rate_control(ui, being_fitted.or(measuring.win_rate(land))) {
        commands.trigger(FitStage(win_rate));
    }
}

fn button(ui: &mut Ui, name: &str, is_enabled: bool) -> bool {
    ui.add_enabled(is_enabled, egui::Button::new(name)).clicked()
}

/// A long campaign's bars are too narrow for a finger.
fn choosing_buttons(ui: &mut Ui, draft: &mut CampaignDraft) {
    for (name, other) in [
        (tr!("workbench-previous-stage"), draft.chosen.previous()),
        (tr!("workbench-next-stage"), draft.campaign.after(draft.chosen)),
    ] {
        if button(ui, name, other.is_some()) {
            draft.chosen = other.unwrap_or(draft.chosen);
        }
    }
}

fn moving_buttons(ui: &mut Ui, draft: &mut CampaignDraft) {
    if button(ui, tr!("workbench-move-earlier"), draft.chosen > StageNumber::FIRST) {
        draft.chosen = draft.campaign.move_earlier(draft.chosen);
    }
    if button(ui, tr!("workbench-move-later"), draft.chosen < draft.campaign.last()) {
        draft.chosen = draft.campaign.move_later(draft.chosen);
    }
}

fn adding_buttons(ui: &mut Ui, draft: &mut CampaignDraft) {
    let has_room = !draft.campaign.is_full();
    if button(ui, tr!("workbench-add-stage"), has_room) {
        let mut lands = lands_like(&draft.stage().land, meridian_platform::entropy() as u32);
        let land = lands.swap_remove(draft.chosen.index() % lands.len());
        add(draft, CampaignStage::new(tr!("workbench-untitled"), land));
    }
    if button(ui, tr!("workbench-copy-stage"), has_room) {
        add(draft, draft.stage().clone());
    }
    if button(ui, tr!("workbench-remove-stage"), draft.campaign.last() > StageNumber::FIRST) {
        draft.campaign.remove(draft.chosen);
        draft.chosen = draft.chosen.min(draft.campaign.last());
    }
}

fn add(draft: &mut CampaignDraft, stage: CampaignStage) {
    draft.chosen = draft.campaign.insert_after(draft.chosen, stage).unwrap_or(draft.chosen);
}

fn world_fields(ui: &mut Ui, campaign: &mut Campaign, chosen: StageNumber) {
    let world = campaign.world_of_mut(chosen);
    let look = world.look;
    line_field(ui, tr!("workbench-world-name"), &mut world.name, Campaign::LONGEST_NAME);
    ui.horizontal_wrapped(|ui| ui.one_of(&mut world.look));
    // A name that only says the look follows the look.
    if world.name == look.title() {
        world.name = world.look.title().into();
    }
    ui.horizontal_wrapped(|ui| {
        if button(ui, tr!("workbench-begin-world"), campaign.can_begin_world(chosen)) {
            campaign.begin_world(chosen, look.next().title(), look.next());
        }
        if button(ui, tr!("workbench-join-world"), campaign.place_of(chosen).world > 0) {
            campaign.join_world_before(chosen);
        }
    });
}
