use proptest::prelude::*;

use super::*;
use crate::design::Design;
use crate::difficulty::CurveKey;
use crate::generate::{Land, LandscapeKey};
use crate::rules::{ClassicNumber, Snapshot};

const FILE: &str = include_str!("../../../tests/formats/campaign-1.toml");

fn sample() -> Campaign {
    Campaign::parse("it", FILE).unwrap()
}

fn number(number: usize) -> StageNumber {
    StageNumber::from_index(number - 1)
}

fn landscapes(campaign: &Campaign) -> Vec<LandscapeId> {
    campaign.numbers().map(|stage| campaign.landscape(stage, &mut Generator::default()).unwrap()).collect()
}

fn start(landscape: &LandscapeId) -> Snapshot {
    Generator::default().start(landscape).unwrap()
}

#[test]
fn the_ascent_is_a_campaign_file_whose_stages_are_those_that_records_name() {
    for &edition in Edition::VARIANTS {
        let known: Vec<_> = Stage::all().map(|stage| LandscapeId::stage(stage.in_edition(edition), false)).collect();
        let exported = Campaign::parse("it", &Campaign::of_edition(edition).to_toml()).unwrap();
        assert_eq!(exported, **Campaign::of_edition(edition));
        assert_eq!(landscapes(&exported), known);
    }
}

#[test]
fn a_stage_of_the_ascent_plays_as_the_landscape_in_its_file_does() {
    for stage in Stage::all() {
        let in_file = Campaign::ascent().stage(stage.into()).land.design(&mut Generator::default()).unwrap();
        assert_eq!(in_file.playable().unwrap().digest(), start(&LandscapeId::stage(stage, false)).digest(), "{stage}");
    }
}

#[test]
fn a_file_of_version_1_holds_every_kind_of_stage_and_comes_back_from_a_file_or_a_link() {
    let campaign = sample();
    assert_eq!((campaign.name.as_str(), campaign.is_assisted, campaign.ending.len()), ("Three Small Hills", true, 2));
    assert_eq!(campaign.stage(number(1)).lessons, [Lesson::Climb]);
    assert_eq!(campaign.stage(number(3)).notes[0].square, Square::new(5, 5));
    assert_eq!(campaign.stage(number(1)).land.value(CurveKey::Sector), 30.0);
    assert_eq!(Campaign::parse("it", &campaign.to_toml()).unwrap(), campaign);
    assert_eq!(Campaign::unpack(&campaign.packed()).unwrap(), campaign);

    let [first, classic, made] = &landscapes(&campaign)[..] else { panic!("it has three stages") };
    assert_eq!((first.name(), WorldName::of(made.origin())), ("1 · Up".into(), WorldName::Ice));
    assert_eq!(start(classic).digest(), start(&LandscapeId::classic(ClassicNumber::FIRST, false)).digest());
}

#[test]
fn a_stage_keeps_its_key_through_changes_to_all_but_its_land_and_an_assisted_one_has_its_own() {
    let mut changed = sample();
    let before = landscapes(&changed);
    changed.name = "Second edition".into();
    changed.stage_mut(number(1)).name = "Renamed".into();
    changed.stage_mut(number(2)).land.set_value(CurveKey::DrainSeconds, 9.0);
    changed.move_later(number(1));
    let after = landscapes(&changed);
    assert!(after[1].key() == before[0].key() && after[0].key() != before[1].key());

    let assisted = before[2].with_assist().unwrap();
    assert!(start(&assisted).digest() != start(&before[2]).digest() && matches!(assisted.land(), Land::Made(_)));
    assert_eq!(assisted.key().to_string().parse::<LandscapeKey>().unwrap(), assisted.key());
    assert_eq!(serde_json::from_str::<LandscapeId>(&serde_json::to_string(&assisted).unwrap()).unwrap(), assisted);
}

#[test]
fn a_file_as_people_save_and_type_it_reads_the_same() {
    let variants = [
        format!("\u{feff}{}", FILE.replace('\n', "\r\n")),
        FILE.replace("[\"climb\"]", "\"Climb\""),
        FILE.replace("\"0000\"", "0").replace("\"ice\"", "\"Ice\""),
        FILE.replace("seed = 17", "seed = \"17\"").replace('\n', " \t\n"),
        FILE.trim_end().into(),
    ];
    for text in variants {
        assert!(text != FILE && Campaign::is_meant(&text));
        assert_eq!(Campaign::parse("it", &text).unwrap(), sample());
    }
}

