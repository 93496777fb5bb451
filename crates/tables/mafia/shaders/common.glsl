#version 300 es
// The table has radius 1 and its felt lies at z = 0; y points away from the player.
precision highp float;
precision highp int;

uniform vec4 camera; // Where the table's centre is in clip space, and its scale there.
uniform vec4 framing; // The ring's radius, a pixel's width, the vignette's depth.

const float TAU = 6.283185;
const float TILT_COS = .9063, TILT_SIN = .4226, EYE_DISTANCE = 20.;
const vec3 TO_EYE = vec3(0, -TILT_SIN, TILT_COS);
const vec3 TO_LIGHT = vec3(-.49, .45, .7466);

// The baked picture keeps colour over HEADROOM, and the height in its alpha.
const float HEADROOM = 1.25;
float packHeight(float z) { return z * 2. + .5; }
float unpackHeight(float alpha) { return alpha * .5 - .25; }

vec3 seenFromLight(vec3 p) {
  return vec3(p.xy - TO_LIGHT.xy / TO_LIGHT.z * p.z, -p.z * 4.);
}

float hash(vec2 p) {
  ivec2 cell = ivec2(floor(p));
  int mixed = cell.x * 73244477 + cell.y * 668265263;
  mixed = (mixed ^ mixed >> 13) * 1274126177;
  return float(mixed >> 12 & 4095) / 4095.;
}

// One below `edge`, none above it, and `blur` either side to get there.
float below(float edge, float blur, float x) {
  return 1. - smoothstep(edge - blur, edge + blur, x);
}
