//! The land, the objects and the models as tables of numbers in textures, since WebGL2 has no
//! storage buffers. `retro.wgsl` describes each row. They are in the rules' space.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use meridian_core::geometry::Diagonal;
use meridian_core::rules::Kind;
use meridian_game::Shown;
use strum::VariantArray;

use super::Letterbox;
use crate::coordinates::{self, mirror};
use crate::modern::{Figure, Figures, GhostFigures, Model, SceneInputs, data_texture};

const WIDTH: usize = 256;

#[derive(Component)]
pub struct RetroTables {
    pub squares: Handle<Image>,
    pub objects: Handle<Image>,
    pub triangles: Handle<Image>,
    /// The top of everything, above which a ray meets nothing.
    pub ceiling: f32,
    seen_from: Vec3,
}

fn table(mut rows: Vec<Vec4>) -> Image {
    let height = rows.len() / WIDTH + 1;
    rows.resize(WIDTH * height, Vec4::ZERO);
    data_texture(uvec2(WIDTH as u32, height as u32), TextureFormat::Rgba32Float, bytemuck::cast_slice(&rows).to_vec())
}

impl FromWorld for RetroTables {
    fn from_world(world: &mut World) -> Self {
        let triangles = Kind::VARIANTS.iter().flat_map(|&kind| &Model::of(kind).triangles).flat_map(|triangle| {
            [0, 1, 2].map(|corner| {
                let edge = triangle.edges[corner].map_or(4, |ink| ink as u8);
                mirror(triangle.corners[corner]).extend((triangle.fill as u8 + 4 * edge).into())
            })
        });
        let [triangles, squares, objects] =
            [triangles.collect(), vec![], vec![]].map(|rows| world.add_asset(table(rows)));
        Self { squares, objects, triangles, ceiling: 0.0, seen_from: Vec3::NAN }
    }
}

pub(super) fn fill_tables(
    shown: Shown<(Ref<SceneInputs>, Ref<Figures>, Ref<GhostFigures>)>,
    letterbox: Single<&Letterbox>,
    mut tables: Single<&mut RetroTables>,
    mut images: ResMut<Assets<Image>>,
) {
    let (scene, figures, ghost) = shown.into_inner();
    let (terrain, is_preview) = (&scene.terrain, letterbox.is_preview);
    if !scene.is_changed() && !figures.is_changed() && !ghost.is_changed() && tables.seen_from == letterbox.eye {
        return;
    }
    // The original's preview has no trees, and its scanners are twice their size and face the camera.
    let is_shown = |figure: &&Figure| {
        if figure.object.kind == Kind::Tree {
            !is_preview
        } else {
            coordinates::place(figure.object.eye()) != letterbox.eye
        }
    };
    // With four inks and no blending, a ghost is stippled as a thing half absorbed is.
    let ghost = ghost.0.iter().filter(|figure| !figure.is_hidden);
    let ghost: Vec<_> = ghost.map(|&figure| Figure { presence: figure.presence * 0.5, ..figure }).collect();
    let mut shown: Vec<_> = figures.0.iter().chain(&ghost).filter(is_shown).collect();
    shown.sort_by_key(|figure| terrain.index(figure.object.square));

    let mut squares: Vec<_> = terrain
        .squares()
        .flat_map(|square| {
            let corners = Vec4::from(terrain.corners(square).map(|corner| corner.squares() as f32));
            [corners, vec4(0.0, 0.0, corners.max_element(), f32::from(terrain.diagonal(square) == Diagonal::Cross))]
        })
        .collect();
    let mut objects = Vec::new();
    for (figure, number) in shown.into_iter().zip(0_u32..) {
        let (kind, model) = (figure.object.kind, Model::of(figure.object.kind));
        let (yaw, scale) = match is_preview && kind.is_scanner() {
            true => (coordinates::bearing(letterbox.eye - figure.feet).0, 2.0),
            false => (figure.yaw, 1.0),
        };
        let first: usize =
            Kind::VARIANTS[..kind as usize].iter().map(|&before| Model::of(before).triangles.len()).sum();
        objects.push(vec4(figure.feet.y, yaw.sin(), yaw.cos(), figure.presence));
        objects.push(vec4(first as f32, model.triangles.len() as f32, model.height, scale));
        let square = &mut squares[2 * terrain.index(figure.object.square) + 1];
        (square.x, square.y) = (number as f32 - square.y, square.y + 1.0);
        square.z = square.z.max(figure.feet.y + model.height * scale);
    }
    tables.ceiling = squares.chunks(2).map(|square| square[1].z).fold(0.0, f32::max);
    tables.seen_from = letterbox.eye;
    images.insert(&tables.squares, table(squares)).ok();
    images.insert(&tables.objects, table(objects)).ok();
}
