//! The one way in which a game begins, whoever asks: a menu, a link, the console, the tuning panel or
//! a dropped file.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use meridian_app::{Menu, Notify, Place, ReturnStack, Screen, Scripted, StartSystems};
use meridian_console::Interpreter;
use meridian_core::difficulty::{Level, Stage};
use meridian_core::generate::{LandscapeId, LevelCurves};
use meridian_core::record::Record;
use meridian_core::rules::Origin;
use meridian_core::session::Session;
use meridian_storage::{Best, SavedGame, Saves, Settings, Workbench};

use super::actions::ActionQueue;
use super::playback::HistoryChecker;
use super::saving::save_game;
use super::{
    ActiveGame, Advice, Award, CampaignCurves, GameMode, ModelTry, Opening, PreferredView, Preparation, Racing,
    SaveSlot, SetAside, SolverDriver, Subject, Summary, Teaching, ViewOptions, replay,
};

pub fn plugin(app: &mut App) {
    app.add_message::<StartGame>();
    app.add_systems(PreUpdate, (leave_games, start_games).chain().in_set(StartSystems::Games));
    app.add_systems(PreUpdate, start_games.in_set(StartSystems::Previews));
}

#[derive(Message)]
pub enum StartGame {
    /// On the campaign's curves, and a seed that is proved winnable.
    Level(Level),
    /// With the assist, if the settings ask for it.
    Stage(Stage),
    Landscape(LandscapeId, IfInProgress),
    /// A game that has been made or loaded already.
    Session(Box<Session>, IfInProgress),
    Saved(SavedGame),
    /// The one that is waiting in the [`InProgressChoice`].
    Chosen,
    /// The active game's landscape from its start.
    Restart,
    /// The active game is set aside meanwhile.
    Trial(LandscapeId),
    /// The game that a trial set aside.
    AfterTrial,
    /// The same, with the editor open over it again.
    BackToEditor,
    Watch(Watch),
    /// Of the room that the player is in.
    Race(Box<Session>, Racing),
    /// For this screen to show, if it is still up. The bot plays a backdrop.
    Preview {
        screen: Screen,
        session: Box<Session>,
        is_backdrop: bool,
    },
}

/// What to do if the landscape has a game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfInProgress {
    Ask,
    Resume,
    SetItAside,
    /// The same, and the console and the view stay as they are.
    FromConsole,
}

pub enum Watch {
    Record(Box<Record>),
    Best(Best),
    /// The active game, from its start.
    OwnGame,
    /// The same, near its end, and it can be played on from any moment.
    Rewind,
    /// The bot plays on from the player's position.
    Bot,
    /// The search's win.
    Solution(LandscapeId),
    Model(LandscapeId, ModelTry),
}

/// A game that waits while the player chooses between it and the one in progress.
#[derive(Component)]
pub struct InProgressChoice {
    pub saved: SavedGame,
    pub other: Session,
}

type Game<'a> = (Entity, &'a GameMode, &'a Session, &'a ViewOptions, Option<&'a mut SaveSlot>);

