//! The help that costs a game its medals, and the account of a finished game, by which they are awarded.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::task::Poll;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use meridian_app::{ReturnStack, StayAwake};
use meridian_challenge::{Medal, MedalTargets, Recap, RecapTask};
use meridian_core::record::Aid;
use meridian_core::session::Session;
use meridian_platform::SolverTask;
use meridian_storage::{Saves, Settings};

use super::{Active, ActiveGame, Award, Replay, ShownGame, Subject, Ticking};

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (note_aids, recap_game).chain()
}

#[derive(Component, Default)]
pub enum Summary {
    #[default]
    NotOver,
    Replaying(SolverTask<Arc<Recap>>),
    /// And the medals that it was the first to earn.
    Ready(Arc<Recap>, BTreeSet<Medal>),
    /// Its history does not lead to its end.
    Unknown,
}

type Beside = (With<ShownGame>, Without<ActiveGame>);

fn note_aids(
    (stack, settings): (Res<ReturnStack>, Res<Settings>),
    active: Active<(&mut Session, Has<Ticking>)>,
    beside: Query<(&Session, Option<&Replay>), Beside>,
) {
    let (mut session, is_ticking) = active.into_inner();
    let is_same_land = |other: &Session| other.game().board().terrain() == session.game().board().terrain();
    let aid = match beside.single() {
        _ if session.game().is_over() => None,
        Ok((_, Some(replay))) => (replay.subject == Subject::Bot).then_some(Aid::Hinted),
        Ok((other, None)) => (stack.screen().is_workshop() && is_same_land(other)).then_some(Aid::Inspected),
        Err(_) => (is_ticking && settings.game_speed < 1.0).then_some(Aid::Slowed),
    };
    if let Some(aid) = aid {
        session.note_aid(aid);
    }
}

fn recap_game(mut commands: Commands, active: Active<(&Session, &Award, &mut Summary)>, mut saves: Saves) {
    let (session, &award, mut summary) = active.into_inner();
    *summary = match &mut *summary {
        _ if !session.game().is_over() => Summary::NotOver,
        Summary::NotOver => {
            let task = RecapTask::of_record(&session.record(), session.landscape().clone());
            Summary::Replaying(SolverTask::mapped(task, Result::ok))
        }
        Summary::Replaying(task) => match task.poll(&mut commands) {
            Poll::Pending => return commands.trigger(StayAwake),
            Poll::Ready(None) => Summary::Unknown,
            Poll::Ready(Some(recap)) => {
                let medals = if award.is_genuine() { award_medals(&recap, &mut saves) } else { default() };
                Summary::Ready(recap, medals)
            }
        },
        Summary::Ready(..) | Summary::Unknown => return,
    };
}

/// Gives those that are new.
fn award_medals(recap: &Recap, saves: &mut Saves) -> BTreeSet<Medal> {
    let key = recap.landscape.key();
    let earned: BTreeSet<_> = MedalTargets::of(key).into_iter().flat_map(|targets| targets.earned_by(recap)).collect();
    let new = &earned - &saves.progress.challenges.medals(key);
    if !new.is_empty() {
        saves.progress.update(&mut saves.storage, |progress| progress.challenges.add_medals(key, &new));
    }
    new
}
