//! Whether two colours can be told apart, with or without colour blindness.

use super::Rgb;

type Matrix = [[f32; 3]; 3];

/// What full colour vision, protanopia, deuteranopia and tritanopia make of linear RGB
/// (Machado, Oliveira and Fernandes, 2009).
const EYES: [Matrix; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
    [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
];

/// The two steps from linear RGB to Oklab (Ottosson, 2020).
const TO_CONES: Matrix =
    [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
const TO_OKLAB: Matrix =
    [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];

/// In Oklab, where black and white are 1 apart, and 0.02 can just be seen.
const LEAST_DISTANCE: f32 = 0.08;

impl Rgb {
    pub(crate) fn is_distinct_from(self, other: Self) -> bool {
        EYES.iter().all(|eye| {
            let differences = self.seen_by(eye).into_iter().zip(other.seen_by(eye));
            differences.map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt() >= LEAST_DISTANCE
        })
    }

    fn seen_by(self, eye: &Matrix) -> [f32; 3] {
        let linear = self.channels().map(|channel| match f32::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        let seen = multiply(eye, linear).map(|it| it.clamp(0.0, 1.0));
        multiply(&TO_OKLAB, multiply(&TO_CONES, seen).map(f32::cbrt))
    }
}

fn multiply(matrix: &Matrix, [x, y, z]: [f32; 3]) -> [f32; 3] {
    matrix.map(|[a, b, c]| a * x + b * y + c * z)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_that_one_kind_of_eye_confuses_are_not_distinct() {
        let protanopia = (0x00a7_4e2f, 0x00e0_3c3c);
        let deuteranopia = (0x006c_8e4c, 0x00e0_413c);
        let tritanopia = (0x0000_66a8, 0x0008_7557);
        for (a, b) in [protanopia, deuteranopia, tritanopia] {
            assert!(!Rgb(a).is_distinct_from(Rgb(b)), "{a:06x} and {b:06x}");
        }
        assert!(Rgb(0x0000_72b2).is_distinct_from(Rgb(0x00e6_9f00)));
    }
}