#[derive(SystemParam)]
struct Starter<'w, 's> {
    commands: Commands<'w, 's>,
    stack: ResMut<'w, ReturnStack>,
    saves: Saves<'w>,
    games: Query<'w, 's, Game<'static>>,
    active: Query<'w, 's, Entity, With<ActiveGame>>,
    set_aside: Query<'w, 's, Entity, With<SetAside>>,
    choices: Query<'w, 's, (Entity, &'static InProgressChoice)>,
    preparations: Query<'w, 's, Entity, With<Preparation>>,
    view: Res<'w, PreferredView>,
    workbench: Res<'w, Workbench>,
    scripted: Option<Res<'w, Scripted>>,
}

/// The title is never over a game.
fn leave_games(mut starter: Starter) {
    if !starter.stack.is_over_game() {
        starter.leave_played_games();
    }
}

fn start_games(
    mut requests: ResMut<Messages<StartGame>>,
    (campaign, settings): (Res<CampaignCurves>, Res<Settings>),
    mut starter: Starter,
) {
    // Only the last of each kind counts, since it would displace the others before they were seen.
    let (mut previews, mut others): (Vec<_>, Vec<_>) =
        requests.drain().partition(|request| matches!(request, StartGame::Preview { .. }));
    for request in others.pop().into_iter().chain(previews.pop()) {
        if let Err(cause) = starter.start(request, &campaign, &settings) {
            starter.commands.notify(cause);
        }
    }
}

fn begin(landscape: LandscapeId) -> Result<Session, String> {
    Session::start(landscape).map_err(|unplayable| unplayable.to_string())
}

impl Starter<'_, '_> {
    fn start(&mut self, request: StartGame, campaign: &CampaignCurves, settings: &Settings) -> Result<(), String> {
        match request {
            StartGame::Level(level) => match campaign.curves(settings) {
                LevelCurves::Preset(preset) => {
                    let origin = Origin::Level { level, seed: preset.campaign_seed(level) };
                    self.offer(begin(LandscapeId::new(origin, preset.curves()))?, IfInProgress::Ask);
                }
                edited => match self.workbench.chosen_seed(edited.get(), level) {
                    Some(seed) => {
                        self.offer(begin(LandscapeId::new(Origin::Level { level, seed }, edited))?, IfInProgress::Ask);
                    }
                    None => self.wait_on(Menu::Preparing, Preparation::new(level, edited)),
                },
            },
            StartGame::Stage(stage) => {
                self.offer(begin(LandscapeId::stage(stage, settings.assist))?, IfInProgress::Ask)
            }
            StartGame::Landscape(landscape, policy) => self.offer(begin(landscape)?, policy),
            // A race cannot go on without its rivals.
            StartGame::Session(session, _) if session.game().is_race() => {
                self.watch(Watch::Record(session.record().into()))?
            }
            StartGame::Race(session, racing) => self.race(*session, racing),
            StartGame::Session(session, policy) => self.offer(*session, policy),
            StartGame::Saved(saved) => self.resume(saved)?,
            StartGame::Chosen => {
                if let Ok((_, choice)) = self.choices.single() {
                    self.play(choice.other.duplicate(), None, false);
                }
            }
            StartGame::Restart => {
                let (&mode, landscape) =
                    self.active_game().map(|(mode, session)| (mode, session.landscape().clone()))?;
                self.play(begin(landscape).map(|session| as_trial(session, mode == GameMode::Trial))?, None, false);
            }
            StartGame::Trial(landscape) => self.play(as_trial(begin(landscape)?, true), None, false),
            StartGame::AfterTrial => self.end_trial(),
            StartGame::BackToEditor => {
                self.end_trial();
                [Menu::Games, Menu::Create].into_iter().for_each(|menu| self.stack.open_menu(menu));
                self.stack.open(Place::Editor);
            }
            StartGame::Watch(watch) => self.watch(watch)?,
            StartGame::Preview { screen, session, is_backdrop } if screen == self.stack.screen() => {
                self.despawn_all(GameMode::Preview);
                let driver = is_backdrop.then(|| SolverDriver::backdrop(&session));
                let mut game = self.spawn(*session, GameMode::Preview);
                game.insert(DespawnOnExit(screen));
                // A brush needs the land in perspective.
                game.insert_if(ViewOptions::default(), || screen == Screen::Editor);
                driver.map(|driver| game.insert(driver));
            }
            StartGame::Preview { .. } => {}
        }
        Ok(())
    }

    fn spawn(&mut self, session: Session, mode: GameMode) -> EntityCommands<'_> {
        let name = Name::new(format!("{mode:?} of {}", session.landscape().key()));
        self.commands.spawn((name, session, mode, ViewOptions { retro: self.view.retro, ..default() }))
    }

