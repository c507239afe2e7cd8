//! What changes in the rest of the game while the headset is worn, and as it is taken off.

use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use meridian_app::{Menu, Navigate, ReturnStack};
use meridian_input::{Controls, Device};
use meridian_view::camera::{MainCamera, Turning, Viewpoint};
use meridian_view::modern::AutoQuality;
use meridian_view::render::WindowPasses;
use meridian_view::retro::{Panorama, RetroPass};

use crate::render::HeadsetPasses;
use crate::{Staging, Tracking, Venue};

pub fn plugin(app: &mut App) {
    app.add_observer(put_on).add_observer(take_off);
}

/// What `auto` has found on one screen says nothing of another, so it begins again.
fn put_on(_: On<Add, Tracking>, mut commands: Commands, camera: Single<Entity, With<MainCamera>>) {
    commands.entity(*camera).insert((CameraRenderGraph::new(HeadsetPasses), AutoQuality::default()));
}

fn take_off(
    _: On<Remove, Tracking>,
    mut commands: Commands,
    stack: Res<ReturnStack>,
    mut controls: ResMut<Controls>,
    camera: Single<(Entity, &mut Turning, &mut Viewpoint)>,
    retro_camera: Single<Entity, With<RetroPass>>,
) {
    let (camera, mut turning, mut viewpoint) = camera.into_inner();
    turning.pointed = Vec2::ZERO;
    viewpoint.is_surrounding = false;
    commands.entity(camera).insert((CameraRenderGraph::new(WindowPasses), AutoQuality::default()));
    commands.entity(*retro_camera).remove::<Panorama>();
    if controls.device == Device::Hands {
        controls.device = Device::Keys;
    }
    if stack.is_playing() {
        commands.write_message(Navigate::Menu(Menu::PAUSE));
    }
}

pub fn stay_in_step(
    mut commands: Commands,
    tracking: Single<&Tracking>,
    stack: Res<ReturnStack>,
    mut window: Single<&mut Window>,
) {
    if !tracking.has_focus && stack.is_playing() {
        commands.write_message(Navigate::Menu(Menu::PAUSE));
    }
    // The menus are drawn at the window's size, and on Windows one that is minimised has none.
    if window.physical_size().min_element() == 0 {
        window.set_minimized(false);
    }
}

pub fn expose_panorama(
    mut commands: Commands,
    staging: Single<&Staging>,
    retro_camera: Single<(Entity, Has<Panorama>), With<RetroPass>>,
    mut images: ResMut<Assets<Image>>,
    mut was_in_panorama: Local<bool>,
) {
    // A screenshot may have a panorama of its own, and takes away whichever is there when it has finished.
    let (retro_camera, has_panorama) = *retro_camera;
    let is_in_panorama = staging.venue == Venue::Panorama;
    if is_in_panorama && !has_panorama {
        commands.entity(retro_camera).insert(Panorama { is_exposed: true, ..Panorama::new(&mut images) });
    } else if *was_in_panorama && !is_in_panorama {
        commands.entity(retro_camera).remove::<Panorama>();
    }
    *was_in_panorama = is_in_panorama;
}
