/* The shipped levels by region, and how far the player has come through them. It is all worked out
 * from the cards and the records, so nothing more is saved. */
#ifndef SAVE_CHART_H
#define SAVE_CHART_H

#include "content/card.h"
#include "save/home.h"

typedef struct {
    listing_t listing;
    card_t card;
    record_key_t key; /* of the version that was last played */
    int first, count; /* the courses of its region */

    bool is_open, is_finished;
    medal_t medal; /* on this version */
    int stars, star_count;
} course_t;

typedef struct {
    buffer_t memory;
    course_t *courses; /* in order, with each region's together */
    int count;
    int medals[MEDAL_COUNT];
    int stars, star_count;
} chart_t;

/* It reads the disk. `loaded` is the level in memory, whose version is known. */
void chart_make(chart_t *chart, home_t *home, const loaded_level_t *loaded);
void chart_free(chart_t *chart);

/* -1 if it is not on the chart. */
int chart_find(const chart_t *chart, const listing_t *listing);

/* A region opens when half of the one before it is finished. This is how many more that takes. */
int chart_courses_owed(const chart_t *chart, const course_t *first_of_region);

/* Silver opens it. */
bool chart_gold_is_open(const home_t *home, const listing_t *listing, const card_t *card);

/* Only loading a level tells which version it is, so any other goes by the last one played. */
record_key_t chart_key_of(home_t *home, const listing_t *listing, const loaded_level_t *loaded);

#endif
