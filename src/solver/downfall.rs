//! Why a lost game was lost, and the moment to go back to. The end of the game is played again, and followed.

mod cause;
mod retrial;
mod trail;
mod view;

use std::task::{Poll, ready};

use meridian_core::record::{HistoryCheck, Playthrough};
use meridian_core::rules::{Event, Kind, ObjectId, PlayerId, Snapshot, Status};
use meridian_core::task::Task;
use meridian_core::tick::Tick;

pub use self::cause::DownfallCause;
use self::retrial::Retrial;
use self::trail::Trail;

/// No cause is sought further back than this, so that a game of days is explained as soon as any other.
const LOOK_BACK: Tick = Tick(20 * 60 * Tick::PER_SECOND);
/// The moments that a rewind chooses among are this far apart.
const INTERVAL: Tick = Tick(Tick::PER_SECOND / 2);
/// Following a step takes several times as long as the step itself.
const STEPS_PER_SLICE: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Downfall {
    pub cause: DownfallCause,
    /// When the last unbroken trouble began. If no scanner had a part in the loss, it is the end of the game.
    pub noticed_at: Tick,
    pub scanner: Option<ObjectId>,
    /// The game at `noticed_at`.
    pub moment: Snapshot,
    /// The last moment before the cause that left time to act, or else the one that left the most.
    pub rewind_to: Tick,
    pub scanner_kind: Option<Kind>,
    /// The player's action that was heard, or that took the cover away.
    pub deed: Option<Event>,
}

impl Downfall {
    /// The cause, in English.
    pub fn sentence(&self) -> String {
        self.cause.sentence(self.scanner_kind, self.deed)
    }
}

/// It finds nothing unless the player has died or has run out of time.
pub struct DownfallSearch {
    playthrough: Playthrough,
    check: Option<HistoryCheck>,
    player: PlayerId,
    end: Tick,
    /// It begins once the replay has gone back far enough.
    trail: Option<Trail>,
    /// The next moment that a rewind could go to.
    stop: Tick,
    /// Once the replay is over: the answer unless a noise is found to blame, and the search for whether it is.
    retrial: Option<(Downfall, Retrial)>,
    answer: Poll<Option<Downfall>>,
}

impl DownfallSearch {
    pub fn new(playthrough: &Playthrough, player: PlayerId) -> Self {
        let game = playthrough.game();
        let is_lost = game.player(player).is_some_and(|player| player.status == Status::Lost || game.is_out_of_time());
        Self {
            playthrough: playthrough.duplicate(),
            check: playthrough.history_check().filter(|_| is_lost),
            player,
            end: game.now(),
            trail: None,
            stop: Tick(0),
            retrial: None,
            answer: if is_lost { Poll::Pending } else { Poll::Ready(None) },
        }
    }

    fn start(&self) -> Tick {
        (self.end - LOOK_BACK).max(self.playthrough.earliest())
    }

    fn replay_a_step(&mut self) -> Poll<Option<Downfall>> {
        if let Some((otherwise, retrial)) = &mut self.retrial {
            return retrial.step(&mut self.playthrough).map(|heard| heard.or_else(|| Some(otherwise.clone())));
        }
        let Some(trail) = &mut self.trail else {
            self.stop = self.start();
            if self.playthrough.seek(self.stop, STEPS_PER_SLICE) {
                self.trail = Some(Trail::new(self.playthrough.game(), self.player));
            }
            return Poll::Pending;
        };
        let has_arrived = self.playthrough.advance_some(self.stop, 1);
        let events = self.playthrough.take_events();
        let game = self.playthrough.game();
        trail.follow(game, &events);
        if !has_arrived {
            return Poll::Pending;
        }
        trail.note_safety(game);
        if self.stop >= self.end {
            let (downfall, retrial) = trail.conclude(game);
            let Some(retrial) = retrial else { return Poll::Ready(Some(downfall)) };
            self.retrial = Some((downfall, retrial));
        }
        self.stop = (self.stop + INTERVAL).min(self.end);
        Poll::Pending
    }
}

impl Task for DownfallSearch {
    type Answer = Option<Downfall>;

    fn slice(&mut self) -> Poll<Option<Downfall>> {
        if let Some(check) = &mut self.check {
            self.playthrough.accept_check(ready!(check.slice()));
            self.check = None;
        }
        for _ in 0..STEPS_PER_SLICE {
            if self.answer.is_pending() {
                self.answer = self.replay_a_step();
            }
        }
        self.answer.clone()
    }

    fn progress(&self) -> f32 {
        (self.stop - self.start()).0 as f32 / (self.end - self.start()).0.max(1) as f32
    }
}
