// Brass, chips, coasters and whisky.
const float INLAY = 0., CHIP = 1., COASTER = 2.;
const vec3 IVORY = vec3(.96, .92, .83);

vec3 chip(float radius) {
  vec3 clay = look.z == 0. ? vec3(.62, .1, .14) : look.z == 1. ? vec3(.12, .22, .54) : vec3(.14, .14, .17);
  float turn = atan(local.y, local.x) / TAU, blur = .7 * framing.y / look.x;
  float spots = below(.17, blur, abs(fract(turn * 6.) - .5)) * (1. - below(.76, blur, radius));
  float dashes = below(.3, blur * 3., abs(fract(turn * 12.) - .5)) * below(.035, blur, abs(radius - .58));
  clay *= 1. + .25 * below(.46, blur, radius);
  return mix(clay, IVORY, max(spots, .8 * dashes)) * (.5 + .5 * smoothstep(0., .1, local.z));
}

void main() {
  float radius = length(local.xy), lit = pastProps(.004);
  vec3 colour, shine = vec3(.09) * glint(24.);

  if (look.y == INLAY) {
    colour = BRASS * .85 * (1. - .7 * smoothstep(.872, .877, radius));
    shine = vec3(1, .9, .6) * .45 * glint(14.);
    lit = 1.;
  } else if (look.y == CHIP) {
    colour = chip(radius);
  } else if (look.y == COASTER) {
    colour = mix(vec3(.3, .17, .11), BRASS, below(.04, .03, abs(radius - .88)));
  } else {
    // Light gathers on the far side of a drink, and glows there.
    float gathered = below(.5, .9, length(local.xy - vec2(.4, -.45)));
    colour = mix(vec3(.55, .24, .05), vec3(1, .66, .2), gathered);
    shine = colour * (1. - normal.z) * .4;
    lit = 1.;
  }
  shade(colour, shine, lit);
}
