//! The editor's pages of tools and settings.

mod difficulty;
mod rules;
mod share;
mod tools;

use bevy_egui::egui::Ui;
use meridian_core::design::Tool;
use meridian_core::rules::Kind;
use meridian_widgets::MenuUi;
use meridian_words::{InWords, tr};
use strum::VariantArray;

pub use self::difficulty::{DifficultyPage, rules_of};
pub use self::rules::{rules, world};
pub use self::share::SharePage;
pub use self::tools::{land, things};
use crate::workspace::{PointerMode, Workspace};

#[derive(Clone, Copy, Default, PartialEq, Eq, VariantArray)]
pub enum ToolPage {
    #[default]
    Land,
    Things,
    Rules,
    Share,
    Solver,
}

impl ToolPage {
    pub const ALL: &[Self] = Self::VARIANTS;
    pub const WITHOUT_SOLVER: &[Self] = &[Self::Land, Self::Things, Self::Rules, Self::Share];
}

impl InWords for ToolPage {
    fn in_words(&self) -> String {
        let name = match self {
            Self::Land => tr!("editor-tab-land"),
            Self::Things => tr!("editor-tab-things"),
            Self::Rules => tr!("editor-tab-rules"),
            Self::Share => tr!("editor-tab-share"),
            Self::Solver => tr!("editor-tab-solver"),
        };
        name.into()
    }
}

/// Draws the row of tabs, and sees to it that the brush in hand is one that the open page shows.
pub fn tabs(ui: &mut Ui, page: &mut ToolPage, offered: &[ToolPage], workspace: &mut Workspace) {
    let before = *page;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 12.0;
        ui.some_tabs(page, offered);
    });
    if !offered.contains(page) {
        *page = ToolPage::Land;
    }
    let first_tool = match *page {
        ToolPage::Land => Tool::Raise,
        ToolPage::Things => Tool::Place(Kind::Tower),
        ToolPage::Rules | ToolPage::Share | ToolPage::Solver => {
            workspace.pointer_mode = PointerMode::Look;
            return;
        }
    };
    if workspace.brush.tool.shapes_land() != first_tool.shapes_land() {
        workspace.brush.tool = first_tool;
    }
    if *page != before {
        workspace.pointer_mode = PointerMode::Paint;
    }
}
