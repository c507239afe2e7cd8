//! Hints from the solver, and word that no move is left which could win.

use bevy::prelude::*;

use super::ACTIONS;
use crate::client::app::states::{FrameSystems, is_playing};
use crate::client::game::tutorial::Tutorial;
use crate::client::game::{Beacon, GameEvent, Play, ViewReset};
use crate::client::input::Controls;
use crate::client::platform::solver_task::SolverTask;
use crate::client::storage::controls::Control;
use crate::rules::{Action, Event};
use crate::solver::{Hint, is_stranded};
use crate::tick::Tick;

pub fn plugin(app: &mut App) {
    let is_lesson = |tutorial: Res<Tutorial>| tutorial.lesson().is_some();
    app.init_resource::<Advice>();
    app.add_systems(
        Update,
        (drop_stale_advice, give_hints.run_if(is_playing.and_then(not(is_lesson)))).chain().in_set(FrameSystems::React),
    );
}

#[derive(Resource, Default)]
pub enum Advice {
    #[default]
    None,
    Thinking(SolverTask<Option<Hint>>, Tick),
    /// And the tick from which it is safe.
    Hint(Action, Tick),
    NoWinFound,
    Stranded,
}

impl Advice {
    pub fn text(&self, now: Tick) -> Option<String> {
        Some(match *self {
            Self::None => return None,
            Self::Thinking(..) => "Looking for a way to win...".into(),
            Self::NoWinFound => "No win was found from here. {Rewind} goes back in time.".into(),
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

fn drop_stale_advice(
    (play, tutorial): (Res<Play>, Res<Tutorial>),
    (mut happened, mut cuts): (MessageReader<GameEvent>, MessageReader<ViewReset>),
    mut advice: ResMut<Advice>,
    mut beacon: ResMut<Beacon>,
) {
    let events: Vec<_> = happened.read().map(|happened| happened.0).collect();
    let is_players = |event: &Event| {
        matches!(
            event,
            Event::Created { .. } | Event::Absorbed { .. } | Event::Transferred { .. } | Event::Hyperspaced { .. }
        ) || matches!(event, Event::UTurned { .. } | Event::Won { .. } | Event::Lost { .. })
    };
    let is_stale = cuts.read().count() > 0 || events.iter().any(is_players);
    if is_stale && tutorial.lesson().is_none() {
        beacon.0 = None;
    }
    if is_stale || matches!(*advice, Advice::Stranded) && !events.is_empty() {
        *advice = Advice::None;
    }
    if (is_stale || !events.is_empty()) && tutorial.lesson().is_none() && is_stranded(play.session.game()) {
        *advice = Advice::Stranded;
    }
}

fn give_hints(controls: Controls, play: Res<Play>, mut advice: ResMut<Advice>, mut beacon: ResMut<Beacon>) {
    let game = play.session.game();
    if controls.pressed(Control::Hint) && !game.is_over() && !matches!(*advice, Advice::Stranded) {
        *advice = Advice::Thinking(SolverTask::new(play.session.hint_search()), game.now());
    }
    if let Advice::Thinking(search, asked) = &mut *advice
        && let Some(answer) = search.answer()
    {
        beacon.0 = answer.and_then(|hint| hint.square);
        *advice = answer.map_or(Advice::NoWinFound, |hint| Advice::Hint(hint.action, *asked + hint.wait));
    }
}
