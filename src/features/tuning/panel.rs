//! How the panel shares the window. Where there is room, the curves, the land and the measured difficulty
//! are all in sight. A small window has the land beside pages.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui, UiBuilder};
use meridian_game::{Shown, ViewOptions};
use meridian_input::Device;
use meridian_view::camera::{Orbit, PictureArea};
use meridian_widgets::panels::{frame, scrolled, side};
use meridian_widgets::{EguiCanvas, MenuUi, device, handle_land, layout, region, theme};
use strum::{Display, VariantArray};

use super::bench::Bench;
use super::editor::Editor;
use super::preview::Colouring;
use super::tabs::Tabs;
use super::toolbar::Toolbar;
use super::uses::Uses;
use super::viewer::SeedField;
use super::{Preview, over_land, overview, viewer};

/// What the tabs need around their plot.
const TAB_ROWS: f32 = 136.0;

#[derive(Clone, Copy, Default, PartialEq, Eq, Display, VariantArray)]
enum Page {
    #[default]
    Curves,
    Preview,
    Measured,
}

#[derive(Default)]
pub struct Pages {
    page: Page,
    is_choosing_curve: bool,
    editor: Editor,
    seed: SeedField,
    #[cfg(not(target_arch = "wasm32"))]
    path: Option<String>,
}

