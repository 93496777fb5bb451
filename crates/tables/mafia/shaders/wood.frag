// The walnut rail, the planked base and the herringbone floor.
const float RAIL = 0., BASE = 1.;

// `p.x` runs along the grain.
float grain(vec2 p) {
  float figure = noise(p * vec2(3.5, 42));
  float fibre = noise(vec2(p.x * 9., p.y * 170. + figure * 5.));
  float pores = noise(p * vec2(60, 520));
  return .66 + .3 * figure + .27 * fibre + .12 * pores;
}

void main() {
  float radius = length(world.xy), turn = atan(world.y, world.x) / TAU + .5;
  vec2 along, board;
  vec3 colour;
  float seam, lit = 1., varnish = 0.;

  if (look.y == RAIL) {
    float arc = turn * 8. + .5;
    board = vec2(mod(floor(arc), 8.), 3);
    along = vec2(fract(arc) * .74, radius - world.z * .7);
    seam = (.5 - abs(fract(arc) - .5)) * .74 + .0004;
    colour = vec3(.53, .305, .165) * (.45 + .55 * smoothstep(-.1, .03, world.z));
    varnish = .27 * glint(110.) + .12 * glint(9.);
  } else if (look.y == BASE) {
    float plank = turn * 72.;
    board = vec2(floor(plank), 7);
    along = vec2(radius, fract(plank) * .1);
    seam = (.5 - abs(fract(plank) - .5)) * .1;
    colour = vec3(.42, .255, .15) * (.55 + .45 * smoothstep(.95, 1.1, radius));
    lit = smoothstep(.92, 1.08, radiusTowardLight(-.03));
    varnish = .2 * glint(50.);
  } else {
    const float WIDTH = .062, LENGTH = 4.;
    vec2 grid = world.xy * mat2(1, 1, -1, 1) * .7071 / WIDTH, cell = floor(grid);
    float course = mod(cell.x - cell.y + .5, 2. * LENGTH) - .5;
    bool across = course > LENGTH - .5;
    float run = across ? 2. * LENGTH - 1. - course : course;
    board = cell - (across ? vec2(0, run) : vec2(run, 0));
    along = ((across ? fract(grid.yx) : fract(grid)) + vec2(run, 0)) * WIDTH;
    vec2 toEdge = min(along, vec2(LENGTH, 1) * WIDTH - along);
    seam = min(toEdge.x, toEdge.y);
    colour = vec3(.3, .205, .16) * (across ? .88 : 1.) * (.45 + .55 * smoothstep(1.17, 1.3, radius));
    lit = smoothstep(1.1, 1.34, radiusTowardLight(-.06));
  }

  float batch = hash(board), figure = grain(along + floor(batch * 40.));
  colour *= pow(vec3(figure), vec3(.9, 1.1, 1.25)) * (.87 + .26 * batch);
  colour *= 1. - .6 * stroke(seam, .0014);
  if (look.y == BASE) colour = mix(colour, BRASS * .85, stroke(radius - 1.165, .0028));
  shade(colour, vec3(1, .86, .68) * varnish * figure, lit);
}
