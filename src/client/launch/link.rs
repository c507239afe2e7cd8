//! A game in a page's address: `?level=12&seed=7&retro&curves=...`, or `?classic=0042`. A link can
//! choose what is played and nothing else.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

use super::Launch;
use crate::difficulty::{Curves, Level};
use crate::rules::{ClassicNumber, Origin};

/// Room for every curve with dozens of points, and about what a file host will take.
const LONGEST: usize = 32 * 1024;

pub fn write(level: Level, seed: u64, curves: &Curves) -> String {
    let edits = (*curves != Curves::default()).then(|| BASE64_URL_SAFE_NO_PAD.encode(curves.to_short_toml()));
    format!("?level={level}&seed={seed}{}", edits.map_or_else(String::new, |edits| format!("&curves={edits}")))
}

/// Names that it does not know are passed over, since sites add their own to links that are shared.
pub fn parse(query: &str) -> Result<Launch, String> {
    if query.len() > LONGEST {
        return Err(format!("it is longer than the limit of {LONGEST} characters"));
    }
    let (mut launch, mut level, mut seed, mut classic) = (Launch::default(), None, None, None);
    for (name, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
        let value = value.trim();
        match &*name.to_lowercase() {
            "level" => level = Some(value.parse::<Level>().map_err(|error| error.to_string())?),
            "seed" => {
                seed = Some(
                    value
                        .parse()
                        .map_err(|_| format!("a seed is a whole number from 0 to {}, not `{value}`", u64::MAX))?,
                )
            }
            "classic" => classic = Some(value.parse::<ClassicNumber>().map_err(|error| error.to_string())?),
            "retro" => launch.retro = !matches!(value, "0" | "false" | "no" | "off"),
            "curves" => {
                let bytes = BASE64_URL_SAFE_NO_PAD.decode(value).ok();
                let text = bytes
                    .and_then(|bytes| String::from_utf8(bytes).ok())
                    .ok_or("its curves are damaged or cut short")?;
                launch.curves = Some(Curves::parse("its curves", &text).map_err(|error| error.to_string())?);
            }
            _ => {}
        }
    }
    launch.origin = match (classic, level, seed) {
        (None, None, None) => None,
        (Some(number), None, None) => Some(Origin::Classic(number)),
        (None, ..) => Some(Origin::Level { level: level.unwrap_or_default(), seed: seed.unwrap_or_default() }),
        (Some(_), ..) => return Err("a classic landscape has no level or seed".into()),
    };
    Ok(launch)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::difficulty::Preset;

    #[test]
    fn a_link_carries_its_level_seed_and_curves() {
        let (level, curves) = (Level::clamped(12), Preset::Brutal.curves());
        let launch = parse(&(write(level, 7, curves) + "&retro&utm_source=friend")).unwrap();
        assert_eq!(
            (launch.origin, launch.retro, launch.curves.as_ref()),
            (Some(Origin::Level { level, seed: 7 }), true, Some(curves))
        );
        assert_eq!(parse("?classic=42").unwrap().origin.unwrap().to_string(), "classic 0042");
    }

    #[test]
    fn a_bad_link_says_what_is_wrong() {
        let long = format!("?curves={}", "A".repeat(LONGEST));
        let bad = [
            ("?level=101", "1 to 100"),
            ("?seed=-1", "seed"),
            ("?classic=E000", "DFFF"),
            ("?curves=*", "damaged"),
            ("?classic=1&level=2", "no level"),
            (&long, "limit"),
        ];
        for (query, cause) in bad {
            assert!(parse(query).is_err_and(|message| message.contains(cause)), "{query:.40}");
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn no_link_names_a_file_or_a_script(query in "((level|seed|classic|retro|curves|script|save)=?(\\PC{0,6}|[0-9]{1,3})&){0,4}") {
            prop_assert!(parse(&query).ok().is_none_or(|launch| launch.script.is_none() && launch.curves_file.is_none()));
        }
    }
}
