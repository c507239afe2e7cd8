//! The text that has been drawn in this frame.

use bevy_egui::egui::{Context, LayerId, Shape};

/// In the order of its painting.
pub fn for_each_text(ctx: &Context, mut take: impl FnMut(&str)) {
    let mut layers: Vec<_> = ctx.memory(|memory| memory.layer_ids().collect());
    layers.retain(|&layer| layer != LayerId::background());
    ctx.graphics(|graphics| {
        let lists = [LayerId::background()].into_iter().chain(layers).filter_map(|layer| graphics.get(layer));
        for clipped in lists.flat_map(|list| list.all_entries()) {
            if let Shape::Text(text) = &clipped.shape {
                take(text.galley.text());
            }
        }
    });
}
