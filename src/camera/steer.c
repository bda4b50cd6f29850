/* The player's share of the camera: looking, and turning the stick into a direction. */
#include "camera/parts.h"

#define LOOK_RAMP_TICKS 10 /* a tap on a shoulder button turns a little, a hold at full speed */
#define TILT_HOLD_TICKS 15 /* recenter held this long lends the stick to the camera */
#define RECENTER_TIME F16(0.25)
#define NEW_DIRECTION ANGLE_DEG(25)
#define NEIGHBOURING ANGLE_DEG(60)
#define SLIP_TICKS 4 /* a release no longer than this is a slip of the thumb */
#define AIM_STEP_TICKS 14
#define ONWARD ANGLE_DEG(60)
#define MAX_COUNT INT16_MAX

static fix16_t axis_value(int32_t axis)
{
    /* 516 / 65,536 is 1 / 127, but for a trifle that is put right at the ends. */
    if (axis >= INPUT_AXIS_MAX || axis <= -INPUT_AXIS_MAX)
        return axis > 0 ? FIX_ONE : -FIX_ONE;
    return axis * 516;
}

/* A d-pad goes from nothing to full in one tick, which a stick does not. Such a press to the side
 * steps to the next target, and turns the view only when it is held on. */
static int32_t read_aim_step(camera_t *camera, const player_t *player, const input_t *input)
{
    bool is_sideways = fix_abs(input->move_right) >= INPUT_AXIS_MAX && input->move_forward == 0;
    bool steps = player->state == STATE_AIM && player->target_is_picked && is_sideways &&
                 camera->aim_right == 0;
    camera->aim_right = input->move_right;
    camera->aim_step_ticks = steps         ? AIM_STEP_TICKS
                             : is_sideways ? int_max(camera->aim_step_ticks - 1, 0)
                                           : 0;
    /* The direction that the runner came in with is not a look either. */
    camera->aim_holds_over = player->state != STATE_AIM
                                 ? input->move_right || input->move_forward
                                 : camera->aim_holds_over && player->target_is_picked &&
                                       (input->move_right || input->move_forward);
    return !steps ? 0 : input->move_right > 0 ? 1 : -1;
}

static void look(camera_t *camera, const player_t *player, const input_t *input,
                 const tuning_t *tuning)
{
    bool aiming = player->state == STATE_AIM;
    bool stick_is_free = !aiming || (camera->aim_step_ticks == 0 && !camera->aim_holds_over);
    int32_t right = input->look_right + (aiming && stick_is_free ? input->move_right : 0);
    int32_t up = input->look_up + (camera->stick_looks && stick_is_free ? input->move_forward : 0);
    if (right * camera->look_right < 0)
        camera->look_ticks = 0;
    camera->look_right = right;
    camera->look_ticks = right || up ? int_min(camera->look_ticks + 1, LOOK_RAMP_TICKS) : 0;
    if (!right && !up && !input->turn_right && !input->turn_up) {
        camera->idle_ticks = int_min(camera->idle_ticks + 1, MAX_COUNT);
        return;
    }

    fix16_t gain = (camera->look_ticks + 2) * (FIX_ONE / (LOOK_RAMP_TICKS + 2));
    if (aiming)
        gain = fix_mul(gain, tuning->aim.look_speed);
    turn_t yaw = turn_per_tick(fix_mul(tuning->camera.yaw_speed, fix_mul(axis_value(right), gain)));
    turn_t pitch =
        turn_per_tick(fix_mul(tuning->camera.pitch_speed, fix_mul(axis_value(up), gain)));
    turn_t mouse_pitch = int_clamp(input->turn_up * FIX_ONE, -CAMERA_MAX_PITCH, CAMERA_MAX_PITCH);
    camera->view.yaw -= (angle_t)yaw + (angle_t)(input->turn_right * FIX_ONE);
    camera->view.pitch = pitch_within_limits((int64_t)camera->view.pitch + pitch + mouse_pitch);
    camera->pitch_is_chosen |= up || input->turn_up;

    camera->idle_ticks = 0;
    turns_cancel(camera);
}

static void recenter(camera_t *camera, const player_t *player, const input_t *input,
                     const tuning_t *tuning)
{
    bool held = input->buttons & BUTTON_RECENTER;
    camera->recenter_ticks = held ? int_min(camera->recenter_ticks + 1, MAX_COUNT) : 0;
    if (camera->recenter_ticks == 1 && player->state != STATE_AIM) {
        turns_begin(camera, player->heading, (turn_t)angle_from_degrees(tuning->camera.pitch),
                    RECENTER_TIME);
        camera->pitch_is_chosen = false;
    }
}

