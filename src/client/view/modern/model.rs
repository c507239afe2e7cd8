//! The models, from `assets/models/`. Both views draw them, and aim help points at them.

use std::sync::{LazyLock, OnceLock};

use bevy::prelude::*;
use meridian_core::rules::Kind;
use meridian_core::world::WorldName;
use serde::Deserialize;
use strum::VariantArray;

use super::lathe::Lathe;
use super::look::Tint;
use crate::coordinates;

/// The retro view's four colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ink {
    Blue,
    Black,
    Slope,
    Tile,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    /// Yaw in degrees, distance from the axis, height.
    points: Vec<[f32; 3]>,
    part: Vec<Part>,
    /// For the modern view alone.
    #[serde(default)]
    ornament: Vec<Lathe>,
    modern_scale: Option<f32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    colour: Tint,
    #[serde(default)]
    glow: f32,
    /// Taken by the faces in turn.
    fill: Vec<Ink>,
    edge: Option<Ink>,
    faces: Vec<Vec<usize>>,
}

#[derive(Clone)]
pub struct Triangle {
    /// For an object at the origin with yaw 0.
    pub corners: [Vec3; 3],
    /// The face that it is part of.
    pub face: u32,
    pub face_middle: Vec3,
    pub colour: Vec3,
    pub glow: f32,
    pub fill: Ink,
    /// For the side that starts at each corner. A quad's diagonal has none.
    pub edges: [Option<Ink>; 3],
}

pub struct Model {
    pub triangles: Vec<Triangle>,
    pub height: f32,
    pub radius: f32,
    /// The middle of what glows, if anything does.
    pub eye: Option<Vec3>,
    /// Its mean distance from the axis at even steps of its height, which gives its shadow's shape.
    profile: [f32; 24],
}

/// In the order of [`Kind`], for the retro view and the modern one.
static MODELS: LazyLock<[[Model; 2]; Kind::VARIANTS.len()]> = LazyLock::new(|| {
    [
        include_str!("../../../../assets/models/tree.toml"),
        include_str!("../../../../assets/models/boulder.toml"),
        include_str!("../../../../assets/models/robot.toml"),
        include_str!("../../../../assets/models/sentry.toml"),
        include_str!("../../../../assets/models/sentinel.toml"),
        include_str!("../../../../assets/models/meanie.toml"),
        include_str!("../../../../assets/models/tower.toml"),
        include_str!("../../../../assets/models/sweeper.toml"),
        include_str!("../../../../assets/models/tracker.toml"),
        include_str!("../../../../assets/models/warden.toml"),
    ]
    .map(|text| {
        let file: File = toml_edit::de::from_str(text).expect("a test reads every model");
        let (plain, scale) = (file.triangles(), file.modern_scale.unwrap_or(1.0));
        let adorned = plain.iter().cloned().chain(file.ornament.iter().flat_map(Lathe::triangles));
        let scaled = |at: Triangle| Triangle {
            corners: at.corners.map(|corner| corner * scale),
            face_middle: at.face_middle * scale,
            ..at
        };
        let modern = Model::new(adorned.map(scaled).collect());
        [Model::new(plain), modern]
    })
});

impl File {
    fn triangles(&self) -> Vec<Triangle> {
        let place = |[yaw, distance, height]: [f32; 3]| {
            coordinates::rotation(yaw.to_radians(), 0.0) * Vec3::new(0.0, height, -distance)
        };
        let faces = self
            .part
            .iter()
            .flat_map(|part| part.faces.iter().zip(part.fill.iter().cycle()).map(move |face| (part, face)));
        let mut triangles = Vec::new();
        for (face, (part, (corners, &fill))) in (0..).zip(faces) {
            let at: Vec<_> = corners.iter().map(|&index| place(self.points[index])).collect();
            triangles.extend((2..at.len()).map(|last| Triangle {
                corners: [at[0], at[last - 1], at[last]],
                face,
                face_middle: at.iter().sum::<Vec3>() / at.len() as f32,
                colour: part.colour.0,
                glow: part.glow,
                fill,
                edges: [last == 2, true, last == at.len() - 1].map(|is_outer| part.edge.filter(|_| is_outer)),
            }));
        }
        triangles
    }
}

