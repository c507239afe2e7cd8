//! What a win earns, and the pause before the result is shown.

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use meridian_app::{Menu, Navigate, ReturnStack, Scripted};
use meridian_core::difficulty::{Level, Stage};
use meridian_core::generate::{Daily, LandscapeId};
use meridian_core::record::{NotGenuine, Playthrough};
use meridian_core::rules::{ClassicNumber, Event, Origin, Status};
use meridian_core::session::Session;
use meridian_input::Controls;
use meridian_storage::{Best, Saves, Settings};

use super::{Active, GameEvent, GameMode, IfInProgress, Opening, StartGame, ViewOptions};

pub(super) fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (award_win, show_result.run_if(not(resource_exists::<Scripted>))).chain()
}

/// Long enough to see what killed you. After a win in the modern view there is a flight, which a press cuts short.
const FINALE_SECONDS: f32 = 2.8;
const FLIGHT_SECONDS: f32 = 6.5;

/// What a game's win earned.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[require(Finale)]
pub enum Award {
    #[default]
    None,
    /// And why.
    Withheld(&'static str),
    /// It opens what a win does, but its start cannot be proved, so it is no best result.
    Unproved,
    Won,
    NewBest,
}

impl Award {
    pub fn is_genuine(self) -> bool {
        matches!(self, Self::Won | Self::NewBest)
    }
}

/// The seconds for which the game has been over.
#[derive(Component, Default)]
struct Finale(f32);

/// What a win opens. A level's seed is yet to be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum NextLandscape {
    #[strum(to_string = "level {0}")]
    Level(Level),
    #[strum(to_string = "stage {0}")]
    Stage(Stage),
    #[strum(to_string = "classic {number}")]
    Classic { number: ClassicNumber, has_1986_rules: bool },
}

impl NextLandscape {
    pub fn after(session: &Session) -> Option<Self> {
        let energy = session.player().energy;
        match session.game().origin() {
            _ if Daily::of(session.landscape().key()).is_some() => None,
            Origin::Level { level: Level::LAST, .. } | Origin::Made { .. } => None,
            Origin::Level { level, .. } => Some(Self::Level(level.after_win(energy))),
            Origin::Classic(number) => Some(Self::Classic {
                number: number.after_win(energy),
                has_1986_rules: session.landscape().has_1986_rules(),
            }),
            Origin::Lesson(_) => Some(Self::Level(Level::FIRST)),
            Origin::Ascent(stage) => stage.next().map(Self::Stage),
        }
    }

    pub fn start(self) -> StartGame {
        match self {
            Self::Level(level) => StartGame::Level(level),
            Self::Stage(stage) => StartGame::Stage(stage),
            Self::Classic { number, has_1986_rules } => {
                StartGame::Landscape(LandscapeId::classic(number, has_1986_rules), IfInProgress::Ask)
            }
        }
    }
}

fn award_win(
    mut events: MessageReader<GameEvent>,
    active: Active<(Entity, &mut Session, &GameMode, &mut Award)>,
    mut saves: Saves,
) {
    let (game, mut session, mode, mut award) = active.into_inner();
    let has_just_won =
        GameEvent::of_player(game, &session, &mut events).iter().any(|event| matches!(event, Event::Won { .. }));
    *award = match mode {
        _ if session.player().status != Status::Won => Award::None,
        GameMode::Race | GameMode::Replay | GameMode::Preview => return,
        GameMode::Trial => Award::Withheld("A trial unlocks nothing."),
        GameMode::Campaign if session.game().is_cheated() => Award::Withheld("A game with cheats unlocks nothing."),
        GameMode::Campaign if session.game().is_retuned() => {
            Award::Withheld("A game that was retuned as it ran unlocks nothing.")
        }
        GameMode::Campaign if has_just_won => keep_win(&mut session, &mut saves),
        GameMode::Campaign => return,
    };
}

fn keep_win(session: &mut Session, saves: &mut Saves) -> Award {
    let (record, landscape) = (session.record(), session.landscape().key());
    let mut award = match record.judge(session.with_playthrough(Playthrough::check_past)) {
        Ok(()) => Award::Won,
        Err(NotGenuine::OtherStart | NotGenuine::UnknownCurves) => Award::Unproved,
        Err(
            NotGenuine::Diverges(_)
            | NotGenuine::Cheated
            | NotGenuine::Retuned
            | NotGenuine::TooQuick
            | NotGenuine::TooQuickForRace
            | NotGenuine::NotWon,
        ) => {
            return Award::Withheld("This game was loaded from a record that is not true, so it unlocks nothing.");
        }
    };
    let result =
        Best::new(landscape, session.player().energy, session.game().now(), session.playthrough().is_rewound());
    saves.progress.update_with(&mut saves.storage, |progress, storage| {
        match NextLandscape::after(session) {
            Some(NextLandscape::Level(level)) => progress.opened = progress.opened.max(level),
            Some(NextLandscape::Classic { number, .. }) => progress.open_classic(number),
            // The stages that are open follow from the best results.
            Some(NextLandscape::Stage(_)) | None => {}
        }
        if let Some(day) = Daily::of(landscape).filter(|_| award.is_genuine()) {
            progress.challenges.note_daily_win(day, meridian_platform::today());
        }
        if award == Award::Won && progress.keep_best(result, Some(&record), storage) {
            award = Award::NewBest;
        }
    });
    award
}

fn show_result(
    mut commands: Commands,
    (stack, time): (Res<ReturnStack>, Res<Time>),
    (settings, controls): (Res<Settings>, Res<Controls>),
    active: Active<(&Session, &ViewOptions, &mut Finale, Has<Opening>)>,
) {
    let (session, view, mut finale, is_opening) = active.into_inner();
    let is_flying = session.player().status == Status::Won && !view.retro && !settings.reduce_motion;
    match (session.game().is_over(), stack.menu()) {
        // The console has rewound it.
        (false, Menu::Result) => _ = commands.write_message(Navigate::Menu(Menu::None)),
        (false, _) => finale.0 = 0.0,
        (true, _) if stack.is_playing() => {
            finale.0 += time.delta_secs();
            let is_cut_short = is_flying && controls.is_any_pressed && finale.0 > 0.5;
            if finale.0 > if is_flying { FLIGHT_SECONDS } else { FINALE_SECONDS } || is_opening || is_cut_short {
                commands.write_message(Navigate::Menu(Menu::Result));
            }
        }
        (true, _) => {}
    }
}
