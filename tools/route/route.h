/* A route: the waypoints that a run must pass, in order. docs/routes.md gives the file's format. */
#ifndef ROUTE_ROUTE_H
#define ROUTE_ROUTE_H

#include "content/pieces.h"
#include "sim/sim.h"

#define ROUTE_VERSION 1
#define ROUTE_MAX_BYTES MEBIBYTE

/* A set of moves. Bit n is state n, and the moves that are no state follow. */
typedef uint32_t move_set_t;
enum {
    MOVE_LAUNCHES = STATE_COUNT, /* one for each launch_t */
    MOVE_LUNGE = MOVE_LAUNCHES + LAUNCH_COUNT,
    MOVE_MANTLE,
    MOVE_REST,
    MOVE_COUNT,
};
#define MOVE_BIT(move) ((move_set_t)1 << (move))
_Static_assert(MOVE_COUNT <= 32, "a bit for each move");

typedef enum {
    WAYPOINT_PLACE,
    WAYPOINT_COLLECTABLE,
    WAYPOINT_FINISH,
} waypoint_kind_t;

typedef struct {
    waypoint_kind_t kind;
    int line;
    char piece[PIECE_NAME_SIZE]; /* whose file has that line, in a seeded course */
    vec3_t point;                /* where the feet should go */
    int32_t entity;              /* the collectable */
    fix16_t radius;
    move_set_t states; /* that the runner may arrive in */
    move_set_t by;     /* that must be used on the way */
    bool has_hook;
    vec3_t hook;
    bool rest;
} waypoint_t;

typedef struct {
    buffer_t memory;
    waypoint_t *waypoints;
    int count;
} route_t;

/* `name` is for messages. On failure there is nothing to free. */
bool route_parse(route_t *route, const char *name, const char *text, const level_t *level,
                 report_t *report);
bool route_load(route_t *route, const char *path, const level_t *level, report_t *report);
void route_free(route_t *route);

const char *move_name(int move);

/* Adds the moves of a comma-separated list to `moves`. False if one is unknown. */
bool moves_parse(const char *list, move_set_t *moves);

/* The moves that the runner made in the last tick. */
move_set_t moves_made(const player_t *player);

/* Switches `move` off. False if it has no switch. */
bool move_switch_off(tuning_t *tuning, int move);

#endif
