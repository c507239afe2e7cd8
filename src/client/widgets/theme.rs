//! Colours and type.

use bevy_egui::egui::{self, Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle};
use meridian_input::Device;

pub const NIGHT: Color32 = Color32::from_rgb(10, 12, 22);
pub const SLATE: Color32 = Color32::from_rgb(34, 38, 56);
pub const PAPER: Color32 = Color32::from_rgb(244, 240, 230);
pub const DIM: Color32 = Color32::from_rgb(184, 188, 204);
pub const ENERGY: Color32 = Color32::from_rgb(255, 204, 102);
pub const MIND: Color32 = Color32::from_rgb(132, 220, 255);
pub const DANGER: Color32 = Color32::from_rgb(255, 112, 92);

pub fn text(size: f32) -> FontId {
    FontId::proportional(size)
}

/// The least side of anything that a thumb must hit, as both phones' makers advise.
pub const THUMB: f32 = 44.0;

pub(super) fn size_for(ctx: &egui::Context, device: Device) {
    let least = if device == Device::Touch { egui::Vec2::splat(THUMB) } else { egui::vec2(40.0, 24.0) };
    ctx.all_styles_mut(|style| style.spacing.interact_size = least);
}

pub(super) fn apply(ctx: &egui::Context) {
    // egui's other two fonts are emoji, and would add a megabyte to the page.
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in [("text", epaint_default_fonts::UBUNTU_LIGHT), ("code", epaint_default_fonts::HACK_REGULAR)] {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
    }
    fonts.families.insert(FontFamily::Proportional, vec!["text".into(), "code".into()]);
    fonts.families.insert(FontFamily::Monospace, vec!["code".into()]);
    ctx.set_fonts(fonts);
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // Our systems act on clicks as they draw, so each frame must be drawn once.
        options.max_passes = std::num::NonZeroUsize::MIN;
    });
    ctx.all_styles_mut(|style| {
        let sizes =
            [(TextStyle::Small, 12.0), (TextStyle::Body, 15.0), (TextStyle::Button, 15.0), (TextStyle::Heading, 20.0)];
        style.text_styles.extend(sizes.map(|(style, size)| (style, text(size))));
        style.text_styles.insert(TextStyle::Monospace, FontId::monospace(13.0));
        style.interaction.selectable_labels = false;
        (style.spacing.button_padding, style.spacing.item_spacing) = (egui::vec2(9.0, 4.0), egui::vec2(8.0, 6.0));
        (style.spacing.slider_width, style.spacing.slider_rail_height) = (130.0, 4.0);
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
            (NIGHT, NIGHT, Color32::from_rgb(18, 21, 35));
        (visuals.slider_trailing_fill, visuals.weak_text_color) = (true, Some(DIM));
        // A paused game draws no frames to blink in.
        visuals.text_cursor.blink = false;
        visuals.selection.bg_fill = Color32::from_rgb(122, 92, 38);
        visuals.selection.stroke = Stroke::new(1.0, PAPER);
        let widgets = &mut visuals.widgets;
        let lit = Color32::from_rgb(58, 62, 86);
        for (state, fill, ink, outline) in [
            (&mut widgets.noninteractive, NIGHT, PAPER, SLATE),
            (&mut widgets.inactive, SLATE, PAPER, Color32::from_rgb(84, 90, 118)),
            (&mut widgets.hovered, lit, ENERGY, Color32::TRANSPARENT),
            (&mut widgets.active, lit, ENERGY, ENERGY),
            (&mut widgets.open, lit, PAPER, Color32::TRANSPARENT),
        ] {
            (state.bg_fill, state.weak_bg_fill, state.fg_stroke.color) = (fill, fill, ink);
            (state.bg_stroke, state.corner_radius) = (Stroke::new(1.0, outline), 2.into());
        }
        widgets.inactive.bg_fill = lit;
    });
}
