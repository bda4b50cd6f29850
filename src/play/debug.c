#include "play/debug.h"

#include "level/trace.h"
#include "ui/print.h"

#include <stdio.h>

enum {
    RING_SIDES = 8,
    MARGIN = 4,
    FIGURES_TOP = 24,
    FIGURE_ROWS = 6,
    FIGURE_SIZE = 48,
    MOUSE_TO_ANGLE = 1 << 16,
};

enum {
    CAPSULE_COLOUR = 0xffffff,
    PROBE_COLOUR = 0x4060ff,
    CONTACT_COLOUR = 0xff2020,
    NORMAL_COLOUR = 0x00d040,
    VELOCITY_COLOUR = 0x00e0ff,
    ARC_COLOUR = 0xff30e0,
    MOVER_COLOUR = 0xffa000,
    CARRIER_COLOUR = 0xffff40,
};

#define FLY_STEP F16(7)
#define FLY_TURN (TURN_DEG(2) / INPUT_AXIS_MAX)
#define NORMAL_LENGTH F16(20)
#define LONGEST_STEP F16(96)
#define CONTACT_SIZE F16(2)
#define VELOCITY_SECONDS F16(0.2)

void debug_remember(debug_t *debug, const sim_t *sim)
{
    debug->newest = (debug->newest + 1) % DEBUG_HISTORY_TICKS;
    debug->history[debug->newest] = *sim;
    debug->history_count = int_min(debug->history_count + 1, DEBUG_HISTORY_TICKS);

    bool in_the_air = player_stance(&sim->player) == STATE_AIR;
    if (in_the_air && (!debug->in_the_air || sim->player.events & EVENT_LAUNCH)) {
        int before = (debug->newest + DEBUG_HISTORY_TICKS - 1) % DEBUG_HISTORY_TICKS;
        debug->arc[0] =
            debug->history[debug->history_count > 1 ? before : debug->newest].player.position;
        debug->arc_count = 1;
    }
    if ((in_the_air || debug->in_the_air) && debug->arc_count < DEBUG_ARC_POINTS)
        debug->arc[debug->arc_count++] = sim->player.position;
    debug->in_the_air = in_the_air;
}

bool debug_rewind(debug_t *debug, sim_t *sim)
{
    if (debug->history_count == 0)
        return false;
    *sim = debug->history[debug->newest];
    debug->newest = (debug->newest + DEBUG_HISTORY_TICKS - 1) % DEBUG_HISTORY_TICKS;
    debug->history_count--;
    debug->probes.count = 0;
    return true;
}

/* Left and right turn, so that a d-pad is enough. */
void debug_fly(debug_t *debug, const controls_t *controls, const input_t *input)
{
    viewpoint_t *eye = &debug->eye;
    bool tilting = controls_held(controls, HANDHOLD_WEST);
    int look_right = controls->held & (HANDHOLD_BIT(HANDHOLD_L1) | HANDHOLD_BIT(HANDHOLD_R1))
                         ? 0
                         : input->look_right;
    eye->yaw -= (angle_t)((input->move_right + look_right) * FLY_TURN) +
                (angle_t)input->turn_right * MOUSE_TO_ANGLE;
    int64_t pitch = (int64_t)eye->pitch + (int64_t)input->turn_up * MOUSE_TO_ANGLE +
                    (int64_t)(input->look_up + (tilting ? input->move_forward : 0)) * FLY_TURN;
    eye->pitch = int_clamp((int32_t)(pitch / 2), -TURN_DEG(44), TURN_DEG(44)) * 2;
    if (!tilting)
        eye->eye = vec3_along(eye->eye, vec3_from_angles(eye->yaw, eye->pitch),
                              FLY_STEP * input->move_forward / INPUT_AXIS_MAX);
    for (int axis = 0; axis < 3; axis++)
        eye->eye.axis[axis] =
            fix16_clamp(eye->eye.axis[axis], -LEVEL_EXTENT * FIX_ONE, LEVEL_EXTENT * FIX_ONE);
}

static void add_line(debug_t *debug, vec3_t from, vec3_t to, uint32_t colour)
{
    if (debug->line_count < DEBUG_MAX_LINES)
        debug->lines[debug->line_count++] = (line_t){from, to, colour};
}

static void add_capsule(debug_t *debug, vec3_t feet, fix16_t radius, fix16_t height)
{
    fix16_t low = int_min(radius, height / 2);
    for (angle_t side = 0; side < RING_SIDES; side++) {
        vec3_t here = vec3_along(feet, vec3_from_yaw(side * ANGLE_DEG(360 / RING_SIDES)), radius);
        vec3_t next =
            vec3_along(feet, vec3_from_yaw((side + 1) * ANGLE_DEG(360 / RING_SIDES)), radius);
        add_line(debug, vec3_raised(here, low), vec3_raised(next, low), CAPSULE_COLOUR);
        add_line(debug, vec3_raised(here, height - low), vec3_raised(next, height - low),
                 CAPSULE_COLOUR);
        if (side % 2 == 0) {
            add_line(debug, feet, vec3_raised(here, low), CAPSULE_COLOUR);
            add_line(debug, vec3_raised(here, low), vec3_raised(here, height - low),
                     CAPSULE_COLOUR);
            add_line(debug, vec3_raised(here, height - low), vec3_raised(feet, height),
                     CAPSULE_COLOUR);
        }
    }
}

static void add_contact(debug_t *debug, vec3_t point, vec3_t normal)
{
    for (int axis = 0; axis < 3; axis++) {
        vec3_t arm = VEC3_ZERO;
        arm.axis[axis] = CONTACT_SIZE;
        add_line(debug, vec3_sub(point, arm), vec3_add(point, arm), CONTACT_COLOUR);
    }
    add_line(debug, point, vec3_along(point, normal, NORMAL_LENGTH), NORMAL_COLOUR);
}

