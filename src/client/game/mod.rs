//! The games that the window holds: the one being played, and perhaps another that is only shown.
//! The picture and the sound follow [`Shown`], and never ask which it is.

pub mod play;
mod playback;
pub mod replay;
pub mod tutorial;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use self::playback::Playback;
use crate::client::app::states::FrameSystems;
use crate::client::storage::{Difficulty, Unfinished};
use crate::console::Session;
use crate::difficulty::{Curves, Level};
use crate::generate::Generator;
use crate::geometry::{Aim, Square};
use crate::rules::{self, ClassicNumber, Game, Landscape, Object, Origin, PlayerId, Refusal, Status};

pub fn plugin(app: &mut App) {
    app.init_resource::<Play>().init_resource::<Exhibit>().init_resource::<ViewOptions>().init_resource::<Target>();
    app.init_resource::<Beacon>().add_message::<GameEvent>().add_message::<ActionRefused>().add_message::<ViewReset>();
    app.add_message::<StartGame>();
    app.add_systems(Update, report_events.after(FrameSystems::Play).before(FrameSystems::React));
}

/// The player's game.
#[derive(Resource)]
pub struct Play {
    pub session: Session,
    pub mode: GameMode,
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameMode {
    /// It is saved, and a win counts.
    Campaign,
    /// From the tuning panel, to try the curves.
    Trial,
    /// A lesson, or what stands in before any game has begun.
    None,
}

impl Default for Play {
    fn default() -> Self {
        let landscape = Generator::default().classic(ClassicNumber::FIRST).landscape;
        Self { session: Session::new(Curves::default(), &landscape), mode: GameMode::None, difficulty: default() }
    }
}

/// What is shown in place of the player's game: the title's backdrop, a preview or a replay.
#[derive(Resource, Default)]
pub struct Exhibit(pub Option<Playback>);

/// How the game is looked at.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct ViewOptions {
    pub retro: bool,
    pub map: bool,
    /// Every square within reach is marked.
    pub reach: bool,
    /// The scene alone, for a screenshot.
    pub raw: bool,
}

/// What lies under the sights.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Target {
    /// The gaze that an action would carry, after aim help.
    pub aim: Aim,
    pub square: Result<Square, Refusal>,
    /// The object whose model is pointed at, even if its square is out of reach.
    pub pointed: Option<Object>,
}

impl Default for Target {
    fn default() -> Self {
        Self { aim: default(), square: Err(Refusal::Sky), pointed: None }
    }
}

/// The square that a hint or a lesson points to.
#[derive(Resource, Default, PartialEq)]
pub struct Beacon(pub Option<Square>);

/// Asks for another game to play.
#[derive(Message)]
pub enum StartGame {
    /// On the first seed that is proved winnable.
    Level(Level),
    Named(Origin),
    Saved(Unfinished),
    /// The campaign's game is set aside meanwhile.
    Trial(Landscape),
    /// The game that a trial set aside.
    AfterTrial,
    /// The same landscape from its start.
    Again,
}

/// In the game that is shown.
#[derive(Message, Clone, Copy)]
pub struct GameEvent(pub rules::Event);

/// Why the player's action was not carried out, or what to do if they really mean it.
#[derive(Message, Clone)]
pub struct ActionRefused(pub String);

/// The game shown is now another, or at another time, so nothing should glide or linger.
#[derive(Message)]
pub struct ViewReset;

#[derive(SystemParam)]
pub struct Shown<'w> {
    play: Res<'w, Play>,
    exhibit: Res<'w, Exhibit>,
}

impl Shown<'_> {
    pub fn game(&self) -> &Game {
        self.exhibit.0.as_ref().map_or_else(|| self.play.session.game(), Playback::game)
    }

    pub fn gaze(&self) -> Aim {
        self.exhibit.0.as_ref().map_or(self.play.session.gaze, Playback::gaze)
    }

    pub fn robot(&self) -> Option<Object> {
        robot(self.game())
    }

    pub fn status(&self) -> Status {
        self.game().player(PlayerId::FIRST).map_or(Status::Lost, |player| player.status)
    }

    pub fn energy(&self) -> u32 {
        self.game().player(PlayerId::FIRST).map_or(0, |player| player.energy)
    }

    /// The locks on the player's own robot, the most pressing first.
    pub fn threats(&self) -> Vec<rules::Threat> {
        let mut threats = self.game().threats();
        let robot = self.robot().map(|robot| robot.id);
        threats.retain(|threat| threat.robot == robot && self.status() == Status::Playing);
        threats.sort_by_key(|threat| (threat.stage != rules::LockStage::Draining, threat.left));
        threats
    }
}

fn robot(game: &Game) -> Option<Object> {
    game.object(game.player(PlayerId::FIRST)?.robot)
}

fn report_events(mut play: ResMut<Play>, mut exhibit: ResMut<Exhibit>, mut happened: MessageWriter<GameEvent>) {
    let played = play.session.take_events();
    happened.write_batch(exhibit.0.as_mut().map_or(played, Playback::take_events).into_iter().map(GameEvent));
}
