//! The page that offers other lands for the chosen stage, each with its win rate.

use bevy_egui::egui::{self, Ui};
use meridian_core::campaign::StageLand;
use meridian_core::design::Design;
use meridian_core::generate::{Generator, Landform};
use meridian_core::rules::ClassicNumber;
use meridian_core::world::WorldName;
use meridian_widgets::fields::text_field;
use meridian_widgets::{MenuUi, Minimap, mistake};
use meridian_words::{InWords, decimal, tr};
use strum::VariantArray;

use super::Editing;

const COLUMNS: f32 = 3.0;

#[derive(Default)]
pub struct LandsPage {
    /// What the maps are of.
    made_from: Option<(Vec<StageLand>, WorldName)>,
    /// A land that cannot be made has none.
    maps: Vec<Option<Minimap>>,
    generator: Generator,
    typed_classic: String,
}

impl LandsPage {
    pub fn show(&mut self, ui: &mut Ui, editing: &mut Editing) {
        let candidates = editing.choices.candidates(&editing.draft);
        let look = editing.draft.campaign.world_of(editing.draft.chosen).look;
        self.make_next_map(ui.ctx(), &candidates, look, editing.sharing.settings.colour_blind);

        ui.prose(tr!("workbench-other-lands"));
        let side = ((ui.available_width() + 8.0) / COLUMNS - 9.0).min(130.0);
        ui.horizontal_wrapped(|ui| {
            for ((land, map), landform) in candidates.iter().zip(&self.maps).zip(Landform::VARIANTS) {
                let Some(map) = map else { continue };
                if map.show(ui, side, &caption(*landform, editing.measuring.win_rate(land))).clicked() {
                    editing.draft.stage_mut().land = land.clone();
                }
            }
        });
        if ui.button(tr!("workbench-show-others")).clicked() {
            editing.choices.sheet += 1;
        }
        self.classic_field(ui, &mut editing.draft.stage_mut().land);
    }

    /// Only one is made in each frame, since large maps take a while.
    fn make_next_map(&mut self, ctx: &egui::Context, lands: &[StageLand], world: WorldName, is_colour_blind: bool) {
        if self.made_from.as_ref().is_none_or(|(mapped, look)| mapped != lands || *look != world) {
            self.made_from = Some((lands.into(), world));
            self.maps.clear();
        }
        let Some(land) = lands.get(self.maps.len()) else { return };
        let design = land.design(&mut self.generator).ok();
        self.maps
            .push(design.map(|design| Minimap::new(ctx, &Design { world, ..design }.landscape(), is_colour_blind)));
    }

    fn classic_field(&mut self, ui: &mut Ui, land: &mut StageLand) {
        ui.section(tr!("workbench-or-a-classic"));
        let row = ui.horizontal(|ui| {
            let is_entered = text_field(ui, tr!("workbench-classic-hint"), &mut self.typed_classic, 130.0).is_entered;
            ui.button(tr!("workbench-use-classic")).clicked() || is_entered
        });
        match self.typed_classic.trim().parse::<ClassicNumber>() {
            Ok(number) if row.inner => *land = StageLand::Classic(number),
            Err(cause) if !self.typed_classic.trim().is_empty() => mistake(ui, &format!("{:.200}", cause.in_words())),
            Ok(_) | Err(_) => {}
        }
    }
}

fn caption(landform: Landform, win_rate: Option<f64>) -> String {
    let landform = landform.in_words();
    match win_rate {
        Some(rate) => tr!("workbench-land-caption", landform = landform, percent = decimal(rate, 0)),
        None => tr!("workbench-land-caption-unmeasured", landform = landform),
    }
}
