/* A bench for testing rules: build some geometry, stand the runner in it, and play scripts.
 *
 * A test speaks of its own coordinates, in units and degrees. Each is run on the axes, then turned,
 * then turned and far from the origin. Every tick checks that the body and the eye are in the open.
 * Last, each is run with the tuning that it names as breaking its rule, and must then fail. */
#ifndef TESTS_MOVE_RIG_H
#define TESTS_MOVE_RIG_H

#include "sim/sim.h"

#include <math.h>

typedef struct {
    double x, y, z;
} spot_t;

/* What has happened since `begin` or `watch`. */
typedef struct {
    int ticks;
    int ticks_in[STATE_COUNT];
    int launches[LAUNCH_COUNT];
    uint32_t events;
    double highest, lowest;
    double slowest; /* level */
    double least_height;
} seen_t;

extern sim_t sim;
extern tuning_t tuning;
extern seen_t seen;
static const player_t *const runner = &sim.player;

/* Geometry. */
void box(double x0, double y0, double z0, double x1, double y1, double z1, const char *texture);
/* A floor at z = 0, which reaches 1,300 each way along x and 700 along y. */
void floor_all_round(void);
/* A convex profile of `count` (x, z) corners, anticlockwise with x to the right, drawn along y. */
void slab(const double corners[][2], int count, double y0, double y1, const char *texture);
/* Rises along x from (x0, z0) to (x1, z1). */
void ramp(double x0, double z0, double x1, double z1, const char *texture);
/* A wall 16 thick, on the left of the way from (x0, y0) to (x1, y1). */
void wall(double x0, double y0, double x1, double y1, double z0, double z1, const char *texture);
/* One side faces -x. The radius is to the middle of a side. */
void pillar(double x, double y, double radius, int sides, double z1, const char *texture);
void thing(const char *classname, double x, double y, double z, const char *keys);
/* A trigger_view faces along y. */
void trigger(const char *classname, double x0, double y0, double z0, double x1, double y1,
             double z1);

/* What is built between these two is one entity. In `keys`, ' stands for ". The next two give the
 * values of `angle` and `axis`, turned with the test. */
void begin_entity(void);
void end_entity(const char *classname, const char *keys, ...) PRINTF_LIKE(2, 3);
const char *facing(double yaw);
const char *axis_along(double yaw);
/* Ends a func_train, which goes to and fro between where it is built and `shift` from there. */
void end_train(spot_t shift, double speed, double wait);

/* Compiles what has been built, and stands the runner in it. May be called again. */
void begin(double x, double y, double z, double yaw);
/* The same, in the air with a velocity. */
void toss(spot_t from, spot_t with, double yaw);
void set(const char *assignment);
void set_energy(double energy);

/* `held` is a script's line without its count, such as "move=0,1 jump". */
void play(int ticks, const char *held);
/* These fail after 20 seconds, and return the ticks that they took. */
int play_until(state_t state, const char *held);
int play_while(state_t state, const char *held);
int play_to_x(double x, const char *held);
/* Swings the view with the mouse, in one tick. */
void look_to(double yaw, double pitch, const char *held);
void watch(void);

spot_t local(vec3_t point);
spot_t at(void);
spot_t velocity(void);
spot_t world_velocity(void);         /* with that of what carries the runner */
spot_t where_is(entity_kind_t kind); /* the first entity of that kind */
spot_t shift_of(uint32_t mover);     /* from where it was built */
spot_t at_on(uint32_t mover);        /* the middle of the body's lower end, on that mover at rest */
spot_t eye(void);
double speed(void); /* level */
double travel_yaw(void);
double units(fix16_t value);
/* From -180 to 180. */
double degrees(angle_t yaw);
double view_yaw(void);
double view_pitch(void);
double distance(spot_t a, spot_t b);

void expect_between_at(double value, double low, double high, const char *what, const char *file,
                       int line);
#define expect_between(value, low, high) \
    expect_between_at(value, low, high, #value, __FILE__, __LINE__)
#define expect_near(value, wanted, slack) \
    expect_between(value, (wanted) - (slack), (wanted) + (slack))
#define expect_above(value, low) expect_between(value, low, INFINITY)
#define expect_below(value, high) expect_between(value, -INFINITY, high)
#define expect(truth) expect_between_at((truth) != 0, 1, 1, #truth, __FILE__, __LINE__)
#define expect_state(wanted) expect(runner->state == (wanted))
#define expect_never(state) expect_below(seen.ticks_in[state], 0)

typedef struct {
    const char *name;
    void (*test)(void);
    const char *broken_by; /* section.key=value, or NULL if no tuning breaks it */
} rule_t;

// clang-format off
#define RULE(test, broken_by) {#test, test, broken_by}
// clang-format on

/* For `main` to return. */
int check_rules(const rule_t *rules, size_t count);

#endif
