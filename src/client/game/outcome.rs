//! What a win earns, and the pause before the result is shown.

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use meridian_app::{Earnings, Menu, Navigate, Policy, ReturnStack, Scripted};
use meridian_core::record::{NotGenuine, Playthrough};
use meridian_core::rules::{Event, Status};
use meridian_core::session::Session;
use meridian_input::Controls;
use meridian_storage::{Progress, Saves, Settings, Win};
use meridian_words::Phrase;

use super::{Active, GameEvent, Opening, ViewOptions};

pub(crate) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (award_win, show_result.run_if(not(resource_exists::<Scripted>))).chain()
}

/// Long enough to see what killed you, and to be carried to its eye.
const FINALE_SECONDS: f32 = 2.8;
/// After a win in the modern view there is a flight, which a press cuts short once it is under way.
const FLIGHT_SECONDS: f32 = 6.5;
const SHORTEST_FLIGHT_SECONDS: f32 = 0.5;

/// What a game's win earned. A game whose policy has no result does not have this.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(Finale)]
pub enum Award {
    #[default]
    None,
    /// The game may have been won before the page was reloaded.
    ToBeJudged,
    /// The win does not count, for this reason.
    Withheld(Phrase),
    /// The win opens what follows it, but its start cannot be proved, so it is no best result.
    Unproved,
    Won,
    /// No earlier win of the landscape was as quick, though one left more energy.
    NewQuickest,
    NewBest,
}

impl Award {
    pub fn is_genuine(self) -> bool {
        matches!(self, Self::Won | Self::NewQuickest | Self::NewBest)
    }

    /// Whether the player may go on to what follows this game's landscape.
    pub fn opens_next(self, session: &Session) -> bool {
        session.player().status == Status::Won && !matches!(self, Self::Withheld(_))
    }
}

/// A win has been counted. Features observe it to open what follows.
#[derive(EntityEvent)]
pub struct GameWon {
    pub entity: Entity,
    pub award: Award,
}

#[derive(Component, Default)]
struct Finale {
    seconds_over: f32,
}

fn award_win(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    active: Active<(Entity, &mut Session, &Policy, &mut Award)>,
    mut saves: Saves,
) {
    let (game, mut session, policy, mut award) = active.into_inner();
    let events = GameEvent::of_player(game, &session, &mut events);
    let has_just_won = events.iter().any(|event| matches!(event, Event::Won { .. }));
    if session.player().status != Status::Won {
        *award = Award::None;
    } else if let Some(reason) = reason_not_to_count(&session, policy) {
        *award = Award::Withheld(reason);
    } else if has_just_won || *award == Award::ToBeJudged {
        *award = keep_win(&mut session, &mut saves);
        if !matches!(*award, Award::Withheld(_)) {
            commands.trigger(GameWon { entity: game, award: *award });
        }
    }
}

fn reason_not_to_count(session: &Session, policy: &Policy) -> Option<Phrase> {
    if let Earnings::Withheld(reason) = policy.earnings {
        Some(reason)
    } else if session.game().is_cheated() {
        Some(Phrase::new("game-cheats-unlock-nothing"))
    } else if session.game().is_retuned() {
        Some(Phrase::new("game-retuned-unlocks-nothing"))
    } else {
        None
    }
}

fn keep_win(session: &mut Session, saves: &mut Saves) -> Award {
    let record = session.record();
    match record.judge(session.with_playthrough(Playthrough::check_past)) {
        Ok(()) => {}
        Err(NotGenuine::OtherStart | NotGenuine::UnknownCurves) => return Award::Unproved,
        Err(
            NotGenuine::Diverges(_)
            | NotGenuine::Cheated
            | NotGenuine::Retuned
            | NotGenuine::TooQuick
            | NotGenuine::TooQuickForRace
            | NotGenuine::NotWon,
        ) => return Award::Withheld(Phrase::new("game-untrue-unlocks-nothing")),
    }
    let landscape = session.landscape().key();
    let win = Win::of(&record, landscape, session.player().energy);
    let mut award = Award::Won;
    saves.progress.update(&mut saves.storage, |progress| {
        award = award_for(&win, progress);
        progress.note_name(session.landscape());
        progress.add_win(win, Some(record));
    });
    if saves.progress.is_win_stored(&win) {
        saves.set_aside_after_win(landscape);
    }
    award
}

fn award_for(win: &Win, progress: &Progress) -> Award {
    if progress.wins_of(win.landscape).all(|earlier| win.merit() > earlier.merit()) {
        Award::NewBest
    } else if progress.wins_of(win.landscape).all(|earlier| win.ticks < earlier.ticks) {
        Award::NewQuickest
    } else {
        Award::Won
    }
}

fn show_result(
    mut commands: Commands,
    stack: Res<ReturnStack>,
    time: Res<Time>,
    settings: Res<Settings>,
    controls: Res<Controls>,
    active: Active<(&Session, &ViewOptions, &mut Finale, Has<Opening>)>,
) {
    let (session, view, mut finale, is_opening) = active.into_inner();
    if !session.game().is_over() {
        finale.seconds_over = 0.0;
        // The console has rewound the game under its result.
        if stack.menu() == Menu::RESULT {
            commands.write_message(Navigate::Menu(Menu::NONE));
        }
        return;
    }
    if !stack.is_playing() {
        return;
    }
    finale.seconds_over += time.delta_secs();
    let is_flying = session.player().status == Status::Won && !view.retro && !settings.reduce_motion;
    let wait = match (is_flying, controls.is_any_pressed) {
        (true, true) => SHORTEST_FLIGHT_SECONDS,
        (true, false) => FLIGHT_SECONDS,
        (false, _) => FINALE_SECONDS,
    };
    if finale.seconds_over > wait || is_opening {
        commands.write_message(Navigate::Menu(Menu::RESULT));
    }
}
