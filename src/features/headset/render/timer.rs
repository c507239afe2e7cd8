//! Times the graphics card's work on a frame by its own clock, so that the quality can step down before one is missed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use bevy::render::MainWorld;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderContext, RenderDevice, RenderQueue};
use meridian_view::modern::{AutoQuality, FrameLoad};

use crate::Tracking;

/// There is nothing in it on a card that has no clock.
#[derive(Resource)]
pub struct Timer(Option<Clock>);

struct Clock {
    stamps: wgpu::QuerySet,
    resolved: Buffer,
    readable: Buffer,
    /// A frame has been timed, and no other can be until its stamps have been read.
    is_waiting: bool,
    is_readable: Arc<AtomicBool>,
}

impl FromWorld for Timer {
    fn from_world(world: &mut World) -> Self {
        let device = world.resource::<RenderDevice>();
        let buffer = |usage| {
            device.create_buffer(&BufferDescriptor {
                label: None,
                size: 2 * u64::from(wgpu::QUERY_SIZE),
                usage,
                mapped_at_creation: false,
            })
        };
        let stamps = wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: 2 };
        Self(
            device
                .features()
                .contains(WgpuFeatures::TIMESTAMP_QUERY | WgpuFeatures::TIMESTAMP_QUERY_INSIDE_ENCODERS)
                .then(|| Clock {
                    stamps: device.wgpu_device().create_query_set(&stamps),
                    resolved: buffer(BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC),
                    readable: buffer(BufferUsages::COPY_DST | BufferUsages::MAP_READ),
                    is_waiting: false,
                    is_readable: default(),
                }),
        )
    }
}

impl Clock {
    fn take_seconds(&mut self, queue: &RenderQueue) -> Option<f32> {
        if !self.is_readable.swap(false, Ordering::Acquire) {
            return None;
        }
        let [began, ended]: [u64; 2] = bytemuck::pod_read_unaligned(&self.readable.get_mapped_range(..));
        self.readable.unmap();
        self.is_waiting = false;
        Some(ended.saturating_sub(began) as f32 * queue.get_timestamp_period() / 1e9)
    }
}

pub fn start(timer: Res<Timer>, mut context: RenderContext) {
    if let Some(clock) = timer.0.as_ref().filter(|clock| !clock.is_waiting) {
        context.command_encoder().write_timestamp(&clock.stamps, 0);
    }
}

pub fn stop(mut timer: ResMut<Timer>, mut context: RenderContext) {
    let Some(clock) = timer.0.as_mut().filter(|clock| !clock.is_waiting) else { return };
    let encoder = context.command_encoder();
    encoder.write_timestamp(&clock.stamps, 1);
    encoder.resolve_query_set(&clock.stamps, 0..2, &clock.resolved, 0);
    encoder.copy_buffer_to_buffer(&clock.resolved, 0, &clock.readable, 0, None);
    let is_readable = clock.is_readable.clone();
    encoder.map_buffer_on_submit(&clock.readable, MapMode::Read, .., move |mapped| {
        is_readable.store(mapped.is_ok(), Ordering::Release)
    });
    clock.is_waiting = true;
}

pub fn report(mut timer: If<ResMut<Timer>>, queue: Res<RenderQueue>, mut main_world: ResMut<MainWorld>) {
    let Ok(&Tracking { frame_interval, .. }) = main_world.query::<&Tracking>().single(&main_world) else { return };
    let drawing = timer.0.0.as_mut().and_then(|clock| clock.take_seconds(&queue));
    for mut auto in main_world.query::<&mut AutoQuality>().iter_mut(&mut main_world) {
        auto.load = Some(FrameLoad { drawing, interval: frame_interval });
    }
}