/* The contact is where the shape's nearer end sphere touches. */
static void add_probe(debug_t *debug, const probe_t *probe)
{
    const shape_t *shape = &probe->shape;
    const trace_t *trace = &probe->trace;
    fix16_t middle = (shape->low + shape->high) / 2;
    if (!probe->moved_body)
        add_line(debug, vec3_raised(probe->start, middle), vec3_raised(trace->end, middle),
                 PROBE_COLOUR);
    if (!trace->hit || trace->stuck)
        return;
    fix16_t centre = trace->normal.z == 0 ? middle : trace->normal.z > 0 ? shape->low : shape->high;
    add_contact(debug, vec3_along(vec3_raised(trace->end, centre), trace->normal, -shape->radius),
                trace->normal);
}

static vec3_t corner_of(const placement_t *placement, const box_t *box, int corner)
{
    return placement_point(placement, vec3((corner & 1 ? box->max : box->min).x,
                                           (corner & 2 ? box->max : box->min).y,
                                           (corner & 4 ? box->max : box->min).z));
}

/* Its box, and a line from its pivot to where that is going. */
static void add_mover(debug_t *debug, const sim_t *sim, const level_t *level,
                      const placed_t *placed)
{
    const placement_t *now = &placed->placement;
    const box_t *box = &level_mover(level, placed->mover)->bounds;
    const uint32_t colour = placed->mover == sim->player.ride.mover ? CARRIER_COLOUR : MOVER_COLOUR;
    for (int corner = 0; corner < 8; corner++)
        for (int bit = 1; bit < 8; bit *= 2)
            if (!(corner & bit))
                add_line(debug, corner_of(now, box, corner), corner_of(now, box, corner | bit),
                         colour);
    const vec3_t step =
        vec3_sub(now->at, machinery_place_before(&sim->machinery, level, placed->mover).at);
    if (vec3_is_near(step, VEC3_ZERO, LONGEST_STEP))
        add_line(debug, now->at, vec3_along(now->at, step, VELOCITY_SECONDS * TICKS_PER_SECOND),
                 VELOCITY_COLOUR);
}

void debug_outline(debug_t *debug, const play_t *play)
{
    const player_t *player = &play->sim.player;
    const tuning_t *tuning = &play->tuning;
    vec3_t middle = vec3_raised(player->position, player->height / 2);
    debug->line_count = 0;
    add_capsule(debug, player->position, tuning->body.radius, player->height);
    add_line(debug, middle, vec3_along(middle, player->velocity, VELOCITY_SECONDS),
             VELOCITY_COLOUR);
    for (int i = 0; i < debug->probes.count; i++)
        add_probe(debug, &debug->probes.probes[i]);

    state_t stance = player_stance(player);
    if (state_is_on_wall(stance))
        add_contact(debug, player->wall_point, player->wall_normal);
    if (state_flags[stance] & HOLDS_LEDGE)
        add_contact(debug, player->ledge_point, VEC3_UP);
    for (int i = 1; i < debug->arc_count; i++)
        add_line(debug, debug->arc[i - 1], debug->arc[i], ARC_COLOUR);

    terrain_room_t room;
    const terrain_t terrain = sim_terrain(&room, &play->sim, &play->loaded->level);
    for (int i = 0; i < terrain.count; i++)
        add_mover(debug, &play->sim, terrain.level, &terrain.movers[i]);
}

static int whole(fix16_t value)
{
    return fix16_to_int(value);
}

static void describe_arc(const debug_t *debug, char text[FIGURE_SIZE])
{
    fix16_t rise = 0;
    for (int i = 0; i < debug->arc_count; i++)
        rise = int_max(rise, debug->arc[i].z - debug->arc[0].z);
    vec3_t span = vec3_sub(debug->arc[int_max(debug->arc_count - 1, 0)], debug->arc[0]);
    (void)snprintf(text, FIGURE_SIZE, "jump %d far, %d up", whole(vec3_length(vec3_flat(span))),
                   whole(rise));
}

void debug_draw_figures(const debug_t *debug, const play_t *play, const pen_t *pen)
{
    const player_t *player = &play->sim.player;
    render_cost_t cost = stage_cost(play->stage);
    char rows[FIGURE_ROWS][FIGURE_SIZE];
    (void)snprintf(rows[0], FIGURE_SIZE, "%s, energy %d", state_name(player->state),
                   whole(player->energy));
    (void)snprintf(rows[1], FIGURE_SIZE, "speed %d, up %d", whole(player_level_speed(player)),
                   whole(player->velocity.z));
    (void)snprintf(rows[2], FIGURE_SIZE, "at %d %d %d", whole(player->position.x),
                   whole(player->position.y), whole(player->position.z));
    describe_arc(debug, rows[3]);
    (void)snprintf(rows[4], FIGURE_SIZE, "%d faces, %d spans", cost.patches, cost.spans);
    (void)snprintf(rows[5], FIGURE_SIZE, "tick %u", (unsigned)play->sim.ticks);
    int width = 0;
    for (int i = 0; i < FIGURE_ROWS; i++)
        width = int_max(width, print_width(pen, rows[i]));
    pen_panel(pen, (rect_t){MARGIN, FIGURES_TOP, width + 2 * MARGIN,
                            FIGURE_ROWS * PEN_LINE_HEIGHT + MARGIN});
    for (int i = 0; i < FIGURE_ROWS; i++)
        print_flat(pen, 2 * MARGIN, FIGURES_TOP + MARGIN + i * PEN_LINE_HEIGHT, rows[i],
                   COLOUR_PAPER);
}
