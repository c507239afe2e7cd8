//! The whole client with no window and no GPU, worked by the same messages that devices send. Widgets
//! are found by name, as a screen reader finds them.

mod access;
#[path = "../../src/features/against_the_clock.rs"]
mod against_the_clock;
mod ascent;
mod assets;
mod campaigns;
mod carrying;
mod challenges;
mod danger;
mod devices;
mod editor;
mod ending;
mod games;
#[cfg(any(target_os = "linux", windows))]
mod headset;
mod idling;
mod isolation;
mod kinds;
mod languages;
mod layout;
mod links;
mod menus;
mod mishaps;
mod original_rules;
mod pad;
mod picture;
mod playing;
mod plugins;
mod policies;
mod races;
mod random_walk;
mod reading;
mod released;
mod reloading;
mod saving;
mod screens;
mod sending;
#[cfg(target_os = "linux")]
mod sound;
mod storing;
mod tidying;
mod tuning;
mod work_limit;
mod workbench;

use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy_egui::{EguiContext, EguiPrimaryContextPass};
use meridian::{Feature, Launch};
use meridian_app::{Menu, Notices, ReturnStack, Screen, engine};
use meridian_core::difficulty::{Curves, Level, Preset};
use meridian_core::generate::LandscapeId;
use meridian_core::rules::{Digest, Origin};
use meridian_core::session::Session;
use meridian_core::task::Task;
use meridian_game::{ActiveGame, ShownGame};
use meridian_platform::FileOpened;
use meridian_solver::{Pace, Search};
use meridian_storage::Storage;
use meridian_testing::frozen_curves;
use meridian_widgets::UiSystems;

use self::reading::{Painted, note_painted};

const WINNING_SCRIPT: &str = include_str!("../win-level-1.txt");
const LEVEL_1: Origin = Origin::Level { level: Level::FIRST, seed: 0 };

fn level_1() -> LandscapeId {
    LandscapeId::new(LEVEL_1, &frozen_curves())
}

/// What the tuning panel begins with.
fn usual_curves() -> Curves {
    Preset::USUAL.curves().clone()
}

pub struct Client {
    app: App,
    window: Entity,
}

impl Client {
    /// A frame is a tenth of a second.
    fn open(folder: &Path, launch: Launch) -> Self {
        Self::open_with(folder, launch, |_| {})
    }

    fn open_with(folder: &Path, launch: Launch, extra_plugin: fn(&mut App)) -> Self {
        Self::open_in(App::new(), folder, launch, extra_plugin)
    }

    /// The app may already hold resources that the engine's plugins read.
    fn open_in(app: App, folder: &Path, launch: Launch, extra_plugin: fn(&mut App)) -> Self {
        Self::assemble(app, folder, launch, extra_plugin, meridian::FEATURES)
    }

    fn assemble(mut app: App, folder: &Path, launch: Launch, extra_plugin: fn(&mut App), features: &[Feature]) -> Self {
        meridian_platform::make_repeatable();
        let plugins = engine::plugins(WgpuSettings { backends: None, ..default() });
        let plugins = plugins.disable::<bevy::winit::WinitPlugin>().disable::<bevy::gilrs::GilrsPlugin>();
        app.add_plugins((plugins.disable::<bevy::log::LogPlugin>(), extra_plugin));
        Self::on_engine(app, folder, launch, features)
    }

    /// The app has Bevy's own plugins already.
    fn on_engine(mut app: App, folder: &Path, launch: Launch, features: &[Feature]) -> Self {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
        app.world_mut().get_resource_or_insert_with(|| Storage::in_folder(folder));
        meridian::assemble(&mut app, features);
        launch.apply(app.world_mut());
        app.finish();
        app.cleanup();
        app.init_resource::<Painted>().add_systems(EguiPrimaryContextPass, note_painted.after(UiSystems::End));
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut client = Self { app, window };
        client.frames(1);
        client.egui().enable_accesskit();
        client.frames(3);
        client
    }

    fn at_title(folder: &Path) -> Self {
        Self::open(folder, default())
    }

