//! How the workbench shares the window: pages at the left, the land, and beneath it the plot. A small window has the
//! plot at the top of its pages.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};
use meridian_app::Navigate;
use meridian_view::camera::PictureArea;
use meridian_widgets::panels::{frame, not_saved, scrolled, share_of_window, side, undo_and_redo};
use meridian_widgets::{EguiCanvas, MenuUi, handle_land, layout, mistake, region, theme};
use meridian_words::{InWords, campaign_text, decimal, tr};

use super::draft::LeftUnsaved;
use super::note_pins::NotePins;
use super::pages::{Editing, LandsPage, WorkbenchPage, campaign_page, new_page, stage_page, values_page, words_page};
use super::plot::{Bar, StagePlot, cliffs};
use super::sending;
use super::trying::{PlayCampaign, TryStage};
use crate::PlayedBy;
use crate::over_land::LandOnScreen;
use crate::panel::{OrbitCamera, has_room_for_all, pages_and_land};

const PAGES_WIDTH: f32 = 400.0;
const PLOT_HEIGHT: f32 = 140.0;
const SMALL_PLOT_HEIGHT: f32 = 96.0;

#[derive(SystemParam)]
pub struct WorkbenchPanel<'w, 's> {
    editing: Editing<'w, 's>,
    left_unsaved: Query<'w, 's, (), With<LeftUnsaved>>,
    lands: Local<'s, LandsPage>,
}

pub fn draw(mut canvas: EguiCanvas, mut panel: WorkbenchPanel, camera: Single<OrbitCamera>) {
    let ctx = canvas.context();
    let mut camera = camera.into_inner();
    let room = if has_room_for_all(&ctx) { panel.all_in_sight(&ctx) } else { panel.as_pages(&ctx) };
    *camera.picture = PictureArea(share_of_window(&ctx, room));

    let mut land = region(&ctx, "stage", room);
    land.set_clip_rect(room);
    handle_land(&mut land, &mut camera.orbit);
    let Editing { draft, preview, choices, .. } = &mut panel.editing;
    if preview.fault.is_some() {
        land.painter().rect_filled(room, 0.0, theme::NIGHT.gamma_multiply(0.7));
    }
    if let Some(landscape) = preview.landscape.as_ref().filter(|_| choices.page == WorkbenchPage::Words) {
        let on_screen =
            LandOnScreen { terrain: &landscape.terrain, camera: camera.camera, placement: camera.placement };
        NotePins(on_screen).show(&land, &mut draft.stage_mut().notes, choices.note_being_placed);
    }
}

impl WorkbenchPanel<'_, '_> {
    /// Gives the room that is left for the land.
    fn all_in_sight(&mut self, ctx: &egui::Context) -> egui::Rect {
        let mut root = region(ctx, "campaign workbench", ctx.viewport_rect());
        side(&mut root, egui::Panel::top("campaign toolbar"), |ui| {
            ui.horizontal_wrapped(|ui| {
                self.first_buttons(ui);
                self.other_buttons(ui);
                let campaign = &self.editing.draft.campaign;
                ui.label(RichText::new(campaign_text(campaign, &campaign.name)).color(theme::MIND));
            });
        });
        side(&mut root, egui::Panel::left("campaign pages").exact_size(PAGES_WIDTH), |ui| {
            self.tabs(ui);
            scrolled(ui, &format!("{:?}", self.editing.choices.page), |ui| self.page(ui));
        });
        let plot_panel = PLOT_HEIGHT + ctx.global_style().spacing.interact_size.y + 56.0;
        side(&mut root, egui::Panel::bottom("campaign plot").exact_size(plot_panel), |ui| self.plot(ui, PLOT_HEIGHT));
        root.available_rect_before_wrap()
    }

    fn as_pages(&mut self, ctx: &egui::Context) -> egui::Rect {
        let (pages, room) = pages_and_land(ctx.viewport_rect());
        layout::take(ctx, pages.shrink(1.0));
        let mut root = region(ctx, "campaign workbench", pages);
        root.set_clip_rect(pages);
        egui::CentralPanel::default().frame(frame()).show(&mut root, |ui| {
            // These are outside what scrolls, so that Close is always in reach.
            ui.horizontal_wrapped(|ui| self.first_buttons(ui));
            scrolled(ui, "campaign pages", |ui| {
                self.plot(ui, SMALL_PLOT_HEIGHT);
                self.tabs(ui);
                self.page(ui);
                ui.separator();
                ui.horizontal_wrapped(|ui| self.other_buttons(ui));
            });
        });
        room
    }

