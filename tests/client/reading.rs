//! Reads the screen: widgets by their names, and text as it is painted.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput, egui};

use super::Client;

#[derive(Resource, Default)]
pub(super) struct Painted(Vec<(String, Rect, Rect)>);

/// The smallest type that is drawn, with its text.
#[derive(Resource, Default)]
pub(super) struct SmallestType(pub Option<(f32, String)>);

pub(super) fn note_painted(
    mut commands: Commands,
    mut context: Single<&mut EguiContext>,
    mut painted: ResMut<Painted>,
) {
    let ctx = context.get_mut();
    let mut layers = ctx.memory(|memory| memory.layer_ids().collect::<Vec<_>>());
    layers.extend(Some(egui::LayerId::background()).filter(|layer| !layers.contains(layer)));
    let rect = |area: egui::Rect| Rect::new(area.min.x, area.min.y, area.max.x, area.max.y);
    painted.0 = ctx.graphics(|graphics| {
        let shapes = layers.iter().filter_map(|&layer| graphics.get(layer)).flat_map(|list| list.all_entries());
        let texts = shapes.filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) => Some((text, clipped.clip_rect)),
            _ => None,
        });
        let texts: Vec<_> = texts.collect();
        let jobs = texts.iter().map(|(text, _)| &text.galley.job).filter(|job| !job.text.is_empty());
        let sizes = jobs.flat_map(|job| job.sections.iter().map(move |section| (section.format.font_id.size, job)));
        let smallest = sizes.min_by(|one, other| one.0.total_cmp(&other.0));
        commands.insert_resource(SmallestType(smallest.map(|(size, job)| (size, job.text.clone()))));
        let texts = texts.into_iter().flat_map(|(text, clip)| {
            let rows = text.galley.rows.iter().filter(|row| row.visuals.mesh_bounds.is_positive());
            let areas = rows.map(|row| row.visuals.mesh_bounds.translate(text.pos.to_vec2() + row.pos.to_vec2()));
            areas.map(move |area| (text.galley.text().into(), rect(area), rect(clip)))
        });
        texts.collect()
    });
}

impl Client {
    pub(super) fn widgets(&mut self) -> Vec<(String, Rect)> {
        self.widgets_where(|_| true)
    }

    pub(super) fn widgets_where(&mut self, is_wanted: fn(&egui::accesskit::Node) -> bool) -> Vec<(String, Rect)> {
        let output = self.app.world_mut().query::<&EguiOutput>().single(self.app.world()).unwrap();
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        let zoom = self.one::<EguiContext>().clone().get_mut().zoom_factor();
        let widgets = nodes.filter(|(_, node)| is_wanted(node)).flat_map(|(_, node)| {
            let area = node.bounds().map(|area| [area.x0, area.y0, area.x1, area.y1].map(|edge| edge as f32 * zoom));
            // A field is known by its name, and by what is in it.
            let names = [node.label(), node.value()].into_iter().flatten().filter(|name| !name.is_empty());
            names.filter_map(move |name| area.map(|[x0, y0, x1, y1]| (name.into(), Rect::new(x0, y0, x1, y1))))
        });
        let mut widgets: Vec<(String, Rect)> = widgets.collect();
        widgets.sort_by(|a, b| a.1.min.y.total_cmp(&b.1.min.y).then(a.1.min.x.total_cmp(&b.1.min.x)));
        widgets
    }

    pub(super) fn names(&mut self) -> Vec<String> {
        self.widgets().into_iter().map(|(name, _)| name).collect()
    }

    pub(super) fn shows(&mut self, words: &str) -> bool {
        self.names().iter().any(|name| name.replace('\u{a0}', " ").contains(words))
    }

    #[track_caller]
    pub(super) fn find(&mut self, name: &str) -> Rect {
        let found = self.widgets().into_iter().find(|widget| widget.0 == name);
        found.unwrap_or_else(|| panic!("no `{name}` among {:?}", self.names())).1
    }

    /// Each piece of text that is drawn, once for each of its rows, with the row's place and the part of the window that it is cut to.
    pub(super) fn painted(&self) -> &[(String, Rect, Rect)] {
        &self.get::<Painted>().0
    }

    pub(super) fn paints(&self, words: &str) -> bool {
        self.painted().iter().any(|(text, ..)| text.replace('\u{a0}', " ").contains(words))
    }
}
