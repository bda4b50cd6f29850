/* What the menus know of a level without loading it: its title, its place and its medal times. A
 * shipped level's card is cards/NAME.ini, and a player's is NAME.ini beside the level. */
#ifndef CONTENT_CARD_H
#define CONTENT_CARD_H

#include "config/config.h"
#include "content/blueprint.h"
#include "content/catalogue.h"

#define CARD_ENDING ".ini"

typedef enum {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_COUNT,
} medal_t;

typedef struct {
    char title[CONFIG_TEXT_SIZE];
    char author[CONFIG_TEXT_SIZE];
    char summary[CONFIG_TEXT_SIZE];
    char ending[CONFIG_TEXT_SIZE];
    char region[CONFIG_TEXT_SIZE]; /* on the chart; a level with none is always open */
    int32_t order;
    int32_t stars;        /* that it has */
    flag_t lessons;       /* its hints teach; see play/lessons.h */
    flag_t first_release; /* it was in release 0.1, so it is open to all who played that */
    flag_t continuous; /* one long climb: it has a height gauge, and is resumed where it was left */
    fix16_t medal_seconds[MEDAL_COUNT]; /* 0 where there is no such medal */
} card_t;

/* False if the level has no card. */
bool card_path(char path[FILE_MAX_PATH], const listing_t *listing, const places_t *places);

/* With no title on a card, it takes the map's message, or else the file's name. Faults are handled
 * as in config.h. */
bool card_load(card_t *card, const listing_t *listing, const places_t *places, report_t *report);

/* A seeded course's, whose medals come from its pieces' times. */
void card_of_blueprint(card_t *card, const blueprint_t *blueprint);

/* Finds the run of the main route: runs/NAME.run, or NAME.run beside the level. */
bool card_main_run_path(char path[FILE_MAX_PATH], const listing_t *listing, const places_t *places);

/* Finds the gold run: runs/gold/NAME.run, else that of the main route. */
bool card_run_path(char path[FILE_MAX_PATH], const listing_t *listing, const places_t *places);

/* Finds a shipped level's picture: cards/NAME.png. */
bool card_picture_path(char path[FILE_MAX_PATH], const listing_t *listing, const places_t *places);

int32_t card_medal_ticks(const card_t *card, medal_t medal);
medal_t card_medal(const card_t *card, int32_t ticks);

#endif
