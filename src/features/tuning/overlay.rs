//! The colours that are laid on the previewed land.

use bevy::prelude::*;
use meridian_core::generate::Generated;
use meridian_core::geometry::{Exposure, Square, Terrain};
use meridian_game::Shown;
use meridian_view::modern::Overlay;
use meridian_words::{InWords, tr};
use strum::VariantArray;

use crate::measurement::Measurements;
use crate::preview::Preview;
use crate::state::TuningState;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Colouring {
    Plain,
    #[default]
    Sectors,
    HeightOrder,
    Exposure,
    Losses,
}

impl InWords for Colouring {
    fn in_words(&self) -> String {
        let name = match self {
            Self::Plain => tr!("tuning-colouring-plain"),
            Self::Sectors => tr!("tuning-colouring-sectors"),
            Self::HeightOrder => tr!("tuning-colouring-height-order"),
            Self::Exposure => tr!("tuning-colouring-exposure"),
            Self::Losses => tr!("tuning-colouring-losses"),
        };
        name.into()
    }
}

impl Colouring {
    pub fn legend(self) -> &'static str {
        match self {
            Self::Plain => tr!("tuning-legend-plain"),
            Self::Sectors => tr!("tuning-legend-sectors"),
            Self::HeightOrder => tr!("tuning-legend-height-order"),
            Self::Exposure => tr!("tuning-legend-exposure"),
            Self::Losses => tr!("tuning-legend-losses"),
        }
    }
}

/// What the overlay was made from, so that it is made again only when that changes.
#[derive(PartialEq)]
pub struct LaidOverlay {
    colouring: Colouring,
    /// The square of each lost game, if those are shown.
    losses: Vec<Square>,
}

pub fn lay_overlay(
    tuning: TuningState,
    measurements: Measurements,
    mut preview: Single<&mut Preview>,
    mut overlay: Shown<&mut Overlay>,
) {
    let wanted = LaidOverlay { colouring: tuning.choices.colouring, losses: lost_squares(&tuning, &measurements) };
    if preview.laid.as_ref() == Some(&wanted) {
        return;
    }
    let Some(made) = &preview.made else { return };
    **overlay = Overlay { hides_sweeps: wanted.colouring != Colouring::Sectors, ..default() };
    match wanted.colouring {
        Colouring::Plain | Colouring::Sectors => {}
        Colouring::HeightOrder => {
            overlay.heat = heat_by_height_order(made);
            overlay.crossed_out = made.posts.thinned.clone();
        }
        Colouring::Exposure => {
            overlay.heat = preview.exposures.iter().flatten().map(|seen| seen.map(share_in_view)).collect();
        }
        Colouring::Losses => overlay.heat = heat_by_losses(&made.landscape.terrain, &wanted.losses),
    }
    preview.laid = Some(wanted);
}

fn lost_squares(tuning: &TuningState, measurements: &Measurements) -> Vec<Square> {
    let Some(survey) = tuning.losses_question().and_then(|question| measurements.survey(&question)) else {
        return Vec::new();
    };
    survey.games.iter().filter_map(|game| game.answer.loss()).map(|loss| loss.square).collect()
}

fn share_in_view(Exposure(seen): Exposure) -> f32 {
    f32::from(seen) / f32::from(Exposure::FULL.0)
}

fn heat_by_height_order(made: &Generated) -> Vec<Option<f32>> {
    let terrain = &made.landscape.terrain;
    let order = &made.square_heights.0;
    let mut heat = vec![None; terrain.area()];
    for (rank, &(square, _)) in order.iter().enumerate() {
        heat[terrain.index(square)] = Some(1.0 - rank as f32 / order.len() as f32);
    }
    heat
}

/// A single loss already makes its square bright, so that none is overlooked.
fn heat_by_losses(terrain: &Terrain, losses: &[Square]) -> Vec<Option<f32>> {
    let heat = |square| match losses.iter().filter(|&&lost| lost == square).count() {
        0 => 0.0,
        count => (0.6 + 0.1 * count as f32).min(1.0),
    };
    terrain.squares().map(|square| terrain.floor(square).map(|_| heat(square))).collect()
}