    fn despawn_all(&mut self, mode: GameMode) {
        for (game, ..) in self.games.iter().filter(|game| *game.1 == mode) {
            self.commands.entity(game).despawn();
        }
    }

    fn active_game(&self) -> Result<(&GameMode, &Session), String> {
        let game = self.active.single().ok().and_then(|game| self.games.get(game).ok());
        game.map(|(_, mode, session, ..)| (mode, session)).ok_or_else(|| "No game is being played.".into())
    }

    fn save_games(&mut self) {
        for (_, _, session, _, slot) in &mut self.games {
            if let Some(mut slot) = slot {
                save_game(session, &mut slot, &mut self.saves);
            }
        }
    }

    fn leave_played_games(&mut self) {
        self.save_games();
        [GameMode::Campaign, GameMode::Trial, GameMode::Race].into_iter().for_each(|mode| self.despawn_all(mode));
    }

    /// Opens a menu, with the thing that it is about.
    fn wait_on(&mut self, menu: Menu, subject: impl Component) {
        for earlier in self.preparations.iter().chain(self.choices.iter().map(|choice| choice.0)) {
            self.commands.entity(earlier).despawn();
        }
        self.commands.spawn((Name::new(format!("{menu:?}")), subject, DespawnOnExit(menu)));
        self.stack.open_menu(menu);
    }

    fn offer(&mut self, session: Session, policy: IfInProgress) {
        // The game in hand may be of this very landscape, and another copy of the game may have saved one.
        self.save_games();
        self.saves.refresh();
        let in_progress = self.saves.progress.in_progress(session.landscape().key());
        match (in_progress.filter(|saved| saved.moves > 0 && !session.playthrough().is_trial), policy) {
            (Some(saved), IfInProgress::Ask) => {
                self.wait_on(Menu::InProgress, InProgressChoice { saved, other: session })
            }
            (Some(saved), IfInProgress::Resume) => self.resume(saved).unwrap_or_else(|cause| {
                self.commands.notify(cause);
                self.play(session, None, false);
            }),
            _ => self.play(session, None, policy == IfInProgress::FromConsole),
        }
    }

    fn resume(&mut self, saved: SavedGame) -> Result<(), String> {
        // It is read first, since saving the game in hand may be what drops it from the list.
        self.saves.refresh();
        let origin = saved.landscape.origin;
        let saved =
            self.saves.progress.current(&saved).ok_or(format!("That game of {origin} was finished elsewhere."))?;
        let Some(record) = self.saves.load(&saved) else {
            self.saves.forget(&saved);
            return Err(format!("The saved game of {origin} could not be opened."));
        };
        let landscape = self.saves.identify(&record);
        self.play(Session::resume(record, landscape), Some(saved), false);
        Ok(())
    }

    fn play(&mut self, session: Session, saved: Option<SavedGame>, is_from_console: bool) {
        let mode = match session.landscape() {
            LandscapeId::Lesson(_) => GameMode::Trial,
            _ if session.playthrough().is_trial => GameMode::Trial,
            _ => GameMode::Campaign,
        };
        let earlier = self.active.single().ok().and_then(|game| self.games.get(game).ok());
        let earlier = earlier.map(|(game, &mode, _, &view, _)| (game, mode, view));
        match (mode, earlier) {
            (GameMode::Trial, Some((_, GameMode::Trial, _))) => self.despawn_all(GameMode::Trial),
            (GameMode::Trial, Some((game, GameMode::Campaign, _))) => {
                self.save_games();
                self.commands.entity(game).remove::<ActiveGame>().insert(SetAside);
            }
            _ => self.leave_played_games(),
        }

        let (has_opening, retro) =
            (!is_from_console && !is_editors_trial(&session) && self.scripted.is_none(), self.view.retro);
        let view = earlier
            .filter(|_| is_from_console)
            .map_or(ViewOptions { retro, map: has_opening, ..default() }, |earlier| earlier.2);
        let view = if session.landscape().has_1986_rules() {
            ViewOptions { retro: true, map: has_opening, ..default() }
        } else {
            view
        };
        let slot = (mode == GameMode::Campaign)
            .then(|| SaveSlot::new(&session, saved, self.scripted.is_some(), &mut self.saves));
        let (teaching, checker) = (Teaching::of(&session), HistoryChecker::of(&session));
        let mut game = self.spawn(session, mode);
        game.insert((
            ActiveGame,
            view,
            ActionQueue::default(),
            Interpreter::default(),
            Advice::default(),
            Award::default(),
            Summary::default(),
        ));
        game.insert_if(Opening::default(), || has_opening);
        slot.map(|slot| game.insert(slot));
        teaching.map(|teaching| game.insert(teaching));
        checker.map(|checker| game.insert(checker));

        let keeps_console = is_from_console && self.stack.menu() == Menu::Console;
        self.stack.reset(Place::PLAYING);
        if keeps_console {
            self.stack.open_menu(Menu::Console);
        }
    }

