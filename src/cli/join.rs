//! `meridian join`: a model player takes a seat in a relay's room.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use meridian_console::state_json;
use meridian_core::files;
use meridian_core::geometry::Aim;
use meridian_race::{Contact, Guest, Hello, Invite, Phase, Plan, RelayAddress, RoomCode, StandIn, ToRelay, Wish};
use meridian_relay::Socket;
use meridian_solver::Model;

use super::exit::{ExitReason, complain, print};
use super::landscape_args::LandscapeArgs;

const MAKING: [&str; 8] = ["seats", "level", "seed", "classic", "ascent", "daily", "landscape", "curves"];
/// For the last message to go.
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
    /// Of the room that it makes, from 2 to 4 [default: 2]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u8).range(2..=4))]
    seats: Option<u8>,
    /// The model player
    #[arg(long, value_name = "NAME", ignore_case = true)]
    player: Model,
    /// Write the race's record to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Join {
    pub fn run(self) -> Result<(), ExitReason> {
        let (relay, wish) = self.destination()?;
        if let Some(out) = &self.out {
            self.place.files_in_use(None).allow_writing(out)?;
            files::check_writable(out)?;
        }
        let (began, mut owes_code) = (Instant::now(), matches!(wish, Wish::Make(_)));
        let socket = Socket::waking(relay.clone(), Some(std::thread::current()));
        let guest = Guest::new(Box::new(socket), Hello::new(&self.player.title(), true, wish), began.elapsed());
        let (mut player, mut was_broken) = (StandIn::new(guest, self.player), false);
        let race = loop {
            player.play(began.elapsed());
            let guest = &mut player.guest;
            guest.mismatches.drain(..).for_each(complain);
            if let Some(admission) = guest.admission.filter(|_| std::mem::take(&mut owes_code)) {
                print(admission.code)?;
            }
            let is_broken = matches!(guest.contact, Contact::Broken(_));
            if !std::mem::replace(&mut was_broken, is_broken) && is_broken {
                complain("the connection broke; trying to come back");
            }
            let lobby = guest.room.as_ref().filter(|room| room.phase == Phase::Lobby);
            match (guest.confirmed(), &guest.contact, lobby.and_then(|room| room.offer.as_ref())) {
                (Some(race), ..) if race.game().is_over() => break race.duplicate(),
                (_, Contact::Ended(why), _) | (None, _, Some(Err(why))) => {
                    let complaint = ExitReason::BadInput(format!("{relay}: {why}"));
                    leave(guest, began);
                    return Err(complaint);
                }
                _ => std::thread::park_timeout(player.rest(began.elapsed())),
            }
        };
        leave(&mut player.guest, began);
        let saved = self.out.map_or(Ok(()), |out| race.record(Aim::default()).save(&out));
        print(state_json(race.game(), None))?;
        Ok(saved?)
    }

    fn destination(&self) -> Result<(RelayAddress, Wish), ExitReason> {
        let bad = |why: String| {
            ExitReason::BadInput(format!("`{:.80}` cannot be joined: {why}", self.url.escape_debug().to_string()))
        };
        if let Some(Invite { relay, code }) = Invite::in_link(&self.url).transpose().map_err(bad)? {
            return match self.seats.is_some() || self.place.is_named() || self.room.is_some_and(|other| other != code) {
                true => Err(bad("it is the link of a room, which has its own code, landscape and seats".into())),
                false => Ok((relay, Wish::enter(code, false))),
            };
        }
        let relay = self.url.parse().map_err(bad)?;
        if let Some(code) = self.room {
            return Ok((relay, Wish::enter(code, false)));
        }
        let land = self.place.open(&(&self.place.curves.open()?).into())?;
        meridian_core::generate::Generator::default().start(&land)?;
        Ok((
            relay,
            Wish::Make(Plan { land, is_exact: true, seats: self.seats.unwrap_or(2).into(), models: Vec::new() }),
        ))
    }
}

fn leave(guest: &mut Guest, began: Instant) {
    guest.send(ToRelay::Leave, began.elapsed());
    std::thread::sleep(LEAVING);
}
