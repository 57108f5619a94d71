// Draws a board from a texture of the cells in view. Lengths are in cells, and colours are linear.
// `detail.rs` describes the bits of a texel.
//
// A software renderer runs every branch for every pixel, so this samples the atlas only four times and
// avoids powers and sines.

#import bevy_ui::ui_vertex_output::UiVertexOutput

struct BoardUniforms {
    // The maze's corner in the node (pixels), a cell's side (pixels), and the cells to a pixel of
    // an overview, or 0 for a detailed board.
    placement: vec4<f32>,
    // The first cell of the texture, and the maze's columns and rows.
    window: vec4<f32>,
    // A ripple's origin, radius and strength.
    wave: vec4<f32>,
    // The middle and half size of an outlined rectangle.
    cursor: vec4<f32>,
    // Corner radius, face height, shadow height.
    wall_shape: vec4<f32>,
    // A tint's corner radius and inset, and the route's width.
    floor_shape: vec4<f32>,
    floors: array<vec4<f32>, 2>,
    walls: array<vec4<f32>, 2>,
    routes: array<vec4<f32>, 2>,
    inks: array<vec4<f32>, 3>,
    fog: vec4<f32>,
    outside: vec4<f32>,
    // The slots to a side of the atlas, that of the first tile, that of the paw prints, and more
    // than 0 on a skin's ground.
    slots: vec4<f32>,
    // The first slot that is only a draft, the slot after the last, and the level that has them.
    drafts: vec4<f32>,
}

@group(1) @binding(0) var<uniform> board: BoardUniforms;
@group(1) @binding(1) var cells: texture_2d<u32>;
@group(1) @binding(2) var atlas: texture_2d<f32>;
@group(1) @binding(3) var atlas_sampler: sampler;

fn bit(word: u32, index: u32) -> bool {
    return ((word >> index) & 1u) == 1u;
}

// Four bytes of sRGB and alpha.
fn rgba(word: u32) -> vec4<f32> {
    let c = vec4<f32>(vec4<i32>((vec4(word) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u))) / 255.0;
    return vec4(c.rgb * (c.rgb * (c.rgb * 0.3053 + 0.6822) + 0.0125), c.a);
}

// How much of a pixel lies inside a shape, from its signed distance.
fn cover(gap: f32) -> f32 {
    return saturate(0.5 - gap * board.placement.z);
}

fn rounded_box(p: vec2<f32>, half: vec2<f32>, radius: f32) -> f32 {
    let q = abs(p) - half + radius;
    return length(max(q, vec2(0.0))) + min(max(q.x, q.y), 0.0) - radius;
}

// 1 is right, then down, left and up.
fn direction(code: u32) -> vec2<f32> {
    return vec2(f32(code == 1u) - f32(code == 3u), f32(code == 2u) - f32(code == 4u));
}

// How far four flags, in that order, reach from a cell's middle: left, up, right, down.
fn reach(flags: u32, off: vec4<f32>) -> vec4<f32> {
    let on = vec4(bit(flags, 2u), bit(flags, 3u), bit(flags, 0u), bit(flags, 1u));
    return select(off, vec4(2.0), on) * vec4(-1.0, -1.0, 1.0, 1.0);
}

// The distance to the lines from a cell's middle to its linked neighbours.
fn line_distance(p: vec2<f32>, links: u32) -> f32 {
    let ends = reach(links, vec4(0.0));
    let along = p - clamp(p, ends.xy, ends.zw);
    let gap = min(length(vec2(along.x, p.y)), length(vec2(p.x, along.y)));
    return select(9.0, gap, (links & 15u) != 0u);
}

// A wall is a rounded box that runs on into each neighbouring wall.
fn wall_distance(p: vec2<f32>, neighbours: u32, raised: f32) -> f32 {
    let ends = reach(neighbours, vec4(0.5, 0.5, 0.5, 0.5 - raised));
    return rounded_box(p - (ends.xy + ends.zw) / 2.0, (ends.zw - ends.xy) / 2.0, board.wall_shape.x);
}

