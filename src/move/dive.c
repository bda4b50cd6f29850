/* The dive: a leap that bursts downward. */
#include "move/moves.h"
#include "move/wall_jump.h"

bool dive_try(tick_t *tick)
{
    const tuning_t *tuning = tick->tuning;
    const command_t *command = tick->command;
    /* The camera tilts down by itself in a fall, and that is no wish to dive. */
    bool looks_down = command->pitch_is_chosen &&
                      command->view_pitch < -(turn_t)angle_from_degrees(tuning->dive.pitch);
    if (!tuning->dive.enabled || !(looks_down || tick_holds(tick, BUTTON_DUCK)) ||
        !wall_jump_is_asked(tick))
        return false;
    tick->player->presses.duck = 0;
    wall_jump_launch(tick, LAUNCH_DIVE,
                     vec3_raised(leap_velocity(tick, tuning->dive.speed), -tuning->dive.fall));
    return true;
}
