// For a fragment shader that draws pixel art with a smooth texture.

// Where to sample, in texels. Neighbours blend over one pixel of the screen, so that they are equally wide at any scale.
vec2 sharpened(vec2 texel) {
    vec2 seam = floor(texel + 0.5);
    return seam + clamp((texel - seam) / clamp(fwidth(texel), 1e-4, 1.0), -0.5, 0.5);
}