    /// Past the opening shot, if the link has one.
    fn from_link(folder: &Path, query: &str) -> Self {
        let mut client = Self::open(folder, Launch::from_address(query));
        client.begin();
        client
    }

    fn begin(&mut self) {
        self.click_at(vec2(1200.0, 360.0), MouseButton::Left);
    }

    fn drop_file(&mut self, name: &str, text: &str) {
        self.app.world_mut().write_message(FileOpened { name: name.into(), text: Ok(text.into()) });
        self.frames(4);
    }

    /// As closing the window does.
    fn quit(mut self) {
        self.app.world_mut().write_message(AppExit::Success);
        self.frames(1);
    }

    fn resize(&mut self, size: Vec2) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(size.x, size.y);
        self.send(bevy::window::WindowResized { window: self.window, width: size.x, height: size.y });
        self.frames(4);
    }

    /// Past the opening shot of level 1 of the frozen curves, with the pointer taken.
    fn in_level_1(folder: &Path) -> Self {
        let mut client = Self::open(
            folder,
            Launch { landscape: Some(level_1()), curves: Some((&frozen_curves()).into()), ..default() },
        );
        client.click_at(vec2(640.0, 360.0), MouseButton::Left);
        client
    }

    fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.app.update());
    }

    /// For background work, which in a test takes the same number of frames on any machine.
    #[track_caller]
    fn until(&mut self, is_so: impl Fn(&mut Self) -> bool) {
        for _ in 0..5_000 {
            if is_so(self) {
                return;
            }
            self.frames(1);
        }
        panic!("it never came about; the screen says {:?}", self.names());
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn session(&self) -> &Session {
        self.active()
    }

    /// Of the one entity that has both.
    #[track_caller]
    fn part_of<Marker: Component, C: Component>(&self) -> &C {
        let world = self.app.world();
        world.try_query_filtered::<&C, With<Marker>>().unwrap().single(world).unwrap()
    }

    #[track_caller]
    fn one<C: Component>(&self) -> &C {
        self.part_of::<C, C>()
    }

    #[track_caller]
    fn active<C: Component>(&self) -> &C {
        self.part_of::<ActiveGame, C>()
    }

    #[track_caller]
    fn shown<C: Component>(&self) -> &C {
        self.part_of::<ShownGame, C>()
    }

    fn all<C: Component>(&self) -> Vec<Entity> {
        let world = self.app.world();
        world.try_query_filtered::<Entity, With<C>>().map_or(Vec::new(), |mut query| query.iter(world).collect())
    }

    fn moves(&self) -> usize {
        self.session().playthrough().commands().len()
    }

    fn digest(&self) -> Digest {
        self.session().game().snapshot().digest()
    }

    fn place(&self) -> (Screen, Menu) {
        let states = (**self.get::<State<Screen>>(), **self.get::<State<Menu>>());
        let stack = self.get::<ReturnStack>();
        assert_eq!(states, (stack.screen(), stack.menu()));
        states
    }

    fn was_told(&self, words: &str) -> bool {
        self.get::<Notices>().log.iter().any(|notice| notice.contains(words))
    }

    fn egui(&mut self) -> bevy_egui::egui::Context {
        self.app.world_mut().query::<&mut EguiContext>().single_mut(self.app.world_mut()).unwrap().get_mut().clone()
    }

    fn win(&mut self) {
        self.win_at(1.0);
    }

    /// The solver's commands go to the rules as the player's would.
    fn win_at(&mut self, seconds_an_action: f64) {
        let game = self.all::<ActiveGame>()[0];
        let session = self.app.world_mut().get_mut::<Session>(game).unwrap().into_inner();
        let mut search = Search::new(&session.game().snapshot(), Pace::clamped(seconds_an_action), Search::THOROUGH);
        for command in search.finish().unwrap().commands {
            session.advance(command.tick - session.game().now());
            session.act(command.aim, command.action).unwrap();
        }
        self.until(|client| client.place().1.is_result());
    }
}
