// The retro view: one ray for each pixel, walked square by square over the map, in the rules' space.
// A pixel's colour depends only on its place in the panorama, so a pan slides the picture unchanged.

struct RetroUniforms {
    // Blue, black, the slope colour and the tile colour.
    inks: array<vec4<f32>, 4>,
    eye: vec3<f32>,
    // The top of everything.
    ceiling: f32,
    // The square under the sights, then the beacon's.
    marked: vec4<i32>,
    // The pixel of the panorama at the top left.
    corner: vec2<i32>,
    // Squares a side.
    size: i32,
    is_preview: i32,
}

@group(0) @binding(0) var<uniform> view: RetroUniforms;
// Two texels a square: its corners' heights; its first object, their count, its top, its diagonal.
@group(0) @binding(1) var squares: texture_2d<f32>;
// Two an object: its feet, its yaw's sine and cosine, its presence; its first triangle, their count,
// its height, its scale.
@group(0) @binding(2) var objects: texture_2d<f32>;
// Three a triangle: each a corner, and then the fill plus four times the ink of the side from there.
@group(0) @binding(3) var triangles: texture_2d<f32>;
// As in the modern view.
@group(0) @binding(4) var marks: texture_2d<f32>;

const BLUE = 0;
const BLACK = 1;
const SLOPE = 2;
const TILE = 3;
const NO_INK = 4;
const FAR = 1e9;
// A pixel's width and height in radians: 1/8 and 1/16 of a unit, of which 256 make a turn.
const PIXEL = vec2(6.283185307 / 2048.0, 6.283185307 / 4096.0);
// The row of the horizon.
const LEVEL = 59.0 * 16.0;

struct Ray {
    origin: vec3<f32>,
    direction: vec3<f32>,
    // How the direction differs at the next pixel to the right, and at the next below.
    right: vec3<f32>,
    down: vec3<f32>,
}

struct Hit {
    distance: f32,
    ink: i32,
}

fn row(index: i32) -> vec2<i32> {
    return vec2(index & 255, index >> 8u);
}

fn scatter(pixel: vec2<i32>) -> f32 {
    var bits = (u32(pixel.x) * 0x9e3779b1u) ^ (u32(pixel.y) * 0x85ebca6bu);
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0xc2b2ae35u;
    return f32(bits >> 8u) / 16777216.0;
}

// How many pixels the ray passes from the line through two points. On the screen that line is a
// curve, but in space it and the eye make a plane.
fn pixels_from(ray: Ray, a: vec3<f32>, b: vec3<f32>) -> f32 {
    let normal = cross(a - ray.origin, b - a);
    return abs(dot(normal, ray.direction)) / (max(abs(dot(normal, ray.right)), abs(dot(normal, ray.down))) + 1e-12);
}

fn pixels_from_border(ray: Ray, corner: vec3<f32>) -> f32 {
    let x = vec3(1.0, 0.0, 0.0);
    let z = vec3(0.0, 0.0, 1.0);
    let near = min(pixels_from(ray, corner, corner + x), pixels_from(ray, corner, corner + z));
    return min(near, min(pixels_from(ray, corner + x, corner + x + z), pixels_from(ray, corner + z, corner + x + z)));
}

// `heights` are those of the corners (x, z), (x + 1, z), (x, z + 1) and (x + 1, z + 1).
fn is_in_second_triangle(at: vec2<f32>, is_cross: bool) -> bool {
    return select(at.y > at.x, at.x + at.y < 1.0, is_cross);
}

fn height_at(heights: vec4<f32>, at: vec2<f32>, is_cross: bool) -> f32 {
    let along = select(at, vec2(1.0 - at.x, at.y), is_cross);
    let h = select(heights, heights.yxwz, is_cross);
    return h.x + select((h.y - h.x) * along.x + (h.w - h.y) * along.y, (h.z - h.x) * along.y + (h.w - h.z) * along.x, along.y > along.x);
}

