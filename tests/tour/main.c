/* Plays whole frames of the game, showing included, with the runner held at one place after another
 * and the camera swung round them. The benchmarks run it in three ways:
 *
 *   tour DATA HOME LEVEL PROFILE SCREEN COUNT            rates that many places by their work
 *   tour DATA HOME LEVEL PROFILE SCREEN STOP...          plays those, and names each frame's part
 *   tour DATA HOME LEVEL PROFILE SCREEN hour             plays for an hour, to measure memory
 *
 * SCREEN is an empty file, and a STOP is X,Y,Z,PITCH,YAW. At each the camera looks slowly across
 * that yaw, then swings right round, and then does both again with the tint of aiming. */
#include "common/clock.h"
#include "common/picture.h"
#include "game/owners.h"
#include "math/random.h"
#include "tour/panel.h"
#include "tour/stops.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_STOP = 6,   /* among the arguments */
    TURN_FRAMES = 30, /* for each of those */
    FAST_DEGREES = 360 / TURN_FRAMES,
    HOUR_STOPS = 300,
    HOUR_TICKS = 60 * 60 * TICKS_PER_SECOND,
    SETTLING_FRAMES = 2, /* they follow a cut, and so count as loading */

    /* What each part of the work costs a V90, roughly, in nanoseconds. */
    FACE_NS = 2000,
    PATCH_NS = 2000,
    SPAN_NS = 350,
    TEXEL_NS = 60,
};

#define SPEED_WIDENING ANGLE_DEG(12)
#define BODY_RADIUS F16(12)

typedef struct {
    handhold_t *game;
    platform_t platform;
    canvas_t picture;
    sim_t start;
} tour_t;

static bool open_tour(tour_t *tour, char **argv)
{
    if (!panel_open(&tour->platform, argv[4], argv[5]))
        return false;
    const extent_t size = tour->platform.screen_size(tour->platform.context);
    tour->game =
        picture_create_game(&tour->picture, &tour->platform,
                            (handhold_options_t){size.width, size.height, 1, true, .data = argv[1],
                                                 .home = argv[2], .level = argv[3]});
    while (tour->game && handhold_status(tour->game).loading) {
        handhold_tick(tour->game, &(handhold_input_t){0});
        clock_sleep(1000);
    }
    if (!tour->game || handhold_status(tour->game).quit)
        return false;
    tour->start = tour->game->session.play.sim;
    return true;
}

/* The camera keeps the distance that it has at the level's start, where there is room. */
static viewpoint_t view_from_behind(const tour_t *tour, const stop_t *stop, int yaw)
{
    const play_t *play = &tour->game->session.play;
    const vec3_t head = vec3(0, 0, tour->start.player.height);
    const vec3_t pivot =
        vec3_add(vec3(stop->x * FIX_ONE, stop->y * FIX_ONE, stop->z * FIX_ONE), head);
    viewpoint_t view = tour->start.camera.view;
    fix16_t arm = vec3_length(vec3_sub(view.eye, vec3_add(tour->start.player.position, head)));
    view.yaw = ANGLE_DEG(1) * (angle_t)yaw;
    view.pitch = stop->pitch * TURN_DEG(1);
    view.fov += SPEED_WIDENING;
    view.eye = trace_sweep(&play->loaded->level, shape_sphere(VIEWPOINT_CLEARANCE), pivot,
                           vec3_scale(vec3_from_angles(view.yaw, view.pitch), -arm))
                   .end;
    return view;
}

/* False if the place has ended the attempt, or sent the runner back or out of a mover. */
static bool play_frame(tour_t *tour, const stop_t *stop, int frame, int yaw, bool aims)
{
    play_t *play = &tour->game->session.play;
    int16_t samples[HANDHOLD_SAMPLES_PER_TICK];
    if (frame == 0)
        play->sim = tour->start;
    tour->game->session.attempt.speed_credit = 0; /* no pause after a fall */
    play->sim.player = tour->start.player;
    play->sim.player.position = vec3(stop->x * FIX_ONE, stop->y * FIX_ONE, stop->z * FIX_ONE);
    play->sim.camera = tour->start.camera;
    play->sim.camera.view = view_from_behind(tour, stop, yaw);
    handhold_tick(tour->game, &(handhold_input_t){.buttons = HANDHOLD_BIT(HANDHOLD_UP)});
    if (frame == 0)
        play_jump_cut(play);
    play->sim.camera = tour->start.camera;
    play->sim.camera.view = view_from_behind(tour, stop, yaw);
    const vec3_t head = vec3_raised(play->sim.player.position, tour->start.player.height);
    play->sim.camera.fade =
        camera_fade_at(vec3_length(vec3_sub(play->sim.camera.view.eye, head)), &play->tuning);
    play->sim.camera.aim_blend = aims ? FIX_ONE : 0;
    handhold_mix(tour->game, samples, COUNT_OF(samples));
    (void)picture_show(&tour->picture, tour->game, &tour->platform);
    return !(play->sim.race.events & (RACE_RESPAWNED | RACE_TELEPORTED)) &&
           !play->sim.race.finished;
}