// A drawing of the atlas, `side` cells across and centred on p = 0.
fn picture(slot: u32, p: vec2<f32>, side: f32, tint: vec4<f32>) -> vec4<f32> {
    if tint.a == 0.0 {
        return vec4(0.0);
    }
    let row = floor((f32(slot) + 0.5) / board.slots.x);
    let corner = vec2(f32(slot) - row * board.slots.x, row);
    let uv = (corner + 0.5 + 0.875 * clamp(p / side, vec2(-0.53), vec2(0.53))) / board.slots.x;
    let drawn = 0.78125 * f32(textureDimensions(atlas).x) / board.slots.x;
    let is_draft = f32(slot) >= board.drafts.x && f32(slot) < board.drafts.y;
    let level = select(log2(drawn / (side * board.placement.z)), board.drafts.z, is_draft);
    return tint * textureSampleLevel(atlas, atlas_sampler, uv, level);
}

fn under_picture(color: vec3<f32>, slot: u32, p: vec2<f32>, side: f32, tint: vec4<f32>) -> vec3<f32> {
    let drawing = picture(slot, p, side, tint);
    return mix(color, drawing.rgb, drawing.a);
}

fn is_skinned() -> bool {
    return board.slots.w > 0.0;
}

// Lays one of the skin's tiles over a colour.
fn under_tile(color: vec3<f32>, tile: u32, p: vec2<f32>) -> vec3<f32> {
    return under_picture(color, u32(board.slots.y) + tile, p, 1.0, vec4(1.0));
}

// What stands on a cell, or else the digit of its number that lies at p, or else paw prints.
fn under_top(color: vec3<f32>, texel: vec4<u32>, p: vec2<f32>, ink: vec3<f32>) -> vec3<f32> {
    let count = f32(texel.z & 7u);
    let has_arrow = ((texel.x >> 9u) & 7u) != 0u;
    let size = min(0.5, 1.2 / max(count, 1.0)) * select(1.0, 0.84, has_arrow);
    let place = floor(p.x / (0.62 * size) + count / 2.0);
    let digit = (texel.z >> (3u + 4u * u32(clamp(place, 0.0, 6.0)))) & 15u;
    let middle = vec2((place + 0.5 - count / 2.0) * 0.62 * size, 0.0);
    let written = vec4(ink, f32(place >= 0.0 && place < count));
    let standing = texel.x >> 24u;
    let stands = standing != 0u;
    let way = direction((texel.w >> 12u) & 7u);
    let paws = bit(texel.w, 17u) && dot(way, way) > 0.0;
    let slot = select(select(digit, u32(board.slots.z), paws), standing, stands);
    let at = select(select(p - middle, vec2(p.y * way.x - p.x * way.y, -dot(p, way)), paws), p, stands);
    let side = select(select(size, 0.44, paws), 1.0, stands);
    return under_picture(color, slot, at, side, select(select(written, board.inks[2], paws), vec4(1.0), stands));
}

fn floor_color(texel: vec4<u32>, cell: vec2<f32>, p: vec2<f32>) -> vec3<f32> {
    // Behind a wall's rounded corner lies whatever is beside it.
    let outside = select(bit(texel.x, 12u), bit(texel.w, select(20u, 18u, p.x > 0.0)), bit(texel.x, 4u));
    let odd = (i32(cell.x + cell.y) & 1) == 1;
    var color = select(select(board.floors[0], board.floors[1], odd), board.outside, outside).rgb;
    let laid = under_tile(color, select(u32(odd), 2u + u32(bit(texel.x, 13u)), outside), p);
    color = select(color, laid, is_skinned());
    let tile = rounded_box(p, vec2(0.5 - board.floor_shape.y), board.floor_shape.x);
    let tint = rgba(texel.y);
    color = mix(color, tint.rgb, tint.a * cover(tile));

    let apart = abs(cell + 0.5 - board.wave.xy);
    let crest = saturate(1.0 - abs(apart.x + apart.y - board.wave.z) / 1.6);
    color = mix(color, board.routes[0].rgb, 0.22 * crest * crest * board.wave.w * cover(tile) * f32(!outside));

    let below_wall = f32(bit(texel.x, 3u)) * (1.0 - smoothstep(0.0, 1.6 * board.wall_shape.z, p.y + 0.5));
    let beside_wall = f32(bit(texel.x, 2u) && is_skinned()) * (1.0 - smoothstep(0.0, board.wall_shape.z, p.x + 0.5));
    color *= 1.0 - 0.42 * max(below_wall, 0.7 * beside_wall);
    return mix(color, board.inks[0].rgb, f32(bit(texel.x, 6u)) * cover(abs(tile + 0.035) - 0.04));
}

