// Draws smooth coasts from one texel per cell. Each channel is 1 where the ground reaches a level:
// shallows, sand, grass, woods.
uniform float side; // Of the texture.
uniform vec2 origin; // The position of its first cell.
uniform float time;

// A cubic B-spline through the 4x4 cells around a point, in four linear look-ups.
vec4 levels_at(Image cells, vec2 point) {
    vec2 base = floor(point - 0.5), t = point - 0.5 - base, s = 1.0 - t;
    vec2 w0 = s * s * s / 6.0, w3 = t * t * t / 6.0;
    vec2 w1 = 2.0 / 3.0 - t * t * (1.0 - t / 2.0), far = 1.0 - w0 - w1;
    vec2 a = (base - 0.5 + w1 / (w0 + w1)) / side, b = (base + 1.5 + w3 / far) / side;
    return mix(mix(Texel(cells, a), Texel(cells, vec2(b.x, a.y)), far.x),
               mix(Texel(cells, vec2(a.x, b.y)), Texel(cells, b), far.x), far.y);
}

float above(float level, float edge) {
    return smoothstep(edge - 0.025, edge + 0.025, level);
}

vec4 effect(vec4 tint, Image cells, vec2 uv, vec2 pixel) {
    vec2 point = uv * side, place = origin + point;
    float ripple = sin(place.x * 1.3 + 2.0 * sin(place.y * 0.7)) * sin(place.y + sin(place.x));
    // A slight bend keeps a long coast from looking ruled.
    vec4 level = levels_at(cells, point + 0.22 * sin(place.yx * 0.9 + sin(place * 0.4)));
    float surf = 0.05 * sin(time * 1.5 + ripple * 2.0);

    vec3 color = vec3(0.11, 0.38, 0.60);
    color = mix(color, vec3(0.14, 0.46, 0.68), above(level.r, 0.08 + 0.03 * ripple));
    color = mix(color, vec3(0.22, 0.61, 0.78), above(level.r, 0.55 + 0.08 * ripple));
    color = mix(color, vec3(0.42, 0.78, 0.84), above(level.g, 0.12 + surf));
    color = mix(color, vec3(0.92, 0.98, 0.97), above(level.g, 0.36 + surf));
    color = mix(color, vec3(0.95, 0.87, 0.64), above(level.g, 0.48));
    color = mix(color, vec3(0.40, 0.62, 0.31), above(level.b, 0.36 + 0.05 * ripple));
    color = mix(color, vec3(0.53, 0.76, 0.37), above(level.b, 0.47 + 0.05 * ripple));
    color = mix(color, vec3(0.37, 0.63, 0.32), above(level.a, 0.3));
    return vec4(color, 1.0);
}
