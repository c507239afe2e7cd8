//! Cuts a landform into terraces of flat squares joined by slopes.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use strum::VariantArray;

use super::LandscapeRequest;
use super::landform::{HeightField, Landform, ONE};
use crate::difficulty::Parameters;
use crate::geometry::{Height, Terrain};

#[derive(Resource)]
pub(super) struct RaisedLand {
    pub form: Landform,
    pub terrain: Arc<Terrain>,
}

/// The height of the lowest terrace, as in the original.
const FOOT: Height = Height::whole(1);

/// How many equal steps, each as near to the step height as may be, make up the relief.
pub(super) fn steps(parameters: &Parameters) -> i32 {
    let relief = i32::from(parameters.relief.0);
    let step = i32::from(parameters.step_height.0);
    ((2 * relief + step) / (2 * step)).max(1)
}

pub(super) fn raise_land(mut commands: Commands, request: Res<LandscapeRequest>, parameters: Res<Parameters>) {
    let chosen = usize::from(parameters.landform).checked_sub(1).map(|index| Landform::VARIANTS[index]);
    let field = HeightField::new(chosen, &mut request.origin.dice("landform"), &mut request.dice("land"));
    let size = i32::from(parameters.size);
    let steps = steps(&parameters);
    let corners = (0..=size).flat_map(|z| (0..=size).map(move |x| (x * ONE / size, z * ONE / size)));
    let values: Vec<_> = corners.map(|(u, v)| field.at(u, v, parameters.roughness_permille)).collect();

    // An archipelago has one more terrace, which lies under the sea.
    let sunken = i32::from(field.form == Landform::Archipelago);
    let mut terraces = Terraces::cut(&values, size as usize + 1, steps + sunken);
    terraces.flatten_extremes(&values, steps + sunken);
    terraces.remove_spikes();
    // Noise alone only bends the contours, since ledges make flat squares of any that it is given.
    let mut dice = request.dice("ledges");
    let is_left_ragged = |_| dice.between(0, 999_999) < parameters.roughness_permille.pow(2);
    terraces.widen_ledges(&values.iter().map(is_left_ragged).collect::<Vec<_>>());

    let relief = i32::from(parameters.relief.0);
    let terrain = Terrain::from_fn(parameters.size, |x, z| {
        let terrace = terraces.of[usize::from(z) * terraces.side + usize::from(x)] - sunken;
        let foot = if sunken > 0 { Terrain::LOWEST_ISLAND } else { FOOT };
        if terrace < 0 {
            Terrain::sea_bed(z)
        } else {
            foot + Height(((2 * terrace * relief + steps) / (2 * steps)) as i16)
        }
    });
    commands.insert_resource(RaisedLand { form: field.form, terrain: Arc::new(terrain) });
}

/// The terrace that each corner is on, row by row.
struct Terraces {
    side: usize,
    of: Vec<i32>,
}

impl Terraces {
    /// Cuts by rank, not by value, so that every terrace gets its share of the map whatever the
    /// form: the lowest the most, and the summit a small one.
    fn cut(values: &[i32], side: usize, steps: i32) -> Self {
        let mut sorted = values.to_vec();
        sorted.sort_unstable();
        let weight = |terrace: i32| (5 * steps - 4 * terrace + 1) as usize;
        let total: usize = (0..=steps).map(weight).sum();
        let mut below = 0;
        let contours: Vec<_> = (0..steps)
            .map(|terrace| {
                below += weight(terrace);
                sorted[sorted.len() * below / total]
            })
            .collect();
        let terrace = |value: &i32| contours.partition_point(|contour| contour <= value) as i32;
        Self { side, of: values.iter().map(terrace).collect() }
    }

    /// The corners of the square whose first corner this is.
    fn square(&self, first: usize) -> [usize; 4] {
        [first, first + 1, first + self.side, first + self.side + 1]
    }

    /// The first corner of every square.
    fn squares(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let side = self.side;
        (0..side - 1).flat_map(move |z| (0..side - 1).map(move |x| z * side + x))
    }

    /// Makes sure of a flat square on the summit and in the depths, so that the relief is as asked.
    fn flatten_extremes(&mut self, values: &[i32], steps: i32) {
        let total = |&first: &usize| self.square(first).map(|corner| values[corner]).iter().sum::<i32>();
        let extremes = [(self.squares().min_by_key(total), 0), (self.squares().max_by_key(total), steps)];
        for (first, terrace) in extremes {
            for corner in self.square(first.unwrap_or(0)) {
                self.of[corner] = terrace;
            }
        }
    }

    /// A corner above or below both its neighbours in a line joins the nearer of them.
    fn remove_spikes(&mut self) {
        for (along, across) in [(1, self.side), (self.side, 1)] {
            for line in 0..self.side {
                for at in (1..self.side - 1).map(|place| line * across + place * along) {
                    let before = self.of[at - along];
                    let after = self.of[at + along];
                    self.of[at] = self.of[at].clamp(before.min(after), before.max(after));
                }
            }
        }
    }

    /// Flattens each square whose uneven corners no flat square needs, if they are within a step.
    /// This turns the sawtooth of a slanting contour into ledges that can be stood on, but for the
    /// squares whose first corner is marked as ragged.
    fn widen_ledges(&mut self, ragged: &[bool]) {
        let mut needed = vec![false; self.of.len()];
        for uneven_corners in 0..=2 {
            for first in self.squares().filter(|&first| uneven_corners == 0 || !ragged[first]) {
                let corners = self.square(first);
                for terrace in [self.of[corners[0]], self.of[corners[3]]] {
                    // A corner that may not move counts for more than are ever allowed.
                    let cost = |corner: usize| match self.of[corner].abs_diff(terrace) {
                        0 => 0,
                        1 if !needed[corner] => 1,
                        _ => 4,
                    };
                    if corners.into_iter().map(cost).sum::<u32>() <= uneven_corners {
                        for corner in corners {
                            self.of[corner] = terrace;
                            needed[corner] = true;
                        }
                        break;
                    }
                }
            }
        }
    }
}
