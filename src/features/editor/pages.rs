//! The editor's pages of tools and settings.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use meridian_app::Notify;
use meridian_challenge::Link;
use meridian_core::design::{Design, DesignSettings, Tool};
use meridian_core::difficulty::CurveKey;
use meridian_core::generate::Generator;
use meridian_core::geometry::{Angle, Height, Terrain};
use meridian_core::rules::Kind;
use meridian_core::world::WorldName;
use meridian_platform::Dialogs;
use meridian_widgets::MenuUi;
use meridian_widgets::fields::{Number, text_field};
use meridian_widgets::sharing::Sharing;
use strum::{Display, VariantArray};

use super::{LandscapeDraft, Review, Workspace, files};

#[derive(Clone, Copy, Default, PartialEq, Eq, Display, VariantArray)]
pub enum Page {
    #[default]
    Land,
    Things,
    Rules,
    Share,
    Solver,
}

#[derive(Default)]
pub struct PagesState {
    page: Page,
    /// How often *Place for me* has been pressed.
    round: u32,
    pub plays_from_tap: bool,
    #[cfg(not(target_arch = "wasm32"))]
    path: String,
}

#[derive(SystemParam, Deref, DerefMut)]
pub struct Pages<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub sharing: Sharing<'w, 's>,
    dialogs: Res<'w, Dialogs>,
    #[deref]
    state: Local<'s, PagesState>,
}

const LAND_TOOLS: [(Tool, &str, &str); 5] = [
    (Tool::Raise, "Raise", "Paints a terrace one step above the square where you press."),
    (Tool::Lower, "Lower", "Digs a floor one step below the square where you press."),
    (Tool::Terrace, "Terrace", "Makes the land flat, at one height."),
    (Tool::Ramp, "Ramp", "Drag from one terrace to another, for a stair of flat landings."),
    (Tool::Roughen, "Roughen", "Breaks the land into knolls and hollows, which give cover."),
];

const THING_TOOLS: [(Tool, &str, &str); 10] = [
    (Tool::Place(Kind::Tower), "Tower", "With the Sentinel on it. Drag to choose where it looks first."),
    (Tool::Place(Kind::Robot), "Start", "Where the player begins. Drag to choose which way they face."),
    (Tool::Place(Kind::Tree), "Tree", "One energy each. Drag to plant many."),
    (Tool::Place(Kind::Boulder), "Boulder", "Two energy each. It lifts a tree or the start that is there."),
    (Tool::Place(Kind::Sentry), "Sentry", "It turns as the Sentinel does. Drag to aim it."),
    (Tool::Place(Kind::Sweeper), "Sweeper", "It goes to and fro. Drag to aim it at one end of its arc."),
    (Tool::Place(Kind::Tracker), "Tracker", "It turns toward the player's last transfer. Drag to aim it."),
    (Tool::Place(Kind::Warden), "Warden", "It looks all round, but sees only seven squares."),
    (Tool::Turn, "Turn", "Drag from a thing to aim it. A click makes a scanner go round the other way."),
    (Tool::Remove, "Remove", "Takes the top thing from each square."),
];

fn number_row(ui: &mut Ui, number: &Number, value: f64) -> Option<f64> {
    let row = ui.horizontal_wrapped(|ui| {
        let taken = ui.label(egui::RichText::new(number.name).size(14.0)).rect.width();
        ui.add_space((112.0 - taken).max(0.0));
        number.slider(ui, value, (ui.available_size_before_wrap().x - 84.0).clamp(40.0, 160.0))
    });
    row.inner
}

fn height_row(ui: &mut Ui, name: &str, range: [Height; 2], height: &mut Height) {
    let number = Number { name, range: range[0].squares()..=range[1].squares(), step: 0.125, unit: "" };
    *height =
        number_row(ui, &number, height.squares()).map_or(*height, |squares| Height((squares * 8.0).round() as i16));
}

