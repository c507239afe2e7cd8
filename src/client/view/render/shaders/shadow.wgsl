// The LAND and each OBJECT as the sun sees them.

#import meridian::placing::{Vertex, placed}
#import meridian::scene::scene

@vertex
fn vertex(in: Vertex) -> @builtin(position) vec4<f32> {
    return scene.sun_from_world * vec4(placed(in).place, 1.0);
}