/* Whatever the camera has turned by itself is left out of a direction that is being held, so that
 * it bends no run. A d-pad that rolls to the next direction keeps that frame, so the runner turns
 * just as the thumb did. A stick gives the turn back smoothly as it rolls, and any bigger change is
 * read afresh from the view. Returns whether the direction is a new one. */
static bool follow_stick(camera_t *camera, angle_t angle)
{
    angle_t rolled = angle_distance(camera->last_stick_angle, angle);
    turn_t given_back = rolled > NEIGHBOURING     ? INT32_MAX
                        : rolled >= NEW_DIRECTION ? 0
                                                  : (turn_t)rolled / 2;
    camera->drift = (turn_t)angle_approach((angle_t)camera->drift, 0, given_back);
    camera->last_stick_angle = angle;

    bool is_new =
        camera->stick_ticks == 0 || angle_distance(camera->stick_angle, angle) >= NEW_DIRECTION;
    if (camera->stick_ticks == 0)
        camera->drift = 0;
    if (is_new) {
        camera->stick_angle = angle;
        camera->stick_ticks = 0;
    }
    camera->stick_ticks = int_min(camera->stick_ticks + 1, MAX_COUNT);
    return is_new;
}

/* On a wall, and after a jump from one, a held direction steers nothing, and the runner and the
 * camera may both turn right round. So that it does not lead back off the ledge on arrival, it is
 * read afresh from the view; or as "onward", if that reading is far from the way that they face. */
static void carry_stick_over(camera_t *camera, const player_t *player, angle_t angle)
{
    bool in_own_frame = player->state == STATE_CLIMB || player->state == STATE_HANG;
    if (!player->stick_is_old && !in_own_frame && player->state != STATE_LEDGE_UP)
        return;
    turn_t off_heading = angle_between(player->heading, camera->view.yaw - angle);
    bool onward = fix_abs(off_heading) > ONWARD && !in_own_frame && player->state != STATE_CLING;
    camera->drift = onward ? off_heading : 0;
}

static void read_stick(camera_t *camera, const player_t *player, const input_t *input,
                       command_t *command)
{
    vec3_t stick = vec3(axis_value(input->move_forward), axis_value(input->move_right), 0);
    camera->released_ticks =
        vec3_is_zero(stick) ? int_min(camera->released_ticks + 1, SLIP_TICKS + 1) : 0;
    if (camera->stick_looks || camera->released_ticks > SLIP_TICKS) {
        command->stick_moved = true;
        camera->stick_ticks = camera->drift = 0;
        return;
    }
    if (camera->released_ticks > 0) {
        /* A sprint runs on through a slip. A walk stops at once, to be exact. */
        if (camera->stick_ticks == 0 || player->state != STATE_GROUND || !player->sprinting ||
            player->blocked)
            return;
        stick = vec3_from_yaw(camera->last_stick_angle);
    }
    angle_t angle = vec3_yaw(stick);
    command->stick_moved = follow_stick(camera, angle);
    if (!command->stick_moved)
        carry_stick_over(camera, player, angle);
    command->throttle = int_min(vec3_length(stick), FIX_ONE);
    command->forward = fix_mul(angle_cos(angle), command->throttle);
    command->right = fix_mul(angle_sin(angle), command->throttle);
    command->wish = vec3_from_yaw(camera->view.yaw - (angle_t)camera->drift - angle);
}

angle_t camera_heading_for(const camera_t *camera, angle_t angle)
{
    camera_t trial = *camera;
    follow_stick(&trial, angle);
    return trial.view.yaw - (angle_t)trial.drift - angle;
}

command_t camera_steer(camera_t *camera, const player_t *player, const input_t *input,
                       const tuning_t *tuning)
{
    recenter(camera, player, input, tuning);
    camera->stick_looks = player->state == STATE_AIM || camera->recenter_ticks > TILT_HOLD_TICKS;
    int32_t aim_step = read_aim_step(camera, player, input);
    look(camera, player, input, tuning);

    command_t command = {
        .held = input->buttons,
        .pressed = input->buttons & ~camera->buttons,
        .stick_is_lent = player->state == STATE_AIM,
        .eye = camera->view.eye,
        .view_yaw = camera->view.yaw,
        .view_pitch = camera->view.pitch,
        .aim_step = aim_step,
        .looked = camera->idle_ticks == 0,
        .pitch_is_chosen = camera->pitch_is_chosen,
    };
    camera->buttons = input->buttons;
    read_stick(camera, player, input, &command);
    return command;
}
