//! How the panel shares the window: the toolbar and the pages at one side, and bars above and below
//! the preview. A small window has no room for those bars, so there they are a page.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Key, KeyboardShortcut, Modifiers, RichText, Ui};
use strum::VariantArray;

use super::contact_sheet::ContactSheet;
use super::editor::Editor;
use super::uses::Uses;
use super::{BotSurvey, Draft, Preview, files, overview, viewer};
use crate::client::app::Navigate;
use crate::client::game::{Shown, ViewOptions};
use crate::client::platform::Dialogs;
use crate::client::ui::{EguiCanvas, handle_land, layout, region, theme};
use crate::client::view::camera::{CoveredArea, Orbit};
use crate::difficulty::{CurveKey, Preset};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Curves,
    Preview,
    Levels,
    Measured,
}

#[derive(Default)]
pub struct Pages {
    page: Page,
    key: Option<CurveKey>,
    is_choosing_curve: bool,
    editor: Editor,
    contact_sheet: ContactSheet,
    #[cfg(not(target_arch = "wasm32"))]
    path: Option<String>,
}

#[derive(SystemParam)]
pub struct Panel<'w, 's> {
    uses: Uses<'w, 's>,
    draft: ResMut<'w, Draft>,
    state: Single<'w, 's, (&'static Preview, &'static BotSurvey)>,
    shown: Option<Shown<'w, 's, (Entity, &'static ViewOptions)>>,
    dialogs: Res<'w, Dialogs>,
    #[cfg(not(target_arch = "wasm32"))]
    watched: Query<'w, 's, &'static super::WatchedFile>,
    pages: Local<'s, Pages>,
}

fn frame(opacity: f32) -> egui::Frame {
    egui::Frame::new().fill(theme::NIGHT.gamma_multiply(opacity)).inner_margin(egui::Margin::symmetric(12, 8))
}

pub(in crate::client::ui) fn draw(
    mut canvas: EguiCanvas,
    mut panel: Panel,
    camera: Single<(&mut Orbit, &mut CoveredArea)>,
) {
    let (ctx, (mut orbit, mut covered)) = (canvas.context(), camera.into_inner());
    let (window, preview) = (ctx.viewport_rect(), panel.state.0);
    let (side, mut room) = match window.width() > window.height() {
        true => window.split_left_right_at_x((window.width() * 0.55).min(590.0)),
        false => (window.with_min_y(window.height() * 0.36), window.with_max_y(window.height() * 0.36)),
    };
    let is_roomy = room.size().min_elem() > 460.0;
    covered.0 =
        vec2(room.left() / window.width(), 1.0 - room.bottom() / window.height()).clamp(Vec2::ZERO, Vec2::splat(0.9));
    layout::take(&ctx, side.shrink(1.0));
    let mut root = region(&ctx, "tuning", side);
    root.set_clip_rect(side);
    egui::CentralPanel::default().frame(frame(1.0)).show(&mut root, |ui| {
        // Outside what scrolls, so that Close is always in reach.
        ui.horizontal_wrapped(|ui| panel.toolbar(ui, is_roomy));
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| panel.pages(ui, window, is_roomy));
    });
    if !ctx.input(|input| input.pointer.any_down()) && !ctx.text_edit_focused() {
        panel.draft.settle();
    }

    let mut root = region(&ctx, "preview", room);
    if preview.failure.is_some() {
        root.painter().rect_filled(room, 0.0, theme::NIGHT.gamma_multiply(0.88));
    }
    if is_roomy {
        let top = egui::Panel::top("preview").frame(frame(0.95)).show_separator_line(false);
        layout::take(&ctx, top.show(&mut root, |ui| panel.viewer(ui)).response.rect.shrink(1.0));
        let bottom = egui::Panel::bottom("uses").frame(frame(0.95)).show_separator_line(false);
        let bottom = bottom.show(&mut root, |ui| {
            ui.horizontal_wrapped(|ui| viewer::figures(ui, preview));
            ui.horizontal_wrapped(|ui| {
                panel.uses.play_button(ui, &panel.draft, preview);
                panel.uses.other_buttons(ui, &panel.draft);
            });
        });
        layout::take(&ctx, bottom.response.rect.shrink(1.0));
        room = root.available_rect_before_wrap();
    }
    viewer::troubles(&root, room, preview);
    handle_land(&mut root, &mut orbit);
}

