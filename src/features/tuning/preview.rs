//! The landscape that the draft makes, with its overlays and figures.

use bevy::prelude::*;
use meridian_app::{Notify, ReturnStack, Screen};
use meridian_core::generate::{Generated, Generator, LandscapeId, Unplayable};
use meridian_core::geometry::{Exposure, Square};
use meridian_core::record::Playthrough;
use meridian_core::rules::{Kind, Snapshot};
use meridian_core::session::Session;
use meridian_game::{Shown, StartGame};
use meridian_platform::BackgroundTask;
use meridian_solver::exposures;
use meridian_storage::Workbench;
use meridian_view::modern::Overlay;
use strum::{Display, VariantArray};

use super::Draft;
use super::bench::Bench;
use super::measurement::Measurements;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
pub enum Colouring {
    Plain,
    #[default]
    Sectors,
    #[strum(to_string = "Height order")]
    HeightOrder,
    Exposure,
    Losses,
}

impl Colouring {
    pub fn legend(self) -> &'static str {
        match self {
            Self::Plain => "Drag to turn the land, and scroll or pinch to zoom.",
            Self::Sectors => "Striped: what each scanner's sector holds at the start.",
            Self::HeightOrder => "Bright squares come first in SquareHeights. Crossed: thinned out by the spacing.",
            Self::Exposure => "Bright squares are in full view of a scanner. The darkest can be seen by none.",
            Self::Losses => "Choose a pin to watch a game that was lost there.",
        }
    }
}

#[derive(Component, Default)]
pub struct Preview {
    /// The last that could be made.
    pub made: Option<Generated>,
    pub failure: Option<Unplayable>,
    /// The most that any scanner sees of each flat square, in the terrain's order.
    exposures: Option<Vec<Option<Exposure>>>,
    surveyor: Option<BackgroundTask<Vec<Option<Exposure>>>>,
    made_from: Option<LandscapeId>,
    /// The same level and seed on the pinned curves.
    pub pinned: Option<(LandscapeId, Result<Generated, Unplayable>)>,
    /// With the squares of the losses, if those are shown.
    laid: Option<(Colouring, Vec<Square>)>,
    generator: Generator,
}

impl Preview {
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
            ("Full circle", format!("{:.0} s", made.parameters.scanners.sweep_seconds())),
        ]
    }
}

pub fn remake(
    mut commands: Commands,
    (draft, workbench, stack): (Res<Draft>, Res<Workbench>, Res<ReturnStack>),
    mut preview: Single<&mut Preview>,
) {
    let (wanted, preview) = (draft.landscape(), &mut **preview);
    preview.pinned = workbench.pinned.as_ref().map(|curves| {
        let id = LandscapeId::new(wanted.origin(), curves);
        let kept = preview.pinned.take().filter(|kept| kept.0 == id);
        kept.unwrap_or_else(|| (id, preview.generator.level(curves, draft.level, draft.seed)))
    });
    if stack.screen() != Screen::Tuning || preview.made_from.as_ref() == Some(&wanted) {
        return;
    }
    preview.made_from = Some(wanted.clone());
    let made = match preview.generator.level(&draft.curves, draft.level, draft.seed) {
        Ok(made) => made,
        Err(unplayable) => return preview.failure = Some(unplayable),
    };
    let session = Session::new(Playthrough::new(wanted, Snapshot::at_start(&made.landscape), Vec::new()));
    (preview.surveyor, preview.exposures, preview.laid) =
        (Some(BackgroundTask::new(exposures(session.game()))), None, None);
    (preview.made, preview.failure) = (Some(made), None);
    commands.write_message(StartGame::Preview { screen: Screen::Tuning, session: session.into(), is_backdrop: false });
}

pub fn lay_overlay(
    (mut bench, measurements): (Bench, Measurements),
    mut preview: Single<&mut Preview>,
    overlay: Shown<&mut Overlay>,
) {
    match preview.surveyor.as_mut().map(|surveyor| surveyor.take().map(|mut results| results.pop())) {
        Some(Ok(Some(exposures))) => {
            (preview.exposures, preview.surveyor, preview.laid) = (Some(exposures), None, None)
        }
        Some(Err(failure)) => bench.commands.notify(failure),
        Some(Ok(None)) | None => {}
    }
    let (colouring, mut overlay) = (bench.viewing.colouring, overlay.into_inner());
    let tries = (colouring == Colouring::Losses).then(|| measurements.survey(&bench.ask_landscape())).flatten();
    let losses = tries.iter().flat_map(|survey| &survey.games).filter_map(|game| game.answer.loss());
    let losses: Vec<_> = losses.map(|loss| loss.square).collect();
    if preview.laid.replace((colouring, losses.clone())).is_some_and(|laid| laid.0 == colouring && laid.1 == losses) {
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
        Colouring::Losses => {
            let terrain = &made.landscape.terrain;
            let heat = |square| match losses.iter().filter(|&&lost| lost == square).count() {
                0 => 0.0,
                count => (0.6 + 0.1 * count as f32).min(1.0),
            };
            overlay.heat = terrain.squares().map(|square| terrain.floor(square).map(|_| heat(square))).collect();
        }
        Colouring::Exposure => {
            let share = |seen: Exposure| f32::from(seen.0) / f32::from(Exposure::FULL.0);
            overlay.heat = preview.exposures.iter().flatten().map(|seen| seen.map(share)).collect();
        }
    }
}
