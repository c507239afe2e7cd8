//! Keeps a race against model players, so that it goes on after a reload or a restart.

use bevy::prelude::*;
use meridian_app::{AddInTurn, Navigate, Notify};
use meridian_game::{AddLinkKey, ArrivedLink, LinkProblem, SaveDue, SavingSystems};
use meridian_race::SavedRace;
use meridian_storage::{FeatureSaveSystems, Storage, Stored, Unreadable, from_json, to_json, version_of};
use meridian_words::{InWords, tr};

use crate::room::search_for_a_frame;
use crate::{RACE_MENU, RoomVisit};

pub fn plugin(app: &mut App) {
    app.add_link_key(LINK_KEY, open_address).add_observer(resume);
    app.add_in_turn(Last, FeatureSaveSystems, save_when_due.after(SavingSystems));
}

const LINK_KEY: &str = "local_race";

/// Which file a race is kept in. Each has its own, since two tabs may have two races. A later one has a higher number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RaceNumber(i64);

impl RaceNumber {
    /// The time tells it from another tab's race that has stored nothing yet.
    pub fn next(storage: &Storage) -> Self {
        let after_latest = Self::latest(storage).map_or(0, |latest| latest.0.saturating_add(1));
        Self(after_latest.max(meridian_platform::unix_seconds()))
    }

    fn latest(storage: &Storage) -> Option<Self> {
        let number_of = |name: &String| name.strip_prefix("race-")?.strip_suffix(".json")?.parse().ok();
        storage.names().iter().filter_map(number_of).max().map(Self)
    }

    fn file(self) -> String {
        format!("race-{}.json", self.0)
    }

    pub fn address(self) -> String {
        format!("?{LINK_KEY}={}", self.0)
    }
}

/// A stored race. It is for this device alone, so no export carries it.
pub struct KeptRace(pub SavedRace);

impl Stored for KeptRace {
    fn decode(text: &str) -> Result<Self, Unreadable> {
        version_of(text, SavedRace::VERSION)?;
        from_json(text).map(Self)
    }

    fn encode(&self) -> String {
        to_json(&self.0)
    }
}

/// Asks to go on with a stored race, which is the latest unless it has a number.
#[derive(Event)]
pub(crate) struct ResumeRace(pub Option<RaceNumber>);

pub(crate) fn is_kept(storage: &mut Storage) -> bool {
    RaceNumber::latest(storage).is_some_and(|latest| storage.load::<KeptRace>(&latest.file()).is_some())
}

pub(crate) fn forget(storage: &mut Storage, number: RaceNumber) {
    storage.remove::<KeptRace>(&number.file());
}

fn save_when_due(mut due: MessageReader<SaveDue>, visit: Single<&RoomVisit>, mut storage: ResMut<Storage>) {
    if due.read().count() > 0
        && let Some(number) = visit.kept_as
        && let Some(race) = visit.guest.saved_race(visit.now)
    {
        storage.save(&number.file(), &KeptRace(race));
    }
}

fn open_address(link: &ArrivedLink, commands: &mut Commands) -> Result<(), LinkProblem> {
    let number = link.value(LINK_KEY).and_then(|number| number.parse().ok());
    commands.trigger(ResumeRace(number.map(RaceNumber)));
    Ok(())
}

fn resume(
    request: On<ResumeRace>,
    mut commands: Commands,
    mut storage: ResMut<Storage>,
    earlier: Query<Entity, With<RoomVisit>>,
) {
    commands.write_message(Navigate::Menu(RACE_MENU));
    let Some(number) = request.0.or_else(|| RaceNumber::latest(&storage)) else { return };
    let Some(KeptRace(race)) = storage.load(&number.file()) else { return };
    match race.resume(search_for_a_frame) {
        Ok((guest, now)) => RoomVisit::local(guest, number, now).begin(&mut commands, earlier),
        Err(cause) => commands.notify(tr!("race-cannot-resume", reason = cause.in_words())),
    }
}
