// What every material shares: noise, shadows, and shading under a white light.
uniform vec4 look;
uniform highp sampler2DShadow shadows;
centroid in vec3 local, world, normal;
out vec4 pixel;

const vec3 BRASS = vec3(.93, .7, .33);

float noise(vec2 p) {
  vec2 cell = floor(p), f = smoothstep(0., 1., p - cell), next = vec2(1, 0);
  return mix(
    mix(hash(cell), hash(cell + next), f.x),
    mix(hash(cell + next.yx), hash(cell + 1.), f.x),
    f.y);
}

// A stroke along x = 0, which thins to a fainter one when it is narrower than a pixel.
float stroke(float x, float halfWidth) {
  return clamp((halfWidth - abs(x)) / framing.y + .5, 0., min(1., 2. * halfWidth / framing.y));
}

// How far this point is from the table's axis, seen along the light at height `z`.
float radiusTowardLight(float z) {
  return length(world.xy + TO_LIGHT.xy / TO_LIGHT.z * (z - world.z));
}

// The share of light that gets past the chips and glasses.
float pastProps(float blur) {
  vec3 at = seenFromLight(world + normal * .002) * .5 + .5;
  float turn = hash(gl_FragCoord.xy) * TAU, lit = 0.;
  vec2 arm = vec2(cos(turn), sin(turn));
  for (float i = .5; i < 10.; i++) {
    arm *= mat2(-.7374, .6755, -.6755, -.7374);
    lit += texture(shadows, at + vec3(arm * sqrt(i / 10.) * blur, -.002));
  }
  return lit / 10.;
}

float glint(float tightness) {
  return pow(max(dot(normalize(normal), normalize(TO_LIGHT + TO_EYE)), 0.), tightness);
}

void shade(vec3 colour, vec3 shine, float lit) {
  float diffuse = max(dot(normalize(normal), TO_LIGHT), 0.) / TO_LIGHT.z;
  colour = colour * (.34 + .66 * diffuse * lit) + shine * lit;
  pixel = vec4(colour / HEADROOM, packHeight(world.z));
}
