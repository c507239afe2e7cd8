use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::difficulty::{Preset, Stage};
use crate::generate::{Generator, LandscapeId, LandscapeKey};
use crate::geometry::Square;
use crate::rules::{ClassicNumber, Kind};
use crate::testing::{at, stroke, strokes};

const FORMAT_1: &str = include_str!("../../../tests/formats/landscape-1.toml");

fn refusal(text: &str) -> String {
    Design::parse("it", text).and_then(|opened| opened.playable).unwrap_err().to_string()
}

#[test]
fn a_copy_starts_exactly_as_its_source_does_by_file_and_by_link_and_a_usual_link_is_short() {
    let levels = Preset::VARIANTS.iter().flat_map(|preset| {
        let origin = |number: u32| Origin::Level { level: Level::clamped(number), seed: u64::MAX - u64::from(number) };
        (1..=100).step_by(9).map(move |number| LandscapeId::new(origin(number), preset.curves()))
    });
    let classics = ["0000", "0042", "4711", "9999"].map(|number| number.parse::<ClassicNumber>().unwrap());
    let mut generator = Generator::default();
    for id in levels
        .chain(Stage::all().map(|stage| LandscapeId::stage(stage, false)))
        .chain(classics.map(|number| LandscapeId::classic(number, false)))
    {
        let design = generator.design(&id).unwrap();
        let key = id.key();
        for opened in [Design::parse("it", &design.to_toml()).unwrap(), Design::unpack(&design.packed()).unwrap()] {
            assert_eq!(opened.design, design, "{key}");
            assert_eq!(opened.playable.unwrap().digest(), generator.start(&id).unwrap().digest(), "{key}");
        }
        assert_eq!(Design::adjustments("it", &design.to_toml()), [], "{key}");
        assert!(design.terrain.size() > 31 || design.packed().len() < 1900, "{key}: {}", design.packed().len());
        let made = LandscapeId::made(design.playable().unwrap()).key();
        assert_eq!(made.to_string().parse::<LandscapeKey>().unwrap(), made);
    }
}

#[test]
fn version_1_opens_however_it_was_saved() {
    let start = |text: &str| Design::parse("it", text).unwrap().playable.unwrap().digest().to_string();
    assert_eq!(start(FORMAT_1), "017166f3f6b1971b");
    let tables = FORMAT_1.replace("objects = [", "").replace("  { ", "[[objects]]\n").replace(" },\n]", "\n");
    let tables = tables.replace(" },", "").replace("\", ", "\"\n").replace(", z", "\nz").replace(", yaw", "\nyaw");
    for text in [
        format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n")),
        FORMAT_1.replace("\"tree\"", "'Tree'").replace("x = 3", "x = 3.0").replace("version = 1", "version = 1.0"),
        tables.replace(", turns", "\nturns"),
    ] {
        assert_eq!(start(&text), start(FORMAT_1));
    }
}

