//! Hints from the solver, and word that no move is left which could win.

use std::task::Poll;

use bevy::ecs::query::QueryData;
use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use meridian_app::{Policy, Tool, is_playing};
use meridian_core::rules::{Action, Buildable, Event};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_input::Controls;
use meridian_platform::SolverTask;
use meridian_solver::{Effort, Hint, HintSearch, is_stranded};
use meridian_storage::Control;
use meridian_words::{decimal, tr};

use super::{Active, Beacon, GameEvent, ViewReset};

pub fn plugin(app: &mut App) {
    app.add_observer(drop_advice);
}

pub(crate) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (drop_stale_advice, (ask_for_hint, take_hint).chain().run_if(is_playing)).chain()
}

#[derive(Component, Default)]
pub enum Advice {
    #[default]
    None,
    Thinking {
        search: SolverTask<Hint>,
        effort: Effort,
        asked_at: Tick,
    },
    Hint {
        action: Action,
        safe_from: Tick,
    },
    NoWinFound(Effort),
    Stranded,
}

impl Advice {
    /// `{Hint}` and the like become the player's own keys.
    pub fn text(&self, session: &Session) -> Option<String> {
        let has_moved = !session.playthrough().commands().is_empty();
        let text = match *self {
            Self::None => return None,
            Self::Thinking { ref search, .. } => {
                tr!("game-hint-thinking", percent = decimal(search.progress() * 100.0, 0))
            }
            Self::Hint { action, safe_from } => hint_text(action, safe_from - session.game().now())?,
            Self::NoWinFound(Effort::Quick) => tr!("game-no-win-at-once").into(),
            Self::NoWinFound(_) if has_moved => tr!("game-no-win-from-here").into(),
            Self::NoWinFound(_) => tr!("game-no-win-found").into(),
            Self::Stranded => tr!("game-stranded").into(),
        };
        Some(text)
    }
}

fn hint_text(action: Action, wait: Tick) -> Option<String> {
    let seconds = wait.seconds().round() as u32;
    Some(match action {
        Action::Absorb => tr!("game-hint-absorb", seconds = seconds),
        Action::Create(Buildable::Boulder) => tr!("game-hint-boulder", seconds = seconds),
        Action::Create(Buildable::Robot) => tr!("game-hint-robot", seconds = seconds),
        Action::Create(Buildable::Tree) => tr!("game-hint-tree", seconds = seconds),
        Action::Transfer => tr!("game-hint-transfer", seconds = seconds),
        Action::UTurn => tr!("game-hint-u-turn", seconds = seconds),
        Action::Hyperspace => tr!("game-hint-hyperspace", seconds = seconds),
        _ => return None,
    })
}

#[derive(QueryData)]
#[query_data(mutable)]
struct AdvisedGame {
    entity: Entity,
    session: &'static mut Session,
    policy: &'static Policy,
    advice: &'static mut Advice,
    beacon: &'static mut Beacon,
}

impl AdvisedGameItem<'_, '_> {
    fn is_stranded(&self) -> bool {
        self.policy.allows(Tool::Hints) && is_stranded(self.session.game())
    }

    /// Leaves only the advice that is given unasked.
    fn drop_hint(&mut self) {
        *self.advice = if self.is_stranded() { Advice::Stranded } else { Advice::None };
        self.beacon.0 = None;
    }
}

fn drop_advice(reset: On<ViewReset>, mut games: Query<AdvisedGame>) {
    if let Ok(mut game) = games.get_mut(reset.entity) {
        game.drop_hint();
    }
}

fn drop_stale_advice(mut events: MessageReader<GameEvent>, mut game: Active<AdvisedGame>) {
    let events = GameEvent::of(game.entity, &mut events);
    if events.is_empty() {
        return;
    }
    let player = Some(game.session.player().id);
    let is_players_doing =
        |event: &Event| event.player() == player && !matches!(event, Event::Drained { .. } | Event::Heard { .. });
    if events.iter().any(is_players_doing) || matches!(*game.advice, Advice::Stranded) || game.is_stranded() {
        game.drop_hint();
    }
}

fn ask_for_hint(controls: Res<Controls>, mut game: Active<AdvisedGame>) {
    if !controls.pressed(Control::Hint) || game.session.game().is_over() {
        return;
    }
    let effort = match *game.advice {
        Advice::Stranded => return,
        Advice::Thinking { .. } => {
            *game.advice = Advice::None;
            return;
        }
        Advice::NoWinFound(Effort::Quick) => Effort::Thorough,
        Advice::None | Advice::Hint { .. } | Advice::NoWinFound(Effort::Thorough) => Effort::Quick,
    };
    let search = SolverTask::new(HintSearch::for_session(&mut game.session, effort));
    *game.advice = Advice::Thinking { search, effort, asked_at: game.session.game().now() };
}

fn take_hint(mut commands: Commands, active: Active<(&mut Advice, &mut Beacon)>) {
    let (mut advice, mut beacon) = active.into_inner();
    let Advice::Thinking { search, effort, asked_at } = &mut *advice else { return };
    let Poll::Ready(answer) = search.poll(&mut commands) else { return };
    beacon.0 = answer.and_then(|hint| hint.square);
    *advice = match answer {
        Some(hint) => Advice::Hint { action: hint.action, safe_from: *asked_at + hint.wait },
        None => Advice::NoWinFound(*effort),
    };
}
