//! Finds a font for any letter on the screen that the game's own lack, such as those of a friend's name.

use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{self, FontData, FontFamily};
use meridian_app::StayAwake;
use meridian_platform::{Font, FontSearch};

use crate::{EguiCanvas, painted, theme};

/// A name could have letters from any number of scripts, and one font may take twenty megabytes.
const MOST_FONTS: usize = 8;

#[derive(Component, Default)]
pub struct OtherFonts {
    /// The letters that can be drawn, or that no font was found for.
    settled: BTreeSet<char>,
    search: Option<FontSearch>,
    added: usize,
}

/// One search at a time, since the font that it finds will have most of the other letters too.
pub fn find_missing_fonts(mut commands: Commands, mut canvas: EguiCanvas, mut fonts: Single<&mut OtherFonts>) {
    let ctx = canvas.context();
    let Some(search) = &mut fonts.search else {
        if fonts.added < MOST_FONTS {
            fonts.search = first_missing_letter(&ctx, &mut fonts.settled).map(FontSearch::for_letter);
        }
        return;
    };
    commands.trigger(StayAwake);
    let Some(found) = search.take() else { return };
    fonts.search = None;
    if let Some(font) = found {
        fonts.added += 1;
        add(&ctx, &format!("other {}", fonts.added), font);
    }
}

fn first_missing_letter(ctx: &egui::Context, settled: &mut BTreeSet<char>) -> Option<char> {
    let mut unsettled = Vec::new();
    painted::for_each_text(ctx, |text| {
        unsettled.extend(text.chars().filter(|letter| !letter.is_ascii() && !settled.contains(letter)));
    });
    let is_missing = |letter| !ctx.fonts_mut(|fonts| fonts.has_glyph(&theme::text(theme::SMALLEST), letter));
    unsettled.into_iter().find(|&letter| settled.insert(letter) && is_missing(letter))
}

fn add(ctx: &egui::Context, name: &str, Font { bytes, index }: Font) {
    let families = [FontFamily::Proportional, FontFamily::Monospace];
    let families = families.map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    ctx.add_font(FontInsert::new(name, FontData { index, ..FontData::from_owned(bytes) }, families.into()));
}