fn under_lines(base: vec3<f32>, lines: u32, p: vec2<f32>, ink: vec3<f32>, numbered: bool) -> vec3<f32> {
    let trail = bit(lines, 17u);
    let half = board.floor_shape.z * select(0.5, 0.2, trail);
    let dot_at = p - round(p * 4.0) / 4.0;
    let ghost = max(length(dot_at), line_distance(p, lines >> 8u)) - 0.05;
    var color = mix(base, ink, 0.6 * cover(ghost));
    // A stack's line stops short of a number.
    let stack = max(line_distance(p, lines >> 4u) - 0.04, select(-9.0, 0.38 - length(p), numbered));
    color = mix(color, ink, 0.9 * cover(stack));

    let doomed = bit(lines, 15u);
    let route = select(board.routes[0], board.routes[1], doomed).rgb;
    let stripe = cover((abs(fract((p.x + p.y) * 3.0) - 0.5) - 0.2) / 4.0) * f32(doomed && !trail);

    // An arrowhead, wider than the line, points to the next cell.
    let way = direction((lines >> 12u) & 7u);
    let q = vec2(dot(p, way) - 0.2, abs(p.x * way.y - p.y * way.x));
    let head = max(-q.x - 0.03, dot(q, vec2(0.7, 0.714)) - 0.16);
    // On a trail its place is taken by a pad for the paw prints, with corners if the trail is doomed.
    let pad = rounded_box(p, vec2(0.25), select(0.25, 0.07, doomed));
    let disc = select(9.0, length(p) - 0.39, bit(lines, 16u));
    let gap = min(min(line_distance(p, lines) - half, disc), select(9.0, select(head, pad, trail), dot(way, way) > 0.0));
    // A dark rim sets the route off from any tint.
    color = mix(color, board.inks[2].rgb, 0.8 * cover(gap - 0.022));
    return mix(color, mix(route, board.inks[2].rgb, 0.85 * stripe * f32(head > 0.0 || dot(way, way) == 0.0)), cover(gap));
}

fn under_wall(base: vec3<f32>, flags: u32, cell: vec2<f32>, p: vec2<f32>) -> vec3<f32> {
    let top = wall_distance(p, flags, board.wall_shape.y);
    let joint = cover(abs(fract(p.x * 2.0 + 0.5) - 0.5) / 2.0 - 0.012);
    let face = board.walls[1].rgb * (1.0 - 0.3 * joint - 1.2 * max(p.y - 0.36, 0.0));
    // The top is laid in stones, two courses to a cell, whose joints fade out when they get small.
    let course = floor(2.0 * (cell.y + p.y + 0.5));
    let along = cell.x + p.x + 0.5 + fract(course / 2.0);
    let grain = fract(dot(vec2(floor(along), course), vec2(0.7549, 0.5698)) + floor(along) * course * 0.37) - 0.5;
    let seam = min(0.5 - abs(fract(along) - 0.5), 0.25 - abs(abs(p.y) - 0.25));
    let mortar = cover(seam - 0.012) * saturate(board.placement.z / 20.0 - 0.6);
    let rim = 1.0 - cover(wall_distance(p - vec2(0.0, 0.055), flags | 2u, 0.0));
    let stone = board.walls[0].rgb * (1.0 + 0.08 * grain - 0.11 * mortar + 0.7 * rim);
    let whole = wall_distance(p, flags, 0.0);

    // A skin's wall is its tiles, with a lit rim and a dark outline.
    let is_face = top > 0.0 && p.y > 0.0;
    let at = select(p, vec2(p.x, max((p.y - 0.5) / board.wall_shape.y + 0.5, -0.5)), is_face);
    let tile = under_tile(select(board.walls[0], board.walls[1], is_face).rgb, select(4u + u32(bit(flags, 13u)), 6u, is_face), at);
    let lip = 1.0 - smoothstep(0.0, 0.035, abs(top));
    let outline = cover(-whole - 0.022);
    let skinned = mix(tile * (1.0 + 0.3 * rim * f32(!is_face) - 0.3 * lip), board.walls[1].rgb * 0.35, 0.8 * outline);
    return mix(base, select(mix(face, stone, cover(top)), skinned, is_skinned()), cover(whole));
}

