/* Pulling up onto a ledge, and the quick mantle. */
#include "move/curves.h"
#include "move/ledge.h"
#include "move/moves.h"
#include "move/wall.h"

#define STAND_IN F16(8)   /* how far past the edge the move ends */
#define CLEARANCE F16(14) /* the most over the edge, for a top that slopes up */
#define EYE F16(0.93)     /* of the standing height */
#define CATCH_UP_SPEED F16(900)
#define ON_PATH_BY F16(0.7)
#define ASTRAY F16(12)
#define SIDE_STEP F16(10)
#define LEAST_TICKS 4

static bool find_path(const tick_t *tick, const ledge_t *ledge, vec3_t *from, vec3_t *to)
{
    const player_t *player = tick->player;
    fix16_t radius = tick->tuning->body.radius;
    shape_t standing = body_standing_shape(tick);

    /* In to the wall or out from under any lip, up past the edge, in over it, and down onto the
     * top. */
    fix16_t out = vec3_dot(vec3_sub(player->position, ledge->edge), ledge->normal);
    vec3_t swing = vec3_scale(ledge->normal, radius + FIX_HALF - out);
    trace_t path = body_probe(tick, body_shape(tick), player->position, swing);
    *from = path.end;
    for (fix16_t over = FIX_ONE; over <= CLEARANCE; over += (CLEARANCE - FIX_ONE) / 2) {
        path = body_probe(tick, standing, *from, vec3(0, 0, ledge->edge.z + over - from->z));
        if (path.stuck || path.end.z < ledge->edge.z)
            return false;
        out = vec3_dot(vec3_sub(path.end, ledge->edge), ledge->normal);
        path = body_probe(tick, standing, path.end, vec3_scale(ledge->normal, -out - STAND_IN));
        if (!path.hit) {
            path = body_probe(tick, standing, path.end, vec3(0, 0, -2 * CLEARANCE));
            *to = path.end;
            return path.normal.z >= tick->floor_rise;
        }
    }
    return false;
}

bool ledge_up_begin(tick_t *tick, const ledge_t *ledge, bool mantle, fix16_t speed)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    vec3_t from, to;
    if (!tuning->ledge_up.enabled || !find_path(tick, ledge, &from, &to))
        return false;
    tick_enter(tick, STATE_LEDGE_UP);
    player->ledge_point = player->wall_point = ledge->edge;
    player->wall_normal = ledge->normal;
    tick_use(tick, ledge->texture, ledge->mover);
    player->ledge_up_from = from;
    player->ledge_up_to = to;
    player->ledge_up_lead = vec3_sub(player->position, from);
    player->mantling = mantle;
    player->heading = wall_facing(ledge->normal);
    player->carried_speed = mantle ? fix_mul(speed, tuning->ledge_up.mantle_keep) : 0;

    fix16_t time = tuning->ledge_up.time;
    if (mantle) {
        fix16_t chest = fix_mul(tuning->body.height, LEDGE_CHEST);
        time = fix_mul(tuning->ledge_up.mantle_time, fix_share(to.z - from.z, -chest, chest));
    }
    player->ledge_up_ticks = int_max(fix16_to_int(time * TICKS_PER_SECOND), LEAST_TICKS);
    return true;
}

static bool top_out(tick_t *tick)
{
    const player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    vec3_t inward = vec3_negate(wall_outward(player->grip_normal));
    fix16_t eye = fix_mul(tuning->body.height, EYE);
    vec3_t sight = vec3_scale(inward, tuning->body.radius + tuning->climb.reach);
    ledge_t ledge;
    return !body_probe(tick, shape_ray(), vec3_raised(player->position, eye), sight).hit &&
           ledge_find(tick, inward, tuning->climb.reach, 0, eye, &ledge) &&
           ledge_up_begin(tick, &ledge, false, 0);
}

/* A climber who has stalled at the very end of a face has the top beside them, not before them. */
static bool top_out_aside(tick_t *tick, fix16_t right)
{
    player_t *player = tick->player;
    if (player->velocity.z > 0 || player->state_ticks == 0)
        return false;
    const vec3_t start = player->position;
    const vec3_t step = vec3_scale(wall_right(player->grip_normal), right);
    player->position = body_probe(tick, body_shape(tick), start, step).end;
    const bool has_begun = top_out(tick);
    player->position = start;
    if (has_begun)
        player->ledge_up_lead = vec3_sub(start, player->ledge_up_from);
    return has_begun;
}

bool ledge_up_try(tick_t *tick)
{
    player_t *player = tick->player;
    const tuning_t *tuning = tick->tuning;
    bool lunging_up = player->lunge_ticks > 0 && player->lunge_up > FIX_HALF;
    if (wall_stick(tick).y < tick->command->throttle / 2 + 1 && !lunging_up)
        return false;

    if (player->state == STATE_HANG) {
        /* Jump, while pushing toward the ledge, means "up, now" and not "away". */
        if (player->state_ticks < tuning->hang.pause * TICKS_PER_SECOND &&
            player->presses.jump == 0)
            return false;
        ledge_t ledge = {player->ledge_point, player->wall_normal, player->texture, player->mover};
        if (!ledge_up_begin(tick, &ledge, false, 0))
            return false;
    } else if (!top_out(tick) && !top_out_aside(tick, SIDE_STEP) &&
               !top_out_aside(tick, -SIDE_STEP)) {
        return false;
    }
    player->presses.jump = 0;
    return true;
}

static void finish(tick_t *tick)
{
    player_t *player = tick->player;
    fix16_t speed =
        fix_mul(int_max(player->carried_speed, tick->tuning->walk.speed), tick->command->throttle);
    player->velocity = vec3_scale(player->wall_normal, -speed);
    footing_t footing;
    if (body_find_footing(tick, player->position, ASTRAY, &footing)) {
        body_stand_on(tick, &footing);
        ground_resume(tick);
    } else {
        tick_launch(tick, LAUNCH_FALL, VEC3_ZERO);
    }
}

void ledge_up_step(tick_t *tick)
{
    player_t *player = tick->player;
    /* The move cannot be broken off, so a jump pressed in its second half waits for its end. */
    if (player->presses.jump > 0 && (player->mantling || player->progress > FIX_HALF))
        player->presses.jump = int_max(player->presses.jump, 3);
    player->progress = int_min(player->progress + FIX_ONE / player->ledge_up_ticks + 1, FIX_ONE);

    vec3_t from = player->ledge_up_from, to = player->ledge_up_to;
    vec3_t goal = vec3_lerp(from, to, curve_ledge_across(player->progress));
    goal.z = fix_lerp(from.z, to.z, curve_ledge_rise(player->progress));
    /* The body closes on the path early, at an even pace. From under a lip, it must be quick. */
    bool under_lip = vec3_dot(player->ledge_up_lead, player->wall_normal) < 0;
    goal = vec3_along(goal, player->ledge_up_lead,
                      FIX_ONE -
                          fix_share(player->progress, 0, under_lip ? ON_PATH_BY / 3 : ON_PATH_BY));
    vec3_t start = player->position, way = vec3_sub(goal, start);
    fix16_t length = int_min(vec3_length(way), tick_share(tick, CATCH_UP_SPEED));
    body_slide(tick, vec3_scale(vec3_normalize(way), length));
    body_ease_height(tick, tick->tuning->body.height);
    player->velocity = vec3_scale(vec3_sub(player->position, start), TICKS_PER_SECOND * FIX_ONE);
    if (player->progress == FIX_ONE)
        finish(tick);
}
