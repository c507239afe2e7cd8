//! A game in a page's address: `?level=12&seed=7&retro&curves=...`, `?classic=0042`, `?ascent=7`, `?daily=2027-01-04` or
//! `?land=...`, and any of those between `challenge=1` and `win=...`. A link can choose what is played and nothing else.

use base64::Engine;
use meridian_core::design::Design;
use meridian_core::difficulty::{Curves, Level, Stage};
use meridian_core::generate::{Daily, LandscapeId, LevelCurves, parse_seed};
use meridian_core::rules::{ClassicNumber, Origin};
use meridian_core::text::packing::{BASE64, LONGEST_LINK, UnpackError, pack, unpack};

use super::{Challenge, Proof, ProofError};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    /// Without one it opens the title.
    pub landscape: Option<LandscapeId>,
    /// Those that it names, which the campaign takes for this visit.
    pub curves: Option<LevelCurves>,
    pub retro: bool,
    /// The win of a challenge. If that cannot be read, the landscape is still good.
    pub proof: Option<Result<Proof, ProofError>>,
}

fn too_long() -> String {
    format!("it is longer than the limit of {LONGEST_LINK} characters")
}

fn within_limit(query: String) -> Result<String, String> {
    Some(query).filter(|query| query.len() <= LONGEST_LINK).ok_or_else(too_long)
}

impl Link {
    /// What follows the page's address, or why there can be no link.
    pub fn query_for(landscape: &LandscapeId) -> Result<String, String> {
        within_limit(format!("?{}", naming(landscape)?))
    }

    /// `challenge` comes first and `win` last, so that a link which is cut short is known to be, and where.
    pub fn query_for_challenge(challenge: &Challenge) -> Result<String, String> {
        let win = Proof::of(challenge).map_err(|error| error.to_string())?.packed();
        within_limit(format!("?challenge={}&{}&win={win}", Proof::VERSION, naming(challenge.landscape())?))
    }

    /// The query after an address that may have had one of its own.
    pub fn on_page(page: &str, query: &str) -> String {
        format!("{}{query}", page.split(['?', '#']).next().unwrap_or_default().trim())
    }

    /// The page and the query of a whole address, as it is pasted. Mail breaks long lines, so spaces are passed over.
    pub fn split_pasted(text: &str) -> Option<(String, String)> {
        let text: String = text.split_whitespace().collect();
        let (page, query) = text.split_once('?')?;
        let query = query.split('#').next().unwrap_or_default().replace("&amp;", "&");
        let page = page.trim_start_matches(['<', '"', '\'', '(']);
        Some((page.into(), query.trim_end_matches(['>', '"', '\'', ')', '.', ',', '!']).into()))
    }

    pub fn pasted(text: &str) -> Result<Self, String> {
        let link = Self::parse(&Self::split_pasted(text).ok_or("it has no `?`, so it names no landscape")?.1)?;
        link.landscape.is_some().then_some(link).ok_or_else(|| "it names no landscape".into())
    }

    /// Names that it does not know are passed over, since sites add their own to links that are shared.
    pub fn parse(query: &str) -> Result<Self, String> {
        if query.len() > LONGEST_LINK {
            return Err(too_long());
        }
        let (mut link, mut level, mut seed, mut classic, mut stage) = (Self::default(), None, None, None, None);
        let (mut whole, mut version, mut win, mut is_variant) = (Vec::new(), None, None, false);
        for (name, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
            let value = value.trim();
            let is_on = !matches!(value, "0" | "false" | "no" | "off");
            match &*name.to_lowercase() {
                "level" => level = Some(value.parse::<Level>().map_err(|error| error.to_string())?),
                "seed" => seed = Some(parse_seed(value).map_err(|error| error.to_string())?),
                "classic" => classic = Some(value.parse::<ClassicNumber>().map_err(|error| error.to_string())?),
                "ascent" => stage = Some(value.parse::<Stage>().map_err(|error| error.to_string())?),
                "land" => {
                    whole.push(LandscapeId::Made(Design::unpack(value)?.playable.map_err(|fault| fault.to_string())?))
                }
                "daily" => whole.push(value.parse::<Daily>().map_err(|error| error.to_string())?.landscape()),
                "assist" | "rules_1986" => is_variant = is_on,
                "retro" => link.retro = is_on,
                "curves" => link.curves = Some(read_curves(value)?),
                "tuned" => link.curves = Some(unpack_curves(value)?),
                "challenge" => version = Some(value.to_owned()),
                "w" | "wi" | "win" => win = Some(value.to_owned()),
                _ => {}
            }
        }
        link.proof = match (version.map(|version| version.parse::<u32>()), win) {
            (None, _) => None,
            (Some(_), None) => return Err("it is cut short".into()),
            (Some(Ok(Proof::VERSION)), Some(win)) => Some(Proof::unpack(&win)),
            (Some(Ok(2..)), _) => Some(Err(ProofError::Newer)),
            (Some(_), _) => Some(Err(UnpackError::Damaged.into())),
        };
        whole.extend(match (classic, level, seed) {
            (None, None, None) => stage.map(|stage| LandscapeId::stage(stage, is_variant)),
            _ if stage.is_some() => return Err("a stage of the Ascent has no level, seed or classic number".into()),
            (Some(number), None, None) => Some(LandscapeId::classic(number, is_variant)),
            (None, ..) => {
                let origin = Origin::Level { level: level.unwrap_or_default(), seed: seed.unwrap_or_default() };
                Some(LandscapeId::new(origin, link.curves.clone().unwrap_or(LevelCurves::STANDARD)))
            }
            (Some(_), ..) => return Err("a classic landscape has no level or seed".into()),
        });
        link.landscape = whole.pop();
        match link.landscape {
            _ if !whole.is_empty() => {
                Err("a made or daily landscape has no level, seed, stage or classic number".into())
            }
            None if link.proof.is_some() => Err("it names no landscape".into()),
            _ => Ok(link),
        }
    }
}

