// LAND and OBJECT above low quality, lit pixel by pixel.

#import meridian::air::{ENERGY, baked, baked_sampler, air_colour, broad_noise, lapping_cloud, noise, sky_light, sun_light, veil}
#import meridian::scene::scene
#import meridian::marks::mark
#import meridian::placing::{Vertex, placed}
#ifdef SHADOW_MAP
#import meridian::sunlight::sunlight
#endif

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) place: vec3<f32>,
    @location(1) normal: vec3<f32>,
    // And then how much it glows.
    @location(2) colour: vec4<f32>,
    // Its charge of energy, its height above the baked shadow, and whether it is shore.
    @location(3) traits: vec3<f32>,
}

struct Surface {
    colour: vec3<f32>,
    normal: vec3<f32>,
    glow: vec3<f32>,
    gloss: f32,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let at = placed(in);
    let normal = faceForward(at.normal, at.place - scene.eye, at.normal);
    return Fragment(scene.clip_from_world * vec4(at.place, 1.0), at.place, normal, at.colour, vec3(at.charge, at.above_shade, in.facet.x));
}

// A flagstone with a worn edge. `pixel` is in squares.
fn square(in: Fragment, coarse: vec4<f32>, fine: vec4<f32>, pixel: f32) -> Surface {
    let within = fract(in.place.xz) - 0.5;
    let near = max(1.0 - pixel * 7.0, 0.0);
    let bevel = smoothstep(vec2(0.45 - pixel), vec2(0.5), abs(within) + (coarse.x - 0.5) * 0.05) * near;
    let ripple = sin(dot(in.place.xz, vec2(21.0, 13.0)) + coarse.x * 16.0) * scene.ripples * max(1.0 - pixel * 22.0, 0.0);
    let tilt = sign(within) * bevel * 0.3 + (fine.zw * 0.16 + coarse.zw * 0.08) * scene.grain + vec2(0.1, 0.06) * ripple;
    let crack = (1.0 - smoothstep(0.0, 0.05 + pixel * 1.5, coarse.y)) * smoothstep(0.42, 0.62, coarse.x) * scene.cracks * near;
    let own = fract(dot(floor(in.place.xz), vec2(0.7549, 0.5698))) - 0.5;
    let wear = 1.0 + scene.grain * ((fine.x - 0.5) * 0.5 + (coarse.x - 0.5) * 0.55) + own * 0.12;
    let colour = in.colour.rgb * wear * (1.0 - 0.35 * max(bevel.x, bevel.y));
    let gloss = scene.gloss * smoothstep(0.35, 0.6, 1.0 - coarse.x);
    return Surface(mix(colour, scene.crack, crack * 0.7), normalize(vec3(tilt.x, 1.0, tilt.y)), scene.crack * crack * scene.crack_glow * 0.3, gloss);
}

