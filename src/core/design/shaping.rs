//! The brushes that change the land. Only flat squares can be used, so each leaves as many of those as it can.

use std::collections::{BTreeMap, BTreeSet};

use super::{Brush, Design, Tool};
use crate::dice::Dice;
use crate::geometry::{Height, Square, Terrain};
use crate::rules::Kind;

fn corners(Square { x, z }: Square) -> [[u8; 2]; 4] {
    [[x, z], [x + 1, z], [x, z + 1], [x + 1, z + 1]]
}

/// A slope has none, and counts as its foot or its top.
fn floor(terrain: &Terrain, square: Square, pick: fn(Height, Height) -> Height) -> Height {
    let [a, b, c, d] = terrain.corners(square);
    pick(pick(a, b), pick(c, d))
}

/// `trail` is not empty.
pub(super) fn shape(design: &mut Design, brush: &Brush, trail: &[Square]) {
    if brush.tool == Tool::Sea {
        design.terrain = lifted_clear_of_the_sea(&design.terrain).into();
    }
    let old = design.terrain.clone();
    let has_sea = old.has_inland_sea();
    // Otherwise a brush would carry the ripples of the sea's bed up with it.
    let seen = if has_sea { with_level_bed(&old) } else { Terrain::clone(&old) };
    let first = trail[0];
    let last = trail[trail.len() - 1];
    let foot = floor(&seen, first, Height::min);
    let top = floor(&seen, first, Height::max);
    let touched: BTreeSet<_> = trail.iter().flat_map(|&at| brush.footprint(at, old.size())).flat_map(corners).collect();
    let mut heights = BTreeMap::new();
    for corner in touched {
        for [x, z] in brush.mirror.images(corner, old.size()) {
            let before = seen.corner(x, z);
            let after = match brush.tool {
                Tool::Raise => before.max(foot + brush.step),
                Tool::Lower => before.min(top - brush.step),
                Tool::Ramp => ramp(&seen, first, last, corner),
                Tool::Roughen => before + Height(brush.step.0 * bump(first, corner)),
                Tool::Sea => Terrain::sea_bed(z),
                _ => brush.terrace.unwrap_or(top),
            };
            let after = if has_sea && brush.tool != Tool::Sea { dry_or_sunk(before, after, z) } else { after };
            // Where a stroke overlaps its own image, the same one must win on both sides.
            heights.entry([x, z]).or_insert(after.clamp(Height(0), Terrain::HIGHEST));
        }
    }

    // A tree is soon planted again, but the rest were placed with care, so their squares stay flat.
    let kept = design.pieces.iter().filter(|piece| piece.kind != Kind::Tree && old.floor(piece.square).is_some());
    let mut kept: Vec<_> = kept.map(|piece| piece.square).collect();
    let height = |heights: &BTreeMap<_, _>, [x, z]: [u8; 2]| heights.get(&[x, z]).copied().unwrap_or(old.corner(x, z));
    let is_tilted = |heights: &BTreeMap<_, _>, square: Square| {
        corners(square).into_iter().any(|corner| height(heights, corner) != height(heights, square.into()))
    };
    while let Some(place) = kept.iter().position(|&square| is_tilted(&heights, square)) {
        for corner in corners(kept.swap_remove(place)) {
            heights.remove(&corner);
        }
    }
    let new = Terrain::from_fn(old.size(), |x, z| height(&heights, [x, z]));
    design.pieces.retain(|piece| new.floor(piece.square).is_some() || old.floor(piece.square).is_none());
    design.terrain = new.into();
}

fn with_level_bed(terrain: &Terrain) -> Terrain {
    let levelled = |height| if Terrain::is_above_sea_bed(height) { height } else { Height(0) };
    Terrain::from_fn(terrain.size(), |x, z| levelled(terrain.corner(x, z)))
}

fn lifted_clear_of_the_sea(terrain: &Terrain) -> Terrain {
    let lowest = terrain.flat_squares().map(|(_, floor)| floor).min().unwrap_or(Terrain::LOWEST_ISLAND);
    let lift = (Terrain::LOWEST_ISLAND - lowest).max(Height(0));
    Terrain::from_fn(terrain.size(), |x, z| (terrain.corner(x, z) + lift).min(Terrain::HIGHEST))
}

/// One flat square below the shore would drain the whole sea, so what is raised comes clear of it, and what is lowered
/// goes to its bed.
fn dry_or_sunk(before: Height, after: Height, z: u8) -> Height {
    if after >= Terrain::LOWEST_ISLAND || after == before && before > Height(0) {
        return after;
    }
    if after > before { Terrain::LOWEST_ISLAND } else { Terrain::sea_bed(z) }
}

/// Corners are level in pairs along the way that it mostly runs, so that landings alternate with slopes.
fn ramp(terrain: &Terrain, from: Square, to: Square, corner: [u8; 2]) -> Height {
    let (x, z) = from.offset_to(to);
    let (run, start, at) = if x.abs() >= z.abs() { (x, from.x, corner[0]) } else { (z, from.z, corner[1]) };
    let along = if run >= 0 { i32::from(at) - i32::from(start) } else { i32::from(start) + 1 - i32::from(at) };
    let landings = (run.abs() / 2).max(1);
    let landing = if along >= run.abs() { landings } else { (along / 2).clamp(0, landings - 1) };
    let [low, high] = [from, to].map(|end| i32::from(floor(terrain, end, Height::max).0));
    Height((low + (high - low) * landing / landings) as i16)
}

/// Down a step, up a step or neither. Corners go in blocks of four, each of which keeps a flat square.
fn bump(stroke: Square, [x, z]: [u8; 2]) -> i16 {
    let block = u32::from_le_bytes([x / 2, z / 2, stroke.x, stroke.z]);
    [-1, 0, 0, 1][Dice::new(0, block, "roughen").below(4) as usize]
}
