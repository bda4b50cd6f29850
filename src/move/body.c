#include "move/body.h"

#define MAX_BUMPS 5
#define NUDGE (FIX_ONE / 512) /* off a plane, so that rounding cannot lead back into it */
#define CEILING_DROP F16(-0.7)
#define EDGE_RISE F16(0.3) /* an edge that pushes up less than this is a wall */
#define GRAZING F16(-0.05)
#define STEP_SLACK F16(0.25)
#define TRIM_DEPTH F16(5.5) /* a shelf on a wall that is no deeper is not a floor */
#define HEIGHT_SPEED F16(300)

typedef struct {
    vec3_t normals[MAX_BUMPS];
    int count;
} planes_t;

static trace_t logged_sweep(const tick_t *tick, shape_t shape, vec3_t start, vec3_t delta,
                            bool moves_body)
{
    trace_t trace = terrain_sweep(tick->terrain, shape, start, delta);
    probe_log_t *log = tick->surroundings->log;
    if (log && log->count < PROBE_LOG_SIZE)
        log->probes[log->count++] = (probe_t){shape, start, delta, trace, moves_body};
    return trace;
}

trace_t body_probe(const tick_t *tick, shape_t shape, vec3_t start, vec3_t delta)
{
    return logged_sweep(tick, shape, start, delta, false);
}

static bool enters(vec3_t motion, vec3_t normal)
{
    return vec3_dot(motion, normal) < -NUDGE / 4;
}

/* What is left of `motion` against the newest plane: along it, along its crease with an earlier
 * one, or nothing in a corner of three. */
static vec3_t clip(vec3_t motion, const planes_t *planes, fix16_t nudge)
{
    vec3_t newest = planes->normals[planes->count - 1];
    vec3_t left = vec3_along(motion, newest, nudge - int_min(vec3_dot(motion, newest), 0));
    bool creased = false;
    for (int i = 0; i < planes->count - 1; i++) {
        vec3_t other = planes->normals[i];
        if (!enters(left, other))
            continue;
        if (creased)
            return VEC3_ZERO;
        vec3_t crease = vec3_normalize(vec3_cross(newest, other));
        left = vec3_along(vec3_scale(crease, vec3_dot(motion, crease)), vec3_add(newest, other),
                          nudge);
        creased = true;
    }
    return left;
}

/* Gives a level motion the rise that keeps it on the plane of `ground`. */
static vec3_t along_ground(vec3_t motion, vec3_t ground)
{
    motion.z = 0;
    if (ground.x != 0 || ground.y != 0)
        motion.z = NUDGE - fix_div(vec3_dot(motion, ground), ground.z);
    return motion;
}

/* The upright wall that would hinder a walker on `ground` just as the plane `normal` does. Clipping
 * by this, nobody is pushed up a steep slope or into the floor. */
static vec3_t upright_wall(vec3_t normal, vec3_t ground)
{
    return vec3_normalize(
        vec3_flat(vec3_sub(vec3_scale(normal, ground.z), vec3_scale(ground, normal.z))));
}

static void note_contact(const tick_t *tick, vec3_t normal, contacts_t *contacts)
{
    if (normal.z >= tick->floor_rise) {
        contacts->floor = true;
    } else if (normal.z <= CEILING_DROP) {
        contacts->ceiling = true;
    } else {
        contacts->wall = true;
        contacts->wall_normal = normal;
    }
}

/* A brush is a little too fat at its corners, enough to stand out of a wall that it is flush with.
 * If that is all that `corner` is, steps out past it, and makes the contact one with the wall. */
static void sidestep_corner(tick_t *tick, trace_t *corner, vec3_t delta)
{
    player_t *player = tick->player;
    fix16_t radius = tick->tuning->body.radius;
    vec3_t aside = vec3_normalize(vec3_reject(corner->normal, vec3_normalize(delta)));
    trace_t wall = body_probe(tick, shape_ray(), body_middle(tick), vec3_scale(aside, -2 * radius));
    vec3_t onward = vec3_normalize(vec3_reject(delta, wall.normal));
    if (!wall.hit || wall.stuck || vec3_dot(onward, corner->normal) > GRAZING)
        return;
    for (int thirds = 1; thirds <= 3; thirds++) {
        vec3_t step = vec3_scale(wall.normal, fix_mul(radius, TRACE_EDGE_ERROR) * thirds / 3);
        trace_t clear = body_probe(tick, body_shape(tick), player->position, step);
        if (!body_probe(tick, body_shape(tick), clear.end, vec3_scale(onward, radius)).hit) {
            player->position = clear.end;
            corner->normal = wall.normal;
            return;
        }
    }
}

