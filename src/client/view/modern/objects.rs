//! The shown game's [`Figures`] and [`Landmarks`], as copies of a few models.

use std::ops::Range;
use std::sync::Arc;

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};
use meridian_core::rules::Kind;
use meridian_game::Shown;
use strum::VariantArray;

use super::light::BakedLight;
use super::mesh::{Facets, MeshDraft};
use super::{Figure, Figures, Landmarks, Model, SceneInputs, SquareMarks, Worlds};
use crate::camera::Viewpoint;
use crate::coordinates;
use crate::livery::Livery;

/// One copy of a model, as `placing.wgsl` reads it.
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Instance {
    pub feet: [f32; 3],
    pub yaw: f32,
    /// In width, and in height.
    pub scale: [f32; 2],
    pub tag: u32,
}

/// All the copies of one model.
#[derive(Clone)]
pub struct Batch {
    pub vertices: Range<u32>,
    pub instances: Range<u32>,
}

#[derive(Component, Clone, Default)]
pub struct Crowd {
    /// Each kind's model in the order of [`Kind`], and then each landmark's.
    pub models: Facets,
    /// Where each of those is among the vertices.
    pub model_ranges: Arc<[Range<u32>]>,
    /// Its address changes only when its contents do.
    pub instances: Arc<[Instance]>,
    pub batches: Vec<Batch>,
    /// Their batches come last.
    landmarks: Arc<[Instance]>,
}

impl Crowd {
    pub fn on_the_land(&self) -> &[Batch] {
        &self.batches[..self.batches.len().saturating_sub(self.landmarks.len())]
    }
}

pub(super) fn shape_models(
    changed: Single<(&SceneInputs, Option<&Landmarks>, &mut Crowd), Changed<SceneInputs>>,
    worlds: Res<Worlds>,
) {
    let (scene, landmarks, mut crowd) = changed.into_inner();
    let landmarks = landmarks.map_or(&[][..], |landmarks| &landmarks.0);
    let kinds = Kind::VARIANTS.iter().map(|&kind| scene.model(kind));
    let mut draft = MeshDraft::default();
    let ranges = kinds.chain(landmarks.iter().map(|landmark| &*worlds[landmark.world].landmark));
    let model_ranges = ranges.map(|model| add_model(&mut draft, model)).collect();
    let landmarks = landmarks.iter().map(|landmark| landmark.instance(scene)).collect();
    *crowd = Crowd { models: draft.finish(), model_ranges, landmarks, ..default() };
}

fn add_model(draft: &mut MeshDraft, model: &Model) -> Range<u32> {
    let first = draft.0.len() as u32;
    for triangle in &model.triangles {
        // Things are built from the ground up, roughly.
        let order = 0.6 * triangle.face_middle.y / model.height + 0.4 * coordinates::scatter(triangle.face);
        let colour = triangle.colour.extend(triangle.glow);
        let facet = triangle.face_middle.extend(order);
        draft.triangle(triangle.corners, [colour; 3], [facet; 3]);
    }
    first..draft.0.len() as u32
}

pub(super) fn gather_crowd(
    shown: Shown<(&Figures, &BakedLight, &SquareMarks, &mut Crowd)>,
    viewpoint: Single<&Viewpoint>,
) {
    let (figures, light, marks, mut crowd) = shown.into_inner();
    let Crowd { model_ranges, instances, batches, landmarks, .. } = &mut *crowd;
    let mut gathered = Vec::with_capacity(figures.len() + landmarks.len());
    batches.clear();
    for (place, vertices) in model_ranges.iter().enumerate() {
        let first = gathered.len() as u32;
        if let Some(&kind) = Kind::VARIANTS.get(place) {
            let of_kind = figures.iter().filter(|figure| figure.object.kind == kind && !figure.is_hidden);
            gathered.extend(of_kind.map(|figure| instance(figure, viewpoint.pose.aloft, tag(figure, light, marks))));
        } else {
            gathered.push(landmarks[place - Kind::VARIANTS.len()]);
        }
        batches.push(Batch { vertices: vertices.clone(), instances: first..gathered.len() as u32 });
    }
    batches.retain(|batch| !batch.instances.is_empty());
    if **instances != *gathered {
        *instances = gathered.into();
    }
}

fn instance(figure: &Figure, aloft: f32, tag: u32) -> Instance {
    Instance { feet: figure.feet.into(), yaw: figure.yaw, scale: figure.scale(aloft).xy().into(), tag }
}

/// What else differs between the copies of a model, packed as `placing.wgsl` unpacks it.
fn tag(figure: &Figure, light: &BakedLight, marks: &SquareMarks) -> u32 {
    let byte = |share: f32| (share * 255.0) as u8;
    let absence = byte(1.0 - figure.presence);
    let shade = byte((light.shade_at(figure.feet) - figure.feet.y + 1.0) / 4.0);
    let highlight = if marks.target == Some(figure.object.square) { u8::MAX } else { 0 };
    let livery = figure.seat.map_or(0, |seat| Livery::of(seat).packed());
    u32::from_le_bytes([absence, shade, highlight, livery])
}
