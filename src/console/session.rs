//! One player at one game: the playthrough, where they look, and the curves that the next level takes.

use super::{ConsoleCommand, WindowCommand, help, state_json};
use crate::difficulty::Curves;
use crate::files::FileError;
use crate::generate::{Generator, Unplayable};
use crate::geometry::{Aim, Square};
use crate::record::{Playthrough, Record, RecordError};
use crate::rules::{Action, Cheat, Effect, Event, Game, Landscape, Object, Player, PlayerId, Refusal};
use crate::solver::{Hint, HintSearch, Pace, Task};
use crate::tick::Tick;

pub struct Session {
    pub curves: Curves,
    pub gaze: Aim,
    playthrough: Playthrough,
    failed_aim: Option<FailedAim>,
}

/// An `aim` that failed. The gaze is still on something else, which no action was meant for.
#[derive(Clone, Copy)]
struct FailedAim {
    square: Square,
    is_latest: bool,
}

#[derive(Debug, PartialEq)]
pub enum Reply {
    Done,
    /// A result, for standard output.
    Print(String),
    /// Why nothing was done. A script goes on.
    Refused(String),
    /// The game is now another, or at an earlier time.
    Replaced,
    Window(WindowCommand),
    Quit,
}

/// What stops a script.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
    #[error("{square} is off the map, whose squares run from 0 to {}", size - 1)]
    OffMap { square: Square, size: u8 },
}

impl Session {
    pub fn new(curves: Curves, landscape: &Landscape) -> Self {
        let mut session =
            Self { curves, gaze: Aim::default(), playthrough: Playthrough::new(landscape), failed_aim: None };
        session.face_as_the_robot_does();
        session
    }

    pub fn start(&mut self, playthrough: Playthrough) {
        self.playthrough = playthrough;
        self.face_as_the_robot_does();
    }

    pub fn resume(&mut self, record: Record) {
        let gaze = record.gaze;
        self.start(Playthrough::resume(record));
        self.gaze = gaze;
    }

    pub fn playthrough(&self) -> &Playthrough {
        &self.playthrough
    }

    pub fn game(&self) -> &Game {
        self.playthrough.game()
    }

    pub fn record(&self) -> Record {
        self.playthrough.record(self.gaze)
    }

    pub fn player(&self) -> Player {
        self.game().player(PlayerId::FIRST).expect("every landscape and every valid snapshot has a player")
    }

    /// Nothing, once a player who has lost to others has been absorbed.
    pub fn robot(&self) -> Option<Object> {
        self.game().object(self.player().robot)
    }

    pub fn act(&mut self, aim: Aim, action: Action) -> Result<Effect, Refusal> {
        let effect = self.playthrough.act(aim, action)?;
        if matches!(effect, Effect::Transfer(_) | Effect::Hyperspace(_) | Effect::UTurn) {
            self.face_as_the_robot_does();
        }
        Ok(effect)
    }

    pub fn advance(&mut self, by: Tick) {
        let before = self.player().robot;
        self.playthrough.advance(by);
        // A meanie has struck.
        if self.player().robot != before {
            self.face_as_the_robot_does();
        }
    }