// Where the ray goes under the land between entering a square and leaving it. Its clearance is a
// straight line on each side of the diagonal, so no ray can slip between two triangles.
fn meet_land(ray: Ray, square: vec2<f32>, heights: vec4<f32>, is_cross: bool, enter: f32, leave: f32) -> f32 {
    let start = ray.origin.xz - square;
    let across = select(vec2(start.x - start.y, ray.direction.x - ray.direction.z), vec2(start.x + start.y - 1.0, ray.direction.x + ray.direction.z), is_cross);
    let at = vec3(enter, clamp(-across.x / select(across.y, 1e-9, across.y == 0.0), enter, leave), leave);
    let clear = ray.origin.y + ray.direction.y * at - vec3(
        height_at(heights, start + ray.direction.xz * at.x, is_cross),
        height_at(heights, start + ray.direction.xz * at.y, is_cross),
        height_at(heights, start + ray.direction.xz * at.z, is_cross),
    );
    if clear.x < 0.0 {
        return enter;
    } else if clear.y < 0.0 {
        return mix(at.x, at.y, clear.x / (clear.x - clear.y));
    } else if clear.z < 0.0 {
        return mix(at.y, at.z, clear.y / (clear.y - clear.z));
    }
    return FAR;
}

// A pattern on a square that something could stand on, or its own ink. `at` runs from -0.5 to 0.5.
fn mark(ink: i32, square: vec2<i32>, at: vec2<f32>, pixel: vec2<i32>, from_border: f32) -> i32 {
    let marks = textureLoad(marks, square, 0);
    let stands_out = select(SLOPE, BLACK, ink != BLUE && ink != BLACK);
    if all(square == view.marked.xy) {
        return select(select(ink, SLOPE, ((pixel.x + pixel.y) & 1) == 0), BLACK, from_border < 1.0);
    } else if all(square == view.marked.zw) {
        return select(BLACK, SLOPE, fract(length(at) * 3.5) < 0.6);
    } else if marks.b > 0.0 {
        return select(BLACK, SLOPE, marks.b > scatter(pixel) && marks.a < 0.6);
    } else if marks.g > 0.5 && abs(at.x) + abs(at.y) < 0.22 {
        return stands_out;
    } else if view.is_preview != 0 && marks.r > 0.5 && ((pixel.x + pixel.y) & 1) == 0 {
        return BLACK;
    }
    return select(ink, stands_out, is_misted(marks.a, pixel));
}

// Mist is broken lines, which close up as it thickens.
fn is_misted(mark: f32, pixel: vec2<i32>) -> bool {
    return mark < 0.6 && (pixel.y & 1) == 0 && f32((pixel.x + pixel.y * 3) & 7) < mark * 12.0;
}

fn land_ink(ray: Ray, square: vec2<i32>, h: vec4<f32>, is_cross: bool, distance: f32, pixel: vec2<i32>) -> i32 {
    let base = vec3(f32(square.x), 0.0, f32(square.y));
    let at = ray.origin.xz + ray.direction.xz * distance - base.xz;
    let a = base + vec3(0.0, h.x, 0.0);
    if all(h == h.xxxx) {
        let ink = select(BLUE, TILE, ((square.x + square.y) & 1) == 0);
        return mark(ink, square, at - 0.5, pixel, pixels_from_border(ray, a));
    }
    if is_misted(textureLoad(marks, square, 0).a, pixel) {
        return select(TILE, SLOPE, (pixel.y & 2) == 0);
    }
    let b = base + vec3(1.0, h.y, 0.0);
    let c = base + vec3(0.0, h.z, 1.0);
    let d = base + vec3(1.0, h.w, 1.0);
    let is_second = is_in_second_triangle(at, is_cross);
    // The triangle's side along x, and its side along z.
    let is_near = is_second == is_cross;
    let from_x = pixels_from(ray, select(c, a, is_near), select(d, b, is_near));
    let from_z = pixels_from(ray, select(b, a, is_second), select(d, c, is_second));
    let is_ramp = h.x + h.w == h.y + h.z;
    let from_fold = select(pixels_from(ray, select(a, b, is_cross), select(d, c, is_cross)), FAR, is_ramp);
    if min(min(from_x, from_z), from_fold) < 0.6 && view.is_preview == 0 {
        return BLUE;
    }
    // What rises along z is black. A fold has one triangle of each colour, and any other slope is all one.
    let rise = abs(vec2(select(h.w - h.z, h.y - h.x, is_near), select(h.w - h.y, h.z - h.x, is_second)));
    let whole = abs(vec2(h.y + h.w - h.x - h.z, h.z + h.w - h.x - h.y));
    let is_fold = all(h.xx == h.yz) || all(h.xx == h.yw) || all(h.xx == h.zw) || all(h.yy == h.zw);
    let steepest = select(whole, rise, is_fold);
    return select(select(SLOPE, BLACK, steepest.y > steepest.x), select(BLUE, SLOPE, steepest.x >= steepest.y), view.is_preview != 0 && ((pixel.y & 1) == 0));
}