fn detailed(texel: vec4<u32>, at: vec2<f32>) -> vec3<f32> {
    let cell = floor(at);
    let p = at - cell - 0.5;
    var color = floor_color(texel, cell, p);
    if bit(texel.x, 4u) {
        color = under_wall(color, texel.x, cell, p);
    }
    let item = (texel.x >> 16u) & 255u;
    let mirrored = bit(texel.x, 12u) && bit(texel.x, 13u);
    let piece = picture(item, select(p, vec2(-p.x, p.y), mirrored), 1.0, vec4(f32(item != 0u)));
    color = mix(color, piece.rgb, piece.a);
    let ink = board.inks[(texel.x >> 7u) & 3u].rgb;
    color = under_lines(color, texel.w, p, ink, texel.z != 0u);
    // A piece shows through a line, so that a plate keeps its symbol, but not through a number.
    color = mix(color, piece.rgb, 0.85 * piece.a * f32(texel.z == 0u));

    let parent = direction((texel.x >> 9u) & 7u);
    let q = vec2(dot(p, parent), abs(p.x * parent.y - p.y * parent.x));
    // Beside a number there is room only for a small head; alone, an arrow has a shaft.
    let beside = max(0.33 - q.x, dot(q, vec2(0.66, 0.75)) - 0.297);
    let alone = min(max(0.04 - q.x, dot(q, vec2(0.62, 0.78)) - 0.18), max(abs(q.x + 0.08) - 0.16, q.y - 0.04));
    let arrow = select(select(alone, beside, (texel.w & 15u) != 0u), beside, texel.z != 0u);
    color = mix(color, ink, 0.8 * dot(parent, parent) * cover(arrow));
    let hatch = cover((abs(fract(at.x - at.y) - 0.5) - 0.25) / 1.4);
    color = select(color, board.fog.rgb * (1.0 + 0.12 * hatch), bit(texel.x, 5u));
    return under_top(color, texel, p, ink);
}

@fragment
fn fragment(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let at = (in.uv * in.size - board.placement.xy) / board.placement.z;
    let half = board.window.zw / 2.0;
    let border = rounded_box(at - half, half, board.wall_shape.x);
    let inside = select(cover(border), 1.0, is_skinned());
    if inside <= 0.0 {
        return vec4(0.0);
    }
    let stride = board.placement.w;
    let local = vec2<u32>(max(at - board.window.xy, vec2(0.0)) / max(stride, 1.0));
    // An overview packs four pixels into each texel.
    let place = vec2(select(local.x, local.x / 4u, stride > 0.0), local.y);
    let texel = textureLoad(cells, min(place, textureDimensions(cells) - 1u), 0);
    // A branch on a uniform would make Mesa's software renderer recompile this for every board.
    let color = select(rgba(texel[local.x & 3u]).rgb, detailed(texel, at), stride == 0.0);
    let edge = abs(rounded_box(at - board.cursor.xy, board.cursor.zw, 0.14));
    let outline = cover(edge - max(0.03, 1.2 / board.placement.z)) * f32(board.cursor.z > 0.0);
    // A place fades towards the window's corners, and a plain board has a frame.
    let off_centre = in.uv - 0.5;
    let faded = color * (1.0 - 0.9 * dot(off_centre, off_centre) * saturate(border / 2.0));
    let framed = select(mix(board.walls[1].rgb, color, cover(border + 1.5 / board.placement.z)), faded, is_skinned());
    return vec4(mix(framed, board.inks[0].rgb, 0.85 * outline), inside);
}
