//! About the preview: which landscape it shows and how, its figures, and what is wrong with it.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align2, Ui};

use super::{Draft, Preview};
use crate::client::ui::fields::level_slider;
use crate::client::ui::layout::Plate;
use crate::client::ui::{MenuUi, keyed, theme};

/// Gives whether it should be in the 1986 view.
pub fn choices(ui: &mut Ui, draft: &mut Draft, mut retro: bool) -> bool {
    ui.horizontal_wrapped(|ui| {
        ui.label("Level");
        level_slider(ui, &mut draft.level, (ui.available_width() - 370.0).max(100.0));
        ui.add(egui::Label::new(format!("Seed {}", draft.seed)).extend());
        if ui.button("Another seed").clicked() {
            draft.seed = draft.seed.wrapping_add(1);
        }
        ui.toggle_value(&mut retro, "1986");
    });
    ui.horizontal_wrapped(|ui| ui.one_of(&mut draft.colouring));
    ui.small(draft.colouring.legend());
    retro
}

pub fn figures(ui: &mut Ui, preview: &Preview) {
    for (name, value) in preview.figures() {
        let figure = keyed(&format!("{name} [{value}]   "), theme::text(14.0), theme::DIM, theme::PAPER, f32::INFINITY);
        ui.add(egui::Label::new(figure).extend());
    }
}

pub fn troubles(ui: &Ui, room: egui::Rect, preview: &Preview) {
    let troubles = match (&preview.failure, &preview.made) {
        (Some(unplayable), _) => vec![format!("No landscape can be made: {}", unplayable.advice)],
        (None, made) => made.iter().flat_map(|made| made.shortfalls()).collect(),
    };
    let (at, fill) = (room.center_top() + egui::vec2(0.0, 6.0), theme::NIGHT.gamma_multiply(0.95));
    for trouble in troubles {
        let plate = Plate { at, anchor: Align2::CENTER_TOP, widest: room.width() - 12.0, fill, spared: &[] };
        plate.show(ui.painter(), |scale| {
            LayoutJob::simple(trouble.clone(), theme::text(15.0 * scale), theme::DANGER, 0.0)
        });
    }
}
