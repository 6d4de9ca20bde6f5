struct View {
    clip_from_world: mat4x4f,
    eye: vec3f,
    pixels_per_point: f32,
    size_px: vec4f,
}

@group(0) @binding(0) var<uniform> view: View;

struct Shaded {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec4f,
}

const SUN = vec3f(0.35, 0.45, 0.82);
const RIM_LIGHT = vec3f(0.10, 0.16, 0.26);
// Lines are cut this far in front of the eye, so that both ends have a place on screen.
const NEAREST = 0.04;

// Faces are flat, so lighting each vertex is enough. One with no normal is not lit.
@vertex
fn solid(@location(0) position: vec3f, @location(1) normal: vec3f, @location(2) colour: vec4f) -> Shaded {
    let to_eye = normalize(view.eye - position);
    let outward = normal * sign(dot(normal, to_eye));
    let facing = dot(outward, to_eye);
    let light = 0.22 + 0.62 * max(dot(outward, SUN), 0.0) + 0.2 * facing;
    let lit = colour.rgb * light + RIM_LIGHT * (1.0 - facing) * (1.0 - facing);
    return Shaded(view.clip_from_world * vec4f(position, 1.0), vec4f(select(lit, colour.rgb, all(normal == vec3f(0.0))), 1.0));
}

@vertex
fn glow(@location(0) position: vec3f, @location(2) colour: vec4f) -> Shaded {
    return Shaded(view.clip_from_world * vec4f(position, 1.0), colour);
}

fn in_front(point: vec4f, other: vec4f) -> vec4f {
    if point.w >= NEAREST || other.w <= NEAREST {
        return point;
    }
    return mix(point, other, (NEAREST - point.w) / (other.w - point.w));
}

// One strip of four corners for each line. A line from a point to itself is a square dot.
@vertex
fn line(
    @builtin(vertex_index) corner: u32,
    @location(0) start: vec3f,
    @location(1) end: vec3f,
    @location(2) width_points: f32,
    @location(3) colour: vec4f,
) -> Shaded {
    let whole_start = view.clip_from_world * vec4f(start, 1.0);
    let whole_end = view.clip_from_world * vec4f(end, 1.0);
    let a = in_front(whole_start, whole_end);
    let b = in_front(whole_end, whole_start);
    let span = (b.xy / b.w - a.xy / a.w) * view.size_px.xy;
    let is_dot = all(start == end);
    let along = select(span / max(length(span), 1e-9), vec2f(1.0, 0.0), is_dot);
    let at_end = corner >= 2u;
    let side = vec2f(-along.y, along.x) * select(-1.0, 1.0, (corner & 1u) == 1u);
    let cap = along * select(0.0, select(-1.0, 1.0, at_end), is_dot);
    let point = select(a, b, at_end);
    let offset = (side + cap) * width_points * view.pixels_per_point / view.size_px.xy;
    return Shaded(vec4f(point.xy + offset * point.w, point.zw), colour);
}

@fragment
fn paint(shaded: Shaded) -> @location(0) vec4f {
    return shaded.colour;
}
