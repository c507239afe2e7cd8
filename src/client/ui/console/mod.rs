//! Console commands in the window, typed or from a script.

mod prompt;
#[cfg(not(target_arch = "wasm32"))]
mod script;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub use self::script::RunningScript;
use crate::client::app::{FrameSystems, ReturnStack, Screen};
use crate::client::game::{
    ActiveGame, CampaignCurves, IfInProgress, Opening, ShownGame, StartGame, ViewOptions, ViewReset,
};
use crate::client::platform;
use crate::client::storage::Settings;
use crate::client::view::capture::{Capture, Framing};
use crate::console::{ConsoleCommand, Interpreter, Reply, ViewMode, WindowCommand};
use crate::session::Session;

pub fn plugin(app: &mut App) {
    app.add_plugins(prompt::plugin);
    app.add_systems(Update, (prompt::run_line, prompt::log_hint).chain().in_set(FrameSystems::Console));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_systems(Update, script::run_script.in_set(FrameSystems::Console).after(prompt::log_hint));
}

/// What there is to say of a command that was carried out.
enum Answer {
    Nothing,
    Result(String),
    Refusal(String),
}

#[derive(SystemParam)]
struct Executor<'w, 's> {
    commands: Commands<'w, 's>,
    stack: Res<'w, ReturnStack>,
    active: Query<'w, 's, (Entity, &'static mut Session, &'static mut Interpreter), With<ActiveGame>>,
    shown: Query<'w, 's, (Entity, &'static mut ViewOptions), With<ShownGame>>,
    campaign: Res<'w, CampaignCurves>,
    settings: ResMut<'w, Settings>,
}

impl Executor<'_, '_> {
    fn session(&self) -> Option<(Entity, &Session)> {
        self.active
            .single()
            .ok()
            .filter(|_| self.stack.screen() == Screen::Game)
            .map(|(game, session, _)| (game, session))
    }

    /// An error is what would stop a script.
    fn execute(&mut self, command: ConsoleCommand) -> Result<Answer, String> {
        // A page cannot reach files by name.
        match (&command, self.session()) {
            _ if !platform::IS_BROWSER => {}
            (ConsoleCommand::Save(file), Some((_, session))) => {
                let saved = platform::deliver(file, session.record().to_json().as_bytes());
                return saved.map(Answer::Result).map_err(|error| error.to_string());
            }
            (ConsoleCommand::Load(_), _) => {
                let advice = "in a browser, drop the record on the page or open it from Replays, and choose Play on";
                return Ok(Answer::Refusal(advice.into()));
            }
            (ConsoleCommand::Quit, _) => return Ok(Answer::Refusal("close the tab to leave".into())),
            _ => {}
        }
        let curves = self.campaign.curves(&self.settings);
        let (game, reply) = match self.active.single_mut() {
            Ok((game, mut session, mut interpreter)) => {
                (Some(game), interpreter.execute(command, Some(&mut session), &curves))
            }
            Err(_) => (None, Interpreter::default().execute(command, None, &curves)),
        };
        match reply.map_err(|failure| failure.to_string())? {
            Reply::Done => {}
            Reply::Print(text) => return Ok(Answer::Result(text)),
            Reply::Refused(why) => return Ok(Answer::Refusal(why)),
            Reply::Rewound => game.into_iter().for_each(|game| self.commands.trigger(ViewReset::from(game))),
            Reply::Start(session) => {
                _ = self.commands.write_message(StartGame::Session(session, IfInProgress::FromConsole))
            }
            Reply::Window(command) => return self.arrange(command),
            Reply::Quit => _ = self.commands.write_message(AppExit::Success),
        }
        Ok(Answer::Nothing)
    }

    fn arrange(&mut self, command: WindowCommand) -> Result<Answer, String> {
        match command {
            WindowCommand::View(mode) => {
                for (game, mut view) in &mut self.shown {
                    self.commands.entity(game).remove::<Opening>();
                    view.map = mode == ViewMode::Map;
                    view.retro = mode == ViewMode::Retro || view.map && view.retro;
                }
            }
            WindowCommand::Screenshot { file, raw } => {
                self.commands.spawn(Capture::new(if raw { Framing::Scene } else { Framing::Window }, file));
            }
            WindowCommand::Panorama(file) => _ = self.commands.spawn(Capture::new(Framing::Panorama, file)),
            WindowCommand::Set { name, value } => self.settings.set(&name, &value)?,
            WindowCommand::Get(name) => return self.settings.get(&name).map(Answer::Result),
        }
        Ok(Answer::Nothing)
    }
}