fn unturn(v: vec3<f32>, pose: vec4<f32>) -> vec3<f32> {
    return vec3(v.x * pose.z - v.z * pose.y, v.y, v.x * pose.y + v.z * pose.z);
}

fn meet_object(world: Ray, square: vec2<i32>, pose: vec4<f32>, shape: vec4<f32>, pixel: vec2<i32>, nearest: Hit) -> Hit {
    let feet = vec3(f32(square.x) + 0.5, pose.x, f32(square.y) + 0.5);
    let ray = Ray(unturn(world.origin - feet, pose) / shape.w, unturn(world.direction, pose), unturn(world.right, pose), unturn(world.down, pose));
    var best = vec2(nearest.distance / shape.w, -1.0);
    for (var index = i32(shape.x); index < i32(shape.x + shape.y); index++) {
        let a = textureLoad(triangles, row(index * 3), 0).xyz;
        let ab = textureLoad(triangles, row(index * 3 + 1), 0).xyz - a;
        let ac = textureLoad(triangles, row(index * 3 + 2), 0).xyz - a;
        let normal = cross(ab, ac);
        let sweep = cross(ray.origin - a, ray.direction);
        let found = vec3(-dot(sweep, ac), dot(sweep, ab), dot(a - ray.origin, normal)) / dot(ray.direction, normal);
        if min(found.x, found.y) >= -1e-4 && found.x + found.y <= 1.0001 && found.z > 0.0 && found.z < best.x {
            best = vec2(found.z, f32(index));
        }
    }
    if best.y < 0.0 {
        return nearest;
    }
    let a = textureLoad(triangles, row(i32(best.y) * 3), 0);
    let b = textureLoad(triangles, row(i32(best.y) * 3 + 1), 0);
    let c = textureLoad(triangles, row(i32(best.y) * 3 + 2), 0);
    let edges = vec3<i32>(vec3(a.w, b.w, c.w)) >> vec3(2u);
    let near = vec3(pixels_from(ray, a.xyz, b.xyz), pixels_from(ray, b.xyz, c.xyz), pixels_from(ray, c.xyz, a.xyz)) < vec3(0.6);
    // WebGL2 cannot select among integers by a vector.
    let drawn = NO_INK + (edges - NO_INK) * vec3<i32>(near);
    let edge = min(drawn.x, min(drawn.y, drawn.z));
    var ink = select(edge, i32(a.w) & 3, edge == NO_INK);
    let is_platform = a.y == shape.z && b.y == shape.z && c.y == shape.z;
    if is_platform || (all(square == view.marked.xy) && shape.z == 0.5) {
        ink = mark(ink, square, (ray.origin + ray.direction * best.x).xz, pixel, FAR);
    }
    return Hit(best.x * shape.w, ink);
}

fn sky_ink(pixel: vec2<i32>) -> i32 {
    if view.is_preview == 0 {
        return select(BLUE, BLACK, (pixel.y & 1) == 1);
    }
    // The original has 240 stars to the screen.
    let luck = scatter(pixel) * 30720.0 / 240.0;
    return select(BLACK, select(BLUE, select(SLOPE, TILE, luck < 0.3), luck < 0.65), luck < 1.0);
}