fn naming(landscape: &LandscapeId) -> Result<String, String> {
    Ok(match landscape {
        _ if let Some(day) = Daily::of(landscape.key()) => format!("daily={day}"),
        LandscapeId::Level { level, seed, curves, .. } => {
            let curves = match curves {
                _ if *curves == LevelCurves::STANDARD => String::new(),
                LevelCurves::Preset(preset) => format!("&curves={}", preset.name()),
                LevelCurves::Edited(curves) => format!("&tuned={}", pack(curves.to_short_toml().as_bytes())),
            };
            format!("level={level}&seed={seed}{curves}")
        }
        LandscapeId::Classic(number) => format!("classic={number}"),
        LandscapeId::Classic1986(number) => format!("classic={number}&rules_1986"),
        LandscapeId::Ascent(stage) => format!("ascent={stage}"),
        LandscapeId::AscentAssisted(stage) => format!("ascent={stage}&assist"),
        LandscapeId::Made(made) => format!("land={}", made.design().packed()),
        LandscapeId::Lesson(_) | LandscapeId::Race(_) | LandscapeId::Unknown(_) => {
            return Err("no link can name its landscape".into());
        }
    })
}

fn parse_curves(bytes: Option<Vec<u8>>) -> Result<LevelCurves, String> {
    let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok()).ok_or("its curves are damaged or cut short")?;
    Ok((&Curves::parse("its curves", &text).map_err(|error| error.to_string())?).into())
}

fn unpack_curves(value: &str) -> Result<LevelCurves, String> {
    match unpack(value, Curves::LARGEST_FILE as usize) {
        Err(large @ UnpackError::TooLarge(_)) => Err(format!("its curves file {large}")),
        unpacked => parse_curves(unpacked.ok()),
    }
}

fn read_curves(value: &str) -> Result<LevelCurves, String> {
    value.parse().map(LevelCurves::Preset).or_else(|_| parse_curves(BASE64.decode(value).ok()))
}

#[cfg(test)]
mod tests {
    use meridian_core::difficulty::Preset;

    use super::*;

    const ORIGIN: Origin = Origin::Level { level: Level::LAST, seed: 7 };

    #[test]
    fn a_link_carries_its_level_seed_and_curves() {
        let edited = Curves::parse("mine", "version = 1\nsize.points = [[0, 41]]").unwrap();
        for curves in [LevelCurves::STANDARD, LevelCurves::Preset(Preset::Brutal), (&edited).into()] {
            let landscape = LandscapeId::new(ORIGIN, curves);
            let link = Link::parse(&(Link::query_for(&landscape).unwrap() + "&retro&utm_source=friend")).unwrap();
            assert_eq!((link.landscape, link.retro), (Some(landscape), true));
        }
        assert_eq!(
            Link::parse("?seed=+Grey%20heron").unwrap().landscape.unwrap().origin().seed(),
            parse_seed("grey heron").unwrap()
        );
        assert_eq!(Link::parse("?classic=42").unwrap().landscape.unwrap().key().to_string(), "classic-0042");
        assert_eq!(Link::parse("?ascent=07").unwrap().landscape.unwrap().key().to_string(), "ascent-7");
    }

    #[test]
    fn a_preset_that_is_spelt_out_opens_as_that_preset_with_or_without_padding() {
        let padded = base64::prelude::BASE64_URL_SAFE.encode(Preset::Brutal.curves().to_short_toml() + "\n");
        assert!(padded.ends_with('='));
        for curves in [padded.trim_end_matches('='), &padded, &padded.replace('=', "%3D")] {
            let link = Link::parse(&format!("?level=100&seed=7&curves={curves}")).unwrap();
            assert_eq!(link.landscape, Some(LandscapeId::new(ORIGIN, Preset::Brutal.curves())));
        }
    }

    #[test]
    fn a_bad_link_says_what_is_wrong() {
        let long = format!("?curves={}", "A".repeat(LONGEST_LINK));
        let bad = [
            ("?level=101", "1 to 100"),
            ("?ascent=31", "1 to 30"),
            ("?ascent=3&seed=2", "no level"),
            ("?seed=-1", "seed"),
            ("?classic=E000", "DFFF"),
            ("?curves=*", "damaged"),
            ("?land=eNo", "damaged"),
            ("?classic=1&level=2", "no level"),
            ("?daily=2027-02-30", "YYYY-MM-DD"),
            ("?daily=2027-02-03&level=2", "no level"),
            (&long, "limit"),
        ];
        for (query, cause) in bad {
            assert!(Link::parse(query).is_err_and(|message| message.contains(cause)), "{query:.40}");
        }
    }
}
