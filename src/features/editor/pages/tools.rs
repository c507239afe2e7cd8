//! The two pages of brushes: those that shape the land, and those that place things on it.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use meridian_core::design::{Brush, Tool, name_of};
use meridian_core::geometry::{Height, Terrain};
use meridian_core::rules::Kind;
use meridian_widgets::MenuUi;
use meridian_widgets::fields::Number;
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

fn tool_name(tool: Tool) -> String {
    match tool {
        Tool::Raise => "Raise".into(),
        Tool::Lower => "Lower".into(),
        Tool::Terrace => "Terrace".into(),
        Tool::Ramp => "Ramp".into(),
        Tool::Roughen => "Roughen".into(),
        Tool::Sea => "Sea".into(),
        Tool::Place(kind) => capitalised(&name_of(kind)),
        Tool::Turn => "Turn".into(),
        Tool::Remove => "Remove".into(),
    }
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    let Some(first) = letters.next() else { return String::new() };
    first.to_uppercase().chain(letters).collect()
}

fn tool_help(tool: Tool) -> &'static str {
    match tool {
        Tool::Raise => "Paints a terrace one step above the square where you press.",
        Tool::Lower => "Digs a floor one step below the square where you press.",
        Tool::Terrace => "Makes the land flat, at one height.",
        Tool::Ramp => "Drag from one terrace to another, for a stair of flat landings.",
        Tool::Roughen => "Breaks the land into knolls and hollows, which give cover.",
        Tool::Sea => "Lets the sea in, for coves and islands. Raise brings the land back.",
        Tool::Place(Kind::Tower) => "With the Sentinel on it. Drag to choose where it looks first.",
        Tool::Place(Kind::Robot) => "Where the player begins. Drag to choose which way they face.",
        Tool::Place(Kind::Tree) => "One energy each. Drag to plant many.",
        Tool::Place(Kind::Boulder) => "Two energy each. It lifts a tree or the start that is there.",
        Tool::Place(Kind::Sentry) => "It turns as the Sentinel does. Drag to aim it.",
        Tool::Place(Kind::Sweeper) => "It goes to and fro. Drag to aim it at one end of its arc.",
        Tool::Place(Kind::Tracker) => "It turns toward the player's last transfer. Drag to aim it.",
        Tool::Place(Kind::Warden) => "It looks all round, but sees only seven squares.",
        Tool::Place(_) => "Press a flat square to place one. Drag to aim it.",
        Tool::Turn => "Drag from a thing to aim it. A click makes a scanner go round the other way.",
        Tool::Remove => "Takes the top thing from each square.",
    }
}

pub fn land(ui: &mut Ui, workspace: &mut Workspace) {
    tool_buttons(ui, &LAND_TOOLS, workspace);
    let brush = &mut workspace.brush;
    let number = Number { name: "Brush width", range: 1.0..=17.0, step: 2.0, unit: "" };
    if let Some(width) = number.row(ui, f64::from(2 * brush.radius + 1)) {
        brush.radius = width as u8 / 2;
    }
    match brush.tool {
        Tool::Terrace => terrace_height(ui, brush),
        Tool::Ramp | Tool::Sea => {}
        _ => height_row(ui, "Step", Height(1)..=Height::whole(4), &mut brush.step),
    }
    mirror(ui, brush);
}

pub fn things(ui: &mut Ui, workspace: &mut Workspace, commands: &mut Commands) {
    let button = ui.button("Place for me");
    if button.on_hover_text("The tower, scanners, start and trees, as the generator would").clicked() {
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
        for (name, mode) in [("Look", PointerMode::Look), ("Play from...", PointerMode::PlayFrom)] {
            if ui.add(egui::Button::new(name).selected(workspace.pointer_mode == mode)).clicked() {
                workspace.pointer_mode = mode;
            }
        }
    });
    ui.prose(match workspace.pointer_mode {
        PointerMode::Paint => tool_help(workspace.brush.tool),
        PointerMode::Look => "Drag to turn the land.",
        PointerMode::PlayFrom => "Choose a flat square to begin a game there.",
    });
}

fn terrace_height(ui: &mut Ui, brush: &mut Brush) {
    let fixed = brush.terrace.unwrap_or(Height::whole(5));
    ui.horizontal_wrapped(|ui| {
        ui.selectable_value(&mut brush.terrace, None, "As where I press");
        ui.selectable_value(&mut brush.terrace, Some(fixed), "At this height");
    });
    if let Some(height) = &mut brush.terrace {
        height_row(ui, "Height", Height(0)..=Terrain::HIGHEST, height);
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
    ui.section("Mirror");
    ui.horizontal_wrapped(|ui| ui.one_of(&mut brush.mirror));
}
