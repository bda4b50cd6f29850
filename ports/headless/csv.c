#include "headless/csv.h"

#include <inttypes.h>

enum {
    HUNDRED = 100,
    HUNDREDTHS_IN_A_TURN = 36000,
};

static int32_t hundredths_of(fix16_t value)
{
    return fix_from_wide((wide_t)value * HUNDRED);
}

static void write_hundredths(FILE *stream, const char *before, int32_t hundredths)
{
    uint32_t size = fix_abs(hundredths);
    (void)fprintf(stream, "%s%s%" PRIu32 ".%02" PRIu32, before, hundredths < 0 ? "-" : "",
                  size / HUNDRED, size % HUNDRED);
}

static void write_number(FILE *stream, fix16_t value)
{
    write_hundredths(stream, ",", hundredths_of(value));
}

/* From 0 up to, and never at, 360. */
static void write_angle(FILE *stream, angle_t angle)
{
    write_hundredths(stream, ",", hundredths_of(angle_to_degrees(angle)) % HUNDREDTHS_IN_A_TURN);
}

static void write_vector(FILE *stream, const char *before, vec3_t vector)
{
    write_hundredths(stream, before, hundredths_of(vector.x));
    write_number(stream, vector.y);
    write_number(stream, vector.z);
}

void csv_write_header(FILE *stream)
{
    (void)fputs("tick,state,x,y,z,vx,vy,vz,yaw,height,energy,cam_x,cam_y,cam_z,cam_yaw,cam_pitch,"
                "fov,hash\n",
                stream);
}

void csv_write_row(FILE *stream, const sim_t *sim)
{
    const player_t *player = &sim->player;
    const viewpoint_t *view = &sim->camera.view;
    (void)fprintf(stream, "%" PRIu32 ",%s", sim->ticks, state_name(player->state));
    write_vector(stream, ",", player->position);
    write_vector(stream, ",", player_world_velocity(player));
    write_angle(stream, player->yaw);
    write_number(stream, player->height);
    write_number(stream, player->energy);
    write_vector(stream, ",", view->eye);
    write_angle(stream, view->yaw);
    write_number(stream, turn_to_degrees(view->pitch));
    write_angle(stream, view->fov);
    (void)fprintf(stream, ",%08" PRIx32 "\n", sim_hash(sim));
}

void csv_write_summary(FILE *stream, const sim_t *sim, int32_t ticks)
{
    (void)fprintf(stream, "ticks=%" PRId32 " state=%s", ticks, state_name(sim->player.state));
    write_vector(stream, " pos=", sim->player.position);
    (void)fprintf(stream, " finished=%d hash=%08" PRIx32, sim->race.finished != 0, sim_hash(sim));
}