impl Pages<'_, '_> {
    pub(super) fn choose(&mut self, ui: &mut Ui, workspace: &mut Workspace, has_solver: bool) -> Page {
        let before = self.page;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.some_tabs(&mut self.state.page, &Page::VARIANTS[..Page::VARIANTS.len() - usize::from(!has_solver)]);
        });
        self.page = if self.page == Page::Solver && !has_solver { Page::Land } else { self.page };
        // The brush in hand is always one that is in sight.
        match (self.page, workspace.brush.tool.shapes_land()) {
            (Page::Land, false) => workspace.brush.tool = LAND_TOOLS[0].0,
            (Page::Things, true) => workspace.brush.tool = THING_TOOLS[0].0,
            _ => {}
        }
        if self.page != before || !matches!(self.page, Page::Land | Page::Things) {
            (workspace.is_looking, self.plays_from_tap) = (!matches!(self.page, Page::Land | Page::Things), false);
        }
        self.page
    }

    pub(super) fn show(&mut self, ui: &mut Ui, draft: &mut LandscapeDraft, workspace: &mut Workspace, review: &Review) {
        match self.page {
            Page::Land => self.land(ui, workspace),
            Page::Things => self.things(ui, &mut draft.design, workspace),
            Page::Rules => rules(ui, &mut draft.design),
            Page::Share => self.share(ui, draft, review),
            Page::Solver => {}
        }
    }

    fn tools(&mut self, ui: &mut Ui, tools: &[(Tool, &str, &str)], workspace: &mut Workspace) {
        ui.horizontal_wrapped(|ui| {
            for &(tool, name, _) in tools {
                let is_chosen = !workspace.is_looking && workspace.brush.tool == tool;
                if ui.add(egui::Button::new(name).selected(is_chosen)).clicked() {
                    (workspace.brush.tool, workspace.is_looking) = (tool, false);
                }
            }
            for (name, plays) in [("Look", false), ("Play from...", true)] {
                if ui
                    .add(egui::Button::new(name).selected(workspace.is_looking && self.plays_from_tap == plays))
                    .clicked()
                {
                    (workspace.is_looking, self.plays_from_tap) = (true, plays);
                }
            }
        });
        ui.prose(match (workspace.is_looking, self.plays_from_tap) {
            (true, true) => "Choose a flat square to begin a game there.",
            (true, false) => "Drag to turn the land.",
            _ => tools.iter().find(|tool| tool.0 == workspace.brush.tool).map_or("", |tool| tool.2),
        });
    }

    fn land(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        self.tools(ui, &LAND_TOOLS, workspace);
        let brush = &mut workspace.brush;
        let width = Number { name: "Brush width", range: 1.0..=17.0, step: 2.0, unit: "" };
        brush.radius =
            number_row(ui, &width, f64::from(2 * brush.radius + 1)).map_or(brush.radius, |width| width as u8 / 2);
        if brush.tool == Tool::Terrace {
            let mut is_fixed = brush.terrace.is_some();
            ui.horizontal_wrapped(|ui| {
                ui.selectable_value(&mut is_fixed, false, "As where I press");
                ui.selectable_value(&mut is_fixed, true, "At this height");
            });
            brush.terrace = is_fixed.then(|| brush.terrace.unwrap_or(Height::whole(5)));
            brush.terrace.iter_mut().for_each(|height| height_row(ui, "Height", [Height(0), Terrain::HIGHEST], height));
        } else if brush.tool != Tool::Ramp {
            height_row(ui, "Step", [Height(1), Height::whole(4)], &mut brush.step);
        }
        mirror(ui, workspace);
    }

    fn things(&mut self, ui: &mut Ui, design: &mut Design, workspace: &mut Workspace) {
        if ui
            .button("Place for me")
            .on_hover_text("The tower, scanners, start and trees, as the generator would")
            .clicked()
        {
            self.round += 1;
            match Generator::default().furnish(design, self.round) {
                Some(furnished) => *design = furnished,
                None => self.commands.notify("No low square has a way up to the highest. Add terraces, or a ramp."),
            }
        }
        self.tools(ui, &THING_TOOLS, workspace);
        mirror(ui, workspace);
    }

    fn share(&mut self, ui: &mut Ui, draft: &mut LandscapeDraft, review: &Review) {
        for (name, text) in [("Name", &mut draft.design.name), ("Author", &mut draft.design.author)] {
            ui.section(name);
            text_field(ui, name, text, ui.available_width());
            *text = Design::clean_name(text);
        }
        ui.section("Link");
        if ui.main_button("Copy link", draft.playable().is_some()).clicked() {
            match draft
                .design
                .playable()
                .map_err(|fault| fault.to_string())
                .and_then(|made| Link::query_for(&meridian_core::generate::LandscapeId::Made(made)))
            {
                Ok(query) => self.sharing.copy_link(ui, &query),
                Err(cause) => self.commands.notify(cause),
            }
        }
        match draft.playable() {
            Some(_) => ui.prose(&format!("The link holds the whole landscape. {}", review.headline())),
            None => ui.prose("Only a landscape that can be played has a link."),
        }
        self.sharing.address_field(ui);
        ui.section("File");
        ui.prose("Every change is kept by itself, under [Create].");
        ui.horizontal_wrapped(|ui| {
            files::buttons(ui, &draft.design, &self.dialogs);
            if ui.button("Go on with a copy").clicked() {
                draft.branch();
            }
        });
        #[cfg(not(target_arch = "wasm32"))]
        files::path_row(ui, &mut self.state.path, &draft.design, &mut self.commands);
    }
}

fn mirror(ui: &mut Ui, workspace: &mut Workspace) {
    ui.section("Mirror");
    ui.horizontal_wrapped(|ui| ui.one_of(&mut workspace.brush.mirror));
}

fn rules(ui: &mut Ui, design: &mut Design) {
    ui.section("World");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.one_of::<WorldName>(&mut design.world);
    });
    let settings = &mut design.settings;
    ui.spacing_mut().item_spacing.y = 3.0;
    for key in DesignSettings::KEYS {
        let step = match key {
            CurveKey::ScanSeconds | CurveKey::MistCover => 0.02,
            CurveKey::MistSeconds => 5.0,
            _ if key.unit() == "seconds" || key == CurveKey::Coverage => 0.1,
            _ => 1.0,
        };
        match key {
            CurveKey::Sector => {
                ui.section(&format!("Scanners: a circle in {:.0} s", settings.parameters().scanners.sweep_seconds()));
            }
            CurveKey::MistCover => ui.section("Mist"),
            CurveKey::StartingEnergy => ui.section("Player"),
            _ => {}
        }
        let number = Number { name: &key.label(), range: key.range(), step, unit: "" };
        let row = ui.scope(|ui| number_row(ui, &number, settings.get(key)));
        row.inner.into_iter().for_each(|value| settings.set(key, (value * 1e6).round() / 1e6));
        row.response.on_hover_text(key.description());
        if key == CurveKey::MeanieRange {
            ui.checkbox(&mut settings.has_1986_scanners, "They see as the original's do");
        } else if key == CurveKey::MistSeconds {
            let heading = Number { name: "mist heading", range: 0.0..=359.0, step: 1.0, unit: "°" };
            let slid = number_row(ui, &heading, settings.mist_heading.degrees().round());
            settings.mist_heading = slid.map_or(settings.mist_heading, Angle::from_degrees);
        }
    }
}