#[derive(SystemParam)]
pub struct Panel<'w, 's> {
    bench: Bench<'w, 's>,
    toolbar: Toolbar<'w, 's>,
    uses: Uses<'w, 's>,
    tabs: Tabs<'w, 's>,
    preview: Single<'w, 's, &'static Preview>,
    shown: Option<Shown<'w, 's, (Entity, &'static ViewOptions)>>,
    #[cfg(not(target_arch = "wasm32"))]
    watched: Query<'w, 's, &'static super::WatchedFile>,
    pages: Local<'s, Pages>,
}

pub(super) fn draw(
    mut canvas: EguiCanvas,
    mut panel: Panel,
    camera: Single<(&mut Orbit, &mut PictureArea, &Camera, &GlobalTransform)>,
) {
    let (ctx, (mut orbit, mut picture, camera, placement)) = (canvas.context(), camera.into_inner());
    let window = ctx.viewport_rect();
    let is_roomy =
        window.width() >= 1100.0 && window.height() >= if device(&ctx) == Device::Touch { 780.0 } else { 600.0 };
    let room = if is_roomy { panel.all_in_sight(&ctx) } else { panel.as_pages(&ctx) };
    let share = |at: egui::Pos2| vec2(at.x / window.width(), at.y / window.height());
    let is_retro = panel.shown.as_ref().is_some_and(|shown| shown.1.retro);
    let has_figures = is_roomy && !is_retro;
    // The land makes way for the figures, but for its corner.
    picture.0 =
        Rect::from_corners(share(room.min + egui::vec2(if has_figures { 130.0 } else { 0.0 }, 0.0)), share(room.max));
    if !ctx.input(|input| input.pointer.any_down()) && !ctx.text_edit_focused() && panel.tabs.fitting.is_empty() {
        panel.bench.draft.settle();
    }

    let mut land = region(&ctx, "preview", room);
    land.set_clip_rect(room);
    handle_land(&mut land, &mut orbit);
    let (preview, bench) = (*panel.preview, &mut panel.bench);
    if bench.viewing.is_side_by_side && preview.pinned.is_some() {
        return over_land::side_by_side(&land, room, preview, &orbit);
    }
    if preview.failure.is_some() {
        land.painter().rect_filled(room, 0.0, theme::NIGHT.gamma_multiply(0.88));
    } else if bench.viewing.colouring == Colouring::Losses
        && let Some(tries) = panel.tabs.measurements.survey(&bench.ask_landscape()).filter(|_| !is_retro)
        && let Some(made) = &preview.made
    {
        over_land::loss_pins(&land, bench, tries, made, (camera, placement));
    }
    if has_figures {
        panel.figures_over_land(&mut land, room);
    }
    viewer::troubles(&land, room, preview);
}

impl Panel<'_, '_> {
    /// Gives the room that is left for the land, as the next does.
    fn all_in_sight(&mut self, ctx: &egui::Context) -> egui::Rect {
        let (window, mut root) = (ctx.viewport_rect(), region(ctx, "tuning", ctx.viewport_rect()));
        side(&mut root, egui::Panel::top("toolbar"), |ui| {
            ui.horizontal_wrapped(|ui| {
                self.toolbar.close_and_undo(ui, &mut self.bench);
                ui.separator();
                self.toolbar.presets_and_files(ui, &mut self.bench);
                ui.separator();
                self.uses.play_button(ui, &self.bench.draft, &self.preview);
                self.uses.other_buttons(ui, &self.bench.draft);
            });
        });
        let height = root.available_height();
        side(&mut root, egui::Panel::left("curves").exact_size(overview::WIDTH + 30.0), |ui| {
            scrolled(ui, "curves", |ui| {
                self.notes(ui);
                self.curves(ui, true, (height - 492.0).clamp(150.0, 480.0));
                self.path_row(ui);
            });
        });
        let rows = TAB_ROWS + 3.0 * (root.spacing().interact_size.y - 24.0);
        let plot = (window.height() * 0.25).min(300.0);
        side(&mut root, egui::Panel::bottom("measured").exact_size(rows + plot), |ui| {
            scrolled(ui, "measured", |ui| self.tabs.show(ui, &mut self.bench, plot));
        });
        side(&mut root, egui::Panel::top("landscape"), |ui| self.choices(ui));
        if !self.bench.viewing.is_side_by_side {
            side(&mut root, egui::Panel::right("colouring").exact_size(132.0), |ui| {
                scrolled(ui, "colouring", |ui| {
                    ui.weak("Show");
                    ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
                        ui.one_of(&mut self.bench.viewing.colouring)
                    });
                });
            });
        }
        root.available_rect_before_wrap()
    }

    fn as_pages(&mut self, ctx: &egui::Context) -> egui::Rect {
        let window = ctx.viewport_rect();
        let (side, room) = match window.width() > window.height() {
            true => window.split_left_right_at_x((window.width() * 0.55).min(590.0)),
            false => (window.with_min_y(window.height() * 0.36), window.with_max_y(window.height() * 0.36)),
        };
        layout::take(ctx, side.shrink(1.0));
        let mut root = region(ctx, "tuning", side);
        root.set_clip_rect(side);
        egui::CentralPanel::default().frame(frame()).show(&mut root, |ui| {
            // Outside what scrolls, so that Close is always in reach.
            ui.horizontal_wrapped(|ui| {
                self.toolbar.close_and_undo(ui, &mut self.bench);
                self.uses.play_button(ui, &self.bench.draft, &self.preview);
            });
            scrolled(ui, "pages", |ui| self.page(ui, window));
        });
        room
    }

    fn page(&mut self, ui: &mut Ui, window: egui::Rect) {
        self.notes(ui);
        ui.horizontal_wrapped(|ui| ui.one_of(&mut self.pages.page));
        ui.separator();
        let is_wide = ui.available_width() >= overview::WIDTH && window.height() > 560.0;
        let height = (window.height() - if is_wide { 500.0 } else { 370.0 }).clamp(170.0, 240.0);
        match self.pages.page {
            Page::Curves => self.curves(ui, is_wide, height),
            Page::Preview => {
                self.choices(ui);
                ui.horizontal_wrapped(|ui| ui.one_of(&mut self.bench.viewing.colouring));
                ui.small(viewer::legend(&self.bench, &self.tabs.measurements));
                ui.horizontal_wrapped(|ui| self.uses.other_buttons(ui, &self.bench.draft));
                viewer::figures(ui, &self.preview, 14.0);
            }
            Page::Measured => self.tabs.show(ui, &mut self.bench, height),
        }
        ui.separator();
        ui.horizontal_wrapped(|ui| self.toolbar.presets_and_files(ui, &mut self.bench));
        self.path_row(ui);
    }

    fn notes(&mut self, ui: &mut Ui) {
        let draft = &mut *self.bench.draft;
        if let Some(mistake) = &draft.mistake {
            ui.label(RichText::new(format!("{mistake:.400}\nThe last good curves stay.")).color(theme::DANGER));
            draft.mistake.take_if(|_| ui.button("Dismiss").clicked());
        }
        self.uses.whose_curves(ui, draft);
    }

    fn curves(&mut self, ui: &mut Ui, is_wide: bool, height: f32) {
        let (pages, bench) = (&mut *self.pages, &mut self.bench);
        // Stacked in a narrow panel, the small plots would push the large one out of sight.
        if !is_wide {
            ui.toggle_value(&mut pages.is_choosing_curve, "Choose a curve");
        }
        if is_wide || pages.is_choosing_curve {
            let (draft, locked) = (&bench.draft, &bench.workbench.locked);
            pages.is_choosing_curve &= !overview::show(ui, &draft.curves, draft.level, locked, &mut bench.viewing.key);
        }
        pages.editor.show(ui, bench, height);
    }

    fn choices(&mut self, ui: &mut Ui) {
        let shown = self.shown.as_deref().copied();
        let retro =
            viewer::choices(ui, &mut self.bench, &mut self.pages.seed, shown.is_some_and(|(_, view)| view.retro));
        if let Some((game, &view)) = shown.filter(|(_, view)| view.retro != retro) {
            self.bench.commands.entity(game).try_insert(ViewOptions { retro, ..view });
        }
    }

    fn figures_over_land(&self, land: &mut Ui, room: egui::Rect) {
        let backing = frame().fill(theme::NIGHT.gamma_multiply(0.93)).inner_margin(7).corner_radius(3);
        let mut column = land.new_child(UiBuilder::new().max_rect(room.shrink(6.0).with_max_x(room.left() + 200.0)));
        let figures = backing.show(&mut column, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            viewer::figures(ui, &self.preview, 12.0);
        });
        layout::take(land.ctx(), figures.response.rect);
        let (legend, at) =
            (viewer::legend(&self.bench, &self.tabs.measurements), room.center_bottom() - egui::vec2(0.0, 4.0));
        let plate = layout::Plate {
            at,
            anchor: egui::Align2::CENTER_BOTTOM,
            widest: room.width() - 12.0,
            fill: backing.fill,
            spared: &[],
        };
        plate.show(land.painter(), |scale| {
            egui::text::LayoutJob::simple(legend.clone(), theme::text(12.0 * scale), theme::PAPER, 0.0)
        });
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn path_row(&mut self, ui: &mut Ui) {
        let given = || self.watched.iter().map(|watched| watched.path.display().to_string()).collect();
        if let Some((way, path)) = meridian_widgets::fields::path_field(ui, self.pages.path.get_or_insert_with(given)) {
            self.bench.commands.trigger(super::on_disk::UseCurvesPath(way, path));
        }
    }

    /// A page has no paths.
    #[cfg(target_arch = "wasm32")]
    fn path_row(&mut self, _: &mut Ui) {}
}
