//! Colours and type.

use bevy_egui::egui::style::{ScrollStyle, Spacing, Visuals, WidgetVisuals};
use bevy_egui::egui::{self, Color32, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Stroke, TextStyle};
use meridian_core::world::WorldName;
use meridian_input::Device;
use meridian_view::modern::Look;

pub const NIGHT: Color32 = Color32::from_rgb(10, 12, 22);
pub const SLATE: Color32 = Color32::from_rgb(34, 38, 56);
pub const PAPER: Color32 = Color32::from_rgb(244, 240, 230);
pub const DIM: Color32 = Color32::from_rgb(184, 188, 204);
pub const ENERGY: Color32 = Color32::from_rgb(255, 204, 102);
pub const MIND: Color32 = Color32::from_rgb(132, 220, 255);
pub const DANGER: Color32 = Color32::from_rgb(255, 112, 92);

/// Libertinus Serif, under the SIL Open Font License. `build.rs` takes it from its package.
const TYPEFACE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/typeface.otf"));

/// Behind the text of a field.
const WELL: Color32 = Color32::from_rgb(18, 21, 35);
const SELECTION: Color32 = Color32::from_rgb(122, 92, 38);
const BUTTON_EDGE: Color32 = Color32::from_rgb(84, 90, 118);
const LIT_BUTTON: Color32 = Color32::from_rgb(58, 62, 86);

/// One colour that stands for a world: that of its sky and its rock.
pub fn of_world(ctx: &egui::Context, world: WorldName, is_colour_blind: bool) -> Color32 {
    let look = Look::of(ctx, world, is_colour_blind);
    let tint = look.sky.horizon.0.lerp(look.ground.rock[0].0, 0.6);
    egui::Rgba::from_rgb(tint.x, tint.y, tint.z).into()
}

pub fn text(size: f32) -> FontId {
    FontId::proportional(size)
}

/// In points. No text in play or in a menu is smaller.
pub const SMALLEST: f32 = 14.0;

/// Text of this size, made smaller to fit, but only for as long as it can still be read.
pub fn shrunk(size: f32, scale: f32) -> FontId {
    text((size * scale).max(SMALLEST))
}

/// Text of this size, or as much smaller as puts these words on one row of this width.
pub fn fitted(painter: &egui::Painter, words: &str, size: f32, width: f32) -> FontId {
    let natural = painter.layout_no_wrap(words.into(), text(size), PAPER).size().x;
    text((size * width / natural).floor().min(size).max(SMALLEST))
}

/// The interface grows with a large window, by this much.
pub(super) fn natural_scale(window: egui::Vec2) -> f32 {
    (window / egui::vec2(1400.0, 800.0)).min_elem().max(1.0)
}

/// The largest size of interface that a window has room for, as a multiple of its natural size.
pub fn most_scale(window: egui::Vec2) -> f32 {
    const SHORTEST_SIDE: f32 = 310.0;
    (window.min_elem() / SHORTEST_SIDE).max(0.5) / natural_scale(window)
}

/// Whether menus slide and lines ease aside. It is kept in egui's own time for animations.
pub(super) fn set_motion(ctx: &egui::Context, has_motion: bool) {
    let seconds = if has_motion { 0.16 } else { 0.0 };
    if ctx.global_style().animation_time != seconds {
        ctx.all_styles_mut(|style| style.animation_time = seconds);
    }
}

/// The least side of anything that a thumb must hit, as both phones' makers advise.
pub const THUMB: f32 = 44.0;

pub(super) fn size_for(ctx: &egui::Context, device: Device) {
    let least = if device == Device::Touch { egui::Vec2::splat(THUMB) } else { egui::vec2(40.0, 24.0) };
    ctx.all_styles_mut(|style| style.spacing.interact_size = least);
}

pub(super) fn apply(ctx: &egui::Context) {
    ctx.set_fonts(fonts());
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // Our systems act on clicks as they draw, so each frame must be drawn once.
        options.max_passes = std::num::NonZeroUsize::MIN;
    });
    ctx.all_styles_mut(|style| {
        style.text_styles.extend([
            (TextStyle::Small, text(13.0)),
            (TextStyle::Body, text(15.0)),
            (TextStyle::Button, text(15.0)),
            (TextStyle::Heading, text(20.0)),
            (TextStyle::Monospace, FontId::monospace(13.0)),
        ]);
        style.interaction.selectable_labels = false;
        set_spacing(&mut style.spacing);
        set_visuals(&mut style.visuals);
    });
}

/// The second font is for the console and the 1986 view.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    // Its small letters are low, so it is enlarged to look the size that is asked for.
    let typeface = FontData::from_static(TYPEFACE).tweak(FontTweak { scale: 1.12, ..FontTweak::default() });
    fonts.font_data.insert("text".into(), typeface.into());
    fonts.font_data.insert("code".into(), FontData::from_static(epaint_default_fonts::HACK_REGULAR).into());
    fonts.families.insert(FontFamily::Proportional, vec!["text".into(), "code".into()]);
    fonts.families.insert(FontFamily::Monospace, vec!["code".into(), "text".into()]);
    fonts
}

fn set_spacing(spacing: &mut Spacing) {
    spacing.button_padding = egui::vec2(9.0, 4.0);
    spacing.item_spacing = egui::vec2(8.0, 6.0);
    spacing.slider_width = 130.0;
    spacing.slider_rail_height = 4.0;
    spacing.scroll = ScrollStyle::thin();
}

fn set_visuals(visuals: &mut Visuals) {
    visuals.panel_fill = NIGHT;
    visuals.window_fill = NIGHT;
    visuals.extreme_bg_color = WELL;
    visuals.slider_trailing_fill = true;
    visuals.weak_text_color = Some(DIM);
    // A paused game draws no frames to blink in.
    visuals.text_cursor.blink = false;
    visuals.selection.bg_fill = SELECTION;
    visuals.selection.stroke = Stroke::new(1.0, PAPER);

    let widgets = &mut visuals.widgets;
    WidgetColours { fill: NIGHT, ink: PAPER, edge: SLATE }.apply_to(&mut widgets.noninteractive);
    WidgetColours { fill: SLATE, ink: PAPER, edge: BUTTON_EDGE }.apply_to(&mut widgets.inactive);
    WidgetColours { fill: LIT_BUTTON, ink: ENERGY, edge: Color32::TRANSPARENT }.apply_to(&mut widgets.hovered);
    WidgetColours { fill: LIT_BUTTON, ink: ENERGY, edge: ENERGY }.apply_to(&mut widgets.active);
    WidgetColours { fill: LIT_BUTTON, ink: PAPER, edge: Color32::TRANSPARENT }.apply_to(&mut widgets.open);
    // Sliders and check boxes use this fill, and need to stand out more than a button does.
    widgets.inactive.bg_fill = LIT_BUTTON;
}

struct WidgetColours {
    fill: Color32,
    ink: Color32,
    edge: Color32,
}

impl WidgetColours {
    fn apply_to(self, state: &mut WidgetVisuals) {
        state.bg_fill = self.fill;
        state.weak_bg_fill = self.fill;
        state.fg_stroke.color = self.ink;
        state.bg_stroke = Stroke::new(1.0, self.edge);
        state.corner_radius = 2.into();
    }
}