#[test]
fn saving_over_a_file_keeps_its_comments() {
    let file = FORMAT_1.replace("sector = 30", "sector = 30 # narrow").replace("z = 3 },", "z = 3 }, # food");
    let file = format!("# Mine\n{}", file.replace("  [ 9,", "  # south\n  [ 9,"));
    let design = Design::parse("it", &file).unwrap().design;
    assert_eq!(design.written_over(&file), file);
    let mut changed = stroke(&stroke(&design, Tool::Raise, &[at(6, 1)]), Tool::Place(Kind::Sentry), &[at(2, 8)]);
    changed.settings.set(crate::difficulty::CurveKey::Sector, 45.0);
    let saved = changed.written_over(&file);
    assert!(["# Mine", "45 # narrow", "# food", "# south"].iter().all(|words| saved.contains(words)), "{saved}");
    assert_eq!(Design::parse("it", &saved).unwrap().design, changed);
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    let line = |words: &str| FORMAT_1.lines().position(|line| line.contains(words)).unwrap() + 1;
    let tree = "{ kind = \"tree\", x = 3, z = 3";
    for (from, to, cause) in [
        ("version = 1", "version = 2", "newer"),
        ("author =", "auther =", "did you mean `author`"),
        ("name = \"", "name = \"\\n", "on one line"),
        ("world = \"", "world = \"x", "\"ember\""),
        ("dice = \"level 1", "dice = \"level 101", "level 12 seed 7"),
        ("sector = ", "sector = -", "from 5 to 180"),
        ("[ 9,", "[", "has 10 numbers, and needs 11"),
        ("[ 9,", "[ 9.5,", "corner (0, 0) must be a whole number"),
        ("[ 9,", "[ nan,", "corner (0, 0)"),
        (tree, "{ kind = \"tree\", x = 10, z = 3", "off the map"),
        (tree, "{ kind = \"tree\", x = 0, z = 0", "on a slope"),
        (tree, "{ kind = \"tree\", x = 3", "`z` is missing"),
        (tree, "{ kind = \"tree\", x = 3, z = 3, delay = 1", "a tree has no `delay`"),
        (tree, "{ kind = \"start\", x = 3, z = 3", "second one"),
        (tree, "{ kind = \"tree\", x = 1, z = 1", "cannot stand on the start"),
        (tree, "{ kind = tree, x = 3, z = 3", "write `tree` as `\"tree\"`"),
        (tree, "{ kind = \"tree, x = 3, z = 3", "needs another at its end"),
        (tree, "{ kind = \"tree\", x = 3, y = 3", "so write `z`"),
        (tree, "{ kind = \"tree\", x = 300, z = 3", "from 0 to 9"),
        (tree, "{ kind = \"tree\", x = \"3\", z = 3", "with no quotes"),
        (tree, "{ kind = \"tree\", x = 3 z = 3", "put a comma before `z`"),
        (tree, "{ kind: \"tree\", x: 3, z: 3", "write `=` after `kind`"),
        (tree, "{ kind = \"tree\", x = 3, x = 3", "`x` is given twice"),
        (tree, "{ kind = “tree”, x = 3, z = 3", "U+201C"),
        ("z = 3 },", "z = 3,", "a `{` on this line has no `}`"),
        ("z = 3 },", "z = 3 }", "needs a comma at its end"),
        ("delay = 2", "delay = 1,5", "write `1,5` as `1.5`"),
        ("delay = 2", "delay = 1,500", "as `1.5` or `1500`"),
        ("delay = 2", "delay = 2s", "write `2s` as `2`"),
        ("delay = 2", "looks_first = True", "write `True` as `true`"),
        ("yaw = 45, turns", "yaw = 4,5, turns", "write `4,5` as `4.5`"),
        ("[ 9, 8, 8,", "[ 9 8 8", "put commas between the numbers"),
        ("[ 9, 8, 8,", "[ 9\t8\t8\t", "put commas between the numbers"),
        ("[ 9,", "[ 09,", "write `09` as `9`"),
        ("[ 9,", "9,", "a `[` or `{` is missing"),
        ("16,16,16],", "16,16,16,", "a `[` on this line has no `]`"),
        ("16,16,16],", "16,16,16", "a `[` on this line has no `]`"),
        ("16,16,16],", "16,16,16]", "needs a comma at its end"),
        ("\"Two Steps\"", "\"Crête", "needs another at its end"),
        ("\"Two Steps\"", "Ann's Crête", "as `\"Ann's Crête\"`"),
        ("world = \"desert\"", "sector = 30", "put it under `[settings]`"),
        ("sector = 30", "objects = []", "move it above `[settings]`"),
        ("sector = 30", "sector =", "a value is missing"),
        ("kind = \"sentinel\", x = 8", "kind = \"sentinel\", x = 7", "must stand on the tower"),
    ] {
        let message = refusal(&FORMAT_1.replacen(from, to, 1));
        assert!(message.starts_with(&format!("it, line {}: ", line(from))) && message.contains(cause), "{message}");
    }
    assert!(refusal(&FORMAT_1.replace("kind = \"start\"", "kind = \"tree\"")).ends_with("there is no start"));
    assert!(
        refusal(&FORMAT_1.replace(tree, &format!("{}{tree}", format!("{tree} }},").repeat(4000)))).contains("limit")
    );
    assert!(refusal(&format!("{FORMAT_1}#{}", " ".repeat(1 << 20))).contains("1 MB"));
}

