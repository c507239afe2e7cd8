//! A room in this very program, for one player against model players.

use std::task::Poll;
use std::time::Duration;

use super::{Connection, Offer, Room, RoomCode, Starts, ToGuest, ToRelay, Token, Wish};

const ONLY_GUEST: Token = Token(0);

/// Does as much of a search as there is time for.
pub type Work = fn(&mut Offer) -> Poll<Result<Starts, String>>;

pub struct LocalRoom {
    room: Result<Room, String>,
    search: Option<Offer>,
    work: Work,
}

impl LocalRoom {
    pub fn new(work: Work) -> Self {
        Self { room: Err("no room was asked for".into()), search: None, work }
    }
}

impl Connection for LocalRoom {
    fn send(&mut self, message: ToRelay, now: Duration) {
        match (message, &mut self.room) {
            (ToRelay::Hello(ref hello), _) if let Wish::Make(plan) = &hello.wish => {
                let room = Room::new(RoomCode::new(0), plan.clone(), 1.0, false, now);
                self.room = room.and_then(|mut room| room.enter(hello, ONLY_GUEST, now).map(|_| room));
            }
            (message, Ok(room)) => room.receive(ONLY_GUEST, message, now),
            (_, Err(_)) => {}
        }
    }

    fn receive(&mut self, now: Duration) -> Vec<Result<ToGuest, String>> {
        let room = match &mut self.room {
            Ok(room) => room,
            Err(why) => return vec![Ok(ToGuest::Refused(why.clone()))],
        };
        self.search = room.take_search().or(self.search.take());
        if let Some(Poll::Ready(answer)) = self.search.as_mut().map(self.work) {
            self.search = None;
            room.offer(answer, now);
        }
        room.advance(now);
        room.take_outbox().into_iter().map(|(_, message)| Ok(message)).collect()
    }

    /// It never breaks.
    fn reopen(&mut self) {}
}
