//! The landscape that the draft makes, with its overlays and figures.

use bevy::prelude::*;
use strum::{Display, VariantArray};

use super::Draft;
use crate::client::app::states::{FrameSystems, Screen};
use crate::client::game::{Exhibit, Playback, ViewReset};
use crate::client::platform::task::BackgroundTask;
use crate::client::view::modern::Overlay;
use crate::difficulty::{Curves, Level};
use crate::generate::{Generated, Generator, Unplayable};
use crate::geometry::{Cover, Exposure};
use crate::rules::{Game, Kind, Snapshot};

pub fn plugin(app: &mut App) {
    app.init_resource::<Preview>();
    app.add_systems(Update, (remake, lay_overlay).chain().in_set(FrameSystems::Play).run_if(in_state(Screen::Tuning)));
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
pub enum Colouring {
    Plain,
    #[default]
    Sectors,
    #[strum(to_string = "Height order")]
    HeightOrder,
    Exposure,
}

impl Colouring {
    pub fn legend(self) -> &'static str {
        match self {
            Self::Plain => "Drag to turn the land, and scroll to zoom.",
            Self::Sectors => "Striped: what each scanner's sector holds at the start.",
            Self::HeightOrder => "Bright squares come first in SquareHeights. Crossed: thinned out by the spacing.",
            Self::Exposure => "Bright squares are in full view of a scanner. The darkest can be seen by none.",
        }
    }
}

#[derive(Resource, Default)]
pub struct Preview {
    pub level: Level,
    pub seed: u64,
    pub colouring: Colouring,
    /// The last that could be made.
    pub made: Option<Generated>,
    pub failure: Option<Unplayable>,
    /// The most that any scanner sees of each flat square, in the terrain's order.
    exposures: Option<Vec<Option<Exposure>>>,
    surveyor: Option<BackgroundTask<Vec<Option<Exposure>>>>,
    made_from: Option<(Curves, Level, u64)>,
    laid: Option<Colouring>,
    generator: Generator,
}

impl Preview {
    /// Makes it be shown afresh.
    pub fn forget(&mut self) {
        self.made_from = None;
    }

    pub fn figures(&self) -> Vec<(&'static str, String)> {
        let Some(made) = &self.made else { return Vec::new() };
        let (terrain, flat) = (&made.landscape.terrain, made.square_heights.0.len());
        let trees = made.landscape.pieces.iter().filter(|piece| piece.kind == Kind::Tree).count();
        let unseen =
            self.exposures.as_ref().map(|all| all.iter().filter(|&&seen| seen == Some(Exposure::NONE)).count());
        vec![
            (
                "Landform",
                format!("{}, {} scanners", made.landform, made.posts.squares.len())
                    .replace(", 1 scanners", ", 1 scanner"),
            ),
            ("Flat squares", format!("{flat} of {}", terrain.area())),
            ("Heights", format!("{} to {}", terrain.range().0.squares(), terrain.range().1.squares())),
            ("Energy", format!("climb needs {}, trees hold {trees}", made.climb.need)),
            (
                "Never seen",
                unseen
                    .map_or_else(|| "...".into(), |unseen| format!("{}% of flat squares", unseen * 100 / flat.max(1))),
            ),
            ("One sweep", format!("{:.0} s", made.parameters.scanners.sweep_seconds())),
        ]
    }
}

fn remake(
    draft: Res<Draft>,
    mut preview: ResMut<Preview>,
    mut exhibit: ResMut<Exhibit>,
    mut cuts: MessageWriter<ViewReset>,
) {
    let Preview { level, seed, .. } = *preview;
    if preview.made_from.as_ref().is_some_and(|from| (&from.0, from.1, from.2) == (&draft.curves, level, seed)) {
        return;
    }
    preview.made_from = Some((draft.curves.clone(), level, seed));
    match preview.generator.level(&draft.curves, level, seed) {
        Ok(made) => (preview.made, preview.failure) = (Some(made), None),
        Err(unplayable) => preview.failure = Some(unplayable),
    }
    if let Some(made) = &preview.made {
        let playback = exhibit.0.insert(Playback::still(Snapshot::at_start(&made.landscape)));
        (preview.surveyor, preview.exposures, preview.laid) = (Some(survey(playback.game())), None, None);
        cuts.write(ViewReset);
    }
}

/// Sixteen rays from each scanner to each square are more than a frame has time for.
fn survey(game: &Game) -> BackgroundTask<Vec<Option<Exposure>>> {
    let eyes: Vec<_> = game.objects().filter(|object| object.kind.is_scanner()).map(|scanner| scanner.eye()).collect();
    let (board, mut exposures) = (game.board().clone(), Vec::new());
    BackgroundTask::new(game.board().terrain().squares().map(move |square| {
        let seen = |floor| {
            eyes.iter().map(|&eye| board.exposure(eye, square, floor, Cover::WithTrees)).max().unwrap_or(Exposure::NONE)
        };
        exposures.push(board.terrain().floor(square).map(seen));
        (exposures.len() == board.terrain().area()).then(|| std::mem::take(&mut exposures))
    }))
}

fn lay_overlay(mut preview: ResMut<Preview>, mut overlay: ResMut<Overlay>) {
    if let Some(exposures) = preview.surveyor.as_mut().and_then(|surveyor| surveyor.take().pop()) {
        (preview.exposures, preview.surveyor, preview.laid) = (Some(exposures), None, None);
    }
    let colouring = preview.colouring;
    if preview.laid.replace(colouring) == Some(colouring) {
        return;
    }
    let Some(made) = &preview.made else { return };
    *overlay = Overlay { hides_sweeps: colouring != Colouring::Sectors, ..default() };
    match colouring {
        Colouring::Plain | Colouring::Sectors => {}
        Colouring::HeightOrder => {
            let (terrain, order) = (&made.landscape.terrain, &made.square_heights.0);
            (overlay.heat, overlay.crossed_out) = (vec![None; terrain.area()], made.posts.thinned.clone());
            for (rank, &(square, _)) in order.iter().enumerate() {
                overlay.heat[terrain.index(square)] = Some(1.0 - rank as f32 / order.len() as f32);
            }
        }
        Colouring::Exposure => {
            let share = |seen: Exposure| f32::from(seen.0) / f32::from(Exposure::FULL.0);
            overlay.heat = preview.exposures.iter().flatten().map(|seen| seen.map(share)).collect();
        }
    }
}