#[test]
fn a_mistake_is_told_by_its_line_and_its_cause() {
    let cases = [
        ("seed = 17", "sead = 17", "did you mean `seed`"),
        ("seed = 17", "seed = -1", "whole number from 0"),
        ("seed = 17", "sector = 9", "inside `curves"),
        ("sector = 30", "sector = 300", "from 5 to 180"),
        ("[\"climb\"]", "[\"swim\"]", "must be a list of \"climb\""),
        ("look = \"ice\"", "look = \"moon\"", "one of \"chalk\""),
        ("kind = \"tower\"", "kind = \"spire\"", "`kind` must be one of"),
        ("x = 5, z = 5", "x = 500, z = 5", "from 0 to 126"),
        ("version = 1", "version = 2", "needs a newer Meridian"),
    ];
    for (right, wrong, cause) in cases {
        let line = FILE.lines().position(|line| line.contains(right)).unwrap() + 1;
        let error = Campaign::parse("it", &FILE.replacen(right, wrong, 1)).unwrap_err().to_string();
        assert!(error.starts_with(&format!("it, line {line}:")) && error.contains(cause), "{wrong}: {error}");
    }
    let refusal = |text: &str| Campaign::parse("it", text).unwrap_err().to_string();
    assert!(refusal("version = 1").contains("there is no world"));
    assert!(refusal("version = 1\n[world]\nname = 'a'").contains("double brackets"));
    assert!(refusal(&FILE.replace("seed = 17", "seed = 1\nclassic = 1")).contains("just one of"));
    assert!(refusal(include_str!("../../../assets/curves.toml")).contains("this is a curves file"));
    assert!(Design::parse("it", FILE).unwrap_err().to_string().contains("this is a campaign"));
    let too_long = "version = 1\n[[world]]\n".to_owned() + &"[[world.stage]]\nseed = 1\n".repeat(101);
    assert!(refusal(&too_long).contains("line 203: this is past the limit of 100 stages"));
}

#[test]
fn a_player_may_go_round_one_stage_in_each_world_but_never_two_in_a_row() {
    let furthest_and_next = |won: &[u32]| {
        let ascent = Campaign::ascent();
        let is_won = |stage: StageNumber| won.contains(&stage.get());
        (
            ascent.numbers().rfind(|&stage| ascent.is_open(stage, is_won)).unwrap().get(),
            ascent.stage_to_play(is_won).get(),
        )
    };
    assert_eq!(furthest_and_next(&[]), (2, 1));
    assert_eq!(furthest_and_next(&[1, 3]), (4, 4));
    assert_eq!(furthest_and_next(&[1, 2, 3, 4, 5]), (7, 6));
    assert_eq!(furthest_and_next(&[1, 3, 4, 5, 6]), (8, 7));
    assert_eq!(furthest_and_next(&Vec::from_iter((1..=30).filter(|&stage| stage != 9))), (30, 9));
}

fn edit(campaign: &mut Campaign, kind: u8, stage: StageNumber, text: &str) {
    let text = crate::text::name::one_line(text, Campaign::LONGEST_NAME);
    match kind {
        0 => drop(campaign.insert_after(stage, campaign.stage(stage).clone())),
        1 => campaign.remove(stage),
        2 => drop(campaign.move_earlier(stage)),
        3 => drop(campaign.move_later(stage)),
        4 => campaign.begin_world(stage, &text, WorldName::Storm),
        5 => campaign.join_world_before(stage),
        6 => campaign.stage_mut(stage).notes = vec![Note { square: Square::new(1, 2), text }],
        _ => campaign.stage_mut(stage).name = text,
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(48))]

    #[test]
    fn after_any_edits_it_has_no_empty_world_and_its_file_reads_back(
        edits in prop::collection::vec((0..8_u8, 0..8_usize, any::<[char; 6]>()), 0..30),
    ) {
        let mut campaign = sample();
        for (kind, index, letters) in edits {
            edit(&mut campaign, kind, StageNumber::from_index(index), &format!("'''\"{}", String::from_iter(letters)));
        }
        prop_assert!(campaign.worlds.iter().all(|world| !world.stages.is_empty()));
        prop_assert_eq!(Campaign::parse("it", &campaign.to_toml()).unwrap(), campaign);
    }
}
