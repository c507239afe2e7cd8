//! The axes that every plot of the panel has.

use bevy_egui::egui::{Sense, Ui};
use egui_plot::{AxisHints, GridInput, GridMark, Plot};
use meridian_core::difficulty::Level;
use meridian_input::Device;
use meridian_widgets::fields::plain;
use meridian_widgets::{device, theme};

/// The side of the square in which a point can be taken.
pub fn handle_size(ui: &Ui) -> f32 {
    if device(ui.ctx()) == Device::Touch { theme::THUMB } else { 26.0 }
}

/// A curve's points are kept by difficulty, from 0 to 1, and shown by level, from 1 to 100.
pub fn level_at(difficulty: f64) -> f64 {
    1.0 + 99.0 * difficulty
}

/// The difficulty of the nearest whole level.
pub fn difficulty_at(level: f64) -> f64 {
    (level.round() - 1.0) / 99.0
}

/// A plot against level that the pointer neither pans nor zooms.
pub fn level_plot(name: &str, height: f32) -> Plot<'_> {
    Plot::new(name)
        .height(height)
        .default_x_bounds(-2.5, 103.5)
        // A swipe over it scrolls the page.
        .sense(Sense::CLICK)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .allow_double_click_reset(false)
        .show_x(false)
        .show_y(false)
        .grid_color(theme::SLATE.lerp_to_gamma(theme::DIM, 0.15))
        .grid_spacing(4.0..=8.0)
        .x_grid_spacer(level_marks)
        .y_grid_spacer(round_values)
        .custom_x_axes(vec![AxisHints::new_x().label_spacing(8.0..=10.0)])
        .custom_y_axes(vec![AxisHints::new_y().label_spacing(8.0..=10.0).min_thickness(28.0)])
        .y_axis_formatter(|mark, _| plain(mark.value))
}

/// Every tenth level, or every twentieth where their numbers would touch.
fn level_marks(GridInput { base_step_size, .. }: GridInput) -> Vec<GridMark> {
    // The library gives the number of levels that the least grid spacing covers.
    let tens = if base_step_size > 1.3 { 2 } else { 1 };
    Level::every_tenth()
        .step_by(tens)
        .map(|level| GridMark { value: level.number().into(), step_size: 10.0 * tens as f64 })
        .collect()
}

/// Three to six marks at round values. The library's own are a power of ten apart, which can leave an axis with one.
fn round_values(GridInput { bounds: (low, high), .. }: GridInput) -> Vec<GridMark> {
    let least = (high - low) / 6.0;
    let power = 10_f64.powf(least.log10().floor());
    let step_size =
        [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power).find(|&step| step >= least).unwrap_or(10.0 * power);
    let first = (low / step_size).ceil();
    (0..7)
        .map(|count| GridMark { value: (first + f64::from(count)) * step_size, step_size })
        .filter(|mark| mark.value <= high)
        .collect()
}
