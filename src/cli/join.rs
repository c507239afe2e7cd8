//! `meridian join`: a model player takes a seat in a relay's room.

use std::fmt::Display;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use meridian_console::state_json;
use meridian_core::generate::Generator;
use meridian_core::geometry::Aim;
use meridian_core::record::Playthrough;
use meridian_core::rules::{SEATS, WorkLimit};
use meridian_race::{Contact, Guest, Hello, Invite, Phase, Plan, RelayAddress, RoomCode, StandIn, ToRelay, Wish};
use meridian_relay::Socket;
use meridian_solver::Model;

use super::exit::{ExitReason, complain, print};
use super::landscape_args::LandscapeArgs;

/// The arguments that describe a room to be made.
const MAKING: [&str; 9] = ["seats", "campaign", "level", "seed", "classic", "ascent", "daily", "landscape", "curves"];
/// How long the last message is given to go out.
const LEAVING: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Join {
    /// The relay's address, or a room's link
    #[arg(value_name = "URL")]
    url: String,
    /// The room to enter. Without one it makes a room, and prints its code
    #[arg(long, value_name = "CODE", conflicts_with_all = MAKING)]
    room: Option<RoomCode>,
    #[command(flatten)]
    place: LandscapeArgs,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seats_parser(), help = seats_help())]
    seats: Option<u8>,
    /// The model player
    #[arg(long, value_name = "NAME", ignore_case = true)]
    player: Model,
    /// Write the race's record to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

fn seats_parser() -> clap::builder::RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(*SEATS.start() as i64..=*SEATS.end() as i64)
}

fn seats_help() -> String {
    format!("Of the room that it makes, from {fewest} to {} [default: {fewest}]", SEATS.end(), fewest = SEATS.start())
}

impl Join {
    pub fn run(self) -> Result<(), ExitReason> {
        let (relay, wish) = self.destination()?;
        if let Some(out) = &self.out {
            self.place.files_in_use(None).allow_writing(out)?;
            super::output::check_file(out)?;
        }
        let mut visit = Visit::begin(relay, wish, self.player);
        let race = visit.play();
        visit.leave();
        let race = race?;
        // The state is printed even if the record cannot be written.
        let saved = self.out.map_or(Ok(()), |out| race.record(Aim::default()).save(&out));
        print(state_json(race.game(), None))?;
        Ok(saved?)
    }

    fn cannot_join(&self, why: impl Display) -> ExitReason {
        ExitReason::BadInput(format!("`{:.80}` cannot be joined: {why}", self.url.escape_debug().to_string()))
    }

    fn destination(&self) -> Result<(RelayAddress, Wish), ExitReason> {
        if let Some(invite) = Invite::in_link(&self.url) {
            let Invite { relay, code } = invite.map_err(|why| self.cannot_join(why))?;
            if self.seats.is_some() || self.place.is_named() || self.room.is_some_and(|other| other != code) {
                return Err(self.cannot_join("it is the link of a room, which has its own code, landscape and seats"));
            }
            return Ok((relay, Wish::enter(code, false)));
        }
        let relay = self.url.parse::<RelayAddress>().map_err(|why| self.cannot_join(why))?;
        let wish = match self.room {
            Some(code) => Wish::enter(code, false),
            None => Wish::Make(self.plan()?),
        };
        Ok((relay, wish))
    }

    fn plan(&self) -> Result<Plan, ExitReason> {
        let land = self.place.open(&(&self.place.curves.open()?).into())?;
        // A landscape that cannot be made or raced is refused before any relay is troubled.
        let start = Generator::default().start(&land)?;
        start
            .check_work(WorkLimit::Stated)
            .map_err(|cause| ExitReason::BadInput(format!("the landscape cannot be raced on a relay: {cause}")))?;
        let seats = self.seats.map_or(*SEATS.start(), usize::from);
        Ok(Plan { land, is_exact: true, seats, models: Vec::new() })
    }
}

/// A model player's stay in a room, for one race.
struct Visit {
    relay: RelayAddress,
    player: StandIn,
    began: Instant,
    /// It made the room, and has yet to print its code.
    owes_code: bool,
    was_broken: bool,
    was_closing: bool,
}

impl Visit {
    fn begin(relay: RelayAddress, wish: Wish, model: Model) -> Self {
        let began = Instant::now();
        let owes_code = matches!(wish, Wish::Make(_));
        let socket = Socket::waking(relay.clone(), Some(std::thread::current()));
        let guest = Guest::new(Box::new(socket), Hello::new(&model.title(), true, wish), began.elapsed());
        Self { relay, player: StandIn::new(guest, model), began, owes_code, was_broken: false, was_closing: false }
    }

    /// Plays until the race is over, and gives it.
    fn play(&mut self) -> Result<Playthrough, ExitReason> {
        loop {
            self.player.play(self.began.elapsed());
            self.report()?;
            if let Some(race) = self.player.guest.confirmed().filter(|race| race.game().is_over()) {
                return Ok(race.duplicate());
            }
            if let Some(why) = self.failure() {
                return Err(ExitReason::BadInput(format!("{}: {why}", self.relay)));
            }
            std::thread::park_timeout(self.player.rest(self.began.elapsed()));
        }
    }

    /// Prints what has happened since the last call.
    fn report(&mut self) -> Result<(), ExitReason> {
        let guest = &mut self.player.guest;
        for mismatch in guest.mismatches.drain(..) {
            complain(mismatch);
        }
        if self.owes_code
            && let Some(admission) = guest.admission
        {
            self.owes_code = false;
            print(admission.code)?;
        }
        let is_broken = matches!(guest.contact, Contact::Broken(_));
        if is_broken && !self.was_broken {
            complain("the connection broke; trying to come back");
        }
        self.was_broken = is_broken;
        let is_closing = guest.room.as_ref().is_some_and(|room| room.is_closing && room.phase == Phase::Racing);
        if is_closing && !self.was_closing {
            complain("the relay is shutting down, and gives this race time to end");
        }
        self.was_closing = is_closing;
        Ok(())
    }

    /// Why the race will never be finished, once that is known.
    fn failure(&self) -> Option<String> {
        let guest = &self.player.guest;
        if let Contact::Ended(why) = &guest.contact {
            return Some(why.to_string());
        }
        let lobby = guest.room.as_ref().filter(|room| room.phase == Phase::Lobby && guest.confirmed().is_none())?;
        match &lobby.offer {
            Some(Err(why)) => Some(why.clone()),
            Some(Ok(_)) | None => None,
        }
    }

    fn leave(mut self) {
        self.player.guest.send(ToRelay::Leave, self.began.elapsed());
        std::thread::sleep(LEAVING);
    }
}
