/* The index of the pieces that seeded courses are made of. docs/seeded.md describes its files. */
#ifndef CONTENT_PIECES_H
#define CONTENT_PIECES_H

#include "content/places.h"
#include "content/regions.h"
#include "math/vec3.h"

/* Of version 1 of the generator. Nothing in it that bears on a course may ever change. */
#define PIECES_FOLDER "pieces/1"
#define PIECES_MAX 160
#define PIECES_IN_A_COURSE 56 /* at most, with the scenery */
#define PIECE_NAME_SIZE 24

typedef enum {
    ROLE_START,
    ROLE_RACE,
    ROLE_FINISH,
    ROLE_GROUND, /* a tower's, as are the next five */
    ROLE_FOOT,
    ROLE_TOWER,
    ROLE_SUMMIT,
    ROLE_CROWN,
    ROLE_STOREY, /* a quarter of the tower's bare wall */
    ROLE_SIGHT,  /* scenery */
    ROLE_LANDMARK,
} piece_role_t;

typedef enum {
    SOCKET_ROAD,
    SOCKET_PLANK,
    SOCKET_LANDING,
} socket_t;

#define DIFFICULTY_BREATHER 0
#define DIFFICULTY_MOST 3

/* It is entered at the origin, along +X. */
typedef struct {
    char name[PIECE_NAME_SIZE];
    int32_t role, region; /* a region is its theme, and may be REGION_ANY */
    int32_t difficulty;
    int32_t entry, exit; /* sockets */
    int32_t turns;       /* 1 if it is left along +Y */
    int32_t moves;       /* 1 if it has a mover */
    vec3_t end;
    box_t box;         /* round all of it that stands still */
    fix16_t floor;     /* the lowest that its way goes */
    int32_t par, best; /* ticks, by the plain way and at speed */
} piece_t;

typedef struct {
    piece_t items[PIECES_MAX];
    int count;
} pieces_t;

typedef struct {
    const piece_t *piece;
    stance_t stance;
} placed_piece_t;

static inline box_t placed_piece_box(const placed_piece_t *placed)
{
    return stance_box(&placed->stance, placed->piece->box);
}

bool pieces_load(pieces_t *pieces, const places_t *places, report_t *report);

/* NULL if there is none. */
const piece_t *pieces_find(const pieces_t *pieces, const char *name);

/* Of the piece's file with that ending. */
bool piece_path(char path[FILE_MAX_PATH], const piece_t *piece, const char *ending,
                const places_t *places);

#endif