    pub fn rewind(&mut self, by: Tick) {
        let before = self.player().robot;
        self.playthrough.rewind(by);
        if self.player().robot != before {
            self.face_as_the_robot_does();
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.playthrough.take_events()
    }

    fn face_as_the_robot_does(&mut self) {
        self.gaze = self.robot().map_or(self.gaze, |robot| robot.aim);
        self.failed_aim = None;
    }

    /// Carries out a command whole: an action's fade is over when this returns.
    pub fn execute(&mut self, command: ConsoleCommand) -> Result<Reply, Failure> {
        match command {
            ConsoleCommand::Look(aim) => (self.gaze, self.failed_aim) = (aim, None),
            ConsoleCommand::Aim(square) => return self.on_map(square).map(|()| self.aim(square)),
            ConsoleCommand::Act(action) => return self.act_whole(action),
            ConsoleCommand::Wait(time) => self.advance(time),
            ConsoleCommand::Rewind(time) => {
                self.rewind(time);
                return Ok(Reply::Replaced);
            }
            ConsoleCommand::Hint => return Ok(Reply::Print(self.hint_as_script(self.hint_search().finish()))),
            ConsoleCommand::State => return Ok(Reply::Print(state_json(self.game(), Some(self.gaze)))),
            ConsoleCommand::Sight => return Ok(Reply::Print(self.sight())),
            ConsoleCommand::Start(origin) => {
                self.start(Playthrough::new(&Generator::default().landscape(&self.curves, origin)?));
                return Ok(Reply::Replaced);
            }
            ConsoleCommand::Save(path) => self.record().save(&path)?,
            ConsoleCommand::Load(path) => {
                self.resume(Record::open(&path)?);
                return Ok(Reply::Replaced);
            }
            ConsoleCommand::Help => return Ok(Reply::Print(help())),
            ConsoleCommand::Quit => return Ok(Reply::Quit),
            ConsoleCommand::Window(command) => return Ok(Reply::Window(command)),
        }
        Ok(Reply::Done)
    }

    fn on_map(&self, square: Square) -> Result<(), Failure> {
        let terrain = self.game().board().terrain();
        if terrain.contains(square) { Ok(()) } else { Err(Failure::OffMap { square, size: terrain.size() }) }
    }

    fn aim(&mut self, square: Square) -> Reply {
        match self.robot().ok_or(Refusal::GameOver).and_then(|robot| self.game().aim_at(robot, square)) {
            Ok(aim) => {
                (self.gaze, self.failed_aim) = (aim, None);
                Reply::Done
            }
            Err(refusal) => {
                self.failed_aim = Some(FailedAim { square, is_latest: true });
                Reply::Refused(format!("cannot aim at {square}: {refusal}"))
            }
        }
    }

    fn act_whole(&mut self, action: Action) -> Result<Reply, Failure> {
        match (action, &mut self.failed_aim) {
            (Action::Cheat(Cheat::Teleport { square, .. }), _) => self.on_map(square)?,
            (Action::Cheat(_), _) => {}
            (_, Some(failed_aim)) if failed_aim.is_latest || action.needs_sights() => {
                failed_aim.is_latest = false;
                return Ok(Reply::Refused(format!("refused: the aim at {} failed", failed_aim.square)));
            }
            _ => {}
        }
        Ok(match self.act(self.gaze, action) {
            Ok(_) => {
                self.advance(action.duration());
                Reply::Done
            }
            Err(refusal) => Reply::Refused(format!("refused: {refusal}")),
        })
    }

    /// For a caller that cannot wait for [`ConsoleCommand::Hint`].
    pub fn hint_search(&self) -> HintSearch {
        HintSearch::new(&self.game().snapshot(), Pace::HUMAN)
    }

    /// Its words are a comment and the rest are commands, so that it can be run as it is.
    pub fn hint_as_script(&self, hint: Option<Hint>) -> String {
        let Some(hint) = hint else {
            let why = if self.game().is_over() { "the game is over" } else { "found no win from here; try `rewind`" };
            return format!("# {why}");
        };
        let wait = (hint.wait > Tick(0)).then(|| format!("wait {}", hint.wait.seconds()));
        let aim = hint.square.map(|square| format!("aim {} {}", square.x, square.z));
        let action = match hint.action {
            Action::Create(what) => format!("create {}", what.kind()),
            Action::Absorb => "absorb".into(),
            Action::Transfer => "transfer".into(),
            Action::Hyperspace => "hyperspace".into(),
            // The solver neither cheats nor retunes.
            Action::UTurn | Action::Cheat(_) | Action::Retune(_) => "uturn".into(),
        };
        [Some(format!("# {hint}")), wait, aim, Some(action)].into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    fn sight(&self) -> String {
        let board = self.game().board();
        let squares: Vec<_> = self.robot().into_iter().flat_map(|robot| board.squares_in_sight(robot.eye())).collect();
        serde_json::json!({ "squares": squares }).to_string()
    }
}
