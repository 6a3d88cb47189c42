// Behind the frog's cards: rain on a dark pond. z is 0 in the middle of the field, and y grows downward.

// The rings that spread from one drop. `age` goes from 0 to 1.
float ripple(vec2 z, float age) {
    float behind = 1.3 * age - length(z);
    float rings = smoothstep(0.5, 1.0, sin(34.0 * behind));
    return rings * step(0.0, behind) * smoothstep(0.6, 0.0, behind) * (1.0 - age);
}

vec3 scenery(vec2 z) {
    float light = 0.0;
    for (int drop = 0; drop < 6; ++drop) {
        float time = seconds / 5.0 + float(drop) / 6.0;
        vec2 luck = vec2(hash(ivec2(time, drop)), hash(ivec2(drop + 9, time)));
        light += ripple(z - (2.0 * luck - 1.0) * corner_z, fract(time));
    }
    vec3 water = mix(vec3(0.02, 0.05, 0.12), vec3(0.02, 0.13, 0.15), clouds(1.2 * z + 0.05 * seconds));
    return (water + light * vec3(0.05, 0.15, 0.17)) * vignette(0.6 * z);  // Keep it dark, so that bullets stand out.
}