static void rate_stop(tour_t *tour, const stop_t *stop)
{
    int64_t worst = 0;
    int worst_yaw = 0;
    for (int frame = 0; frame < SETTLING_FRAMES + TURN_FRAMES; frame++) {
        if (!play_frame(tour, stop, frame, frame * FAST_DEGREES, false))
            return;
        render_cost_t cost = stage_cost(tour->game->session.play.stage);
        int64_t work = (int64_t)cost.faces * FACE_NS + (int64_t)cost.patches * PATCH_NS +
                       (int64_t)cost.spans * SPAN_NS + (int64_t)cost.texels * TEXEL_NS;
        if (frame >= SETTLING_FRAMES && work > worst) {
            worst = work;
            worst_yaw = frame * FAST_DEGREES % 360;
        }
    }
    printf("%d,%d,%d,%d,%d %lld\n", stop->x, stop->y, stop->z, stop->pitch, worst_yaw,
           (long long)worst);
}

static bool rate_stops(tour_t *tour, long count)
{
    const shape_t body = shape_capsule(BODY_RADIUS, tour->start.player.height);
    stop_t stop;
    for (uint32_t seed = 1; count > 0; count--) {
        if (!stop_pick(&stop, &tour->game->session.play.loaded->level, body, &seed))
            return report_error(&(report_t){0}, "tour", 0, "the level has no floor to stand on");
        rate_stop(tour, &stop);
    }
    return true;
}

/* An hour's inputs are recorded with no pictures, and then the level is seen from all over. */
static bool play_an_hour(tour_t *tour)
{
    const uint32_t some_buttons = HANDHOLD_BIT(HANDHOLD_SOUTH + 1) - 1;
    const play_t *play = &tour->game->session.play;
    uint32_t seed = 1;
    /* The game waits after a fall, so an hour of it takes more than an hour's ticks. */
    for (int tick = 0; tick < 2 * HOUR_TICKS && play->sim.ticks < HOUR_TICKS; tick++)
        handhold_tick(tour->game,
                      &(handhold_input_t){.buttons = random_next(&seed) & some_buttons});
    if (play->sim.ticks < HOUR_TICKS)
        return report_error(&(report_t){0}, "tour", 0, "the attempt ended within the hour");
    return rate_stops(tour, HOUR_STOPS);
}

static bool play_stop(tour_t *tour, char *text)
{
    stop_t stop;
    int *const fields[] = {&stop.x, &stop.y, &stop.z, &stop.pitch, &stop.yaw};
    char *next = text;
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        *fields[i] = (int)strtol(next + (*next == ','), &next, DECIMAL);
    static const struct {
        const char *name;
        int degrees;
        bool aims;
    } parts[] = {{"cut", 1, false},
                 {"looking", 1, false},
                 {"turning", FAST_DEGREES, false},
                 {"aiming", FAST_DEGREES, true},
                 {"aiming", -1, true}};
    int yaw = stop.yaw - TURN_FRAMES / 2;
    for (int frame = 0; frame < SETTLING_FRAMES + 4 * TURN_FRAMES; frame++) {
        const int part = (frame + TURN_FRAMES - SETTLING_FRAMES) / TURN_FRAMES;
        yaw += parts[part].degrees;
        if (!play_frame(tour, &stop, frame, yaw, parts[part].aims))
            return report_error(&(report_t){0}, text, 0, "the runner cannot stay there");
        printf("%s %s\n", text, parts[part].name);
    }
    return true;
}

int main(int argc, char **argv)
{
    static tour_t tour;
    if (argc <= FIRST_STOP) {
        (void)fputs("usage: tour DATA HOME LEVEL PROFILE SCREEN COUNT|hour|STOP...\n", stderr);
        return 2;
    }
    bool done = open_tour(&tour, argv);
    if (done && strcmp(argv[FIRST_STOP], "hour") == 0)
        done = play_an_hour(&tour);
    else if (done && !strchr(argv[FIRST_STOP], ','))
        done = rate_stops(&tour, strtol(argv[FIRST_STOP], NULL, DECIMAL));
    else
        for (int i = FIRST_STOP; done && i < argc; i++)
            done = play_stop(&tour, argv[i]);
    if (tour.game)
        done &= picture_destroy_game(&tour.picture, tour.game);
    panel_close(&tour.platform);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
