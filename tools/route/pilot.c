#include "route/pilot.h"

#include "level/trace.h"

#define EIGHTH (ANGLE_QUARTER / 2)
#define OVERHEAD F16(20) /* a goal this near, seen from above, gives no bearing */
/* The heading errors at which a shoulder button goes down, and up again. */
#define LOOK_FROM ANGLE_DEG(5)
#define LOOK_UNTIL TURN_DEG(1)
#define KEEP_STICK ANGLE_DEG(33)
#define WORTH_LIFTING ANGLE_DEG(9)
#define PICK_TICKS 16 /* in which the aim finds a target by itself */
#define LEAST_STICK_TICKS 8
#define HOP_TICKS 4
#define PRESS_TICKS 4
#define PATIENCE_TICKS 10
#define LEAST_AIM_TICKS 18
#define MOST_AIM_TICKS 240
#define MOST_REST_TICKS 420
#define AIM_SLACK ANGLE_DEG(1)
#define HOOK_WITHIN F16(40)
#define RESTED F16(97)
#define ROLL_AHEAD_TICKS 8
#define AMONG_MOVERS F16(200)

static const int8_t DPAD[8][2] = {{0, 1},  {1, 1},   {1, 0},  {1, -1},
                                  {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};

static void hold_direction(input_t *input, int right, int forward)
{
    input->move_right = (int8_t)(right * INPUT_AXIS_MAX);
    input->move_forward = (int8_t)(forward * INPUT_AXIS_MAX);
}

/* `angle` is clockwise from forward. */
static void hold_nearest_direction(input_t *input, angle_t angle)
{
    const int8_t *way = DPAD[(angle + EIGHTH / 2) / EIGHTH];
    hold_direction(input, way[0], way[1]);
}

static void keep_stick(const pilot_t *pilot, input_t *input)
{
    input->move_right = pilot->input.move_right;
    input->move_forward = pilot->input.move_forward;
}

static bool holds_stick(const input_t *input)
{
    return input->move_right != 0 || input->move_forward != 0;
}

static angle_t stick_angle(const input_t *input)
{
    return angle_atan2(input->move_right, input->move_forward);
}

/* Turns the view by `error`, anticlockwise, in presses that are not too short to be a person's. */
static void look(const pilot_t *pilot, turn_t error, input_t *input)
{
    int32_t way = error > 0 ? -INPUT_AXIS_MAX : INPUT_AXIS_MAX;
    bool going_on = pilot->input.look_right == way && fix_abs(error) > LOOK_UNTIL;
    if (going_on || fix_abs(error) > LOOK_FROM)
        input->look_right = (int8_t)way;
}

/* Holds the direction that would take the runner most nearly along `yaw`. */
static void hold_toward(const camera_t *camera, angle_t yaw, input_t *input)
{
    angle_t best = ANGLE_HALF;
    for (angle_t way = 0; way < 8; way++) {
        angle_t off = angle_distance(camera_heading_for(camera, way * EIGHTH), yaw);
        if (off < best) {
            best = off;
            hold_direction(input, DPAD[way][0], DPAD[way][1]);
        }
    }
}

/* A thumb that is lifted for a moment takes its bearings from the view again. That is worth it
 * when the view gives a truer line than the direction that is held. */
static bool should_lift_thumb(const flight_t *flight, turn_t off_view, turn_t error)
{
    const camera_t *camera = &flight->sim.camera;
    angle_t afresh = fix_abs((turn_t)((angle_t)off_view * 8) / 8);
    if (!state_is_grounded(flight->sim.player.state) || camera->stick_ticks == 0 ||
        pilot_is_busy(&flight->pilot))
        return false;
    return camera->released_ticks > 0 || (flight->pilot.stick_ticks >= LEAST_STICK_TICKS &&
                                          fix_abs(error) > afresh + WORTH_LIFTING);
}

static void steer_to(const flight_t *flight, const flight_plan_t *plan, angle_t yaw, input_t *input)
{
    const pilot_t *pilot = &flight->pilot;
    const camera_t *camera = &flight->sim.camera;
    const player_t *player = &flight->sim.player;
    turn_t off_view = angle_between(camera->view.yaw, yaw);
    bool may_look = !plan->never_looks && camera->turn_ticks >= camera->turn_length &&
                    (player->state != STATE_AIR || fix_abs(off_view) < ANGLE_DEG(100));
    if (plan->analog) {
        angle_t angle = -(angle_t)off_view - (angle_t)camera->drift;
        input->move_right = (int8_t)fix16_to_int(angle_sin(angle) * INPUT_AXIS_MAX);
        input->move_forward = (int8_t)fix16_to_int(angle_cos(angle) * INPUT_AXIS_MAX);
        if (may_look)
            input->look_right = (int8_t)int_clamp(off_view / TURN_DEG(1) * -3, -100, 100);
        return;
    }

    turn_t error =
        (turn_t)((angle_t)off_view + (angle_t)camera->drift + stick_angle(&pilot->input));
    bool keep =
        holds_stick(&pilot->input) &&
        (fix_abs(error) < KEEP_STICK || (pilot->stick_ticks < LEAST_STICK_TICKS && pilot->age > 0));
    /* A direction left over from a wall steers nothing until the thumb has moved. */
    if (player->stick_is_old && player->state == STATE_AIR) {
        hold_toward(camera, yaw, input);
        if (angle_distance(stick_angle(input), camera->stick_angle) < EIGHTH / 2)
            hold_direction(input, 0, 0);
        return;
    }
    if (plan->never_looks && should_lift_thumb(flight, off_view, error))
        return;
    if (keep)
        keep_stick(pilot, input);
    else
        hold_toward(camera, yaw, input);
    if (may_look)
        look(pilot, keep && stick_angle(input) == 0 ? error : off_view, input);
}

static void climb_to_goal(const flight_t *flight, const flight_plan_t *plan, input_t *input)
{
    const player_t *player = &flight->sim.player;
    const pilot_t *pilot = &flight->pilot;
    vec3_t way = vec3_sub(plan->goal->point, player->position);
    fix16_t right = vec3_dot(way, vec3_from_yaw(player->heading - ANGLE_QUARTER));
    /* A goal on the top is reached by going up, even from just under it. */
    fix16_t up = (plan->goal->states & MOVE_BIT(player->state)) ? way.z : way.z + way.z / 2;
    angle_t angle = angle_atan2(right, up);
    if (player->state == STATE_HANG)
        angle = (plan->goal->states & MOVE_BIT(STATE_HANG)) && way.z < player->height / 2
                    ? angle_atan2(right, 0)
                    : 0;
    bool keep = holds_stick(&pilot->input) && pilot->age > 0 && player->state_ticks > FIX_ONE &&
                (angle_distance(angle, stick_angle(&pilot->input)) < KEEP_STICK ||
                 pilot->stick_ticks < 3 * LEAST_STICK_TICKS);
    if (keep)
        keep_stick(pilot, input);
    else
        hold_nearest_direction(input, angle);
}

static void steer(flight_t *flight, const flight_plan_t *plan, input_t *input)
{
    pilot_t *pilot = &flight->pilot;
    const player_t *player = &flight->sim.player;
    const intent_t *intent = &pilot->intent;
    vec3_t way = vec3_flat(vec3_sub(plan->goal->point, player->position));
    if (intent->steer == STEER_TO_YAW)
        pilot->onward = intent->yaw;
    else if (vec3_dot_wide(way, way) > (wide_t)OVERHEAD * OVERHEAD)
        pilot->onward = vec3_yaw(way);

    bool in_own_frame = player->state == STATE_CLIMB || player->state == STATE_HANG;
    if (intent->steer == STEER_NOWHERE)
        return;
    if (intent->steer == STEER_STICK)
        hold_direction(input, intent->right, intent->forward);
    else if (in_own_frame)
        climb_to_goal(flight, plan, input);
    else if (intent->steer == STEER_AS_IS || player->state == STATE_RUN_UP ||
             player->state == STATE_WALL_SLIDE)
        keep_stick(pilot, input);
    else
        steer_to(flight, plan,
                 player->state == STATE_WALL_RUN ? player->heading
                                                 : pilot->onward + (angle_t)plan->heading_error,
                 input);

    if (in_own_frame && player->stick_is_old && input->move_forward <= 0)
        hold_direction(input, 0, 0);
}

static vec3_t find_hook(const flight_t *flight, const level_t *level, int32_t *drone)
{
    const intent_t *intent = &flight->pilot.intent;
    *drone = ENTITY_NONE;
    if (intent->drone == ENTITY_NONE)
        return intent->hook;
    *drone =
        level->entities.items[intent->drone].kind == ENTITY_DRONE ? intent->drone : ENTITY_NONE;
    return machinery_locate(&flight->sim.machinery, level, intent->drone);
}

static int sign_beyond(turn_t error, angle_t slack)
{
    return fix_abs(error) <= slack ? 0 : error > 0 ? 1 : -1;
}

static void aim_and_fire(const flight_t *flight, const level_t *level, input_t *input)
{
    const player_t *player = &flight->sim.player;
    const viewpoint_t *view = &flight->sim.camera.view;
    input->buttons |= BUTTON_AIM;
    if (player->state != STATE_AIM)
        return;
    int32_t drone;
    vec3_t point = find_hook(flight, level, &drone), way = vec3_sub(point, view->eye);
    *input = (input_t){.buttons = BUTTON_AIM};
    bool on_it = player->can_hook && player->hooked_drone == drone &&
                 vec3_length(vec3_sub(player->hook_point, point)) < HOOK_WITHIN;
    int right = -sign_beyond(angle_between(view->yaw, vec3_yaw(way)), AIM_SLACK);
    int up = sign_beyond(vec3_pitch(way) - view->pitch, AIM_SLACK);
    bool settled = (right == 0 && up == 0) || flight->pilot.intent.drone != ENTITY_NONE;
    if (on_it && settled && flight->pilot.age >= LEAST_AIM_TICKS) {
        input->buttons |= BUTTON_JUMP;
    } else if (!player->target_is_picked || player->state_ticks > PICK_TICKS * FIX_ONE ||
               !vec3_is_near(player->target_point, point, HOOK_WITHIN)) {
        input->look_right = (int8_t)(right * INPUT_AXIS_MAX);
        hold_direction(input, 0, up);
    }
}

/* A button must come up before it can go down again. */
static void press(const pilot_t *pilot, uint16_t button, input_t *input)
{
    if (pilot->age > 0 || !(pilot->input.buttons & button))
        input->buttons |= button;
    else
        input->buttons &= (uint16_t)~button;
}

static void keep_up_chain(const flight_t *flight, input_t *input)
{
    const player_t *player = &flight->sim.player;
    uint16_t button = 0;
    if (player->state == STATE_GROUND && player->sprinting)
        button = BUTTON_DUCK;
    else if ((player->state == STATE_SLIDE || player->state == STATE_ROLL) &&
             player->state_ticks >= flight->pilot.intent.ticks * FIX_ONE)
        button = BUTTON_JUMP;
    input->buttons |= button & ~flight->pilot.input.buttons;
}

static bool is_a_wait(press_t press)
{
    return press == PRESS_REST || press == PRESS_WAIT || press == PRESS_RIDE;
}

static void press_buttons(const flight_t *flight, const level_t *level, input_t *input)
{
    const pilot_t *pilot = &flight->pilot;
    const player_t *player = &flight->sim.player;
    press_t asked = pilot->intent.press;
    if ((pilot->input.buttons & BUTTON_JUMP) && player->state == STATE_AIR &&
        player->velocity.z > 0 && !(asked == PRESS_HOP && pilot->age >= HOP_TICKS))
        input->buttons |= BUTTON_JUMP;

    if (asked == PRESS_CROUCH && pilot->age < pilot->intent.ticks)
        press(pilot, BUTTON_DUCK, input);
    if ((asked == PRESS_DUCK || asked == PRESS_DIVE) && pilot->age < PRESS_TICKS)
        press(pilot, BUTTON_DUCK, input);
    if (asked == PRESS_CHAIN)
        keep_up_chain(flight, input);
    if (!pilot_is_busy(pilot))
        return;
    if (asked == PRESS_JUMP || asked == PRESS_HOP || asked == PRESS_DIVE)
        press(pilot, BUTTON_JUMP, input);
    else if (asked == PRESS_GRAB)
        press(pilot, BUTTON_GRAB, input);
    else if (asked == PRESS_HOOK)
        aim_and_fire(flight, level, input);
    else if (is_a_wait(asked))
        *input = (input_t){.buttons = player->state == STATE_CLIMB ? BUTTON_DUCK : 0};
}

/* Rolling out of a long fall is a reflex, and not worth a search. */
static bool should_roll(const sim_t *sim, const flight_plan_t *plan)
{
    const player_t *player = &sim->player;
    const tuning_t *tuning = plan->tuning;
    fix16_t gain = tuning->air.gravity / TICKS_PER_SECOND * ROLL_AHEAD_TICKS;
    if (player->state != STATE_AIR || gain - player->velocity.z < tuning->roll.hard_landing)
        return false;
    vec3_t ahead = vec3_scale(player->velocity, ROLL_AHEAD_TICKS * FIX_ONE / TICKS_PER_SECOND);
    shape_t body = shape_capsule(tuning->body.radius, player->height);
    terrain_room_t room;
    const terrain_t terrain = sim_terrain(&room, sim, plan->level);
    return terrain_sweep(&terrain, body, player->position, ahead).normal.z > FIX_HALF;
}

static bool is_nearing(const player_t *player, const waypoint_t *goal)
{
    return vec3_dot_wide(player->ride.velocity, vec3_sub(goal->point, player->position)) > 0;
}

static bool is_answered(const pilot_t *pilot, const player_t *player, const waypoint_t *goal)
{
    switch (pilot->intent.press) {
    case PRESS_JUMP:
    case PRESS_HOP:
    case PRESS_DIVE:
        return (player->events & (EVENT_LAUNCH | EVENT_LUNGE)) != 0;
    case PRESS_GRAB:
        return (pilot->input.buttons & BUTTON_GRAB) && player->presses.grab == 0;
    case PRESS_HOOK:
        return player->state == STATE_HOOK || (player->events & EVENT_LAUNCH);
    case PRESS_REST:
        return player->energy >= RESTED && pilot->age >= pilot->intent.ticks;
    case PRESS_WAIT:
        return pilot->age >= pilot->intent.ticks;
    case PRESS_RIDE:
        return player->ride.mover == MOVER_NONE || (pilot->neared && !is_nearing(player, goal));
    default:
        return true;
    }
}

static bool steering_is_over(const pilot_t *pilot, const player_t *player)
{
    const intent_t *intent = &pilot->intent;
    if (intent->steer == STEER_STICK)
        return pilot->age >= intent->ticks || !state_is_on_wall(player->state);
    if (pilot_is_busy(pilot) || player->state == STATE_AIR)
        return false;
    if (pilot->flown)
        return player->state != STATE_WALL_SLIDE;
    return pilot->age >= intent->ticks;
}

bool state_is_fleeting(const player_t *player)
{
    static const int8_t TICKS_TO_BE_SEEN[STATE_COUNT] = {
        [STATE_CROUCH] = 12,    [STATE_SLIDE] = 12, [STATE_RUN_UP] = 6, [STATE_WALL_RUN] = 16,
        [STATE_WALL_SLIDE] = 4, [STATE_CLING] = 10, [STATE_CLIMB] = 8,  [STATE_HANG] = 4,
        [STATE_SWING] = 8,      [STATE_ZIP] = 16,
    };
    return player->state_ticks < TICKS_TO_BE_SEEN[player->state] * FIX_ONE;
}

void pilot_decide(pilot_t *pilot, const intent_t *intent)
{
    pilot->intent = *intent;
    pilot->age = 0;
    pilot->answered = pilot->flown = pilot->neared = false;
}

void flight_tick(flight_t *flight, const flight_plan_t *plan)
{
    pilot_t *pilot = &flight->pilot;
    const player_t *player = &flight->sim.player;
    input_t input = {0};
    steer(flight, plan, &input);
    press_buttons(flight, plan->level, &input);
    if (should_roll(&flight->sim, plan))
        input.buttons |= BUTTON_DUCK;
    sim_tick(&flight->sim, plan->level, plan->tuning, &input);

    bool same_stick = input.move_right == pilot->input.move_right &&
                      input.move_forward == pilot->input.move_forward;
    pilot->stick_ticks = same_stick ? pilot->stick_ticks + 1 : 0;
    pilot->input = input;
    pilot->age++;
    pilot->used |= moves_made(player) & ~(state_is_fleeting(player) ? MOVE_BIT(player->state) : 0);
    pilot->answered = pilot->answered || is_answered(pilot, player, plan->goal);
    pilot->neared |= is_nearing(player, plan->goal);
    pilot->flown |= player->state == STATE_AIR && !pilot_is_busy(pilot);
    if (steering_is_over(pilot, player))
        pilot->intent.steer = STEER_TO_GOAL;
}

bool pilot_has_given_up(const flight_t *flight)
{
    const pilot_t *pilot = &flight->pilot;
    if (!pilot_is_busy(pilot))
        return false;
    if (is_a_wait(pilot->intent.press))
        return pilot->age > MOST_REST_TICKS;
    if (pilot->intent.press == PRESS_HOOK && flight->sim.player.state == STATE_AIM)
        return pilot->age > MOST_AIM_TICKS;
    return pilot->age > (pilot->intent.press == PRESS_GRAB ? 2 : 1) * PATIENCE_TICKS;
}

bool flight_is_among_movers(const flight_t *flight, const flight_plan_t *plan)
{
    for (uint32_t number = 1; number <= plan->level->movers.count; number++) {
        const mover_t *mover = level_mover(plan->level, number);
        const box_t around = box_grown(mover->reach, AMONG_MOVERS);
        if (mover->collision_root != 0 && (box_contains(&around, flight->sim.player.position) ||
                                           box_contains(&around, plan->goal->point)))
            return true;
    }
    return false;
}

bool flight_has_arrived(const flight_t *flight, const flight_plan_t *plan)
{
    const waypoint_t *goal = plan->goal;
    const sim_t *sim = &flight->sim;
    if (!(goal->states & MOVE_BIT(sim->player.state)) || (goal->by & ~flight->pilot.used))
        return false;
    if (!(goal->states & MOVE_BIT(STATE_GROUND)) && state_is_fleeting(&sim->player))
        return false;
    if (goal->kind == WAYPOINT_FINISH)
        return sim->race.finished;
    if (goal->kind == WAYPOINT_COLLECTABLE)
        return marks_has(&sim->race.marks, goal->entity);
    vec3_t way = vec3_sub(goal->point, sim->player.position);
    return vec3_dot_wide(way, way) <= (wide_t)goal->radius * goal->radius;
}
