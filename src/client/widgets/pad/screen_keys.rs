//! The keys of the keyboard on the screen. They are only painted, so that the field keeps the focus.

use bevy_egui::egui::{self, Align2, RichText, Ui};
use meridian_platform::TextField;

use super::overlay;
use crate::{fields, theme};

pub(super) const COLUMNS: usize = 11;
pub const ROWS: usize = 4;
/// Between them they have all that a name, a number, an address or a link is made of.
pub const LAYERS: [[&str; ROWS]; 3] = [
    ["1234567890-", "qwertyuiop_", "asdfghjkl:/", "zxcvbnm,.?="],
    ["!\"#$%&'()*+", "QWERTYUIOP@", "ASDFGHJKL;\\", "ZXCVBNM<>[]"],
    ["áàâäãåæçéèê", "ëíìîïñóòôöõ", "øœßúùûüýÿłš", "ÁÄÅÇÉÑÖØÜŁŠ"],
];
/// Of a longer text, only the end is shown.
const MOST_SHOWN: usize = 44;

pub struct ScreenKey {
    pub row: usize,
    pub column: usize,
    pub label: String,
    pub area: egui::Rect,
}

/// Draws a layer, over a row of any further keys and a line of help. Gives all the keys.
pub fn show(
    ctx: &egui::Context,
    layer: usize,
    further_keys: &[&str],
    help: &str,
    is_chosen: impl Fn(&ScreenKey) -> bool,
) -> Vec<ScreenKey> {
    let letters = LAYERS[layer].map(|letters| Vec::from_iter(letters.chars().map(String::from)));
    let further = Vec::from_iter(further_keys.iter().map(|&label| label.to_owned()));
    let mut keys = Vec::new();
    overlay::show(ctx, 640.0, help, |ui| {
        if let Some(field) = fields::focused_field(ctx) {
            repeat_field(ui, &field);
        }
        for (row, labels) in letters.into_iter().chain([further]).filter(|labels| !labels.is_empty()).enumerate() {
            keys.extend(lay_out_row(ui, row, labels));
        }
        for key in &keys {
            let ink = overlay::paint_choice(ui, key.area, is_chosen(key));
            ui.painter().text(key.area.center(), Align2::CENTER_CENTER, &key.label, theme::text(19.0), ink);
        }
    });
    keys
}

/// The keyboard may lie over the field itself.
fn repeat_field(ui: &mut Ui, TextField { name, text, .. }: &TextField) {
    let hidden = text.chars().count().saturating_sub(MOST_SHOWN);
    let end: String = text.chars().skip(hidden).collect();
    ui.label(RichText::new(name).color(theme::DIM));
    ui.add(egui::Label::new(RichText::new(format!("{end}_")).size(20.0)).truncate());
}

fn lay_out_row(ui: &mut Ui, row: usize, labels: Vec<String>) -> impl Iterator<Item = ScreenKey> + use<> {
    let height = (ui.ctx().viewport_rect().height() / 20.0).clamp(22.0, 38.0);
    let (whole, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), height), egui::Sense::hover());
    let size = egui::vec2(whole.width() / labels.len() as f32, height);
    labels.into_iter().enumerate().map(move |(column, label)| {
        let corner = whole.min + egui::vec2(size.x * column as f32, 0.0);
        ScreenKey { row, column, label, area: egui::Rect::from_min_size(corner, size).shrink2(egui::vec2(3.0, 0.0)) }
    })
}
