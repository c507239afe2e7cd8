//! The last pass of each eye, which puts the room and the world together, and the same again for the window.

use bevy::ecs::system::SystemParam;
use bevy::image::ToExtents;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderContext, RenderDevice, ViewQuery};
use bevy::render::texture::TextureCache;
use bevy::render::view::ViewTarget;
use meridian_view::render::{ExtractedScene, Finisher, Outlet, SceneLens, attachment, pass_into};

use super::props::{Props, PropsBuffers, Stratum};
use super::{Eye, Eyes, Worn};
use crate::Side;

/// The dark of the room, where nothing else is drawn.
const DARK: LinearRgba = LinearRgba::rgb(0.003, 0.004, 0.008);

#[derive(SystemParam)]
pub struct Painter<'w, 's> {
    worn: Res<'w, Worn>,
    scene: Res<'w, ExtractedScene>,
    finisher: Finisher<'w, 's>,
    props: Props<'w>,
}

impl Painter<'_, '_> {
    fn paint(
        &mut self,
        pass: &mut wgpu::RenderPass,
        outlet: Outlet,
        format: TextureFormat,
        eye: &Eye,
        camera: &ViewTarget,
    ) {
        let clip_from_room = eye.clip_from_view * eye.pose.to_matrix().inverse();
        let bound = self.props.bind(clip_from_room, &self.worn, camera);
        for stratum in [Stratum::Panorama, Stratum::Behind] {
            self.props.draw(pass, format, &bound, stratum);
        }
        if self.worn.venue.has_modern_picture() && self.scene.is_there() {
            self.finisher.draw(pass, outlet, format, camera);
        }
        self.props.draw(pass, format, &bound, Stratum::Before);
    }
}

pub fn look_from(
    InMut(side): InMut<Side>,
    worn: Res<Worn>,
    eyes: Res<Eyes>,
    lens: SceneLens,
    mut context: RenderContext,
) {
    let eye = &eyes.0[*side as usize];
    lens.look_from((worn.world_from_room * eye.pose).into(), eye.clip_from_view, context.command_encoder());
}

pub fn draw_eye(
    InMut(side): InMut<Side>,
    camera: ViewQuery<&ViewTarget>,
    eyes: Res<Eyes>,
    mut painter: Painter,
    mut context: RenderContext,
) {
    let eye = &eyes.0[*side as usize];
    let format = painter.worn.picture.format;
    let mut pass = pass_into(context.command_encoder(), attachment(&eye.texture, LoadOp::Clear(DARK.into())));
    painter.paint(&mut pass, Outlet::Eye, format, eye, camera.into_inner());
}

/// The middle of the left eye's picture, enlarged to fill the window.
pub fn draw_mirror(
    camera: ViewQuery<(&ViewTarget, &ExtractedCamera)>,
    eyes: Res<Eyes>,
    mut painter: Painter,
    mut context: RenderContext,
) {
    let (target, camera) = camera.into_inner();
    let (Some(format), Some(window)) = (target.out_texture_view_format(), camera.physical_target_size) else { return };
    let Some(screen) = target.out_texture_color_attachment(Some(DARK)) else { return };
    let (window, picture) = (window.as_vec2(), painter.worn.picture.size.as_vec2());
    let size = picture * (window / picture).max_element();
    let corner = (window - size) / 2.0;
    let mut pass = pass_into(context.command_encoder(), screen);
    pass.set_viewport(corner.x, corner.y, size.x, size.y, 0.0, 1.0);
    painter.paint(&mut pass, Outlet::Window, format, &eyes.0[Side::Left as usize], target);
}

/// All that the window would have shown goes into a texture.
pub fn draw_television(
    camera: ViewQuery<(&ViewTarget, &ExtractedCamera)>,
    device: Res<RenderDevice>,
    mut textures: ResMut<TextureCache>,
    mut buffers: ResMut<PropsBuffers>,
    mut finisher: Finisher,
    mut context: RenderContext,
) {
    let (target, camera) = camera.into_inner();
    let (Some(format), Some(size)) = (target.out_texture_view_format(), camera.physical_target_size) else { return };
    let descriptor = TextureDescriptor {
        label: Some("television"),
        size: size.to_extents(),
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format,
        usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    };
    let picture = buffers.television.insert(textures.get(&device, descriptor).default_view);
    let mut pass = pass_into(context.command_encoder(), attachment(picture, LoadOp::Clear(wgpu::Color::BLACK)));
    finisher.draw(&mut pass, Outlet::Window, format, target);
}
