//! A graphics card that fails, during a game or so badly that the program dies.

use std::sync::mpsc::channel;

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::RenderDevice;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use meridian::{FEATURES, Launch, assemble};
use meridian_app::{Notices, engine};
use meridian_core::session::Session;
use meridian_storage::{Quality, Settings, Storage};
use meridian_view::camera::MainCamera;
use meridian_view::modern::{Fineness, GraphicsRecord};

use crate::Desk;

/// The real renderer, drawing into an image, so that the test can reach its device.
struct Game {
    app: App,
    picture: Handle<Image>,
}

impl Game {
    fn on_high_quality(folder: &std::path::Path) -> Self {
        let mut app = App::new();
        let plugins = engine::plugins(default()).disable::<bevy::winit::WinitPlugin>();
        app.add_plugins(plugins.disable::<bevy::gilrs::GilrsPlugin>().disable::<bevy::log::LogPlugin>());
        app.insert_resource(Storage::in_folder(folder));
        assemble(&mut app, FEATURES);
        app.world_mut().resource_mut::<Settings>().quality = Quality::High;
        Launch::from_address("?ascent=2").apply(app.world_mut());
        app.finish();
        app.cleanup();
        app.update();
        let world = app.world_mut();
        let picture = world.add_asset(Image::new_target_texture(320, 180, TextureFormat::Rgba8UnormSrgb, None));
        *world.query_filtered::<&mut RenderTarget, With<MainCamera>>().single_mut(world).unwrap() =
            picture.clone().into();
        Self { app, picture }
    }

    fn one<C: Component>(&self) -> &C {
        self.app.world().try_query::<&C>().unwrap().single(self.app.world()).unwrap()
    }

    /// How many colours it draws, once it has settled.
    fn colours(&mut self) -> usize {
        (0..30).for_each(|_| self.app.update());
        let (sender, taken) = channel();
        let send = move |picture: On<ScreenshotCaptured>| sender.send(picture.image.clone()).unwrap();
        self.app.world_mut().spawn(Screenshot::image(self.picture.clone())).observe(send);
        let picture = (0..300).find_map(|_| {
            self.app.update();
            taken.try_recv().ok()
        });
        let pixels = picture.unwrap().try_into_dynamic().unwrap().into_rgb8();
        pixels.pixels().collect::<std::collections::HashSet<_>>().len()
    }
}

#[test]
fn a_lost_device_comes_back_one_quality_lower_with_the_game_as_it_was_and_that_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::on_high_quality(folder.path());
    assert!(game.colours() > 2000 && game.one::<Fineness>().quality == Quality::High);
    let landscape = game.one::<Session>().landscape().clone();

    let device = game.app.world().resource::<RenderDevice>().clone();
    device.wgpu_device().destroy();
    device.poll(PollType::wait_indefinitely()).ok();
    assert!(game.colours() > 2000);
    assert_eq!((game.one::<Fineness>().quality, game.one::<Session>().landscape()), (Quality::Medium, &landscape));
    assert!(game.app.world().resource::<Notices>().log.iter().any(|notice| notice.contains("medium quality")));
    let record: GraphicsRecord = Storage::in_folder(folder.path()).load("graphics.json").unwrap();
    assert_eq!(record.best, Quality::Medium);
}

#[test]
fn a_quality_whose_first_frames_killed_the_program_is_not_tried_again_unless_it_is_asked_for() {
    let desk = Desk::new();
    let file = desk.folder.path().join("meridian/graphics.json");
    let shoot = |arguments: &[&str], script: &str| {
        desk.play(arguments, &format!("{script}\nscreenshot it.png raw"));
        desk.picture("it.png")
    };
    let medium = shoot(&["--quality=medium"], "");
    let high = shoot(&[], "set quality high");
    assert!(medium != high && std::fs::read_to_string(&file).unwrap().contains("\"on_trial\": null"));

    std::fs::write(&file, include_str!("../formats/graphics-1.json")).unwrap();
    assert!(shoot(&[], "") == medium && shoot(&[], "") == medium);
    assert!(shoot(&["--quality=high"], "") == high);
}