impl Panel<'_, '_> {
    fn toolbar(&mut self, ui: &mut Ui, is_roomy: bool) {
        if ui.button("Close").clicked() {
            self.uses.commands.write_message(Navigate::Back);
        }
        let is_typed = |ui: &Ui, modifiers, key| {
            !ui.ctx().text_edit_focused()
                && ui.input_mut(|input| input.consume_shortcut(&KeyboardShortcut::new(modifiers, key)))
        };
        let is_redo =
            is_typed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || is_typed(ui, Modifiers::COMMAND, Key::Y);
        if ui.add_enabled(self.draft.can_undo(), egui::Button::new("Undo")).clicked()
            || is_typed(ui, Modifiers::COMMAND, Key::Z)
        {
            self.draft.undo();
        }
        if ui.add_enabled(self.draft.can_redo(), egui::Button::new("Redo")).clicked() || is_redo {
            self.draft.redo();
        }
        if is_roomy {
            self.presets_and_files(ui);
        } else {
            self.uses.play_button(ui, &self.draft, self.state.0);
        }
    }

    fn presets_and_files(&mut self, ui: &mut Ui) {
        for &preset in Preset::VARIANTS {
            let button = ui.selectable_label(self.draft.curves.preset() == Some(preset), preset.to_string());
            if button.on_hover_text("Resets every curve to this preset").clicked() {
                self.draft.curves = preset.curves().clone();
            }
        }
        let draft = &mut *self.draft;
        for (curves, number) in draft.imported.iter().zip(1..) {
            if ui.selectable_label(draft.curves == *curves, format!("Imported {number}")).clicked() {
                draft.curves = curves.clone();
            }
        }
        files::buttons(ui, &self.draft, &self.dialogs);
    }

    fn viewer(&mut self, ui: &mut Ui) {
        let shown = self.shown.as_deref().copied();
        let retro = viewer::choices(ui, &mut self.draft, shown.is_some_and(|(_, view)| view.retro));
        if let Some((game, &view)) = shown.filter(|(_, view)| view.retro != retro) {
            self.uses.commands.entity(game).try_insert(ViewOptions { retro, ..view });
        }
    }

    fn pages(&mut self, ui: &mut Ui, window: egui::Rect, is_roomy: bool) {
        if let Some(mistake) = &self.draft.mistake {
            ui.label(RichText::new(format!("{mistake:.400}\nThe last good curves stay.")).color(theme::DANGER));
            self.draft.mistake.take_if(|_| ui.button("Dismiss").clicked());
        }
        self.uses.whose_curves(ui, &mut self.draft);
        let names: &[_] = match is_roomy {
            true => &[
                (Page::Curves, "Curves"),
                (Page::Levels, "Every tenth level"),
                (Page::Measured, "Measured difficulty"),
            ],
            false => &[
                (Page::Curves, "Curves"),
                (Page::Preview, "Preview"),
                (Page::Levels, "Levels"),
                (Page::Measured, "Measured"),
            ],
        };
        ui.horizontal_wrapped(|ui| {
            names.iter().for_each(|&(page, name)| _ = ui.selectable_value(&mut self.pages.page, page, name))
        });
        ui.separator();
        match self.pages.page {
            Page::Preview if !is_roomy => {
                self.viewer(ui);
                ui.horizontal_wrapped(|ui| self.uses.other_buttons(ui, &self.draft));
                viewer::figures(ui, self.state.0);
            }
            Page::Curves | Page::Preview => self.curves_page(ui, window),
            Page::Levels => {
                let (draft, is_colour_blind) = (&mut *self.draft, self.uses.settings.colour_blind);
                self.pages.contact_sheet.show(ui, &draft.curves, draft.seed, is_colour_blind, &mut draft.level);
            }
            Page::Measured => self.state.1.show(ui, &mut self.draft.pace, (window.height() / 5.0).max(130.0)),
        }
        if !is_roomy {
            ui.separator();
            ui.horizontal_wrapped(|ui| self.presets_and_files(ui));
        }
        #[cfg(not(target_arch = "wasm32"))]
        {
            let given = || self.watched.iter().map(|watched| watched.path.display().to_string()).collect();
            super::on_disk::path_row(ui, self.pages.path.get_or_insert_with(given), &mut self.uses.commands);
        }
    }

    fn curves_page(&mut self, ui: &mut Ui, window: egui::Rect) {
        let (pages, draft) = (&mut *self.pages, &mut *self.draft);
        let key = pages.key.get_or_insert(CurveKey::Relief);
        // Stacked in a narrow panel, the small plots would push the large one out of sight.
        let is_wide = ui.available_width() >= overview::WIDTH && window.height() > 560.0;
        if !is_wide {
            ui.toggle_value(&mut pages.is_choosing_curve, "Choose a curve");
        }
        if is_wide || pages.is_choosing_curve {
            pages.is_choosing_curve &= !overview::show(ui, &draft.curves, draft.level, key);
        }
        let height =
            (window.height() - if is_wide { 500.0 } else { 370.0 }).clamp(170.0, if is_wide { 420.0 } else { 240.0 });
        pages.editor.show(ui, &mut draft.curves, *key, draft.level, height);
    }
}