fn trace(ray: Ray, pixel: vec2<i32>) -> i32 {
    // No pixel's centre lies along an axis, so these are finite.
    let per_square = 1.0 / ray.direction.xz;
    let sides = (vec4(0.0, 0.0, vec2(f32(view.size))) - ray.origin.xzxz) * per_square.xyxy;
    var enter = max(max(min(sides.x, sides.z), min(sides.y, sides.w)), 0.0);
    if ray.origin.y > view.ceiling {
        enter = max(enter, select(FAR, (view.ceiling - ray.origin.y) / ray.direction.y, ray.direction.y < 0.0));
    }
    if enter >= min(max(sides.x, sides.z), max(sides.y, sides.w)) {
        return sky_ink(pixel);
    }
    var square = clamp(vec2<i32>(floor(ray.origin.xz + ray.direction.xz * enter)), vec2(0), vec2(view.size - 1));
    let onward = vec2<i32>(sign(per_square));
    var heights = vec4(0.0);
    var is_cross = false;
    var land = FAR;
    var hit = Hit(FAR, NO_INK);
    var steps = 0;
    // Each round walks to the next square that has objects in the ray's way, and then tries them. Rays
    // run in groups, and so wait for each other's models once a round rather than once a square.
    loop {
        var stack = vec2(0);
        var stacked_on = square;
        var span = vec2(0.0);
        while land == FAR && stack.y == 0 && all(square >= vec2(0)) && all(square < vec2(view.size)) && steps < 2 * view.size {
            let walls = (vec2<f32>(square + max(onward, vec2(0))) - ray.origin.xz) * per_square;
            let leave = min(walls.x, walls.y);
            let ends = ray.origin.y + ray.direction.y * vec2(enter, leave);
            span = vec2(min(ends.x, ends.y), max(ends.x, ends.y));
            let index = 2 * (square.y * view.size + square.x);
            let held = textureLoad(squares, row(index + 1), 0);
            if span.x < held.z {
                heights = textureLoad(squares, row(index), 0);
                is_cross = held.w > 0.5;
                land = meet_land(ray, vec2<f32>(square), heights, is_cross, enter, leave);
                stack = vec2<i32>(held.xy);
                stacked_on = square;
            }
            if land == FAR {
                square += select(vec2(0, onward.y), vec2(onward.x, 0), walls.x < walls.y);
                enter = leave;
                steps = select(steps + 1, 2 * view.size, ends.y > view.ceiling && ray.direction.y > 0.0);
            }
        }
        hit.distance = land;
        for (var index = stack.x; index < stack.x + stack.y; index++) {
            let pose = textureLoad(objects, row(index * 2), 0);
            let shape = textureLoad(objects, row(index * 2 + 1), 0);
            // A fading object dissolves by random pixels.
            if span.y >= pose.x && span.x <= pose.x + shape.z * shape.w && pose.w > scatter(pixel) {
                hit = meet_object(ray, stacked_on, pose, shape, pixel, hit);
            }
        }
        if hit.distance < FAR || stack.y == 0 {
            break;
        }
    }
    if hit.ink != NO_INK {
        return hit.ink;
    }
    // A ray from outside that comes in under the land's edge sees nothing, as the land has no sides.
    if land == FAR || (steps == 0 && view.is_preview != 0 && land == enter) {
        return select(sky_ink(pixel), BLACK, land < FAR && ray.origin.y + ray.direction.y * land > 0.0);
    }
    return land_ink(ray, square, heights, is_cross, land, pixel);
}

@fragment
fn fragment(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    let pixel = (view.corner + vec2<i32>(position.xy)) & vec2(2047, -1);
    let yaw = (f32(pixel.x - select(0, 2048, pixel.x >= 1024)) + 0.5) * PIXEL.x;
    let pitch = (LEVEL - f32(pixel.y) - 0.5) * PIXEL.y;
    let level = vec3(sin(yaw), 0.0, cos(yaw));
    let up = vec3(0.0, 1.0, 0.0);
    let direction = level * cos(pitch) + up * sin(pitch);
    let right = vec3(level.z, 0.0, -level.x) * cos(pitch) * PIXEL.x;
    let down = (level * sin(pitch) - up * cos(pitch)) * PIXEL.y;
    return view.inks[trace(Ray(view.eye, direction, right, down), pixel)];
}
