//! The two games take turns, a whole frame at a time, so that both meet the same machine.

use std::process::ExitCode;
use std::time::Instant;

use bevy::image::ToExtents;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::pipelined_rendering::RenderExtractApp;
use bevy::render::render_resource::{TextureDescriptor, TextureDimension, TextureFormat, TextureUsages};
use bevy::render::renderer::RenderDevice;
use meridian::{FEATURES, Launch, Offscreen, assemble};
use meridian_app::Scripted;
use meridian_core::difficulty::Level;
use meridian_core::generate::{LandscapeId, LevelCurves};
use meridian_core::rules::Origin;
use meridian_core::session::Session;
use meridian_headset::{Eye, Eyes, Hand, Tracking};
use meridian_platform::print;
use meridian_storage::{Quality, Settings, Storage};
use meridian_view::render::EyePicture;

const MOST: f32 = 2.2;
/// As a Valve Index has.
const EYE: EyePicture = EyePicture { size: uvec2(1440, 1600), format: TextureFormat::Rgba8UnormSrgb };
const FIELD_DEGREES: f32 = 100.0;
const WINDOW: UVec2 = uvec2(1280, 720);
const WARM_UP: usize = 8;
const TIMED: usize = 15;

/// At level 50's start, looking level.
fn game(window: UVec2, storage: Storage) -> App {
    let mut app = App::new();
    app.add_plugins(Offscreen { size: window }).insert_resource(storage).insert_resource(Scripted);
    assemble(&mut app, FEATURES);
    let landscape = LandscapeId::new(Origin::Level { level: Level::clamped(50), seed: 0 }, LevelCurves::STANDARD);
    Launch { landscape: Some(landscape), ..default() }.apply(app.world_mut());
    app.world_mut().resource_mut::<Settings>().field_of_view = FIELD_DEGREES;
    app.finish();
    // With no thread of its own to draw on, a frame is over when its update is.
    app.remove_sub_app(RenderExtractApp);
    (0..WARM_UP).for_each(|_| app.update());
    let world = app.world_mut();
    world.query::<&mut Session>().iter_mut(world).for_each(|mut session| session.gaze.pitch = default());
    app
}

fn wear_headset(app: &mut App) {
    let hands = [-0.2, 0.2].map(|x| Some(Hand { aim: Transform::from_xyz(x, -0.3, -0.4), ..default() }));
    app.world_mut().spawn(Tracking {
        head: default(),
        hands,
        floor: -1.2,
        has_focus: true,
        picture: EYE,
        frame_interval: 1.0 / 90.0,
    });
    let descriptor = TextureDescriptor {
        label: None,
        size: EYE.size.to_extents(),
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format: EYE.format,
        usage: TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    };
    let eyes = [-0.032, 0.032].map(|x| Eye {
        pose: Transform::from_xyz(x, 0.0, 0.0),
        clip_from_view: Mat4::perspective_infinite_reverse_rh(
            FIELD_DEGREES.to_radians(),
            EYE.size.x as f32 / EYE.size.y as f32,
            0.04,
        ),
        texture: app.world().resource::<RenderDevice>().create_texture(&descriptor).create_view(&default()),
    });
    app.sub_app_mut(RenderApp).insert_resource(Eyes(eyes));
}

fn milliseconds_for_a_frame(app: &mut App) -> f32 {
    let began = Instant::now();
    app.update();
    began.elapsed().as_secs_f32() * 1000.0
}

pub fn run() -> ExitCode {
    let Ok(folder) = tempfile::tempdir() else { return ExitCode::FAILURE };
    let mut games = [EYE.size, WINDOW].map(|window| game(window, Storage::in_folder(folder.path())));
    wear_headset(&mut games[1]);
    let ratios = [Quality::Low, Quality::Medium, Quality::High].map(|quality| {
        games.iter_mut().for_each(|app| app.world_mut().resource_mut::<Settings>().quality = quality);
        let rounds = Vec::from_iter((0..WARM_UP + TIMED).map(|_| games.each_mut().map(milliseconds_for_a_frame)));
        let [one, two] = [0, 1].map(|game| {
            let mut times = Vec::from_iter(rounds[WARM_UP..].iter().map(|round| round[game]));
            times.sort_by(f32::total_cmp);
            times[TIMED / 2]
        });
        print(format_args!(
            "{quality}: one view {one:.1} ms, two eyes and the mirror {two:.1} ms, {:.2} times",
            two / one
        ));
        two / one
    });
    if ratios.iter().all(|&ratio| ratio <= MOST) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
