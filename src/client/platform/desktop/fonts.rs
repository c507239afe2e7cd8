//! The system's fonts, for letters that the game's own typeface lacks.

use std::sync::LazyLock;

use fontdb::{Database, FaceInfo, Style, Weight};

use crate::{BackgroundTask, Font};

/// These suit the game's Chinese, and have Japanese too. Any other font that has the letter will do after them.
const PREFERRED: [&str; 5] =
    ["Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "WenQuanYi Micro Hei"];

static SYSTEM_FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

pub struct FontSearch(BackgroundTask<Option<Font>>);

impl FontSearch {
    pub fn for_letter(letter: char) -> Self {
        Self(BackgroundTask::new(std::iter::once_with(move || Some(font_with(letter)))))
    }

    /// Gives nothing until the search has ended, and then what it found.
    pub fn take(&mut self) -> Option<Option<Font>> {
        self.0.take().map_or(Some(None), |mut answers| answers.pop())
    }
}

fn font_with(letter: char) -> Option<Font> {
    let mut faces: Vec<_> = SYSTEM_FONTS.faces().filter(|face| face.style == Style::Normal).collect();
    faces.sort_by_key(|face| (preference(face), face.weight.0.abs_diff(Weight::MEDIUM.0)));
    faces.into_iter().find_map(|face| {
        let take = |bytes: &[u8], index| can_draw(bytes, index, letter).then(|| Font { bytes: bytes.into(), index });
        SYSTEM_FONTS.with_face_data(face.id, take)?
    })
}

fn preference(face: &FaceInfo) -> usize {
    let is_called = |wanted: &&str| face.families.iter().any(|(name, _)| name == wanted);
    PREFERRED.iter().position(is_called).unwrap_or(PREFERRED.len())
}

/// A font of coloured pictures has a letter but no outline of it.
fn can_draw(bytes: &[u8], index: u32, letter: char) -> bool {
    let face = ttf_parser::Face::parse(bytes, index).ok();
    face.and_then(|face| face.glyph_bounding_box(face.glyph_index(letter)?)).is_some()
}
