//! The one control for easier or harder.

use bevy_egui::egui::{self, Ui};
use meridian_input::Device;
use meridian_words::{decimal, tr};

use crate::{MenuUi, device};

const STEP: f64 = 10.0;
const HARDEST: f64 = 5.0;
const EASIEST: f64 = 99.0;

/// Shows a win rate in percent, if one is known yet. Gives another once the player has settled on it.
pub fn win_rate_control(ui: &mut Ui, shown: Option<f64>) -> Option<f64> {
    let id = ui.make_persistent_id("dragged win rate");
    let mut rate = ui.data(|data| data.get_temp(id)).or(shown).unwrap_or(50.0).round();
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().slider_width =
            ui.room_beside(&[tr!("widget-harder"), tr!("widget-easier")]).clamp(40.0, 220.0);
        let harder = step_button(ui, tr!("widget-harder"), shown.map(|rate| rate - STEP));
        let slid = slider(ui, id, &mut rate);
        let easier = step_button(ui, tr!("widget-easier"), shown.map(|rate| rate + STEP));
        harder.or(slid).or(easier)
    });
    match shown {
        Some(_) => ui.prose(&tr!("widget-won-share", percent = decimal(rate, 0))),
        None => ui.prose(tr!("widget-measuring")),
    }
    row.inner.map(|rate| rate.round().clamp(HARDEST, EASIEST))
}

fn step_button(ui: &mut Ui, name: &str, leads_to: Option<f64>) -> Option<f64> {
    let is_clicked = ui.add_enabled(leads_to.is_some(), egui::Button::new(name)).clicked();
    leads_to.filter(|_| is_clicked)
}

/// A fit takes seconds, so a drag counts only where it ends. Only a mouse gets the slider.
fn slider(ui: &mut Ui, id: egui::Id, rate: &mut f64) -> Option<f64> {
    if device(ui.ctx()) != Device::Keys {
        return None;
    }
    let response = ui.add(egui::Slider::new(rate, 0.0..=100.0).step_by(1.0).show_value(false));
    response.widget_info(|| egui::WidgetInfo::slider(ui.is_enabled(), *rate, tr!("widget-win-rate")));
    if response.is_pointer_button_down_on() {
        ui.data_mut(|data| data.insert_temp(id, *rate));
        return None;
    }
    let was_held = ui.data_mut(|data| data.remove_temp::<f64>(id)).is_some();
    (was_held || response.changed()).then_some(*rate)
}
