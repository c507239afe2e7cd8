//! The two pages of brushes: those that shape the land, and those that place things on it.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use meridian_core::design::{Brush, Tool};
use meridian_core::geometry::{Height, Terrain};
use meridian_core::rules::Kind;
use meridian_widgets::MenuUi;
use meridian_widgets::fields::Number;
use meridian_words::tr;
use strum::VariantArray;

use crate::draft::Furnish;
use crate::workspace::{PointerMode, Workspace};

const LAND_TOOLS: [Tool; 6] = [Tool::Raise, Tool::Lower, Tool::Terrace, Tool::Ramp, Tool::Roughen, Tool::Sea];

/// Every kind has a tool, so a new one needs no line here. What a landscape cannot do without comes first.
fn thing_tools() -> Vec<Tool> {
    let essential = [Kind::Tower, Kind::Robot];
    // The Sentinel comes with its tower, and a meanie is made only in play.
    let never_placed = [Kind::Sentinel, Kind::Meanie];
    let others = Kind::VARIANTS.iter().filter(|kind| !essential.contains(kind) && !never_placed.contains(kind));
    let placing = essential.iter().chain(others).map(|&kind| Tool::Place(kind));
    placing.chain([Tool::Turn, Tool::Remove]).collect()
}

fn tool_name(tool: Tool) -> &'static str {
    match tool {
        Tool::Raise => tr!("editor-tool-raise"),
        Tool::Lower => tr!("editor-tool-lower"),
        Tool::Terrace => tr!("editor-tool-terrace"),
        Tool::Ramp => tr!("editor-tool-ramp"),
        Tool::Roughen => tr!("editor-tool-roughen"),
        Tool::Sea => tr!("editor-tool-sea"),
        Tool::Place(kind) => thing_name(kind),
        Tool::Turn => tr!("editor-tool-turn"),
        Tool::Remove => tr!("editor-tool-remove"),
    }
}

fn thing_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Tree => tr!("editor-tool-tree"),
        Kind::Boulder => tr!("editor-tool-boulder"),
        Kind::Robot => tr!("editor-tool-start"),
        Kind::Sentry => tr!("editor-tool-sentry"),
        Kind::Sentinel => tr!("editor-tool-sentinel"),
        Kind::Meanie => tr!("editor-tool-meanie"),
        Kind::Tower => tr!("editor-tool-tower"),
        Kind::Sweeper => tr!("editor-tool-sweeper"),
        Kind::Tracker => tr!("editor-tool-tracker"),
        Kind::Warden => tr!("editor-tool-warden"),
    }
}

fn tool_help(tool: Tool) -> &'static str {
    match tool {
        Tool::Raise => tr!("editor-tool-raise-help"),
        Tool::Lower => tr!("editor-tool-lower-help"),
        Tool::Terrace => tr!("editor-tool-terrace-help"),
        Tool::Ramp => tr!("editor-tool-ramp-help"),
        Tool::Roughen => tr!("editor-tool-roughen-help"),
        Tool::Sea => tr!("editor-tool-sea-help"),
        Tool::Place(Kind::Tower) => tr!("editor-tool-tower-help"),
        Tool::Place(Kind::Robot) => tr!("editor-tool-start-help"),
        Tool::Place(Kind::Tree) => tr!("editor-tool-tree-help"),
        Tool::Place(Kind::Boulder) => tr!("editor-tool-boulder-help"),
        Tool::Place(Kind::Sentry) => tr!("editor-tool-sentry-help"),
        Tool::Place(Kind::Sweeper) => tr!("editor-tool-sweeper-help"),
        Tool::Place(Kind::Tracker) => tr!("editor-tool-tracker-help"),
        Tool::Place(Kind::Warden) => tr!("editor-tool-warden-help"),
        Tool::Place(_) => tr!("editor-tool-other-help"),
        Tool::Turn => tr!("editor-tool-turn-help"),
        Tool::Remove => tr!("editor-tool-remove-help"),
    }
}

pub fn land(ui: &mut Ui, workspace: &mut Workspace) {
    tool_buttons(ui, &LAND_TOOLS, workspace);
    let brush = &mut workspace.brush;
    let number = Number { name: tr!("editor-brush-width"), range: 1.0..=17.0, step: 2.0, unit: "" };
    if let Some(width) = number.row(ui, f64::from(2 * brush.radius + 1)) {
        brush.radius = width as u8 / 2;
    }
    match brush.tool {
        Tool::Terrace => terrace_height(ui, brush),
        Tool::Ramp | Tool::Sea => {}
        _ => height_row(ui, tr!("editor-step"), Height(1)..=Height::whole(4), &mut brush.step),
    }
    mirror(ui, brush);
}

pub fn things(ui: &mut Ui, workspace: &mut Workspace, commands: &mut Commands) {
    let button = ui.button(tr!("editor-furnish"));
    if button.on_hover_text(tr!("editor-furnish-tip")).clicked() {
        commands.trigger(Furnish);
    }
    tool_buttons(ui, &thing_tools(), workspace);
    mirror(ui, &mut workspace.brush);
}

fn tool_buttons(ui: &mut Ui, tools: &[Tool], workspace: &mut Workspace) {
    ui.horizontal_wrapped(|ui| {
        for &tool in tools {
            let is_chosen = workspace.pointer_mode == PointerMode::Paint && workspace.brush.tool == tool;
            if ui.add(egui::Button::new(tool_name(tool)).selected(is_chosen)).clicked() {
                workspace.brush.tool = tool;
                workspace.pointer_mode = PointerMode::Paint;
            }
        }
        for (name, mode) in
            [(tr!("editor-tool-look"), PointerMode::Look), (tr!("editor-tool-play-from"), PointerMode::PlayFrom)]
        {
            if ui.add(egui::Button::new(name).selected(workspace.pointer_mode == mode)).clicked() {
                workspace.pointer_mode = mode;
            }
        }
    });
    ui.prose(match workspace.pointer_mode {
        PointerMode::Paint => tool_help(workspace.brush.tool),
        PointerMode::Look => tr!("editor-tool-look-help"),
        PointerMode::PlayFrom => tr!("editor-tool-play-from-help"),
    });
}

fn terrace_height(ui: &mut Ui, brush: &mut Brush) {
    let fixed = brush.terrace.unwrap_or(Height::whole(5));
    ui.horizontal_wrapped(|ui| {
        ui.selectable_value(&mut brush.terrace, None, tr!("editor-terrace-as-pressed"));
        ui.selectable_value(&mut brush.terrace, Some(fixed), tr!("editor-terrace-at-height"));
    });
    if let Some(height) = &mut brush.terrace {
        height_row(ui, tr!("editor-height"), Height(0)..=Terrain::HIGHEST, height);
    }
}

/// A height is shown in squares, and kept in eighths of one.
fn height_row(ui: &mut Ui, name: &str, range: RangeInclusive<Height>, height: &mut Height) {
    let step = Height(1).squares();
    let number = Number { name, range: range.start().squares()..=range.end().squares(), step, unit: "" };
    if let Some(squares) = number.row(ui, height.squares()) {
        *height = Height((squares / step).round() as i16);
    }
}

fn mirror(ui: &mut Ui, brush: &mut Brush) {
    ui.section(tr!("editor-mirror"));
    ui.horizontal_wrapped(|ui| ui.one_of(&mut brush.mirror));
}
