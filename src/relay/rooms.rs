//! The relay's rooms. Each is a task that owns its game, and all that they have in common is the list of their codes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cpu_time::ThreadTime;
use meridian_race::{Hello, Recipient, Room, RoomCode, Starts, ToGuest, ToRelay, Token, Wish};
use rand::TryRng;
use rand::rngs::SysRng;
use tokio::sync::mpsc;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use super::allowance::Allowance;
use super::searches::Searches;

const MOST_ROOMS: usize = 1000;
/// Curves can ask for scanners that would take all of the relay's thread. A usual room takes a hundredth of this.
const SHARE_OF_A_CORE: f64 = 0.05;
const MOST_SECONDS_AT_ONCE: f64 = 0.5;
/// Each is sent the whole race.
const WATCHERS_A_SECOND: f64 = 2.0;
const WATCHERS_AT_ONCE: f64 = 30.0;
/// A connection waits when its room has this many things to attend to.
const INBOX: usize = 64;

type Outbox = mpsc::Sender<Utf8Bytes>;

pub enum Input {
    /// Each connection has a fresh token, by which it is known even if its guest turns out to have an older one.
    Came(Token, Box<Hello>, Outbox),
    Said(Token, Box<ToRelay>),
    Went,
    Found(Result<Starts, String>),
}

pub struct Rooms {
    open: Mutex<HashMap<RoomCode, mpsc::Sender<Input>>>,
    searches: Searches,
    began: Instant,
    pub speed: f64,
    has_page: bool,
    log: fn(String),
}

/// A connection's way to its room.
pub struct Visit {
    pub id: Token,
    pub room: mpsc::Sender<Input>,
}

impl Drop for Visit {
    /// This only wakes the room, which sees whose outbox has closed. If the inbox is full it is awake already.
    fn drop(&mut self) {
        self.room.try_send(Input::Went).ok();
    }
}

/// From the system's own source, so that no code or token says anything of another.
fn secret() -> Result<u64, String> {
    SysRng.try_next_u64().map_err(|error| format!("the relay has no random numbers: {error}"))
}

impl Rooms {
    pub fn new(speed: f64, has_page: bool, log: fn(String)) -> Arc<Self> {
        Self { open: Mutex::default(), searches: Searches::start(), began: Instant::now(), speed, has_page, log }.into()
    }

    fn list(&self) -> MutexGuard<'_, HashMap<RoomCode, mpsc::Sender<Input>>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn enter(self: &Arc<Self>, hello: Hello, outbox: Outbox) -> Result<Visit, String> {
        let missing = || "there is no room with that code; it may have closed".to_string();
        let room = match &hello.wish {
            Wish::Enter { code, .. } => self.list().get(code).cloned().ok_or_else(missing)?,
            Wish::Make(_) if self.list().len() >= MOST_ROOMS => {
                return Err(format!("the relay has its limit of {MOST_ROOMS} rooms"));
            }
            Wish::Make(plan) => {
                let (code, (inbox, inputs)) = (RoomCode::new(secret()?), mpsc::channel(INBOX));
                let room = Room::new(code, plan.clone(), self.speed, self.has_page, self.began.elapsed())?;
                self.list().insert(code, inbox.clone());
                let new_watchers = Allowance::new(WATCHERS_A_SECOND, WATCHERS_AT_ONCE, 1.0);
                let task = RoomTask {
                    code,
                    room,
                    rooms: self.clone(),
                    inbox: inbox.clone(),
                    guests: Vec::new(),
                    new_watchers,
                };
                tokio::spawn(task.run(inputs));
                inbox
            }
        };
        let id = Token(secret()?);
        room.send(Input::Came(id, hello.into(), outbox)).await.map_err(|_| missing())?;
        Ok(Visit { id, room })
    }
}

struct Connected {
    id: Token,
    token: Token,
    outbox: Outbox,
}

struct RoomTask {
    code: RoomCode,
    room: Room,
    rooms: Arc<Rooms>,
    inbox: mpsc::Sender<Input>,
    guests: Vec<Connected>,
    new_watchers: Allowance,
}

impl Drop for RoomTask {
    fn drop(&mut self) {
        self.rooms.list().remove(&self.code);
    }
}

fn refuse(outbox: &Outbox, why: String) {
    outbox.try_send(ToGuest::Refused(why).to_json().into()).ok();
}

impl RoomTask {
    async fn run(mut self, mut inputs: mpsc::Receiver<Input>) {
        let (began, mut time) =
            (self.rooms.began, Allowance::new(SHARE_OF_A_CORE, MOST_SECONDS_AT_ONCE, self.rooms.speed));
        while !self.room.is_closed() {
            let input = tokio::time::timeout_at(began + self.room.due(began.elapsed()), inputs.recv()).await;
            // What it costs to let somebody in is no fault of the room's.
            let work = (!matches!(input, Ok(Some(Input::Came(..))))).then(ThreadTime::now);
            match input {
                Ok(Some(input)) => self.take(input),
                Ok(None) | Err(_) => self.room.advance(began.elapsed()),
            }
            self.deliver();
            if work.is_some_and(|work| !time.spend(work.elapsed().as_secs_f64())) {
                let why = "the room took more than its share of the relay's time; try a smaller landscape";
                return self.guests.iter().for_each(|guest| refuse(&guest.outbox, why.into()));
            }
            if let Some(offer) = self.room.take_search() {
                self.rooms.searches.add(offer, self.inbox.clone());
            }
        }
    }

    fn take(&mut self, input: Input) {
        let now = self.rooms.began.elapsed();
        match input {
            Input::Came(_, hello, outbox) if hello.wish.is_watcher() && !self.new_watchers.spend(1.0) => {
                refuse(&outbox, "too many have come to watch just now; try again in a moment".into());
            }
            Input::Came(id, hello, outbox) => match self.room.enter(&hello, id, now) {
                Ok(token) => {
                    for earlier in self.guests.extract_if(.., |guest| guest.token == token) {
                        refuse(&earlier.outbox, "this place in the room was taken up elsewhere".into());
                    }
                    self.guests.push(Connected { id, token, outbox });
                }
                Err(why) => refuse(&outbox, why),
            },
            Input::Said(id, message) => {
                let Some(token) = self.guests.iter().find(|guest| guest.id == id).map(|guest| guest.token) else {
                    return;
                };
                match *message {
                    // With too little of the code to enter by.
                    ToRelay::Repair => (self.rooms.log)(format!(
                        "in room {:.4}... a guest's game differed from the relay's, and was repaired",
                        self.code.to_string()
                    )),
                    ToRelay::Leave => self.guests.retain(|guest| guest.id != id),
                    _ => {}
                }
                self.room.receive(token, *message, now);
            }
            Input::Went => {}
            Input::Found(answer) => self.room.offer(answer, now),
        }
    }

    /// It never waits: a guest who cannot take a message is dropped, and may come back.
    fn deliver(&mut self) {
        loop {
            let mut lost: Vec<_> = self.guests.extract_if(.., |guest| guest.outbox.is_closed()).collect();
            for (recipient, message) in self.room.take_outbox() {
                let text = Utf8Bytes::from(message.to_json());
                let is_for =
                    |guest: &Connected| recipient == Recipient::All || recipient == Recipient::One(guest.token);
                lost.extend(
                    self.guests.extract_if(.., |guest| is_for(guest) && guest.outbox.try_send(text.clone()).is_err()),
                );
            }
            if lost.is_empty() {
                return;
            }
            lost.into_iter().for_each(|guest| self.room.lose(guest.token, self.rooms.began.elapsed()));
        }
    }
}