/* `ground` is the plane that a walker keeps to, or zero for free motion. */
static contacts_t slide(tick_t *tick, vec3_t delta, vec3_t ground)
{
    player_t *player = tick->player;
    bool walking = !vec3_is_zero(ground);
    contacts_t contacts = {0};
    planes_t planes = {0};
    for (int bump = 0; bump < MAX_BUMPS && !vec3_is_zero(delta); bump++) {
        if (walking)
            delta = along_ground(delta, ground);
        trace_t trace = logged_sweep(tick, body_shape(tick), player->position, delta, true);
        player->position = trace.end;
        if (!trace.hit || trace.stuck)
            break;

        player->events |= trace.flags & SURFACE_KILL ? EVENT_KILLED : 0;
        delta = vec3_scale(delta, FIX_ONE - trace.fraction);
        if (fix_abs(trace.normal.z) < EDGE_RISE)
            sidestep_corner(tick, &trace, delta);
        note_contact(tick, trace.normal, &contacts);
        delta = walking ? vec3_flat(delta) : delta;
        bool is_floor = trace.normal.z >= tick->floor_rise;
        if (walking && is_floor) {
            ground = trace.normal;
            continue;
        }
        planes.normals[planes.count++] =
            walking ? upright_wall(trace.normal, ground) : trace.normal;
        delta = clip(delta, &planes, NUDGE);
        if (!is_floor)
            player->velocity = clip(player->velocity, &planes, 0);
    }
    return contacts;
}

contacts_t body_slide(tick_t *tick, vec3_t delta)
{
    return slide(tick, delta, VEC3_ZERO);
}

/* The round foot of the capsule is on an edge: looks for the top that the edge belongs to. */
static bool find_top_of_edge(const tick_t *tick, const trace_t *edge, footing_t *footing)
{
    fix16_t radius = tick->tuning->body.radius;
    vec3_t inward = vec3_normalize(vec3_negate(vec3_flat(edge->normal)));
    vec3_t above = vec3_along(vec3_raised(edge->end, radius), inward, radius + FIX_HALF);
    trace_t top = body_probe(tick, shape_ray(), above, vec3(0, 0, -radius - 2 * FIX_ONE));
    if (top.normal.z >= tick->floor_rise) {
        *footing = (footing_t){edge->end, top.normal, top.end.z, top.texture, top.mover, true};
        return true;
    }
    fix16_t height = edge->end.z + fix_mul(radius, FIX_ONE - edge->normal.z);
    *footing = (footing_t){edge->end, VEC3_UP, height, edge->texture, edge->mover, true};
    return edge->normal.z >= tick->floor_rise;
}

static bool is_trim(const tick_t *tick, const trace_t *edge)
{
    fix16_t radius = tick->tuning->body.radius;
    vec3_t inward = vec3_normalize(vec3_negate(vec3_flat(edge->normal)));
    vec3_t contact = vec3_along(vec3_raised(edge->end, radius), edge->normal, -radius);
    vec3_t above = vec3_raised(contact, tick->tuning->body.step_height + FIX_ONE);
    trace_t wall = body_probe(tick, shape_ray(), above, vec3_scale(inward, TRIM_DEPTH));
    return wall.hit && !wall.stuck && fix_abs(wall.normal.z) < EDGE_RISE &&
           !body_probe(tick, shape_ray(), edge->end, vec3(0, 0, -tick->tuning->body.step_height))
                .hit;
}

/* A steep slope still bears a runner who cannot slide down it: at its foot, or in a gully. */
static bool find_foot_of_slope(const tick_t *tick, const trace_t *slope, footing_t *footing)
{
    vec3_t downhill = vec3_normalize(vec3_reject(vec3(0, 0, -FIX_ONE), slope->normal));
    trace_t stop = body_probe(tick, body_shape(tick), slope->end,
                              vec3_along(vec3_scale(downhill, FIX_HALF), slope->normal, NUDGE));
    if (!stop.hit || stop.stuck)
        return false;
    *footing = (footing_t){slope->end, VEC3_UP, slope->end.z, stop.texture, stop.mover, true};
    if (stop.normal.z >= tick->floor_rise)
        return true;
    vec3_t gully = vec3_normalize(vec3_cross(slope->normal, stop.normal));
    return vec3_dot(vec3_flat(slope->normal), stop.normal) < 0 &&
           vec3_length(vec3_flat(gully)) >= tick->floor_rise;
}

