//! Carries out one console command, as far as the active game's policy allows.

use std::error::Error;
use std::path::Path;

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use meridian_app::{LongWork, Policy, ReturnStack, Screen, Tool};
use meridian_console::{ConsoleCommand, Interpreter, Reply, ViewMode, WindowCommand};
use meridian_core::files::FilesInUse;
use meridian_core::generate::LevelCurves;
use meridian_core::session::Session;
use meridian_game::{
    ActiveGame, EndlessCurves, FromConsole, IfInProgress, Opening, ShownGame, StartGame, ViewOptions, ViewReset,
};
use meridian_platform::IS_BROWSER;
use meridian_storage::{Export, Saves, SettingError, Settings};
use meridian_view::capture::{Capture, Framing};
use meridian_words::{Catalogue, Phrase};

/// What there is to say of a command that was carried out.
pub(crate) enum Answer {
    Nothing,
    Result(String),
    Refusal(String),
    /// The command goes on in later frames, by [`Executor::go_on`].
    Working,
    Stopped,
}

/// A mistake that would stop a script. It may come from any part of the game, and is only ever printed.
pub(crate) type CommandError = Box<dyn Error + Send + Sync>;

/// The files that the command line named, which no command may write over.
#[derive(Component)]
pub struct ProtectedFiles(pub FilesInUse);

/// Marks the [`LongWork`] of a console command, which is a child of its game.
#[derive(Component)]
pub(crate) struct ConsoleWork;

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct CommandedGame {
    entity: Entity,
    policy: &'static Policy,
    session: &'static mut Session,
    interpreter: &'static mut Interpreter,
}

#[derive(SystemParam)]
pub(crate) struct Executor<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub stack: Res<'w, ReturnStack>,
    active: Query<'w, 's, CommandedGame, With<ActiveGame>>,
    shown: Query<'w, 's, (Entity, &'static mut ViewOptions), With<ShownGame>>,
    endless: ResMut<'w, EndlessCurves>,
    settings: ResMut<'w, Settings>,
    saves: Saves<'w>,
    protected: Query<'w, 's, &'static ProtectedFiles>,
    works: Query<'w, 's, (Entity, &'static mut LongWork), With<ConsoleWork>>,
}

/// The tools that a command takes.
fn tools_for(command: &ConsoleCommand) -> &'static [Tool] {
    match command {
        ConsoleCommand::Act(_) => &[Tool::Actions],
        ConsoleCommand::Look(_) | ConsoleCommand::Aim(_) | ConsoleCommand::Sight => &[Tool::Autopilot],
        ConsoleCommand::Danger { .. } => &[Tool::DangerMarks],
        ConsoleCommand::Wait(_) | ConsoleCommand::Rewind(_) => &[Tool::Autopilot, Tool::Rewind],
        ConsoleCommand::Hint(_) => &[Tool::Autopilot, Tool::Hints],
        ConsoleCommand::Window(WindowCommand::View(_) | WindowCommand::Panorama(_)) => &[Tool::Autopilot, Tool::Views],
        _ => &[],
    }
}

/// Long work is shown outside the console, and so in the player's language.
fn phrase_for_work(name: &str) -> Phrase {
    match name {
        "waiting" => Phrase::new("shell-work-wait"),
        "checking the record" => Phrase::new("shell-work-check"),
        "looking for a way to win" => Phrase::new("shell-work-hint"),
        _ => Phrase::new("shell-work-other"),
    }
}

impl Executor<'_, '_> {
    /// The game on the screen, if one is being played.
    pub fn session(&self) -> Option<&Session> {
        let game = self.active.single().ok()?;
        (self.stack.screen() == Screen::GAME).then_some(game.session)
    }

    /// The console answers in English, even with words that the rest of the game translates.
    pub fn execute(&mut self, command: ConsoleCommand) -> Result<Answer, CommandError> {
        Catalogue::english().speaking(|| self.carry_out(command).map_err(|cause| cause.to_string().into()))
    }

    fn carry_out(&mut self, command: ConsoleCommand) -> Result<Answer, CommandError> {
        if let (Ok(protected), Some(file)) = (self.protected.single(), command.output()) {
            protected.0.allow_writing(file)?;
        }
        if let Some(reason) = self.refusal_of(&command) {
            return Ok(Answer::Refusal(reason.to_string()));
        }
        if IS_BROWSER && let Some(answer) = self.execute_in_page(&command)? {
            return Ok(answer);
        }
        let curves = self.endless.for_commands(&self.settings);
        let reply = match self.active.single_mut() {
            Ok(mut game) => game.interpreter.execute(command, Some(&mut game.session), &curves)?,
            Err(_) => Interpreter::default().execute(command, None, &curves)?,
        };
        self.answer(reply)
    }

    fn refusal_of(&self, command: &ConsoleCommand) -> Option<Phrase> {
        let game = self.active.single().ok()?;
        tools_for(command).iter().find_map(|&tool| game.policy.refusal(tool))
    }

