//! The shape of the client: several games at once, and an order for every system.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use meridian_core::generate::LandscapeId;
use meridian_core::record::Playthrough;
use meridian_core::rules::{Event, Snapshot};
use meridian_core::session::Session;
use meridian_core::task::Task;
use meridian_game::{ActiveGame, GameEvent, Playback, Purpose, ShownGame};
use meridian_solver::{Bot, Pace};
use meridian_view::modern::{Crowd, Figures};
use tempfile::tempdir;

use super::Client;

impl Client {
    /// How many of this game's objects would be drawn.
    fn drawn(&self, game: Entity) -> usize {
        self.app.world().get::<Crowd>(game).map_or(0, |crowd| crowd.instances.len())
    }
}

#[test]
fn two_games_run_at_once_each_with_its_own_events_and_either_can_be_drawn() {
    let folder = tempdir().unwrap();
    let mut client = Client::in_level_1(folder.path());
    let (played, landscape) = (client.all::<ActiveGame>()[0], LandscapeId::classic(default(), false));
    let start: Snapshot = Session::start(landscape.clone()).unwrap().game().snapshot();
    let outcome = Bot::new(&start, Pace::clamped(1.0)).finish();
    let session = Session::new(Playthrough::new(landscape, start, outcome.commands));
    let ghost = client.app.world_mut().spawn((session, Purpose::REPLAY.policy, Playback::until(outcome.duration))).id();

    let (mut cursor, mut heard) = (client.get::<Messages<GameEvent>>().get_cursor_current(), Vec::new());
    client.strike(KeyCode::KeyH, bevy::input::keyboard::Key::Dead(None), None);
    for _ in 0..60 {
        client.frames(1);
        heard.extend(cursor.read(client.get::<Messages<GameEvent>>()).map(|message| (message.game, message.event)));
    }
    let games_with = |is_it: fn(&Event) -> bool| {
        let mut games: Vec<_> = heard.iter().filter(|(_, event)| is_it(event)).map(|(game, _)| *game).collect();
        games.dedup();
        games
    };
    assert_eq!(games_with(|event| matches!(event, Event::Hyperspaced { .. })), [played]);
    assert_eq!(games_with(|event| matches!(event, Event::Transferred { .. })), [ghost]);

    for (from, to) in [(played, ghost), (ghost, played)] {
        client.app.world_mut().entity_mut(from).remove::<ShownGame>();
        client.app.world_mut().entity_mut(to).insert(ShownGame);
        client.frames(3);
        assert!(client.drawn(to) > 10 && client.drawn(from) == 0);
        let (figures, game) = (client.shown::<Figures>(), client.shown::<Session>().game());
        assert!(game.objects().all(|object| figures.0.iter().any(|figure| figure.object == object)));
    }
}

/// Bevy's own systems are not all ordered among themselves, so only pairs of ours are counted.
#[test]
fn no_two_of_our_systems_run_in_an_order_left_to_chance() {
    let mut ambiguous = Vec::new();
    let folder = tempdir().unwrap();
    let launch = super::Launch { landscape: Some(super::level_1()), ..default() };
    // The systems that play sound are added only by this plugin.
    let mut client = Client::open_with(folder.path(), launch, meridian_audio::with_device);
    client.begin();
    let labels = [
        First.intern(),
        PreUpdate.intern(),
        FixedUpdate.intern(),
        Update.intern(),
        EguiPrimaryContextPass.intern(),
        PostUpdate.intern(),
        Last.intern(),
    ];
    for label in labels {
        client.app.world_mut().schedule_scope(label, |_, schedule| {
            let name = |key| schedule.systems().unwrap().find(|system| system.0 == key).unwrap().1.name().to_string();
            let pairs =
                schedule.graph().conflicting_systems().iter().map(|&(first, second, _)| [first, second].map(name));
            ambiguous.extend(pairs.filter(|pair| pair.iter().all(|name| name.starts_with("meridian"))));
            assert!(
                label != Update.intern()
                    || schedule.systems().unwrap().any(|system| system.1.name().starts_with("meridian")),
                "names are not known"
            );
        });
    }
    assert!(ambiguous.is_empty(), "{ambiguous:#?}");
}
