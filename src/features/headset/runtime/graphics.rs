//! A headset can be drawn for only with a device that its runtime made, so the game changes to one as it runs.
//!
//! Bevy takes a new device only in recovering from a fault. So a harmless one is caused, and answered with that device.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::render_resource::{BufferDescriptor, BufferUsages};
use bevy::render::renderer::*;
use bevy::render::settings::RenderCreation;
use bevy_mod_openxr::resources::OxrSystemId;
use bevy_mod_openxr::types::WgpuGraphics;

use super::{Missing, Runtime};

/// The device to change to, and the handler of real faults, which is put back as it is taken.
#[derive(Resource)]
struct Change {
    graphics: WgpuGraphics,
    usual_handler: RenderErrorHandler,
}

/// The next device that the render world starts on is the runtime's.
#[derive(Resource)]
pub struct Changed;

/// Leaves in the world all that a session is made from.
pub fn change_to(Runtime { instance, system }: Runtime, world: &mut World) -> Result<(), Missing> {
    let (graphics, for_session) = instance.init_graphics(system, None)?;
    world.insert_non_send(for_session);
    world.insert_resource(instance);
    world.insert_resource(OxrSystemId(system));

    let usual_handler = std::mem::replace(&mut *world.resource_mut(), RenderErrorHandler(hand_over));
    world.insert_resource(Change { graphics, usual_handler });
    let useless = BufferDescriptor { label: None, size: 4, usage: BufferUsages::empty(), mapped_at_creation: false };
    let unlogged = tracing::subscriber::NoSubscriber::new();
    tracing::subscriber::with_default(unlogged, || world.resource::<RenderDevice>().create_buffer(&useless));
    Ok(())
}

fn hand_over(_: &RenderError, main_world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let Some(Change { graphics, usual_handler }) = main_world.remove_resource() else {
        return RenderErrorPolicy::Ignore;
    };
    main_world.insert_resource(usual_handler);
    main_world.insert_resource(Changed);
    let WgpuGraphics(device, queue, about_adapter, adapter, instance) = graphics;
    RenderErrorPolicy::Recover(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(about_adapter)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
