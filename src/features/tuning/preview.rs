//! The landscape that the draft makes, and its figures.

use bevy::prelude::*;
use meridian_app::Notify;
use meridian_core::difficulty::Curves;
use meridian_core::generate::{Generated, Generator, LandscapeId, Unplayable};
use meridian_core::geometry::Exposure;
use meridian_core::record::Playthrough;
use meridian_core::rules::{Kind, Snapshot, TooMuchWork, WorkLimit};
use meridian_core::session::Session;
use meridian_platform::BackgroundTask;
use meridian_solver::exposures;
use meridian_words::{InWords, decimal, tr, with_decimal_mark};

use crate::overlay::LaidOverlay;
use crate::workbench::Workbench;
use crate::{Draft, navigation};

/// The most that any scanner sees of each flat square, in the terrain's order.
type Exposures = Vec<Option<Exposure>>;

#[derive(Component, Default)]
pub struct Preview {
    /// The last landscape that could be made.
    pub made: Option<Generated>,
    /// Why the present curves make none.
    pub failure: Option<Unplayable>,
    /// Why the landscape is not measured unless the player asks.
    past_work_limit: Option<TooMuchWork>,
    is_work_limit_lifted: bool,
    pub exposures: Option<Exposures>,
    /// The same level and seed on the pinned curves.
    pub pinned: Option<PinnedPreview>,
    /// It is `None` when the overlay has to be laid again.
    pub laid: Option<LaidOverlay>,
    finding_exposures: Option<BackgroundTask<Exposures>>,
    made_from: Option<LandscapeId>,
    generator: Generator,
}

pub struct PinnedPreview {
    /// It is `None` if the pinned curves make no such landscape.
    pub made: Option<Generated>,
    made_from: LandscapeId,
}

pub struct Figure {
    pub name: &'static str,
    pub value: String,
}

impl Preview {
    pub fn figures(&self) -> Vec<Figure> {
        let Some(made) = &self.made else { return Vec::new() };
        let terrain = &made.landscape.terrain;
        let (lowest, highest) = terrain.range();
        let [lowest, highest] = [lowest, highest].map(|height| with_decimal_mark(&height.squares().to_string()));
        let flat = made.square_heights.0.len();
        let trees = made.landscape.pieces.iter().filter(|piece| piece.kind == Kind::Tree).count();
        let circle = decimal(made.parameters.scanners.sweep_seconds(), 0);
        let flat_of_all = tr!("tuning-figure-flat-value", flat = flat, all = terrain.area());
        let heights = tr!("tuning-figure-heights-value", lowest = lowest, highest = highest);
        vec![
            Figure { name: tr!("tuning-figure-landform"), value: made.landform.in_words() },
            Figure { name: tr!("tuning-figure-scanners"), value: made.posts.squares.len().to_string() },
            Figure { name: tr!("tuning-figure-flat"), value: flat_of_all },
            Figure { name: tr!("tuning-figure-unseen"), value: self.describe_unseen(flat) },
            Figure { name: tr!("tuning-figure-heights"), value: heights },
            Figure { name: tr!("tuning-figure-climb"), value: made.climb.need.to_string() },
            Figure { name: tr!("tuning-figure-trees"), value: trees.to_string() },
            Figure { name: tr!("tuning-figure-circle"), value: tr!("tuning-figure-circle-value", seconds = circle) },
        ]
    }

    /// Whether the land on show proves that these curves can make one.
    pub fn is_made_from(&self, curves: &Curves) -> bool {
        let edited = self.made_from.as_ref().filter(|_| self.failure.is_none());
        let pinned = self.pinned.as_ref().filter(|pinned| pinned.made.is_some()).map(|pinned| &pinned.made_from);
        edited.into_iter().chain(pinned).filter_map(LandscapeId::curves).any(|made_from| made_from.get() == curves)
    }

    /// What holds back the measurements that nobody has asked for, if anything does.
    pub fn too_much_work(&self) -> Option<TooMuchWork> {
        self.past_work_limit.filter(|_| !self.is_work_limit_lifted)
    }

    fn describe_unseen(&self, flat: usize) -> String {
        let Some(exposures) = &self.exposures else { return "...".into() };
        let unseen = exposures.iter().filter(|&&seen| seen == Some(Exposure::NONE)).count();
        tr!("tuning-figure-unseen-value", percent = unseen * 100 / flat.max(1))
    }

    fn show(&mut self, id: LandscapeId, made: Generated, commands: &mut Commands) {
        let start = Snapshot::at_start(&made.landscape);
        self.past_work_limit = start.check_work(WorkLimit::Stated).err();
        let session = Session::new(Playthrough::new(id, start, Vec::new()));
        self.finding_exposures = Some(BackgroundTask::new(exposures(session.game())));
        self.exposures = None;
        self.laid = None;
        self.made = Some(made);
        self.failure = None;
        navigation::show_preview(commands, session);
    }
}

/// Has curves that are past the limit on work measured all the same, until the panel is closed.
#[derive(Event)]
pub struct LiftWorkLimit;

pub fn lift_work_limit(_: On<LiftWorkLimit>, mut preview: Single<&mut Preview>) {
    preview.is_work_limit_lifted = true;
}

pub fn remake(mut commands: Commands, draft: Res<Draft>, mut preview: Single<&mut Preview>) {
    let wanted = draft.landscape();
    if preview.made_from.as_ref() == Some(&wanted) {
        return;
    }
    preview.made_from = Some(wanted.clone());
    match preview.generator.level(&draft.curves, draft.level, draft.seed) {
        Ok(made) => preview.show(wanted, made, &mut commands),
        Err(unplayable) => preview.failure = Some(unplayable),
    }
}

pub fn remake_pinned(draft: Res<Draft>, workbench: Res<Workbench>, mut preview: Single<&mut Preview>) {
    let Some(curves) = &workbench.pinned else {
        preview.pinned = None;
        return;
    };
    let wanted = LandscapeId::new(draft.landscape().origin(), curves);
    if preview.pinned.as_ref().is_some_and(|pinned| pinned.made_from == wanted) {
        return;
    }
    let made = preview.generator.level(curves, draft.level, draft.seed).ok();
    preview.pinned = Some(PinnedPreview { made, made_from: wanted });
}

pub fn take_exposures(mut commands: Commands, mut preview: Single<&mut Preview>) {
    let Some(task) = &mut preview.finding_exposures else { return };
    match task.take() {
        Ok(mut arrived) => {
            let Some(exposures) = arrived.pop() else { return };
            preview.exposures = Some(exposures);
            preview.laid = None;
        }
        Err(failure) => commands.notify(failure),
    }
    preview.finding_exposures = None;
}