bool body_find_footing(const tick_t *tick, vec3_t from, fix16_t depth, footing_t *footing)
{
    trace_t down = body_probe(tick, body_shape(tick), from, vec3(0, 0, -depth));
    if (down.normal.z <= 0 || (down.on_edge && is_trim(tick, &down)))
        return false;
    if (down.on_edge && down.normal.z >= EDGE_RISE && find_top_of_edge(tick, &down, footing))
        return true;
    if (down.normal.z < tick->floor_rise)
        return find_foot_of_slope(tick, &down, footing);
    *footing = (footing_t){down.end, down.normal, down.end.z, down.texture, down.mover, false};
    return true;
}

void body_stand_on(tick_t *tick, const footing_t *footing)
{
    player_t *player = tick->player;
    player->position = footing->position;
    player->ground_normal = footing->normal;
    player->floor_height = footing->height;
    tick_use(tick, footing->texture, footing->mover);
}

static wide_t level_distance_squared(vec3_t from, vec3_t to)
{
    vec3_t way = vec3_flat(vec3_sub(to, from));
    return vec3_dot_wide(way, way);
}

/* Slides; if a wall is met, tries again from a step higher, and keeps whichever went further.
 * A step's top may be no higher than `highest_top`. */
static contacts_t slide_or_step(tick_t *tick, vec3_t delta, vec3_t ground, fix16_t highest_top)
{
    player_t *player = tick->player;
    vec3_t start = player->position, start_velocity = player->velocity;
    contacts_t low = slide(tick, delta, ground);
    if (!low.wall)
        return low;
    vec3_t low_end = player->position, low_velocity = player->velocity;

    vec3_t lift = vec3(0, 0, tick->tuning->body.step_height);
    player->position = body_probe(tick, body_shape(tick), start, lift).end;
    player->velocity = start_velocity;
    contacts_t high = slide(tick, vec3_flat(delta), VEC3_UP);

    footing_t step;
    vec3_t gain = vec3_flat(vec3_sub(player->position, low_end));
    if (vec3_dot(gain, low.wall_normal) < -2 * NUDGE &&
        level_distance_squared(start, player->position) > level_distance_squared(start, low_end) &&
        body_find_footing(tick, player->position, player->position.z - start.z + FIX_ONE, &step) &&
        step.height <= highest_top + STEP_SLACK) {
        player->position = step.position;
        high.floor = true;
        return high;
    }
    player->position = low_end;
    player->velocity = low_velocity;
    return low;
}

contacts_t body_fly(tick_t *tick, vec3_t delta)
{
    fix16_t highest_top = tick->player->position.z + tick->tuning->body.step_height;
    return slide_or_step(tick, delta, VEC3_ZERO, highest_top);
}

bool body_walk(tick_t *tick)
{
    player_t *player = tick->player;
    fix16_t step_height = tick->tuning->body.step_height;
    player->velocity.z = 0;
    vec3_t delta = tick_travel(tick, player->velocity);
    fix16_t stride = (fix16_t)(fix_abs(delta.x) + fix_abs(delta.y));
    fix16_t slope_rise = int_max(along_ground(delta, player->ground_normal).z, 0);
    contacts_t contacts = slide_or_step(tick, delta, player->ground_normal,
                                        player->floor_height + slope_rise + step_height);
    player->blocked = contacts.wall || contacts.ceiling;

    footing_t footing;
    bool borne =
        body_find_footing(tick, player->position, int_max(step_height, stride) + FIX_ONE, &footing);
    if (borne)
        body_stand_on(tick, &footing);
    if (!vec3_is_zero(player->velocity))
        player->velocity = along_ground(player->velocity, player->ground_normal);
    return borne;
}

void body_set_height(tick_t *tick, fix16_t height)
{
    player_t *player = tick->player;
    fix16_t radius = tick->tuning->body.radius;
    if (height > player->height &&
        !body_fits(tick, shape_capsule(radius, height), player->position)) {
        vec3_t growth = vec3(0, 0, height - player->height);
        trace_t up = body_probe(tick, body_shape(tick), player->position, growth);
        height = player->height + up.end.z - player->position.z;
        if (!body_fits(tick, shape_capsule(radius, height), player->position))
            return;
    }
    player->height = height;
}

void body_ease_height(tick_t *tick, fix16_t height)
{
    body_set_height(tick,
                    fix_approach(tick->player->height, height, tick_share(tick, HEIGHT_SPEED)));
}

bool body_can_stand(const tick_t *tick)
{
    return tick->player->height >= tick->tuning->body.height ||
           body_fits(tick, body_standing_shape(tick), tick->player->position);
}
