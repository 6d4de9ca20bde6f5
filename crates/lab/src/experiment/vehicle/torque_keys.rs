//! Adding, removing and moving the keys of a vehicle's torque curve.

use crate::document::{Edit, Owner};
use crate::json;
use shakedown_sim::vehicle::{CurveKey, TorqueCurve, Vehicle};

/// Keys are kept this share of max revs apart.
const LEAST_GAP: f64 = 0.01;

/// On the curve as it is, so that adding a key changes nothing until it is moved.
pub fn add_key(owner: &Owner, vehicle: &Vehicle, revs: f64) -> Edit {
    let (mut keys, revs) = (vehicle.torque_curve.clone(), rounded(revs.clamp(0.0, 1.0), 100.0));
    let shape = TorqueCurve::from_points(keys.iter().map(|key| [key.revs, key.torque]), 1.0);
    keys.insert(
        keys.partition_point(|key| key.revs < revs),
        CurveKey { revs, torque: rounded(shape.torque_nm(revs), 10_000.0) },
    );
    owner.set("torque_curve", json::of(keys))
}

/// If it was the highest key, peak torque comes down to the next, so that the others stay where they were.
pub fn remove_key(owner: &Owner, vehicle: &Vehicle, index: usize) -> [Edit; 2] {
    let mut keys = vehicle.torque_curve.clone();
    let nm_per_share = TorqueCurve::nm_per_share(&keys, vehicle.peak_torque_nm);
    keys.remove(index);
    let peak_nm = keys.iter().map(|key| key.torque * nm_per_share).fold(0.0, f64::max);
    [owner.set("torque_curve", json::of(keys)), owner.set("peak_torque_nm", rounded(peak_nm, 100.0))]
}

fn rounded(value: f64, parts: f64) -> f64 {
    libm::round(value * parts) / parts
}

/// Chaos divides the curve by its own peak, so the other keys hold still only if peak torque follows.
pub fn move_key(owner: &Owner, before: &Vehicle, index: usize, rpm: f64, nm: f64) -> Vec<Edit> {
    let keys = &before.torque_curve;
    let nm_per_share = TorqueCurve::nm_per_share(keys, before.peak_torque_nm);
    let torques_nm: Vec<_> =
        keys.iter().enumerate().map(|(at, key)| if at == index { nm } else { key.torque * nm_per_share }).collect();
    let peak_nm = torques_nm.iter().copied().fold(0.0, f64::max);

    let lowest = index.checked_sub(1).map_or(0.0, |below| keys[below].revs + LEAST_GAP);
    let highest = keys.get(index + 1).map_or(1.0, |above| above.revs - LEAST_GAP);
    let revs = rounded((rpm / before.max_rpm).max(lowest).min(highest), 100.0);
    let mut edits = vec![
        owner.set(format!("torque_curve.{index}.revs").as_str(), revs),
        owner.set("peak_torque_nm", rounded(peak_nm, 100.0)),
    ];
    for (at, torque_nm) in torques_nm.into_iter().enumerate().filter(|_| peak_nm > 0.0) {
        edits.push(owner.set(format!("torque_curve.{at}.torque").as_str(), rounded(torque_nm / peak_nm, 10_000.0)));
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::{CatalogId, Catalogs};
    use crate::document::Document;

    #[test]
    fn dragging_one_key_leaves_the_others_torque_where_it_was() {
        // The sedan's keys are 168, 280, 252 and 196 N·m.
        let owner = Owner::entry(CatalogId::Vehicles, "1947_sedan");
        let stock: &Vehicle = Catalogs::stock().values("1947_sedan").unwrap();
        for (index, nm, expected) in
            [(2, 350.0, [168.0, 280.0, 350.0, 196.0]), (1, 200.0, [168.0, 200.0, 252.0, 196.0])]
        {
            let edited = Document::new(Catalogs::stock()).edited(&move_key(&owner, stock, index, 9000.0, nm)).unwrap();
            let vehicle: &Vehicle = edited.tuned.values("1947_sedan").unwrap();
            for (key, expected_nm) in vehicle.torque_curve.iter().zip(expected) {
                assert!(
                    (key.torque * TorqueCurve::nm_per_share(&vehicle.torque_curve, vehicle.peak_torque_nm)
                        - expected_nm)
                        .abs()
                        < 0.05
                );
            }
        }
    }
}
