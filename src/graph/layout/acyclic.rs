//! Layers for a graph with no cycle, and an order within each layer that crosses few edges.

use super::{
    random::Random,
    skeleton::{Skeleton, ranked},
};

/// Each node's layer, such that every link goes to a later one, or `None` if there is a cycle.
pub(super) fn depths(skeleton: &Skeleton) -> Option<Vec<usize>> {
    let mut successors = vec![Vec::new(); skeleton.len()];
    let mut waiting = vec![0; skeleton.len()];
    for &(from, to) in &skeleton.links {
        successors[from].push(to);
        waiting[to] += 1;
    }
    let mut order: Vec<usize> = (0..skeleton.len()).filter(|&node| waiting[node] == 0).collect();
    let mut depths = vec![0; skeleton.len()];
    for next in 0..skeleton.len() {
        let node = *order.get(next)?;
        for &to in &successors[node] {
            depths[to] = depths[to].max(depths[node] + 1);
            waiting[to] -= 1;
            order.extend((waiting[to] == 0).then_some(to));
        }
    }
    // A node moves towards its successors if that shortens more edges than it lengthens.
    for &node in order.iter().rev() {
        if successors[node].len() * 2 > skeleton.neighbours[node].len() {
            depths[node] = successors[node].iter().map(|&to| depths[to] - 1).min()?;
        }
    }
    Some(depths)
}

/// Each node's place across its layer. `halves` has half of the room that each node needs.
/// Attempt 0 starts from the file's order, and the others from a shuffled one.
pub(super) fn places(
    skeleton: &Skeleton,
    depths: &[usize],
    halves: &[f32],
    attempt: usize,
) -> Vec<f32> {
    const MOST_SPACERS: usize = 3_000;
    let (mut depths, mut halves) = (depths.to_vec(), halves.to_vec());
    // For each node, its neighbours in earlier layers and those in later ones.
    let mut sides = vec![[Vec::new(), Vec::new()]; depths.len()];
    for &(mut from, to) in &skeleton.links {
        // A spacer keeps room for a long edge in each layer that it passes.
        while depths[from] + 1 < depths[to] && depths.len() < MOST_SPACERS {
            sides[from][1].push(depths.len());
            sides.push([vec![from], Vec::new()]);
            depths.push(depths[from] + 1);
            halves.push(0.7);
            from = depths.len() - 1;
        }
        sides[from][1].push(to);
        sides[to][0].push(from);
    }
    let mut layers = vec![Vec::new(); depths.iter().max().map_or(0, |last| last + 1)];
    depths.iter().enumerate().for_each(|(node, &depth)| layers[depth].push(node));
    let (mut places, mut random) = (vec![0.0; depths.len()], Random(attempt as u64));
    for layer in &mut layers {
        if attempt > 0 {
            random.shuffle(layer);
        }
        separate(layer, &halves, &mut places);
    }
    for sweep in 0..20 {
        let side = (sweep + attempt) % 2;
        // The first sweeps find an order, and the rest balance each node between both sides.
        let pulling = if sweep < 9 { side..=side } else { 0..=1 };
        for step in 0..layers.len() {
            let depth = if side == 0 { step } else { layers.len() - 1 - step };
            let layer = &mut layers[depth];
            for &node in &*layer {
                let others = sides[node][pulling.clone()].iter().flatten();
                let (sum, count) = others.fold((0.0, 0.0), |it, &o| (it.0 + places[o], it.1 + 1.0));
                if count > 0.0 {
                    places[node] = sum / count;
                }
            }
            let wanted: Vec<f32> = layer.iter().map(|&node| places[node]).collect();
            *layer = ranked(&wanted).iter().map(|&index| layer[index]).collect();
            separate(layer, &halves, &mut places);
        }
    }
    places.truncate(skeleton.len());
    places
}

/// Moves a layer's nodes as little as it can, so that they stand in order and have their room.
fn separate(layer: &[usize], halves: &[f32], places: &mut [f32]) {
    // A run of nodes that touch moves as one: the sum of the shifts they want, and their number.
    let mut runs: Vec<(f32, usize)> = Vec::new();
    let mean = |run: (f32, usize)| run.0 / run.1 as f32;
    let mut used = 0.0;
    for &node in layer {
        let packed = used + halves[node];
        let mut run = (places[node] - packed, 1);
        while let Some(last) = runs.pop_if(|last| mean(*last) > mean(run)) {
            run = (run.0 + last.0, run.1 + last.1);
        }
        runs.push(run);
        (places[node], used) = (packed, packed + halves[node]);
    }
    let shifts = runs.iter().flat_map(|&run| std::iter::repeat_n(mean(run), run.1));
    layer.iter().zip(shifts).for_each(|(&node, shift)| places[node] += shift);
}
