//! The nearest point that lies between several pairs of planes, by Hildreth's method.

const SWEEPS: usize = 400;

/// Holds where `normal · point` is within `range`.
pub(super) struct Slab {
    pub normal: Vec<f64>,
    pub range: [f64; 2],
}

pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Where the slabs have no point in common, the result favours the last of them.
pub(super) fn nearest(mut point: Vec<f64>, slabs: &[Slab]) -> Vec<f64> {
    let mut pushes = vec![0.0; slabs.len()];
    for _ in 0..SWEEPS {
        let mut moved = 0.0;
        for (slab, push) in slabs.iter().zip(&mut pushes) {
            let length = dot(&slab.normal, &slab.normal);
            if length > 1e-18 {
                let unpushed = dot(&slab.normal, &point) - *push * length;
                let change = (unpushed.max(slab.range[0]).min(slab.range[1]) - unpushed) / length - *push;
                point.iter_mut().zip(&slab.normal).for_each(|(at, along)| *at += change * along);
                *push += change;
                moved += change.abs();
            }
        }
        if moved < 1e-12 {
            break;
        }
    }
    point
}