#[test]
fn a_file_of_another_kind_or_with_its_end_missing_is_called_so() {
    assert!(refusal(&Preset::Brutal.curves().to_toml()).contains("this is a curves file"));
    assert!(refusal(include_str!("../../../tests/formats/record-2.json")).contains("this is JSON"));
    let open_list = refusal(&FORMAT_1.replacen("],\n]", "],", 1));
    assert!(open_list.starts_with("it, line 7: a `[` on this line has no `]`"), "{open_list}");
    for list in ["heights = [", "objects = ["] {
        let start = FORMAT_1.find(list).unwrap() + list.len();
        for end in start..start + FORMAT_1[start..].find("\n]").unwrap() {
            let cut = &FORMAT_1[..end];
            let message = refusal(cut);
            let line = format!("it, line {}: ", cut.trim_end().lines().count());
            assert!(message.starts_with(&line) && message.contains("cut short"), "{message}");
        }
    }
}

#[test]
fn what_is_not_played_as_it_is_written_is_told_and_gives_the_game_that_it_always_gave() {
    let stack = "  { kind = \"boulder\", x = 2, z = 2 },\n".repeat(31);
    let text = FORMAT_1.replace("level 1 seed 0", "lesson 99").replace("delay = 2", "delay = 2.005");
    let text = text.replace("]\n\n[settings]", &format!("{stack}]\n\n[settings]"));
    let text = text
        + "turn_angle = 100 # wide\nscans_per_stop = 7.5\nscan_seconds = 0.05\nmist_seconds = 70.009\nmist_cover = 0.777\n";
    let notices: Vec<_> = Design::adjustments("it", &text).iter().map(ToString::to_string).collect();
    assert_eq!(
        notices,
        [
            "it, line 5: there is no lesson 99, so chance falls here as in no other landscape",
            "it, line 23: `delay` is played as 2, not 2.005, because time goes in steps of 0.02 s",
            "it, line 60: the stack at (2, 2) is one boulder past the limit of 30, so nothing more can be placed on it",
            "it, line 66: `turn_angle` is played as 30, not 100, because a turn is never more than the `sector`",
            "it, line 67: `scans_per_stop` is played as 8, not 7.5, because it is a whole number",
            "it, line 68: `scan_seconds` is played as 0.06, not 0.05, because time goes in steps of 0.02 s",
        ]
    );
    let Opened { design, playable } = Design::parse("it", &text).unwrap();
    assert_eq!(playable.unwrap().digest().to_string(), "382c7e495a39608a");
    assert!(design.written_over(&text).contains("turn_angle = 30 # wide"));
    assert_eq!(Design::adjustments("it", FORMAT_1), []);
}

#[test]
fn the_editor_writes_nothing_that_would_be_adjusted() {
    let mut design = Design::parse("it", FORMAT_1).unwrap().design;
    let boulder = Brush { tool: Tool::Place(Kind::Boulder), ..Brush::default() };
    for _ in 0..40 {
        design = boulder.stroke(&design, &[at(2, 2)]).unwrap_or(design);
    }
    for value in [170.123, 7.511, 0.333] {
        for key in DesignSettings::KEYS.into_iter().rev() {
            design.settings.set(key, value);
            assert_eq!(Design::adjustments("it", &design.to_toml()), [], "{key} = {value}");
        }
    }
}

#[test]
fn a_cut_changed_or_swollen_link_is_refused() {
    let packed = Design::parse("it", FORMAT_1).unwrap().design.packed();
    for place in (0..packed.len() - 1).step_by(7) {
        let other = if &packed[place..=place] == "A" { "w" } else { "A" };
        assert!(Design::unpack(&packed[..place]).is_err());
        assert!(Design::unpack(&format!("{}{other}{}", &packed[..place], &packed[place + 1..])).is_err(), "{place}");
    }
    assert!(
        Design::unpack(&crate::text::packing::pack(&vec![b' '; 2 << 20])).unwrap_err().to_string().contains("limit")
    );
}