    fn first_buttons(&mut self, ui: &mut Ui) {
        let Editing { commands, draft, preview, .. } = &mut self.editing;
        if ui.button(tr!("workbench-close")).clicked() {
            commands.write_message(Navigate::Back);
        }
        if let Some(direction) = undo_and_redo(ui, |direction| draft.can_step(direction)) {
            draft.step(direction);
        }
        if ui.main_button(tr!("workbench-try-stage"), preview.fault.is_none()).clicked() {
            commands.trigger(TryStage);
        }
        if draft.has_failed_to_save() || !self.left_unsaved.is_empty() {
            not_saved(ui);
        }
    }

    fn other_buttons(&mut self, ui: &mut Ui) {
        let Editing { commands, draft, sharing, .. } = &mut self.editing;
        if ui.button(tr!("workbench-play-campaign")).clicked() {
            commands.trigger(PlayCampaign);
        }
        if ui.button(tr!("workbench-copy-link")).on_hover_text(tr!("workbench-copy-link-tip")).clicked() {
            sending::copy_link(ui, &draft.campaign, sharing, commands);
        }
        if ui.button(tr!("workbench-open")).clicked() {
            commands.trigger(sending::PickFile);
        }
        if ui.button(tr!("workbench-save")).clicked() {
            commands.trigger(sending::OfferFile);
        }
    }

    fn tabs(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| ui.tabs(&mut self.editing.choices.page));
    }

    fn page(&mut self, ui: &mut Ui) {
        let editing = &mut self.editing;
        if let Some(fault) = editing.preview.fault.as_ref().filter(|_| editing.choices.page != WorkbenchPage::New) {
            let stage = editing.draft.chosen.get();
            mistake(ui, &tr!("workbench-stage-unplayable", stage = stage, reason = fault.in_words()));
        }
        // A field that is being typed in must not carry its text over to another stage.
        ui.push_id(editing.draft.chosen.get(), |ui| match editing.choices.page {
            WorkbenchPage::Stage => stage_page(ui, editing),
            WorkbenchPage::Values => values_page(ui, editing),
            WorkbenchPage::Land => self.lands.show(ui, editing),
            WorkbenchPage::Words => words_page(ui, editing),
            WorkbenchPage::Campaign => campaign_page(ui, editing),
            WorkbenchPage::New => new_page(ui, editing),
        });
    }

    fn plot(&mut self, ui: &mut Ui, height: f32) {
        let editing = &mut self.editing;
        ui.horizontal_wrapped(|ui| {
            ui.weak(tr!("workbench-won-by"));
            let model = editing.workbench.model();
            for player in PlayedBy::MODELS {
                if ui.selectable_label(player.model() == Some(model), player.in_words()).clicked() {
                    editing.workbench.played_by = player;
                }
            }
        });
        if editing.choices.page == WorkbenchPage::New {
            editing.choices.order.plot(ui, height);
            return;
        }
        let bars = bars_of(editing, ui.ctx());
        StagePlot::new(ui, &bars, height).choose(ui, &mut editing.draft.chosen);
        ui.add(egui::Label::new(caption(editing, &bars)).truncate());
    }
}

fn bars_of(editing: &Editing, ctx: &egui::Context) -> Vec<Bar> {
    let campaign = &editing.draft.campaign;
    let is_colour_blind = editing.sharing.settings.colour_blind;
    let colours: Vec<_> =
        campaign.worlds().iter().map(|world| theme::of_world(ctx, world.look, is_colour_blind)).collect();
    let bars = campaign.stages().map(|(number, stage)| Bar {
        win_rate: editing.measuring.win_rate(&stage.land),
        is_sure: editing.measuring.has_measured(&stage.land),
        colour: colours[campaign.place_of(number).world],
    });
    bars.collect()
}

fn caption(editing: &Editing, bars: &[Bar]) -> RichText {
    if !editing.measuring.is_over() {
        let percent = decimal(editing.measuring.progress() * 100.0, 0);
        return RichText::new(tr!("workbench-playing", percent = percent)).color(theme::DIM);
    }
    let mut stages = editing.draft.campaign.stages();
    if let Some((stage, _)) = stages.find(|(_, stage)| editing.measuring.holds_back(&stage.land)) {
        return RichText::new(tr!("workbench-stage-not-measured", stage = stage.get())).color(theme::DANGER);
    }
    match cliffs(bars).max_by(|(_, one), (_, other)| one.total_cmp(other)) {
        Some((stage, fall)) => {
            RichText::new(tr!("workbench-cliff", stage = stage.get(), points = decimal(fall, 0))).color(theme::DANGER)
        }
        None => RichText::new(tr!("workbench-no-cliff")).color(theme::DIM),
    }
}