    /// A page cannot reach files by name, or close itself. Any other command is left to the interpreter.
    fn execute_in_page(&self, command: &ConsoleCommand) -> Result<Option<Answer>, CommandError> {
        const HOW_TO_LOAD: &str =
            "in a browser, drop the record on the page or open it from Replays, and choose Play on";
        Ok(match (command, self.session()) {
            (ConsoleCommand::Save(file), Some(session)) => Some(deliver(file, &session.record().to_checked_json()?)?),
            (ConsoleCommand::Load(_), _) => Some(Answer::Refusal(HOW_TO_LOAD.into())),
            (ConsoleCommand::Quit, _) => Some(Answer::Refusal("close the tab to leave".into())),
            _ => None,
        })
    }

    /// The name of the long command that is under way, and the share of it that is done.
    pub fn progress(&self) -> Option<(&'static str, f32)> {
        let game = self.active.single().ok()?;
        game.interpreter.progress(game.session)
    }

    pub fn is_working(&self) -> bool {
        self.progress().is_some()
    }

    /// Does a frame's share of a long command, unless the player has stopped it.
    pub fn go_on(&mut self) -> Result<Answer, CommandError> {
        if self.works.is_empty() { Ok(self.stop()) } else { self.work() }
    }

    pub fn stop(&mut self) -> Answer {
        for mut game in &mut self.active {
            game.interpreter.stop();
        }
        for (work, _) in &self.works {
            self.commands.entity(work).try_despawn();
        }
        Answer::Stopped
    }

    fn work(&mut self) -> Result<Answer, CommandError> {
        let Ok(mut game) = self.active.single_mut() else { return Ok(self.stop()) };
        for _ in meridian_platform::slices_for_a_frame() {
            let reply = game.interpreter.work(&mut game.session);
            if !matches!(reply, Reply::Working) {
                self.stop();
                return self.answer(reply);
            }
        }
        let (name, share) = game.interpreter.progress(&game.session).unwrap_or_default();
        if let Ok((_, mut work)) = self.works.single_mut() {
            work.share = share;
        } else {
            self.commands.spawn((ConsoleWork, LongWork::new(phrase_for_work(name)), ChildOf(game.entity)));
        }
        Ok(Answer::Working)
    }

    fn answer(&mut self, reply: Reply) -> Result<Answer, CommandError> {
        match reply {
            Reply::Working => return self.work(),
            Reply::Print(text) => return Ok(Answer::Result(text)),
            Reply::Refused(why) => return Ok(Answer::Refusal(why)),
            Reply::Window(command) => return self.arrange_window(command),
            Reply::Done => {}
            Reply::Rewound => {
                for game in &self.active {
                    self.commands.trigger(ViewReset::from(game.entity));
                }
            }
            Reply::Start(session) => {
                let start = StartGame::play_on(*session).if_in_progress(IfInProgress::SetItAside);
                self.commands.write_message(start.with(FromConsole));
            }
            Reply::Quit => {
                self.commands.write_message(AppExit::Success);
            }
        }
        Ok(Answer::Nothing)
    }

    fn arrange_window(&mut self, command: WindowCommand) -> Result<Answer, CommandError> {
        match command {
            WindowCommand::View(mode) => self.set_view(mode),
            WindowCommand::Screenshot { file, raw } => {
                let framing = if raw { Framing::Scene } else { Framing::Window };
                self.commands.spawn(Capture::new(framing, file));
            }
            WindowCommand::Panorama(file) => {
                self.commands.spawn(Capture::new(Framing::Panorama, file));
            }
            WindowCommand::Export(file) => {
                let answer = deliver(&file, &Export::write(&self.settings, &mut self.saves)?)?;
                return Ok(if IS_BROWSER { answer } else { Answer::Nothing });
            }
            #[cfg(not(target_arch = "wasm32"))]
            WindowCommand::Import(file) => {
                let export = Export::open(&meridian_platform::open(&file))?;
                self.commands.spawn(meridian_storage::Import::from(export));
            }
            #[cfg(target_arch = "wasm32")]
            WindowCommand::Import(_) => return Ok(Answer::Refusal("in a browser, choose Import in Settings".into())),
            WindowCommand::Set { name, value } => self.set(&name, &value)?,
            WindowCommand::Get(name) => return Ok(Answer::Result(self.settings.get(&name)?)),
        }
        Ok(Answer::Nothing)
    }

    /// The usual curves hold for commands only if they are asked for.
    fn set(&mut self, name: &str, value: &str) -> Result<(), SettingError> {
        self.settings.set(name, value)?;
        if name.eq_ignore_ascii_case("difficulty") {
            self.endless.given = (self.settings.difficulty == default()).then_some(LevelCurves::USUAL);
        }
        Ok(())
    }

    fn set_view(&mut self, mode: ViewMode) {
        for (game, mut view) in &mut self.shown {
            self.commands.entity(game).remove::<Opening>();
            view.map = mode == ViewMode::Map;
            // The map is shown in whichever view was in use.
            if !view.map {
                view.retro = mode == ViewMode::Retro;
            }
        }
    }
}

fn deliver(file: &Path, text: &str) -> Result<Answer, CommandError> {
    Ok(Answer::Result(meridian_platform::deliver(file, text.as_bytes())?))
}
