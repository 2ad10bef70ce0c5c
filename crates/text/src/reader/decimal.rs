//! Whole numbers that a program saved as floats: `7.0` from pandas, `7.000000000000000000e+00` from NumPy.

/// What a number with a decimal point stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decimal {
    /// Exactly this.
    Whole(i64),
    /// Digits are missing, as in a spreadsheet's `1.23457E+11`; or the point may be a thousands mark.
    Unsure,
}

impl Decimal {
    /// `None` if it is no such number, has a fraction, or overflows.
    pub fn parse(text: &str) -> Option<Self> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        whole
            .parse::<i64>()
            .ok()
            .filter(|_| fraction.bytes().all(|byte| byte.is_ascii_digit()))?;
        let has_exponent = mantissa.len() < text.len();
        match fraction.split_at_checked(exponent.parse().ok()?) {
            Some(_) if !has_exponent && fraction.len() == 3 => Some(Self::Unsure),
            Some((moved, rest))
                if (has_exponent || !rest.is_empty()) && rest.bytes().all(|byte| byte == b'0') =>
            {
                format!("{whole}{moved}").parse().ok().map(Self::Whole)
            }
            Some(_) => None,
            None => Some(Self::Unsure),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Decimal::{self, Unsure, Whole};

    #[test]
    fn only_exact_whole_numbers_pass() {
        for (text, number) in [
            ("7.0", 7),
            ("-7.00", -7),
            ("-1.200000000000000000e+03", -1200),
            ("0.000e+00", 0),
            ("1.5E1", 15),
        ] {
            assert_eq!(Decimal::parse(text), Some(Whole(number)), "{text}");
        }
        for text in ["1.000", "1.200", "1.23457E+11", "1e3"] {
            assert_eq!(Decimal::parse(text), Some(Unsure), "{text}");
        }
        for text in [
            "1.5",
            "7.",
            ".0",
            "1.0e-1",
            "1.25e1",
            "1.0.0",
            "1.é",
            "e",
            "9.9000000000000000000e+18",
        ] {
            assert_eq!(Decimal::parse(text), None, "{text}");
        }
    }
}
