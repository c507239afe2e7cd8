//! The session's place in the render world. It is opened, heard and closed between frames, when neither world is running,
//! since OpenXR may then use the queue that drawing uses.

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use bevy::render::{MainWorld, Render, RenderStartup, RenderSystems};
use bevy_mod_openxr::resources::OxrInstance;

use super::session::{Closing, Link};
use super::{Connection, Report, frames, graphics};
use crate::Pulse;

/// The render world has started on another device, which is no use to a session that was open.
#[derive(Resource)]
struct NewDevice;

pub fn add_to(render: &mut SubApp) {
    render.add_systems(RenderStartup, |mut commands: Commands| commands.insert_resource(NewDevice));
    render.add_systems(ExtractSchedule, tend_link);
    render.add_systems(Render, frames::begin.in_set(RenderSystems::PrepareResources));
    render.add_systems(Render, frames::end.after(RenderSystems::Render).before(RenderSystems::Cleanup));
}

fn tend_link(world: &mut World, mut pulses: Local<MessageCursor<Pulse>>) {
    let is_device_new = world.remove_resource::<NewDevice>().is_some();
    let is_device_ours =
        is_device_new && world.resource_mut::<MainWorld>().remove_resource::<graphics::Changed>().is_some();
    if !is_device_ours && !world.contains_resource::<Link>() {
        return;
    }
    let reports = match world.remove_resource::<Link>() {
        Some(_) if is_device_new => vec![Report::Lost],
        Some(link) => hear(link, world, &mut pulses),
        None => open(world),
    };
    let mut main_world = world.resource_mut::<MainWorld>();
    main_world.write_message_batch(reports);
    // OpenXR allows one instance at a time, and the link has the handle that it needs.
    main_world.remove_resource::<OxrInstance>();
}

fn open(world: &mut World) -> Vec<Report> {
    match Link::open(world) {
        Ok(link) => {
            world.insert_resource(link);
            vec![]
        }
        Err(missing) => vec![Report::Failed(missing)],
    }
}

/// The link is put back unless it is to be closed.
fn hear(mut link: Link, world: &mut World, pulses: &mut MessageCursor<Pulse>) -> Vec<Report> {
    let mut main_world = world.resource_mut::<MainWorld>();
    if main_world.query::<&Connection>().iter(&main_world).next().is_none() {
        return vec![];
    }
    pulses.read(main_world.resource()).for_each(|&pulse| link.hands.vibrate(&link.session, pulse));
    match link.poll() {
        Ok(reports) => {
            world.insert_resource(link);
            reports
        }
        Err(Closing::Ended) => vec![Report::Ended],
        Err(Closing::Lost) => vec![Report::Lost],
    }
}