impl Model {
    /// As the retro view draws it.
    pub fn of(kind: Kind) -> &'static Self {
        &MODELS[kind as usize][0]
    }

    /// As the modern view draws it.
    pub fn in_world(kind: Kind, world: WorldName) -> &'static Self {
        #[derive(Deserialize)]
        struct WorldFile {
            tree: Vec<Lathe>,
        }
        static TREES: [OnceLock<Model>; WorldName::COUNT] = [const { OnceLock::new() }; WorldName::COUNT];
        let tree = || Self::new(world.read::<WorldFile>().tree.iter().flat_map(Lathe::triangles).collect());
        if kind == Kind::Tree { TREES[world as usize].get_or_init(tree) } else { &MODELS[kind as usize][1] }
    }

    fn new(triangles: Vec<Triangle>) -> Self {
        let greatest = |of: fn(Vec3) -> f32| triangles.iter().flat_map(|at| at.corners).map(of).fold(0.0, f32::max);
        let (height, radius) = (greatest(|at| at.y), greatest(|at| at.xz().length()));
        let glowing: Vec<_> = triangles.iter().filter(|at| at.glow >= 1.0).map(|at| at.face_middle).collect();
        let eye = (!glowing.is_empty()).then(|| glowing.iter().sum::<Vec3>() / glowing.len() as f32);
        let profile = std::array::from_fn(|step| width_at(&triangles, height * (step as f32 + 0.5) / 24.0));
        Self { triangles, height, radius, eye, profile }
    }

    pub fn radius_at(&self, height: f32) -> f32 {
        let step = height / self.height * self.profile.len() as f32;
        if step < 0.0 { 0.0 } else { self.profile.get(step as usize).copied().unwrap_or(0.0) }
    }

    /// How far along a ray, given in the model's own space, it is first met.
    pub fn hit(&self, origin: Vec3, direction: Vec3) -> Option<f32> {
        let hits = self.triangles.iter().filter_map(|&Triangle { corners: [a, b, c], .. }| {
            let sides = [(a, b), (b, c), (c, a)].map(|(from, to)| (from - origin).cross(to - origin).dot(direction));
            let is_inside = sides.iter().all(|&side| side >= 0.0) || sides.iter().all(|&side| side <= 0.0);
            let normal = (b - a).cross(c - a);
            is_inside.then(|| (a - origin).dot(normal) / direction.dot(normal)).filter(|&distance| distance > 0.0)
        });
        hits.min_by(f32::total_cmp)
    }
}

fn width_at(triangles: &[Triangle], height: f32) -> f32 {
    let sides = triangles.iter().flat_map(|&Triangle { corners: [a, b, c], .. }| [(a, b), (b, c), (c, a)]);
    let crossing = sides.filter(|(a, b)| (a.y < height) != (b.y < height));
    crossing.map(|(a, b)| a.lerp(b, (height - a.y) / (b.y - a.y)).xz().length() * 0.9).fold(0.0, f32::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The retro pass looks for an object only while its ray is over that object's square.
    #[test]
    fn every_model_keeps_within_its_square_and_carries_at_the_rules_height() {
        for &kind in Kind::VARIANTS {
            let model = Model::of(kind);
            assert!(model.radius <= 0.5001, "{kind}");
            assert!(WorldName::VARIANTS.iter().all(|&world| Model::in_world(kind, world).radius <= 0.6), "{kind}");
            assert!(kind.lift().is_none_or(|lift| model.height == lift.squares() as f32), "{kind}");
        }
    }

    #[test]
    fn a_ray_meets_a_boulder_at_its_near_side_and_passes_over_it() {
        let boulder = Model::of(Kind::Boulder);
        assert!(boulder.hit(Vec3::new(0.0, 0.25, 3.0), Vec3::NEG_Z).is_some_and(|far| (2.5..2.7).contains(&far)));
        assert_eq!(boulder.hit(Vec3::new(0.0, 0.6, 3.0), Vec3::NEG_Z), None);
    }
}
