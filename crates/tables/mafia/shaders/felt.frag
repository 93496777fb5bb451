// The cloth, and the clock face printed on it in gold.
float clockFace(float radius) {
  float ring = framing.x, turn = atan(world.y, world.x) / TAU;
  float toMinute = abs(fract(turn * 60. + .5) - .5) / 60. * TAU * radius;
  float toHour = abs(fract(turn * 12. + .5) - .5) / 12. * TAU * radius;
  float diamond = toHour + .42 * abs(radius - ring * .905);
  float minutes = stroke(toMinute, .0011) * stroke(radius - ring * .93, ring * .014);
  float circles = stroke(radius - ring * .946, .0007) + stroke(radius - .828, .0011);
  return max(.72 * stroke(diamond, .004 + ring * .0075), .45 * minutes + .3 * circles);
}

void main() {
  float radius = length(world.xy);
  float nap = noise(world.xy * min(520., .8 / framing.y)) - .5;
  float wear = noise(world.xy * 9.) + .6 * noise(world.xy * 70.) - .8;
  vec3 colour = mix(vec3(.165, .475, .285), vec3(.075, .35, .235), smoothstep(.05, .85, radius));
  colour = mix(colour, BRASS, clockFace(radius)) * (1. + .13 * nap + .045 * wear);
  colour *= .62 + .38 * below(.865, .05, radius);
  shade(colour, vec3(0), pastProps(.011) * below(.885, .035, radiusTowardLight(.07)));
}
