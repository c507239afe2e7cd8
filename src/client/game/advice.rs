//! Hints from the solver, and word that no move is left which could win.

use std::task::Poll;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use meridian_app::is_playing;
use meridian_core::rules::{Action, Event};
use meridian_core::session::Session;
use meridian_core::tick::Tick;
use meridian_input::Controls;
use meridian_platform::SolverTask;
use meridian_solver::{Effort, Hint, HintSearch, is_stranded};
use meridian_storage::Control;

use super::{ACTIONS, ActiveGame, Beacon, GameEvent, ViewReset};

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (drop_stale_advice, give_hints.run_if(is_playing)).chain()
}

#[derive(Component, Default)]
pub enum Advice {
    #[default]
    None,
    /// And when it was asked.
    Thinking(SolverTask<Hint>, Effort, Tick),
    /// And the tick from which it is safe.
    Hint(Action, Tick),
    NoWinFound(Effort),
    Stranded,
}

impl Advice {
    pub fn text(&self, session: &Session) -> Option<String> {
        let (now, has_moved) = (session.game().now(), !session.playthrough().commands().is_empty());
        Some(match *self {
            Self::None => return None,
            Self::Thinking(ref search, ..) => format!("Looking for a way to win... {:.0}%. {{Hint}} stops.", search.progress() * 100.0),
Self::NoWinFound(Effort::Quick) => "No win was found at once. {Hint} thinks longer.".into(),
Self::NoWinFound(Effort::Thorough) if !has_moved => "No win was found, though there may be one.".into(),
Self::NoWinFound(Effort::Thorough) => "No win was found from here. {Rewind} goes back in time.".into(),
            Self::Stranded => "No move is left that could win: too little energy, and nothing to absorb. {Rewind} goes back in time, and {Pause} has a restart.".into(),
            Self::Hint(action, from) => {
                let control = ACTIONS.iter().find(|(_, known)| *known == action)?.0;
                let deed = match action {
                    Action::Absorb => "absorb from the marked square".into(),
                    Action::Create(what) => format!("build a {} on the marked square", what.kind()),
                    Action::Transfer => "transfer to the marked robot".into(),
                    Action::UTurn => "wake the scanners with a U-turn".into(),
                    _ => "hyperspace".into(),
                };
                let wait = (from - now).seconds().round();
                let first = if wait > 0.0 { format!("wait {wait} s, then ") } else { String::new() };
                format!("Hint: {first}{deed} with {{{control:?}}}")
            }
        })
    }
}

type Advised<'a> = (Entity, &'a mut Session, &'a mut Advice, &'a mut Beacon);

fn unasked_advice(session: &Session) -> Advice {
    if is_stranded(session.game()) && !session.landscape().has_1986_rules() { Advice::Stranded } else { Advice::None }
}

pub(super) fn drop_advice(reset: On<ViewReset>, mut games: Query<Advised, With<ActiveGame>>) {
    if let Ok((_, session, mut advice, mut beacon)) = games.get_mut(reset.entity) {
        (*advice, beacon.0) = (unasked_advice(&session), None);
    }
}

fn drop_stale_advice(mut events: MessageReader<GameEvent>, active: Single<Advised, With<ActiveGame>>) {
    let (game, session, mut advice, mut beacon) = active.into_inner();
    let events = GameEvent::of(game, &mut events);
    let is_players_doing = |event: &Event| {
        event.player() == Some(session.player().id) && !matches!(event, Event::Drained { .. } | Event::Heard { .. })
    };
    if events.iter().any(is_players_doing) {
        (*advice, beacon.0) = (unasked_advice(&session), None);
    } else if !events.is_empty() && (matches!(*advice, Advice::Stranded) || is_stranded(session.game())) {
        *advice = unasked_advice(&session);
    }
}

fn give_hints(mut commands: Commands, controls: Res<Controls>, active: Single<Advised, With<ActiveGame>>) {
    let (_, mut session, mut advice, mut beacon) = active.into_inner();
    if controls.pressed(Control::Hint)
        && !session.landscape().has_1986_rules()
        && !session.game().is_over()
        && !matches!(*advice, Advice::Stranded)
    {
        let effort =
            if matches!(*advice, Advice::NoWinFound(Effort::Quick)) { Effort::Thorough } else { Effort::Quick };
        *advice = match *advice {
            Advice::Thinking(..) => Advice::None,
            _ => Advice::Thinking(
                SolverTask::new(HintSearch::for_session(&mut session, effort)),
                effort,
                session.game().now(),
            ),
        };
    }
    if let Advice::Thinking(search, effort, asked) = &mut *advice
        && let Poll::Ready(answer) = search.poll(&mut commands)
    {
        beacon.0 = answer.and_then(|hint| hint.square);
        *advice = answer.map_or(Advice::NoWinFound(*effort), |hint| Advice::Hint(hint.action, *asked + hint.wait));
    }
}
