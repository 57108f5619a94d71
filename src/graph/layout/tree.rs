//! A tidy tree: each parent is centred over its children, and subtrees stand as close as they can.

use super::skeleton::Skeleton;

/// A subtree's left and right limit at each depth, measured from its root.
type Contour = Vec<[f32; 2]>;

/// Each node's place across its layer. `halves` has half of the room that each node needs.
pub(super) fn places(skeleton: &Skeleton, root: usize, halves: &[f32]) -> Vec<f32> {
    let (order, depths) = skeleton.breadth_first(root);
    let children = |node: usize| -> Vec<usize> {
        skeleton.neighbours[node].iter().copied().filter(|&it| depths[it] > depths[node]).collect()
    };
    let mut contours = vec![Contour::new(); skeleton.len()];
    let mut places = vec![0.0; skeleton.len()];
    for &node in order.iter().rev() {
        let children = children(node);
        let mut subtrees: Vec<Contour> =
            children.iter().map(|&child| std::mem::take(&mut contours[child])).collect();
        // Packing from both sides spaces small subtrees evenly between large ones.
        let from_left = pack(&subtrees);
        mirror(&mut subtrees);
        let from_right = pack(&subtrees);
        mirror(&mut subtrees);
        let mut below = Contour::new();
        for (index, &child) in children.iter().enumerate() {
            places[child] = (from_left[index] - from_right[children.len() - 1 - index]) / 2.0;
            merge(&mut below, &subtrees[index], places[child]);
        }
        below.insert(0, [-halves[node], halves[node]]);
        contours[node] = below;
    }
    for &node in &order {
        for child in children(node) {
            places[child] += places[node];
        }
    }
    places
}

/// Where the roots go if each subtree is pushed left against those before it, centred on 0.
fn pack(subtrees: &[Contour]) -> Vec<f32> {
    const COUSIN_GAP: f32 = 0.3;
    let (mut packed, mut places, mut place) = (Contour::new(), Vec::new(), 0.0_f32);
    for subtree in subtrees {
        for (depth, (left, right)) in packed.iter().zip(subtree).enumerate() {
            place = place.max(left[1] - right[0] + if depth > 0 { COUSIN_GAP } else { 0.0 });
        }
        merge(&mut packed, subtree, place);
        places.push(place);
    }
    places.iter().map(|it| it - place / 2.0).collect()
}

fn merge(left: &mut Contour, right: &Contour, place: f32) {
    for (depth, limits) in right.iter().enumerate() {
        match left.get_mut(depth) {
            Some(merged) => merged[1] = limits[1] + place,
            None => left.push([limits[0] + place, limits[1] + place]),
        }
    }
}

fn mirror(subtrees: &mut [Contour]) {
    subtrees.reverse();
    for limits in subtrees.iter_mut().flatten() {
        *limits = [-limits[1], -limits[0]];
    }
}
