//! Any level and seed, with the landscape shown behind the menu.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};
use strum::VariantArray;

use crate::client::app::states::{Flow, Menu};
use crate::client::game::play::CampaignCurves;
use crate::client::game::replay::Watch;
use crate::client::game::{Exhibit, Playback, StartGame, ViewReset};
use crate::client::storage::{Difficulty, Settings};
use crate::client::ui::{self, EguiCanvas, MenuUi, theme};
use crate::difficulty::Level;
use crate::generate::Generator;
use crate::rules::{Origin, Snapshot};

#[derive(Default)]
pub struct Form {
    level: Level,
    seed: String,
    /// What the preview is of, and its start or why it has none.
    shown: Option<((Origin, Difficulty), Result<Snapshot, String>)>,
}

pub fn draw(
    (mut canvas, mut flow, menu): (EguiCanvas, Flow, Res<State<Menu>>),
    (mut settings, mut campaign, mut exhibit): (ResMut<Settings>, ResMut<CampaignCurves>, ResMut<Exhibit>),
    (mut begin, mut watch, mut cuts): (MessageWriter<StartGame>, MessageWriter<Watch>, MessageWriter<ViewReset>),
    mut form: Local<Form>,
) {
    let seed = if form.seed.trim().is_empty() { Ok(0) } else { form.seed.trim().parse::<u64>() };
    let wanted =
        (Origin::Level { level: form.level, seed: seed.clone().unwrap_or_default() }, campaign.difficulty(&settings));
    if menu.is_changed() || form.shown.as_ref().is_none_or(|shown| shown.0 != wanted) {
        let made = Generator::default().landscape(campaign.curves(&settings), wanted.0);
        let start = made.map(|landscape| Snapshot::at_start(&landscape)).map_err(|error| error.to_string());
        exhibit.0 = start.clone().ok().map(Playback::still).or(exhibit.0.take());
        form.shown = Some((wanted, start));
        cuts.write(ViewReset);
    }
    let start = match (&seed, &form.shown) {
        (Ok(_), Some((_, start))) => start.clone(),
        _ => Err(format!("A seed is a whole number from 0 to {}.", u64::MAX)),
    };
    ui::sheet(&canvas.context(), "new game", 380.0, |ui| {
        ui.title("New game");
        ui.section("Level");
        let mut level = form.level.number();
        ui.spacing_mut().slider_width = ui.available_width() - 70.0;
        ui.add(egui::Slider::new(&mut level, 1..=100));
        form.level = Level::clamped(level);
        ui.section("Seed");
        ui.horizontal(|ui| {
            ui.add(egui::TextEdit::singleline(&mut form.seed).hint_text("0").char_limit(24).desired_width(180.0));
            if ui.button("Another").clicked() {
                form.seed = seed.map_or(0, |seed| seed.wrapping_add(1)).to_string();
            }
        });
        ui.section("Curves");
        ui.horizontal_wrapped(|ui| {
            for &difficulty in Difficulty::VARIANTS {
                if ui.selectable_label(wanted.1 == difficulty, difficulty.to_string()).clicked()
                    && wanted.1 != difficulty
                {
                    (settings.difficulty, campaign.given) = (difficulty, None);
                }
            }
        });
        ui.add_space(16.0);
        match start {
            Ok(start) => {
                begin.write_batch(ui.choice("Play", "").then_some(StartGame::Named(wanted.0)));
                watch.write_batch(ui.choice("Watch the solver win it", "").then(|| Watch::Solution(start.into())));
            }
            Err(cause) => {
                ui.label(RichText::new(cause).color(theme::DANGER));
            }
        }
        if ui.choice("Back", "") {
            flow.back();
        }
    });
}
