//! What a new landscape begins from: a plain, or a copy of one of the game's own.

use bevy_egui::egui::Ui;
use meridian_core::campaign::Campaign;
use meridian_core::design::Design;
use meridian_core::difficulty::{Level, Preset, Stage};
use meridian_core::generate::{Generator, LandscapeId, LevelCurves, NoSuchSeed, Unplayable, parse_seed};
use meridian_core::rules::{ClassicNumber, NoSuchClassic, Origin};
use meridian_widgets::MenuUi;
use meridian_widgets::fields::{Number, level_slider, text_field};
use meridian_words::{InWords, campaign_text, tr};
use strum::VariantArray;

use crate::pages::rules_of;

/// In squares a side. The original's landscapes are this large.
const USUAL_SIZE: u8 = 31;

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Source {
    Plain,
    Level,
    Stage,
    Classic,
}

impl InWords for Source {
    fn in_words(&self) -> String {
        let name = match self {
            Self::Plain => tr!("editor-source-plain"),
            Self::Level => tr!("editor-source-level"),
            Self::Stage => tr!("editor-source-stage"),
            Self::Classic => tr!("editor-source-classic"),
        };
        name.into()
    }
}

/// It keeps every source's fields, so that a look at another source loses nothing that was typed.
#[derive(Clone, PartialEq)]
pub struct Beginning {
    source: Source,
    size: u8,
    level: Level,
    seed: String,
    stage: Stage,
    classic: String,
}

#[derive(Debug, thiserror::Error)]
pub enum BeginningError {
    #[error(transparent)]
    Seed(#[from] NoSuchSeed),
    #[error(transparent)]
    Classic(#[from] NoSuchClassic),
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
}

impl InWords for BeginningError {
    fn in_words(&self) -> String {
        match self {
            Self::Seed(cause) => cause.in_words(),
            Self::Classic(cause) => cause.in_words(),
            Self::Unplayable(cause) => cause.in_words(),
        }
    }
}

impl Default for Beginning {
    fn default() -> Self {
        Self {
            source: Source::Plain,
            size: USUAL_SIZE,
            level: Level::default(),
            seed: String::new(),
            stage: Stage::FIRST,
            classic: String::new(),
        }
    }
}

impl Beginning {
    pub fn design(&self, curves: LevelCurves) -> Result<Design, BeginningError> {
        let origin = match self.source {
            Source::Plain => return Ok(Design { settings: rules_of(Preset::USUAL), ..Design::plain(self.size) }),
            Source::Level => Origin::Level { level: self.level, seed: parse_seed(or_zero(&self.seed))? },
            Source::Stage => Origin::Ascent(self.stage),
            Source::Classic => Origin::Classic(or_zero(&self.classic).parse::<ClassicNumber>()?),
        };
        Ok(Generator::default().design(&LandscapeId::new(origin, curves))?)
    }

    pub fn show(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| ui.one_of(&mut self.source));
        ui.horizontal_wrapped(|ui| match self.source {
            Source::Plain => self.size_slider(ui),
            Source::Level => {
                level_slider(ui, &mut self.level, 130.0);
                text_field(ui, tr!("editor-seed"), &mut self.seed, 110.0);
            }
            Source::Stage => self.stage_slider(ui),
            Source::Classic => {
                text_field(ui, tr!("editor-classic-numbers"), &mut self.classic, 130.0);
            }
        });
    }

    fn size_slider(&mut self, ui: &mut Ui) {
        ui.weak(tr!("editor-squares-a-side"));
        let range = f64::from(*Design::SIZES.start())..=f64::from(*Design::SIZES.end());
        let number = Number { name: tr!("editor-size"), range, step: 1.0, unit: "" };
        if let Some(size) = number.slider(ui, self.size.into(), 150.0) {
            self.size = size as u8;
        }
    }

    fn stage_slider(&mut self, ui: &mut Ui) {
        let number =
            Number { name: tr!("editor-stage"), range: 1.0..=Stage::LAST.number().into(), step: 1.0, unit: "" };
        if let Some(chosen) = number.slider(ui, self.stage.number().into(), 130.0)
            && let Ok(stage) = Stage::try_from(chosen as u32)
        {
            self.stage = stage;
        }
        ui.weak(campaign_text(Campaign::of_edition(self.stage.edition()), &self.stage.plan().name));
    }
}

/// An empty field stands for 0.
fn or_zero(typed: &str) -> &str {
    match typed.trim() {
        "" => "0",
        trimmed => trimmed,
    }
}
