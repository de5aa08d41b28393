// Takes the place of bevy_egui's shader, with the same inputs. That one converts every pixel to
// gamma space and back, which is most of a frame without a GPU. A product is the same in either
// space, so here only the corners are converted.

struct ToClip { scale: vec2f, shift: vec2f }

struct Corner {
    @builtin(position) clip: vec4f,
    // The square root of the linear colour: it blends between corners as gamma space does.
    @location(0) root: vec4f,
    @location(1) uv: vec2f,
}

@group(0) @binding(0) var<uniform> to_clip: ToClip;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var smoothing: sampler;

@vertex
fn vs_main(@location(0) at: vec2f, @location(1) uv: vec2f, @location(2) srgb: vec4f) -> Corner {
    let curved = pow((srgb.rgb + 0.055) / 1.055, vec3f(2.4));
    let light = select(curved, srgb.rgb / 12.92, srgb.rgb < vec3f(0.04045));
    return Corner(vec4f(at * to_clip.scale + to_clip.shift, 0.0, 1.0), vec4f(sqrt(light), srgb.a), uv);
}

@fragment
fn fs_main(corner: Corner) -> @location(0) vec4f {
    return textureSample(picture, smoothing, corner.uv) * vec4f(corner.root.rgb * corner.root.rgb, corner.root.a);
}
