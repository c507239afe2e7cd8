//! A landscape that has come in a link is kept, and the solver says whether it can be won. No link's own word is
//! taken for that.

use std::task::Poll;

use bevy::prelude::*;
use meridian_app::{AddInTurn, FrameSystems, Notify, StayAwake};
use meridian_core::rules::WorkLimit;
use meridian_game::LandscapeReceived;
use meridian_platform::SolverTask;
use meridian_solver::{Outcome, Pace, Search};
use meridian_storage::Storage;
use meridian_words::{InWords, tr};

pub fn plugin(app: &mut App) {
    app.add_observer(keep).add_in_turn(Update, FrameSystems::Features, report_search);
}

#[derive(Component)]
struct Proving {
    search: SolverTask<Outcome>,
    is_kept: bool,
}

fn keep(received: On<LandscapeReceived>, mut commands: Commands, mut storage: ResMut<Storage>) {
    let is_kept = storage.receive(received.0.design()).is_some();
    if let Err(cause) = received.0.start().check_work(WorkLimit::Stated) {
        let verdict = tr!("editor-received-untried", reason = cause.in_words());
        commands.notify(format!("{verdict} {}", fate(is_kept)));
        return;
    }
    let search = SolverTask::new(Search::new(received.0.start(), Pace::HUMAN, Search::QUICK));
    commands.spawn((Name::new("Proving a landscape"), Proving { search, is_kept }));
}

fn report_search(mut commands: Commands, mut searches: Query<(Entity, &mut Proving)>) {
    for (entity, mut proving) in &mut searches {
        commands.trigger(StayAwake);
        let Poll::Ready(win) = proving.search.poll(&mut commands) else { continue };
        commands.entity(entity).despawn();
        let verdict = match win {
            Some(_) => tr!("editor-received-won"),
            None => tr!("editor-received-no-win"),
        };
        commands.notify(format!("{verdict} {}", fate(proving.is_kept)));
    }
}

fn fate(is_kept: bool) -> &'static str {
    if is_kept { tr!("editor-received-kept") } else { tr!("editor-received-not-stored") }
}
