//! What a guest does at each message from its room.

use std::time::Duration;

use meridian_core::generate::Generator;
use meridian_core::rules::WorkLimit;

use super::{Admission, Contact, Ending, FollowedRace, Guest};
use crate::prediction::{BadRace, Mismatch, Prediction};
use crate::protocol::{RaceState, plain};
use crate::{Denial, Phase, RoomView, SPEEDS, ToGuest, ToRelay, Wish};

/// How a relay begins to refuse a message for its size. Those already released take a hello of only 128 KB.
const TOO_LARGE: &str = "it sent a message larger than";

impl Guest {
    pub(super) fn hear(&mut self, message: ToGuest, now: Duration) {
        self.unanswered = 0;
        match message {
            ToGuest::Welcome { code, token, speed, has_page, time } => {
                let speed = speed.clamp(*SPEEDS.start(), *SPEEDS.end());
                self.admission = Some(Admission { code, token, has_page, speed });
                self.contact = Contact::Open;
                self.clock.guess(time, now);
                self.send(ToRelay::Ping(now), now);
            }
            ToGuest::Refused(why) => {
                self.contact = Contact::Ended(self.explain(&why));
                self.was_refused = true;
                self.denial = Denial::from_words(&why);
            }
            ToGuest::Pong(sent, arrived) => self.clock.sample(sent, arrived),
            ToGuest::Room(view) => self.see_room(*view, now),
            ToGuest::Race(state) => self.follow(*state, now),
            ToGuest::Done(command) => self.keep_in_step(|prediction| prediction.confirm(command), now),
            ToGuest::Clock(tick, digest) => self.keep_in_step(|prediction| prediction.compare(tick, digest), now),
            ToGuest::Declined(why) => {
                if let Some(race) = self.sound_race() {
                    race.prediction.settle_oldest();
                    self.declined.push(plain(&why));
                }
            }
        }
    }

    /// A relay that refuses a hello for its size has not read it, and so cannot know that its landscape is the cause.
    fn explain(&self, refusal: &str) -> Ending {
        let is_making = self.contact == Contact::Opening && matches!(self.hello.wish, Wish::Make(_));
        if is_making && refusal.starts_with(TOO_LARGE) {
            return Ending::TooLarge;
        }
        Denial::from_words(refusal).map_or_else(|| Ending::Refused(plain(refusal)), Ending::Denied)
    }

    /// The latest race, unless it has gone wrong and the room is yet to send it afresh.
    fn sound_race(&mut self) -> Option<&mut FollowedRace> {
        self.race.as_mut().filter(|race| !race.is_being_repaired)
    }

    /// Applies the room's word to the race, and asks for a repair if the two disagree.
    fn keep_in_step(&mut self, apply: impl FnOnce(&mut Prediction) -> Result<(), Mismatch>, now: Duration) {
        let Some(race) = self.sound_race() else { return };
        if let Err(Mismatch) = apply(&mut race.prediction) {
            race.is_being_repaired = true;
            let when = race.prediction.confirmed.game().now().as_clock();
            self.mismatches.push(format!("this game differed from the relay's at {when}, and is being repaired"));
            self.send(ToRelay::Repair, now);
        }
    }

    fn see_room(&mut self, view: RoomView, now: Duration) {
        // The end of a race is sent before the lobby, to all who are there or have a seat kept.
        let is_unfinished = self.confirmed().is_some_and(|race| !race.game().is_over());
        if view.phase == Phase::Lobby && is_unfinished {
            self.leave(Ending::MissedTheEnd, now);
        } else if let Err(why) = self.check_offer(&view) {
            self.refuse_race(&why, now);
        } else {
            self.room = Some(view.cleaned());
        }
    }

    /// A view comes at every change in the room, so only an offer that is new has its landscape made.
    fn check_offer(&self, view: &RoomView) -> Result<(), BadRace> {
        let limit = self.connection.work_limit();
        let is_known = self.room.as_ref().is_some_and(|room| room.offer == view.offer);
        if let Some(Ok((landscape, _))) = &view.offer
            && !is_known
            && limit == WorkLimit::Stated
        {
            Generator::default().start(landscape)?.check_work(limit)?;
        }
        Ok(())
    }

    fn refuse_race(&mut self, why: &BadRace, now: Duration) {
        self.leave(Ending::BadRace(why.to_string()), now);
    }

    /// The room is told, so that it keeps no seat for a guest who will not be back.
    fn leave(&mut self, why: Ending, now: Duration) {
        self.connection.send(ToRelay::Leave, now);
        self.contact = Contact::Ended(why);
    }

    fn follow(&mut self, state: RaceState, now: Duration) {
        let RaceState { round, starts_at, .. } = state;
        let mut prediction = match Prediction::new(state, self.connection.work_limit()) {
            Ok(prediction) => prediction,
            Err(why) => return self.refuse_race(&why, now),
        };
        let unsettled = match self.race.take() {
            Some(earlier) if earlier.round == round => prediction.succeed(earlier.prediction),
            Some(_) | None => Vec::new(),
        };
        self.race = Some(FollowedRace { round, starts_at, prediction, is_being_repaired: false });
        self.send_actions(unsettled, now);
    }
}
