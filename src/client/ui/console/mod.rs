//! Console commands in the window, typed or from a script.

mod prompt;
#[cfg(not(target_arch = "wasm32"))]
mod script;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use self::prompt::{AskedHint, Prompt};
#[cfg(not(target_arch = "wasm32"))]
pub use self::script::RunningScript;
use crate::client::app::states::{Flow, Screen};
use crate::client::game::play::{CampaignCurves, Opening};
use crate::client::game::tutorial::Tutorial;
use crate::client::game::{Beacon, GameMode, Play, ViewOptions, ViewReset};
use crate::client::platform;
use crate::client::storage::Settings;
use crate::client::view::capture::{Capture, Subject};
use crate::console::{ConsoleCommand, Reply, ViewMode, WindowCommand};

pub fn plugin(app: &mut App) {
    app.add_plugins(prompt::plugin);
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(script::plugin);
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
    flow: Flow<'w>,
    play: ResMut<'w, Play>,
    campaign: Res<'w, CampaignCurves>,
    settings: ResMut<'w, Settings>,
    view: ResMut<'w, ViewOptions>,
    cuts: MessageWriter<'w, ViewReset>,
    exits: MessageWriter<'w, AppExit>,
}

impl Executor<'_, '_> {
    /// An error is what would stop a script.
    fn execute(&mut self, command: ConsoleCommand) -> Result<Answer, String> {
        let is_new_game = matches!(command, ConsoleCommand::Start(_) | ConsoleCommand::Load(_));
        let needs_game =
            !is_new_game && !matches!(command, ConsoleCommand::Help | ConsoleCommand::Quit | ConsoleCommand::Window(_));
        match &command {
            _ if needs_game && self.flow.screen() != Screen::Game => {
                return Ok(Answer::Refusal("no game is being played".into()));
            }
            // A page cannot reach files by name.
            ConsoleCommand::Save(file) if platform::IS_BROWSER => {
                let saved = platform::deliver(file, self.play.session.record().to_json().as_bytes());
                return saved.map(Answer::Result).map_err(|error| error.to_string());
            }
            ConsoleCommand::Load(_) if platform::IS_BROWSER => {
                return Ok(Answer::Refusal("in a browser, drop the record on the page".into()));
            }
            ConsoleCommand::Quit if platform::IS_BROWSER => {
                return Ok(Answer::Refusal("close the tab to leave; the game is saved".into()));
            }
            _ => {}
        }
        self.play.session.curves = self.campaign.curves(&self.settings).clone();
        match self.play.session.execute(command).map_err(|failure| failure.to_string())? {
            Reply::Done => {}
            Reply::Print(text) => return Ok(Answer::Result(text)),
            Reply::Refused(why) => return Ok(Answer::Refusal(why)),
            Reply::Replaced => self.replace(is_new_game),
            Reply::Window(command) => return self.arrange(command),
            Reply::Quit => {
                self.exits.write(AppExit::Success);
            }
        }
        Ok(Answer::Nothing)
    }

    fn replace(&mut self, is_new_game: bool) {
        if is_new_game {
            (self.play.mode, self.play.difficulty) = (GameMode::Campaign, self.campaign.difficulty(&self.settings));
            self.commands.insert_resource(Tutorial::default());
            self.commands.insert_resource(Beacon(None));
            self.flow.go(Screen::Game, self.flow.menu());
        }
        self.cuts.write(ViewReset);
    }

    fn arrange(&mut self, command: WindowCommand) -> Result<Answer, String> {
        match command {
            WindowCommand::View(view) => {
                self.commands.remove_resource::<Opening>();
                self.view.map = view == ViewMode::Map;
                self.view.retro = view == ViewMode::Retro || view == ViewMode::Map && self.view.retro;
            }
            WindowCommand::Screenshot { file, raw } => {
                self.commands.insert_resource(Capture::new(if raw { Subject::Scene } else { Subject::Window }, file));
            }
            WindowCommand::Panorama(file) => self.commands.insert_resource(Capture::new(Subject::Panorama, file)),
            WindowCommand::Set { name, value } => self.settings.set(&name, &value)?,
            WindowCommand::Get(name) => return self.settings.get(&name).map(Answer::Result),
        }
        Ok(Answer::Nothing)
    }
}