#[test]
fn the_brushes_make_flat_squares_and_spare_what_was_placed_with_care() {
    let plain = stroke(&Design::plain(21), Tool::Place(Kind::Robot), &[at(7, 5)]);
    let plain = stroke(&plain, Tool::Place(Kind::Tree), &[at(5, 5), at(3, 5)]);
    let raised = stroke(&plain, Tool::Raise, &[at(5, 5), at(5, 9), at(5, 5)]);
    let floors = |design: &Design, squares: &[Square]| -> Vec<_> {
        squares.iter().map(|&square| design.terrain.floor(square).map(Height::squares)).collect()
    };
    assert_eq!(floors(&raised, &[at(4, 7), at(3, 7), at(2, 7), at(7, 5)]), [Some(4.0), None, Some(3.0), Some(3.0)]);
    let left: Vec<_> = raised.pieces.iter().map(|piece| piece.square).collect();
    assert_eq!(left, [at(7, 5), at(5, 5), at(4, 5)]);
    assert_eq!(floors(&stroke(&raised, Tool::Lower, &[at(5, 9)]), &[at(5, 9)]), [Some(3.0)]);
    assert_eq!(floors(&stroke(&raised, Tool::Terrace, &[at(5, 9), at(15, 9)]), &[at(15, 9)]), [Some(4.0)]);

    let cliff = Brush { tool: Tool::Terrace, terrace: Some(Height::whole(7)), ..Brush::default() };
    let cliff = cliff.stroke(&plain, &[at(16, 16)]).unwrap();
    let stair = [8, 10, 12, 14, 16].map(|x| at(x, 16));
    for path in [[stair[0], stair[4]], [stair[4], stair[0]]] {
        assert_eq!(floors(&stroke(&cliff, Tool::Ramp, &path), &stair), [3.0, 4.0, 5.0, 6.0, 7.0].map(Some));
    }
    let rough = stroke(&plain, Tool::Roughen, &[at(2, 14), at(18, 14)]);
    assert!(rough.terrain != plain.terrain && (2..18).step_by(2).all(|x| rough.terrain.floor(at(x, 14)).is_some()));
}

#[test]
fn the_sea_comes_in_on_any_land_and_stays_through_the_other_brushes() {
    let low = Design { terrain: Terrain::from_fn(21, |_, _| Height::whole(1)).into(), ..Design::plain(21) };
    let cove = stroke(&low, Tool::Sea, &[at(0, 10), at(9, 10)]);
    assert_eq!([at(5, 10), at(15, 10)].map(|square| cove.terrain.floor(square)), [None, Some(Terrain::LOWEST_ISLAND)]);
    let is_dry = |square| cove.terrain.dry_squares().any(|dry| dry == square);
    assert!(!is_dry(at(5, 10)) && is_dry(at(15, 10)) && low.terrain.dry_squares().count() == 21 * 21);

    let refilled = stroke(&cove, Tool::Raise, &[at(5, 10)]);
    let dug = stroke(&cove, Tool::Lower, &[at(16, 16)]);
    assert_eq!(
        (refilled.terrain.floor(at(5, 10)), dug.terrain.floor(at(16, 16))),
        (Some(Terrain::LOWEST_ISLAND), None)
    );
    let rough = stroke(&cove, Tool::Roughen, &[at(2, 8), at(18, 8)]);
    assert!([cove, refilled, dug, rough].iter().all(|design| design.terrain.has_inland_sea()));
}

proptest! {
    #![proptest_config(crate::testing::seeded(96))]

    #[test]
    fn mirrored_strokes_leave_mirrored_land(strokes in strokes(&[Mirror::Both])) {
        let mut design = Design::plain(9);
        for (brush, path) in strokes.into_iter().filter(|(brush, _)| brush.tool.shapes_land()) {
            design = brush.stroke(&design, &path).unwrap();
        }
        // A sea's bed is rippled, and cannot be seen.
        let bed = Terrain::sea_bed(design.terrain.has_inland_sea().into());
        let rows: Vec<Vec<_>> = design.terrain.rows().map(|row| row.iter().map(|&at| at.max(bed)).collect()).collect();
        prop_assert!(rows.iter().eq(rows.iter().rev()) && rows.iter().all(|row| row.iter().eq(row.iter().rev())));
    }
}