// Beds of rock, each about as thick as a boulder, by which a slope's height can be counted.
fn slope(in: Fragment, coarse: vec4<f32>, fine: vec4<f32>, along: vec3<f32>, pixel: f32) -> Surface {
    let height = in.place.y + (coarse.x - 0.5) * 0.3 + (fine.x - 0.5) * 0.04;
    let layers = broad_noise(vec2(dot(in.place.xz, vec2(0.004, 0.003)), height * 0.16));
    let near = max(1.0 - pixel * 6.0, 0.0);
    let bed = fract(height * 2.0);
    let joint = (1.0 - smoothstep(0.0, 0.07 + pixel * 3.0, min(bed, 1.0 - bed))) * near;
    let tone = mix(0.5, fract(floor(height * 2.0) * 0.618), max(1.0 - pixel * 3.0, 0.0));
    let rock = mix(vec3(1.0), scene.strata, smoothstep(0.3, 0.7, layers * 0.75 + tone * 0.35 - 0.05));
    let crack = (1.0 - smoothstep(0.0, 0.05 + pixel * 1.2, coarse.y)) * smoothstep(0.45, 0.62, coarse.x) * near;
    let colour = in.colour.rgb * rock * (0.8 + 0.4 * fine.x) * (1.0 - 0.3 * joint) * (1.0 - 0.4 * crack);
    let bump = fine.zw * 0.2 + coarse.zw * 0.3 + vec2(0.0, (0.5 - bed) * 0.35 * near);
    let normal = normalize(in.normal - along * bump.x - vec3(0.0, bump.y, 0.0));
    // Fire shows most in the deepest rock.
    let heat = scene.crack_glow * exp(-max(in.place.y - scene.lowest, 0.0) * 0.2);
    return Surface(colour, normal, scene.crack * crack * heat, scene.gloss * 0.5);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let distance = length(in.place - scene.eye);
    let sight = (in.place - scene.eye) / distance;
    let on_map = vec2(in.place.x, -in.place.z);
    let pixels = fwidth(in.place);
    let pixel = max(max(pixels.x, pixels.z), pixels.y) + 1e-5;
    let drifting = broad_noise(on_map * 0.017 + in.place.y * 0.01 + scene.seconds * 0.002);
#ifdef LAND
    let is_shore = in.traits.z;
    let is_flat = in.normal.y > 0.9999 && is_shore < 0.5;
    let along = select(vec3(1.0, 0.0, 0.0), vec3(0.0, 0.0, 1.0), abs(in.normal.x) > abs(in.normal.z));
    let is_level = in.normal.y > 0.85;
    let at = select(vec2(dot(in.place, along) * 0.6, in.place.y * 1.2), in.place.xz, is_level);
    let coarse = noise(at * 0.13);
    let fine = noise(at * 0.83);
    var surface: Surface;
    if is_flat {
        surface = square(in, coarse, fine, pixel);
    } else {
        surface = slope(in, coarse, fine, along, pixel);
    }
    var open = mix(textureSampleLevel(baked, baked_sampler, on_map / scene.size, 0.0).rg, vec2(0.7, 1.0), is_shore);
#else
    let is_flat = in.normal.y > 0.9999;
    let rim = 1.0 + dot(in.normal, sight);
    let glow = ENERGY * in.traits.x * 2.5 + in.colour.rgb * in.colour.a * 5.0 + scene.horizon * rim * rim * rim * 0.04;
    let grain = broad_noise(in.place.xz * 0.5 + in.place.y * vec2(0.45, 0.7));
    // Dark things stay dull, so that a scanner is a silhouette.
    let surface = Surface(in.colour.rgb * (0.82 + 0.36 * grain), in.normal, glow, (0.3 + 0.5 * scene.gloss) * min(in.colour.g * 4.0, 1.0));
    var open = vec2(smoothstep(-0.1, 0.1, in.traits.y), 1.0);
#endif
#ifdef SHADOW_MAP
    open.r = sunlight(in.place, in.normal);
#endif
    // Clouds pass, and no bump catches the sun on a facet that is turned from it.
    let passing = 1.0 - 0.6 * scene.cover * smoothstep(0.5, 0.62, drifting);
    let sunlit = open.r * passing * smoothstep(0.0, 0.08, dot(in.normal, scene.toward_sun));
    var colour = surface.colour * (sun_light(surface.normal) * sunlit * (0.55 + 0.45 * open.g) + sky_light(surface.normal, sight, distance) * open.g);

    let mirrored = reflect(sight, surface.normal);
    let grazing = 1.0 - abs(dot(sight, surface.normal));
    let glint = pow(max(dot(mirrored, scene.toward_sun), 0.0), 40.0) * sunlit;
    let sheen = mix(scene.horizon, scene.zenith, clamp(mirrored.y * 2.0, 0.0, 1.0)) * grazing * grazing * grazing * open.g;
    colour += (scene.sun * glint * 0.7 + sheen * 0.5) * surface.gloss + surface.glow;
    if is_flat {
        colour = mark(colour, on_map, pixel);
    }
    colour += surface.colour * scene.shallow * scene.sea_glow * exp(-max(in.place.y - scene.sea_level, 0.0) * 1.1) * 2.0;
    let air = veil(in.place, sight, distance, (1.0 - in.colour.a) * max(drifting * 4.0 - 1.0, 0.0));
    let lapping = 1.0 - smoothstep(0.0, 1.0, (in.place.y - scene.sea_level) * (0.4 + 1.6 * drifting));
    return vec4(mix(colour * air.a + air.rgb, lapping_cloud(), lapping * scene.is_cloud), 1.0);
}