    fn race(&mut self, session: Session, racing: Racing) {
        self.leave_played_games();
        let view = ViewOptions { retro: self.view.retro, map: true, ..default() };
        self.spawn(session, GameMode::Race).insert((
            ActiveGame,
            racing,
            view,
            ActionQueue::default(),
            Interpreter::default(),
        ));
        self.stack.reset(Place::PLAYING);
    }

    fn end_trial(&mut self) {
        if !matches!(self.active_game(), Ok((GameMode::Trial, _))) {
            return;
        }
        self.despawn_all(GameMode::Trial);
        let Ok(game) = self.set_aside.single() else { return self.stack.reset(Place::TITLE) };
        self.commands.entity(game).remove::<SetAside>().insert(ActiveGame);
        // The player has been away, so the scanners wait until they are ready.
        self.stack.reset(Place::PLAYING);
        self.stack.open_menu(Menu::Pause);
    }

    fn watch(&mut self, watch: Watch) -> Result<(), String> {
        let own_game = |starter: &Self| starter.active_game().map(|(_, session)| session.duplicate());
        let (session, subject) = match watch {
            Watch::Record(record) => self.replay_of(*record),
            Watch::Best(best) => {
                let record = self.saves.storage.load(&best.file());
                self.replay_of(record.ok_or(format!("The record of {} could not be opened.", best.landscape.origin))?)
            }
            Watch::OwnGame => (own_game(self)?, Subject::OwnGame),
            Watch::Rewind => (own_game(self)?, Subject::Rewind),
            Watch::Bot => (own_game(self)?, Subject::Bot),
            Watch::Solution(landscape) => (begin(landscape)?, Subject::Solver),
            Watch::Model(landscape, model) => (begin(landscape)?, Subject::Model(model)),
        };
        self.despawn_all(GameMode::Replay);
        let become_replay = move |game: EntityWorldMut| replay::become_replay(subject, game);
        self.spawn(session, GameMode::Replay).insert(DespawnOnExit(Screen::Replay)).queue(become_replay);
        self.stack.open(Place::Replay);
        Ok(())
    }

    fn replay_of(&mut self, record: Record) -> (Session, Subject) {
        if !record.is_replayable() {
            self.commands.notify("That game was played under other rules, so only its end can be shown.");
        }
        let landscape = self.saves.identify(&record);
        let mut session = Session::resume(record, landscape);
        if let Some(winner) = session.game().winner().filter(|_| session.game().is_race()) {
            session.take_seat(winner);
        }
        (session, Subject::Record)
    }
}

fn as_trial(mut session: Session, is_trial: bool) -> Session {
    session.with_playthrough(|playthrough| playthrough.is_trial = is_trial);
    session
}

pub fn is_editors_trial(session: &Session) -> bool {
    session.playthrough().is_trial && matches!(session.landscape(), LandscapeId::Made(_))
}
